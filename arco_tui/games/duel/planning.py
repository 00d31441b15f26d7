"""What a choice leaves the seat to move with: the cards in its hand, and its next exchange."""

from statistics import fmean

from msgspec.structs import replace

from arco_tui.games.duel.actions import usable
from arco_tui.games.duel.looks import Matchup, playable
from arco_tui.games.duel.state import Choice, DuelState, without

FOLLOW_UP = 0.7
"""How much of what a lead does for the next play is counted."""
READY = 0.3
"""How much the best card left in the hand counts."""
THRIFT = 0.4
"""How much of a card's worth over an average one is lost by spending it. This and `READY` come to
well under 1, or a good card would be saved for ever."""
LONG_GAME = 17
"""With less health than this in either corner, there is ever less to save a card for."""
USELESS = -9.0


class Plan:
    """Every worth is in points of damage."""

    def __init__(self, state: DuelState) -> None:
        own, foe = state.corners[state.seat], state.corners[1 - state.seat]
        self._state, self._own, self._foe = state, own, foe
        self._level = [
            replace(corner.position(apart=False), advantage=0, guard=0, string=0)
            for corner in (own, foe)
        ]
        allowed, matchup = usable(own.fighter.stats, state.lore), self._matchup(0)
        self._worths = {
            id: matchup.look((id,)).worth if id in allowed else USELESS
            for id in {*own.hand, *own.deck}
        }
        self._average = fmean(self._worths[id] for id in own.hand + own.deck)
        health = min(len(own.health), len(foe.health))
        self._thrift = THRIFT * min(1, (3 + health) / (3 + LONG_GAME))
        self._by_lead: dict[int, dict[str, float]] = {}
        self._after: dict[tuple[Choice, int], float] = {}

    def worst_card(self) -> str:
        return min(self._own.hand, key=self._worths.__getitem__)

    def after(self, choice: Choice, lead: int) -> float:
        """The worth of having made this choice, and of being so many frames ahead for it."""
        if (choice, lead) not in self._after:
            level, leading = (self._best_next(choice, frames) for frames in (0, lead))
            loss = self._thrift * sum(self._worths[id] - self._average for id in choice.spent)
            self._after[choice, lead] = FOLLOW_UP * (leading - level) + READY * level - loss
        return self._after[choice, lead]

    def _best_next(self, choice: Choice, lead: int) -> float:
        kept, worths = without(self._own.hand, choice.spent), self._next_worths(lead)
        best = max((worths[id] for id in kept), default=USELESS)
        if self._own.deck and (choice.swap or not kept or not self._state.draw_seven):
            return fmean(max(best, worths[id]) for id in self._own.deck)
        return best

    def _next_worths(self, lead: int) -> dict[str, float]:
        if lead not in self._by_lead:
            matchup, stats = self._matchup(lead), self._own.fighter.stats
            self._by_lead[lead] = dict.fromkeys(self._worths, USELESS) | {
                id: matchup.look((id,)).worth
                for id in self._worths
                if playable(id, stats, self._level[0], self._state.lore)
            }
        return self._by_lead[lead]

    def _matchup(self, lead: int) -> Matchup:
        own, foe = self._level
        return Matchup(self._state.lore, replace(own, advantage=lead), foe, self._foe.fighter.stats)
