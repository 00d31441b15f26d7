"""A step as a row of short beats, so that the mobs' turn can be followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arco_tui.content.grid import Cell
from arco_tui.engine.game import Event
from arco_tui.games.ruins import events as ev
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.art.ruins.board import Board, Mark, Missile
from arco_tui.ui.art.ruins.camera import Focus


class Beat(NamedTuple):
    seconds: float
    mark: Mark
    """A label over a square or, given a `source`, what flies to it."""
    source: Cell | None = None
    walker: int = 0
    path: tuple[Cell, ...] = ()
    fighters: tuple[FighterView, ...] = ()
    """As they stand at its end."""
    shown: int = 0
    """How many of the step's events have been shown by then."""

    def shown_on(self, board: Board, progress: float) -> Board:
        at = self.mark.at
        board = board._replace(fighters=self.fighters, focus=Focus(keep=(self.source or at, at)))
        if self.path:
            at = self.path[min(len(self.path) - 1, int(progress * len(self.path)))]
            fighters = [replace(f, at=at) if f.number == self.walker else f for f in self.fighters]
            return board._replace(fighters=fighters, focus=Focus(keep=(at,)))
        if self.source:
            return board._replace(missile=Missile(self.source, self.mark, progress))
        label = self.mark._replace(text=f" {self.mark.text} ", rise=int(progress > 0.6))
        return board._replace(labels=[label])


def beats_of(before: RuinsView, step: Sequence[Event]) -> Iterator[Beat]:
    fighters = {each.number: each for each in before.fighters}

    def over(who: int, seconds: float, text: str, role: str, **changes: object) -> Beat:
        fighters[who] = replace(fighters[who], **changes)
        return Beat(seconds, Mark(fighters[who].at, text, role))

    for count, event in enumerate(step, 1):
        beat = None
        match event:
            case ev.Walked(who, path):
                beat = over(who, 0.06 * len(path), "", "", at=path[-1])
                beat = beat._replace(walker=who, path=path)
            case ev.Rolled(roll) if roll.outcome != "other":
                source, at = fighters[roll.fighter].at, fighters[roll.target].at
                if source != at:
                    glyph, role = ("•", "title") if roll.means == "ranged" else ("✦", "magic")
                    flight = Beat(0.2, Mark(at, glyph, role), source)
                    yield flight._replace(fighters=tuple(fighters.values()), shown=count - 1)
                if roll.outcome != "hit":
                    beat = over(roll.target, 0.4, roll.outcome, "guard")
            case ev.Hurt(who, _, amount, left):
                beat = over(who, 0.45, f"-{amount}", "bad", hp=left)
            case ev.Healed(who, _, amount):
                beat = over(who, 0.4, f"+{amount}", "good", hp=fighters[who].hp + amount)
            case ev.Affected(who, modifiers) if modifiers:
                beat = over(who, 0.4, modifiers[0].source, "magic")
            case ev.Woke(who):
                beat = over(who, 0.3, "!", "warn", asleep=False)
            case ev.Fell(who):
                beat = over(who, 0.3, "falls", "bad", fallen=True)
            case ev.Opened(_, cache):
                beat = Beat(0.6, Mark(before.ruin.caches[cache - 1], "✦ loot ✦", "gold"))
        if beat:
            yield beat._replace(fighters=tuple(fighters.values()), shown=count)
