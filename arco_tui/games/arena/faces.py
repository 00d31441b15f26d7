"""Cards, combos and dice as they are shown, in a fight or out of one."""

from collections.abc import Iterable

from msgspec.structs import replace

from arco_tui.content.language.brief import briefly
from arco_tui.content.language.prices import prices
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card, Combo, Stunt
from arco_tui.content.schemas.kit import RareDie
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena.recipes import gives_cues, recipes_of
from arco_tui.games.arena.state import KNOWS_ALL, Copy, OwnDie, Repertoire
from arco_tui.games.arena.view import CardView, ComboView, DieView


def card_view(lore: Lore, copy: Copy | str) -> CardView:
    """The face of a copy, or of a card by its id."""
    if isinstance(copy, str):
        copy = Copy(0, copy)
    faces = lore.derived(_face_cache)
    key = (copy.card, copy.damage, copy.sp, copy.free)
    if key not in faces:
        faces[key] = _face(lore, copy)
    return faces[key]


def in_order(lore: Lore, copies: Iterable[Copy]) -> tuple[CardView, ...]:
    views = [card_view(lore, copy) for copy in copies]
    return tuple(sorted(views, key=lambda v: (v.rank, v.name, v.id, v.text, v.sp, v.slots)))


def stunt_names(lore: Lore, stunts: Iterable[str]) -> tuple[str, ...]:
    return tuple(lore.get(Stunt, stunt).name for stunt in stunts)


def counting_as(lore: Lore, stunt: str, cards: Iterable[CardView]) -> list[CardView]:
    """The cards that fill the place of the stunt of this name in a recipe."""
    stunts = lore.all(Stunt)
    narrower = {
        s.name for s in stunts.values() if s.counts_as and stunts[s.counts_as].name == stunt
    }
    return [card for card in cards if card.stunt == stunt or card.stunt in narrower]


def makeable(lore: Lore, cards: Iterable[str], repertoire: Repertoire = KNOWS_ALL) -> set[str]:
    """The combos, of those that count, for whose every stunt these cards have a different one."""
    recipes = recipes_of(lore, repertoire)
    held = recipes.fillable(lore.get(Card, id).stunt for id in cards)
    return {combo.id for combo in recipes.makeable(held)}


def combo_book(
    lore: Lore,
    cards: Iterable[str] = (),
    repertoire: Repertoire = KNOWS_ALL,
    prompted: bool = False,
) -> tuple[ComboView, ...]:
    """What the hero has learned, and the classics that these cards make; or else every combo."""
    books, deck = lore.derived(_book_cache), tuple(sorted(cards))
    if (key := (deck, repertoire, prompted)) not in books:
        books[key] = _book(lore, deck, repertoire, prompted)
    return books[key]


def _book_cache(lore: Lore) -> dict[object, tuple[ComboView, ...]]:
    return {}


def _book(
    lore: Lore, cards: Iterable[str], repertoire: Repertoire, prompted: bool
) -> tuple[ComboView, ...]:
    can_make, known = makeable(lore, cards, repertoire), repertoire.known
    combos = [c for c in lore.all(Combo).values() if known is None or c.id in (*known, *can_make)]
    combos.sort(key=lambda c: (c.id not in can_make, len(c.recipe)))
    book = [combo_view(lore, c, c.id in can_make, repertoire) for c in combos]
    return tuple(replace(each, cues=True) for each in book) if prompted else tuple(book)


def combo_view(lore: Lore, combo: Combo, can_make: bool, repertoire: Repertoire) -> ComboView:
    return ComboView(
        id=combo.id,
        name=combo.name,
        recipe=stunt_names(lore, combo.recipe),
        text=combo.text,
        sp=combo.sp,
        flavour=combo.flavour,
        makeable=can_make,
        costs=prices(lore, combo.effect),
        classic=combo.classic,
        level=repertoire.level(combo),
        roars=repertoire.roars(combo),
        cues=gives_cues(lore, combo),
    )


def die_view(lore: Lore, die: OwnDie, *, shattered: bool = False) -> DieView:
    if rare := lore.all(RareDie).get(die.kind):
        return DieView(rare.name, die.faces, rare.id, rare.text, rare.flavour, shattered)
    return DieView("Plain Die" if die == OwnDie() else "Reforged Die", die.faces, "", "", "")


def _face_cache(lore: Lore) -> dict[tuple[str, int, int, bool], CardView]:
    return {}


def _face(lore: Lore, copy: Copy) -> CardView:
    card = lore.get(Card, copy.card)
    upgradable = card.upgrade and not card.upgraded
    upgrade = Copy(copy.uid, card.upgrade, copy.damage, copy.sp)
    text = f"Grown: +{copy.damage} damage. {card.text}" if copy.damage else card.text
    stunt = lore.get(Stunt, card.stunt) if card.stunt else None
    return CardView(
        id=card.id,
        name=card.name,
        rank=card.rank,
        school=card.school,
        rarity=card.rarity,
        kind=card.kind or "setup",
        slots=() if copy.free else tuple(slot.label for slot in parse_slots(card.slots).parts),
        height=card.height,
        text=text,
        stunt=stunt.name if stunt else "",
        sp=card.sp + copy.sp,
        pool=card.pool,
        flavour=card.flavour,
        upgraded=card.upgraded,
        upgrade=_face(lore, upgrade) if upgradable and card.upgrade.endswith("+") else None,
        brief=briefly(text),
        wider_stunt=lore.get(Stunt, stunt.counts_as).name if stunt and stunt.counts_as else "",
    )
