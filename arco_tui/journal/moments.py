"""A point on a replay's timeline, for each step."""

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.engine.game import ONLOOKER, Event
from arco_tui.games.arena.events import TurnBegan
from arco_tui.games.ruins import events as ruins
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Step
from arco_tui.journal.tally import hp_and_sp
from arco_tui.run.events import RunEvent
from arco_tui.run.state import RunState


class Moment(Struct, frozen=True, kw_only=True):
    step: int
    scene: str
    room: int = 0
    """How many rooms have been entered."""
    turn: int = 0
    """Goes up by one with each new turn, and with each move where there are no turns."""
    hp: int = 0
    max_hp: int = 0
    rival_hp: int = 0
    """In an exhibition, the health of seat 1."""
    sp: int = 0
    act: int = 0
    floor: int = 0
    label: str = ""
    """The kind of the last room entered, such as "elite"."""

    def from_seat(self, seat: int) -> "Moment":
        """With that seat's health as `hp`."""
        return replace(self, hp=self.rival_hp, rival_hp=self.hp) if seat else self


def moment(game: AnyTable, step: Step[Event], before: Moment | None) -> Moment:
    run, scene = game.state, game.scene
    turn = before.turn + _turns_over(game, step, before) if before else 0
    if not isinstance(run, RunState):
        hp, rival = getattr(game.view(ONLOOKER), "health", (0, 0))
        most = max(hp, before.max_hp) if before else hp
        return Moment(step=step.step, scene=scene, turn=turn, hp=hp, max_hp=most, rival_hp=rival)
    # Maximum HP is a sum over all the hero's passives, and only the run's own events change those.
    changed = step.rules or any(isinstance(event, RunEvent) for event in step.events)
    hp, sp = hp_and_sp(run)
    return Moment(
        step=step.step,
        scene=scene,
        room=len(run.route),
        turn=turn,
        hp=hp,
        max_hp=before.max_hp if before and not changed else run.max_hp,
        sp=sp,
        act=run.act.number,
        floor=run.floor,
        label=run.route[-1].kind if run.route else "",
    )


def _turns_over(game: AnyTable, step: Step[Event], before: Moment) -> bool:
    if not step.move or step.back is not None:
        return False
    if before.scene == game.scene in ("arena", "ruins"):
        return any(isinstance(event, TurnBegan | ruins.TurnBegan) for event in step.events)
    return not step.undoable and not game.asking
