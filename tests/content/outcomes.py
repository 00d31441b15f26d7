"""Tables of scenes: what is given, what is played, and everything that changes.

A row is `id ; given ; moves ; outcome`. The hero has 50 of 80 HP (70 at entry), an empty hand
and no dice, and stands on the rung below the card. Two foes have 100 HP and six sixes each.

given    An effect that is carried out first, aimed at the first foe.
moves    `4` or `56` plays the card with those dice, and `play` with none. `(effect)` carries one
         out. `jab` plays a Blades Attack for 1 with a six, and `block` a Stars Block for 1.
         `combo` lands one of two cards and 10 SP. `wind-up` discards two spare cards.
         `pass` passes, without a finisher; `hit` is a pass at which the first foe hits high for 8.
         `drawn` draws the card, `again` puts it back in hand, and `burning` plays it with a
         burning die. `top-jab` lays a jab on the deck. `bow` starts a chain, `stance` plays a
         blank one, and `drink` takes a wine that does nothing.
outcome  Every change, as `key=value`; a value may be a range (`2..12`) or a choice (`a/b`).
         `foe` and `other` are HP lost, and `foe.poison` a mark. The hero's `hp`, marks and
         attributes have no prefix. `cards` are those in hand, `faces` the dice left, `rung` is
         counted from the last card's rank, and `sp` leaves out what the cards played are worth.
"""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arco_tui.content.catalog import Catalog
from arco_tui.content.language.words import ATTRIBUTES
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card, Combo, Stunt
from arco_tui.content.schemas.kit import Wine
from arco_tui.games.arena import agenda, events, piles
from arco_tui.games.arena.state import HERO, Cast, Copy, Die, Job
from tests.scene import Scene, card, dummy

SUBJECT = 1
"""The uid of the card under test."""
BOOKKEEPING = ("attacked", "lost_turn")


class Row(NamedTuple):
    id: str
    given: str
    moves: str
    outcome: str
    where: str


def rows(name):
    lines = enumerate(Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines(), 1)
    return [
        Row(*[cell.strip() for cell in line.split(";")], f"{name}:{number}")
        for number, line in lines
        if line.strip() and not line.startswith("#")
    ]


def check(row, changes):
    stated = dict(pair.split("=") for pair in row.outcome.split())
    agrees = stated.keys() == changes.keys() and all(_fits(stated[k], changes[k]) for k in stated)
    found = " ".join(f"{key}={value}" for key, value in changes.items())
    assert agrees, f"{row.where}: {row.id}\n  the row says  {row.outcome}\n  the game gave {found}"


def answer(scene):
    """Every choice takes the last cards on offer, and a pass keeps none."""
    while choice := scene.fight.choice:
        last = len(choice.among)
        scene.do(*(f"pick {last - n}" for n in range(choice.least)), "done")


def _fits(stated, value):
    least, _, most = stated.partition("..")
    return int(least) <= int(value) <= int(most) if most else str(value) in stated.split("/")


@cache
def _props():
    """The cards that moves play beside the one under test, and the wine."""
    made = [
        Card(id="jab", name="Jab", effect="damage|1", slots="any"),
        Card(id="block", name="Block", effect="shield|1", school="stars"),
        Card(id="stance", name="Stance", stance=True),
        Card(id="bow", name="Bow", stunt="bow"),
        *(Card(id=f"as_{stunt}", name="Stunt", stunt=stunt) for stunt in builtin().all(Stunt)),
        *(
            Card(id=f"last_{s}", name="Last", stunt=s, effect="damage|3")
            for s in builtin().all(Stunt)
        ),
        Wine(id="water", name="Water", effect=""),
    ]
    return [each.finished(builtin()) for each in made]


@cache
def _catalog(real_combos):
    """Without the real combos, a card's row does not depend on the recipes that it is in."""
    kept = [each for each in builtin() if real_combos or not isinstance(each, Combo)]
    curtain_call = Combo(id="curtain_call", name="Curtain Call", recipe=("bow", "bow"), sp=10)
    named = {("card", c.id): [("stunt", c.stunt)] for c in _props() if getattr(c, "stunt", "")}
    extra = [Stunt(id="bow", name="Bow"), curtain_call, *_props()]
    return Catalog([*kept, *extra], {**builtin().named, **named})


