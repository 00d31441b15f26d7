"""The facts of a fight, and how each folds into it."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.language.check import MOST_ACTIONS
from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import Height, School
from arco_tui.content.schemas.fighters import Standing
from arco_tui.content.schemas.statuses import MOST_STACKS
from arco_tui.engine.game import Event, tagged
from arco_tui.engine.modifiers import Modifier
from arco_tui.games.arena.state import (
    CROWD,
    HERO,
    KNOWS_ALL,
    LARGEST_DECK,
    PILES,
    Borne,
    Choice,
    Copy,
    Die,
    Fight,
    Fighter,
    Job,
    Link,
    OwnDie,
    Pile,
    Posture,
    Repertoire,
    Watch,
    Who,
)

Rung = Annotated[int, Meta(ge=1, le=6)]
Few = Meta(max_length=12)


class ArenaEvent(Event, frozen=True, tag=tagged("arena.")):
    pass


def _count(fight: Fight, counter: str, amount: int = 1) -> None:
    fight.tally[counter] = fight.tally.get(counter, 0) + amount


def _set_mark(fighter: Fighter, mark: str, now: int) -> None:
    fighter.marks = marks = fighter.marks.copy()
    if now:
        marks[mark] = now
    else:
        marks.pop(mark, None)


def _take(fight: Fight, pile: Pile, uid: int) -> Copy:
    copies: tuple[Copy, ...] = getattr(fight, pile)
    for at, copy in enumerate(copies):
        if copy.uid == uid:
            setattr(fight, pile, copies[:at] + copies[at + 1 :])
            return copy
    raise ValueError(f"card {uid} is not in the {pile}")


def _drop_watches(fight: Fight, owner: int, source: str | None = None) -> None:
    fight.watches = {
        trigger: tuple(w for w in watches if w.owner != owner or source not in (None, w.source))
        for trigger, watches in fight.watches.items()
    }


# The course of a fight


class FightBegan(ArenaEvent, frozen=True):
    standing: Standing
    hat: str
    weapon: str
    deck: Annotated[tuple[Copy, ...], Meta(max_length=LARGEST_DECK)]
    wines: Annotated[tuple[str, ...], Few]
    gold: int
    enemy_hp: int
    enemy_boons: tuple[Boon, ...]
    repertoire: Repertoire = KNOWS_ALL
    own_dice: Annotated[tuple[OwnDie, ...], Meta(max_length=8)] = ()

    def fold(self, fight: Fight) -> None:
        fight.repertoire, fight.own_dice = self.repertoire, self.own_dice
        fight.enemy_hp, fight.enemy_boons = self.enemy_hp, self.enemy_boons
        fight.standing, fight.hat, fight.weapon = self.standing, self.hat, self.weapon
        fight.draw, fight.wines, fight.gold = self.deck, self.wines, self.gold


class Entered(ArenaEvent, frozen=True):
    who: Who
    name: str
    enemy: str
    hp: int

    def fold(self, fight: Fight) -> None:
        fighter, were = Fighter(self.name, self.enemy, self.hp, self.hp), fight.fighters
        fight.fighters = (*were[: self.who], fighter, *were[self.who + 1 :])
        if self.who != HERO:
            fight.forerunners += (were[self.who].name if self.who < len(were) else "",)
            fight.foes = tuple(sorted({*fight.foes, self.who}))
            _drop_watches(fight, self.who)


class Left(ArenaEvent, frozen=True):
    """An enemy fell, or fled."""

    who: Who
    fled: bool

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        fighter.gone, fighter.dice, fighter.hand = True, (), ()
        fight.foes = tuple(foe for foe in fight.foes if foe != self.who)
        fight.slain += (self.who,) * (not self.fled)
        _count(fight, "felled", not self.fled)


class TurnBegan(ArenaEvent, frozen=True):
    reveals: ClassVar[bool] = True
    turn: int

    def fold(self, fight: Fight) -> None:
        fight.hurt_last_round = self.turn == 1 or bool(fight.tally.get("taken"))
        fight.turn, fight.passed, fight.tally = self.turn, False, {}
        fight.last_plays, fight.plays = fight.plays, ()


class Passed(ArenaEvent, frozen=True):
    reveals: ClassVar[bool] = True

    def fold(self, fight: Fight) -> None:
        fight.passed = True


class HandDiscarded(ArenaEvent, frozen=True):
    """The dice go too. The cards kept do not."""

    kept: tuple[int, ...]

    def fold(self, fight: Fight) -> None:
        fight.hero.dice = ()
        hand, fight.hand = fight.hand, ()
        if self.kept:
            fight.hand = tuple([copy for copy in hand if copy.uid in self.kept])
            hand = tuple([copy for copy in hand if copy.uid not in self.kept])
        fight.discards += hand


class TurnLost(ArenaEvent, frozen=True):
    who: Who


class PlaysRanOut(ArenaEvent, frozen=True):
    """The hero has played as many cards as a turn allows, and so passes."""

    most: int


class CrowdTired(ArenaEvent, frozen=True):
    pass


class Asked(ArenaEvent, frozen=True):
    choice: Choice
    queue: Annotated[tuple[Job, ...], Meta(max_length=2000)]

    def fold(self, fight: Fight) -> None:
        fight.choice, fight.queue = self.choice, self.queue


class Picked(ArenaEvent, frozen=True):
    uid: int

    def fold(self, fight: Fight) -> None:
        if fight.choice:
            fight.choice = replace(fight.choice, picked=(*fight.choice.picked, self.uid))


class Answered(ArenaEvent, frozen=True):
    def fold(self, fight: Fight) -> None:
        fight.choice, fight.queue = None, ()


# Modifiers and triggers


class Modified(ArenaEvent, frozen=True):
    who: Who
    modifier: Modifier

    def fold(self, fight: Fight) -> None:
        fighter, attribute = fight.fighters[self.who], self.modifier.attribute
        had = fighter.modifiers.get(attribute, ())
        live = had and [m for m in had if m.end is None or m.end > fight.turn]
        fighter.modifiers = {**fighter.modifiers, attribute: (*live, self.modifier)}


class Watching(ArenaEvent, frozen=True):
    watch: Watch

    def fold(self, fight: Fight) -> None:
        trigger = self.watch.trigger
        live = [w for w in fight.watches.get(trigger, ()) if w.end is None or w.end > fight.turn]
        fight.watches = {**fight.watches, trigger: (*live, self.watch)}


class WatchRested(ArenaEvent, frozen=True):
    """A limited trigger has fired, and sleeps until that turn or, with None, for good."""

    trigger: str
    index: int
    until: int | None

    def fold(self, fight: Fight) -> None:
        watches = list(fight.watches[self.trigger])
        if self.until is None:
            watches[self.index] = replace(watches[self.index], end=0)
        else:
            watches[self.index] = replace(watches[self.index], start=self.until)
        fight.watches = {**fight.watches, self.trigger: tuple(watches)}


class Lifted(ArenaEvent, frozen=True):
    """All the hero's modifiers and triggers from one source end."""

    source: str

    def fold(self, fight: Fight) -> None:
        _drop_watches(fight, HERO, self.source)
        fight.hero.modifiers = {
            attribute: tuple(m for m in modifiers if m.source != self.source)
            for attribute, modifiers in fight.hero.modifiers.items()
        }


