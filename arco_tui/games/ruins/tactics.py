"""How the computer fights: it weighs what a fighter can do against where that leaves it.

A plan is one of three shapes: act from here, walk and then act, or act and then walk.
The last is how an archer comes to shoot and duck behind a wall.
"""

from operator import add

from msgspec import Struct

from arco_tui.content.grid import FAR, Cell, Reach, squared
from arco_tui.content.schemas.ruins import amount_of
from arco_tui.engine.modifiers import total
from arco_tui.games.ruins import actions, legal, odds
from arco_tui.games.ruins.moves import Action, Aimed, Cast, Melee, Search, Shoot, Use, Wait, Walk
from arco_tui.games.ruins.state import Fighter, RuinsState

_CONSIDERED = 4
"""Only so many of the nearest enemies are weighed."""
_KILL = 8.0
_CACHE = 5.0
_MANA = 0.15
_ITEM = 2.0
_POINT = {"actions": 3.5, "speed": 0.3, "max_mana": 0.1, "mana_regain": 0.2, "hp_regain": 0.9}
"""What a point of an attribute is worth for a turn, in HP. Any other is worth `_OTHER_POINT`."""
_OTHER_POINT = 0.4


class Deed(Struct, frozen=True):
    move: Aimed
    worth: float
    """In HP, roughly."""
    at: Cell | None
    """Where its target is. None if that is the fighter itself."""
    range: int
    times: int


class Plan(Struct, frozen=True):
    score: float
    first: Action


def nearest_foes(state: RuinsState, fighter: Fighter) -> list[Fighter]:
    foes = state.standing(1 - fighter.side)
    return sorted(foes, key=lambda foe: squared(foe.at, fighter.at))[:_CONSIDERED]


def deeds(state: RuinsState, fighter: Fighter) -> list[Deed]:
    """What the fighter could do if it stood in the right place, best first."""
    near = sorted(nearest_foes(state, fighter), key=lambda foe: foe.number)
    found = []
    for move in legal.aimed(state, fighter, near):
        if not legal.lacks(state, move):
            target = state.fighter(move.target)
            worth, times = _weigh(state, fighter, target, move)
            at = None if target is fighter else target.at
            if worth > 0:
                found.append(Deed(move, worth, at, actions.range_of(state, move), times))
    return sorted(found, key=lambda deed: -deed.worth)


def possible(state: RuinsState, options: list[Deed], cell: Cell) -> list[Deed]:
    return [d for d in options if d.at is None or actions.covers(state, cell, d.at, d.range)]


def plan(state: RuinsState, fighter: Fighter, caution: float) -> Plan:
    me, left = fighter.number, state.value(fighter, "actions")
    options, cells = deeds(state, fighter), actions.reach(state, fighter)
    attacks = [deed for deed in options if actions.is_attack(state, deed.move)]
    stand = _standings(state, fighter, cells, attacks[0].range if attacks else 0, caution)
    here, refuge = possible(state, options, fighter.at), max(stand, key=stand.__getitem__)
    plans = [Plan(_sum(here, left) + stand[fighter.at], here[0].move if here else Wait(me))]
    if here and left > 1:
        plans.append(Plan(_sum(here, left - 1) + stand[refuge], here[0].move))
    deeds_from: dict[Cell, list[Deed]] = {}
    for deed in options if left > 1 else ():
        for cell in cells if deed.at is None else state.grid.covered(deed.at, cells, deed.range):
            deeds_from.setdefault(cell, []).append(deed)
    walks = {cell: stand[cell] for cell, steps in cells.items() if steps}
    for cell in walks.keys() & deeds_from:
        walks[cell] += _sum(deeds_from[cell], left - 1)
    if walks:
        goal = max(walks, key=walks.__getitem__)
        plans.append(Plan(walks[goal], Walk(me, *goal)))
    for cache in () if state.is_mob(fighter) else actions.at_hand(state, fighter):
        plans.append(Plan(_CACHE + _sum(here, left - 1) + stand[fighter.at], Search(me, cache)))
    best = max(plans, key=lambda each: each.score)
    return Plan(best.score - stand[fighter.at], best.first)


