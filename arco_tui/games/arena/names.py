"""What fighters are called: twins by letters, and the fallen not by their successors."""

from collections.abc import Sequence
from string import ascii_uppercase

from arco_tui.engine.game import Event
from arco_tui.games.arena.events import Entered
from arco_tui.games.arena.state import HERO, Fight


def titles(fight: Fight) -> list[str]:
    return _lettered([fighter.name for fighter in fight.fighters])


def titles_during(fight: Fight, latest: Sequence[Event]) -> list[list[str]]:
    """The titles as they stood at each of the events that led to this state."""
    names, forerunners = [fighter.name for fighter in fight.fighters], list(fight.forerunners)
    now, during = _lettered(names), []
    for event in reversed(latest):
        during.append(now)
        if isinstance(event, Entered) and HERO < event.who < len(names) and forerunners:
            names[event.who] = forerunners.pop() or names[event.who]
            now = _lettered(names)
    return during[::-1]


def _lettered(names: Sequence[str]) -> list[str]:
    """Not numbers, which would either skip or disagree with the numbers of targets."""
    return [
        f"{name} {ascii_uppercase[names[1:who].count(name)]}"
        if who != HERO and names[1:].count(name) > 1
        else name
        for who, name in enumerate(names)
    ]
