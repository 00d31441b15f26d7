"""What is to be tried. It is all ids, so that it outlives a reload."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card, Combo, unupgraded
from arco_tui.content.schemas.edicts import MOST_EDICTS, Challenge, Edict
from arco_tui.content.schemas.fighters import MOST_ENEMIES, Archetype, Enemy, StartingKit
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.voyage import Event, tuning
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.text import quoted, unknown
from arco_tui.games.arena.piles import FULL_HAND
from arco_tui.run.edicts import challenge_setup, why_not_together
from arco_tui.run.hero import Hero, parse_hero, suggested
from arco_tui.run.state import SLOTS, RunSetup


class Trial(Struct, frozen=True, kw_only=True):
    hero: str = ""
    """As `parse_hero` reads it."""
    kit: str = ""
    challenge: str = ""
    event: str = ""
    cards: tuple[str, ...] = ()
    combos: tuple[str, ...] = ()
    gems: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()
    wines: tuple[str, ...] = ()
    edicts: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()


class Shelf(NamedTuple):
    """One of a trial's lists."""

    field: str
    noun: str
    most: int
    repeats: bool = False
    """Whether one id may be there twice."""


SHELVES: dict[type[Definition], Shelf] = {
    Card: Shelf("cards", "card", FULL_HAND, repeats=True),
    Combo: Shelf("combos", "combo", 6),
    Gem: Shelf("gems", "Gem", 8),
    Gear: Shelf("gear", "gear", len(SLOTS)),
    RareDie: Shelf("dice", "die", 4, repeats=True),
    Wine: Shelf("wines", "wine", 3, repeats=True),
    Edict: Shelf("edicts", "edict", MOST_EDICTS),
    Enemy: Shelf("enemies", "enemy", MOST_ENEMIES, repeats=True),
}
_SINGLES: dict[type[Definition], str] = {StartingKit: "kit", Challenge: "challenge", Event: "event"}


def ids_of(trial: Trial, kind: type[Definition]) -> tuple[str, ...]:
    if kind in _SINGLES:
        return tuple(filter(None, [getattr(trial, _SINGLES[kind])]))
    ids = getattr(trial, SHELVES[kind].field)
    return tuple(ids if SHELVES[kind].repeats else dict.fromkeys(ids))


def check(catalog: Catalog, trial: Trial) -> None:
    if fault := next(_faults(catalog, trial), ""):
        raise BadSetup(fault)


def run_setup(catalog: Catalog, trial: Trial, seed: str) -> RunSetup:
    # A run's seed never has a capital, so no luck that is seen here is any run's.
    seed = f"Yard {seed}"
    if trial.challenge:
        return challenge_setup(catalog, trial.challenge, seed)
    return RunSetup(seed=seed, hero=_hero(catalog, trial), edicts=trial.edicts)


def known_part(catalog: Catalog, trial: Trial) -> Trial:
    """Without all that this content lacks, as it does while the mod that has it is broken."""
    for kind, shelf in SHELVES.items():
        known = tuple(id for id in ids_of(trial, kind) if id in catalog.all(kind))
        trial = replace(trial, **{shelf.field: known})
    for kind, field in _SINGLES.items():
        if getattr(trial, field) not in catalog.all(kind):
            trial = replace(trial, **{field: ""})
    try:
        parse_hero(catalog, trial.hero)
    except BadSetup:
        return replace(trial, hero="")
    return trial


def with_entry(catalog: Catalog, trial: Trial, entry: Definition) -> Trial:
    """With this too. It takes the place of whatever cannot go with it, the oldest first."""
    kind = type(entry)
    if kind is Archetype:
        return replace(trial, hero=entry.id, kit="", challenge="")
    if kind is StartingKit:
        return replace(trial, hero="", kit=entry.id, challenge="")
    if kind is Challenge:
        return replace(trial, hero="", kit="", challenge=entry.id, edicts=())
    if kind is Event:
        return replace(trial, event=entry.id)
    trial = replace(trial, challenge="") if kind is Edict else trial
    field = SHELVES[kind].field
    kept: tuple[str, ...] = (entry.id,)
    for id in reversed(ids_of(trial, kind)):
        if not any(_faults(catalog, replace(trial, **{field: (id, *kept)}))):
            kept = (id, *kept)
    return replace(trial, **{field: kept})


def _hero(catalog: Catalog, trial: Trial) -> Hero:
    """By default, one to whom the kit or the first card belongs."""
    if trial.hero:
        hero = parse_hero(catalog, trial.hero)
    else:
        owners = [catalog.get(StartingKit, id).archetype for id in ids_of(trial, StartingKit)]
        owners += [catalog.get(Card, id).archetype for id in trial.cards]
        hero = suggested(catalog, next(filter(None, owners), ""))
    return replace(hero, kit=trial.kit)


def _faults(catalog: Catalog, trial: Trial) -> Iterator[str]:
    """Only the first is sure to make sense."""
    for kind, field in _SINGLES.items():
        yield from _unknown(field, ids_of(trial, kind), catalog, kind)
    for kind, shelf in SHELVES.items():
        most = tuning(catalog).dice if kind is RareDie else shelf.most
        yield from _unknown(shelf.noun, ids := ids_of(trial, kind), catalog, kind)
        if len(ids) > min(most, shelf.most):
            yield f"too many {shelf.field}: the yard takes {min(most, shelf.most)} at most"
    for id in trial.cards:
        if catalog.get(Card, id).pool == "enemy":
            yield f"{quoted(id)} is an enemy's card; try an enemy that holds it"
    worn = Counter(catalog.get(Gear, id).kind for id in ids_of(trial, Gear))
    if any(count > SLOTS.count(kind) for kind, count in worn.items()):
        yield "a hero wears two weapons and one armour at most"
    yield from filter(None, [why_not_together(catalog, trial.edicts)])


def _unknown(
    noun: str, ids: tuple[str, ...], catalog: Catalog, kind: type[Definition]
) -> Iterator[str]:
    known = catalog.all(kind)
    for id in ids:
        if id not in known and unupgraded(id) in known:
            yield f"{quoted(unupgraded(id))} has no such upgrade"
        elif id not in known:
            valid = [each for each in known if getattr(known[each], "pool", "") != "enemy"]
            yield unknown(noun, id, valid, however_far=True)
