"""The fight's top row: where and when it is, the Hype meter with the crowd's gifts, and SP."""

import re
from typing import NamedTuple

from arco_tui.games.arena.view import ArenaView, GiftView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Span, Words, joined, width_of
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.widgets.picture import Picture


class Standing(NamedTuple):
    view: ArenaView
    place: tuple[int, int] | None
    """A run's act and floor."""
    scored: bool
    """False leaves out the crowd, for one who has yet to meet it."""
    gain: int = 0
    """SP that is being won."""
    flash: str = ""
    """The role that the Hype flashes in."""
    encore: bool = False


class Scoreboard(Picture[Standing]):
    """Its parts are tagged with the inspector's topics."""

    DEFAULT_CSS = "Scoreboard { height: 1; padding: 0 1; background: $panel; }"

    def draw(self, row: Canvas, standing: Standing) -> None:
        if standing.scored:
            row = row.part(0, 0, _paint_crowd(row, standing) - 2)
        row.text(0, 0, _when_and_where(standing, row.width), cut=True)
        row.tag("turn")


def _when_and_where(standing: Standing, width: int) -> Words:
    """As much as fits, the flasks giving way first, then the purse, the floor and the act."""
    view, place = standing.view, standing.place
    late = "bad bold" if view.tired else "warn" if view.turn == view.patience else "dim"
    patience = ", crowd tired" if view.tired else f"/{view.patience}"
    turn: Words = [(f"turn {view.turn}" + patience * standing.scored, late)]
    encore: Words = [("Encore", "hype bold")] * standing.encore
    names = [f"{act_label(place[0])}, floor {place[1]}", act_label(place[0])] if place else []
    places = [*(joined([encore, [(name, "accent bold")]], " ") for name in names), encore]
    owned: list[Words] = [
        [(f"{view.gold:,} gold", "gold")] * bool(view.gold),
        [(f"wine {len(view.wines)}", "magic")] * bool(view.wines),
    ]
    lines = [joined([places[0], turn, *owned[:count]]) for count in (2, 1)]
    lines += [joined([each, turn]) for each in places]
    return next((line for line in lines if width_of(line) <= width), turn)


def _paint_crowd(row: Canvas, standing: Standing) -> int:
    """At the right. Returns the column at which it starts."""
    view, gain, flash = standing.view, standing.gain, standing.flash
    hype = (f"Hype {view.hype}", f"base bold on {flash}" if flash else "hype bold")
    score = (f"{gain:+} SP", "base bold on hype") if gain else (f"{view.sp} SP", "title")
    # Each stretch of the meter leads up to a gift, and the last to the most Hype.
    labels = [*map(_gift_words, view.gifts), ("", "")]
    widths = [max(width_of([each]) + 1, row.width // 12 * (row.width > 100), 2) for each in labels]
    marks = [0, *(gift.hype for gift in view.gifts), view.most_hype]
    x = meter = row.width - max(8, width_of([score])) - sum(widths) - 1
    for label, width, low, high in zip(labels, widths, marks, marks[1:], strict=False):
        stretch = row.part(x, 0, width).fill("on base")
        if row.solid:
            filled = width * (view.hype - low) // max(1, high - low)
            stretch.part(0, 0, filled).tint(f"on {mix('base', 'hype', 0.4)}")
        stretch.text(0, 0, [label], align="right")
        x += width
    row.text(x, 0, [score], align="right")
    start = meter - width_of([hype]) - 1
    row.text(start, 0, [hype])
    row.part(start, 0).tag("crowd")
    return start


def _gift_words(gift: GiftView) -> Span:
    thing = next(iter(re.findall(r"\b(?:die|dice|cards?|rungs?)\b", gift.text)), "gift")
    if gift.reached:
        return f"{'✓':>{len(str(gift.hype))}} {thing} ", f"{mix('gold', 'title', 0.5)} bold"
    return f"{gift.hype}:{thing} ", mix("dim", "ink", 0.5)
