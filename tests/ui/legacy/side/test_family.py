"""What the three side games do alike."""

import json
from io import BytesIO

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.lines import json_mode, plain_mode
from arco_tui.run import course
from arco_tui.run.state import Task
from arco_tui.ui.legacy.seen import note_seen
from tests.journal.logs import exhibition, run
from tests.lines.test_plain_mode import Listener
from tests.ui.legacy.driving import SIZES, Driver

pytestmark = pytest.mark.parametrize("name", SIDE_GAMES)

INTRODUCTION = "r all the rules"


def visit(catalog, name):
    """A run that has just walked into the game."""
    session = run(catalog)
    session.game.then(Task("effect", "Test", f"play|{name}, won:gold|2"))
    course.work(session.game)
    return session


def play_out(screen):
    """The easy computer's moves, through the page, until the game in play has a result."""
    page = screen.ui.top
    while not (shown := page.theatre.stage.sight.game).result:
        page.send(shown.advise(1, Luck(page.session.step)))
        assert screen.lines
    return shown.result


@pytest.mark.parametrize("key", ["enter", "escape", "e"])
def test_the_introduction_comes_once_and_no_move_is_made_under_it(catalog, name, key):
    session = exhibition(catalog, name)
    screen = Driver("play", session)
    assert INTRODUCTION in screen.text
    assert INTRODUCTION not in screen.press(key).text
    assert (session.step, len(screen.ui.pages)) == (0, 1)
    assert INTRODUCTION not in Driver("play", exhibition(catalog, name)).text


@pytest.mark.parametrize("size", SIZES)
def test_the_rules_and_the_log_have_the_same_keys(catalog, name, size):
    note_seen(name)
    session = exhibition(catalog, name)
    screen = Driver("play", session, size=size)
    assert "r rules  b log" in screen.lines[-1]
    assert "Blow by blow" in screen.press("b").text
    for page in (screen.press("escape", "r"), Driver(name, size=size).press("r")):
        page.press("down")
        for entries in session.game.rulebook().chapters.values():
            assert f"{entries[0][0]}: " in page.press("down").text


def test_every_door_asks_for_the_rival_and_the_seed_alike(name):
    door = Driver(name).press("down", "right").click("Seed").type("ash").press("enter")
    setup = door.press("home", "enter").ui.top.session.header.setup
    assert (setup.levels, setup.seed) == ((0, 3), "ash")


def test_the_summary_names_the_rival_who_won(catalog, name):
    session = exhibition(catalog, name, levels=(0, 3))
    with session:
        while not session.game.result:
            moves = session.moves()
            session.play(next((m for m in moves if m.startswith(("wait", "pass"))), moves[-1]))
    assert f"{session.game.name_of(1)} wins in the" in Driver("summary", session.file).text


def test_a_room_of_a_run_ends_with_a_verdict_and_goes_on(catalog, name):
    note_seen(name)
    session = visit(catalog, name)
    screen = Driver("play", session)
    titles = {"won": ["VICTORY", "ESCAPED"], "lost": ["DEFEAT"], "drawn": ["A DRAW"]}
    result = play_out(screen)
    assert any(" ".join(title) in screen.text for title in titles[result])
    assert screen.press("enter").ui.top.scope != name


def test_a_room_of_a_run_has_its_own_view_in_json(catalog, name):
    session, sink = visit(catalog, name), BytesIO()
    json_mode.play(session, BytesIO(f"{session.moves()[0]}\n".encode()), sink)
    for line in map(json.loads, sink.getvalue().splitlines()):
        assert (line["scene"], line["view"]["seat"], line["result"]) == (name, 0, None)
        assert len(line["view"]["health"]) == 2
        assert line["view"]["run"]["gold"] == session.game.state.gold


def test_a_room_of_a_run_is_explained_and_played_by_ear(catalog, name):
    session, listener = visit(catalog, name), Listener(name)
    goal = session.game.hosted.rulebook().basics[0]
    listener.readline = lambda _, ask=listener.readline: ask(_) if session.game.hosted else b""
    plain_mode.play(session, listener, listener)
    assert goal in listener.getvalue()
    assert session.game.state.guest_result in ("won", "lost", "drawn")


def test_help_has_the_games_own_keys_and_rules(catalog, name):
    note_seen(name)
    session = visit(catalog, name)
    for screen in (Driver("play", session), Driver(name)):
        titles = [topic.label for topic in screen.press("?").ui.top.topics]
        assert titles == [
            "Keys",
            "In brief",
            "The screen",
            *session.game.hosted.rulebook().chapters,
        ]
        assert "rules" in screen.text


def test_against_the_computer_nobody_is_player_1(catalog, name):
    note_seen(name)
    screen = Driver("play", exhibition(catalog, name), size=SIZES[1])
    assert "Player 1" not in screen.text
