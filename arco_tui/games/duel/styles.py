"""Some kinds of player, and how much each is drawn to a play. All of it rests on public facts."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import exp, log
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.games.duel.actions import action, actions, usable
from arco_tui.games.duel.looks import Cards, Look, Matchup, kind_of
from arco_tui.games.duel.state import Choice, Position

History = tuple[tuple[Position, Choice], ...]

MOST_LIKING = 300
"""Keeps a modded card's pull within what a float can hold."""


class Style(NamedTuple):
    name: str
    prior: float
    liking: Callable[[Look, int], float]
    """Given a play, and how often the player has chosen its kind when ahead, level or behind as
    now. A play that is liked 1 more is chosen e times as often."""
    sly: bool = False
    """Whether a player who seems so may really be outguessing the computer."""


def _favours(kind: str) -> Style:
    return Style(kind, 0.02, lambda look, _: {kind: 4, "pass": -3}.get(look.kind, 0))


STYLES = (
    Style("careless", 0.08, lambda look, _: -3 * (look.kind == "pass"), sly=True),
    Style("by the odds", 0.28, lambda look, _: 100 * look.odds + 0.5 * look.damage),
    Style("roughly by the odds", 0.10, lambda look, _: 5 * look.odds + 0.1 * look.damage),
    Style("greedy", 0.12, lambda look, _: 0.5 * look.gain),
    Style("calculating", 0.19, lambda look, _: 0.7 * look.worth, sly=True),
    Style("heaviest", 0.04, lambda look, _: look.damage),
    Style("quickest", 0.03, lambda look, _: -2 * look.startup if look.damage else -12),
    Style("habitual", 0.08, lambda _, times: 2 * log(0.5 + times)),
    *map(_favours, ("strike", "throw", "block", "dodge")),
)


class Dilemma:
    """One player's choice in one exchange, as an onlooker can work it out."""

    def __init__(
        self,
        lore: Lore,
        stats: tuple[Stats, Stats],
        positions: tuple[Position, Position],
        history: History,
    ) -> None:
        """That player comes first in each pair, and the history is theirs."""
        self.position = positions[0]
        self._lore, self._allowed = lore, usable(stats[0], lore)
        self._matchup = Matchup(lore, *positions, stats[1])
        self._habits = Counter(
            kind_of(action(choice.cards, lore))
            for then, choice in history
            if _footing(then) == _footing(self.position)
        )
        self._plays: dict[Cards, list[Cards]] = {}
        self._pulls: dict[Cards, list[float]] = {}

    def plays(self, hand: Iterable[str]) -> list[Cards]:
        """All that this hand could do, a pass included."""
        held = tuple(sorted(self._allowed.intersection(hand)))
        if held not in self._plays:
            plays = actions(held, self.position.pool, self._lore)
            self._plays[held] = [*(play.cards for play in plays), ()]
        return self._plays[held]

    def pulls(self, play: Cards) -> list[float]:
        """For each style, how often it would make this play, in proportion to its others."""
        if play not in self._pulls:
            look = self._matchup.look(play)
            likings = [style.liking(look, self._habits[look.kind]) for style in STYLES]
            self._pulls[play] = [exp(max(-MOST_LIKING, min(MOST_LIKING, x))) for x in likings]
        return self._pulls[play]

    def totals(self, plays: Iterable[Cards]) -> list[float]:
        """For each style, the pulls of these plays together."""
        return list(map(sum, zip(*map(self.pulls, plays), strict=True)))


def _footing(position: Position) -> int:
    return (position.advantage > 0) - (position.advantage < 0)
