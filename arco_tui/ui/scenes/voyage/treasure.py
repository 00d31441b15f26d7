"""A treasure room: take one thing."""

from collections.abc import Sequence

from arco_tui.run.view import TreasureView, WareView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import paint_drawing
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.pile import Offer
from arco_tui.ui.scenes.voyage.reward import RewardScene
from arco_tui.ui.scenes.voyage.shelf import Shelf
from arco_tui.ui.text.goods import describe_ware, good_of


class Hoard(Shelf):
    """A few things stand beside their chest, and more take its place."""

    DEFAULT_CSS = """
    Hoard.-few ShelfRow { margin-left: 21; }
    .-wide Hoard.-few ShelfRow { margin-left: 38; }
    """

    def stock(self, *groups: Sequence[Offer], dealt: float = 1) -> None:
        super().stock(*groups, dealt=dealt)
        self.value = len(self.offers) <= 3
        self.set_class(self.value, "-few")

    def draw(self, canvas: Canvas, few: bool) -> None:
        shore = paint_shore(canvas, 0)
        if few:
            place = shore.part(2, 0, 36 if self.screen.has_class("-wide") else 20)
            paint_drawing(place, self.app.catalog, "treasure", "chest", "gold", grow=True)


class TreasureScene(RewardScene[TreasureView]):
    SHELF = Hoard
    WARNING = "It is free, and you will not come this way again."

    @property
    def motto(self) -> str:
        return "You may take one." if len(self.stop.wares) > 1 else "It is yours for the taking."

    @property
    def ware(self) -> WareView:
        return self.stop.wares[self.shelf.index]

    def offers(self) -> list[Offer]:
        return [
            Offer([good_of(ware)], self.app.keymap.pick_label(n))
            for n, ware in enumerate(self.stop.wares)
        ]

    def describe(self) -> tuple[str, Sequence[Words]]:
        return self.ware.name, describe_ware(self.ware, self.view, self.app.catalog)

    def hints(self) -> Sequence[Hint]:
        return [(("left", "right") if len(self.stop.wares) > 1 else (), "choose"), *super().hints()]

    def action_inspect(self) -> None:
        self.inspect_ware(self.ware)
