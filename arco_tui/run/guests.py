"""The games that a run hosts. Each is imported only when it is met."""

from functools import cache
from importlib import import_module
from typing import Literal

from arco_tui.games.table import AnyTable, TableState

Guest = Literal["arena", "duel", "ruins", "tavern"]

_STATES = {"arena": "Fight", "duel": "DuelState", "ruins": "RuinsState", "tavern": "TavernState"}


@cache
def guest_type(name: str) -> type[AnyTable]:
    game: type[AnyTable] = getattr(import_module(f"arco_tui.games.{name}.rules"), name.title())
    return game


@cache
def guest_state_type(name: Guest) -> type[TableState]:
    """Without its rules, which a log's past visits do not need."""
    state: type[TableState] = getattr(import_module(f"arco_tui.games.{name}.state"), _STATES[name])
    return state
