"""How good a deck is: what one card drawn from it is worth, in damage."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from math import exp, prod, sqrt
from statistics import fmean
from typing import Self

from msgspec import Struct

from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import Usual, card_worth, landing_worth, odds_of_all, words_in, worth
from arco_tui.content.language import tree
from arco_tui.content.language.parse import walk
from arco_tui.content.language.passives import triggers_of
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import TOP_RANK, Card, unupgraded, verbs_at_once
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.statuses import statuses_in
from arco_tui.content.schemas.voyage import tuning
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.legal import fitting_dice
from arco_tui.games.arena.recipes import gives_cues, recipes_of
from arco_tui.games.arena.state import KNOWS_ALL, Repertoire
from arco_tui.run.state import RunState

# These are fitted to what benchmarks/cards.py measures.
PLAY = 3.0
"""What any play is worth, as a step on the ladder and a link in the chain."""
EFFECT = 0.3
"""How much of an effect's printed worth proves real: much is overkill, or a guard unused."""
DIE = 1.0
OWN_SCHOOL = 0.8
EXHAUSTS = 0.6
"""It is out of the way for the rest of the fight."""
DRAW = 0.8
STYLE = 0.15
HYPE = 4
"""What it usually stands at when a combo lands."""
CUED = 0.7
"""How often a cued card can be played as it comes."""
CUE = 5.0
"""A free card, and one that the card before it has set up."""
MOST_FROM_COMBOS = 4.0
"""Combos compete for the same few plays, so all of them together add no more than this."""
STRAY = 0.8

# What a card's school adds, by the finisher that it may set off.
_SCHOOLS = {"blades": 0, "stones": 0.5, "stars": 0.7, "bones": 1.3}
_FED_BY = {
    **dict.fromkeys(("poisoned", "foe_poison", "potency", "venom", "fester"), "poison"),
    **dict.fromkeys(("burning", "foe_burning", "kindling"), "burn"),
    **dict.fromkeys(("frozen", "foe_frozen"), "freeze"),
    **dict.fromkeys(("grounded", "upsets"), "ground"),
    **dict.fromkeys(("guards", "on_guard"), "guard_high"),
    **dict.fromkeys(("drawn", "on_draw"), "draw"),
    **dict.fromkeys(("exhausted", "on_exhaust"), "exhaust"),
    **dict.fromkeys(("discarded", "on_discard"), "discard"),
    "foe_stunned": "stun",
    "juggled": "juggle",
    "grappled": "grapple",
    "shield": "shield",
    "charge": "charge",
    "on_heal": "heal",
    "on_recoil": "reflect",
    "spent": "spend",
    "stances": "stance",
}
_STATUS = re.compile(r"(?:(?:stacks|has) ?\(|clear\|)([\w ]+)")


class Needs(Struct, frozen=True):
    """What a hero with the present deck is short of. It holds for every deck under comparison."""

    safety: float
    """How far above its printed worth to prize defence: the more a deck has, the less."""
    die: float
    """What a card gives up by using a die that another card might have had."""
    schools: Sequence[str]
    """Those whose finishers the archetype adds to."""
    fed: Sequence[str] = ()
    """The verbs that the hero's Gems and gear feed on."""

    @classmethod
    def of(cls, run: RunState, deck: Sequence[Card]) -> Self:
        numbers, blocks = tuning(run.lore), fmean(card.kind == "block" for card in deck)
        wanted = fmean(map(_dice, deck)) * (numbers.hand + run.attribute("hand"))
        pressure = wanted / max(1, numbers.dice + run.attribute("dice"))
        schools = run.lore.get(Archetype, run.hero.archetype).schools
        safety = round(max(1.2, min(3.0, 4.0 - 6 * blocks)), 1)
        fed = [verb for boon in run.boons() for verb in _feeds_on(boon.effect)]
        return cls(safety, DIE * pressure**2, schools, fed)


