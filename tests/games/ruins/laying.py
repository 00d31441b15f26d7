"""A ruin laid out by hand, with dice that show what the test says."""

from msgspec.structs import replace

from arco_tui.content.schemas.ruins import Lair, Ruin, RuinsTuning, Spell
from arco_tui.games.ruins import events
from arco_tui.games.ruins.muster import granted
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.ruins.state import Fighter
from benchmarks.ruins import HERO as BARE_HERO

HERO = replace(
    BARE_HERO,
    modifiers=tuple(granted("Gladius", {"melee": "1d6", "max_mana": "1d4"})),
    spells=("firebolt",),
    wines=("red",),
)
OPEN = ("." * 12,) * 5


class Scripted(Ruins):
    dice = ()

    def luck(self, purpose):
        return self

    def die(self, sides):
        face, *self.dice = self.dice
        assert 1 <= face <= sides
        return face

    def choice(self, items):
        return items[0]

    def rolling(self, *faces):
        self.dice = faces
        return self

    def value(self, number, attribute):
        return self.state.value(self.state.fighter(number), attribute)


def fighter(name, side, at, *, hp=10, mana=0, more=(), fields=None, **attributes):
    pools = {"hp": hp, "max_hp": hp, "mana": mana, "max_mana": mana}
    modifiers = granted("Base", pools | {"actions": 2, "speed": 3} | attributes)
    return {"name": name, "side": side, "at": at, "modifiers": (*modifiers, *more)} | (fields or {})


def lay(catalog, *fighters, rows=OPEN, mode="skirmish", low_tide=20, exit=(1, 1), caches=()):
    ruin = Ruin(id="t", rows=rows, start=(1, 1), exit=exit, caches=caches, lairs=(Lair((1, 1)),))
    game = Scripted(catalog)
    game.define(RuinsTuning, "standard")
    for id in catalog.all(Spell):
        game.define(Spell, id)
    game.emit(events.Surveyed(ruin, mode, low_tide))
    for number, fields in enumerate(fighters, 1):
        game.emit(events.Entered(Fighter(number=number, **fields)))
    game.emit(events.TurnBegan(1))
    return game
