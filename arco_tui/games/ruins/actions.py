"""What a move comes to: how far it goes, whom it touches and whom it wakes."""

from arco_tui.content.grid import Cell, Reach, within
from arco_tui.content.schemas.ruins import Spell
from arco_tui.games.ruins.moves import (
    Aimed,
    Cast,
    Shoot,
    Use,
)
from arco_tui.games.ruins.state import Fighter, RuinsState


def reach(state: RuinsState, fighter: Fighter) -> Reach:
    return state.grid.reach(fighter.at, state.value(fighter, "speed"))


def at_hand(state: RuinsState, fighter: Fighter) -> list[int]:
    """The closed caches in the fighter's cell or the next."""
    near = state.grid.reach(fighter.at, 1)
    return [cache for cache, cell in state.closed().items() if cell in near]


def spell_of(state: RuinsState, move: Aimed) -> Spell | None:
    if isinstance(move, Use):
        id = state.fighter(move.fighter).items[move.item - 1].spell
        return state.spell(id) if id else None
    return state.spell(move.spell) if isinstance(move, Cast) else None


def range_of(state: RuinsState, move: Aimed) -> int:
    if isinstance(move, Shoot):
        return state.value(state.fighter(move.fighter), "range")
    spell = spell_of(state, move)
    return spell.range if spell else 0


def is_attack(state: RuinsState, move: Aimed) -> bool:
    spell = spell_of(state, move)
    return spell.attacks if spell else not isinstance(move, Use)


def covers(state: RuinsState, origin: Cell, cell: Cell, distance: int) -> bool:
    """In range and in sight."""
    return within(origin, cell, distance) and state.grid.sees(origin, cell)


def blasted(state: RuinsState, target: Fighter, spell: Spell | None) -> list[Fighter]:
    """All whom an attack at this target is rolled against."""
    if not spell or not spell.blast:
        return [target]
    others = (each for each in state.standing(target.side) if each.number != target.number)
    return [target, *(each for each in others if covers(state, target.at, each.at, spell.blast))]


def is_under(state: RuinsState, fighter: Fighter, spell: Spell) -> bool:
    """Whether the spell's timed modifiers still count. They never stack with themselves."""
    timed = (each for each in fighter.modifiers if each.end is not None)
    return any(each.source == spell.name and each.counts(state.turn) for each in timed)


def noticing(state: RuinsState, side: int, cell: Cell) -> list[Fighter]:
    """The sleepers that one of this side would wake by stopping here."""
    sleepers = (each for each in state.standing(1 - side) if each.asleep)
    return [each for each in sleepers if covers(state, each.at, cell, each.notice)]


def hearing(state: RuinsState, cache: int) -> list[Fighter]:
    """The sleepers that opening a cache would wake."""
    earshot = state.grid.reach(state.ruin.caches[cache - 1], state.tuning.noise)
    return [each for each in state.standing(1) if each.asleep and each.at in earshot]


def wine_heals(state: RuinsState, fighter: Fighter) -> int:
    return max(1, state.value(fighter, "max_hp") * state.tuning.wine // 100)
