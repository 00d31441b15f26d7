"""All that the compendium lists."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy
from arco_tui.content.schemas.kit import Gear, Gem, Wine
from arco_tui.content.schemas.voyage import Keyword
from arco_tui.games.arena.faces import card_view, combo_book, counting_as
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.run.viewing import item_view
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.glossary import card_names, explain_combo, highlighted, keywords_in
from arco_tui.ui.legacy.theme import RARITIES
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.widgets.card import slot_words
from arco_tui.ui.legacy.words import Words, joined

SHELVES = ("Cards", "Combos", "Gems", "Gear", "Wines", "Enemies", "Keywords")

_POOLS = {"trick": "dice trick, sold in shops", "curse": "curse", "token": "made in a fight"}


class Entry(NamedTuple):
    shelf: str
    name: str
    label: Words
    note: str
    about: str
    """What a search looks through, besides the name."""
    explain: Callable[[], list[Words]]
    picture: goods.Good | Enemy | None = None


def entries(lore: Lore) -> list[Entry]:
    found = [*_cards(lore), *_items(lore), *_enemies(lore)]
    faces = [each.picture for each in found if isinstance(each.picture, CardView)]
    faces.sort(key=lambda face: face.name)
    for combo in combo_book(lore):
        about, label = " ".join([*combo.recipe, combo.text]), [("★ ", "hype"), (combo.name, "")]
        explain = partial(_explain_combo, combo, faces, lore)
        found.append(Entry("Combos", combo.name, label, f"{combo.sp} SP", about, explain))
    things = list(found)
    for word in lore.all(Keyword).values():
        about, explain = " ".join([*word.forms, word.text]), partial(_explain_keyword, word, things)
        found.append(Entry("Keywords", word.name, word.name, "", about, explain))
    return sorted(found, key=lambda each: (SHELVES.index(each.shelf), each.name.casefold()))


def search(among: list[Entry], query: str) -> list[Entry]:
    """Those that have every word; first the one of that very name, then those named like it."""
    words = query.casefold().split()

    def distance(entry: Entry) -> tuple[bool, bool]:
        name = entry.name.casefold()
        return name != " ".join(words), not all(word in name for word in words)

    def matches(entry: Entry) -> bool:
        text = f"{entry.name} {entry.note} {entry.about}".casefold()
        return all(word in text for word in words)

    return sorted(filter(matches, among), key=distance)


def _cards(lore: Lore) -> Iterator[Entry]:
    for card in lore.all(Card).values():
        if not card.upgraded and card.pool != "enemy":
            face, owner = card_view(lore, card.id), _owner(card, lore)
            about = f"{face.text} {face.school} {face.stunt} {face.kind} {owner}"
            explain = partial(_explain_card, face, owner, lore)
            label, rarity = goods.name_of(face), RARITIES[card.rarity]
            yield Entry("Cards", card.name, label, rarity, about, explain, face)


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
    kinds: dict[str, type[Gem | Gear | Wine]] = {"Gems": Gem, "Gear": Gear, "Wines": Wine}
    for shelf, kind in kinds.items():
        for each in lore.all(kind).values():
            assert isinstance(each, Gem | Gear | Wine)
            item = item_view(lore, each)
            about, explain = (
                f"{item.kind} {item.text} {item.note}",
                partial(goods.in_full, item, lore),
            )
            label, rarity = goods.name_of(item), RARITIES[item.rarity]
            yield Entry(shelf, item.name, label, rarity, about, explain, item)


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
        yield Entry("Enemies", enemy.name, enemy.name, note, about, explain, enemy)


def _explain_enemy(enemy: Enemy, lore: Lore) -> list[Words]:
    dice = f"{enemy.dice} {'die' if enemy.dice == 1 else 'dice'}"
    lines: list[Words] = [joined([[(f"{enemy.hp} HP", "hp bold")], dice, f"hand of {enemy.hand}"])]
    lines += ["", highlighted(enemy.text), ""]
    deck = goods.stacked(card_view(lore, id) for id in enemy.deck)
    for card, count in deck:
        name = card.name + f" ×{count}" * (count > 1) + f" ({card.height})" * bool(card.height)
        lines.append([*slot_words(card), (f" {name}: ", "accent"), *highlighted(card.text)])
    return [*lines, "", *keywords_in([enemy.text, *(card.text for card, _ in deck)], lore)]


def _explain_combo(combo: ComboView, faces: list[CardView], lore: Lore) -> list[Words]:
    cards: list[Words] = [
        [(f"{stunt}: ", "title"), (card_names(counting_as(lore, stunt, faces)), "dim")]
        for stunt in dict.fromkeys(combo.recipe)
    ]
    return explain_combo(combo, lore, cards)


def _explain_keyword(word: Keyword, things: list[Entry]) -> list[Words]:
    forms = "|".join(re.escape(form) for form in (word.name, *word.forms))
    using = [each for each in things if re.search(rf"\b({forms})\b", each.about, re.I)]
    lines: list[Words] = [highlighted(word.text)]
    for shelf in SHELVES:
        if names := sorted(each.name for each in using if each.shelf == shelf):
            lines += ["", [(f"{shelf}: ", "accent"), (", ".join(names), "dim")]]
    return lines
