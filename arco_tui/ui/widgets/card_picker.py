"""Cards to look through or pick from, with the highlighted one in full."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import NULL_SIZE
from textual.message import Message
from textual.widgets import OptionList, Static

from arco_tui.games.arena.view import CardView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.text import goods
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import changes, explain, highlighted, keywords_in
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.card_grid import CardGrid
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane
from arco_tui.ui.widgets.picture import Picture

_AROUND_THE_GRID = (54, 5)
"""The columns and rows of the window that the detail, the frame and the screen's bars take."""
_FATES = {"remove": "gone for good", "transform": "?\n\na random card"}
"""What stands in place of a card once it has been picked for this."""


class Fate(Picture[str]):
    def draw(self, canvas: Canvas, fate: str) -> None:
        empty = canvas.frame(style="dim", line="dashed")
        empty.centred(empty.width, fate.count("\n") + 1).wrap(fate, "warn", align="centre")


class CardDetail(ArcoWidget):
    """A card, and beside it what the purpose, or else an upgrade, would make of it."""

    DEFAULT_CSS = """
    CardDetail { width: 46; padding: 0 1; }
    CardDetail Horizontal { height: 10; align-horizontal: center; }
    CardDetail Picture { width: 1fr; max-width: 24; }
    CardDetail #arrow {
        width: 3; height: 100%; content-align: center middle; color: $good; text-style: bold;
    }
    .-wide.-tall CardDetail { width: 52; }
    .-wide.-tall CardDetail Horizontal { height: 15; margin-bottom: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._now, self._then, self._fate = CardWidget(), CardWidget(), Fate()
        self._arrow, self._text = Static("→", id="arrow"), TextPane()
        self._text.can_focus = False

    def compose(self) -> ComposeResult:
        yield Horizontal(self._now, self._arrow, self._then, self._fate)
        yield self._text

    def show(self, card: CardView, purpose: str) -> None:
        upgrading, fate, then = purpose == "upgrade", _FATES.get(purpose), None
        if purpose == "duplicate":
            then = CardFace(card, "one more")
        elif card.upgrade and not fate:
            then = CardFace(card.upgrade, "upgraded", focused=upgrading, greyed=not upgrading)
        self._now.value = CardFace(card, "now" * bool(then or fate), focused=not upgrading)
        self._then.value, self._fate.value = then, fate
        self._then.display, self._fate.display = bool(then), bool(fate)
        self._arrow.display = bool(then or fate)
        if upgrading and card.upgrade:
            self._text.show(self._compared(card, card.upgrade))
        else:
            roomy = self.screen.has_class("-tall")
            self._text.show([each for each in explain(card, self.app.catalog) if each or roomy])

    def on_card_widget_picked(self, event: CardWidget.Picked) -> None:
        event.stop()

    def _compared(self, card: CardView, better: CardView) -> list[Words]:
        same: list[Words] = [highlighted(card.text), ""] * (card.text == better.text)
        before: Words = [("Now: ", "dim"), *changes(better, card)]
        after: Words = [("Upgraded: ", "good bold"), *changes(card, better)]
        return ["", *same, before, after, "", *keywords_in([better.text], self.app.catalog)]


class CardPicker(ArcoWidget, can_focus=True):
    """Like cards are stacked. They are a list in a small window, and a grid in a large one."""

    TAP_TWICE = True
    DEFAULT_CSS = """
    CardPicker { layout: horizontal; height: 1fr; }
    CardPicker > .stacks {
        width: 1fr; height: 100%; border: round $accent;
        border-subtitle-color: $dim;
    }
    CardPicker ChoiceList { height: 100%; }
    CardPicker ChoiceList > .option-list--option-highlighted {
        color: $title; background: $select; text-style: bold;
    }
    CardPicker > CardGrid, .-wide.-tall CardPicker > Vertical { display: none; }
    .-wide.-tall CardPicker > CardGrid { display: block; }
    """
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("up", "row(-1)"),
        bind("down", "row(1)"),
        bind("page_up", "page(-1)"),
        bind("page_down", "page(1)"),
        bind("first", "end(0)"),
        bind("last", "end(1)"),
        bind("confirm", "pick"),
        bind("inspect"),
    ]

    @dataclass
    class Picked(Message):
        place: int
        """In the deck, from 1, as moves count."""

    def __init__(self) -> None:
        super().__init__()
        self._list, self._grid, self._detail = ChoiceList(), CardGrid(), CardDetail()
        self._list.can_focus = False
        self._frames = [Vertical(self._list, classes="stacks"), self._grid.add_class("stacks")]
        self._faces: list[CardFace] = []
        self._index, self._purpose = 0, ""

    def compose(self) -> ComposeResult:
        yield from self._frames
        yield self._detail

    @property
    def card(self) -> CardView | None:
        """The one that is highlighted."""
        return self._faces[self._index].card if self._faces else None

    def show(
        self,
        title: Words,
        deck: Sequence[CardView],
        among: Iterable[int] | None = None,
        purpose: str = "",
    ) -> None:
        """`among` holds the places, from 1, that may be picked. `purpose` is a `PickingView`'s."""
        allowed = range(1, len(deck) + 1) if among is None else among
        places = {deck[n - 1]: n for n in sorted(allowed, reverse=True)}
        cards, copies = sorted(places, key=lambda card: (card.rank, card.name)), Counter(deck)
        self._purpose = purpose
        self._faces = [CardFace(card, f"×{copies[card]}" * (copies[card] > 1)) for card in cards]
        with self._list.prevent(OptionList.OptionHighlighted):
            self._list.set_choices(
                Choice(
                    goods.name_of(card, copies[card]), note=goods.slots_of(card), value=places[card]
                )
                for card in cards
            )
        for frame in self._frames:
            frame.border_title = content(title)
        self._move_to(0)

    def point_at(self, card: CardView) -> None:
        self._move_to(next((n for n, face in enumerate(self._faces) if face.card == card), 0))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._faces) and (action != "pick" or bool(self._purpose))

    def action_step(self, by: int) -> None:
        self._move_to((self._index + by) % len(self._faces))

    def action_row(self, by: int) -> None:
        across = self._grid.across
        if not self._grid.display:
            self.action_step(by)
        elif 0 <= self._index // across + by <= (len(self._faces) - 1) // across:
            self._move_to(self._index + by * across)

    def action_page(self, by: int) -> None:
        grid = self._grid
        page = grid.across * grid.down if grid.display else self._list.size.height
        self._move_to(self._index + by * page)

    def action_end(self, last: int) -> None:
        self._move_to(last * len(self._faces))

    def action_inspect(self) -> None:
        if card := self.card:
            self.app.push_screen(TextDialog(card.name, explain(card, self.app.catalog)))

    def action_pick(self) -> None:
        if self._purpose:
            self.post_message(self.Picked(self._list.choices[self._index].value))

    @on(OptionList.OptionSelected)
    @on(CardWidget.Picked)
    def _clicked(self, event: OptionList.OptionSelected | CardWidget.Picked) -> None:
        event.stop()
        if isinstance(event, CardWidget.Picked):
            self.point_at(event.card)
        self.action_pick()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        self._move_to(event.option_index)

    def on_card_grid_pointed(self, event: CardGrid.Pointed) -> None:
        self._move_to(event.index)

    def _move_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._faces) - 1))
        likely = self.app.size - _AROUND_THE_GRID if self._grid.display else NULL_SIZE
        self._grid.show(self._faces, self._index, likely)
        self._detail.visible = bool(self._faces)
        if card := self.card:
            with self._list.prevent(OptionList.OptionHighlighted):
                self._list.highlighted = self._index
            self._detail.show(card, self._purpose)
