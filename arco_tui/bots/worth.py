"""Rough prices of effects, read from their text. The unit is one point of damage dealt."""

import re
from functools import lru_cache
from math import sqrt
from statistics import fmean

from msgspec.structs import replace

from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import MOST_REPEATS, parse, parse_conditions
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.statuses import Status, Statuses
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.state import Repertoire

TURNS_A_FIGHT = 4.5
STANCE_TURNS = 2.6
TOKEN = 1.3
"""A stack of a status that does nothing by itself, like a point of charge."""
ON_A_FOE = -0.7
"""What a thing is worth when a foe has it, for each point that it is worth to oneself."""

# What one of a verb's amount is worth or, if it takes none, the verb itself.
VERBS = {
    "damage": 1,
    "divide": 1,
    "pierce": 1.1,
    "reflect": -1.3,
    "lose_hp": -1.6,
    "slay": 18,
    "heal": 1,
    "shield": 1.1,
    "guard_high": 6,
    "guard_low": 5,
    "evade": 9,
    "cleanse": 2,
    "unguard": 1.5,
    "strip": 1,
    "shatter": 1.5,
    "drop_guards": -1.5,
    "drop_shield": -4,
    "poison": 2.2,
    "fester": 4,
    "freeze": 2,
    "burn": 3.5,
    "stun": 3,
    "stagger": 12,
    "disarm": 6,
    "enrage": -5,
    "daunt": 2.2,
    "expose": 0.8,
    "call_shot": 2,
    "juggle": 1.5,
    "ground": 3,
    "grapple": 1.5,
    "hold_aloft": 2,
    "stand": 0.3,
    "charge": 1.3,
    "discharge": -3,
    "draw": 2.2,
    "discard": -0.8,
    "discard_random": -1.5,
    "discard_all": -1,
    "discard_hand": -3,
    "exhaust": 0.3,
    "recall": 2.5,
    "flashback": 6,
    "create": 3,
    "improvise": 1.2,
    "play_top": 5,
    "grow": 3,
    "grow_sp": 0.1,
    "roll": 3.5,
    "die": 1.5,
    "split": 5,
    "flip": 3.5,
    "reroll": 1,
    "raise": 1.5,
    "lower": 1.5,
    "climb": 4,
    "finish": 1.8,
    "end_turn": -16,
    "sp": 0.04,
    "spend": -0.03,
    "hype": 3,
    "roar": 5,
    "flair": 0.2,
    "show_off": 2,
    "echo": 6,
    "blindfold": -1,
    "break_chain": -2,
    "gold": 0.3,
}
# What one point of an attribute is worth for one turn.
ATTRIBUTES = {
    "max_hp": 0.12,
    "dice": 4,
    "hand": 3.5,
    "might": 2.6,
    "armour": 2.2,
    "power": 0.36,
    "frailty": -0.17,
    "potency": 1.2,
    "venom": 0.07,
    "mending": 0.6,
    "bracing": 0.7,
    "kindling": 0.5,
    "tempering": 0.5,
    "bulwark": 0.2,
    "unshakable": 1,
    "reach": 2.5,
    "footing": 2.5,
    "momentum": 0.7,
    "finishers": 3,
    "severity": 0.045,
    "blades": 1.2,
    "stones": 0.6,
    "stars": 0.6,
    "bones": 1.2,
    "ones_high": 1.5,
    "evens": 0.5,
    "rerolls": 1,
    "keep": 1.8,
    "grace": 0.8,
    "poise": 0.6,
    "volume": 0.1,
    "uproar": 2.5,
    "favour": 1,
    "prompter": 2,
    "repertoire": 0.3,
    "levels": 1.5,
    "flourish": 0.1,
    "bravado": 0.05,
    "toll": -0.05,
    "silence": -1.5,
    "truce": -9,
    "patience": 0.1,
    "purse": 0.025,
    "prices": -0.03,
    "rest": 0.05,
    "flasks": 0.3,
    "packs": 0.7,
    "free_trade": 0.1,
}
# The verbs and attributes that save the hero's HP, or cost it.
_SAFETY = {"heal", "shield", "guard_high", "guard_low", "evade", "drop_guards", "drop_shield"}
_SAFETY |= {"reflect", "lose_hp", "stagger", "disarm", "stun", "daunt", "enrage"}
_SAFETY |= {"armour", "mending", "bracing", "bulwark", "bones", "stones", "frailty"}
# How often a trigger fires in a turn.
RATES = {
    "on_fight_start": 1 / TURNS_A_FIGHT,
    "on_victory": 1 / TURNS_A_FIGHT,
    "on_play": 3.6,
    "on_turn_start": 1,
    "on_turn_end": 1,
    "on_enemy_start": 0.8,
    "on_enemy_end": 0.8,
    "on_draw": 1.2,
    "on_discard": 0.7,
    "on_exhaust": 0.25,
    "on_held": 0.6,
    "on_wine": 0.06,
    "on_wind_up": 0.25,
    "on_finisher": 1.1,
    "on_combo": 1.2,
    "on_roar": 1.1,
    "on_hype": 1.2,
    "on_stray": 0.2,
    "on_strike": 2.4,
    "on_attacked": 1.3,
    "on_hit": 0.9,
    "on_guard": 0.5,
    "on_hurt": 0.9,
    "on_recoil": 0.3,
    "on_heal": 0.4,
    "on_kill": 0.35,
    "on_death": 0.04,
}
# What counters usually come to; any other is about 1.
USUAL = {
    "turn": 3,
    "hype": 4,
    "pips": 4,
    "sp": 150,
    "counter": 3,
    "rank": 2,
    "ladder": 2,
    "hand": 3,
    "discards": 5,
    "dice": 2,
    "foes": 2,
    "allies": 0,
    "dealt": 6,
    "played": 3,
    "attacks": 2,
    "felled": 0,
    "taken": 2,
    "spent": 0,
    "hp": 50,
    "max_hp": 75,
    "health": 65,
    "wounds": 22,
    "shield": 3,
    "poison": 0,
    "charge": 2,
    "foe_hp": 30,
    "foe_health": 60,
    "foe_poison": 3,
    "foe_shield": 2,
    "gold": 60,
    "deck": 20,
    "gems": 3,
    "act": 2,
    "caches": 2,
}
# How often a condition holds when the player is trying for it; any other, about a third.
ODDS = {"odd": 0.5, "even": 0.5, "upright": 0.8, "attack": 0.6, "never": 0}
ODDS |= {"block": 0.2, "stars": 0.2, "stones": 0.25, "bones": 0.25}
ODDS |= {"guarded": 0.08, "killed": 0.15, "boss": 0.15, "grappled": 0.2, "repeated": 0.15}
ODDS |= {"after_combo": 0.45, "classic": 0.3, "stale": 0.5, "unhurt": 0.55}
# How often a card's trigger about itself fires, for each time that it is drawn.
_OWN_RATES = {"on_draw": 1, "on_discard": 0.25, "on_held": 0.3, "on_exhaust": 0.6}
# What a trigger's X usually is, where that is not about 3.
_TRIGGER_SIZES: dict[str, tuple[int, ...]] = {
    "on_roar": (8,),
    "on_hype": (1,),
    "on_combo": (2, 2, 3),
    "on_strike": (7,),
}
_TRIGGER_SIZES |= {"on_guard": (10,), "on_play": (1, 2, 3, 4, 5, 6), "on_finisher": (1, 2, 3, 5)}
_SPREAD = {"all": 1.6, "others": 0.6}
_OWN_SIDE = ("self", "allies", "ally")


