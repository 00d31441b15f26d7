"""The compendium's words for the ways to sail, and for what sailing earns."""

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.content.schemas.voyage import Event
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.career.honours import laurel_for_kit
from arco_tui.ui.art.words import Words
from arco_tui.ui.text import goods
from arco_tui.ui.text.career import prize_words
from arco_tui.ui.text.glossary import highlighted, keywords_in
from arco_tui.wording.compendium import caption, related


def explain_kit(kit: StartingKit, lore: Lore) -> list[Words]:
    opened: list[Words] = []
    if laurel := laurel_for_kit(lore, kit.id):
        opened = [[("Opened by the laurel ", "dim"), (laurel.name, "gold"), f": {laurel.text}"]]
    return _parted(_opening(kit, lore), opened, *_start(kit, lore))


def explain_edict(edict: Edict, lore: Lore) -> list[Words]:
    return _parted(
        _opening(edict, lore),
        _flavour(edict.flavour),
        _related(edict, lore),
        keywords_in([edict.text], lore),
    )


def explain_challenge(challenge: Challenge, lore: Lore) -> list[Words]:
    edicts = (lore.get(Edict, id) for id in challenge.edicts)
    return _parted(
        _opening(challenge, lore),
        [[(f"{each.name}: ", "magic"), *highlighted(each.text)] for each in edicts],
        *_start(challenge, lore),
    )


def explain_event(event: Event, lore: Lore) -> list[Words]:
    return _parted(
        [event.text],
        [[(f"{each.label}. ", "accent"), *highlighted(each.text)] for each in event.options],
        keywords_in([each.text for each in event.options], lore),
    )


def explain_laurel(laurel: Laurel, lore: Lore) -> list[Words]:
    prize = prize_words(laurel, lore)
    return _parted(
        _opening(laurel, lore),
        [prize] if prize else [],
        _related(laurel, lore),
        keywords_in([laurel.text], lore),
    )


def _start(start: StartingKit | Challenge, lore: Lore) -> list[list[Words]]:
    deck = goods.by_rank(card_view(lore, id) for id in start.deck)
    return [
        [goods.in_brief(*each) for each in deck],
        _related(start, lore),
        _flavour(start.flavour),
    ]


def _opening(thing: Definition, lore: Lore) -> list[Words]:
    return [[(caption(thing, lore), "accent")], highlighted(thing.text)]


def _related(thing: Definition, lore: Lore) -> list[Words]:
    lists = related(thing, lore).items()
    return [[(f"{heading}: ", "accent"), ", ".join(names)] for heading, names in lists]


def _flavour(text: str) -> list[Words]:
    return [[(text, "dim italic")]] if text else []


def _parted(*parts: list[Words]) -> list[Words]:
    """With a blank line between those that are not empty."""
    return [line for part in parts if part for line in ("", *part)][1:]
