"""What a player may ask in plain mode."""

from arco_tui.games.table import AnyTable


def answer(game: AnyTable, seat: int, text: str) -> list[str]:
    return []
