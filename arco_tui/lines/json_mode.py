"""The mode for programs: a state line out, a move in, and so on."""

from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import View
from arco_tui.engine.text import plain
from arco_tui.journal.format import Terms
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.position import Position
from arco_tui.journal.seats import viewer
from arco_tui.journal.session import Session
from arco_tui.lines import json_preview
from arco_tui.lines.json_compact import Compactor
from arco_tui.lines.talk import read_lines
from arco_tui.matches.client import LocalClient, MatchClient
from arco_tui.matches.update import Update, next_to_move

HOSTED = ("arena", *SIDE_GAMES)


def play(session: Session, source: BinaryIO, sink: BinaryIO, *, compact: bool = False) -> None:
    """Until the match has a result or the input ends."""
    compactor = Compactor() if compact else None
    with LocalClient(session) as client:
        seen, lines = _tell(client, sink, compactor), read_lines(source)
        while not seen.game.result and (text := next(lines, None)) is not None:
            try:
                answer(client, seen, text, sink)
            except ArcoError as error:
                send_error(sink, error)
            if client.updates:
                seen = _tell(client, sink, compactor)


def answer(client: MatchClient, seen: Update, text: str, sink: BinaryIO) -> None:
    """Print the preview that a line of input asks for, or else submit it as a move."""
    match text.split(maxsplit=1):
        case [word, *move] if word.lower() == "preview":
            send(sink, {"preview": json_preview.preview(seen, "".join(move))})
        case _:
            client.submit(seen, text)


def send(sink: BinaryIO, line: dict[str, Any]) -> None:
    sink.write(msgspec.json.encode(line) + b"\n")
    sink.flush()


def send_error(sink: BinaryIO, error: ArcoError) -> None:
    send(sink, {"error": plain(str(error))})


def line_of(update: Update, compactor: Compactor | None = None) -> dict[str, Any]:
    game = update.game
    view = _flattened(game.view(update.seat), game.scene)
    return {
        "step": update.step,
        "game": game.name,
        "scene": game.scene,
        "view": compactor.compact(view) if compactor else view,
        "events": update.events,
        "moves": update.moves,
        "result": game.result,
        "file": plain(update.log) or None,
    }


def state_line(position: Position, file: Path) -> dict[str, Any]:
    """The line that a player would have had at this point of a log."""
    seat = viewer(position.game)
    update = Update(
        seat=seat,
        terms=Terms(),
        log=str(file.absolute()),
        step=position.step,
        game=position.game,
        events=tuple(event.seen_by(seat) for event in position.events),
        moves=tuple(position.moves()),
    )
    return line_of(update)


def _tell(client: MatchClient, sink: BinaryIO, compactor: Compactor | None) -> Update:
    """A line for each new step. With two people at one keyboard, it is the next mover's."""
    while True:
        seen = next_to_move([client.updates.popleft() for _ in client.seats])
        send(sink, line_of(seen, compactor))
        if not client.updates:
            return seen


def _flattened(view: View, scene: str) -> dict[str, Any]:
    """A hosted game's view has the same keys as in an exhibition, and the run's under `run`."""
    fields = msgspec.structs.asdict(view)
    if scene in HOSTED and isinstance(hosted := fields.get("game"), View):
        del fields["game"]
        return {**msgspec.structs.asdict(hosted), "run": fields}
    return fields
