"""The sea chart of an act: its rooms and the routes between them."""

from collections import defaultdict
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Encounter, Standing
from arco_tui.content.schemas.voyage import Act, Room, tuning
from arco_tui.engine.luck import Luck

FLOORS = 10
VEILED = "?"
ALWAYS_CHARTED = ("bout", "camp", "boss")

Nudge = Annotated[int, Meta(ge=-1, le=1)]


class Spot(Struct, frozen=True):
    kind: str
    links: tuple[Annotated[int, Meta(ge=0, le=3)], ...]
    """The rooms of the next floor that it leads to, counted from 0."""
    veiled: bool = False
    nudge: tuple[Nudge, Nudge] = (0, 0)


Floors = tuple[Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=4)], ...]


def acts(lore: Lore) -> list[Act]:
    return sorted(lore.all(Act).values(), key=lambda act: act.number)


def link_floors(rooms: int, next_rooms: int, luck: Luck, forks: int = 50) -> list[tuple[int, ...]]:
    links, pointer = [], 0
    for _ in range(rooms - 1):
        own = [pointer]
        if pointer + 1 < next_rooms:
            pointer += 1
            own += [pointer] * luck.chance(forks)
        links.append(tuple(own))
    links.append(tuple(range(pointer, next_rooms)))
    # Without the mirror, routes drift towards the first room.
    if luck.chance(50):
        return [tuple(next_rooms - 1 - to for to in reversed(own)) for own in reversed(links)]
    return links


def chart_act(lore: Lore, seed: str, act: Act) -> Floors:
    """It depends on nothing but the seed, so every hero sails the same sea."""
    luck = Luck(seed, "chart", act.number)
    sizes = [*(luck.between(3, 4) for _ in range(FLOORS - 1)), 1]
    links = [link_floors(*pair, luck, act.forks) for pair in pairwise(sizes)] + [[()]]
    kinds = _draw_rooms(lore, act, links, luck)
    promised = {_promise(kinds, kind, luck) for kind in ("shop", "elite") if act.rooms.get(kind)}

    veils = {kind: lore.get(Room, kind).veiled for kind in (*act.rooms, *ALWAYS_CHARTED)}
    rolls = iter(luck.all_below((100, 3, 3) * sum(sizes)))
    floors = []
    for floor, row in enumerate(kinds):
        may_veil, spots = 0 < floor < FLOORS - 2, []
        for room, kind in enumerate(row):
            veiled = next(rolls) < veils[kind] and may_veil and (floor, room) not in promised
            spots.append(Spot(kind, links[floor][room], veiled, (next(rolls) - 1, next(rolls) - 1)))
        floors.append(tuple(spots))
    return tuple(floors)


def _draw_rooms(
    lore: Lore, act: Act, links: list[list[tuple[int, ...]]], luck: Luck
) -> list[list[str]]:
    """Each floor's kinds of room. Most kinds never stand beside or after their like."""
    rooms = [lore.get(Room, kind) for kind in sorted(act.rooms)]
    ids, kinds = [room.id for room in rooms], [["bout"] * len(links[0])]
    apart = {room.id: at for at, room in enumerate(rooms) if not room.repeats and room.id != "bout"}
    for floor in range(2, FLOORS - 1):
        odds = [act.rooms[r.id] if r.id == "bout" or floor >= r.first_floor else 0 for r in rooms]
        near = [["camp"] if floor == FLOORS - 2 else [] for _ in links[floor - 1]]
        for kind, leads_to in zip(kinds[-1], links[floor - 2], strict=True):
            for place in leads_to:
                near[place].append(kind)
        row: list[str] = []
        for neighbours in near:
            weights = odds.copy()
            for kind in neighbours + row:
                if kind in apart:
                    weights[apart[kind]] = 0
            row.append(luck.weighted(ids, weights))
        kinds.append(row)
    return [*kinds, ["camp"] * len(links[-2]), ["boss"]]


def encounter_in(lore: Lore, seed: str, act: Act, floor: int, standing: Standing) -> Encounter:
    """An act that revisits another has a shuffle of its own."""
    seed = f"{seed} {act.number}" if act.revisits else seed
    return encounter_at(lore, seed, act.setting, floor, standing)


def encounter_at(lore: Lore, seed: str, act: int, floor: int, standing: Standing) -> Encounter:
    """Dealt by floor from one shuffle, so that a route meets no bout twice if it can be helped."""
    early = standing == "bout" and floor <= tuning(lore).early_floors
    of_standing = lore.derived(_by_standing, Encounter)[standing]
    # A run may be in an act that came from a mod which has since gone.
    of_act = [e for e in of_standing if e.act == act] or of_standing
    pool = [e for e in of_act if e.early == early] or of_act
    return Luck(seed, standing, act, early).shuffled(pool)[floor % len(pool)]


def _by_standing(lore: Lore) -> dict[Standing, list[Encounter]]:
    encounters = defaultdict(list)
    for _, encounter in sorted(lore.all(Encounter).items()):
        encounters[encounter.standing].append(encounter)
    return encounters


def _promise(kinds: list[list[str]], kind: str, luck: Luck) -> tuple[int, int]:
    """Make sure of one room of this kind in the act's later floors, and say where it is."""
    places = [(floor, room) for floor in range(3, FLOORS - 2) for room in range(len(kinds[floor]))]
    for wanted in ({kind}, {"bout"}, {k for floor in kinds for k in floor} - {"shop"}, {"shop"}):
        if found := [(floor, room) for floor, room in places if kinds[floor][room] in wanted]:
            break
    floor, room = luck.choice(found)
    kinds[floor][room] = kind
    return floor, room