# Dice


class Rolled(ArenaEvent, frozen=True):
    """A fighter's dice for the turn and, for an enemy, the cards that it drew."""

    who: Who
    dice: Annotated[tuple[Die, ...], Few]
    hand: Annotated[tuple[str, ...], Few]

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        fighter.dice, fighter.hand = self.dice, self.hand


class DiceChanged(ArenaEvent, frozen=True):
    who: Who
    dice: Annotated[tuple[Die, ...], Few]
    cause: str

    def fold(self, fight: Fight) -> None:
        fight.fighters[self.who].dice = self.dice
        if self.cause == "free reroll":
            _count(fight, "rerolls")


class Fizzled(ArenaEvent, frozen=True):
    who: Who
    card: str


class Shattered(ArenaEvent, frozen=True):
    """One of the hero's own dice is not rolled again in this fight."""

    own: int

    def fold(self, fight: Fight) -> None:
        fight.shattered += (self.own,)


# Cards


class Shuffled(ArenaEvent, frozen=True):
    """The discards join the draw pile, which then lies in this order."""

    order: tuple[int, ...]

    def fold(self, fight: Fight) -> None:
        copies = {copy.uid: copy for copy in fight.draw + fight.discards}
        fight.draw, fight.discards = tuple(map(copies.pop, self.order)), ()

    def seen_by(self, seat: int) -> Event:
        return Shuffled(())


