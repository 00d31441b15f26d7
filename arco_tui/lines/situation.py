"""Where a game stands, in sentences."""

from importlib import import_module

from arco_tui.games.table import AnyTable
from arco_tui.journal.session import Session


def situation(game: AnyTable, seat: int) -> list[str]:
    lines: list[str] = import_module(f"arco_tui.games.{game.name}.narrate").describe(
        game.view(seat)
    )
    return lines


def ending(session: Session, seat: int) -> list[str]:
    return [f"Result: {session.game.result}."]
