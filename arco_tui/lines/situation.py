"""Where a game stands, in sentences."""

from arco_tui.games.arena.view import ArenaView
from arco_tui.games.rulebook import Explained
from arco_tui.games.table import AnyTable
from arco_tui.lines import fight, voyage
from arco_tui.run.game import Run


def in_play(game: AnyTable) -> AnyTable:
    """The game that a run is hosting, or else this one."""
    return (game.hosted or game) if isinstance(game, Run) else game


def situation(game: AnyTable, seat: int) -> list[str]:
    """The first line names the place, and changes with each new turn or scene."""
    game = in_play(game)
    if isinstance(game, Run):
        return voyage.describe(game.view(seat))
    if isinstance(game, Explained):
        return game.describe(seat)
    view = game.view(seat)
    assert isinstance(view, ArenaView)
    return fight.describe(view)
