"""The chart with its legend and panels, and a cursor to look about it."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from arco_tui.run.view import RunView, SpotView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted, keywords_in
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Control
from arco_tui.ui.legacy.voyage.chart import Bearings, Place, SeaChart, whereabouts
from arco_tui.ui.legacy.voyage.islands import Emblem, emblem
from arco_tui.ui.legacy.voyage.status import paint_hero
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.words import Span, Words, joined, width_of

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

SWELL_BEATS = 1.5
"""A second. Each moves a third of the waves."""


class Lookout(Control):
    view: RunView

    def __init__(self, ui: "Shell", click: Callable[[Place], object] | None = None) -> None:
        self.ui = ui
        self.click = click or self.point
        self.sea = SeaChart()
        self.aim: Place = (1, 0)

    def show(self, view: RunView) -> None:
        before, self.view = getattr(self, "view", None), view
        if not before or (before.act, before.floor) != (view.act, view.floor):
            onward = self.bearings.onward(whereabouts(view))
            self.aim = onward[(len(onward) - 1) // 2] if onward else whereabouts(view)

    @property
    def bearings(self) -> Bearings:
        keys = tuple(map(self.ui.keymap.label, PICKS))
        view = self.view
        return Bearings(view.chart, whereabouts(view), self.aim, keys)

    @property
    def spot(self) -> SpotView:
        return self.bearings.spot(self.aim)

    @property
    def open(self) -> list[Place]:
        bearings = self.bearings
        return [place for place in bearings.places() if bearings.spot(place).open]

    def point(self, place: Place) -> None:
        self.aim = place

    def do_pick(self, index: int) -> None:
        if index < len(self.open):
            self.aim = self.open[index]

    def do_up(self) -> None:
        self._turn(-1)

    def do_down(self) -> None:
        self._turn(1)

    def do_left(self) -> None:
        self._scout(-1)

    def do_right(self) -> None:
        self._scout(1)

    def do_inspect(self) -> None:
        view, boss = self.view, self.view.boss
        room: list[Words] = [self._heading(), self.spot.text, ""]
        paragraphs = room * (self.spot.kind != "boss")
        paragraphs += [[(f"Boss: {boss.name}", "accent bold")], highlighted(boss.text)]
        paragraphs += keywords_in([boss.text], self.ui.catalog)
        if view.hardships:
            paragraphs += ["", [(f"Tier {view.tier}", "accent bold")], *view.hardships]
        self.ui.open(Popup(self.ui, view.act_name, paragraphs))

    def paint(self, canvas: Canvas, sailed: float = 0, unrolled: float = 1, lent: int = 0) -> None:
        """Rows `lent` to the news above come out of the panels, or the islands would all move."""
        grand = canvas.width >= 120 and canvas.height + lent >= 35
        sea, legend, panels = canvas.rows(None, 1, 11 if grand else 3 - lent)
        self.sea.paint_afloat(sea, self.bearings, self.ui.clock.beat(SWELL_BEATS), sailed)
        sea.part(round(sea.width * unrolled), 0).fill("on sea")
        self.sea.attach(sea, self.point, self.click)
        self._paint_legend(legend.fill("on panel"))
        if grand:
            self._paint_panels(panels)
            return
        panels, boss = panels.inset(1), self.view.boss
        if self.spot.kind == "boss":
            panels.wrap([(f"Ω {boss.name}: ", "bad bold"), *highlighted(boss.text)], cut=True)
            return
        about: Words = [*self._heading(), " ", self.spot.text]
        panels.part(0, 0, None, min(2, panels.height)).wrap(about, "ink", cut=True)
        last: Words = [
            (f"Ω {boss.name}", "bad"),
            (" waits at the end of ", "dim"),
            self.view.act_name,
        ]
        if panels.height > 2:
            panels.text(0, 2, last, "dim", cut=True)

    def _heading(self) -> list[Span]:
        spot, bearings = self.spot, self.bearings
        if self.aim == bearings.here:
            standing = "you are here"
        elif spot.visited:
            standing = "visited"
        elif self.aim not in bearings.reach(bearings.here):
            standing = "out of reach"
        else:
            standing = "next" if self.aim[0] == self.view.floor + 1 else "ahead"
        sign = emblem(spot)
        where = f" (floor {self.aim[0]}, {standing})"
        return [(f"{sign.sign} ", f"{sign.role} bold"), (spot.name, "title"), (where, "dim")]

    def _paint_legend(self, row: Canvas) -> None:
        kinds = {spot.kind: spot for floor in self.view.chart[:-1] for spot in floor}
        signs = [(emblem(spot), spot.name.lower()) for _, spot in sorted(kinds.items())]
        full = [*signs, (Emblem("✓", "gold"), "visited")]
        forms = ((full, " ", "   "), (signs, " ", "  "), (signs, " ", " "), (signs, "", " "))
        for shown, within, between in forms:
            entries = [[(e.sign, f"{e.role} bold"), (within + name, "dim")] for e, name in shown]
            if width_of(line := joined(entries, between)) <= row.width:
                break
        row.text(0, 0, line, align="centre", cut=True)

    def _paint_panels(self, canvas: Canvas) -> None:
        view, boss = self.view, self.view.boss
        hero, room, chief = canvas.columns(36, None, canvas.width * 2 // 5)
        paint_hero(hero.frame(view.hero.name).inset(1), view)
        hero.hot(lambda: self.ui.run("gear"))
        inside = room.frame(view.act_name).inset(1)
        y = inside.wrap(self._heading(), cut=True)
        y = inside.wrap(self.spot.text, y=y, cut=True)
        beyond = self.bearings.reach(self.aim) - {self.aim, (len(view.chart), 0)}
        tally = Counter(emblem(self.bearings.spot(place))[:2] for place in sorted(beyond))
        if tally:
            counts: list[Words] = [[(sign, role), str(n)] for (sign, role), n in tally.items()]
            y = inside.wrap([("Beyond it: ", "dim"), *joined(counts, "  ")], y=y + 1, cut=True)
        inside.wrap(view.act_text, "dim italic", y=y + 1, cut=True)
        inside = chief.frame([("Ω ", "bad"), boss.name], foot=f"floor {len(view.chart)}").inset(1)
        figure, text = inside.columns(min(24, max(map(len, boss.art), default=0)), None, gap=2)
        figure.art(0, max(0, figure.height - len(boss.art)) // 2, boss.art, "bad")
        text.wrap(highlighted(boss.text), "ink", cut=True)
        chief.hot(self.do_inspect)

    def _rooms(self, floor: int) -> list[Place]:
        """Those that the cursor stops at: within reach, or on a floor behind, the one visited."""
        bearings = self.bearings
        ahead = bearings.reach(bearings.here)
        return [
            place
            for place in bearings.places()
            if place[0] == floor and (place in ahead or bearings.spot(place).visited)
        ]

    def _turn(self, by: int) -> None:
        if rooms := self._rooms(self.aim[0]):
            self.aim = rooms[(rooms.index(self.aim) + by) % len(rooms) if self.aim in rooms else 0]

    def _scout(self, by: int) -> None:
        bearings = self.bearings

        def distance(place: Place) -> tuple[bool, int]:
            early, late = sorted((place, self.aim))
            return late not in bearings.onward(early), abs(place[1] - self.aim[1])

        self.aim = min(self._rooms(self.aim[0] + by), key=distance, default=self.aim)
