"""Rolling dice, marking them, and paying with them."""

from collections.abc import Container, Iterable

from arco_tui.content.schemas.voyage import tuning
from arco_tui.games.arena import events, harm
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.state import HERO, Die, DieMark, Fight

MOST_DICE = 8
_PLAIN = tuple(Die(face) for face in range(1, 7))
MARKS: tuple[DieMark, ...] = ("freeze", "burn", "stun")


def roll(ring: Ring, who: int, hand: tuple[str, ...] = ()) -> None:
    """A turn's dice, marked by the freeze, burn and stun that were waiting for them."""
    count = min(MOST_DICE, ring.state.attribute(who, "dice"))
    dice = ring.turns_luck(f"dice {who}").choices(_PLAIN, count)
    for mark in MARKS:
        if mark in ring.state.fighters[who].marks:
            dice = _marked(dice, mark, ring.spend_mark(who, mark))
    ring.emit(events.Rolled(who, _as_counted(ring.state, who, dice), hand))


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
    change(ring, who, [Die(max(1, min(6, die.face + by)), die.mark) for die in dice], "shift")


def reroll(ring: Ring, who: int, only: int | None = None) -> None:
    """A die keeps its burn or stun, but thaws."""
    dice, luck = list(ring.state.fighters[who].dice), ring.luck("reroll")
    for index, die in enumerate(dice):
        if only in (None, index):
            dice[index] = Die(luck.die(), "" if die.mark == "freeze" else die.mark)
    change(ring, who, dice, "reroll" if only is None else "free reroll")


def inflict(ring: Ring, who: int, mark: DieMark, count: int) -> None:
    """An enemy's dice are on show, so they are marked at once; otherwise at the next roll."""
    dice = ring.state.fighters[who].dice
    if who != HERO and dice:
        change(ring, who, _marked(list(dice), mark, count), mark)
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


def _marked(dice: list[Die], mark: DieMark, count: int) -> list[Die]:
    """Freeze takes the highest dice; burn and stun the highest unmarked."""
    free = [i for i, die in enumerate(dice) if not die.mark or (mark == "freeze" and die.face > 1)]
    for index in sorted(free, key=lambda i: -dice[i].face)[:count]:
        die = dice[index]
        dice[index] = Die(1 if mark == "freeze" else die.face, die.mark or mark)
    return dice


def _as_counted(fight: Fight, who: int, dice: list[Die]) -> tuple[Die, ...]:
    if fight.attribute(who, "ones_high") > 0:
        return tuple(Die(6, die.mark) if die.face == 1 else die for die in dice)
    return tuple(dice)
