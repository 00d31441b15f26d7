"""The compendium's words for the ways to sail, and for what sailing earns."""

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.engine.text import listed
from arco_tui.games.arena.faces import card_view
from arco_tui.journal.career.figures import name_of
from arco_tui.journal.career.honours import laurel_for_kit
from arco_tui.ui.art.words import Words
from arco_tui.ui.text import goods
from arco_tui.ui.text.career import prize_words
from arco_tui.ui.text.glossary import highlighted, keywords_in


def explain_kit(kit: StartingKit, lore: Lore) -> list[Words]:
    owner = f"A starting kit for the {name_of(lore, 'archetype', kit.archetype)}"
    opened: list[Words] = []
    if laurel := laurel_for_kit(lore, kit.id):
        opened = [[("Opened by the laurel ", "dim"), (laurel.name, "gold"), f": {laurel.text}"]]
    return _parted([[(owner, "accent")], highlighted(kit.text)], opened, *_start(kit, lore))


def explain_edict(edict: Edict, lore: Lore) -> list[Words]:
    rivals = [e.name for e in lore.all(Edict).values() if e != edict and edict.why_not_with(e)]
    users = [each.name for each in lore.all(Challenge).values() if edict.id in each.edicts]
    where = "For a custom run" + ", and some days' daily run" * edict.daily
    return _parted(
        [[(where, "accent")], highlighted(edict.text)],
        _flavour(edict.flavour),
        [*_named("Cannot go with", rivals), *_named("Challenges", users)],
        keywords_in([edict.text], lore),
    )


def explain_challenge(challenge: Challenge, lore: Lore) -> list[Words]:
    callings = listed([name_of(lore, "calling", id) for id in (challenge.hat, challenge.weapon)])
    hero = f"{name_of(lore, 'archetype', challenge.archetype)} of {callings}"
    edicts = (lore.get(Edict, id) for id in challenge.edicts)
    return _parted(
        [[(hero, "accent")], highlighted(challenge.text)],
        [[(f"{each.name}: ", "magic"), *highlighted(each.text)] for each in edicts],
        _named("Gems", [name_of(lore, "gem", id) for id in challenge.gems]),
        *_start(challenge, lore),
    )


def explain_laurel(laurel: Laurel, lore: Lore) -> list[Words]:
    prize = prize_words(laurel, lore)
    return _parted(
        [[(laurel.group, "accent")], highlighted(laurel.text)],
        [prize] if prize else [],
        _named("It takes", [name_of(lore, "laurel", id) for id in laurel.needs]),
        keywords_in([laurel.text], lore),
    )


def _start(start: StartingKit | Challenge, lore: Lore) -> list[list[Words]]:
    deck = goods.by_rank(card_view(lore, id) for id in start.deck)
    combos = _named("Combos", [name_of(lore, "combo", id) for id in start.combos])
    dice = _named("Dice", [name_of(lore, "rare_die", id) for id in start.dice])
    return [[goods.in_brief(*each) for each in deck], combos + dice, _flavour(start.flavour)]


def _named(heading: str, names: list[str]) -> list[Words]:
    return [[(f"{heading}: ", "accent"), ", ".join(names)]] if names else []


def _flavour(text: str) -> list[Words]:
    return [[(text, "dim italic")]] if text else []


def _parted(*parts: list[Words]) -> list[Words]:
    """With a blank line between those that are not empty."""
    return [line for part in parts if part for line in ("", *part)][1:]