class Trial(Scene):
    """The scene of one row. With no id, no card is under test."""

    def __init__(self, row, id=None, *, real_combos=False):
        self.subject = builtin().get(Card, id) if id else None
        first = dummy("damage|8" * ("hit" in row.moves.split()), dice=6)
        super().__init__(
            [id or card()],
            dice=(),
            enemies=[first, dummy(dice=6)],
            draw=[card()] * 30,
            passive="grace",
            hp=50,
            counter=max(1, self.subject.rank - 1) if id else 1,
            wines=["water"],
            catalog=_catalog(real_combos),
        )
        for foe in (1, 2):
            self.set_dice([6] * 6, foe)

    def changes(self, given, moves):
        self.carry_out(given)
        before = self._standing()
        for move in moves.split():
            self.make(move)
        after = self._standing()
        return {
            key: now if isinstance(now, str) else now - before.get(key, 0)
            for key in {**before, **after}
            if (now := after.get(key, 0)) != before.get(key, 0)
        }

    def carry_out(self, effect):
        self.game.then(Job("effect", Cast("Given", HERO, 1), effect))
        agenda.work(self.game)
        answer(self)

    def make(self, move):
        fight = self.fight
        if move.isdigit() or move == "play":
            faces = [int(face) for face in move] if move.isdigit() and self.subject.slots else []
            self.set_dice([*faces, *fight.hero.dice])
            self.play(self.subject.id, *faces)
        elif move.startswith("("):
            self.carry_out(move)
        elif move in ("pass", "hit"):
            fight.counter = fight.earned = 1
            self.do("pass")
        elif move == "wind-up":
            fight.counter = fight.earned = 1
            self.wind_up(self._hold("bow"), self._hold("bow"))
        elif move == "drawn":
            fight.hand, fight.draw = fight.hand[1:], fight.hand[:1] + fight.draw
            self.carry_out("draw|1")
        elif move == "again":
            piles.move(self.game, piles.find(fight, SUBJECT), "discards", "hand")
        elif move == "burning":
            self.set_dice([Die(6, "burn")])
            self.play(self.subject.id)
        elif move == "top-jab":
            self.game.define(Card, "jab")
            fight.draw = (Copy(99, "jab"), *fight.draw)
        elif move == "drink":
            self.do("drink 1 1")
        else:
            for id in ["bow", "bow"] if move == "combo" else [move]:
                self._play_prop(id)
        answer(self)

    def _hold(self, id):
        self.game.define(Card, id)
        self.fight.hand += (Copy(100 + len(self.events) + len(self.fight.hand), id),)
        return len(self.fight.hand)

    def _play_prop(self, id):
        self._hold(id)
        self.fight.counter = self.fight.earned = 1
        self.set_dice([6] * (id == "jab") + list(self.hero.dice))
        self.play(id)

    def _standing(self):
        fight = self.fight
        played = [fight.card(event.card) for event in self.happened(events.CardPlayed)]
        copy = piles.find(fight, SUBJECT)
        later = fight.turn > 1
        rung = played[-1].rank if fight.plays and not fight.passed else 1
        standing = Counter(
            hp=fight.hero.hp,
            foe=-self.foe(1).hp,
            other=-self.foe(2).hp,
            cards=sum(c.uid != SUBJECT for c in fight.hand) - fight.attribute(HERO, "hand") * later,
            exhausted=sum(c.uid != SUBJECT for c in fight.exhausted),
            rung=fight.counter - rung if played else 0,
            sp=fight.sp + sum(link.sp for link in fight.chain) - sum(c.sp for c in played),
            hype=fight.hype,
            gold=fight.gold,
            grown=copy.damage,
            grown_sp=copy.sp,
            **{name: fight.attribute(HERO, name) for name in ATTRIBUTES},
        )
        texts = {"faces": "" if later else "".join(map(str, self.faces()))}
        for prefix, fighter in zip(("", "foe.", "other."), fight.fighters, strict=True):
            marks = Counter(fighter.marks) + Counter(die.mark for die in fighter.dice if die.mark)
            standing.update({prefix + m: n for m, n in marks.items() if m not in BOOKKEEPING})
            texts[f"{prefix}posture"] = fighter.posture
            if prefix and not later:
                thawed = [die.face for die in fighter.dice if die.mark != "freeze"]
                standing[f"{prefix}lowered"] = 6 - max(thawed, default=6)
        return {**standing, **{key: text or "none" for key, text in texts.items()}}
