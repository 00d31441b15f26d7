"""The computer's three strengths."""

from arco_tui.engine.luck import Luck
from arco_tui.games.ruins import legal, raiding, tactics
from arco_tui.games.ruins.moves import Action
from arco_tui.games.ruins.state import RuinsState

_BLUNDERS = {1: 30, 2: 8, 3: 0}
"""How often it moves at random, in percent."""
_CAUTION = {1: 0.0, 2: 0.3, 3: 0.6}
"""What an HP that it may lose is worth, against one that it may take."""
_COMPARED = 3


def choose(state: RuinsState, level: int, luck: Luck) -> Action:
    actors = state.actors()
    if state.side == 0 and state.mode != "skirmish":
        return raiding.raid(state, actors[0])
    if luck.chance(_BLUNDERS[level]):
        return luck.choice(legal.moves(state, luck.choice(actors)))
    # The best level looks for the fighter with most to gain by going first.
    compared = actors[: _COMPARED if level == 3 and state.mode == "skirmish" else 1]
    plans = [tactics.plan(state, each, _CAUTION[level]) for each in compared]
    return max(plans, key=lambda each: each.score).first
