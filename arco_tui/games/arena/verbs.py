"""What each verb of the effect language does in a fight."""

from collections.abc import Callable
from typing import cast as typed

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.language.parse import MOST_REPEATS
from arco_tui.content.schemas.cards import Card, School
from arco_tui.engine.modifiers import Amount, Modifier
from arco_tui.games.arena import (
    cheering,
    conditions,
    crowd,
    dice,
    enemies,
    events,
    finishers,
    harm,
    piles,
    statuses,
)
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Cast, DieMark, Job, Posture


class Deed(Struct, frozen=True, gc=False):
    """One verb at work: on whom, how much, and the thing that it names."""

    ring: Ring
    cast: Cast
    who: int
    n: int
    named: str


Verb = Callable[[Deed], object]


def _adding(mark: str, helped_by: str = "") -> Verb:
    def add(deed: Deed) -> None:
        extra = deed.ring.state.attribute(deed.cast.actor, helped_by)
        deed.ring.mark(deed.who, mark, deed.n and max(0, deed.n + extra))

    return add


def _setting(mark: str) -> Verb:
    """For marks that do not stack."""
    return lambda d: d.ring.mark(d.who, mark, max(1, d.n) - d.ring.state.mark(d.who, mark))


def _inflicting(mark: DieMark) -> Verb:
    return lambda d: dice.inflict(d.ring, d.who, mark, d.n)


def _posing(posture: Posture, turns: int = 0) -> Verb:
    return lambda d: conditions.pose(d.ring, d.who, posture, turns)


def _choosing(purpose: piles.Purpose) -> Verb:
    return lambda d: piles.choose(d.ring, purpose, d.cast.source, d.n + (purpose == "flashback"))


def _growing(field: str) -> Verb:
    def grow(deed: Deed) -> None:
        if copy := piles.find(deed.ring.state, deed.cast.uid):
            deed.ring.emit(events.Altered(replace(copy, **{field: getattr(copy, field) + deed.n})))

    return grow


def _divide(deed: Deed) -> None:
    foes = deed.ring.state.opponents(deed.cast.actor)
    for index, foe in enumerate(foes):
        share = deed.n // len(foes) + (index < deed.n % len(foes))
        harm.damage(deed.ring, deed.cast, foe, share)


def _slay(deed: Deed) -> None:
    hp = deed.ring.state.fighters[deed.who].hp
    harm.hurt(deed.ring, deed.who, hp, deed.cast.source, deed.cast.actor, pierce=True)


def _cleanse(deed: Deed) -> None:
    ring, held = deed.ring, deed.ring.state.fighters[deed.who].dice
    for mark in ("poison", "daunted", "exposed", *dice.MARKS):
        ring.spend_mark(deed.who, mark)
    dice.change(ring, deed.who, [replace(die, mark="") for die in held], "cleanse")
    statuses.cleanse(ring, deed.who)


def _strip(deed: Deed) -> None:
    for _ in range(min(deed.n, MOST_REPEATS)):
        conditions.lose_random_guard(deed.ring, deed.who)


def _disarm(deed: Deed) -> None:
    if deed.who == HERO:
        turn = deed.ring.state.turn
        fewer = Modifier(deed.cast.source, "hand", Amount(-deed.n), turn + 1, turn + 2)
        deed.ring.emit(events.Modified(HERO, fewer))
    else:
        conditions.knock_out_intents(deed.ring, deed.who, deed.n)


def _stand(deed: Deed) -> None:
    if deed.ring.state.fighters[deed.who].posture == "grounded":
        conditions.pose(deed.ring, deed.who, "")


def _discard_random(deed: Deed) -> None:
    piles.discard(deed.ring, deed.ring.luck("effect").sample(deed.ring.state.hand, deed.n))


def _improvise(deed: Deed) -> None:
    luck, cards = deed.ring.luck("effect"), deed.ring.catalog.all(Card).values()
    open_to_all = [
        card.id
        for card in cards
        if card.pool == "open" and not (card.upgraded or card.callings or card.archetype)
    ]
    if open_to_all:
        piles.create(deed.ring, luck.choice(open_to_all), "hand", flair=deed.n)


def _flair(deed: Deed) -> None:
    deed.ring.emit(events.Flaired(min(crowd.MOST_CARD_SP, deed.ring.state.play_sp * deed.n)))


def _play_top(deed: Deed) -> None:
    if copy := piles.top_card(deed.ring):
        cast = Cast(uid=copy.uid, bonus=copy.damage, depth=deed.cast.depth)
        deed.ring.then(*[Job("free play", cast, copy.card)] * min(deed.n, MOST_REPEATS))


def _roll(deed: Deed) -> None:
    luck = deed.ring.luck("extra dice")
    dice.gain(deed.ring, [luck.die() for _ in range(min(deed.n, dice.MOST_DICE))])


def _climb(deed: Deed) -> None:
    fight = deed.ring.state
    finishers.set_counter(deed.ring, fight.counter + deed.n, fight.earned + deed.n)


def _gold(deed: Deed) -> None:
    if amount := max(deed.n, -deed.ring.state.gold):
        deed.ring.emit(events.GoldMoved(amount))


