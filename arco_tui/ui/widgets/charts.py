"""Charts of a game that has been played, and its final deck, for the summary and history."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rich.columns import Columns
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.reactive import reactive
from textual.widget import Widget

from arco_tui.journal.moments import Moment
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Totals
from arco_tui.matches.seating import seating_of
from arco_tui.run.view import RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content, rich_text
from arco_tui.ui.text.goods import by_rank, combo_name, die_name, name_of
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.timeline import (
    Scale,
    paint_acts,
    paint_bars,
    paint_health,
    paint_route,
    shade,
)

W = TypeVar("W", bound=Widget)

AXIS = 10
"""Columns for the labels at a chart's left."""


def headed(widget: W, heading: str) -> W:
    """Under a rule that bears a heading."""
    widget.add_class("headed").border_title = content(f" {heading} ")
    return widget


class Voyage(NamedTuple):
    moments: Sequence[Moment]
    room: int | None = None
    """The place in the route that is pointed at."""


class VoyageChart(Picture[Voyage]):
    """HP and SP over the route, in six rows or more. Each room is tagged with its place."""

    def draw(self, canvas: Canvas, voyage: Voyage) -> None:
        scale = Scale(voyage.moments, max(1, canvas.width - AXIS))
        top_sp = max(column.last.sp for column in scale.columns)
        hp, sp, route, acts = canvas.rows(None, (canvas.height - 2) * 2 // 5, 1, 1)
        _label(hp, "HP", "good", scale.most_hp)
        paint_health(hp.part(AXIS, 0), scale)
        _label(sp, "SP", "hype", top_sp)
        paint_bars(
            sp.part(AXIS, 0),
            [column.last.sp / max(1, top_sp) for column in scale.columns],
            [shade("hype", column) for column in scale.columns],
        )
        route.text(0, 0, "Route", "accent bold", cut=True)
        paint_route(route.part(AXIS, 0), scale)
        paint_acts(acts.part(AXIS, 0), scale)
        for x, column in enumerate(scale.columns, AXIS):
            canvas.part(x, 0, 1).tag(room := max(0, column.last.room - 1))
            if room == voyage.room:
                acts.put(x, 0, "▲", "focus")


class Match(NamedTuple):
    moments: Sequence[Moment]
    names: tuple[str, str]
    """What to call the side whose `hp` the moments give, and the other."""


def match_of(replay: Replay) -> Match:
    """The player's own side comes first."""
    seating = seating_of(replay.game_at(0), replay.header.terms)
    first = seating.you or 0
    moments = [each.from_seat(first) for each in replay.moments]
    return Match(moments, (seating.called(first), seating.called(1 - first)))


class MatchChart(Picture[Match]):
    """Each side's health through a side game."""

    def draw(self, canvas: Canvas, match: Match) -> None:
        scale = Scale(match.moments, max(1, canvas.width - AXIS))
        ends = [column.last for column in scale.columns]
        healths = ([now.hp for now in ends], [now.rival_hp for now in ends])
        parts = canvas.rows(None, None, gap=canvas.height > 6)
        sides = zip(parts, match.names, ("good", "bad"), healths, strict=True)
        for part, name, role, health in sides:
            part.text(0, 0, name, f"{role} bold", cut=True)
            part.part(0, 1, AXIS).text(0, 0, f"{health[0]} → {health[-1]}", "dim", cut=True)
            shares = [each / scale.most_hp for each in health]
            paint_bars(part.part(AXIS, 0), shares, [mix(role, "base", 0.25)] * len(shares))


class Damage(NamedTuple):
    totals: Totals
    role: str


class DamageChart(Picture[Damage]):
    """A bar for each source, as far as there are rows."""

    def draw(self, canvas: Canvas, damage: Damage) -> None:
        totals = damage.totals
        rows = totals if len(totals) <= canvas.height else totals[: canvas.height - 1]
        most = max([1, *(amount for _, amount in rows)])
        digits = max(4, len(str(most)))
        for y, (source, amount) in enumerate(rows):
            name, figure, bar = canvas.part(0, y, None, 1).columns(16, digits, None, gap=1)
            name.text(0, 0, source, "ink", cut=True)
            figure.text(0, 0, str(amount), "title", align="right", cut=True)
            bar.put(0, 0, "▬" * max(1, round(bar.width * amount / most)), damage.role)
        if rest := totals[len(rows) :]:
            others = f"and {sum(amount for _, amount in rest):,} from {len(rest)} more"
            canvas.text(0, len(rows), others, "dim", cut=True)
        elif not rows:
            canvas.text(0, 0, "None", "dim")


class NameColumns(ArcoWidget):
    DEFAULT_CSS = "NameColumns { height: auto; }"

    names: reactive[Sequence[Words]] = reactive((), layout=True)

    def render(self) -> Columns:
        cells = [rich_text(name, self.app.look) for name in self.names]
        return Columns(cells, padding=(0, 1), column_first=True, expand=True)


class Inventory(VerticalScroll, can_focus=False):
    """Names under a heading, in as many columns as fit."""

    def __init__(self, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._columns = NameColumns()

    def compose(self) -> ComposeResult:
        yield self._columns

    def show_deck(self, view: RunView) -> None:
        headed(self, f"Deck of {len(view.deck)}")
        self._columns.names = [name_of(card, count) for card, count in by_rank(view.deck)]

    def show_build(self, view: RunView) -> None:
        """The boss Gems, the combos that were learned or rehearsed, and each die that changed."""
        headed(self, "Build")
        combos = [each for each in view.combos if each.level or not each.classic]
        self._columns.names = [
            *map(name_of, view.kit.boss_gems),
            *(combo_name(each) for each in combos if each.makeable),
            *(die_name(die) for die in view.dice if not die.plain),
        ]

    def show_gear(self, view: RunView) -> None:
        headed(self, "Gear and Gems")
        names: list[Words] = []
        for worn in view.kit.worn:
            if worn.gear:
                names.append(name_of(worn.gear))
                names += [[("  ", ""), *name_of(gem)] for gem in worn.gems]
        pouch: list[Words] = [[*name_of(gem), (" (pouch)", "dim")] for gem in view.kit.pouch]
        self._columns.names = names + pouch


def _label(canvas: Canvas, name: str, role: str, most: int) -> None:
    axis = canvas.part(0, 0, AXIS - 1)
    axis.text(0, 0, name, f"{role} bold", cut=True)
    figure = f"{most:,}" if most < 100_000 else f"{most // 1000:,}k"
    axis.text(3, 0, figure, "dim", align="right", cut=True)
