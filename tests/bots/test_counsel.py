"""The coach between fights, and its review of what was chosen there."""

import json
import re

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from arco_tui.bots import counsel as coach
from arco_tui.bots.card_reasons import weightiest
from arco_tui.bots.choice_review import review_choices
from arco_tui.bots.counsel import counsel
from arco_tui.bots.kit_reasons import main_use
from arco_tui.bots.players import ExpertBot
from arco_tui.bots.route_reasons import _use
from arco_tui.bots.worth import worth
from arco_tui.cli import main
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.luck import Luck
from arco_tui.journal.format import COACHED
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from arco_tui.lines import questions
from arco_tui.run.chart import Spot
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from arco_tui.run.moves import Leave
from tests.run.voyage import changed, pinned, start

ROOMS = ["", "draft", "shop", "camp", "treasure", "boss_gem|3", "learn|3", "rehearse", "reforge"]
ROOMS += ["remove", "upgrade", "transform", "duplicate", "gain_die|heavy"]


def chart(*columns):
    """Two ways side by side, which never meet. A kind that ends in ? is veiled."""
    return tuple(
        tuple(
            Spot(kind.rstrip("?"), (room,) * (floor < len(columns)), kind.endswith("?"))
            for room, kind in enumerate(pair.split())
        )
        for floor, pair in enumerate(columns, 1)
    )


def test_at_every_stop_it_is_the_experts_choice_in_few_words_and_changes_nothing(catalog):
    for effect in [*ROOMS, *(f"event|{id}" for id in catalog.all(Event))]:
        run = start(effect, gold=150, hp=50)
        before, advice = run.state.clone(), counsel(run)
        assert run.state == before
        assert advice.move == str(ExpertBot("any").choose(run)), effect
        assert len(str(advice)) <= 200 and re.fullmatch(r"[^{}|_]+: \w[^{}|_]+\.", str(advice))
        assert "  " not in str(advice)


def test_a_card_is_said_to_complete_only_the_combos_that_it_does():
    claims = 0
    for seed in range(25):
        run = start("draft", seed=str(seed))
        advice = counsel(run, "take")
        opens = run.view().stop.offers[int(advice.move.split()[1]) - 1].opens
        if said := re.search(r"completes (.+?)(, and|$)", advice.why):
            claims += 1
            assert any(said[1].startswith(name) for name in opens)
    assert claims


def test_only_the_best_of_a_skipped_draft_stands_for_them_all():
    reasoner = coach.reasoner_for(start("draft"))
    best, *_, worst = (move for move in coach.ranked_choices(reasoner) if move != Leave())
    assert reasoner.reason(Leave(), best).startswith("even the best on offer, ")
    assert "the best" not in reasoner.reason(Leave(), worst)


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("its Kick does less", "its Kick fits no combo", "fits no combo"),
        ("its Kick does less", "no die fits its Kick", "no die fits it"),
        ("no die fits its Kick", "its Kick does less", "it does less"),
        ("its Kick does less", "its Kick Up needs no die", "its Kick Up needs no die"),
        ("it completes Pummel", "it needs no die", "needs no die"),
    ],
)
def test_a_reason_names_a_card_once(first, second, said):
    clauses = iter([(2, first), (1, second)])
    assert weightiest(clauses, ["its Kick", "its Kick Up"]) == f"{first}, and {said}"


def test_a_route_is_explained_by_the_room_that_sets_it_apart():
    floors = chart("bout bout", "bout shop")
    assert str(counsel(start(floors=floors, gold=180))) == (
        "Take route 2 (Bout): it leads to a shop in 2 floors, and you carry 180 gold to spend."
    )
    hurt = counsel(start(floors=chart("elite bout"), hp=30))
    assert (hurt.move, "runs into an elite, too great a risk with 30" in hurt.why) == ("go 2", True)


def test_routes_are_numbered_as_the_open_rooms_are():
    first, second = chart("bout bout bout", "camp elite bout")
    floors = ((replace(first[0], links=(1, 2)), *first[1:]), second)
    advice = counsel(start(floors=floors, floor=1, room=0, hp=30))
    assert (advice.move, advice.label) == ("go 3", "Take route 2 (Bout)")
    assert advice.why.startswith("route 1 runs into an elite")


def test_a_single_hp_is_no_reason_to_fight():
    frail = Run.start(
        builtin(), RunSetup(seed="a", hero=suggested(builtin()), edicts=("glass_jaw",))
    )
    assert _use(frail.state, "elite") == "you can fight for a Gem and a combo"
    assert _use(start().state, "elite").startswith("with ")


