"""How the computer raids a ruin: it loots while HP and the tide allow, and then leaves."""

from itertools import pairwise, permutations

from arco_tui.content.grid import Cell
from arco_tui.engine.modifiers import total
from arco_tui.games.ruins import actions, legal, tactics
from arco_tui.games.ruins.moves import Action, Leave, Search, Use, Wait, Walk
from arco_tui.games.ruins.state import Fighter, RuinsState

_PLANNED = 3
_HEALTHY, _GUARDED, _DESPERATE = 0.35, 0.8, 0.25
"""Shares of maximum HP: to go for a cache, to go for a guarded one, and to drink."""


def raid(state: RuinsState, fighter: Fighter, wanted: int | None = None) -> Action:
    """With `wanted`, it goes for so many caches whatever the risk."""
    me, health = fighter.number, state.hp(fighter) / state.value(fighter, "max_hp")
    route, spare = _route(state, fighter, health, wanted)
    errand = Search(me, route[0]) if route else Leave(me)
    if not legal.refusal(state, errand):
        return errand
    for deed in tactics.possible(state, tactics.deeds(state, fighter), fighter.at):
        target = state.fighter(deed.move.target)
        if actions.is_attack(state, deed.move):
            # Only what can soon be killed is worth stopping for.
            if spare > 0 and not target.asleep and deed.worth >= state.hp(target) / 2:
                return deed.move
        elif health < _DESPERATE and isinstance(deed.move, Use):
            return deed.move
    goal = state.ruin.caches[route[0] - 1] if route else state.ruin.exit
    then = state.ruin.caches[route[1] - 1] if len(route) > 1 else state.ruin.exit
    steps, onward = state.grid.distances(goal), state.grid.distances(then)
    cell = min(actions.reach(state, fighter), key=lambda c: (max(1, steps[c]), onward[c]))
    return Wait(me) if cell == fighter.at else Walk(me, *cell)


def _route(
    state: RuinsState, fighter: Fighter, health: float, wanted: int | None
) -> tuple[tuple[int, ...], int]:
    """The caches to open, in order, and the actions that this leaves before the tide."""
    grid, closed = state.grid, state.closed()
    speed = max(1, state.value(fighter, "speed"))
    each_turn = total(fighter.modifiers, "actions", state.turn + 1)
    time = state.value(fighter, "actions") + (state.low_tide - state.turn + 1) * each_turn
    guarded = {n for n in closed if any(each.guardian for each in _near(state, closed[n]))}

    def cost(route: tuple[int, ...]) -> int:
        stops = [fighter.at, *(closed[n] for n in route), state.ruin.exit]
        legs = (max(0, grid.distances(b)[a] - (b != stops[-1])) for a, b in pairwise(stops))
        return sum(-(-leg // speed) for leg in legs) + len(route)

    near = sorted(closed, key=lambda n: grid.distances(closed[n])[fighter.at])[:_PLANNED]
    if wanted is not None:
        count = max(0, wanted - len(state.opened))
        best = min(permutations(near, count), key=lambda r: (len(guarded & {*r}), cost(r)))
        return best, time - cost(best)
    # Once beside a cache, the risk has been run.
    near = [
        n
        for n in near
        if health >= (_GUARDED if n in guarded else _HEALTHY)
        or grid.distances(closed[n])[fighter.at] <= 1
    ]
    for count in range(len(near), 0, -1):
        best = min(permutations(near, count), key=cost)
        if cost(best) <= time:
            return best, time - cost(best)
    return (), time - cost(())


def _near(state: RuinsState, cache: Cell) -> list[Fighter]:
    earshot = state.grid.reach(cache, state.tuning.noise)
    return [each for each in state.standing(1) if each.at in earshot]
