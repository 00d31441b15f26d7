"""Why one way through the chart is better than another. A veiled room stays veiled."""

from collections import defaultdict

from arco_tui.bots.voyager import FADING, Voyager
from arco_tui.content.schemas.voyage import Room
from arco_tui.run.chart import VEILED
from arco_tui.run.choices import open_rooms
from arco_tui.run.state import RunState

_CLOSE = 0.5
_POOR = 60
_FRAIL = 20
"""Less HP than this is no reason to take a risk, even if it is all that the hero can have."""
_CALLED = {"ruins": ("ruins", "ruins"), "treasure": ("treasure", "treasures")}

Course = dict[str, list[tuple[int, float]]]
"""For each kind of room on the way: how many floors off each is, and what it counts for."""


def route_number(run: RunState, room: int) -> int:
    """Its place among the open rooms, which is its key on the chart and in plain mode's list."""
    return sorted(open_rooms(run)).index(room) + 1


def route_reason(voyager: Voyager, room: int, rival: int) -> str:
    """The kind of room that does most to set the best ways on from these two apart."""
    ours, theirs = _course(voyager, room), _course(voyager, rival)
    leads = {kind: _sum(ours, kind) - _sum(theirs, kind) for kind in sorted({*ours, *theirs})}
    run, other = voyager.run, route_number(voyager.run, rival)
    if sum(leads.values()) < _CLOSE:  # nothing does, so it says what this way has to offer
        kind = max(ours, key=lambda kind: max(worth for _, worth in ours[kind]))
        return f"{_lure(run, kind, ours[kind][0][0])}. Route {other} is as good"
    kind = max(leads, key=leads.__getitem__)
    one, many = _called(run, kind)
    if _sum(ours, kind) <= 0:
        return f"route {other} runs into {one}, too great a risk with {_health(run)}"
    here, there = ([off for off, _ in course.get(kind, ())] for course in (ours, theirs))
    if len(here) > len(there) > 0:
        more = f"this way has {len(here)} {many}, more than route {other} offers"
        return f"{more}, and {_use(run, kind)}"
    return _lure(run, kind, next((off for off in here if off not in there), here[0]))


def _lure(run: RunState, kind: str, floors_off: int) -> str:
    ahead = f"it leads to {_called(run, kind)[0]} in {floors_off} floors, and "
    if kind == "shop" and run.gold < _POOR and floors_off > 2:
        return f"{ahead}you should have earned some gold by then"
    return ahead * (floors_off > 1) + _use(run, kind)


def _called(run: RunState, kind: str) -> tuple[str, str]:
    """One of them, and several."""
    name = "uncharted room" if kind == VEILED else run.lore.get(Room, kind).name.lower()
    return _CALLED.get(kind) or (f"{'an' if name[0] in 'aeiou' else 'a'} {name}", f"{name}s")


def _health(run: RunState) -> str:
    return f"{run.hp} of {run.max_hp} HP" if run.hp < run.max_hp else f"{run.hp} HP"


def _use(run: RunState, kind: str) -> str:
    hp, hurt = _health(run), run.hp < 0.6 * run.max_hp
    able = "you can" if hurt or run.hp < _FRAIL else f"with {hp} you can"
    return {
        "shop": f"you carry {run.gold} gold to spend",
        "camp": f"with {hp} you need a rest" if hurt else "a camp improves your deck for free",
        "elite": f"{able} fight for a Gem and a combo",
        "ruins": f"{able} dig for gold and a Gem",
        "treasure": "a chest holds a free Gem or gear",
        "bout": "a bout pays gold and a draft",
        "boss": "the boss is all that is left",
        VEILED: "an uncharted room is a fair gamble",
    }.get(kind, "such a room may pay without an arena fight")


def _course(voyager: Voyager, room: int) -> Course:
    run, course = voyager.run, defaultdict(list)
    for ahead, floor in enumerate(range(run.floor, len(run.floors))):
        spot, worth = run.floors[floor][room], voyager.room_worth(floor, room) * FADING**ahead
        course[VEILED if spot.veiled else spot.kind].append((ahead + 1, worth))
        onward = {to: voyager.route_worth(floor + 1, to) for to in spot.links}
        room = max(onward, key=onward.__getitem__, default=0)
    return course


def _sum(course: Course, kind: str) -> float:
    return sum(worth for _, worth in course.get(kind, ()))
