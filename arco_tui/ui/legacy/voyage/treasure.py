"""A treasure room: take one thing."""

from collections.abc import Sequence
from functools import cached_property, partial

from arco_tui.run.view import RunView, TreasureView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.voyage import goods, wares
from arco_tui.ui.legacy.voyage.scenery import paint_shore, paint_standing
from arco_tui.ui.legacy.voyage.stage import CHOSEN, OVERLAYS, StopStage
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.tiles import Tiles, spread

_CHEST = (
    "    ✦   _____________   ·  ",
    "  ·    /____/___/____\\    ✦",
    "       \\ ✦  ·  ◆  · ✦/     ",
    "      .-o°O°o◆°oO°o°O-.    ",
    "      |===|==[◇]==|===|    ",
    "  o°  |___|_______|___| °Oo",
)


class TreasureStage(StopStage[TreasureView]):
    @cached_property
    def hoard(self) -> Tiles:
        return Tiles(keymap=self.ui.keymap)

    @property
    def motto(self) -> str:
        return "You may take one." if len(self.stop.wares) > 1 else "It is yours for the taking."

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.focus = self.hoard
        offered = enumerate(self.stop.wares, 1)
        self.hoard.set([Choice(each.name, partial(self.send, f"take {n}")) for n, each in offered])
        if before and before.stop != self.stop:
            self.ui.guard()

    def point_at(self, verb: str, index: int) -> None:
        if verb == "take":
            self.hoard.move_to(index)

    def paint_room(self, canvas: Canvas) -> None:
        roomy, offered = canvas.height >= 30, self.stop.wares
        scene, panel = canvas.rows(None, 8 if roomy else 6)
        shore = paint_shore(scene, scene.height - 2 * roomy)
        if roomy:
            table, chest = shore.rows(None, len(_CHEST) + 1)
        else:
            chest, table = shore.columns(28 * (len(offered) < 3), None)
        paint_standing(chest, _CHEST, "gold")
        table = table.centred(table.width, min(table.height, 15))
        for index, place in spread(table, len(offered), self.hoard.index, 15, 28, 1 + 2 * roomy):
            note = CHOSEN if self.chosen == f"take {index + 1}" else ("", "")
            key, good = self.ui.keymap.label(PICKS[index]), wares.good_of(offered[index])
            goods.paint_good(place, good, key, note, focused=index == self.hoard.index)
            self.hoard.attach(place, index)
        ware = offered[self.hoard.index]
        paint_paragraphs(
            panel.frame(ware.name).inset(1), wares.describe(ware, self.view, self.ui.catalog)
        )
        self.paint_button(panel, "pass", "skip")

    def hints(self) -> Sequence[Hint]:
        return [
            (("left", "right") if len(self.stop.wares) > 1 else (), "choose"),
            ("confirm", "take"),
            ("inspect", "inspect"),
            ("pass", "skip"),
            *OVERLAYS,
        ]

    def do_inspect(self) -> None:
        wares.inspect(self.ui, self.stop.wares[self.hoard.index], self.view)

    def do_pass(self) -> None:
        self.ask_to_leave("It is free, and you will not come this way again.", "Take nothing")
