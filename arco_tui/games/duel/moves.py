"""The Duel's one move, whose text gives nothing away.

Move texts are logged and shown to others before the reveal, where even "pass" would be a tell.
So a seat's choices are numbered from a secret start that is new for each exchange, and whichever
it takes, every number is as likely as any other.
"""

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.actions import actions
from arco_tui.games.duel.state import Choice, DuelState

NUMBERS = range(100, 1000)


class Commit(Move, frozen=True):
    number: int


def usable(state: DuelState, seat: int) -> set[str]:
    """The cards of a seat's deck whose needs its fighter meets."""
    fighter = state.corners[seat].fighter
    known = state.lore.derived(_usable_by_stats)
    if fighter.stats not in known:
        cards = state.lore.all(DuelCard).values()
        known[fighter.stats] = {card.id for card in cards if not card.unmet(fighter.stats)}
    return known[fighter.stats]


def _usable_by_stats(lore: object) -> dict[object, set[str]]:
    return {}


def choices(state: DuelState, seat: int) -> list[Choice]:
    """Plays, then the plain pass, then swaps. They owe nothing to the other seat's secrets."""
    corner, allowed = state.corners[seat], usable(state, seat)
    plays = actions((id for id in corner.hand if id in allowed), corner.pool, state.lore)
    swaps = [Choice(swap=id) for id in dict.fromkeys(corner.hand)]
    return [*(Choice(play.cards) for play in plays), Choice(), *swaps]


def numbered(state: DuelState) -> dict[Commit, Choice]:
    """The legal moves of the seat to move, and what each stands for."""
    if state.result:
        return {}
    start = Luck(state.corners[state.seat].key, state.exchange).below(len(NUMBERS))
    return {
        Commit(NUMBERS[place % len(NUMBERS)]): choice
        for place, choice in enumerate(choices(state, state.seat), start)
    }
