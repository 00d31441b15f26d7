"""Words about other players, which the screen and the plain mode share."""

from collections.abc import Sequence

from arco_tui.engine.text import listed
from arco_tui.journal.lobby import Rival


def ordinal(place: int) -> str:
    """Of a racer, so never past the eighth."""
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def race_result(rivals: Sequence[Rival]) -> str:
    """Empty unless they are racers, and all have ended."""
    own = next((each for each in rivals if each.yours), None)
    if not (own and own.place) or any(each.run.unfinished for each in rivals):
        return ""
    winners = [each.name for each in rivals if each.place == 1 and not each.yours]
    if own.place == 1:
        return f"You share the win with {listed(winners)}." if winners else "You win the race!"
    who = f"{listed(winners)} share the win" if winners[1:] else f"{winners[0]} wins the race"
    return f"{who}. You came {ordinal(own.place)} of {len(rivals)}."


def you_first(names: Sequence[str], own: str) -> list[str]:
    """The stands, as one who may be in them is told."""
    others = list(names)
    if own not in others:
        return others
    others.remove(own)
    return ["You", *others]


def challenging(names: Sequence[str]) -> str:
    """Such as "Bo challenges you"."""
    return f"{len(names)} players challenge you" if names[1:] else f"{names[0]} challenges you"


def unseen_challenge(name: str) -> str:
    return f"{name} is in a game, and may not have seen your challenge."