class Deck:
    def __init__(
        self,
        cards: Sequence[Card],
        lore: Lore,
        taste: Taste,
        needs: Needs,
        repertoire: Repertoire = KNOWS_ALL,
    ) -> None:
        self.cards, self.lore, self.taste, self.needs = cards, lore, taste, needs
        self.repertoire, self.recipes = repertoire, recipes_of(lore, repertoire)
        self.statuses = statuses_in(lore)
        self._ranks = Counter(card.rank for card in cards)
        self._verbs = Counter(verb for card in cards for verb in provides(card))

    def strength(self) -> float:
        return self.mean_rating() + self.taste.crowd * self.from_combos() - self.lack_of_attacks()

    def mean_rating(self) -> float:
        distinct = {card.id: card for card in self.cards}
        ratings = {id: self.rating(card) for id, card in distinct.items()}
        return sum(ratings[card.id] for card in self.cards) / len(self.cards)

    def lack_of_attacks(self) -> float:
        return 8 * max(0, 0.45 - fmean(card.kind == "attack" for card in self.cards))

    def feeders(self, effect: str) -> dict[str, int]:
        """For each verb that this effect feeds on, how many of the cards provide it."""
        return {verb: self._verbs[verb] for verb in sorted(_feeds_on(effect))}

    def as_rung(self, card: Card) -> float:
        """A card is also the rung by which those above it are reached."""
        above = sum(self._share(rank) for rank in self._ranks if rank > card.rank)
        return (card.rank > 1) * above * max(0, 0.3 - self._share(card.rank)) * 14

    def odds_of_playing(self, card: Card) -> tuple[float, float]:
        """How often it can be paid for, and how often its rank can be reached."""
        gift, momentum = _when_drawn(card.effect)
        return _payable(card.slots, gift), self._reachable(card.rank - momentum)

    def fit(self, effect: str) -> float:
        """What a passive's usual worth is multiplied by, for how well this deck feeds it."""
        shares = [self._verbs[verb] / len(self.cards) for verb in _feeds_on(effect)]
        return 0.25 + 7 * min(0.4, max(shares)) if shares else 1

    def face_worth(self, face: int) -> float:
        """What a die showing this is worth to the cards that take dice."""
        uses = [
            (PLAY + EFFECT * worth(card.effect, face, statuses=self.statuses))
            * (face in slot.faces)
            for card in self.cards
            for slot in parse_slots(card.slots).parts
        ]
        return fmean(uses or [0])

    def worth(self, card: Card, safety: float = 1) -> float:
        return card_worth(card, safety, self.statuses)

    def rating(self, card: Card) -> float:
        if card.only == "never":
            return min(0, self.worth(card)) - 1
        needs, (gift, _) = self.needs, _when_drawn(card.effect)
        value = PLAY + EFFECT * self.worth(card, needs.safety) - needs.die * _dice(card)
        value += self.gifts(card) + EXHAUSTS * card.exhausts
        value += _SCHOOLS[card.school] + OWN_SCHOOL * (card.school in needs.schools)
        value += 0.02 * card.sp + 0.45 * (card.rank - 1) + self.synergy(card)
        payable, reachable = self.odds_of_playing(card)
        value = max(0, value) * payable * reachable * sqrt(odds_of_all(card.only))
        value += 0.5 * needs.die * len(gift)
        value += self.as_rung(card) * payable
        value += 1.2 * sum(verb in provides(card) for verb in needs.fed)
        return value + (liking(self.taste, marks_of(card)) if self.taste.likes else 0)

    def gifts(self, card: Card) -> float:
        """Cards, dice and SP that it gives, which count for more in a deck than in one turn."""
        value = 0.0
        for step in walk(card.effect):
            match step:
                case tree.Action("create", named=id):
                    value += 0.5 * EFFECT * self.worth(self.lore.get(Card, id), self.needs.safety)
                case tree.Action("draw" | "recall", amount) if amount:
                    count = max(0, amount.value(Usual()))
                    value += DRAW * sqrt(count / max(0.5, self.needs.die))
                case tree.Action("sp", amount) if amount:
                    value += STYLE * self.taste.gold * amount.value(Usual())
                case tree.Action("roll" | "die" | "flip" | "split" as verb):
                    value += self.needs.die * (2 if verb == "split" else 1)
        return value

    def _share(self, rank: int) -> float:
        return self._ranks[rank] / len(self.cards)

    def _reachable(self, rank: int) -> float:
        """How often a hand can climb to this rank, or failing that wind up to it."""
        climbs = prod(1 - (1 - self._share(rung)) ** 4.5 for rung in range(2, rank))
        return climbs + (1 - climbs) * (0.95 - 0.12 * rank if rank < TOP_RANK else 0.25)

    def synergy(self, card: Card) -> float:
        """A card that feeds on something is better the more of the deck provides it."""
        bonus = 0.0
        for wanted in _feeds_on(f"{card.only} {card.effect}"):
            providers = self._verbs[wanted] - (wanted in provides(card))
            bonus += 14 * (min(0.35, providers / len(self.cards)) - 0.08)
        return bonus

    def from_combos(self) -> float:
        """Each by its odds of landing, given that a hand offers some choice of the next card."""
        stunts = self.recipes.fillable(card.stunt for card in self.cards)
        total, used = 0.0, set[str]()
        for combo in self.recipes.makeable(stunts):
            odds = [min(0.5, 2 * stunts[stunt] / len(self.cards)) for stunt in combo.recipe]
            value = landing_worth(combo, self.repertoire, HYPE, self.statuses) + 0.08 * combo.sp
            if gives_cues(self.lore, combo):
                odds[1:] = [CUED] * len(odds[1:])
                value += CUE * len(odds[1:])
            total += value * prod(odds) / 5
            used.update(combo.recipe)
        strays = fmean(used.isdisjoint(self.recipes.filled_by(card.stunt)) for card in self.cards)
        return MOST_FROM_COMBOS * (1 - exp(-total / MOST_FROM_COMBOS)) - STRAY * strays


