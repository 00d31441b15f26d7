"""A camp: there is time for one thing."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from arco_tui.run.view import CampView, HeroView, RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import paint_drawing
from arco_tui.ui.art.portraits import paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.picking import picker_hints
from arco_tui.ui.scenes.voyage.room import OVERLAY_HINTS
from arco_tui.ui.scenes.voyage.story import Deed, StoryScene, deeds_of
from arco_tui.ui.widgets.hero import portrait_of
from arco_tui.ui.widgets.moving_picture import MovingPicture

_STORY = (
    "You haul the ship up the sand and light a fire. "
    "There is time for one thing before the tide turns."
)


class Campfire(MovingPicture[HeroView]):
    BEATS = 2

    def draw(self, canvas: Canvas, hero: HeroView) -> None:
        shore, catalog = paint_shore(canvas, 7, night=True), self.app.catalog
        scale = 2 if shore.height >= 14 and shore.width >= 84 else 1
        row = shore.centred(42 * scale + 8 * (scale == 1), shore.height)
        tent, figure, fire = row.columns(20 * scale, None, 9 * scale + 2 * (scale == 1))
        paint_drawing(tent, catalog, "camp", "tent", "land", grow=True)
        paint_portrait(figure, portrait_of(hero, "glad"), catalog, self.app.look)
        paint_drawing(fire, catalog, "camp", f"fire_{1 + self.beat % 3}", "burn bold", grow=True)


class CampScene(StoryScene[CampView]):
    picture: Campfire

    def furnish(self) -> ComposeResult:
        self.picture = Campfire(id="picture")
        yield from super().furnish()

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.picture.value = self.view.hero
        services = deeds_of(self.stop.options)
        self.narrate("Camp", _STORY, [self._rest(), self._upgrade(), *services, self._leave()])
        if before is None:
            self.options.highlighted = int(self._rest_is_wasted)

    def point_at(self, verb: str, index: int) -> None:
        super().point_at(verb, index)
        if verb == "upgrade":
            self._choose_upgrade()
            self.point_at_card(index)

    def hints(self) -> Sequence[Hint]:
        if self.picking:
            return picker_hints("upgrade")
        return [(("up", "down"), "option"), ("confirm", "choose"), *OVERLAY_HINTS]

    @property
    def _rest_is_wasted(self) -> bool:
        return not self.stop.heals and bool(self.stop.upgradable)

    def _rest(self) -> Deed:
        view, heals = self.view, self.stop.heals
        healed: Words = [
            "Heal ",
            (str(heals), "good bold"),
            f": from {view.hp} to {view.hp + heals} of {view.max_hp} HP.",
        ]
        ask = partial(self.ask_first, "Rest?", "It would heal nothing.", "Rest anyway", "rest")
        terms = healed if heals else "You are unhurt, so it heals nothing."
        return Deed("rest", "Rest", terms, first=ask if self._rest_is_wasted else None)

    def _upgrade(self) -> Deed:
        terms = "Upgrade a card, for the rest of the run."
        why_not = "no card can be upgraded" * (not self.stop.upgradable)
        return Deed("upgrade", "Upgrade", terms, why_not, self._choose_upgrade)

    def _leave(self) -> Deed:
        ask = partial(self.ask_first, "Leave?", "You have done nothing here.", "Sail on")
        return Deed("leave", "Sail on", first=ask)

    def _choose_upgrade(self) -> None:
        self.open_picker("Upgrade a card", "upgrade", self.stop.upgradable)
