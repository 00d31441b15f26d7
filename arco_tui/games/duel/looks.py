"""How plays look at a glance: against each single card that the other side may hold."""

from collections import Counter
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import duel_rules
from arco_tui.games.duel.actions import Action, action, affordable, usable
from arco_tui.games.duel.exchange import BOTH_HIT, NOBODY_HIT, Exchange
from arco_tui.games.duel.state import Corner, Position

Cards = tuple[str, ...]


class Look(NamedTuple):
    """The last three are averages over the cards that the play may meet."""

    kind: str
    damage: int
    startup: int
    odds: float
    """The share that it beats, less the share that it loses to."""
    gain: float
    """The damage that it deals, less the damage that it takes."""
    lead: float
    """The advantage that it wins, less the advantage that it gives away."""

    @property
    def worth(self) -> float:
        return self.gain + 0.6 * self.lead


class Matchup:
    """One side's plays against the other's unseen cards. It is rough, so as to be quick."""

    def __init__(self, lore: Lore, own: Position, other: Position, other_stats: Stats) -> None:
        self._lore, self._rules, self._apart = lore, duel_rules(lore), own.apart
        self._corners = _corner(own), _corner(other)
        self._answers = [
            (action((id,), lore), copies)
            for id, copies in Counter(other.unseen).items()
            if playable(id, other_stats, other, lore)
        ] or [(action((), lore), 1)]

    def look(self, play: Cards) -> Look:
        played = action(play, self._lore)
        odds = gain = lead = total = 0
        for answer, copies in self._answers:
            pair = played, answer
            reason, winner = Exchange(pair, self._corners, self._apart, self._rules).verdict()
            total += copies
            if reason in BOTH_HIT:
                gain += copies * (played.move.damage - answer.move.damage)
            elif winner is not None:
                share, move = -copies if winner else copies, pair[winner].move
                odds += share
                if reason in NOBODY_HIT:
                    gain += share * move.riposte
                else:
                    gain += share * move.damage
                    lead += share * (move.hitstun - move.recovery)
        means = odds / total, gain / total, lead / total
        return Look(kind_of(played), played.move.damage, played.move.startup, *means)


def playable(id: str, stats: Stats, position: Position, lore: Lore) -> bool:
    return id in usable(stats, lore) and affordable(action((id,), lore).cost, position.pool)


def kind_of(played: Action) -> str:
    return played.move.kind if played.cards else "pass"


def _corner(position: Position) -> Corner:
    return Corner(
        advantage=position.advantage,
        guard=position.guard,
        string=position.string,
        marks={"crowd": position.crowd},
    )
