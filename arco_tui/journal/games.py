"""The games that a log can hold, each imported only when it is asked for."""

from collections.abc import Collection, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from arco_tui.engine.game import Event

if TYPE_CHECKING:
    from arco_tui.games.table import AnyTable

RUN = "run"
SIDE_GAMES = ("duel", "ruins", "tavern")
GAMES = (RUN, *SIDE_GAMES)

_SHARED = ("arco_tui.engine.game", "arco_tui.games.table", "arco_tui.games.side")


@cache
def game_type(name: str) -> "type[AnyTable]":
    if name == RUN:
        from arco_tui.run.game import Run

        return Run
    from arco_tui.run.guests import guest_type

    return guest_type(name)


def event_types(name: str, guests: Collection[str] = SIDE_GAMES) -> "tuple[type[Event], ...]":
    """Every event that this game's log may hold: a run's include its fights' and its guests'."""
    packages = [f"arco_tui.games.{name}"]
    if name == RUN:
        packages = ["arco_tui.run", *(f"arco_tui.games.{each}" for each in ("arena", *guests))]
    for module in (*_SHARED, *(f"{package}.events" for package in packages)):
        import_module(module)
    homes = (*_SHARED, *packages)
    return tuple(kind for kind in _descendants(Event) if kind.__module__.startswith(homes))


def _descendants(kind: "type[Event]") -> "Iterator[type[Event]]":
    for child in kind.__subclasses__():
        if child.__struct_fields__ or not child.__subclasses__():  # not just a game's base class
            yield child
        yield from _descendants(child)
