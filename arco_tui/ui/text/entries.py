"""The compendium's entries, as the screen shows them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import asdict

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, Enemy, StartingKit
from arco_tui.content.schemas.sprites import Mood
from arco_tui.content.schemas.voyage import Event
from arco_tui.games.arena.faces import card_view, combo_book, counting_as
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.run.repertoire import first_repertoire
from arco_tui.run.view import ItemView
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.portraits import Portrait
from arco_tui.ui.art.words import GLUE, Words, joined
from arco_tui.ui.text import goods
from arco_tui.ui.text.glossary import (
    card_names,
    explain_combo,
    highlighted,
    keywords_in,
    recipe,
    stunt_name,
    term,
)
from arco_tui.ui.text.voyage_entries import (
    explain_challenge,
    explain_edict,
    explain_event,
    explain_kit,
    explain_laurel,
)
from arco_tui.wording.compendium import Subject, caption, meetings, related, subjects


class Entry(NamedTuple):
    kind: str
    name: str
    label: Words
    note: str
    about: str
    """What a search looks through, besides the name."""
    explain: Callable[[], list[Words]]
    picture: goods.Good | Portrait | None = None
    key: tuple[str, str] | None = None
    """Its table and id, if a career can have met it."""
    definition: Definition | None = None


def entries(lore: Lore) -> list[Entry]:
    return lore.derived(_entries)


def _entries(lore: Lore) -> list[Entry]:
    return [
        Entry(
            each.kind,
            each.name,
            _label(each),
            each.note,
            each.about,
            partial(_explain, each, lore),
            _picture(each, lore),
            each.key,
            each.definition,
        )
        for each in subjects(lore)
    ]


def enemy_portrait(enemy: Enemy, lore: Lore, mood: Mood = "calm") -> Portrait:
    """A rival has a hat and a weapon, like the hero."""
    outfit = _outfit(enemy.callings, lore) if enemy.callings else None
    return Portrait(enemy.id, outfit, enemy.art, enemy.large_art, mood)


def _label(subject: Subject) -> Words:
    if isinstance(subject.view, ComboView):
        return goods.combo_name(subject.view)
    return goods.name_of(subject.view) if subject.view else term(subject.definition)


def _picture(subject: Subject, lore: Lore) -> goods.Good | Portrait | None:
    match subject.definition:
        case Archetype() as hero:
            return Portrait(outfit=_outfit(hero.suggested, lore))
        case Enemy() as enemy:
            return enemy_portrait(enemy, lore)
    return None if isinstance(subject.view, ComboView) else subject.view


def _explain(subject: Subject, lore: Lore) -> list[Words]:
    match subject.view or subject.definition:
        case CardView() as face:
            return [[(caption(subject.definition, lore), "accent")], *goods.in_full(face, lore)]
        case ItemView() as item:
            return goods.in_full(item, lore)
        case ComboView() as combo:
            return _explain_combo(combo, lore)
        case Archetype() as hero:
            return _explain_hero(hero, lore)
        case Enemy() as enemy:
            return _explain_enemy(enemy, lore)
        case StartingKit() as kit:
            return explain_kit(kit, lore)
        case Edict() as edict:
            return explain_edict(edict, lore)
        case Challenge() as challenge:
            return explain_challenge(challenge, lore)
        case Event() as event:
            return explain_event(event, lore)
        case Laurel() as laurel:
            return explain_laurel(laurel, lore)
    return _explain_keyword(subject.definition, lore)


def _outfit(callings: tuple[str, ...], lore: Lore) -> Outfit:
    hat, weapon = (lore.get(Calling, id) for id in callings)
    return Outfit(hat.hat, weapon.weapon, hat.id, weapon.id)


def _explain_hero(hero: Archetype, lore: Lore) -> list[Words]:
    schools: list[Words] = [[(f"{SUITS[each]} {each.title()}", each)] for each in hero.schools]
    stats = [f"{stat.title()}{GLUE}{value}" for stat, value in asdict(hero.stats).items()]
    lines: list[Words] = [joined([[(f"{hero.hp} HP", "hp bold")], *schools]), joined(stats)]
    lines += ["", highlighted(hero.text), ""]
    lines += [
        goods.in_brief(*each) for each in goods.by_rank(card_view(lore, c) for c in hero.deck)
    ]
    book = combo_book(lore, hero.deck, first_repertoire(lore, hero, hero.deck))
    combos: list[Words] = [[*goods.combo_name(c), ": ", *recipe(c)] for c in book if not c.classic]
    lines += ["", *combos] if hero.combos else []
    lines += ["", [(hero.flavour, "dim italic")]] if hero.flavour else []
    return [*lines, "", *keywords_in([hero.text], lore)]


def _as_met(enemy: Enemy, lore: Lore) -> Iterator[Words]:
    for hp, gift, where in meetings(enemy, lore):
        rest = [*highlighted(f", {gift}" * bool(gift)), (f" {where}", "dim")] if where else []
        yield [(f"{hp} HP", "hp bold"), *rest]


def _explain_enemy(enemy: Enemy, lore: Lore) -> list[Words]:
    dice = f"{enemy.dice} {'die' if enemy.dice == 1 else 'dice'}"
    lines: list[Words] = [*_as_met(enemy, lore), joined([dice, f"hand of {enemy.hand}"])]
    lines += ["", highlighted(enemy.text), ""]
    deck = goods.stacked(card_view(lore, id) for id in enemy.deck)
    for card, count in deck:
        name = card.name + f" ×{count}" * (count > 1) + f" ({card.height})" * bool(card.height)
        lines.append([*goods.slots_of(card), (f" {name}: ", "accent"), *highlighted(card.text)])
    return [*lines, "", *keywords_in([enemy.text, *(card.text for card, _ in deck)], lore)]


def _explain_combo(combo: ComboView, lore: Lore) -> list[Words]:
    faces = [each.view for each in subjects(lore) if isinstance(each.view, CardView)]
    faces.sort(key=lambda face: face.name)
    cards: list[Words] = [
        [stunt_name(stunt), ": ", (card_names(counting_as(lore, stunt, faces)), "dim")]
        for stunt in dict.fromkeys(combo.recipe)
    ]
    return explain_combo(combo, lore, cards)


def _explain_keyword(word: Definition, lore: Lore) -> list[Words]:
    lines: list[Words] = [highlighted(word.text)]
    if flavour := getattr(word, "flavour", ""):
        lines += ["", [(flavour, "dim italic")]]
    for kind, names in related(word, lore).items():
        lines += ["", [(f"{kind}: ", "accent"), (", ".join(names), "dim")]]
    return lines
