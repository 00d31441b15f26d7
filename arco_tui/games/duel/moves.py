"""The Duel's move, whose text gives nothing away.

Move texts are logged and shown to others before the reveal, where even "pass" would be a tell.
So a seat's choices are numbered from a secret start that is new for each exchange, and whichever
it takes, every number is as likely as any other.
"""

from collections.abc import Mapping
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.actions import actions, usable
from arco_tui.games.duel.state import Choice, DuelState, Pile

NUMBERS = range(100, 1000)


class Commit(Move, frozen=True):
    number: int


class Early(Move, frozen=True):
    """Seat 1's `commit`, as a log has it when it came before seat 0's. It is never listed."""

    number: int


def choices(state: DuelState, seat: int) -> list[Choice]:
    """Plays, then the plain pass, then swaps. They owe nothing to the other seat's secrets."""
    corner = state.corners[seat]
    return _choices(state.lore, corner.fighter.stats, corner.hand, corner.pool)


def numbered(state: DuelState, seat: int | None = None) -> Mapping[Commit, Choice]:
    """The legal moves of a seat, by default the one to move, and what each stands for."""
    if state.result:
        return {}
    own = state.corners[state.seat if seat is None else seat]
    return _numbered(state.lore, own.fighter.stats, own.hand, own.pool, own.key, state.exchange)


def _choices(lore: Lore, stats: Stats, hand: Pile, pool: Pile) -> list[Choice]:
    allowed = usable(stats, lore)
    plays = actions([id for id in hand if id in allowed], pool, lore)
    swaps = [Choice(swap=id) for id in dict.fromkeys(hand)]
    return [*(Choice(play.cards) for play in plays), Choice(), *swaps]


@lru_cache(maxsize=4)  # a move is listed, and then looked up to be labelled or played
def _numbered(
    lore: Lore, stats: Stats, hand: Pile, pool: Pile, key: int, exchange: int
) -> Mapping[Commit, Choice]:
    start = Luck(key, exchange).below(len(NUMBERS))
    return {
        Commit(NUMBERS[place % len(NUMBERS)]): choice
        for place, choice in enumerate(_choices(lore, stats, hand, pool), start)
    }
