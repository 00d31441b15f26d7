"""Where a game stands, in sentences."""

from arco_tui.games.arena.view import ArenaView
from arco_tui.games.rulebook import Explained
from arco_tui.games.table import AnyTable
from arco_tui.lines import fight, voyage
from arco_tui.run.game import Run
from arco_tui.run.view import RunView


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


def cards_by_move(game: AnyTable, seat: int) -> dict[str, str]:
    """The card that a move such as "play 2" or "upgrade 5" is about, in words."""
    view = in_play(game).view(seat)
    if isinstance(view, RunView):
        verbs, cards = ["remove", "upgrade", "pick"], list(view.deck)
    elif isinstance(view, ArenaView) and view.choice:
        verbs, cards = ["pick"], list(view.choice.cards)
    elif isinstance(view, ArenaView):
        verbs, cards = ["play"], [held.card for held in view.hand]
    else:
        return {}
    return {f"{verb} {n}": fight.card(card) for verb in verbs for n, card in enumerate(cards, 1)}
