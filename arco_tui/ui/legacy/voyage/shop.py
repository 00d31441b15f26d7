"""A shop: a shelf of cards, a shelf of goods, and a counter."""

from collections.abc import Sequence
from functools import cached_property, partial

from arco_tui.run.view import RunView, ShopView, WareView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.voyage import goods, wares
from arco_tui.ui.legacy.voyage.picker import CardPicker
from arco_tui.ui.legacy.voyage.stage import CHOSEN, OVERLAYS, StopStage, picker_hints
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.tiles import Tiles, spread
from arco_tui.ui.legacy.words import Span, Words

_REMOVAL = "Take one card out of your deck for good. A lean deck draws its combos more often."


class ShopStage(StopStage[ShopView]):
    motto = "Look all you like. No refunds, no credit, no biting the Gems."

    @cached_property
    def stall(self) -> Tiles:
        """Every ware, then the removal, then the way out."""
        return Tiles(keymap=self.ui.keymap)

    @property
    def ware(self) -> WareView | None:
        return next(iter(self.stop.wares[self.stall.index :]), None)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        shop = self.stop
        buys = [
            Choice(
                ware.name, partial(self.send, f"buy {n}"), refusal=_refusal(ware.name, ware.why_not)
            )
            for n, ware in enumerate(shop.wares, 1)
        ]
        refusal = _refusal("Removing a card", shop.why_not_remove)
        remove = Choice("Remove a card", self._remove, refusal=refusal)
        self.stall.set([*buys, remove, Choice("Leave", self._leave)])
        self.focus = self.stall

    def point_at(self, verb: str, index: int) -> None:
        if verb == "remove":
            self._remove().point_at(index)
        elif verb in ("buy", "leave"):
            self.stall.move_to(index if verb == "buy" else len(self.stall.items))

    def paint_room(self, canvas: Canvas) -> None:
        roomy = canvas.height >= 32
        awning, shelves, counter, panel = canvas.rows(2 * roomy, None, 1, 7 if roomy else 5)
        _paint_awning(awning)
        upper = (shelves.height + 2) // 2
        *stocked, services = self._rows
        for row, shelf in zip(stocked, shelves.rows(upper, None), strict=False):
            at = row.index(self.stall.index) if self.stall.index in row else 0
            for n, place in spread(shelf, len(row), at, 16, 24):
                self._paint_ware(place, row[n])
        for index, button in zip(services, counter.columns(None, 22, gap=1), strict=True):
            self._paint_service(button, index)
        self._paint_panel(panel)

    def hints(self) -> Sequence[Hint]:
        if self.picker:
            return picker_hints("remove")
        return [
            (("left", "right", "up", "down"), "browse"),
            ("confirm", "buy" if self.ware else "choose"),
            ("inspect", "inspect"),
            ("pass", "leave"),
            *OVERLAYS,
        ]

    def do_up(self) -> None:
        self.picker.do_up() if self.picker else self._change_shelf(-1)

    def do_down(self) -> None:
        self.picker.do_down() if self.picker else self._change_shelf(1)

    def do_inspect(self) -> None:
        if self.picker:
            self.picker.do_inspect()
        elif self.ware:
            wares.inspect(self.ui, self.ware, self.view)

    def do_pass(self) -> None:
        if not self.cancel():
            self._leave()

    @property
    def _rows(self) -> list[list[int]]:
        stock = list(enumerate(self.stop.wares))
        cards, items = ([n for n, w in stock if bool(w.card) == card] for card in (True, False))
        return [row for row in (cards, items, [len(stock), len(stock) + 1]) if row]

    def _change_shelf(self, by: int) -> None:
        rows, index = self._rows, self.stall.index
        at = next(n for n, row in enumerate(rows) if index in row)
        along, row = (rows[at].index(index) + 0.5) / len(rows[at]), rows[(at + by) % len(rows)]
        self.stall.move_to(row[int(along * len(row))])

    def _leave(self) -> None:
        if any(move.startswith(("buy", "remove")) for move in self.sight.moves):
            self.ask_to_leave(f"You still have {self.view.gold} gold to spend.", "Leave the shop")
        else:
            self.send("leave")

    def _remove(self) -> CardPicker:
        self.ui.guard()
        return self.open_picker(f"Remove a card: {self.stop.removal} gold", "remove")

    def _paint_ware(self, canvas: Canvas, index: int) -> None:
        ware, focused = self.stop.wares[index], index == self.stall.index
        if ware.sold:
            inside = canvas.frame(style="focus" if focused else "faint", line="dashed")
            inside.centred(inside.width, 1).text(0, 0, "sold", "dim", align="centre")
        else:
            note: Span = ("★ new combo" * bool(ware.opens), "hype")
            note = CHOSEN if self.chosen == f"buy {index + 1}" else note
            good, greyed = wares.good_of(ware), bool(ware.why_not)
            goods.paint_good(canvas, good, note=note, focused=focused, greyed=greyed)
            edge = canvas.part(1, canvas.height - 1, canvas.width - 2)
            edge.text(0, 0, [" ", _price(ware.price, ware.why_not), " "], align="right", cut=True)
            if index < len(PICKS):
                edge.put(0, 0, self.ui.keymap.label(PICKS[index]), "key")
        self.stall.attach(canvas, index)

    def _paint_service(self, button: Canvas, index: int) -> None:
        shop, focused = self.stop, index == self.stall.index
        words: list[str | Span] = [("▸ " * focused, "focus")]
        if index > len(shop.wares):
            words += ["Leave ", CHOSEN] if self.chosen == "leave" else ["Leave the shop"]
        elif shop.removal is None:
            words += [("Remove a card: done", "dim")]
        else:
            words += ["Remove a card: ", _price(shop.removal, shop.why_not_remove)]
        button.fill("on select" if focused else "on raised")
        button.text(0, 0, words, "title" if focused else "ink", align="centre")
        self.stall.attach(button, index)

    def _paint_panel(self, canvas: Canvas) -> None:
        lines: list[Words]
        if ware := self.ware:
            title, why_not = ware.name, ware.why_not
            lines = wares.describe(ware, self.view, self.ui.catalog)
        elif self.stall.index == len(self.stop.wares):
            title, why_not, lines = "Remove a card", self.stop.why_not_remove, [_REMOVAL]
        else:
            title, why_not, lines = "Leave", "", ["Back to the ship. Your gold keeps."]
        heading: Words = [title, (f" · {why_not}" * bool(why_not), "warn")]
        paint_paragraphs(canvas.frame(heading).inset(1), lines)


def _price(price: int, why_not: str) -> Span:
    return (f"✗ {price} gold", "bad") if why_not else (f"{price} gold", "gold bold")


def _refusal(what: str, why_not: str) -> str:
    return why_not and f"{what}: {why_not}."


def _paint_awning(canvas: Canvas) -> None:
    for n, x in enumerate(range(0, canvas.width, 6)):
        cloth = mix("base", "die" if n % 2 else "hp", 0.7)
        rows = ("██████", "▝▀▀▀▀▘") if canvas.solid else ("______", "\\____/")
        canvas.art(x, 0, rows, cloth)
