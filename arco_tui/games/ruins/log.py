"""The log of the Ruins, with one action to a line."""

from collections.abc import Iterator, Sequence

from arco_tui.engine.game import Ended, Event
from arco_tui.games.ruins import events as ev
from arco_tui.games.ruins.narrate import roll_in_words, tell
from arco_tui.games.ruins.state import RuinsState

_NO_PART_OF_AN_ACTION = (ev.Rested, ev.Called, ev.TurnBegan, Ended)


def tell_by_action(state: RuinsState, events: Sequence[Event]) -> list[str]:
    """An action is told whole at the last of its events that has words, and not at the others."""
    told = [""] * len(events)
    for places in _actions(events):
        action = [events[place] for place in places]
        clauses = [_clause(state, event, action) for event in action]
        if worded := [place for place, clause in zip(places, clauses, strict=True) if clause]:
            *others, last = filter(None, clauses)
            told[worded[-1]] = "; ".join([*(each.rstrip(".!") for each in others), last])
    return told


def _actions(events: Sequence[Event]) -> Iterator[list[int]]:
    """The places of each action's events. Any other event stands alone, but for a fall."""
    places: list[int] = []
    acting = False
    for place, event in enumerate(events):
        acting = acting and not isinstance(event, _NO_PART_OF_AN_ACTION)
        if isinstance(event, ev.Acted) or not (acting or isinstance(event, ev.Fell)):
            yield places
            places = []
        acting = acting or isinstance(event, ev.Acted)
        places.append(place)
    yield places


def _clause(state: RuinsState, event: Event, action: Sequence[Event]) -> str:
    """An event's sentence, less what the rest of its action says."""
    attack = any(isinstance(each, ev.Rolled) and each.roll.outcome != "other" for each in action)
    spell = any(isinstance(each, ev.SpellCast) for each in action)
    match event:
        case ev.SpellCast() if attack:
            return ""
        case ev.Rolled(roll) if spell:
            caster = f"{state.fighter(roll.fighter).name}'s {roll.means}"
            return roll_in_words(roll, caster, state.fighter(roll.target).name) if attack else ""
        case ev.Hurt(left=left) if attack:
            return f"{left} HP left." if left else ""
    return tell(state, event)
