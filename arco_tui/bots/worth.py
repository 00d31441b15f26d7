"""Rough prices of effects, read from their text. The unit is one point of damage dealt."""

import re
from functools import lru_cache
from math import sqrt
from statistics import fmean

from msgspec.structs import replace

from arco_tui.bots.price_list import ATTRIBUTES as ATTRIBUTES
from arco_tui.bots.price_list import ODDS as ODDS
from arco_tui.bots.price_list import ON_A_FOE, OWN_RATES, SAFETY, SPREAD, TOKEN, TRIGGER_SIZES
from arco_tui.bots.price_list import RATES as RATES
from arco_tui.bots.price_list import STANCE_TURNS as STANCE_TURNS
from arco_tui.bots.price_list import TURNS_A_FIGHT as TURNS_A_FIGHT
from arco_tui.bots.price_list import USUAL as USUAL
from arco_tui.bots.price_list import VERBS as VERBS
from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import MOST_REPEATS, parse, parse_conditions
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.statuses import Status, Statuses
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.state import Repertoire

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
            price = VERBS.get(verb, 0) * (safety if verb in SAFETY else 1)
            return price * size * (ON_A_FOE if backwards else 1)
        case tree.Modify(attribute, amount):
            price = ATTRIBUTES.get(attribute, 0.05) * (safety if attribute in SAFETY else 1)
            value = price * amount.value(usual) * turns
            return -0.6 * value if at_foe else value
        case tree.When(condition, body, otherwise):
            p = odds(condition, usual.face, usual.stacks)
            return p * of(body) + (1 - p) * of(otherwise)
        case tree.Aim(new_aim, body):
            return SPREAD.get(new_aim, 1) * of(body, aim=new_aim)
        case tree.Repeat(times, body):
            return min(MOST_REPEATS, times.value(usual)) * of(body)
        case tree.Lasting(span, body, more):
            spans = {"this_turn": 0.6, "this_round": 0.9, "next_turn": 0.8, "this_fight": 2.5}
            return of(body, turns=spans.get(span, min(2.5, more)))
        case tree.Unique(body):
            return of(body)
        case tree.Trigger(trigger, body, limit):
            fires = RATES.get(trigger, 0) * turns if turns else OWN_RATES.get(trigger, 0)
            fires = min(fires, {"once": 1, "once_a_turn": turns}.get(limit, fires))
            if trigger == "on_turn_start":  # "this turn" is then the whole of it
                body = body.replace("this_turn", "this_round")
            sizes = TRIGGER_SIZES.get(trigger, (3,))
            each = (worth(body, size, 0, "", safety, statuses, usual.stacks) for size in sizes)
            return fires * fmean(each)
