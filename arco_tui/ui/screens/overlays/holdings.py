"""The rows of the gear screen, and the moves that bring two of them together."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.run.view import ItemView, KitView
from arco_tui.ui.art.words import Words
from arco_tui.ui.text import goods

IDLE = {"pouch": "It does nothing until socketed.", "spare": "It does nothing until worn."}


class Holding(NamedTuple):
    """`slot` and `place` count from 1, as moves do. Only gear and its sockets have a slot."""

    where: Literal["worn", "socket", "pouch", "spare", "boss"]
    item: ItemView | None
    slot: int = 0
    place: int = 0

    @property
    def verb(self) -> str:
        if self.where == "socket":
            return "take out" if self.item else "fill"
        return {"worn": "change", "pouch": "socket", "spare": "wear"}.get(self.where, "")

    def label(self, kit: KitView) -> Words:
        if self.where == "socket":
            return ["  ", *(goods.name_of(self.item) if self.item else [("○ empty socket", "dim")])]
        if self.item:
            return goods.name_of(self.item)
        return [(f"· no {kit.worn[self.slot - 1].slot}", "dim")]

    def explained(self, lore: Lore) -> tuple[str, list[Words]]:
        """A title and paragraphs."""
        if self.item:
            warning: list[Words] = [[(IDLE[self.where], "warn")], ""] if self.where in IDLE else []
            return self.item.name, [*warning, *goods.in_full(self.item, lore)]
        if self.where == "socket":
            return "Empty socket", ["A Gem works only while it is in a socket."]
        return "Empty", ["Bosses, shops and treasure rooms have gear."]

    def moves_with(self, other: "Holding", legal: Container[str]) -> list[str]:
        """Those that put the idle one of the two in the other's place, if it fits there."""
        home, idle = (self, other) if self.slot else (other, self)
        match home.where, idle.where:
            case "socket", "pouch":
                emptying = [f"unsocket {home.slot} {home.place}"] * bool(home.item)
                return [*emptying, f"socket {idle.place} {home.slot}"]
            case "worn", "spare" if (move := f"wear {idle.place} {home.slot}") in legal:
                return [move]
        return []


def holdings(kit: KitView) -> Iterator[Holding]:
    yield from (Holding("boss", gem) for gem in kit.boss_gems)
    for slot, worn in enumerate(kit.worn, 1):
        yield Holding("worn", worn.gear, slot)
        for socket in range(worn.gear.sockets if worn.gear else 0):
            yield Holding("socket", next(iter(worn.gems[socket:]), None), slot, socket + 1)
    yield from (Holding("pouch", gem, place=n) for n, gem in enumerate(kit.pouch, 1))
    yield from (Holding("spare", gear, place=n) for n, gear in enumerate(kit.spare, 1))
