"""All that the compendium lists."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict

from arco_tui.content.catalog import Catalog
from arco_tui.content.language.check import named
from arco_tui.content.language.describe import Describer
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy, StartingKit
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.sprites import Mood
from arco_tui.content.schemas.voyage import Act, Event, Keyword
from arco_tui.content.stunts import signed
from arco_tui.games.arena.enemies import hp_with
from arco_tui.games.arena.faces import card_view, combo_book, counting_as
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.games.ladder import SUITS
from arco_tui.journal.career.honours import opens
from arco_tui.run.repertoire import first_repertoire
from arco_tui.run.viewing import item_view
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.colours import RARITIES
from arco_tui.ui.art.portraits import Portrait
from arco_tui.ui.art.words import GLUE, Words, joined
from arco_tui.ui.text import goods
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.text.glossary import (
    card_names,
    explain_combo,
    highlighted,
    keywords_in,
    recipe,
    stunt_name,
)
from arco_tui.ui.text.voyage_entries import (
    explain_challenge,
    explain_edict,
    explain_kit,
    explain_laurel,
)

D = TypeVar("D", bound=Definition)

KINDS = (
    *("Cards", "Combos", "Gems", "Gear", "Dice", "Wines", "Heroes", "Enemies", "Keywords"),
    *("Kits", "Edicts", "Challenges", "Laurels"),
)

_POOLS = {"trick": "dice trick, sold in shops", "curse": "curse", "token": "made in a fight"}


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


def entries(lore: Lore) -> list[Entry]:
    return lore.derived(_entries)


def _entries(lore: Lore) -> list[Entry]:
    found = [*_cards(lore), *_items(lore), *_heroes(lore), *_enemies(lore)]
    faces = [each.picture for each in found if isinstance(each.picture, CardView)]
    faces.sort(key=lambda face: face.name)
    for combo in combo_book(lore):
        about = " ".join([*map(signed, combo.recipe), combo.text, "cues" * combo.cues])
        label, note = goods.combo_name(combo), "classic" if combo.classic else f"{combo.sp} SP"
        explain = partial(_explain_combo, combo, faces, lore)
        key = Combo.table(), combo.id
        found.append(Entry("Combos", combo.name, label, note, about, explain, key=key))
    things = list(found)
    for word in lore.all(Keyword).values():
        about, explain = " ".join([*word.forms, word.text]), partial(_explain_keyword, word, things)
        found.append(Entry("Keywords", word.name, word.name, "", about, explain))
    found += _ways_to_sail(lore)
    return sorted(found, key=lambda each: (KINDS.index(each.kind), each.name.casefold()))


def search(among: Iterable[Entry], query: str) -> list[Entry]:
    """Those that have every word; first the one of that very name, then those named like it."""
    words = query.casefold().split()

    def distance(entry: Entry) -> tuple[bool, bool]:
        name = entry.name.casefold()
        return name != " ".join(words), not all(word in name for word in words)

    def matches(entry: Entry) -> bool:
        text = f"{entry.name} {entry.note} {entry.about}".casefold()
        return all(word in text for word in words)

    return sorted(filter(matches, among), key=distance)


def enemy_portrait(enemy: Enemy, lore: Lore, mood: Mood = "calm") -> Portrait:
    """A rival has a hat and a weapon, like the hero."""
    outfit = _outfit(enemy.callings, lore) if enemy.callings else None
    return Portrait(enemy.id, outfit, enemy.art, enemy.large_art, mood)


def _key(definition: Definition) -> tuple[str, str]:
    return definition.table(), definition.id


def _ways_to_sail(lore: Lore) -> Iterator[Entry]:
    def entry(kind: str, it: D, note: str, explain: Callable[[D, Lore], list[Words]]) -> Entry:
        gains = opens(it, lore) if isinstance(it, Laurel) else ()
        about = " ".join([it.table(), it.text, *gains])
        return Entry(kind, it.name, it.name, note, about, partial(explain, it, lore), key=_key(it))

    for kit in lore.all(StartingKit).values():
        yield entry("Kits", kit, lore.get(Archetype, kit.archetype).name, explain_kit)
    for edict in lore.all(Edict).values():
        yield entry("Edicts", edict, "edict", explain_edict)
    for challenge in lore.all(Challenge).values():
        yield entry("Challenges", challenge, "challenge", explain_challenge)
    for laurel in lore.all(Laurel).values():
        yield entry("Laurels", laurel, "laurel", explain_laurel)


def _cards(lore: Lore) -> Iterator[Entry]:
    for card in lore.all(Card).values():
        if not card.upgraded and card.pool != "enemy":
            face, owner = card_view(lore, card.id), _owner(card, lore)
            about = f"{face.text} {face.school} {signed(face.stunt)} {face.kind} {owner}"
            explain = partial(_explain_card, face, owner, lore)
            label, rarity = goods.name_of(face), RARITIES[card.rarity]
            yield Entry("Cards", card.name, label, rarity, about, explain, face, _key(card))


def _owner(card: Card, lore: Lore) -> str:
    names = [lore.get(Calling, id).name for id in card.callings]
    if archetype := lore.all(Archetype).get(card.archetype):
        names.append(archetype.name)
    if card.pool == "school":
        names.append(f"heroes of {card.school.title()}")
    return " and ".join(names) or _POOLS.get(card.pool, "open to every hero")


def _explain_card(face: CardView, owner: str, lore: Lore) -> list[Words]:
    return [[(owner[0].upper() + owner[1:], "accent")], *goods.in_full(face, lore)]


def _items(lore: Lore) -> Iterator[Entry]:
    for kind, table in (("Gems", Gem), ("Gear", Gear), ("Dice", RareDie), ("Wines", Wine)):
        for each in lore.all(table).values():
            assert isinstance(each, Gem | Gear | RareDie | Wine)
            item = item_view(lore, each)
            about = f"{item.kind} {item.text} {item.note}"
            explain = partial(goods.in_full, item, lore)
            label, rarity = goods.name_of(item), "boss" if item.boss else RARITIES[item.rarity]
            yield Entry(kind, item.name, label, rarity, about, explain, item, _key(each))


def _heroes(lore: Lore) -> Iterator[Entry]:
    for hero in lore.all(Archetype).values():
        about, explain = " ".join([hero.text, *hero.schools]), partial(_explain_hero, hero, lore)
        portrait = Portrait(outfit=_outfit(hero.suggested, lore))
        yield Entry("Heroes", hero.name, hero.name, "hero", about, explain, portrait, _key(hero))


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


def _enemies(lore: Lore) -> Iterator[Entry]:
    acts = {
        id: each.act for each in lore.all(Encounter).values() if each.act for id in each.enemies
    }
    for enemy in lore.all(Enemy).values():
        act = act_label(acts[enemy.id]) if enemy.id in acts else ""
        note = " ".join(filter(None, [act, enemy.standing * (enemy.standing != "bout")]))
        moves = (lore.get(Card, id) for id in enemy.deck)
        about = " ".join([enemy.text, *(f"{card.name} {card.text}" for card in moves)])
        explain = partial(_explain_enemy, enemy, lore)
        portrait = enemy_portrait(enemy, lore)
        yield Entry("Enemies", enemy.name, enemy.name, note, about, explain, portrait, _key(enemy))


def _as_met(enemy: Enemy, lore: Lore) -> list[Words]:
    """Its HP, and what else an act gives it, in each kind of fight that may bring it."""
    met = {
        (act.number, each.standing): act
        for each in lore.all(Encounter).values()
        if enemy.id in each.enemies or _summons(each, enemy, lore)
        for act in lore.all(Act).values()
        if _held_in(each, act, lore)
    }
    lines: list[Words] = []
    for (number, standing), act in sorted(met.items()):
        hp = hp_with(enemy, act.enemy_hp.get(standing, 0))
        gift = Describer(lore, enemy=True).joined(act.enemies.get(standing, ""))
        where = f" in an {act_label(number)} {standing}{' fight' * (standing != 'bout')}"
        lines.append(
            [(f"{hp} HP", "hp bold"), *highlighted(f", {gift}" * bool(gift)), (where, "dim")]
        )
    return lines or [[(f"{enemy.hp} HP", "hp bold")]]


def _held_in(encounter: Encounter, act: Act, lore: Lore) -> bool:
    """One of no act is held wherever the events that bring it are."""
    if encounter.act:
        return encounter.act == act.number
    return any(
        ("encounter", encounter.id) in named(option.effect)
        for event in lore.all(Event).values()
        if act.number in event.acts or not event.acts
        for option in event.options
    )


def _summons(encounter: Encounter, enemy: Enemy, lore: Lore) -> bool:
    return isinstance(lore, Catalog) and enemy in lore.with_needs(Enemy, encounter.enemies)


def _explain_enemy(enemy: Enemy, lore: Lore) -> list[Words]:
    dice = f"{enemy.dice} {'die' if enemy.dice == 1 else 'dice'}"
    lines: list[Words] = [*_as_met(enemy, lore), joined([dice, f"hand of {enemy.hand}"])]
    lines += ["", highlighted(enemy.text), ""]
    deck = goods.stacked(card_view(lore, id) for id in enemy.deck)
    for card, count in deck:
        name = card.name + f" ×{count}" * (count > 1) + f" ({card.height})" * bool(card.height)
        lines.append([*goods.slots_of(card), (f" {name}: ", "accent"), *highlighted(card.text)])
    return [*lines, "", *keywords_in([enemy.text, *(card.text for card, _ in deck)], lore)]


def _explain_combo(combo: ComboView, faces: list[CardView], lore: Lore) -> list[Words]:
    cards: list[Words] = [
        [stunt_name(stunt), ": ", (card_names(counting_as(lore, stunt, faces)), "dim")]
        for stunt in dict.fromkeys(combo.recipe)
    ]
    return explain_combo(combo, lore, cards)


def _explain_keyword(word: Keyword, things: list[Entry]) -> list[Words]:
    forms = "|".join(re.escape(form) for form in (word.name, *word.forms))
    using = [each for each in things if re.search(rf"\b({forms})\b", each.about, re.I)]
    lines: list[Words] = [highlighted(word.text)]
    for kind in KINDS:
        if names := sorted(each.name for each in using if each.kind == kind):
            lines += ["", [(f"{kind}: ", "accent"), (", ".join(names), "dim")]]
    return lines
