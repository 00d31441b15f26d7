"""Gear and Gems: what is worn, what is socketed, and what it all adds up to."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from arco_tui.engine.errors import ArcoError
from arco_tui.run.view import ItemView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.overlays import sums
from arco_tui.ui.legacy.overlays.base import Overlay
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.status import paint_hero, sockets
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.paragraphs import paint_paragraphs
from arco_tui.ui.legacy.widgets.popup import Ask, Popup
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Holding(NamedTuple):
    """One row of the kit. `slot` and `place` count from 1, as moves do."""

    where: str
    """`worn`, `socket`, `pouch` or `spare`."""
    item: ItemView | None
    slot: int = 0
    place: int = 0


_VERBS = {"worn": "change", "socket": "take out", "pouch": "socket", "spare": "wear"}


class GearPage(Overlay):
    action = "gear"

    def __init__(self, ui: "Shell", stage: Stage[Any]) -> None:
        super().__init__(ui, stage)
        self.kit, self.totals = Choices(), Choices()
        self.focus = self.kit
        self._list()
        idle = (n for n, row in enumerate(self.holdings) if row.where in ("pouch", "spare"))
        self.kit.move_to(next(idle, 0))

    @property
    def held(self) -> Holding:
        return self.holdings[self.kit.index]

    def paint(self, canvas: Canvas) -> None:
        body = self.paint_top(canvas)
        roomy = body.width >= 120 and body.height >= 34
        if roomy:
            shelf, body = body.rows(14, None)
            self._paint_shelf(shelf)
        kit, totals, detail = body.columns(*((44, 36, None) if roomy else (27, 25, None)))
        for choices, place, title in (
            (self.kit, kit, "Gear and Gems"),
            (self.totals, totals, "Sums"),
        ):
            focused = choices is self.focus
            choices.paint(place.frame(title, "accent" if focused else "frame"), focused)
            if not focused:
                place.hot(partial(self._enter, choices), hover=partial(self._enter, choices))
        name, paragraphs = self._detail()
        paint_paragraphs(detail.frame(name).inset(1), paragraphs)

    def hints(self) -> Sequence[Hint]:
        empty_socket = self.held.where == "socket" and not self.held.item
        acting = self.focus is self.kit and self._can_change
        return [
            ("back", "close"),
            (("up", "down"), "choose"),
            ("confirm" if acting else (), "fill" if empty_socket else _VERBS[self.held.where]),
            (("left", "right"), "sums" if self.focus is self.kit else "gear"),
            ("inspect", "inspect"),
        ]

    def do_next(self) -> None:
        self._enter(self.totals if self.focus is self.kit else self.kit)

    do_previous = do_left = do_right = do_next

    def do_inspect(self) -> None:
        self.ui.open(Popup(self.ui, *self._detail()))

    @property
    def _can_change(self) -> bool:
        return self.stage.live and self.view.kit.can_change

    def _enter(self, choices: Choices) -> None:
        self.focus = choices

    def _holdings(self) -> Iterator[Holding]:
        kit = self.view.kit
        for slot, worn in enumerate(kit.worn, 1):
            yield Holding("worn", worn.gear, slot)
            for socket in range(worn.gear.sockets if worn.gear else 0):
                yield Holding("socket", next(iter(worn.gems[socket:]), None), slot, socket + 1)
        yield from (Holding("pouch", gem, place=n) for n, gem in enumerate(kit.pouch, 1))
        yield from (Holding("spare", gear, place=n) for n, gear in enumerate(kit.spare, 1))

    def _list(self) -> None:
        self.holdings = list(self._holdings())
        self.kit.set(
            [
                Choice(self._label(row), self._act, row.where * (not row.slot))
                for row in self.holdings
            ]
        )
        self.totals.set(sums.rows(self.view, self.ui.catalog))

    def _label(self, row: Holding) -> Words:
        if row.where == "socket":
            return ["  ", *(goods.name_of(row.item) if row.item else [("○ empty socket", "dim")])]
        if row.item:
            return goods.name_of(row.item)
        return [(f"· no {self.view.kit.worn[row.slot - 1].slot}", "dim")]

    def _detail(self) -> tuple[Words, list[Words]]:
        if self.focus is self.totals and (total := self.totals.current):
            return total.label, total.value
        where, item, *_ = self.held
        if item is None and where == "socket":
            return "Empty socket", ["A Gem works only while it is in a socket."]
        if item is None:
            return "Empty", ["Bosses, shops and treasure rooms have gear."]
        idle = {"pouch": "It does nothing until socketed.", "spare": "It does nothing until worn."}
        warning: list[Words] = [[(idle[where], "warn")], ""] if where in idle else []
        return item.name, [*warning, *goods.in_full(item, self.ui.catalog)]

    def _paint_shelf(self, canvas: Canvas) -> None:
        hero, *places = canvas.columns(36, None, None, None)
        inside = hero.frame(self.view.hero.name).inset(1)
        paint_hero(inside, self.view)
        inside.wrap(highlighted(self.view.hero.passive), "dim", y=9, cut=True)
        for slot, (worn, place) in enumerate(zip(self.view.kit.worn, places, strict=True), 1):
            focused = self.focus is self.kit and self.held.slot == slot
            if worn.gear:
                gems = ", ".join(gem.name for gem in worn.gems)
                goods.paint_good(place, worn.gear, note=(gems, "magic"), focused=focused)
                place.inset(1).text(0, 0, sockets(worn), "magic", align="right")
            else:
                inside = place.frame(style="focus" if focused else "faint", line="dashed")
                inside.text(0, inside.height // 2, f"no {worn.slot}", "dim", align="centre")
            row = self.holdings.index(Holding("worn", worn.gear, slot))
            place.hot(partial(self._point_at, row))

    def _point_at(self, row: int) -> None:
        self.focus = self.kit
        self.kit.move_to(row)

    def _act(self) -> None:
        """Do what there is to do with this row; if there are several ways, ask which."""
        held = self.held
        if not self._can_change:
            when = "between rooms, on the chart" if self.stage.live else "in live play"
            raise ArcoError(f"Gear and Gems can be changed only {when}.")
        if held.where == "socket" and held.item:
            self._change(f"unsocket {held.slot} {held.place}")
            return
        ways = [way for other in self.holdings if (way := self._way(held, other))]
        if not ways:
            raise ArcoError("You carry nothing that fits." if held.slot else "It fits nowhere.")
        free = [way for way in ways if way.value]
        if held.where == "pouch" and free and free[0].choose:
            free[0].choose()
        else:
            title = held.item.name if held.item else "Which?"
            text = highlighted(held.item.text) if held.item else ""
            self.ui.open(Ask(self.ui, title, text, [*ways, Choice("Leave it as it is")]))

    def _way(self, held: Holding, other: Holding) -> Choice | None:
        """Putting the idle one of these two in the other's place. Its value: is that place free?"""
        place, idle = (held, other) if held.slot else (other, held)
        moves = [f"{'wear' if idle.where == 'spare' else 'socket'} {idle.place} {place.slot}"]
        match place.where, idle.where:
            case "socket", "pouch":
                moves[:0] = [f"unsocket {place.slot} {place.place}"] * bool(place.item)
            case "worn", "spare" if moves[0] in self.stage.sight.moves:
                pass
            case _:
                return None
        shown = other.item
        if shown is None:
            return Choice("Into the empty place", partial(self._change, *moves), value=True)
        label: Words = ["In place of " * (other is place), *goods.name_of(shown)]
        return Choice(label, partial(self._change, *moves), shown.text)

    def _change(self, *moves: str) -> None:
        """The highlight follows the thing that moved."""
        item = self.held.item
        for move in moves:
            self.send(move)
        self._list()
        found = (n for n, row in enumerate(self.holdings) if item and row.item == item)
        self.kit.move_to(next(found, self.kit.index))
