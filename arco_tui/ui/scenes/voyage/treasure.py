"""Take one thing: a treasure, a lesson in a combo, or a boss's Gem."""

from collections.abc import Sequence

from arco_tui.run.view import TreasureView, WareView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import paint_drawing
from arco_tui.ui.art.scenery import paint_rays, paint_shore
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.pile import Offer
from arco_tui.ui.scenes.voyage.reward import RewardScene
from arco_tui.ui.scenes.voyage.shelf import Shelf
from arco_tui.ui.text.goods import good_of

_PROPS = {"chest": "treasure", "dummy": "yard"}
"""Each is a frame of that drawing."""


class Hoard(Shelf):
    """A few things stand beside a prop, and more take its place. Boss Gems stand in glory."""

    DEFAULT_CSS = """
    Hoard.-few ShelfRow { margin-left: 19; }
    .-wide Hoard.-few ShelfRow { margin-left: 38; }
    .-wide RewardScene Hoard.-few ShelfRow > Pile { margin: 0 1; }
    """

    def set_scene(self, setting: str) -> None:
        self.value = setting
        self.set_class(setting in _PROPS, "-few")

    def draw(self, canvas: Canvas, setting: str) -> None:
        if setting == "glory":
            paint_rays(canvas)
            return
        shore = paint_shore(canvas, 0)
        if setting in _PROPS:
            place = shore.part(1, 0, 36 if self.screen.has_class("-wide") else 18)
            paint_drawing(place, self.app.catalog, _PROPS[setting], setting, "gold", grow=True)


class TreasureScene(RewardScene[TreasureView]):
    SHELF = Hoard
    WARNING = "It is free, and you will not come this way again."

    shelf: Hoard

    @property
    def motto(self) -> str:
        if self._from_boss:
            return "The champion's prize: choose one boss Gem."
        if self.stop.wares[0].combo:
            return "You may learn one combo."
        return "You may take one." if len(self.stop.wares) > 1 else "It is yours for the taking."

    @property
    def dealing_time(self) -> float:
        return 1.2 if self._from_boss else super().dealing_time

    @property
    def ware(self) -> WareView:
        return self.stop.wares[self.shelf.index]

    @property
    def _from_boss(self) -> bool:
        return all(ware.item and ware.item.boss for ware in self.stop.wares)

    def redraw(self) -> None:
        wares = self.stop.wares
        prop = "shore" if wares[3:] else "dummy" if wares[0].combo else "chest"
        self.shelf.set_scene("glory" if self._from_boss else prop)
        super().redraw()

    def offers(self) -> list[Offer]:
        return [
            Offer([good_of(ware)], self.app.keymap.pick_label(n), _note(ware), combo=ware.combo)
            for n, ware in enumerate(self.stop.wares)
        ]

    def describe(self) -> tuple[str, Sequence[Words]]:
        return self.ware.name, self.describe_ware(self.ware)

    def hints(self) -> Sequence[Hint]:
        _, *others = super().hints()
        choosing = ("left", "right") if len(self.stop.wares) > 1 else ()
        return [(choosing, "choose"), ("confirm", "learn" if self.ware.combo else "take"), *others]

    def action_inspect(self) -> None:
        self.inspect_ware(self.ware)


def _note(ware: WareView) -> Span:
    if not ware.combo:
        return ("", "")
    return ("✓ in your deck", "good") if ware.combo.makeable else ("✗ lacks a step", "warn")
