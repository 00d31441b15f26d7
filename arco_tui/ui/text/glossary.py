"""Printed text, coloured, and the paragraphs that explain it for the inspect key."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card, Stunt
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.stunts import SIGN, signed
from arco_tui.games.arena.faces import card_view, counting_as
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.words import GLUE, Span, Words, joined
from arco_tui.wording.glossary import RARITIES, keywords_used

HEIGHTS = {"high": "▲", "low": "▼"}

_GUARD = r"(\d+) (high|low)"
_ROLES = {
    "burn": r"burn\w*",
    "freeze": r"freez\w*|frozen",
    "stun": r"stun(?:s|ned)?",
    "poison": r"poison\w*",
    "guard": r"guards?(?:\s(?:[▲▼]\d+)+)?|shield",
    "good": r"heals?",
    "hype": r"hype|sp",
    "gold": r"gold",
    "warn": r"stagger\w*|juggled?|ground(?:ed)?|grappled?",
    "dim": r"exhausts|stance",
    "title": r"\d+(?:d\d+)?|x|y",
}
# A name in title case, since a card is drawn where there is no lore to ask for the stunts' names.
_STUNT = rf"(?P<stunt>{SIGN}[\w'…-]+(?-i:(?:\s(?:(?:on|of|the)\s)*[A-Z][\w'…-]+)*))"
_COLOURED = re.compile(
    "|".join([_STUNT, *(rf"\b(?P<{role}>{words})\b" for role, words in _ROLES.items())]), re.I
)
_ALWAYS_CAPITAL = {"Hype", "Juggled", "Grounded", "Grappled"}
_NAME_BEGUN = re.compile(r"\b[A-Z][a-z'-]+ (?:(?:and|of|the) )*$")
_NAME_GOES_ON = re.compile(r" (?:(?:and|of|the) )*[A-Z][a-z]")


@lru_cache(maxsize=1024)
def highlighted(text: str) -> tuple[Span, ...]:
    """Printed text with its numbers, keywords and stunts picked out."""
    line, at = [], 0
    for found in _COLOURED.finditer(text):
        if not _in_a_name(found):
            line += [(text[at : found.start()], ""), (found[0], found.lastgroup or "")]
            at = found.end()
    return (*line, (text[at:], ""))


def _in_a_name(found: re.Match[str]) -> bool:
    """As "Shield" is in "Barbed Shield" and in "Shield Bash"."""
    word, text = found[0], found.string
    if not (word.isalpha() and word[1:] and word.istitle()) or word in _ALWAYS_CAPITAL:
        return False
    return bool(
        _NAME_BEGUN.search(text, 0, found.start()) or _NAME_GOES_ON.match(text, found.end())
    )


@lru_cache(maxsize=1024)
def with_arrows(text: str) -> str:
    """Turns "1 high guard" into what a fighter's plate shows: "guard ▲1"."""

    def arrows(found: re.Match[str]) -> str:
        word = "Guard" if found.string[: found.start()][-2:] in ("", ". ") else "guard"
        return f"{word}{GLUE}" + "".join(HEIGHTS[h] + n for n, h in re.findall(_GUARD, found[0]))

    return re.sub(rf"(?<![\w+×−-]){_GUARD}(?: and {_GUARD})? guards?", arrows, text)


def keywords_in(texts: Iterable[str], lore: Lore) -> list[Words]:
    """A paragraph for each keyword that these texts mention."""
    used = keywords_used(texts, lore)
    return [[(f"{term(each)}: ", "accent bold"), (each.text, "dim")] for each in used]


def term(thing: Definition) -> str:
    """Its name, after its sign if it is a status."""
    return f"{thing.sign} {thing.name}" if isinstance(thing, Status) else thing.name


def explain(thing: Definition | CardView, catalog: Lore) -> list[Words]:
    """A card or any other definition in full, with the keywords that it mentions."""
    if isinstance(thing, Card):
        thing = card_view(catalog, thing.id)
    paragraphs: list[Words] = [highlighted(thing.text)]
    if isinstance(thing, CardView):
        paragraphs = [*_facts(thing, catalog), "", *paragraphs]
        if thing.upgrade:
            paragraphs += ["", [("Upgraded: ", "good bold"), *changes(thing, thing.upgrade)]]
    flavour = getattr(thing, "flavour", "")
    if flavour and flavour not in thing.text:
        paragraphs += ["", [(flavour, "dim italic")]]
    if keywords := keywords_in([thing.text], catalog):
        paragraphs += ["", *keywords]
    return paragraphs


def stunt_name(name: str) -> Span:
    return (signed(name), "stunt")


def recipe(combo: ComboView) -> list[Span]:
    return joined([[stunt_name(name)] for name in combo.recipe], [(" › ", "faint")])


