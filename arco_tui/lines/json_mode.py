"""The mode for programs: a state line out, a move in, and so on."""

from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import View
from arco_tui.engine.text import plain
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.position import Position
from arco_tui.journal.seats import viewer
from arco_tui.journal.session import Session
from arco_tui.lines.talk import read_lines

HOSTED = ("arena", *SIDE_GAMES)


def play(session: Session, source: BinaryIO, sink: BinaryIO) -> None:
    """Until the game has a result or the input ends."""

    def send(line: dict[str, Any]) -> None:
        sink.write(msgspec.json.encode(line) + b"\n")
        sink.flush()

    send(state_line(session.position, session.file))
    lines = read_lines(source)
    while not session.game.result and (text := next(lines, None)) is not None:
        try:
            session.play(text)
        except ArcoError as error:
            send({"error": plain(str(error))})
        else:
            send(state_line(session.position, session.file))


def state_line(position: Position, file: Path) -> dict[str, Any]:
    game = position.game
    seat = viewer(game)
    return {
        "step": position.step,
        "game": game.name,
        "scene": game.scene,
        "view": _flattened(game.view(seat), game.scene),
        "events": [event.seen_by(seat) for event in position.events],
        "moves": position.moves(),
        "result": game.result,
        "file": plain(str(file.absolute())),
    }


def _flattened(view: View, scene: str) -> dict[str, Any]:
    """A hosted game's view has the same keys as in an exhibition, and the run's under `run`."""
    fields = msgspec.structs.asdict(view)
    if scene in HOSTED and isinstance(hosted := fields.get("game"), View):
        del fields["game"]
        return {**msgspec.structs.asdict(hosted), "run": fields}
    return fields
