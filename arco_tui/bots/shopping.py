"""What cards, Gems, gear and events are worth to this run, in HP."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import sqrt
from typing import cast

from arco_tui.bots.judge import card_worth
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import TURNS_A_FIGHT, Usual, odds, odds_of_all, worth
from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse
from arco_tui.content.schemas.cards import Card, unupgraded, verbs_at_once
from arco_tui.content.schemas.kit import Gear, Gem, Wine
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.legal import fitting_dice
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.run import fortune, outfit
from arco_tui.run.effects import RunScope
from arco_tui.run.game import Run
from arco_tui.run.state import SLOTS
from arco_tui.run.stops import Ware, WareKind

DIE = 2.0
"""What a card gives up by using a die that another card might have had."""

_FLAT = {
    "draft": 4,
    "draft_rare": 10,
    "gem": 17,
    "gear": 10,
    "treasure": 17,
    "wine": 5,
    "spill": -5,
    "curse": -13,
    "remove": 8,
    "upgrade": 9,
    "transform": 5,
    "duplicate": 7,
    "sp": 0,
    "upgrade_random": 6,
    "remove_random": 0,
    "fight": -7,
    "bout": -4,
    "elite": -14,
    "shop": 4,
    "camp": 14,
    "event": 4,
    "wander": 4,
}
_FED_BY = {
    **dict.fromkeys(("poisoned", "foe_poison", "potency"), "poison"),
    **dict.fromkeys(("burning", "foe_burning", "kindling"), "burn"),
    **dict.fromkeys(("frozen", "foe_frozen"), "freeze"),
    **dict.fromkeys(("grounded", "upsets"), "ground"),
    **dict.fromkeys(("guards", "on_guard"), "guard_high"),
    **dict.fromkeys(("drawn", "on_draw"), "draw"),
    "foe_stunned": "stun",
    "juggled": "juggle",
    "grappled": "grapple",
    "shield": "shield",
    "charge": "charge",
    "on_heal": "heal",
    "on_recoil": "reflect",
    "spent": "spend",
}
_SIDE_GAME_WINS = (0.85, 0.62, 0.48)
_RUINS_WOUNDS = 8


class Shopper:
    def __init__(self, run: Run, taste: Taste) -> None:
        self.game, self.run, self.taste = run, run.state, taste
        self.deck = [self.card(copy.card) for copy in run.state.deck]
        rooms_left = (3 - self.run.act.number) * 10 + 10 - self.run.floor
        self.future = max(0.3, min(1.0, rooms_left / 16))
        """Less and less is left to use a purchase for."""

    def card(self, id: str) -> Card:
        return self.run.lore.get(Card, id)

    def rating(self, card: Card, deck: Sequence[Card]) -> float:
        """What drawing this card is worth in this deck, in damage."""
        if card.only == "never":
            return min(0, card_worth(card)) - 1
        dice = len(parse_slots(card.slots).parts)
        value = card_worth(card) - DIE * dice + 0.02 * card.sp + 0.4 * (card.rank - 1)
        value += _synergy(card, deck)
        value *= _payable(card.slots) * _reachable(card.rank, deck) * sqrt(odds_of_all(card.only))
        # A card is also the rung by which those above it are reached.
        above = sum(other.rank > card.rank for other in deck) / len(deck)
        level = sum(other.rank == card.rank for other in deck) / len(deck)
        value += above * max(0, 0.34 - level) * 22 * _payable(card.slots)
        recipes = recipes_of(self.run.lore)
        value += 0.5 * recipes.grows((card.stunt,))
        likes = self.taste.likes
        marks = (
            {unupgraded(card.id), card.school, card.stunt, *verbs_at_once(card.effect)}
            if likes
            else ()
        )
        return value + sum(likes.get(mark, 0) for mark in marks)

    def gain(self, ids: Sequence[str]) -> float:
        """How much better these cards make the deck."""
        return self._change([*self.deck, *map(self.card, ids)])

    def loss(self, index: int) -> float:
        """How much better the deck is without this card."""
        return self._change(self.deck[:index] + self.deck[index + 1 :])

    def improvement(self, index: int) -> float:
        better = self.card(self.deck[index].upgrade)
        return self._change([*self.deck[:index], better, *self.deck[index + 1 :]])

    def passive(self, effect: str) -> float:
        return 6 * self.future * worth(effect, 3, TURNS_A_FIGHT) / TURNS_A_FIGHT

    def gear(self, gear: Gear) -> float:
        gems = len(self.run.kit.socketed) + len(self.run.kit.pouch)
        return self.passive(gear.effect) + gear.sockets * (2 + min(6, gems)) * self.future

    def ware(self, ware: Ware) -> float:
        run, lore = self.run, self.run.lore
        if ware.kind == "gem":
            worst = min((self.passive(run.gem(id).effect) for id in run.kit.socketed), default=0)
            displaced = 0 if outfit.free_sockets(run) else 0.7 * worst
            return self.passive(lore.get(Gem, ware.id).effect) - displaced
        if ware.kind == "gear":
            gear = lore.get(Gear, ware.id)
            rivals = [
                self.gear(lore.get(Gear, worn.gear)) if worn else 0
                for worn, slot in zip(run.kit.worn, SLOTS, strict=True)
                if slot == gear.kind
            ]
            return self.gear(gear) - min(rivals)
        if ware.kind == "wine":
            return 0.45 * worth(lore.get(Wine, ware.id).effect) * fortune.has_room_for_wine(run)
        return self.gain([ware.id])

    def hp(self, change: float) -> float:
        """HP counts for more the less of it there is."""
        run = self.run
        after = max(0, min(run.max_hp, run.hp + change))
        share = (run.hp + after) / 2 / run.max_hp
        return (after - run.hp) * (1.7 - 1.3 * share)

    def outcome(self, effect: str) -> float:
        """An event's option."""
        return sum(map(self._step, parse(effect).steps))

    def _step(self, step: tree.Step) -> float:
        match step:
            case tree.Action(verb, amount, named):
                return self._action(verb, self._amount(amount), named)
            case tree.When(condition, body, otherwise):
                p = self._odds(condition)
                return p * self.outcome(body) + (1 - p) * self.outcome(otherwise)
            case tree.Repeat(times, body):
                return self._amount(times) * self.outcome(body)
            case tree.Lasting(span, body):
                return self.passive(body) * (1 if span == "this_run" else 0.2)
        return 0

    def _action(self, verb: str, n: int, named: str) -> float:
        if verb in ("heal", "lose_hp"):
            return self.hp(n if verb == "heal" else -n)
        if verb == "gold":
            return self.taste.gold * max(n, -self.run.gold) * self.future
        if verb == "play":
            return self._ruins_risk() * (named == "ruins")
        if words.VERBS[verb].names in ("card", "gem", "gear", "wine"):
            return self.ware(Ware(cast(WareKind, words.VERBS[verb].names), named))
        flat = _FLAT.get(verb, 0) * (n if verb in ("wine", "upgrade_random") else 1)
        return self.hp(flat) if verb in ("fight", "bout", "elite") else flat * self.future

    def _ruins_risk(self) -> float:
        wounds = _RUINS_WOUNDS + 4 * self.run.act.number
        return self.hp(-wounds) - 2 * max(0, 2.5 * wounds - self.run.hp)

    def _amount(self, amount: tree.Expression | None) -> int:
        return amount.value(_Expected(self.game)) if amount else 1

    def _odds(self, condition: tree.Condition) -> float:
        if isinstance(condition, tree.Is) and condition.word in ("won", "lost"):
            wins = _SIDE_GAME_WINS[min(3, self.run.act.number) - 1]
            return wins if (condition.word == "won") == condition.wanted else 1 - wins
        if isinstance(condition, tree.Chance):
            return odds(condition, 3)
        return condition.holds(_Expected(self.game))

    def _change(self, deck: Sequence[Card]) -> float:
        return 45 * self.future * (self._strength(deck) - self._strength_now)

    @cached_property
    def _strength_now(self) -> float:
        return self._strength(self.deck)

    def _strength(self, deck: Sequence[Card]) -> float:
        distinct = {card.id: card for card in deck}
        ratings = {id: self.rating(card, deck) for id, card in distinct.items()}
        mean = sum(ratings[card.id] for card in deck) / len(deck)
        # A deck must both hurt and survive: it wants about a quarter of its cards to block.
        blocks = sum(card.kind == "block" for card in deck) / len(deck)
        attacks = sum(card.kind == "attack" for card in deck) / len(deck)
        return mean - 6 * max(0, 0.22 - blocks) - 8 * max(0, 0.5 - attacks)


