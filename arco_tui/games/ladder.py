"""The ladder's arithmetic, which the arena and the Tavern share."""

from arco_tui.content.schemas.cards import School

SUITS: dict[School, str] = {"blades": "♠", "stones": "♥", "stars": "♦", "bones": "♣"}


def highest_rank(counter: int) -> int:
    return counter + 1


def may_play(rank: int, counter: int) -> bool:
    return rank <= highest_rank(counter)


def least_wind_up(counter: int) -> int:
    """The fewest cards that a wind-up may discard."""
    return counter - 1 if counter > 3 else 2


def finisher_size(school: School, severity: int) -> int:
    """Blades damage and Stones heal by the severity; Stars draw and Bones discard half of it."""
    return severity if school in ("blades", "stones") else severity // 2
