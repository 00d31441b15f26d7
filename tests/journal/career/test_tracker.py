"""Laurels as they are earned in play."""

from io import BytesIO, StringIO

import pytest

from arco_tui.journal.career.book import Career
from arco_tui.journal.career.counting import count
from arco_tui.journal.career.store import career_file
from arco_tui.journal.career.tracker import Tracker
from arco_tui.journal.session import Session
from arco_tui.lines import plain_mode
from tests.journal import logs
from tests.journal.career.careers import modded


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    mod = '[laurel.two]\nname = "Two!"\ntext = "Play two cards."\ntitle = "Player"\n'
    return modded(tmp_path_factory.mktemp("mod"), mod + 'when = "arena.card-played"\ntimes = 2')


def play_a_card(session):
    """One that can be taken back."""
    for move in (move for move in session.moves() if move.startswith("play")):
        trial = session.game.clone()
        if trial.can_take_back(trial.play(move)) and not trial.asking:
            session.play(move)
            return
    raise AssertionError("every card reveals something")


def with_two_cards_played(content, **options):
    session = logs.run(content, **options)
    tracker = Tracker(session)
    session.play("go 1")
    play_a_card(session)
    play_a_card(session)
    return session, tracker


def ids(laurels):
    return [laurel.id for laurel in laurels]


def test_a_laurel_waits_until_its_move_stands_and_is_then_kept(content):
    session, tracker = with_two_cards_played(content)
    assert (tracker.earned(), ids(tracker.pending)) == ([], ["two"])
    session.mark("coached")
    session.play("pass")
    assert (ids(tracker.earned()), tracker.pending, tracker.earned()) == (["two"], [], [])
    session.close()
    session.file.unlink()
    assert Career.load().awards["two"].step == 3


def test_an_undone_move_earns_nothing(content):
    session, tracker = with_two_cards_played(content)
    session.mark("coached")
    session.play("undo")
    play_a_card(session)
    session.play("undo")
    session.play("abandon")
    assert (tracker.earned(), tracker.pending, Career.load().awards) == ([], [], {})


@pytest.mark.parametrize(
    ("move", "wanted"), [("pass", ["two"]), ("abandon", ["two"]), ("undo", [])]
)
def test_a_resumed_run_goes_on_from_where_it_stood(content, move, wanted):
    session, _ = with_two_cards_played(content)
    session.close()
    with Session.resume(session.file, content) as session:
        tracker = Tracker(session)
        if move == "abandon":
            tracker.catch_up()
        session.play(move)
        assert ids(tracker.earned()) == wanted


def test_a_laurel_is_announced_once_in_a_career(content):
    for wanted in (["two"], []):
        session, tracker = with_two_cards_played(content)
        with session:
            session.play("pass")
            assert ids(tracker.earned()) == wanted


def test_practice_and_a_damaged_career_announce_nothing(content, home):
    session, tracker = with_two_cards_played(content, marks=["practice"])
    session.play("pass")
    assert tracker.earned() == []
    session, tracker = with_two_cards_played(content)
    tracker.catch_up()
    career_file().write_text("my notes")
    session.play("pass")
    assert (tracker.earned(), career_file().read_text()) == ([], "my notes")


def test_play_and_the_log_agree_on_what_was_earned(catalog):
    session, announced = logs.run(catalog), []
    tracker = Tracker(session)
    while not session.game.result:
        logs.wander(session, 1, undos=25)
        announced += ids(tracker.earned())
    live = {id: award.step for id, award in Career.load().awards.items()}
    career_file().unlink()
    count(session.file, catalog)
    assert announced == list(live) != []
    assert {id: award.step for id, award in Career.load().awards.items()} == live


def test_plain_mode_tells_a_laurel_in_one_line_and_the_goal_at_the_end(content):
    session, sink = with_two_cards_played(content)[0], StringIO()
    with session:
        plain_mode.play(session, BytesIO(b"pass\nabandon\nyes\n"), sink)
    lines = sink.getvalue().splitlines()
    assert lines.count("Laurel earned: Two! Play two cards. It opens the title Player.") == 1
    assert lines[-4:-2] == ["This run's laurels: Two!", "Now open: the title Player."]
    assert lines[-2].startswith("Nearest goal: Win as the Duelist of Warrior and Fire")
    assert lines[-1] == "Start on it with: arco play --hero duelist:warrior:fire --plain"
