"""A scene and a choice, what came of it, and the picking of a card that it may call for."""

from collections.abc import Sequence
from functools import cached_property, partial

from arco_tui.run.view import OptionView, PickingView, RunView, SceneView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted, keywords_in
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.scenery import paint_shore, paint_standing, size_of
from arco_tui.ui.legacy.voyage.stage import OVERLAYS, StopStage, picker_hints
from arco_tui.ui.legacy.voyage.status import paint_figure
from arco_tui.ui.legacy.voyage.tableau import Deed, Tableau
from arco_tui.ui.legacy.words import Words


class EventStage(StopStage[SceneView | PickingView]):
    @cached_property
    def tableau(self) -> Tableau:
        return Tableau(keymap=self.ui.keymap)

    @property
    def option(self) -> OptionView | None:
        options = self.stop.options if isinstance(self.stop, SceneView) else ()
        return options[self.tableau.index] if options else None

    @property
    def prompt(self) -> str:
        return self.stop.prompt if isinstance(self.stop, PickingView) else ""

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        stop = self.stop
        if isinstance(stop, PickingView):
            self.open_picker(self._verb, "pick", stop.among, stop.purpose)
        else:
            deeds = [self._deed(n, option) for n, option in enumerate(stop.options, 1)]
            self.tableau.tell(stop.text, deeds or [Deed("Go on", "", partial(self.send, "leave"))])
            self.focus = self.tableau
        if before is None or before.stop != stop:
            possible = (n for n, deed in enumerate(self.tableau.deeds) if not deed.why_not)
            self.tableau.move_to(next(possible, 0))
            self.ui.guard()

    def point_at(self, verb: str, index: int) -> None:
        if self.picker:
            self.picker.point_at(index)
        elif verb == "choose":
            self.tableau.move_to(index)
            self.tableau.taken = index

    def paint_room(self, canvas: Canvas) -> None:
        assert isinstance(self.stop, SceneView)
        art = self.stop.art
        picture = self.tableau.paint_around(canvas, self.stop.name, size_of(art))
        if picture.width < 70:
            paint_standing(paint_shore(picture, len(art)), art, "accent")
            return
        hero, middle, side = paint_shore(picture, max(9, len(art))).columns(24, None, 24)
        paint_figure(hero.part(10, 0, 12), self.view.hero)
        paint_standing(middle, art, "accent")
        for good in self._named[:1]:
            goods.paint_good(side.centred(22, min(13, side.height)), good)

    def hints(self) -> Sequence[Hint]:
        if self.picker:
            back = "back" if self.player and self.player.can_undo else "menu"
            return [*picker_hints(self._verb.split()[0].lower(), back), *OVERLAYS[:2]]
        if not self.option:
            return [("confirm", "go on"), *OVERLAYS]
        return [
            (("up", "down"), "option"),
            ("confirm", "choose"),
            ("inspect", "inspect"),
            *OVERLAYS,
        ]

    def cancel(self) -> bool:
        if self.picker and self.live and self.player and self.player.can_undo:
            self.send("undo")
            return True
        return False

    def do_inspect(self) -> None:
        if self.picker:
            self.picker.do_inspect()
        elif option := self.option:
            more: list[Words] = [highlighted(option.text or "Nothing is lost, and nothing gained.")]
            more += ["", *keywords_in([option.text], self.ui.catalog)]
            goods.inspect(self.ui, option.label, self._named, more)

    @property
    def _named(self) -> list[goods.Good]:
        return [*self.option.cards, *self.option.items] if self.option else []

    @property
    def _verb(self) -> str:
        return self.prompt.rpartition(": ")[2].capitalize()

    def _deed(self, number: int, option: OptionView) -> Deed:
        terms = highlighted(option.text) if option.text else ""
        return Deed(option.label, terms, partial(self.send, f"choose {number}"), option.why_not)
