"""The facts of the Ruins. Damage, mana and spent actions all fold into modifiers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.grid import FAR
from arco_tui.content.schemas.base import Name
from arco_tui.content.schemas.ruins import Place, Ruin
from arco_tui.engine.game import Event, tagged
from arco_tui.engine.modifiers import Amount, Modifier
from arco_tui.games.ruins.state import (
    LARGEST_SIZE,
    SPENT,
    Fighter,
    Item,
    Mode,
    Modifiers,
    Number,
    Roll,
    RuinsState,
    Size,
)
from arco_tui.games.side import Seat

REMEMBERED_ROLLS = 16

Source = Annotated[str, Meta(max_length=150)]


def _on_the_map(state: RuinsState, *cells: Place) -> None:
    """A shared log is a stranger's file: what could not be drawn must not fold."""
    if not all(map(state.grid.holds, cells)):
        raise ValueError("a cell is off the map")


class RuinsEvent(Event, frozen=True, tag=tagged("ruins.")):
    pass


class Surveyed(RuinsEvent, frozen=True):
    """It carries the whole map, so a log replays without the file."""

    ruin: Ruin
    mode: Mode
    low_tide: Size

    def fold(self, state: RuinsState) -> None:
        if state.fighters:
            raise ValueError("the map cannot change under the fighters")
        state.ruin, state.mode, state.low_tide = self.ruin, self.mode, self.low_tide


class Entered(RuinsEvent, frozen=True):
    fighter: Fighter

    def fold(self, state: RuinsState) -> None:
        _on_the_map(state, self.fighter.at)
        if self.fighter.number != len(state.fighters) + 1:
            raise ValueError("a fighter is out of order")
        state.fighters = (*state.fighters, self.fighter)


class TurnBegan(RuinsEvent, frozen=True):
    turn: Size

    def fold(self, state: RuinsState) -> None:
        state.turn = self.turn
        fighters = []
        for each in state.fighters:
            lasting = [m for m in each.modifiers if m.end is None or self.turn < m.end]
            fighters.append(replace(each, rested=False, modifiers=tuple(lasting)))
        state.fighters = tuple(fighters)


class Called(RuinsEvent, frozen=True):
    """This side is to pick a fighter."""

    side: Seat

    def fold(self, state: RuinsState) -> None:
        state.side = self.side


class Acted(RuinsEvent, frozen=True):
    fighter: Number

    def fold(self, state: RuinsState) -> None:
        state.acting = self.fighter
        spent = Modifier(SPENT, "actions", Amount(-1), state.turn, state.turn + 1)
        state.add(self.fighter, spent)


class Rested(RuinsEvent, frozen=True):
    fighter: Number

    def fold(self, state: RuinsState) -> None:
        state.acting = 0
        state.change(self.fighter, rested=True)


class Walked(RuinsEvent, frozen=True):
    fighter: Number
    path: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=FAR)]

    def fold(self, state: RuinsState) -> None:
        _on_the_map(state, *self.path)
        state.change(self.fighter, at=self.path[-1])


class SpellCast(RuinsEvent, frozen=True):
    fighter: Number
    spell: Name
    target: Number
    mana: Size

    def fold(self, state: RuinsState) -> None:
        if self.mana:
            name = state.spell(self.spell).name
            state.add(self.fighter, Modifier(name, "mana", Amount(-self.mana), state.turn))


class Rolled(RuinsEvent, frozen=True):
    roll: Roll

    def fold(self, state: RuinsState) -> None:
        if max(self.roll.fighter, self.roll.target) > len(state.fighters):
            raise ValueError("a roll names nobody")
        state.recent = (*state.recent, self.roll)[-REMEMBERED_ROLLS:]


class Hurt(RuinsEvent, frozen=True):
    fighter: Number
    source: Source
    amount: Size
    left: Size

    def fold(self, state: RuinsState) -> None:
        state.add(self.fighter, Modifier(self.source, "hp", Amount(-self.amount), state.turn))


class Healed(RuinsEvent, frozen=True):
    fighter: Number
    source: Source
    amount: Size

    def fold(self, state: RuinsState) -> None:
        state.add(self.fighter, Modifier(self.source, "hp", Amount(self.amount), state.turn))


class Regained(RuinsEvent, frozen=True):
    fighter: Number
    mana: Annotated[int, Meta(ge=-LARGEST_SIZE, le=LARGEST_SIZE)]

    def fold(self, state: RuinsState) -> None:
        state.add(self.fighter, Modifier("Regained", "mana", Amount(self.mana), state.turn))


class Affected(RuinsEvent, frozen=True):
    fighter: Number
    modifiers: Modifiers

    def fold(self, state: RuinsState) -> None:
        state.add(self.fighter, *self.modifiers)


class Fell(RuinsEvent, frozen=True):
    fighter: Number

    def fold(self, state: RuinsState) -> None:
        state.change(self.fighter, fallen=True)


class Woke(RuinsEvent, frozen=True):
    fighter: Number

    def fold(self, state: RuinsState) -> None:
        state.change(self.fighter, asleep=False)


class Opened(RuinsEvent, frozen=True):
    """In a run there is no find here: the loot is paid outside."""

    fighter: Number
    cache: Number
    find: Item | None = None

    def fold(self, state: RuinsState) -> None:
        if self.cache not in state.closed():
            raise ValueError("there is no such cache")
        state.opened = (*state.opened, self.cache)
        if self.find:
            state.change(self.fighter, items=(*state.fighter(self.fighter).items, self.find))


class Used(RuinsEvent, frozen=True):
    fighter: Number
    item: Number

    def fold(self, state: RuinsState) -> None:
        items = list(state.fighter(self.fighter).items)
        items[self.item - 1] = replace(items[self.item - 1], used=True)
        state.change(self.fighter, items=tuple(items))


class Left(RuinsEvent, frozen=True):
    fighter: Number

    def fold(self, state: RuinsState) -> None:
        state.left = True
