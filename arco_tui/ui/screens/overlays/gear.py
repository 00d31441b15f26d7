"""Gear and Gems: what is worn, what is socketed, and what it all adds up to."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import OptionList, Static

from arco_tui.engine.errors import ArcoError
from arco_tui.run.view import WornView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, unstyled
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.overlays.base import Overlay
from arco_tui.ui.screens.overlays.holdings import IDLE, Holding, holdings
from arco_tui.ui.text import goods
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.text.sums import sum_rows
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.hero import HeroPanel
from arco_tui.ui.widgets.item import ItemFace, paint_item, paint_vacancy
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.status import RunStatus


class WornPicture(Picture[tuple[WornView, bool]]):
    """What is worn in one slot, with its Gems, and whether it is highlighted."""

    def draw(self, canvas: Canvas, value: tuple[WornView, bool]) -> None:
        worn, focused = value
        if worn.gear:
            gems = ", ".join(gem.name for gem in worn.gems)
            face = ItemFace(worn.gear, note=(gems, "magic"), focused=focused)
            paint_item(canvas, face, self.app.catalog, self.app.look)
            canvas.inset(1).text(0, 0, goods.sockets(worn), "magic", align="right")
        else:
            paint_vacancy(canvas, f"no {worn.slot}", focused)
        canvas.tag("slot")


class HoverList(ChoiceList):
    def on_enter(self) -> None:
        self.focus()


class GearScreen(Overlay):
    DEFAULT_CSS = """
    GearScreen .frame {
        height: 100%; border: round $frame;
    }
    GearScreen .frame:focus-within { border: round $accent; }
    GearScreen ChoiceList { height: 100%; }
    GearScreen #kit { width: 28; }
    GearScreen #sums { width: 25; }
    GearScreen TextPane { width: 1fr; padding: 0 1; }
    GearScreen.-wide #kit { width: 44; }
    GearScreen.-wide #sums { width: 36; }
    GearScreen #worn { display: none; height: 14; }
    GearScreen.-wide.-tall #worn { display: block; }
    GearScreen #hero { width: 44; padding: 0 1; }
    GearScreen #passive { color: $dim; }
    GearScreen WornPicture { width: 1fr; }
    """
    BINDINGS = [
        bind("left", "app.focus_previous"),
        bind("right", "app.focus_next"),
        bind("inspect"),
    ]
    PLACE = "gear"

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__(snapshot, send)
        self._status, self._hero, self._detail = RunStatus(), HeroPanel(), TextPane(id="detail")
        self._kit, self._sums = HoverList(), HoverList()
        self._worn = [WornPicture() for _ in self.view.kit.worn]
        self._detail.can_focus = False
        self._holdings: list[Holding] = []

    def compose(self) -> ComposeResult:
        passive = Static(content(highlighted(self.view.hero.passive)), id="passive")
        yield self._status
        yield Horizontal(
            _frame("hero", self.view.hero.name, self._hero, passive), *self._worn, id="worn"
        )
        with Horizontal():
            yield _frame("kit", "Gear and Gems", self._kit)
            yield _frame("sums", "Sums", self._sums)
            yield self._detail.add_class("frame")
        yield KeyLine()

    def on_mount(self) -> None:
        self._fill()
        idle = (n for n, row in enumerate(self._holdings) if row.where in IDLE)
        self._kit.highlighted = next(idle, 0)

    def hints(self) -> Sequence[Hint]:
        acting = self._held if self._can_change else None
        return [
            ("back", "close"),
            (("up", "down"), "choose"),
            *([("confirm", acting.verb)] if acting and acting.verb else []),
            (("left", "right"), "sums" if self._held else "gear"),
            ("inspect", "inspect"),
        ]

    def action_inspect(self) -> None:
        self.app.push_screen(TextDialog(*self._explained()))

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _describe(self) -> None:
        title, text = self._explained()
        self._detail.border_title = content(title)
        self._detail.show(text)
        for slot, (picture, worn) in enumerate(zip(self._worn, self.view.kit.worn, strict=True), 1):
            picture.value = (worn, self._held is not None and self._held.slot == slot)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        slot = self._worn.index(event.picture) + 1  # type: ignore[arg-type]
        self._kit.focus().highlighted = [row.slot for row in self._holdings].index(slot)

    async def on_option_list_option_selected(self) -> None:
        """Do what there is to do with this row; if there are several ways, ask which."""
        if not (held := self._held):
            return
        if held.where == "boss":
            raise ArcoError("A boss Gem stays in its own socket for the whole run.")
        if not self._can_change:
            when = "between rooms, on the chart" if self.send else "in live play"
            raise ArcoError(f"Gear and Gems can be changed only {when}.")
        if held.where == "socket" and held.item:
            await self._change([f"unsocket {held.slot} {held.place}"])
            return
        ways = {
            row: moves
            for row in self._holdings
            if (moves := held.moves_with(row, self.snapshot.moves))
        }
        free = [moves for row, moves in ways.items() if not row.item]
        if not ways:
            raise ArcoError("You carry nothing that fits." if held.slot else "It fits nowhere.")
        if held.where == "pouch" and free:
            await self._change(free[0])
        else:
            title, text = (held.item.name, held.item.text) if held.item else ("Which?", "")
            answers = [*map(self._answer, ways, ways.values()), Choice("Leave it as it is")]
            self.app.push_screen(Question(title, text and highlighted(text), answers))

    @property
    def _held(self) -> Holding | None:
        """The highlighted row of the kit, unless the sums have the focus."""
        current = None if self.focused is self._sums else self._kit.current
        return current.value if current else None

    @property
    def _can_change(self) -> bool:
        return bool(self.send) and self.view.kit.can_change

    def _fill(self) -> None:
        view = self._status.value = self._hero.value = self.view
        self._holdings = list(holdings(view.kit))
        self._kit.set_choices(
            Choice(row.label(view.kit), note="" if row.slot else row.where, value=row)
            for row in self._holdings
        )
        self._sums.set_choices(
            Choice(row.label, note=[(row.figure, "title")], value=row.paragraphs)
            for row in sum_rows(view, self.app.catalog)
        )

    def _explained(self) -> tuple[str, Sequence[Words]]:
        if self._held:
            return self._held.explained(self.app.catalog)
        total = self._sums.current
        return (unstyled(total.label), total.value) if total else ("", ())

    def _answer(self, row: Holding, moves: Sequence[str]) -> Choice:
        change = partial(self._change, moves)
        if not row.item:
            return Choice("Into the empty place", change)
        label: Words = ["In place of " * bool(row.slot), *goods.name_of(row.item)]
        return Choice(label, change, row.item.text)

    async def _change(self, moves: Sequence[str]) -> None:
        """The highlight follows the thing that moved."""
        assert self.send
        item = self._held and self._held.item
        for move in moves:
            self.snapshot = await self.send(move)
        self._fill()
        found = (n for n, row in enumerate(self._holdings) if item and row.item == item)
        self._kit.highlighted = next(found, self._kit.highlighted)
        self._describe()


def _frame(id: str, title: str, *children: Widget) -> Vertical:
    frame = Vertical(*children, id=id, classes="frame")
    frame.border_title = content(title)
    return frame
