"""A side game as a room of a run, in the line modes."""

import json
from io import BytesIO

import pytest

from arco_tui.journal.games import SIDE_GAMES
from arco_tui.lines import json_mode, plain_mode
from tests.journal.logs import visit
from tests.lines.test_plain_mode import Listener

pytestmark = pytest.mark.parametrize("name", SIDE_GAMES)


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