def price_of(combo: ComboView) -> list[Span]:
    """What landing it costs the hero, if anything."""
    return [(f"Costs you: {', '.join(combo.costs)}.", "warn")] if combo.costs else []


def roar_times(combo: ComboView) -> str:
    """Such as "×4", or "×4 +50%" where the crowd is louder."""
    return f"×{combo.roars}" + f"{GLUE}{combo.volume:+}%".replace("-", "−") * bool(combo.volume)


def roar_of(combo: ComboView) -> Span:
    return (f"Hype{GLUE}{roar_times(combo)}", "hype bold")


def combo_facts(combo: ComboView) -> list[Span]:
    return joined(
        [
            [("Classic", "gold")] * combo.classic,
            ["Roar: ", roar_of(combo)],
            [(f"level{GLUE}{combo.level}", "good")] * bool(combo.level),
            [(f"{combo.sp}{GLUE}SP", "hype"), " and its cards' own, times Hype"],
        ]
    )


def cue_of(combo: ComboView) -> list[Span]:
    first = stunt_name(combo.recipe[0])
    cue = [("It cues: playing ", ""), first, (" brings the next card to your hand.", "")]
    return cue if combo.cues else []


def explain_combo(
    combo: ComboView, lore: Lore, cards: Sequence[Words], steps: Words = ""
) -> list[Words]:
    """`cards` tells which fill its steps, and `steps` may stand in for the bare recipe."""
    paragraphs: list[Words] = [
        steps or recipe(combo),
        "",
        highlighted(combo.text),
        *filter(None, [price_of(combo), combo_facts(combo), cue_of(combo)]),
        "",
        "A step is met by any card that counts as that stunt, whatever its name.",
        *cards,
    ]
    if combo.flavour:
        paragraphs += ["", [(combo.flavour, "dim italic")]]
    terms = [combo.text, "roar", "cue" * combo.cues, "level" * combo.level]
    return [*paragraphs, "", *keywords_in(terms, lore)]


def combo_in_brief(combo: ComboView, lore: Lore, deck: Sequence[CardView]) -> list[Words]:
    """For a few wide rows, the most needed first."""
    effect = joined([highlighted(combo.text), price_of(combo)], " ")
    steps = joined(steps_met(combo, lore, deck), "  ")
    lines = joined([recipe(combo), effect]), combo_facts(combo), steps, cue_of(combo)
    return [line for line in lines if line]


def steps_met(combo: ComboView, lore: Lore, deck: Sequence[CardView]) -> list[Words]:
    """A line for each stunt of a recipe, with the cards of this deck that count as it."""
    lines: list[Words] = []
    for stunt, needed in Counter(combo.recipe).items():
        cards = counting_as(lore, stunt, deck)
        mark = ("✓ ", "good") if len(cards) >= needed else ("✗ ", "bad")
        times, names = f" ×{needed}" * (needed > 1), card_names(cards) or "none in your deck"
        lines.append([mark, stunt_name(stunt), f"{times}: ", (names, "dim")])
    return lines


def card_names(cards: Iterable[CardView]) -> str:
    """Such as "Jab ×2, Boot"."""
    counts = Counter(card.name for card in cards).items()
    return ", ".join(name + f" ×{n}" * (n > 1) for name, n in counts)


def changes(card: CardView, better: CardView) -> list[Span]:
    """What an upgrade makes of a card, leaving out what stays."""
    return joined(
        [
            highlighted(better.text) if better.text != card.text else "",
            _takes(better) if better.slots != card.slots else "",
            f"rank {better.rank}" if better.rank != card.rank else "",
            f"{better.sp} SP" if better.sp != card.sp else "",
        ]
    )


def _facts(card: CardView, lore: Lore) -> list[Words]:
    rarity = RARITIES[card.rarity]
    school = [(f"Rank {card.rank} {SUITS[card.school]} {card.school.title()}", card.school)]
    height = f"{HEIGHTS[card.height]} hits {card.height}" if card.height else ""
    blow = joined([height, [(f"{card.sp} SP", "hype")] * bool(card.sp)])
    rows = joined([school, _takes(card), [(rarity, rarity)]]), blow, _counts_as(card, lore)
    return [row for row in rows if row]


def _counts_as(card: CardView, lore: Lore) -> Words:
    if not card.stunt:
        return "No stunt, so always a stray"
    others = (each.name for each in lore.all(Stunt).values() if each.name != card.stunt)
    wider = [name for name in others if counting_as(lore, name, [card])]
    names = joined([[stunt_name(name)] for name in (card.stunt, *wider)], " or ")
    return ["Counts as ", *names, " in combos"]


def _takes(card: CardView) -> str:
    if "pair" in card.slots:
        return "takes two equal dice"
    return "takes " + (" and ".join(f"[{slot}]" for slot in card.slots) or "no die")
