"""Where a game stands, as each step of its log notes it."""

from collections.abc import Sequence

from arco_tui.games.arena.state import Fight
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import RACE, Tally
from arco_tui.run.state import RunState


def tally(game: AnyTable, marks: Sequence[str]) -> Tally:
    run = game.state
    if not isinstance(run, RunState):
        return Tally(game.result, marks=tuple(marks))
    hp, sp = hp_and_sp(run)
    health = (hp, run.max_hp) if RACE in marks else None
    return Tally(game.result, sp, run.act.number, run.floor, tuple(marks), health)


def hp_and_sp(run: RunState) -> tuple[int, int]:
    """A fight that is under way has its own, which the run takes over only at its end."""
    if run.hosting and isinstance(fight := run.guest_state, Fight):
        return fight.hero.hp, run.score + fight.sp
    return run.hp, run.score
