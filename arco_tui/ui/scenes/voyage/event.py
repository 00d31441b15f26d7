"""A scene and a choice, what came of it, and the picking of a card that it may call for."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.run.view import HeroView, OptionView, PickingView, RunView, SceneView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import paint_portrait
from arco_tui.ui.art.scenery import paint_shore, paint_standing, size_of
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.picking import picker_hints
from arco_tui.ui.scenes.voyage.pile import Offer, Pile
from arco_tui.ui.scenes.voyage.room import OVERLAY_HINTS
from arco_tui.ui.scenes.voyage.story import Deed, StoryScene, deeds_of
from arco_tui.ui.text.glossary import highlighted, keywords_in
from arco_tui.ui.text.goods import Good
from arco_tui.ui.widgets.hero import portrait_of
from arco_tui.ui.widgets.picture import Picture


class Meeting(Picture[tuple[HeroView, tuple[str, ...]]]):
    """The hero and an event's drawing and, in a large window, what the highlighted option names."""

    DEFAULT_CSS = """
    Meeting { align: right middle; }
    Meeting > Pile { width: 22; height: 13; margin-right: 2; }
    .-short Meeting > Pile { display: none; }
    """

    def compose(self) -> ComposeResult:
        yield Pile()

    def draw(self, canvas: Canvas, value: tuple[HeroView, tuple[str, ...]]) -> None:
        hero, art = value
        shore = paint_shore(canvas, max(5, len(art)))
        wide = 26 if shore.height >= 14 else 16
        figure, drawing, _ = shore.centred(80, shore.height).columns(
            None, size_of(art)[0] + 4, None
        )
        figure = figure.part(figure.width - wide, 0)
        paint_portrait(figure, portrait_of(hero), self.app.catalog, self.app.look)
        paint_standing(drawing, art, "title")


class EventScene(StoryScene[SceneView | PickingView]):
    BINDINGS = [bind("inspect")]

    picture: Meeting

    @property
    def option(self) -> OptionView | None:
        options = self.stop.options if isinstance(self.stop, SceneView) else ()
        return options[self.options.highlighted or 0] if options else None

    def furnish(self) -> ComposeResult:
        self.picture = Meeting(id="picture")
        yield from super().furnish()

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        stop = self.stop
        if isinstance(stop, PickingView):
            self.open_picker(_errand(stop).capitalize(), "pick", stop.among, stop.purpose)
            self.tell(self.news() or stop.prompt)
            return
        deeds = deeds_of(stop.options)
        self.picture.value = self.view.hero, stop.art
        self.narrate(stop.name, stop.text, deeds or [Deed("leave", "Go on")])
        if before is None or before.stop != stop:
            self.options.highlighted = next((n for n, d in enumerate(deeds) if not d.why_not), 0)
            self.guard_keys()

    def redraw(self) -> None:
        pile = self.picture.query_one(Pile)
        pile.value, pile.visible = Offer(self._named[:1]), bool(self._named)

    def point_at(self, verb: str, index: int) -> None:
        if verb == "pick":
            self.point_at_card(index)
        else:
            super().point_at(verb, index)

    def hints(self) -> Sequence[Hint]:
        if isinstance(self.stop, PickingView):
            return [
                *picker_hints(_errand(self.stop).split()[0], self.way_back),
                *OVERLAY_HINTS[1:4],
            ]
        if not self.option:
            return [("confirm", "go on"), *OVERLAY_HINTS]
        choosing: list[Hint] = [(("up", "down"), "option"), ("confirm", "choose")]
        return [*choosing, ("inspect", "inspect"), *OVERLAY_HINTS]

    def cancel(self) -> bool:
        return self.picking and self.take_back()

    def action_inspect(self) -> None:
        if option := self.option:
            more: list[Words] = [highlighted(option.text or "Nothing is lost, and nothing gained.")]
            more += ["", *keywords_in([option.text], self.app.catalog)]
            self.inspect(option.label, self._named, more)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    @property
    def _named(self) -> list[Good]:
        return [*self.option.cards, *self.option.items] if self.option else []


def _errand(stop: PickingView) -> str:
    """Such as "remove a card"."""
    return stop.prompt.rpartition(": ")[2]