class Usual:
    """A scope in which everything is as it usually is."""

    def __init__(self, face: int = 3, stacks: int = 1) -> None:
        self.face, self.stacks = face, stacks

    def count(self, counter: str) -> int:
        if counter in ("x", "y"):
            return self.face
        return self.stacks if counter.startswith("stacks(") else USUAL.get(counter, 1)

    def test(self, word: str) -> bool:
        return word == ("odd" if self.face % 2 else "even")

    def roll(self, dice: int, sides: int) -> int:
        return dice * (sides + 1) // 2

    def chance(self, percent: int) -> bool:
        return percent >= 50


@lru_cache(maxsize=16384)
def worth(
    effect: str,
    face: int = 3,
    turns: float = 0,
    aim: str = "",
    safety: float = 1,
    statuses: Statuses = (),
    stacks: int = 1,
) -> float:
    """`turns` is how long a modifier or trigger with no duration of its own will be at work.

    With none, it is the effect of a card that is no stance. `safety` multiplies all that saves HP.
    `statuses` are those that it may name, and `stacks` how many of any its owner bears.
    """
    steps, usual = parse(effect).steps, Usual(face, stacks)
    return sum(_step_worth(step, usual, turns, aim, safety, statuses) for step in steps)


@lru_cache(maxsize=4096)
def status_worth(
    status: Status, held: int, turns: float, safety: float = 1, statuses: Statuses = ()
) -> float:
    """To its bearer, over so many turns as it fades. One with no passive is there to be counted."""
    if not status.passive:
        return TOKEN * held * (1 if status.helpful else -1) * min(1, turns)
    # Statuses may give one another without end, so those that this one gives count as tokens.
    tokens, total = tuple(replace(each, passive="") for each in statuses), 0.0
    while held and turns > 0:
        total += min(1, turns) * worth(status.passive, 3, 1, "", safety, tokens, held)
        held, turns = status.faded(held), turns - 1
    return total


@lru_cache(maxsize=4096)
def words_in(effect: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z_]+", effect))


