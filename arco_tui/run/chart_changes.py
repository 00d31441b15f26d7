"""What edicts and a first voyage make of an act's chart."""

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.parse import walk
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.voyage import Act, Event, Room
from arco_tui.engine.luck import Luck
from arco_tui.run.chart import Floors, Spot, chart_act
from arco_tui.run.state import RunState


def chart_for(lore: Lore, run: RunState, act: Act) -> Floors:
    floors = chart_act(lore, run.seed, _as_sailed(lore, run, act))
    return tuple(
        tuple(replace(spot, kind=_as_decreed(run, spot.kind, floor)) for spot in spots)
        for floor, spots in enumerate(floors, 1)
    )


def with_veils_redealt(run: RunState, luck: Luck) -> Floors:
    """The chart, with anything that might be there behind each veil not yet lifted."""
    rooms, seen = _as_sailed(run.lore, run, run.act).rooms, run.visited
    kinds = [kind for kind in sorted(rooms) if run.lore.get(Room, kind).veiled]

    def dealt(spot: Spot, floor: int, room: int) -> Spot:
        hidden = spot.veiled and kinds and (floor, room) not in seen
        return replace(spot, kind=_as_decreed(run, luck.choice(kinds), floor)) if hidden else spot

    return tuple(
        tuple(dealt(spot, floor, room) for room, spot in enumerate(spots))
        for floor, spots in enumerate(run.floors, 1)
    )


def events_in(lore: Lore, run: RunState) -> list[str]:
    """Those that an event room of this act may hold."""
    ids = sorted(event.id for event in lore.all(Event).values() if run.act.setting in event.acts)
    sheltered = _is_sheltered(run, run.act)
    return [id for id in ids if not (sheltered and _may_play(lore, f"event|{id}"))]


def _is_sheltered(run: RunState, act: Act) -> bool:
    return run.first_voyage and act.number == 1


def _as_sailed(lore: Lore, run: RunState, act: Act) -> Act:
    if not _is_sheltered(run, act):
        return act
    kept = [
        id for id in act.rooms if id == "bout" or not _may_play(lore, lore.get(Room, id).effect)
    ]
    return replace(act, rooms={id: act.rooms[id] for id in kept})


def _as_decreed(run: RunState, kind: str, floor: int) -> str:
    for edict in run.edicts:
        if kind in edict.rooms and floor >= run.lore.get(Room, edict.rooms[kind]).first_floor:
            return edict.rooms[kind]
    return kind


def _may_play(lore: Lore, effect: str) -> bool:
    """Whether it may come to a side game, at once or through the events that it opens."""
    effects = [effect]
    for each in effects:
        for step in walk(each):
            if isinstance(step, tree.Action) and step.verb == "play":
                return True
            if isinstance(step, tree.Action) and step.verb == "event":
                options = lore.get(Event, step.named).options
                effects += [option.effect for option in options if option.effect not in effects]
    return False
