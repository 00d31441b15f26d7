"""All that the compendium lists, and what it knows of each thing beyond the thing's own text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from arco_tui.content.language.describe import Describer
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy, StartingKit
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.schemas.voyage import Event, Keyword
from arco_tui.content.stunts import signed
from arco_tui.engine.text import listed
from arco_tui.games.arena.enemies import hp_with
from arco_tui.games.arena.faces import card_view, combo_book
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.journal.career.collection import Collection
from arco_tui.journal.career.figures import name_of
from arco_tui.journal.career.honours import opens
from arco_tui.run.meetings import fights_with
from arco_tui.run.view import ItemView
from arco_tui.run.viewing import item_view
from arco_tui.wording.glossary import RARITIES, act_label, mentions

_USING_KEYWORDS = ("Cards", "Combos", "Gems", "Gear", "Dice", "Wines", "Heroes", "Enemies")
KINDS = (*_USING_KEYWORDS, "Keywords", "Events", "Kits", "Edicts", "Challenges", "Laurels")

_POOLS = {"trick": "dice trick, sold in shops", "curse": "curse", "token": "made in a fight"}
_SAILED = {"taken": "sailed", "won with": "won with"}
_MARKS = {
    "Enemies": {"met": "met", "taken": "beaten"},
    "Keywords": {},
    "Events": {},
    "Heroes": _SAILED,
    "Kits": _SAILED,
    "Edicts": {"taken": "sailed under", "won with": "won under"},
    "Challenges": {"taken": "tried", "won with": "won"},
    "Laurels": {"won with": "earned"},
}


class Subject(NamedTuple):
    kind: str
    name: str
    note: str
    about: str
    """What a search looks through, besides the name and the note."""
    definition: Definition
    view: CardView | ItemView | ComboView | None = None

    @property
    def key(self) -> tuple[str, str] | None:
        """Its table and id, if a career can have met it."""
        return (self.definition.table(), self.definition.id) if marks(self.kind) else None


class Listed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def note(self) -> str: ...
    @property
    def about(self) -> str: ...
    @property
    def key(self) -> tuple[str, str] | None: ...


L = TypeVar("L", bound=Listed)


class Meeting(NamedTuple):
    """An enemy as one kind of fight brings it."""

    hp: int
    gift: str = ""
    where: str = ""


def subjects(lore: Lore) -> list[Subject]:
    return lore.derived(_subjects)


def search(among: Iterable[L], query: str) -> list[L]:
    """Those that have every word; first the one of that very name, then those named like it."""
    words = query.casefold().split()

    def distance(entry: L) -> tuple[bool, bool]:
        name = entry.name.casefold()
        return name != " ".join(words), not all(word in name for word in words)

    def matches(entry: L) -> bool:
        text = f"{entry.name} {entry.note} {entry.about}".casefold()
        return all(word in text for word in words)

    return sorted(filter(matches, among), key=distance)


def marks(kind: str) -> dict[str, str]:
    """The marks that a collection can give this kind, and its words for them."""
    return _MARKS.get(kind, {mark: mark for mark in ("met", "taken", "won with")})


def progress(kind: str, among: Sequence[Listed], collection: Collection) -> str:
    """Such as "61 of 240 met". Empty if none of these can be."""
    keys = [each.key for each in among if each.key]
    if not keys:
        return ""
    marked = sum(bool(collection.mark(*key)) for key in keys)
    return f"{marked} of {len(keys)} {next(iter(marks(kind).values()))}"


def caption(thing: Definition, lore: Lore) -> str:
    """Whose it is, or what it is for."""
    match thing:
        case Card():
            owner = _owner(thing, lore)
            return owner[0].upper() + owner[1:]
        case StartingKit():
            return f"A starting kit for the {name_of(lore, 'archetype', thing.archetype)}"
        case Edict():
            return "For a custom run" + ", and some days' daily run" * thing.daily
        case Challenge():
            callings = listed([name_of(lore, "calling", id) for id in (thing.hat, thing.weapon)])
            return f"{name_of(lore, 'archetype', thing.archetype)} of {callings}"
        case Laurel():
            return thing.group
    return ""


def related(thing: Definition, lore: Lore) -> dict[str, list[str]]:
    """The names of other things, under headings that say what they have to do with it."""
    found: dict[str, list[str]] = {}
    if isinstance(thing, Keyword | Status):
        using = [each for each in subjects(lore) if mentions(each.about, thing)]
        found = {kind: sorted(e.name for e in using if e.kind == kind) for kind in _USING_KEYWORDS}
    if isinstance(thing, Edict):
        edicts, challenges = lore.all(Edict).values(), lore.all(Challenge).values()
        found["Cannot go with"] = [e.name for e in edicts if e != thing and thing.why_not_with(e)]
        found["Challenges"] = [each.name for each in challenges if thing.id in each.edicts]
    if isinstance(thing, Challenge):
        found["Gems"] = [name_of(lore, "gem", id) for id in thing.gems]
    if isinstance(thing, StartingKit | Challenge):
        found["Combos"] = [name_of(lore, "combo", id) for id in thing.combos]
        found["Dice"] = [name_of(lore, "rare_die", id) for id in thing.dice]
    if isinstance(thing, Laurel):
        found["It takes"] = [name_of(lore, "laurel", id) for id in thing.needs]
    return {heading: names for heading, names in found.items() if names}


def meetings(enemy: Enemy, lore: Lore) -> list[Meeting]:
    """Its HP, and what else an act gives it, in each kind of fight that may bring it."""
    return [
        Meeting(
            hp_with(enemy, act.enemy_hp.get(standing, 0)),
            Describer(lore, enemy=True).joined(act.enemies.get(standing, "")),
            f"in an {act_label(act.number)} {standing}{' fight' * (standing != 'bout')}",
        )
        for act, standing in fights_with(enemy, lore)
    ] or [Meeting(enemy.hp)]


def _subjects(lore: Lore) -> list[Subject]:
    found = [*_cards(lore), *_items(lore), *_enemies(lore), *_ways_to_sail(lore)]
    for hero in lore.all(Archetype).values():
        found.append(
            Subject("Heroes", hero.name, "hero", " ".join([hero.text, *hero.schools]), hero)
        )
    for combo in combo_book(lore):
        about = " ".join([*map(signed, combo.recipe), combo.text, "cues" * combo.cues])
        note = "classic" if combo.classic else f"{combo.sp} SP"
        found.append(Subject("Combos", combo.name, note, about, lore.get(Combo, combo.id), combo))
    for word in lore.all(Keyword).values():
        found.append(Subject("Keywords", word.name, "", " ".join([*word.forms, word.text]), word))
    for status in lore.all(Status).values():
        found.append(Subject("Keywords", status.name, "status", status.text, status))
    return sorted(found, key=lambda each: (KINDS.index(each.kind), each.name.casefold()))


def _cards(lore: Lore) -> Iterator[Subject]:
    for card in lore.all(Card).values():
        if not card.upgraded and card.pool != "enemy":
            face, owner = card_view(lore, card.id), _owner(card, lore)
            about = f"{face.text} {face.school} {signed(face.stunt)} {face.kind} {owner}"
            yield Subject("Cards", card.name, RARITIES[card.rarity], about, card, face)


def _owner(card: Card, lore: Lore) -> str:
    names = [lore.get(Calling, id).name for id in card.callings]
    if archetype := lore.all(Archetype).get(card.archetype):
        names.append(archetype.name)
    if card.pool == "school":
        names.append(f"heroes of {card.school.title()}")
    return " and ".join(names) or _POOLS.get(card.pool, "open to every hero")


def _items(lore: Lore) -> Iterator[Subject]:
    for kind, table in (("Gems", Gem), ("Gear", Gear), ("Dice", RareDie), ("Wines", Wine)):
        for each in lore.all(table).values():
            assert isinstance(each, Gem | Gear | RareDie | Wine)
            item = item_view(lore, each)
            rarity = "boss" if item.boss else RARITIES[item.rarity]
            yield Subject(
                kind, item.name, rarity, f"{item.kind} {item.text} {item.note}", each, item
            )


def _enemies(lore: Lore) -> Iterator[Subject]:
    acts = {
        id: each.act for each in lore.all(Encounter).values() if each.act for id in each.enemies
    }
    for enemy in lore.all(Enemy).values():
        act = act_label(acts[enemy.id]) if enemy.id in acts else ""
        note = " ".join(filter(None, [act, enemy.standing * (enemy.standing != "bout")]))
        moves = (lore.get(Card, id) for id in enemy.deck)
        about = " ".join([enemy.text, *(f"{card.name} {card.text}" for card in moves)])
        yield Subject("Enemies", enemy.name, note, about, enemy)


def _ways_to_sail(lore: Lore) -> Iterator[Subject]:
    def subject(kind: str, it: Definition, note: str) -> Subject:
        gains = opens(it, lore) if isinstance(it, Laurel) else ()
        return Subject(kind, it.name, note, " ".join([it.table(), it.text, *gains]), it)

    for event in lore.all(Event).values():
        note = act_label(event.acts[0]) if len(event.acts) == 1 else "event"
        about = " ".join(["event", *(f"{each.label} {each.text}" for each in event.options)])
        yield Subject("Events", event.name, note, about, event)
    for kit in lore.all(StartingKit).values():
        yield subject("Kits", kit, lore.get(Archetype, kit.archetype).name)
    for kind, table in (("Edicts", Edict), ("Challenges", Challenge), ("Laurels", Laurel)):
        yield from (subject(kind, each, table.table()) for each in lore.all(table).values())
