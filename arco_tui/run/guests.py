"""The games that a run hosts. Each is imported only when it is met."""

from importlib import import_module
from typing import Literal

from arco_tui.games.table import AnyTable

Guest = Literal["arena", "duel", "ruins", "tavern"]


def guest_type(name: str) -> type[AnyTable]:
    game: type[AnyTable] = getattr(import_module(f"arco_tui.games.{name}.rules"), name.title())
    return game