class _Expected(RunScope):
    """The run as it is, with luck and games yet to be played at their usual."""

    def count(self, counter: str) -> int:
        return Usual().count(counter) if counter == "caches" else super().count(counter)

    def roll(self, dice: int, sides: int) -> int:
        return Usual().roll(dice, sides)


def _synergy(card: Card, deck: Sequence[Card]) -> float:
    """A card that feeds on something is better the more of the deck provides it."""
    bonus = 0.0
    for wanted in _feeds_on(f"{card.only} {card.effect}"):
        providers = sum(wanted in _provides(other.effect) for other in deck if other is not card)
        bonus += 14 * (min(0.35, providers / len(deck)) - 0.08)
    return bonus


@lru_cache(maxsize=4096)
def _feeds_on(text: str) -> frozenset[str]:
    # A word before a bar is a verb; anywhere else it is asked about.
    return frozenset(_FED_BY[w] for w in re.findall(r"\b\w+\b(?!\|)", text) if w in _FED_BY)


_provides = lru_cache(maxsize=4096)(verbs_at_once)


@lru_cache(maxsize=256)
def _payable(slots: str) -> float:
    """How often these slots can be filled. Dice are saved for two slots, but not for one."""
    rolls = list(product(range(1, 7), repeat=2 + max(1, len(parse_slots(slots).parts))))
    return sum(bool(fitting_dice(slots, roll)) for roll in rolls) / len(rolls)


def _reachable(rank: int, deck: Sequence[Card]) -> float:
    """How often a hand can climb to this rank, or failing that wind up to it."""
    climbs = 1.0
    for rung in range(2, rank):
        share = sum(card.rank == rung for card in deck) / len(deck)
        climbs *= 1 - (1 - share) ** 4.5
    return climbs + (1 - climbs) * max(0.1, 0.75 - 0.11 * rank)
