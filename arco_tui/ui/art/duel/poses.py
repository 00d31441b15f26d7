"""The fighters' poses, as skeletons that can be drawn at any size and blended into each other."""

from collections.abc import Mapping
from functools import cache

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.state import Showing

Point = complex
"""Forward from the fighter's spot, and (the imaginary part) up from the floor."""
Skeleton = tuple[Point, ...]

TALL = 16
"""The height that the highest pose needs, in the skeletons' units."""
BEHIND = 7
"""The room that a standing fighter needs at its back."""

HEAD, NECK, HIP, ELBOW, HAND, FAR_ELBOW, FAR_HAND, KNEE, FOOT, FAR_KNEE, FAR_FOOT = range(11)

# Each joint is forward,up.
_POSES = {
    "stance": "1,11 .5,9 0,5 3,7 4.5,9 -2,7 1,6.5 2.5,3 3,0 -1.5,3 -3.5,0",
    "punch": "2,11 1.5,9 0,5 5,8 9,8 -2,7.5 0,6.5 3,3 3.5,0 -2,2.5 -4.5,0",
    "uppercut": "1,12 1.5,10 .5,6 4.5,10.5 5,14.5 -1.5,8 -2,6 3.5,5 3,2 -.5,3 -1.5,0",
    "kick": "-2,11 -1.5,9 .5,5.5 1,8.5 2,10 -4,7.5 -4.5,6 4.5,6.5 9.5,7 0,3 -1,0",
    "high": "-3,10.5 -2,8.5 .5,5.5 0,9 .5,11 -4.5,7 -5,5 4,8.5 8,12 0,3 -1,0",
    "sweep": "-1,7 -1,5 0,2 1.5,5 3,6 -3,3 -4,0 5,1 10,.5 -2,2.5 -1.5,0",
    "throw": "2.5,10 2,8 0,4.5 5,8.5 7.5,11 5,6.5 8,7.5 3,3 3,0 -2,2.5 -4.5,0",
    "cast": "1,10 .5,8 -1,4.5 4,8 7,9 4,6 7,7 2.5,3 3,0 -3,2.5 -5.5,0",
    "charge": "6,9 4,8 0,5 4,5.5 6,5 1,9 -2,9 3,3 2,0 -2.5,3 -5.5,1",
    "block": "-1,10.5 -1,8.5 -1,5 3,7.5 3,12 2,6.5 2,9 2,3 2.5,0 -2,2.5 -4,0",
    "leap": "1,13.5 .5,11.5 0,8 3,11 4,13 -2.5,11 -4,12.5 3,8 2,5 -1,6 -3.5,5",
    "flying": "-.5,13.5 0,11.5 1.5,8 2.5,12 4,13 -3,11 -4.5,12 5.5,8 9.5,7.5 2,5.5 -1.5,5.5",
    "crouch": "2,6.5 1,4.5 -1.5,2 3,3 4.5,4.5 -.5,3 2,3 2,2.5 2.5,0 -3,1 -4.5,0",
    "lean": "-5,10 -4,8.5 -1,5 -1.5,9 .5,10.5 -6,6.5 -7,5 1.5,3 2.5,0 -2.5,2.5 -4,0",
    "flex": "0,11.5 0,9.5 0,5 4,9 4,12.5 -4,9 -4,12.5 2,2.5 3,0 -2,2.5 -3,0",
    "hurt": "-4,10.5 -2.5,9 -1,5 .5,9.5 3,11 -1,7 2,7 1.5,3.5 3,1 -2,2.5 -4,0",
    "thrown": "-3,3 -2.5,5 -1,9 0,4 2,2 -5,5.5 -7,4 2,10.5 4,13 -2,12 -1,15",
    "down": "-8,1.5 -6,1 -1.5,.5 -4.5,3 -3,4 -5,0 -3,0 1.5,3 4,0 2,.5 5.5,0",
    "victory": "0,11.5 0,9.5 0,5 3,11 3.5,15 -3,7.5 -1,5.5 1.5,2.5 2.5,0 -1.5,2.5 -2.5,0",
}


@cache
def skeleton(pose: str) -> Skeleton:
    return tuple(complex(*map(float, joint.split(","))) for joint in _POSES[pose].split())


def blended(start: str, end: str, share: float) -> Skeleton:
    return tuple(a + (b - a) * share for a, b in zip(skeleton(start), skeleton(end), strict=True))


def pose_of(side: Showing, cards: Mapping[str, DuelCard]) -> str:
    """How a move looks, judged by its properties, so that a mod's cards get poses too."""
    if not side.cards:
        return "block" if side.guard else "stance"
    first, move = cards[side.cards[0]], cards[side.cards[-1]]
    lifted = first.aim if first.kind == "modifier" else None
    looks = (
        (move.kind == "modifier" and lifted == "anti_air", "leap"),
        (move.kind == "modifier" and lifted == "sweep", "crouch"),
        (move.kind == "block", "block"),
        (move.kind == "throw", "throw"),
        (move.kind == "skill", "flex"),
        (move.kind != "strike", "lean" if move.dodges else "charge"),
        (lifted == "anti_air", "flying"),
        ("sweep" in (lifted, move.aim), "sweep"),
        (move.aim == "anti_air", "high" if move.family == "kick" else "uppercut"),
        (move.disjoint or move.breaker, "cast"),
        (move.armor, "charge"),
        (move.family == "kick", "kick"),
    )
    return next((pose for fits, pose in looks if fits), "punch")
