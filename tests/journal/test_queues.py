"""A log with right checksums may still keep work for later that names nothing."""

import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.content.catalog import Catalog
from arco_tui.content.lore import Lore
from arco_tui.content.stored import definition_faults
from arco_tui.engine.errors import ArcoError
from arco_tui.games.arena import agenda, checks
from arco_tui.journal.errors import Damaged, LogError
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from tests.journal.logs import exhibition, forge, played, records, run, until


@pytest.fixture
def asking(catalog):
    """A run that waits for a choice in its first fight."""
    with run(catalog) as session:
        until(session, "arena")
        session.play("wind-up")
    return session.file


def spoil(file, tag, change):
    """Change the first such event, and give its line."""
    lines = records(file)
    for number, line in enumerate(lines, 1):
        for event in line.get("events", ()):
            if event["event"] == tag:
                change(event)
                forge(file, lines)
                return number
    raise AssertionError(f"there is no {tag}")


def queueing(job):
    return lambda event: event["queue"].append(job)


def effect(text, **cast):
    return {"stage": "effect", "text": text, "cast": cast}


JOBS = [
    ("arena.asked", {"stage": "nothing"}, "unknown stage 'nothing'"),
    ("arena.asked", effect("smite|3"), "unknown verb 'smite'"),
    ("arena.asked", effect("draw|1,(damage|"), "is never closed"),
    ("arena.asked", effect("odd:shop"), "'shop' does not work there"),
    ("arena.asked", effect("damage|1+caches"), "'caches' does not work there"),
    ("arena.asked", effect("won:draw|1"), "'won' does not work there"),
    ("arena.asked", effect("create|nothing"), "the card 'nothing'"),
    ("arena.asked", effect("summon|nothing"), "the enemy 'nothing'"),
    ("arena.asked", effect("damage|1", card="nothing"), "the card 'nothing'"),
    ("arena.asked", effect("damage|1", target=9), "fighter 9"),
    ("arena.asked", effect("damage|1", aimed=-2), "fighter -2"),
    ("arena.asked", {"stage": "attacked", "cast": {"actor": 9}}, "fighter 9"),
    ("arena.asked", {"stage": "free play", "text": "nothing"}, "the card 'nothing'"),
    ("arena.asked", {"stage": "intent", "text": "nothing"}, "the card 'nothing'"),
    ("arena.asked", {"stage": "applause", "text": "nothing"}, "the combo 'nothing'"),
    ("arena.asked", {"stage": "crowd"}, "the card ''"),
    ("run.guest-arrived", {"stage": "nothing"}, "unknown stage 'nothing'"),
    ("run.guest-arrived", {"stage": "effect", "text": "damage|1"}, "'damage' does not work"),
    ("run.guest-arrived", {"stage": "effect", "text": "gain|nothing"}, "the card 'nothing'"),
    ("run.guest-arrived", {"stage": "effect", "text": "fight|nothing"}, "the encounter 'nothing'"),
    ("run.guest-arrived", {"stage": "aftermath", "source": "nothing"}, "the event 'nothing'"),
]
SPOILT = [
    *((tag, queueing(job), cause) for tag, job, cause in JOBS),
    ("arena.watching", lambda event: event["watch"].update(effect="smite"), "unknown verb"),
    ("arena.fight-began", lambda event: event["deck"][0].update(card="x"), "the card 'x'"),
    ("run.act-began", lambda event: event.update(boss="x"), "the encounter 'x'"),
    ("run.act-began", lambda event: event["floors"][3][0].update(links=[]), "leads to no room"),
]


@pytest.mark.parametrize(("tag", "change", "cause"), SPOILT, ids=[each[2] for each in SPOILT])
def test_work_that_names_nothing_is_damage_at_its_line(asking, catalog, tag, change, cause):
    line = spoil(asking, tag, change)
    with pytest.raises(Damaged, match=f"at line {line}: .*{cause}"):
        Session.resume(asking, catalog)


@pytest.mark.parametrize(
    "command", ["continue --json", "continue --plain", "show", "verify", "review"]
)
def test_each_command_names_the_line(asking, home, command):
    line = spoil(asking, "arena.asked", queueing({"stage": "nothing"}))
    done = CliRunner().invoke(main, [*command.split(), str(asking)], input="pick 1\npick 2\ndone\n")
    assert done.exit_code == 1
    assert f"is damaged at line {line}: it queues the unknown stage" in done.stderr
    assert not list(home.rglob("crash-*"))


def test_the_steps_before_can_be_watched_taken_over_and_recovered(asking, catalog, tmp_path):
    line = spoil(asking, "arena.asked", queueing({"stage": "nothing"}))
    replay = Replay(asking)
    assert (replay.damage.line, replay.last) == (line, line - 3)
    with pytest.raises(ArcoError, match="has no step"):
        replay.take_over(replay.last + 1, catalog)
    with pytest.raises(ArcoError, match="A ranked run cannot be taken over"):
        replay.take_over(replay.last, catalog)
    replay = Replay(file := asking.rename(tmp_path / "a-strangers.arco"))
    with replay.take_over(replay.last, catalog) as one, Session.recover(file, catalog) as other:
        assert one.play("wind-up") == other.play("wind-up") != ()


@pytest.mark.parametrize("tag", ["arena.asked", "run.stopped"])
def test_a_queue_in_an_earlier_room_is_checked_too(catalog, tag):
    file, _ = played(run(catalog), 400)
    line = spoil(file, tag, queueing({"stage": "nothing"}))
    assert b"run.room-entered" in b"".join(file.read_bytes().splitlines()[line:])
    with pytest.raises(Damaged, match=f"at line {line}: it queues"):
        Session.resume(file, catalog)


def test_every_stage_of_a_fight_may_stand_in_a_queue():
    assert {*agenda.STAGES, *agenda.COURSE} == checks.STAGE_NAMES


def test_an_honest_queue_needs_none_of_today_s_content(asking):
    with Session.resume(asking, Catalog(fingerprint="bare")) as session:
        assert session.game.asking
        assert session.game.state.queue


def test_every_definition_is_sound_beside_what_is_logged_with_it(catalog):
    for each in catalog:
        logged = Lore(catalog.with_needs(type(each), [each.id]))
        assert list(definition_faults(each, logged)) == []


def spoil_rooms(event):
    for each in event["definitions"]:
        if each["table"] == "room":
            each["effect"] = "damage|1"


@pytest.mark.parametrize("rules", ["today's", "older"])
def test_a_definition_that_breaks_a_move_is_named_and_nothing_is_saved(catalog, rules):
    file, _ = played(run(catalog), 0)
    header, opening = records(file)
    for event in opening["events"]:
        if event["event"] == "defined":
            spoil_rooms(event)
    forge(file, [header if rules == "today's" else header | {"rules": "0-old"}, opening])
    with pytest.raises(LogError, match=r"does not hold at step 0: .*\(line 2\)"):
        verify(file, [catalog])
    with Session.resume(file, catalog if rules == "today's" else Catalog()) as session:
        before = file.read_bytes()
        with pytest.raises(LogError, match=r"\(line 2\)"):
            session.play("go 1")
        assert file.read_bytes() == before


def test_a_fault_of_the_game_s_own_is_not_put_down_to_the_log(catalog, monkeypatch):
    with exhibition(catalog, "tavern") as session:
        monkeypatch.setattr(type(session.game), "resolve", lambda game, move: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            session.play(session.moves()[0])