def _standings(
    state: RuinsState, fighter: Fighter, cells: Reach, wanted: int, caution: float
) -> dict[Cell, float]:
    """What it is worth to end up in each cell, for one who fights at the `wanted` range."""
    grid, foes = state.grid, nearest_foes(state, fighter)
    danger = [0.0] * len(cells)
    for foe in foes:
        if caution and not foe.asleep:
            danger = list(map(add, danger, _danger(state, foe, fighter, cells)))
    # Left to itself, caution would keep two sides apart for ever; so it fades as the tide nears.
    caution *= max(0.2, 1 - state.turn / (state.low_tide + 1))
    away = grid.distances(*(foe.at for foe in state.standing(1 - fighter.side))).of(cells)
    sighted = {cell for foe in foes for cell in grid.covered(foe.at, cells, wanted)}
    stand = {}
    for (cell, steps), harm, far in zip(cells.items(), danger, away, strict=True):
        gap = 0 if cell in sighted else far - wanted if far > wanted else 1
        stand[cell] = -caution * harm - 0.45 * gap - 0.01 * steps
    return stand


def _sum(options: list[Deed], count: int) -> float:
    """The worth of the best of these that so many actions can do."""
    worth = 0.0
    for deed in options:
        times = min(count, deed.times)
        worth, count = worth + deed.worth * times, count - times
        if not count:
            break
    return worth


def _mean(state: RuinsState, move: Aimed) -> float:
    return sum(odds.span(odds.strength(state, move))) / 2


def _weigh(state: RuinsState, fighter: Fighter, target: Fighter, move: Aimed) -> tuple[float, int]:
    """What a move is worth, and how often in a row."""
    spell, times = actions.spell_of(state, move), 1 if isinstance(move, Use) else 9
    worth = -_ITEM if isinstance(move, Use) else 0.0
    if spell and isinstance(move, Cast):
        worth, times = -_MANA * spell.mana, state.value(fighter, "mana") // spell.mana
    boon = 0.0
    if spell and spell.gives and not actions.is_under(state, target, spell):
        for attribute, text in spell.gives.items():
            amount = amount_of(text)
            boon += (amount.least + amount.most) / 2 * _POINT.get(attribute, _OTHER_POINT)
        boon, times = boon * min(spell.turns, 2), 1
    if actions.is_attack(state, move):
        damage = _mean(state, move)
        for each in actions.blasted(state, target, spell):
            hp = state.hp(each)
            harm = min(damage, hp) + _KILL * min(1, damage / hp) ** 2 - boon
            worth += odds.hit_chance(state, fighter, each) * harm
        return worth, times
    healing = actions.wine_heals(state, fighter) if not spell else _mean(state, move)
    if not spell or spell.heals:
        wounds = state.wounds(target)
        worth += min(healing, wounds) * 1.6 * wounds / state.value(target, "max_hp")
    # A boon is wasted while the enemy is far.
    engaged = any(_threat_reaches(state, foe, target.at) for foe in nearest_foes(state, target))
    return worth + boon * engaged, 1


def _threat_reaches(state: RuinsState, foe: Fighter, cell: Cell) -> bool:
    near = cell in actions.reach(state, foe) or actions.covers(state, foe.at, cell, 8)
    return near and not foe.asleep


def _danger(state: RuinsState, foe: Fighter, target: Fighter, cells: Reach) -> list[float]:
    """The damage to expect of a foe in each cell. Any walk to get in range costs it actions."""
    grid, blows = state.grid, _blows(state, foe, target)
    count = max(1, total(foe.modifiers, "actions", state.turn + 1))
    speed = max(1, state.value(foe, "speed"))
    steps = grid.steps_to(foe.at, cells, min(speed * (count - 1) + blows[0][0], 16))
    after_walking = dict.fromkeys(steps, 0.0)
    for far in after_walking.keys() - {FAR}:
        for distance, damage in blows:
            walks = -((distance - far) // speed) if far > distance else 1
            if (harm := damage * (count - walks)) > after_walking[far]:
                after_walking[far] = harm
    at_once: dict[Cell, float] = {}
    for distance, damage in blows:
        at_once |= dict.fromkeys(grid.covered(foe.at, cells, distance), damage * count)
    return [
        max(at_once[cell], after_walking[far]) if cell in at_once else after_walking[far]
        for cell, far in zip(cells, steps, strict=True)
    ]


def _blows(state: RuinsState, foe: Fighter, target: Fighter) -> list[tuple[int, float]]:
    """The range and mean damage of a foe's attacks: the longest, then each shorter but harder."""
    moves: list[Aimed] = [Melee(foe.number, target.number), Shoot(foe.number, target.number)]
    moves += [Cast(foe.number, id, target.number) for id in foe.spells]
    chance = odds.hit_chance(state, foe, target)
    every = [
        (actions.range_of(state, move), chance * _mean(state, move))
        for move in moves
        if not legal.lacks(state, move)
    ]
    blows: list[tuple[int, float]] = []
    for distance, damage in sorted(every, reverse=True):
        if not blows or damage > blows[-1][1]:
            blows.append((distance, damage))
    return blows