def _flee(deed: Deed) -> None:
    if deed.who != HERO:
        harm.leave(deed.ring, deed.who, fled=True)


def _break_chain(deed: Deed) -> None:
    if deed.ring.state.chain or deed.ring.state.stem:
        deed.ring.emit(events.ChainBroke())
        crowd.empty_chain(deed.ring)


SIGNED = ("hype", "gold", "charge")
"""The only verbs whose amount may be below zero."""

VERBS: dict[str, Verb] = {
    "damage": lambda d: harm.damage(d.ring, d.cast, d.who, d.n),
    "divide": _divide,
    "pierce": lambda d: harm.deal(d.ring, d.cast.actor, d.who, d.n, d.cast.source, pierce=True),
    "reflect": lambda d: harm.recoil(d.ring, d.who, d.n, d.cast.source),
    "lose_hp": lambda d: harm.hurt(d.ring, d.who, d.n, d.cast.source, pierce=True),
    "slay": _slay,
    "heal": lambda d: harm.heal(d.ring, d.who, d.n, d.cast.source),
    "shield": _adding("shield", "bracing"),
    "guard_high": lambda d: conditions.gain_guard(d.ring, d.who, "guard_high", d.n),
    "guard_low": lambda d: conditions.gain_guard(d.ring, d.who, "guard_low", d.n),
    "evade": _adding("evade"),
    "cleanse": _cleanse,
    "unguard": lambda d: conditions.lose_guards(d.ring, d.who),
    "strip": _strip,
    "shatter": lambda d: d.ring.spend_mark(d.who, "shield"),
    "drop_guards": lambda d: conditions.lose_guards(d.ring, d.who),
    "drop_shield": lambda d: d.ring.spend_mark(d.who, "shield"),
    "poison": _adding("poison", "potency"),
    "fester": lambda d: harm.poison_bites(d.ring, d.who),
    "freeze": _inflicting("freeze"),
    "burn": _inflicting("burn"),
    "stun": _inflicting("stun"),
    "stagger": lambda d: conditions.stagger(d.ring, d.who),
    "disarm": _disarm,
    "enrage": _setting("enraged"),
    "daunt": _setting("daunted"),
    "expose": _adding("exposed"),
    "call_shot": _setting("called"),
    "juggle": _posing("juggled"),
    "ground": _posing("grounded"),
    "grapple": lambda d: conditions.grapple(d.ring, d.cast.actor, d.who),
    "hold_aloft": _posing("juggled", turns=1),
    "release": lambda d: conditions.release(d.ring),
    "stand": _stand,
    "charge": lambda d: d.ring.mark(d.who, "charge", d.n),
    "discharge": lambda d: d.ring.spend_mark(d.who, "charge"),
    "give": lambda d: statuses.give(d.ring, d.who, d.named, d.n),
    "reduce": lambda d: statuses.reduce(d.ring, d.who, d.named, d.n),
    "clear": lambda d: statuses.clear(d.ring, d.who, d.named),
    "draw": lambda d: piles.draw(d.ring, d.n),
    "discard": _choosing("discard"),
    "discard_random": _discard_random,
    "discard_all": lambda d: piles.discard(
        d.ring, piles.counting_as(d.ring.state, "hand", d.named)
    ),
    "discard_hand": lambda d: piles.discard(d.ring, d.ring.state.hand),
    "exhaust": _choosing("exhaust"),
    "recall": _choosing("recall"),
    "flashback": _choosing("flashback"),
    "create": lambda d: piles.create(d.ring, d.named, "hand"),
    "shuffle_in": lambda d: piles.create(d.ring, d.named, "draw"),
    "banish": lambda d: piles.banish(d.ring, d.named),
    "improvise": _improvise,
    "play_top": _play_top,
    "grow": _growing("damage"),
    "grow_sp": _growing("sp"),
    "roll": _roll,
    "die": lambda d: dice.gain(d.ring, [d.n]),
    "split": lambda d: dice.gain(d.ring, [d.cast.x - d.cast.x // 2, d.cast.x // 2]),
    "flip": lambda d: dice.gain(d.ring, [7 - d.cast.x]),
    "reroll": lambda d: dice.reroll(d.ring, d.who),
    "raise": lambda d: dice.shift(d.ring, d.who, d.n),
    "lower": lambda d: dice.shift(d.ring, d.who, -d.n),
    "climb": _climb,
    "finish": lambda d: finishers.finish(d.ring, typed(School, d.named), d.n),
    "end_turn": _setting("ending"),
    "sp": lambda d: crowd.score(d.ring, d.n, d.cast.source),
    "spend": lambda d: crowd.spend(d.ring, d.n, d.cast.source),
    "hype": lambda d: crowd.set_hype(d.ring, d.ring.state.hype + d.n),
    "roar": lambda d: cheering.roar(d.ring, d.n),
    "flair": _flair,
    "show_off": _setting("showing_off"),
    "echo": _setting("echo"),
    "blindfold": _setting("blindfold"),
    "break_chain": _break_chain,
    "gold": _gold,
    "summon": lambda d: enemies.summon(d.ring, d.named),
    "flee": _flee,
}
