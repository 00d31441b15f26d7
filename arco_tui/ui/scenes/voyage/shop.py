"""A shop: a shelf of cards, a shelf of goods, and a counter."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.run.view import RunView, ShopView, WareView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.scenery import SAILCLOTH
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.picking import PickingScene, picker_hints
from arco_tui.ui.scenes.voyage.pile import LEAST_HEIGHT, Offer
from arco_tui.ui.scenes.voyage.room import CHOSEN, OVERLAY_HINTS
from arco_tui.ui.scenes.voyage.shelf import Shelf
from arco_tui.ui.text.goods import good_of, name_of
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock

_CARD_HEIGHT = 9
"""In a small window, a card does not grow past this for the sake of a note."""
_LEAST_DETAILS = 2
"""A ware's text is cut to leave so many rows, as only the details explain a sign."""
_REMOVAL = "Take one card out of your deck for good. A lean deck draws its combos more often."


class Awning(Picture[bool]):
    def draw(self, canvas: Canvas, value: bool) -> None:
        rows = ("██████", "▝▀▀▀▀▘") if canvas.solid else ("______", "\\____/")
        stripes = mix("base", "hp", 0.7), SAILCLOTH if canvas.solid else "die"
        for n, x in enumerate(range(0, canvas.width, 6)):
            canvas.art(x, 0, rows, stripes[n % 2])


