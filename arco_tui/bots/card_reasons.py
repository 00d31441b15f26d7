"""Why a card suits a deck or does not: the largest terms of its rating, as clauses."""

from collections.abc import Iterator, Sequence

from arco_tui.bots.drafting import EFFECT, OWN_SCHOOL, STRAY, Deck, provides
from arco_tui.bots.worth import landing_worth
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.engine.text import counted, listed

Clause = tuple[float, str]
"""With how much it counts, in the units of a card's rating."""

_FOOD = {"guard_high": "guards", "draw": "drawing", "ground": "grounding", "heal": "healing"}
_FOOD |= {"reflect": "recoil", "spend": "spending SP", "stance": "stances", "discard": "discards"}
_FOOD |= {"juggle": "juggling", "grapple": "grappling", "exhaust": "exhausting"}


def weightiest(clauses: Iterator[Clause], names: Sequence[str] = ()) -> str:
    """The best two, or the best alone if the next is far behind it. No name is said twice."""
    found = sorted({text: size for size, text in clauses if size > 0}.items(), key=lambda c: -c[1])
    best = [text for text, size in found[:2] if size > found[0][1] / 5]
    if best[1:]:
        first, second = (max((n for n in names if n in t), key=len, default="it") for t in best)
        if first == second:
            best[1] = best[1].replace(first, "it")
            if best[0].startswith(f"{first} "):
                best[1] = best[1].removeprefix("it ")
    return ", and ".join(best)


def merits(deck: Deck, grown: Deck, cards: Sequence[Card]) -> str:
    """`grown` is the deck with these cards."""
    names = [called(card, cards) for card in cards]
    return weightiest(_merits(deck, grown, cards), names) or "it rounds out your deck"


def faults(deck: Deck, card: Card, name: str = "it") -> str:
    """Of a card in this deck. It may have none."""
    return weightiest(_faults(deck, card, name), [name])


def called(card: Card, offer: Sequence[Card]) -> str:
    return f"its {card.name}" if offer[1:] else "it"


def fed_by(deck: Deck, effect: str) -> str:
    """Such as "feeds on poison, which 4 of your cards bring"; or nothing."""
    verb, count = max(deck.feeders(effect).items(), key=lambda each: each[1], default=("", 0))
    if not count:
        return ""
    return f"feeds on {_FOOD.get(verb, verb)}, which {count} of your cards bring{'s' * (count < 2)}"


def parts_in(deck: Deck, combo: Combo) -> int:
    """How many of the deck's cards can fill a step of it."""
    steps = set(combo.recipe)
    return sum(not steps.isdisjoint(deck.recipes.filled_by(card.stunt)) for card in deck.cards)


def makeable(deck: Deck) -> list[Combo]:
    """The combos that the hero knows and this deck can make, the best first."""
    found = deck.recipes.makeable(deck.recipes.fillable(card.stunt for card in deck.cards))
    return sorted(found, key=lambda combo: -landing_worth(combo, deck.repertoire, 4, deck.statuses))


def _merits(deck: Deck, grown: Deck, cards: Sequence[Card]) -> Iterator[Clause]:
    size, mean = len(grown.cards), deck.mean_rating()
    had, from_combos = makeable(deck), size * (grown.from_combos() - deck.from_combos())
    if opened := [combo.name for combo in makeable(grown) if combo not in had]:
        yield 2 * from_combos, f"it completes {listed(opened[:2])}"
    elif helped := [combo.name for card in cards for combo in _using(deck, card)]:
        yield from_combos, f"it helps you land {helped[0]}"
    lack = size * (deck.lack_of_attacks() - grown.lack_of_attacks())
    yield lack, f"you are short of attacks ({_share(deck, 'attack')})"
    for card in cards:
        name = called(card, cards)
        yield from _own_merits(deck, grown, card, name)
        # The plainest reason, so it gives way to any that teaches more.
        yield min(1, (grown.rating(card) - mean) / 3), f"{name} does more than your average card"


def _own_merits(deck: Deck, grown: Deck, card: Card, name: str) -> Iterator[Clause]:
    alike = sum(each.rank == card.rank for each in deck.cards)
    above = counted(sum(each.rank > card.rank for each in deck.cards), "higher card")
    have = f"only {counted(alike, 'card')}" if alike else "no card"
    yield deck.as_rung(card), f"you have {have} of rank {card.rank} to climb to your {above}"
    if fed := fed_by(deck, f"{card.only} {card.effect}"):
        yield grown.synergy(card), f"{name} {fed}"
    for verb in sorted(provides(card).intersection(deck.needs.fed)):
        yield 1.2, f"your kit feeds on the {_FOOD.get(verb, verb)} that {name} brings"
    if card.kind == "block" and deck.needs.safety > 2.2:
        safety = EFFECT * (deck.worth(card, deck.needs.safety) - deck.worth(card))
        yield safety, f"you are short of blocks ({_share(deck, 'block')})"
    if not card.slots:
        yield deck.needs.die, f"{name} needs no die"
    if provides(card) & {"draw", "recall"}:
        yield deck.gifts(card), f"{name} brings more cards to your hand"
    elif provides(card) & {"roll", "die", "split"}:
        yield deck.gifts(card), f"{name} gives you dice to spend"
    if card.school in deck.needs.schools:
        yield OWN_SCHOOL / 2, f"{name} is {card.school.title()}, whose finisher you do best"


def _faults(deck: Deck, card: Card, name: str) -> Iterator[Clause]:
    if card.only == "never":
        yield 1, f"{name} can never be played, and takes a place in your hand"
        return
    mean, (payable, reachable) = deck.mean_rating(), deck.odds_of_playing(card)
    if reachable < 0.8:
        yield mean * (1 - reachable), f"you seldom climb to rank {card.rank}"
    if payable < 0.7:
        yield mean * (1 - payable), f"the dice will often not fit {name}"
    if not _using(deck, card):
        yield STRAY, f"{name} fits no combo that you can make"
    if unfed := [v for v, n in deck.feeders(f"{card.only} {card.effect}").items() if not n]:
        yield -deck.synergy(card), f"no card brings the {_FOOD.get(unfed[0], unfed[0])} it wants"
    weakest = all(deck.rating(card) <= deck.rating(each) for each in deck.cards)
    than = "any other card" if weakest and name == "it" else "your average card"
    yield min(1, mean - deck.rating(card)), f"{name} does less than {than}"


def _using(deck: Deck, card: Card) -> list[Combo]:
    fills = set(deck.recipes.filled_by(card.stunt))
    return [combo for combo in makeable(deck) if fills.intersection(combo.recipe)]


def _share(deck: Deck, kind: str) -> str:
    return f"{sum(card.kind == kind for card in deck.cards)} in {len(deck.cards)} cards"
