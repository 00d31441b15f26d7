"""What is noted of a game after each step: the log's tally, and a point on a timeline."""

from collections.abc import Sequence

from msgspec import Struct

from arco_tui.engine.game import ONLOOKER, Event
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Step, Tally


class Moment(Struct, frozen=True, kw_only=True):
    step: int
    scene: str
    room: int = 0
    """Goes up by one with each room that is entered."""
    turn: int = 0
    """Goes up by one with each new turn, and with each move outside a fight."""
    hp: int = 0
    max_hp: int = 0
    sp: int = 0
    act: int = 0
    floor: int = 0
    label: str = ""
    """The kind of room, such as "elite"."""


def tally(game: AnyTable, marks: Sequence[str]) -> Tally:
    return Tally(game.result, marks=tuple(marks))


def moment(game: AnyTable, step: Step[Event], before: Moment | None) -> Moment:
    hp = getattr(game.view(ONLOOKER), "health", (0,))[0]
    turn = (
        before.turn + bool(step.events and not step.undoable and not game.asking) if before else 0
    )
    most = max(hp, before.max_hp) if before else hp
    return Moment(step=step.step, scene=game.scene, turn=turn, hp=hp, max_hp=most)
