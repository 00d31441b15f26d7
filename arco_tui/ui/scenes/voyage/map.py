"""The chart, between rooms: where to sail next."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.run.events import ActBegan, SetSail
from arco_tui.run.story import passage
from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Span, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.base import TIP, VoyageScene
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.widgets.animation import Motion
from arco_tui.ui.widgets.edict_chart import EdictChart
from arco_tui.ui.widgets.sea_chart import ChartFace, SeaChart
from arco_tui.ui.widgets.story import StoryScroll


class MapScene(VoyageScene):
    # Long news pushes the panels off the foot, since a lower chart would move every island.
    DEFAULT_CSS = "MapScene ChartPanel { height: 100%; padding-bottom: 1; }"
    BINDINGS = [bind("map", "look_at_next_floor")]

    _sailing = _unrolling = Motion()

    def compose(self) -> ComposeResult:
        self.panel, self._story = EdictChart(), StoryScroll()
        yield from super().compose()
        yield from (self.panel, self._story)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        view = self.view
        self.panel.show(view, bool(before and (before.act, before.floor) == (view.act, view.floor)))
        self._story.tell(f"{view.hero.name}'s story", passage(self.app.catalog, view))
        self.give_focus(self.panel.chart)
        self.tell(self.news() or ("Choose your course." if self.live else view.act_text))
        if any(isinstance(event, ActBegan) for event in self.snapshot.events):
            self._unrolling = self.timeline.animate(0.7)

    def redraw(self) -> None:
        panel, sailed = self.panel, self._sailing.progress if self._sailing.running else 0
        panel.chart.value = ChartFace(panel.course, panel.aim, sailed, self._unrolling.progress)

    def point_at(self, verb: str, index: int) -> None:
        if verb == "go" and (place := (self.view.floor + 1, index)) in self.panel.course.open:
            self.panel.aim_at(place)

    def news(self) -> list[Span]:
        """With a new act's name, and a reminder of any Gem that lies idle."""
        view, told, pouch = self.view, super().news(), self.view.kit.pouch
        if view.act == 1 and any(isinstance(event, SetSail) for event in self.snapshot.events):
            told = []  # the sign names the edicts, and a kit's dice are no news
        if not view.floor:
            title = (f"{act_label(view.act)}: {view.act_name}.", "accent bold")
            told = joined([[title], told or view.act_text], " ")
        if not (self.live and pouch):
            return told
        found = pouch[-1].id in self.found
        free = any(move.startswith("socket") for move in self.snapshot.moves)
        gem = "" if found else f"{pouch[-1].name} needs a socket: "
        reminder = f"{gem}{self.app.keymap.label('gear')} opens your gear."
        return joined([told, [(reminder, "warn" if free or found else "dim")]], " ")

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "room"),
            ("confirm", "sail"),
            (("left", "right"), "look ahead"),
            ("deck", "deck"),
            ("combos", "combos"),
            ("gear", f"gear, {spare} spare" if (spare := len(self.view.kit.spare)) else "gear"),
            TIP,
            ("wine" if self.view.wines else (), "wine"),
            ("inspect", "boss"),
            ("back", "menu"),
        ]

    def action_look_at_next_floor(self) -> None:
        if self.panel.aim not in (rooms := self.panel.course.open) and rooms:
            self.panel.aim_at(rooms[0])

    def on_sea_chart_aimed(self) -> None:
        """Under sail, a stray move of the mouse must not turn the ship."""
        self._story.display = False
        if self._sailing.running:
            self.panel.aim_at(self._bound_for)

    def on_sea_chart_picked(self, event: SeaChart.Picked) -> None:
        if not self.live:
            return
        if event.place not in self.panel.course.open:
            self.action_look_at_next_floor()
            raise ArcoError("The ship sails one floor at a time: choose a numbered island.")
        self._bound_for, self._story.display = event.place, False
        move = f"go {event.place[1] + 1}"
        self._sailing = self.timeline.animate(0.3, then=lambda: self.send(move))
