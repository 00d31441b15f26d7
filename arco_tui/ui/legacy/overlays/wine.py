"""The wine that the hero carries."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.overlays.base import Overlay
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Box
from arco_tui.ui.legacy.widgets.tiles import Tiles, spread

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class WinePage(Overlay, Box):
    action = "wine"

    def __init__(self, ui: "Shell", stage: Stage[Any]) -> None:
        super().__init__(ui, stage)
        self.focus = self.rack = Tiles(
            [
                Choice(wine.name, partial(self._drink, n), refusal=self._why_not(n))
                for n, wine in enumerate(self.view.wines, 1)
            ],
            ui.keymap,
        )

    def paint(self, canvas: Canvas) -> None:
        wines, flasks = self.view.wines, max(self.view.flasks, len(self.view.wines))
        rack, text = self.box(canvas, f"Wine: {len(wines)} of {flasks}", 70, 16).rows(12, None)
        for index, place in spread(rack, flasks, self.rack.index, 16, 22, 1):
            if index < len(wines):
                key, focused = self.ui.keymap.label(PICKS[index]), index == self.rack.index
                goods.paint_good(place, wines[index], key, focused=focused)
                self.rack.attach(place, index)
            else:
                inside = place.frame(style="faint", line="dashed")
                inside.text(0, inside.height // 2, "empty", "dim", align="centre")
        if wines:
            wine = wines[self.rack.index]
            aside = (wine.note, "warn") if wine.note else (wine.flavour, "dim italic")
            text.wrap([*highlighted(wine.text), "\n", aside], "ink", y=1, align="centre", cut=True)
        else:
            text.text(0, 2, "Shops sell wine, and a bout may pay in it.", "dim", align="centre")

    def hints(self) -> Sequence[Hint]:
        drinking: list[Hint] = [
            (("left", "right"), "choose"),
            (() if self._why_not(1) else "confirm", "drink"),
            ("inspect", "inspect"),
        ]
        return [("back", "close"), *(drinking if self.view.wines else ())]

    def do_inspect(self) -> None:
        for wine in self.view.wines[self.rack.index :][:1]:
            goods.inspect(self.ui, wine.name, [wine])

    def _why_not(self, place: int) -> str:
        allowed = self.stage.live and f"drink {place}" in self.stage.sight.moves
        return "" if allowed else "Wine cannot be drunk just now."

    def _drink(self, place: int) -> None:
        self.send(f"drink {place}")
        self.close()
        self.ui.guard()
