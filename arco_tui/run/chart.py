"""The sea chart of an act: its rooms and the routes between them."""

from collections import defaultdict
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


def link_floors(rooms: int, next_rooms: int, luck: Luck) -> list[tuple[int, ...]]:
    links, pointer = [], 0
    for _ in range(rooms - 1):
        own = [pointer]
        if pointer + 1 < next_rooms:
            pointer += 1
            own += [pointer] * luck.chance(50)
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
    links = [link_floors(sizes[i], sizes[i + 1], luck) for i in range(FLOORS - 1)] + [[()]]
    kinds, rooms = [["bout"] * sizes[0]], [lore.get(Room, kind) for kind in sorted(act.rooms)]
    for floor in range(2, FLOORS - 1):
        above, row = list(zip(kinds[-1], links[floor - 2], strict=True)), list[str]()
        possible = [room for room in rooms if room.id == "bout" or floor >= room.first_floor]
        for place in range(sizes[floor - 1]):
            near = [kind for kind, to in above if place in to] + row
            near += ["camp"] * (floor == FLOORS - 2)
            among = [r.id for r in possible if r.repeats or r.id not in near or r.id == "bout"]
            row.append(luck.weighted(among, [act.rooms[kind] for kind in among]))
        kinds.append(row)
    kinds += [["camp"] * sizes[-2], ["boss"]]
    promised = {_promise(kinds, kind, luck) for kind in ("shop", "elite") if act.rooms.get(kind)}

    veils = {kind: lore.get(Room, kind).veiled for kind in (*act.rooms, *ALWAYS_CHARTED)}
    rolls = iter(luck.all_below((100, 3, 3) * sum(sizes)))

    def spot(floor: int, room: int) -> Spot:
        kind, may_veil = kinds[floor][room], 0 < floor < FLOORS - 2
        veiled = next(rolls) < veils[kind] and may_veil and (floor, room) not in promised
        return Spot(kind, links[floor][room], veiled, (next(rolls) - 1, next(rolls) - 1))

    return tuple([tuple([spot(f, room) for room in range(sizes[f])]) for f in range(FLOORS)])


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