class ShopScene(PickingScene[ShopView]):
    """Its shelf holds the goods, then signs for the services, the removal and the way out."""

    DEFAULT_CSS = """
    ShopScene Awning { height: 2; }
    .-short ShopScene Awning { display: none; }
    ShopScene Shelf { height: 4fr; max-height: 100%; }
    ShopScene ShelfRow { max-height: 16; }
    .-short ShopScene #details { height: 1fr; min-height: 0; border: none; background: $panel; }
    .-tall ShopScene #details { height: 8; }
    """
    BINDINGS = [bind("inspect"), bind("pass")]

    motto = "Look all you like. No refunds, no credit, no biting the Gems."

    _order: Sequence[int] = ()
    """For each place on the shelf, its ware's index. The removal and the way out follow those."""
    _visit: object = None

    @property
    def index(self) -> int:
        """Of the highlighted ware."""
        return self._order[self.shelf.index]

    @property
    def ware(self) -> WareView | None:
        return next(iter(self.stop.wares[self.index :]), None)

    @property
    def _height(self) -> int:
        """Beside the status line and the news."""
        return (self.size.height or self.app.size.height - 1) - 2

    def furnish(self) -> ComposeResult:
        self.shelf, self._details = Shelf(), TextBlock(id="details")
        yield from (Awning(True), self.shelf, self._details)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        visit = self.view.route, [ware.name for ware in self.stop.wares]
        if visit != self._visit:  # the same shop comes back after a service's question
            self._visit, self._order = visit, ()
            self.shelf.reset()

    def redraw(self) -> None:
        wares, (cards, items, signs, services) = self.stop.wares, self._rows()
        order = [*cards, *items, *signs, *services, len(wares), len(wares) + 1]
        if self._order:  # a wider window has the wares in other places
            self.shelf.index = order.index(self.index)
        self._order = order
        left = self._height - _LEAST_DETAILS - 1 - bool(signs)
        upper = [self._offer(n)._replace(most_height=left - LEAST_HEIGHT) for n in cards]
        left -= max((offer.least_height for offer in upper), default=0)
        lower = [self._offer(n)._replace(most_height=left) for n in items]
        counter = [*map(self._sign, services), *self._counter()]
        self.shelf.stock(upper, lower, [*map(self._sign, signs)], counter)
        # The wares take the rows that they need to be whole, unless they must scroll anyway.
        needed = self.shelf.least_height
        self.shelf.styles.min_height = needed if needed <= self._height else 0
        self._describe()

    def point_at(self, verb: str, index: int) -> None:
        super().point_at(verb, index)
        if verb == "remove":
            self._choose_removal()
            self.point_at_card(index)
        elif verb in ("buy", "leave"):
            self.shelf.index = self._order.index(index if verb == "buy" else self._order[-1])
            self.redraw()

    def hints(self) -> Sequence[Hint]:
        if self.picking:
            return picker_hints("remove")
        return [
            (("left", "right", "up", "down"), "browse"),
            ("confirm", "buy" if self.ware else "choose"),
            ("inspect", "inspect"),
            ("pass", "leave"),
            *OVERLAY_HINTS,
        ]

    def action_inspect(self) -> None:
        if ware := self.ware:
            self.inspect_ware(ware)

    def action_pass(self) -> None:
        if self.cancel():
            return
        if any(move.startswith(("buy", "remove")) for move in self.snapshot.moves):
            warning = f"You still have {self.view.gold} gold to spend."
            self.ask_first("Leave?", warning, "Leave the shop")
        else:
            self.send("leave")

    def on_show(self) -> None:
        """At the foot of the window, a notice would cover the details."""
        self.screen.query("ToastRack").add_class("-high")

    def on_hide(self) -> None:
        self.screen.query("ToastRack").remove_class("-high")

    def on_shelf_highlighted(self) -> None:
        self._describe()

    def on_shelf_selected(self) -> None:
        if ware := self.ware:
            if ware.why_not:
                raise ArcoError(f"{ware.name}: {ware.why_not}.")
            self.send(f"buy {self.index + 1}")
        elif self.index > len(self.stop.wares):
            self.action_pass()
        elif self.stop.why_not_remove:
            raise ArcoError(f"Removing a card: {self.stop.why_not_remove}.")
        else:
            self._choose_removal()

    def _describe(self) -> None:
        text: Sequence[Words] = ["Back to the ship. Your gold keeps."]
        if ware := self.ware:
            text = self.describe_ware(ware)
        elif self.index == len(self.stop.wares):
            why_not = self.stop.why_not_remove
            text = [joined([_REMOVAL, [(why_not, "warn")] * bool(why_not)])]
        self._details.show(text)

    def _choose_removal(self) -> None:
        every_card = range(1, len(self.view.deck) + 1)
        self.open_picker(f"Remove a card: {self.stop.removal} gold", "remove", every_card)

    def _rows(self) -> tuple[list[int], list[int], list[int], list[int]]:
        """Cards, items, signs and services. A combo or a die is a sign if its shelf is full."""
        cards, items, signs, services = (list[int]() for _ in range(4))
        for n, ware in enumerate(self.stop.wares):
            row = (
                cards if ware.card or ware.combo else services if ware.kind == "service" else items
            )
            crowded = ware.kind in ("combo", "die") and len(row) >= self.shelf.across
            (signs if crowded else row).append(n)
        return cards, items, signs, services

    def _sign(self, index: int) -> Offer:
        ware = self.stop.wares[index]
        sign, title, _ = name_of(good_of(ware))
        name: Words = (
            [title] if ware.kind == "service" else [sign, "Learn " * bool(ware.combo), title]
        )
        tag = ("sold", "dim") if ware.sold else _price(ware.price, ware.why_not)
        return Offer(sign=[*name, ": ", CHOSEN if self.chosen == ("buy", index) else tag])

    def _offer(self, index: int) -> Offer:
        ware = self.stop.wares[index]
        if ware.sold:
            return Offer(sign=[("sold", "dim")])
        key = (f" {self.app.keymap.pick_label(self._order.index(index)) or ' '} ", "key")
        mark = ("★", "hype") if ware.opens else ("·" * (not ware.why_not), "dim")
        tag: Words = [key, mark, " " * (not ware.why_not), _price(ware.price, ware.why_not), " "]
        offer = Offer([good_of(ware)], greyed=bool(ware.why_not), tag=tag, combo=ware.combo)
        if self.chosen == ("buy", index):
            return offer._replace(note=CHOSEN)
        roomy = self.screen.has_class("-tall") or offer.least_height < _CARD_HEIGHT
        return offer._replace(note=("★ new combo", "hype")) if ware.opens and roomy else offer

    def _counter(self) -> list[Offer]:
        shop = self.stop
        removal: Words = [("Remove a card: done", "dim")]
        if shop.removal is not None:
            removal = ["Remove a card: ", _price(shop.removal, shop.why_not_remove)]
        leave: Words = ["Leave ", CHOSEN] if self.chosen[0] == "leave" else "Leave the shop"
        return [Offer(sign=removal), Offer(sign=leave)]


def _price(price: int, why_not: str) -> Span:
    return (f"✗ {price} gold", "bad") if why_not else (f"{price} gold", "gold bold")
