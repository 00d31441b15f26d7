"""Rolling dice, marking them, and paying with them."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from arco_tui.content.schemas.kit import PLAIN_FACES, Faces, RareDie
from arco_tui.content.schemas.voyage import tuning
from arco_tui.games.arena import events, harm
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.state import HERO, Cast, Die, DieMark, Fight, Job, OwnDie, faces_of

MOST_DICE = 8
_PLAIN = tuple(Die(face) for face in range(1, 7))
MARKS: tuple[DieMark, ...] = ("freeze", "burn", "stun")


def roll(ring: Ring, who: int, hand: tuple[str, ...] = ()) -> None:
    """A turn's dice, marked by the freeze, burn and stun that were waiting for them."""
    fight = ring.state
    count = min(MOST_DICE, fight.attribute(who, "dice"))
    dice = ring.turns_luck(f"dice {who}").choices(_PLAIN, count)
    if who == HERO and fight.own_dice:
        dice = _as_owned(fight, dice)
    for mark in MARKS:
        if mark in fight.fighters[who].marks:
            dice = _marked(fight, dice, mark, ring.spend_mark(who, mark))
    ring.emit(events.Rolled(who, _as_counted(fight, who, dice), hand))


def faces(fight: Fight, die: Die) -> Faces:
    return fight.own_dice[die.own - 1].faces if die.own else PLAIN_FACES


def rule(fight: Fight, die: Die) -> RareDie | None:
    return fight.lore.all(RareDie).get(fight.own_dice[die.own - 1].kind) if die.own else None


def counts(fight: Fight, paid: Sequence[Die]) -> tuple[int, int]:
    """What these dice multiply X and Y by."""
    x, y, *_ = [rare.counts if (rare := rule(fight, die)) else 1 for die in paid] + [1, 1]
    return x, y


def follow_rule(ring: Ring, die: Die, target: int) -> None:
    """A rare die has been spent on a card. What it does comes after that card's effect."""
    if not (rare := rule(ring.state, die)):
        return
    if rare.effect:
        ring.then(Job("effect", Cast(rare.name, HERO, target, die.face, depth=1), rare.effect))
    if rare.shatters and ring.foresight is not None:
        ring.foresight.odds.append(f"{rare.shatters}%: your {rare.name} shatters")
    elif rare.shatters and ring.luck("shatter").chance(rare.shatters):
        ring.emit(events.Shattered(die.own))


def change(ring: Ring, who: int, dice: Iterable[Die], cause: str) -> None:
    changed = _as_counted(ring.state, who, list(dice)[:MOST_DICE])
    if changed != ring.state.fighters[who].dice or cause == "free reroll":
        ring.emit(events.DiceChanged(who, changed, cause))


def gain(ring: Ring, faces: Iterable[int]) -> None:
    _need_dice(ring)
    gained = [Die(min(6, face)) for face in faces if face > 0]
    change(ring, HERO, [*ring.state.hero.dice, *gained], "gain")


def spend(ring: Ring, places: Container[int]) -> None:
    held = enumerate(ring.state.fighters[HERO].dice, 1)
    left = tuple([die for place, die in held if place not in places])
    ring.emit(events.DiceChanged(HERO, left, "spend"))


def shift(ring: Ring, who: int, by: int) -> None:
    _need_dice(ring)
    dice = ring.state.fighters[who].dice
    change(ring, who, [replace(d, face=max(1, min(6, d.face + by))) for d in dice], "shift")


def reroll(ring: Ring, who: int, only: int | None = None) -> None:
    """A die keeps its burn or stun, but thaws."""
    fight, dice = ring.state, list(ring.state.fighters[who].dice)
    if ring.foresight is not None and who == HERO:
        rerolled = dice if only is None else [dice[only]]
        told = [die for die in rerolled if die.own or only is not None]
        kinds = dict.fromkeys(_counted_faces(fight, die) for die in told)
        ring.foresight.odds += [f"Rerolled: {odds(each)}" for each in kinds]
    luck = ring.luck("reroll")
    for index, die in enumerate(dice):
        if only in (None, index):
            face = faces(fight, die)[luck.die() - 1]
            dice[index] = Die(face, "" if die.mark == "freeze" else die.mark, die.own)
    change(ring, who, dice, "reroll" if only is None else "free reroll")


def odds(sides: Sequence[int]) -> str:
    if tuple(sides) == PLAIN_FACES:
        return "1 to 6, all alike"
    return ", ".join(
        f"{face} ({round(100 * n / 6)}%)" for face, n in Counter(sorted(sides)).items()
    )


def inflict(ring: Ring, who: int, mark: DieMark, count: int) -> None:
    """An enemy's dice are on show, so they are marked at once; otherwise at the next roll."""
    dice = ring.state.fighters[who].dice
    if who != HERO and dice:
        change(ring, who, _marked(ring.state, list(dice), mark, count), mark)
    else:
        ring.mark(who, mark, count)


def fizzles(ring: Ring, who: int, die: Die, card: str) -> bool:
    if die.mark != "stun":
        return False
    percent = tuning(ring.state.lore).stun_failure
    if ring.foresight is not None:
        ring.foresight.odds.append(f"{percent}%: {ring.state.card(card).name} fizzles")
        if who == HERO:
            ring.foresight.doubts.append(f"{percent}% to fizzle")
        return False
    failed = ring.luck("stun").chance(percent)
    if failed:
        ring.emit(events.Fizzled(who, card))
    return failed


def pay_burn(ring: Ring, who: int, die: Die) -> None:
    if die.mark == "burn":
        harm.recoil(ring, who, harm.burn_damage(ring.state, who), "Burn")


def _need_dice(ring: Ring) -> None:
    if ring.foresight is not None and ring.foresight.unrolled:
        raise Unforeseeable


def _as_owned(fight: Fight, plain: list[Die]) -> list[Die]:
    """A plain roll says which side of each of the hero's own dice is up."""
    own = [
        die if each == OwnDie() else Die(each.faces[die.face - 1], own=place)
        for place, (die, each) in enumerate(zip(plain, fight.own_dice, strict=False), 1)
        if place not in fight.shattered
    ]
    return own + plain[len(fight.own_dice) :]


def _marked(fight: Fight, dice: list[Die], mark: DieMark, count: int) -> list[Die]:
    """Freeze takes the highest dice; burn and stun the highest unmarked.

    A die that is immune takes its turn with the rest, and shrugs the mark off.
    """
    free = [i for i, die in enumerate(dice) if not die.mark or (mark == "freeze" and die.face > 1)]
    for index in sorted(free, key=lambda i: -dice[i].face)[:count]:
        die = dice[index]
        if not ((rare := rule(fight, die)) and mark in rare.immune):
            dice[index] = Die(1 if mark == "freeze" else die.face, die.mark or mark, die.own)
    return dice


def _as_counted(fight: Fight, who: int, dice: list[Die]) -> tuple[Die, ...]:
    if fight.attribute(who, "ones_high") > 0:
        dice = [replace(die, face=6) if die.face == 1 else die for die in dice]
    if fight.attribute(who, "evens") > 0:
        dice = [replace(die, face=die.face + die.face % 2) for die in dice]
    return tuple(dice)


def _counted_faces(fight: Fight, die: Die) -> tuple[int, ...]:
    return faces_of(_as_counted(fight, HERO, [Die(face) for face in faces(fight, die)]))
