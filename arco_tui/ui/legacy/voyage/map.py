"""The chart, between rooms: where to sail next."""

from collections.abc import Sequence
from functools import cached_property

from arco_tui.engine.errors import ArcoError
from arco_tui.run.events import ActBegan, Found
from arco_tui.run.view import RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.voyage.chart import Place
from arco_tui.ui.legacy.voyage.lookout import Lookout
from arco_tui.ui.legacy.voyage.stage import RunStage
from arco_tui.ui.legacy.words import Span, joined


class MapStage(RunStage):
    _sailing = _unrolling = Motion()
    _bound_for: Place = (0, 0)

    @cached_property
    def lookout(self) -> Lookout:
        return Lookout(self.ui, self._sail_to)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.focus = self.lookout
        self.lookout.show(self.view)
        new_act = any(isinstance(event, ActBegan) for event in self.sight.events)
        self._unrolling = self.ui.clock.animate(0.7) if new_act else Motion()

    def point_at(self, verb: str, index: int) -> None:
        if verb == "go" and (place := (self.view.floor + 1, index)) in self.lookout.open:
            self.lookout.point(place)

    def tidings(self) -> list[Span]:
        """With a new act's name, and a reminder of any Gem that lies idle."""
        view, told, pouch = self.view, super().tidings(), self.view.kit.pouch
        if not view.floor:
            title = (f"{act_label(view.act)}: {view.act_name}.", "accent bold")
            told = joined([[title], told or view.act_text], " ")
        if not (self.live and pouch):
            return told
        found = any(isinstance(e, Found) and e.id == pouch[-1].id for e in self.sight.events)
        free = any(move.startswith("socket") for move in self.sight.moves)
        gem = "" if found else f"{pouch[-1].name} needs a socket: "
        reminder = f"{gem}{self.ui.keymap.label('gear')} opens your gear."
        return joined([told, [(reminder, "warn" if free or found else "dim")]], " ")

    def paint(self, canvas: Canvas) -> None:
        rest = self.paint_top(canvas, "Choose your course." if self.live else self.view.act_text)
        if not self._sailing.over:
            self.lookout.point(self._bound_for)
        sailed = 0 if self._sailing.over else self._sailing.progress
        self.lookout.paint(rest, sailed, self._unrolling.progress, canvas.height - rest.height - 2)

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "room"),
            ("confirm", "sail"),
            (("left", "right"), "look ahead"),
            ("deck", "deck"),
            ("gear", f"gear, {spare} spare" if (spare := len(self.view.kit.spare)) else "gear"),
            ("wine" if self.view.wines else (), "wine"),
            ("inspect", "boss"),
            ("back", "menu"),
        ]

    def do_confirm(self) -> None:
        self._sail_to(self.lookout.aim)

    def do_map(self) -> None:
        """The chart is open already: look at the next floor again."""
        if not self.lookout.spot.open:
            self.lookout.do_pick(0)

    def _sail_to(self, place: Place) -> None:
        self.lookout.point(place)
        if not self.live:
            return
        if not self.lookout.spot.open:
            self.lookout.do_pick(0)
            raise ArcoError("The ship sails one floor at a time: choose a numbered island.")
        self._bound_for = place
        self._sailing = self.ui.clock.animate(0.3, then=lambda: self.send(f"go {place[1] + 1}"))