def test_it_owes_nothing_to_a_veiled_room_or_the_seed():
    runs = [start(floors=chart("bout bout", f"bout {kind}?")) for kind in ("shop", "elite")]
    runs.append(runs[0].imagine(0, Luck("another")))
    assert len({counsel(run) for run in runs}) == 1


def test_a_hurt_hero_rests_before_the_boss_but_may_ask_which_card_to_upgrade():
    run = start("camp", hp=24, floor=9)
    most = run.state.max_hp
    assert str(counsel(run)) == f"Rest: you have 24 of {most} HP and the boss is next."
    assert counsel(run, "upgrade").label.startswith("Upgrade ")


def test_a_curse_is_the_card_to_remove_and_an_empty_purse_the_reason_to_leave():
    assert "can never be played" in counsel(start("curse, remove")).why
    assert counsel(start("shop", gold=1)).why == "there is nothing left that your 1 gold can buy"


def test_a_drawback_is_never_given_as_what_a_thing_is_for():
    assert main_use("dice|-1, might|3", lambda effect: worth(effect, turns=1)) == "adds damage"
    assert main_use("dice|-1", lambda effect: worth(effect, turns=1)) == ""


def sailed(choose, seed="choices"):
    """A whole act of rooms without their fights, for a hero who is hurt before each camp."""
    rooms = {"bout": "draft", "elite": "draft", "camp": "lose_hp|50, camp", "boss": "draft"}
    rooms |= {"shop": "gold|200, shop", "event": "", "duel": "", "tavern": "", "ruins": ""}
    catalog = changed(*(replace(pinned().find("room", id), effect=e) for id, e in rooms.items()))
    with start_run(catalog, seed)[0] as session:
        while session.game.state.floor < 10:
            session.play(choose(session.game))
    return Replay(session.file), catalog


def test_the_experts_own_choices_get_no_mark():
    assert not list(review_choices(*sailed(ExpertBot("choices").choose)))


@pytest.fixture
def contrary():
    return sailed(lambda run: coach.ranked_choices(coach.reasoner_for(run))[-1])


def test_clearly_worse_choices_are_marked_as_opinions_and_can_be_taken_over(contrary):
    replay, catalog = contrary
    marks = list(review_choices(replay, catalog))
    assert {mark.kind for mark in marks} >= {"draft", "camp"}
    assert any(m.best.startswith("take") and "would water down" in m.why for m in marks)
    for mark in marks:
        assert mark.why.startswith("The coach thinks") and mark.best != mark.played
        assert replay.game_at(mark.step).read(mark.best)


def test_a_huge_decks_camps_are_passed_over_and_its_drafts_are_not(contrary, monkeypatch):
    monkeypatch.setattr("arco_tui.bots.choice_review.LARGEST_WEIGHED", 5)
    kinds = {mark.kind for mark in review_choices(*contrary)}
    assert "draft" in kinds and not kinds & {"camp", "shop"}


def test_a_route_is_marked_only_where_another_was_far_better():
    def worst_way(run):
        ranked = coach.ranked_choices(coach.reasoner_for(run))
        return ranked[-1 if run.scene == "map" else 0]

    marks = [mark for seed in "abc" for mark in review_choices(*sailed(worst_way, seed))]
    assert {mark.kind for mark in marks} == {"route"} and len(marks) < 10


def test_the_command_prints_doubtful_choices_apart_from_the_turns(contrary):
    def review(*flags):
        return CliRunner().invoke(main, ["review", str(contrary[0].file), *flags]).stdout

    data = json.loads(review("--json"))
    assert data["turns"] == [] and data["choices"][0].keys() >= {"step", "kind", "best", "why"}
    assert review().count("  Chosen: ") == 3


def test_a_tip_in_plain_words_marks_the_run_but_not_in_a_ranked_daily(catalog):
    with start_run(catalog, "plain")[0] as session:
        header = session.header
        session.header = replace(header, setup=replace(header.setup, daily="2026-01-01"))
        assert "keeps quiet" in questions.tip(session)[0] and not session.marks
        session.header = header
        assert questions.tip(session)[0].startswith("The coach says: Take route")
        assert (session.game.scene, COACHED in session.marks) == ("map", True)
        session.play("go 1")
        assert questions.tip(session)[1].endswith(".")