class Drawn(ArenaEvent, frozen=True):
    reveals: ClassVar[bool] = True
    cards: Annotated[tuple[str, ...], Few]
    extra: bool
    """Beyond the hand that a turn starts with."""

    def fold(self, fight: Fight) -> None:
        count = len(self.cards)
        fight.hand, fight.draw = fight.hand + fight.draw[:count], fight.draw[count:]
        _count(fight, "drawn", count * self.extra)


class Moved(ArenaEvent, frozen=True):
    uid: int
    card: str
    source: Pile
    to: Pile

    def fold(self, fight: Fight) -> None:
        copy = _take(fight, self.source, self.uid)
        setattr(fight, self.to, (*getattr(fight, self.to), copy))
        if self.source == "hand" and self.to == "discards":
            _count(fight, "discarded")


class Created(ArenaEvent, frozen=True):
    copy: Copy
    to: Pile
    place: int

    def fold(self, fight: Fight) -> None:
        pile = fight.pile(self.to)
        setattr(fight, self.to, (*pile[: self.place], self.copy, *pile[self.place :]))
        fight.created += 1

    def seen_by(self, seat: int) -> Event:
        return replace(self, place=0)


class Altered(ArenaEvent, frozen=True):
    copy: Copy

    def fold(self, fight: Fight) -> None:
        for pile in PILES:
            copies = (self.copy if c.uid == self.copy.uid else c for c in fight.pile(pile))
            setattr(fight, pile, tuple(copies))


class CardPlayed(ArenaEvent, frozen=True):
    uid: int
    card: str
    faces: tuple[int, ...]
    target: Who | None
    sp: int
    attack: bool

    def fold(self, fight: Fight) -> None:
        copy = _take(fight, "hand", self.uid)
        copy = replace(copy, free=False) if copy.free else copy
        fight.ladder += (copy,)
        fight.plays += (copy,)
        fight.aim = self.target or fight.aim
        fight.play_sp, fight.play_guarded = self.sp, False
        fight.blocked, fight.slain, fight.dealt = (), (), 0
        _count(fight, "played")
        _count(fight, "attacks", self.attack)


class CardTookEffect(ArenaEvent, frozen=True):
    """An enemy's intent, or a card that another card played."""

    who: Who
    card: str
    face: int

    def fold(self, fight: Fight) -> None:
        fight.blocked, fight.slain, fight.dealt = (), (), 0
        _count(fight, "played", self.who == HERO)


class IntentLost(ArenaEvent, frozen=True):
    who: Who
    card: str
    die: int

    def fold(self, fight: Fight) -> None:
        enemy = fight.fighters[self.who]
        at = enemy.hand.index(self.card)
        enemy.hand = enemy.hand[:at] + enemy.hand[at + 1 :]
        enemy.dice = enemy.dice[: self.die] + enemy.dice[self.die + 1 :]


class Drank(ArenaEvent, frozen=True):
    wine: str

    def fold(self, fight: Fight) -> None:
        at = fight.wines.index(self.wine)
        fight.wines, fight.slain = fight.wines[:at] + fight.wines[at + 1 :], ()


class GoldMoved(ArenaEvent, frozen=True):
    amount: int

    def fold(self, fight: Fight) -> None:
        fight.gold += self.amount


# Harm and defence


class Hurt(ArenaEvent, frozen=True):
    """`amount` came off HP, after a shield had taken `soaked`."""

    who: Who
    amount: int
    soaked: int
    source: str
    by: Who | None
    hit: Height | None

    @property
    def is_roar(self) -> bool:
        """A mod may give an enemy or a card the crowd's name, but neither can deal this."""
        return self.source == CROWD and self.by == HERO != self.who and not self.hit

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        lost = self.amount if self.amount < fighter.hp else fighter.hp
        fighter.hp -= lost
        if self.soaked:
            _set_mark(fighter, "shield", fighter.marks["shield"] - self.soaked)
        if self.who == HERO:
            _count(fight, "taken", lost)
        if self.hit:
            fight.dealt += lost
            if fight.blocked:
                fight.blocked = tuple([who for who in fight.blocked if who != self.who])


class Guarded(ArenaEvent, frozen=True):
    """A guard, or an evasion, stopped a hit and was spent."""

    who: Who
    mark: str
    source: str

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        _set_mark(fighter, self.mark, fighter.marks[self.mark] - 1)
        fight.blocked += (self.who,)
        fight.play_guarded |= self.who != HERO


