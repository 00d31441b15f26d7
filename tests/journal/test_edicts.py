"""Custom runs, challenges, first voyages and the daily's edicts, as logs."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from arco_tui.bots.players import GreedyBot
from arco_tui.content import loader
from arco_tui.content.schemas.edicts import Edict
from arco_tui.engine.errors import BadSetup
from arco_tui.journal import history
from arco_tui.journal.records import highest_tier, records
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import daily, start_challenge, start_daily, start_run
from arco_tui.journal.verify import verify
from arco_tui.run.edicts import challenge_setup, why_not_together
from arco_tui.run.game import Run
from arco_tui.run.seeds import daily_setup

MOD = """
[edict.calm]
text = "Events are camps, from floor 5."
rooms = { event = "camp" }
basics = ["kick"]
daily = true

[edict.jetsam]
daily = false

[challenge.becalmed]
archetype = "monk"
hat = "ice"
weapon = "fire"
deck = ["kick", "punch"]
edicts = ["calm"]
"""
DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(60)]
STARTS = {
    "custom": lambda c: start_run(c, "a", edicts=["press_gang", "glass_jaw", "early_closing"]),
    "challenge": lambda c: start_challenge(c, "handle_with_care", "a"),
    "first voyage": lambda c: start_run(c, "a", first_voyage=True),
    "daily": lambda c: start_daily(c, date(2026, 1, 1)),
}


def install(text):
    loader.mods_folder().mkdir(parents=True, exist_ok=True)
    (loader.mods_folder() / "mod.toml").write_text(text)
    return loader.load_catalog()


def play_on(session, moves):
    bot = GreedyBot("edicts")
    for _ in range(moves):
        if not session.game.result:
            session.play(bot.choose(session.game))


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_it_is_resumed_replayed_and_verified(catalog, start):
    with start(catalog)[0] as first:
        play_on(first, 12)
    with Session.resume(first.file, catalog) as session:
        assert session.game.state == first.game.state
        play_on(session, 12)
    state, setup = session.game.state, session.header.setup
    assert (state.edict_ids, state.challenge) == (setup.edicts, setup.challenge)
    assert state.first_voyage == setup.first_voyage
    replay, verdict = Replay(first.file), verify(first.file, [catalog])
    assert replay.game_at(replay.last).view() == session.game.view()
    assert verdict.steps == verdict.replayed == 25


def test_custom_runs_and_challenges_open_no_tier_and_make_no_record(catalog):
    for start in ("custom", "challenge"):
        STARTS[start](catalog)[0].close()
    won = [replace(run, result="won") for run in history.summaries()]
    assert {run.marks for run in won} == {("custom",), ("challenge",)}
    assert (records(won, "hero"), highest_tier(won)) == ([], 0)


def test_a_first_voyage_and_a_daily_are_ranked(catalog):
    for session, _ in (start_run(catalog, first_voyage=True), start_daily(catalog)):
        session.close()
        assert history.summary(session.file).ranked
    assert session.header.setup.edicts == tuple(edict.id for edict in daily(catalog).edicts)


def test_the_order_of_edicts_and_repeats_make_no_difference(catalog):
    setups = set()
    for edicts in (["jetsam", "flotsam"], ["flotsam", "jetsam", "flotsam"]):
        with start_run(catalog, "a", edicts=edicts)[0] as session:
            setups.add(session.header.setup)
    assert len(setups) == 1


@pytest.mark.parametrize(
    ("edicts", "why"),
    [
        (["glas_jaw"], "did you mean 'glass_jaw'"),
        (["fresh_legs", "glass_jaw"], "Fresh Legs and Glass Jaw cannot go together: each sets"),
        (["mob_rule", "jetsam", "quiet_please"], "Mob Rule and Quiet, Please cannot go together"),
    ],
)
def test_what_cannot_be_played_is_refused_before_a_log_is_made(catalog, edicts, why):
    assert why in why_not_together(catalog, edicts)
    with pytest.raises(BadSetup, match=why):
        start_run(catalog, edicts=edicts)
    assert history.summaries() == []


def test_a_challenge_cannot_be_had_on_other_terms(catalog):
    with pytest.raises(BadSetup, match="sets its own"):
        Run.start(catalog, replace(challenge_setup(catalog, "leg_day", "a"), edicts=()))


def test_a_days_two_edicts_go_by_the_date_alone(catalog):
    modded, seen = install(MOD), set()
    for day in DAYS:
        seen.add(pair := daily_setup(catalog, day).edicts)
        assert pair == daily_setup(modded, day, "a server's secret").edicts
        assert (len(set(pair)), why_not_together(catalog, pair)) == (2, "")
        assert all(catalog.get(Edict, id).daily for id in pair)
    assert len(seen) > 45


def test_a_daily_begun_without_edicts_plays_on_without_them(catalog):
    with Session.create(catalog, Run, replace(daily_setup(catalog), edicts=())) as old:
        play_on(old, 3)
    with Session.resume(daily(catalog).unfinished, catalog) as session:
        play_on(session, 3)
    assert (session.game.view().edicts, history.summary(old.file).ranked) == ((), True)
    assert verify(old.file, [catalog]).replayed == 7


def test_a_mods_challenge_plays_on_once_the_mod_has_gone(catalog):
    with start_challenge(install(MOD), "becalmed", "a")[0] as first:
        first.play("go 1")
    with Session.resume(first.file, catalog) as session:
        play_on(session, 5)
    assert [edict.name for edict in session.game.view().edicts] == ["Calm"]


@pytest.mark.parametrize(
    ("right", "wrong", "why"),
    [
        ('["calm"]', '["calm", "press_gang"]', "each sets your starting deck"),
        ('event = "camp"', 'boss = "camp"', "the boss stays"),
        ('"fire"', '"ice"', "another calling"),
        ('text = "Events are camps, from floor 5."', "", "must state the rule"),
    ],
)
def test_a_mods_mistakes_are_named(right, wrong, why):
    assert why in "".join(install(MOD.replace(right, wrong)).skipped)