def marks_of(card: Card) -> set[str]:
    """All that a taste may like it for."""
    return {unupgraded(card.id), card.school, card.stunt, *words_in(card.effect), *provides(card)}


def liking(taste: Taste, marks: Collection[str]) -> float:
    return max((bonus for mark, bonus in taste.likes.items() if mark in marks), default=0)


def provides(card: Card) -> set[str]:
    return _verbs(card.effect) | {"stance"} if card.stance else _verbs(card.effect)


def _dice(card: Card) -> int:
    return len(parse_slots(card.slots).parts)


@lru_cache(maxsize=4096)
def _when_drawn(effect: str) -> tuple[tuple[int, ...], int]:
    """The dice and the momentum that a card brings to help it be played."""
    dice, momentum = [], 0
    for trigger in triggers_of(effect):
        for step in walk(trigger.body) if trigger.trigger == "on_draw" else ():
            match step:
                case tree.Action("die", tree.Number(face)):
                    dice.append(face)
                case tree.Modify("momentum", tree.Number(rungs)):
                    momentum += rungs
    return tuple(dice), momentum


@lru_cache(maxsize=4096)
def _feeds_on(text: str) -> frozenset[str]:
    # A word before a bar is a verb; anywhere else it is asked about.
    asked = re.findall(r"\b\w+\b(?!\|)", _STATUS.sub("", text))
    return frozenset(
        [*(_FED_BY[w] for w in asked if w in _FED_BY), *map(_status, _STATUS.findall(text))]
    )


@lru_cache(maxsize=4096)
def _verbs(effect: str) -> set[str]:
    given = (s.named for s in walk(effect) if isinstance(s, tree.Action) and s.verb == "give")
    return verbs_at_once(effect) | set(map(_status, given))


def _status(id: str) -> str:
    """As a thing that cards provide and feed on. The capitals keep it apart from any verb."""
    return id.replace("_", " ").strip().title()


@lru_cache(maxsize=256)
def _payable(slots: str, gift: tuple[int, ...]) -> float:
    """How often these slots can be filled. Dice are saved for two slots, but not for one."""
    rolls = list(product(range(1, 7), repeat=2 + max(1, len(parse_slots(slots).parts))))
    return sum(bool(fitting_dice(slots, roll + gift)) for roll in rolls) / len(rolls)