class Healed(ArenaEvent, frozen=True):
    who: Who
    amount: int
    source: str

    def fold(self, fight: Fight) -> None:
        fight.fighters[self.who].hp += self.amount


class Marked(ArenaEvent, frozen=True):
    """A count on a fighter, such as shield or poison, changed."""

    who: Who
    mark: str
    change: int

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        _set_mark(fighter, self.mark, fighter.marks.get(self.mark, 0) + self.change)


class Stacked(ArenaEvent, frozen=True):
    """A fighter now bears so many stacks of a status, with these in place of its old modifiers."""

    who: Who
    status: str
    stacks: Annotated[int, Meta(ge=0, le=MOST_STACKS)]
    change: int
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=MOST_ACTIONS)]

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        fighter.modifiers = held = fighter.modifiers.copy()
        for old in fighter.statuses.get(self.status, Borne(0)).modifiers:
            kept = list(held[old.attribute])
            if old in kept:
                kept.remove(old)
            held[old.attribute] = tuple(kept)
        for new in self.modifiers:
            held[new.attribute] = (*held.get(new.attribute, ()), new)
        fighter.statuses = {**fighter.statuses, self.status: Borne(self.stacks, self.modifiers)}


class Staggered(ArenaEvent, frozen=True):
    """It cost the fighter its guards or, without any, its next turn."""

    who: Who
    guards: bool

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        for mark in ("guard_high", "guard_low") if self.guards else ("staggered",):
            _set_mark(fighter, mark, 0 if self.guards else 1)
        _count(fight, "upsets", self.who != HERO)


class Resisted(ArenaEvent, frozen=True):
    who: Who
    what: str


class Postured(ArenaEvent, frozen=True):
    who: Who
    posture: Posture
    until: int

    def fold(self, fight: Fight) -> None:
        fighter = fight.fighters[self.who]
        fighter.posture, fighter.posture_until = self.posture, self.until
        if self.who != HERO and self.posture in ("juggled", "grounded"):
            _count(fight, "upsets")


# The ladder and the crowd


class CounterSet(ArenaEvent, frozen=True):
    counter: Rung
    earned: Rung

    def fold(self, fight: Fight) -> None:
        fight.counter, fight.earned = self.counter, self.earned


class WoundUp(ArenaEvent, frozen=True):
    to: Rung


class FinisherFired(ArenaEvent, frozen=True):
    school: School
    severity: int

    def fold(self, fight: Fight) -> None:
        _count(fight, "finishers")


class Flaired(ArenaEvent, frozen=True):
    """The card being played is now worth this much."""

    sp: int

    def fold(self, fight: Fight) -> None:
        fight.play_sp = self.sp


class ChainSet(ArenaEvent, frozen=True):
    chain: Annotated[tuple[Link, ...], Few]
    stem: Annotated[tuple[str, ...], Few]

    def fold(self, fight: Fight) -> None:
        fight.chain, fight.stem, fight.after_combo = self.chain, self.stem, False


class ChainBroke(ArenaEvent, frozen=True):
    pass


class Strayed(ArenaEvent, frozen=True):
    card: str

    def fold(self, fight: Fight) -> None:
        fight.strays += 1


class ComboLanded(ArenaEvent, frozen=True):
    combo: str
    streak: int

    def fold(self, fight: Fight) -> None:
        fight.last_combo, fight.streak = self.combo, self.streak
        fight.strays, fight.after_combo = 0, True
        fight.stale = self.combo in fight.landed
        if not fight.stale:
            fight.landed += (self.combo,)
        _count(fight, "combos")


class Cued(ArenaEvent, frozen=True):
    """A combo under way calls for this card, which then moves to the hand."""

    combo: str
    card: str


class Heckled(ArenaEvent, frozen=True):
    who: Who
    card: str


class EnemyComboLanded(ArenaEvent, frozen=True):
    who: Who
    name: str


class EnemyComboBroke(ArenaEvent, frozen=True):
    who: Who
    name: str


class HypeSet(ArenaEvent, frozen=True):
    hype: int
    change: int

    def fold(self, fight: Fight) -> None:
        fight.hype = self.hype


class Scored(ArenaEvent, frozen=True):
    """Negative when SP is spent."""

    sp: int
    source: str
    combo: bool = False

    def fold(self, fight: Fight) -> None:
        fight.sp += self.sp
        if self.sp < 0:
            _count(fight, "spent", -self.sp)
