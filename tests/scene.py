"""A fight laid out by hand, for checking what one card, Gem, combo or enemy does.

scene = Scene(["kick", card("damage|X")], dice=[4, 6], enemies=[dummy("damage|5")])
scene.play("kick", 4)
assert scene.lost(1) == 5
"""

from itertools import count

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.language.passives import Boon
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Encounter, Enemy
from arco_tui.content.schemas.kit import Gem, RareDie, Wine
from arco_tui.content.schemas.voyage import Gift, tuning
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import KNOWS_ALL, ArenaSetup, Copy, Die, OwnDie, Repertoire

NUMBERS = {
    "dice": 4,
    "hand": 5,
    "burn_damage": 5,
    "stun_failure": 50,
    "patience": {"bout": 6, "elite": 8, "boss": 12},
    "gifts": (Gift(4, "dice|1"), Gift(8, "hand|1"), Gift(12, "footing|1")),
}
"""Every scene's, however the game is tuned."""

_made = {}
_numbers = count(1)


def card(effect="", **fields):
    """A made-up card's id."""
    id = f"test_{next(_numbers)}"
    _made[id] = Card(id=id, **{"name": id, "effect": effect, **fields}).finished(builtin())
    return id


def dummy(*tactics, hp=100, **fields):
    """A made-up enemy's id. It plays all its tactics (effects, or cards' ids) every turn."""
    deck = [t if t in _made else card(t, slots="any", pool="enemy") for t in tactics or [""]]
    id = f"test_{next(_numbers)}"
    fields = {"name": "Dummy", "dice": len(deck), "hand": len(deck), **fields}
    _made[id] = Enemy(id=id, hp=hp, deck=tuple(deck), **fields)
    return id


def wild_setup(catalog, seed):
    """Any cards, Gems and wines at all, against any encounter."""
    luck = Luck(seed)
    cards = [card.id for card in catalog.all(Card).values() if card.pool != "enemy"]
    gems = luck.sample(catalog.all(Gem).values(), 4)
    encounter = luck.choice(list(catalog.all(Encounter).values()))
    own, rare = Luck(seed, "own"), list(catalog.all(RareDie).values())
    known = tuple(own.sample(catalog.all(Combo), 20))
    return ArenaSetup(
        seed=f"seed {seed}",
        name="Hero",
        hat="healer",
        weapon="ice",
        hp=200,
        boons=(Boon("Base", "max_hp|200"), *(Boon(gem.name, gem.effect) for gem in gems)),
        deck=tuple(Copy(uid, id) for uid, id in enumerate(luck.sample(cards, 25), 1)),
        enemies=encounter.enemies,
        standing=encounter.standing,
        wines=tuple(luck.sample(catalog.all(Wine), 3)),
        repertoire=Repertoire(known, known[:5]),
        own_dice=tuple(OwnDie(die.faces, die.id) for die in own.sample(rare, 2)),
    )


class Scene:
    """The hero has `hp` of the 70 brought in, and `draw` (ten blanks by default) lies in order.

    Triggers on the fight's start have fired, and then the hand and dice are put in place.
    """

    def __init__(
        self,
        hand=(),
        dice=(1, 2, 3, 4, 5, 6),
        enemies=None,
        *,
        draw=None,
        passive="",
        hp=70,
        counter=1,
        wines=(),
        standing="bout",
        seed="scene",
        catalog=None,
        repertoire=KNOWS_ALL,
        own_dice=(),
        hype=0,
    ):
        enemies = tuple(enemies or [dummy()])
        draw = [card()] * 10 if draw is None else draw
        deck = tuple(Copy(uid, id) for uid, id in enumerate([*hand, *draw], 1))
        wanted = {*hand, *draw, *enemies}
        wanted |= {id for enemy in enemies if enemy in _made for id in _made[enemy].deck}
        made = [_made[id] for id in wanted if id in _made]
        base = catalog or builtin()
        made.append(replace(tuning(base), **NUMBERS))
        named = {("enemy", e.id): [("card", id) for id in e.deck] for e in made if type(e) is Enemy}
        for (_, id), needs in named.items():
            needs += [("stunt", _made[id].heckles)] * bool(_made[id].heckles)
        named |= {("card", c.id): [("stunt", c.stunt)] for c in made if getattr(c, "stunt", "")}
        setup = ArenaSetup(
            seed=seed,
            name="Hero",
            hat="warrior",
            weapon="fire",
            hp=70,
            boons=(Boon("Base", "max_hp|80"), Boon("Passive", passive)),
            deck=(),
            enemies=enemies,
            standing=standing,
            wines=tuple(wines),
            gold=50,
            repertoire=repertoire,
            own_dice=tuple(own_dice),
        )
        self.game = Arena.start(Catalog([*base, *made], {**base.named, **named}), setup)
        for copy in deck:
            self.game.define(Card, copy.card)
        self.events = list(self.game.events)
        self.fight.hand, self.fight.draw = deck[: len(hand)], deck[len(hand) :]
        self.fight.hero.hp = hp
        self.fight.hype += hype
        self.fight.counter = self.fight.earned = counter
        self.set_dice(dice)
        self.start_hp = [fighter.hp for fighter in self.fight.fighters]

    @property
    def fight(self):
        return self.game.state

    @property
    def hero(self):
        return self.fight.hero

    @property
    def hand(self):
        return [copy.card for copy in self.fight.hand]

    def foe(self, who=1):
        return self.fight.fighters[who]

    def faces(self, who=0):
        return [die.face for die in self.fight.fighters[who].dice]

    def set_dice(self, dice, who=0):
        """Faces, or `Die`s for marked ones."""
        self.fight.fighters[who].dice = tuple(Die(d) if isinstance(d, int) else d for d in dice)

    def give(self, who, **marks):
        self.fight.fighters[who].marks = {**self.fight.fighters[who].marks, **marks}

    def lost(self, who=0):
        """HP lost since the scene was set; negative if gained."""
        return self.start_hp[who] - self.fight.fighters[who].hp

    def move_for(self, id, *faces, target=1):
        """The play of that card with those faces or, given none, with the first dice that fit."""
        plays = [
            move
            for move in self.game.legal_moves()
            if isinstance(move, Play)
            and self.hand[move.card - 1] == id
            and (not faces or tuple(self.faces()[i - 1] for i in move.dice) == faces)
        ]
        assert plays, f"{id} cannot be played with {faces or self.faces()}"
        return next((move for move in plays if move.target == target), plays[0])

    def play(self, id, *faces, target=1):
        return self.do(self.move_for(id, *faces, target=target))

    def do(self, *moves):
        """Moves or their texts. Gives their events."""
        happened = [event for move in moves for event in self.game.play(move)]
        self.events += happened
        return happened

    def wind_up(self, *places):
        return self.do("wind-up", *(f"pick {place}" for place in places), "done")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