def landing_worth(
    combo: Combo, repertoire: Repertoire, hype: float, statuses: Statuses = ()
) -> float:
    """Its effect, its roar at this Hype, and the Hype that it adds."""
    gain = (hype + 1) * combo.hype_times - hype
    last_card = 6 * (combo.damage_times - 1)
    roar = (hype + gain) * repertoire.roars(combo)
    return worth(combo.effect, statuses=statuses) + last_card + roar + VERBS["hype"] * gain


def card_worth(card: Card, safety: float = 1, statuses: Statuses = ()) -> float:
    """Its effect, with the sort of die that it takes."""
    return _card_worth(card.effect, card.slots, STANCE_TURNS * card.stance, safety, statuses)


@lru_cache(maxsize=8192)
def _card_worth(effect: str, slots: str, turns: float, safety: float, statuses: Statuses) -> float:
    parts = parse_slots(slots).parts
    faces = parts[0].faces if parts else [3]
    values = [worth(effect, face, turns, "", safety, statuses) for face in faces]
    return 0.6 * sum(values) / len(values) + 0.4 * max(values)


def odds(condition: tree.Condition, face: int, stacks: int = 1) -> float:
    match condition:
        case tree.Chance(percent):
            return percent / 100
        case tree.Is("odd" | "even") | tree.Comparison(left=tree.Count("x")):
            return condition.holds(Usual(face))
        case tree.Is(word, wanted):
            return ODDS.get(word, 0.35) if wanted else 1 - ODDS.get(word, 0.35)
    if condition.holds(Usual(face, stacks)):
        return 0.7
    return 0.12 if condition.sign == "=" else 0.3


def odds_of_all(conditions: str) -> float:
    return min((odds(each, 3) for each in parse_conditions(conditions)), default=1)


def _stacks_worth(
    action: tree.Action, usual: Usual, aim: str, safety: float, statuses: Statuses
) -> float:
    if not (status := next((each for each in statuses if each.id == action.named), None)):
        return 0
    amount = action.amount.value(usual) if action.amount else 1
    held, own = max(0, min(status.most, amount)), aim in _OWN_SIDE
    value = status_worth(status, held, STANCE_TURNS, safety if own else 1, statuses)
    return value * (1 if own else ON_A_FOE) * (1 if action.verb == "give" else -0.5)


def _step_worth(
    step: tree.Step, usual: Usual, turns: float, aim: str, safety: float, statuses: Statuses
) -> float:
    def of(body: str, turns: float = turns, aim: str = aim) -> float:
        return worth(body, usual.face, turns, aim, safety, statuses, usual.stacks)

    at_foe = aim not in ("", *_OWN_SIDE)
    match step:
        case tree.Action("give" | "reduce" | "clear"):
            return _stacks_worth(step, usual, aim, safety, statuses)
        case tree.Action(verb, amount):
            n = amount.value(usual) if amount else 1
            # The later cards of a big draw, or dice of a big freeze, matter less.
            size = n**0.75 if verb in ("draw", "freeze", "burn", "stun") and n > 0 else n
            size = sqrt(size) if verb == "die" and n > 0 else size
            side = words.VERBS[verb].side
            backwards = (side == "foe" and aim in _OWN_SIDE) or (side == "self" and at_foe)
            price = VERBS.get(verb, 0) * (safety if verb in _SAFETY else 1)
            return price * size * (ON_A_FOE if backwards else 1)
        case tree.Modify(attribute, amount):
            price = ATTRIBUTES.get(attribute, 0.05) * (safety if attribute in _SAFETY else 1)
            value = price * amount.value(usual) * turns
            return -0.6 * value if at_foe else value
        case tree.When(condition, body, otherwise):
            p = odds(condition, usual.face, usual.stacks)
            return p * of(body) + (1 - p) * of(otherwise)
        case tree.Aim(new_aim, body):
            return _SPREAD.get(new_aim, 1) * of(body, aim=new_aim)
        case tree.Repeat(times, body):
            return min(MOST_REPEATS, times.value(usual)) * of(body)
        case tree.Lasting(span, body, more):
            spans = {"this_turn": 0.6, "this_round": 0.9, "next_turn": 0.8, "this_fight": 2.5}
            return of(body, turns=spans.get(span, min(2.5, more)))
        case tree.Unique(body):
            return of(body)
        case tree.Trigger(trigger, body, limit):
            fires = RATES.get(trigger, 0) * turns if turns else _OWN_RATES.get(trigger, 0)
            fires = min(fires, {"once": 1, "once_a_turn": turns}.get(limit, fires))
            if trigger == "on_turn_start":  # "this turn" is then the whole of it
                body = body.replace("this_turn", "this_round")
            sizes = _TRIGGER_SIZES.get(trigger, (3,))
            each = (worth(body, size, 0, "", safety, statuses, usual.stacks) for size in sizes)
            return fires * fmean(each)
