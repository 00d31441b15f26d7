"""What the questions about the hero's combos and dice share."""

from typing import ClassVar

from textual.app import ComposeResult

from arco_tui.run.view import HeroView, RunView, SceneView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import line_art_of, paint_drawing
from arco_tui.ui.art.portraits import paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Span, joined
from arco_tui.ui.scenes.voyage.room import RoomScene
from arco_tui.ui.widgets.hero import portrait_of
from arco_tui.ui.widgets.picture import Picture


class Yard(Picture[tuple[HeroView, str]]):
    """The hero at work on a prop, as far as the question leaves rows for them."""

    DEFAULT_CSS = "Yard { height: 1fr; }"

    def draw(self, canvas: Canvas, value: tuple[HeroView, str]) -> None:
        (hero, prop), catalog = value, self.app.catalog
        if canvas.height < len(line_art_of(catalog, "yard", prop)):
            return
        shore = paint_shore(canvas, 7, night=True)
        if shore.height >= 7:
            wide = 36 if shore.height >= 12 else 20
            figure, shore = shore.centred(2 * wide, shore.height).columns(None, None)
            paint_portrait(figure, portrait_of(hero, "glad"), catalog, self.app.look)
        paint_drawing(shore, catalog, "yard", prop, "ink", grow=shore.height >= 12)


class QuestionScene(RoomScene[SceneView]):
    """Its prompt stands after the news, and Esc takes back the move that asked it."""

    PROP: ClassVar[str]

    def furnish(self) -> ComposeResult:
        self._yard = Yard()
        yield self._yard

    def news(self) -> list[Span]:
        return joined([super().news(), [(self.stop.text, "title")]], " ")

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self._yard.value = self.view.hero, self.PROP
        self.guard_keys()

    def cancel(self) -> bool:
        return self.take_back()
