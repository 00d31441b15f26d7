import json
from io import BytesIO

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.journal.replay import Replay
from arco_tui.lines import json_mode
from tests.journal.logs import run, set_down, tavern


def talk(session, data):
    sink = BytesIO()
    with session:
        json_mode.play(session, BytesIO(data), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def test_a_state_line_has_the_fixed_keys_and_a_hosted_games_view(catalog):
    session = run(catalog, seed="secret seed")
    chart, fight, over = talk(session, b"go 1\nabandon\n")
    assert list(chart) == ["step", "game", "scene", "view", "events", "moves", "result", "file"]
    assert [line["scene"] for line in (chart, fight, over)] == ["map", "arena", "over"]
    assert fight["view"]["hero"]["hp"] == fight["view"]["run"]["hp"]
    assert "pass" in fight["moves"]
    assert (over["step"], over["result"], over["moves"]) == (2, "abandoned", [])
    assert over["file"] == str(session.file)
    assert "secret seed" not in json.dumps([chart, fight, over])
    assert all(e["order"] == [] for e in fight["events"] if e["event"] == "arena.shuffled")


@pytest.mark.parametrize(
    "line",
    [b"", b"nonsense", b"\xff\xfe\x00", b"\x1b[2J", b"undo", b"pass" + b" " * 5000 + b"pass"],
    ids=range(6),
)
def test_anything_else_gets_one_error_and_changes_nothing(catalog, line):
    _, error, after = talk(tavern(catalog), line + b"\npass\n")
    assert list(error) == ["error"]
    assert error["error"].isprintable()
    assert after["step"] == 1


def test_moves_are_read_as_shells_really_send_them(catalog):
    lines = talk(tavern(catalog), b"\xef\xbb\xbfPass\r\n  pass  ")
    assert [line["step"] for line in lines] == [0, 1, 2]


def test_each_line_shows_only_the_hand_of_the_seat_to_move(catalog):
    session = tavern(catalog, levels=(0, 0))
    first, second = talk(session, b"pass\n")
    assert {first["view"]["seat"], second["view"]["seat"]} == {0, 1}
    opening = Replay(session.file).game_at(0)
    seat = first["view"]["seat"]
    assert first["view"]["hand"] == opening.state.players[seat].hand
    drawn = [e for e in first["events"] if e["event"] == "tavern.drew" and e["seat"] != seat]
    assert not set(drawn[0]["cards"]) & set(opening.state.players[1 - seat].hand)


def test_a_stored_step_gives_the_line_that_was_printed(catalog):
    luck, printed = Luck("json"), []
    with run(catalog) as session:
        for _ in range(25):
            session.play("undo" if session.can_undo and luck.chance(30) else session.moves()[0])
            printed.append(json_mode.state_line(session.position, session.file))
    replay = Replay(session.file)
    assert [
        json_mode.state_line(replay.position_at(n + 1), session.file) for n in range(25)
    ] == printed


def test_a_question_is_an_event_and_a_fight_shows_the_dice_and_the_gifts():
    asking, _, fight = talk(set_down("reforge, bout")[0], b"choose 1\nchoose 5\n")
    assert (asking["scene"], asking["view"]["stop"]["purpose"]) == ("event", "reforge")
    view = fight["view"]
    assert view["own_dice"][0]["faces"] == view["run"]["dice"][0]["faces"] == [2, 3, 4, 5, 6, 6]
    assert (view["dice"][0]["own"], view["gifts"][0]["hype"]) == (1, 4)
    assert view["run"]["score_items"] == [["Spectacle", 0]]
