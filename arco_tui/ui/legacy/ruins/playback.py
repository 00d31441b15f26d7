"""A step as a row of short beats, so that the mobs' turn can be followed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from arco_tui.content.grid import Cell
from arco_tui.engine.game import Event
from arco_tui.games.ruins import events as ev
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Clock, Motion
from arco_tui.ui.legacy.ruins.board import Board
from arco_tui.ui.legacy.side.playback import in_turn

LONGEST = 4.0
"""The most seconds that a step takes to show. A longer one is hurried."""


@dataclass
class Beat:
    seconds: float
    at: Cell
    tag: str = ""
    role: str = "title"
    walker: int = 0
    path: tuple[Cell, ...] = ()
    missile: str = ""
    source: Cell = (0, 0)
    fighters: tuple[FighterView, ...] = ()
    """As they stand during it."""
    events: int = 0
    """How many of the step's events have been shown by its end."""
    motion: Motion = field(default_factory=Motion)

    @property
    def cast(self) -> Sequence[FighterView]:
        if not self.path:
            return self.fighters
        at = self.path[min(len(self.path) - 1, int(self.motion.progress * len(self.path)))]
        return [replace(f, at=at) if f.number == self.walker else f for f in self.fighters]

    def paint(self, board: Board, window: Canvas) -> None:
        progress = self.motion.progress
        if self.missile:
            (x, y), (to_x, to_y) = board.lens.place(self.source), board.lens.place(self.at)
            for lag, glyph in ((0.15, "·"), (0.0, self.missile)):
                share = max(0.0, progress - lag)
                across, down = round(x + (to_x - x) * share), round(y + (to_y - y) * share)
                window.put(across + board.lens.scale - 1, down, glyph, f"{self.role} bold")
        if self.tag:
            style = f"{self.role} bold on base"
            board.paint_tag(window, self.at, f" {self.tag} ", style, rise=progress > 0.6)


def play_back(before: RuinsView, step: Sequence[Event], clock: Clock) -> list[Beat]:
    beats = list(_beats(before, step)) if clock.pace else []
    motions = in_turn(clock, [beat.seconds for beat in beats], LONGEST)
    for beat, motion in zip(beats, motions, strict=True):
        beat.motion = motion
    return beats


def _beats(before: RuinsView, step: Sequence[Event]) -> Iterator[Beat]:
    cast = {each.number: each for each in before.fighters}
    for count, event in enumerate(step, 1):
        beat = None
        match event:
            case ev.Walked(who, path):
                cast[who] = replace(cast[who], at=path[-1])
                beat = Beat(0.045 * len(path), path[-1], walker=who, path=path)
            case ev.Rolled(roll) if roll.outcome != "other":
                source, at = cast[roll.fighter].at, cast[roll.target].at
                if source != at:
                    glyph, role = ("•", "title") if roll.means == "ranged" else ("✦", "magic")
                    flight = Beat(0.2, at, "", role, missile=glyph, source=source)
                    flight.fighters, flight.events = tuple(cast.values()), count - 1
                    yield flight
                beat = Beat(0.4, at, roll.outcome, "guard") if roll.outcome != "hit" else None
            case ev.Hurt(who, _, amount, left):
                cast[who] = replace(cast[who], hp=left)
                beat = Beat(0.45, cast[who].at, f"-{amount}", "bad")
            case ev.Healed(who, _, amount):
                cast[who] = replace(cast[who], hp=cast[who].hp + amount)
                beat = Beat(0.4, cast[who].at, f"+{amount}", "good")
            case ev.Affected(who, modifiers) if modifiers:
                beat = Beat(0.4, cast[who].at, modifiers[0].source, "magic")
            case ev.Woke(who):
                cast[who] = replace(cast[who], asleep=False)
                beat = Beat(0.3, cast[who].at, "!", "warn")
            case ev.Fell(who):
                cast[who] = replace(cast[who], fallen=True)
                beat = Beat(0.3, cast[who].at, "falls", "bad")
            case ev.Opened(_, cache):
                beat = Beat(0.6, before.ruin.caches[cache - 1], "✦ a Gem ✦", "gold")
        if beat:
            beat.fighters, beat.events = tuple(cast.values()), count
            yield beat
