"""What a fighter may do, and why not."""

from collections.abc import Iterator

from arco_tui.content.grid import Cell, spot, within
from arco_tui.engine.text import counted, unknown
from arco_tui.games.ruins.actions import at_hand, is_attack, is_under, range_of, reach, spell_of
from arco_tui.games.ruins.moves import (
    BY_WORD,
    Action,
    Aimed,
    Cast,
    Leave,
    Melee,
    Search,
    Shoot,
    Use,
    Wait,
    Walk,
)
from arco_tui.games.ruins.state import Fighter, RuinsState


def moves(state: RuinsState, fighter: Fighter) -> list[Action]:
    """For one who may act. As suits a numbered list, the many walks come last, longest first."""
    me, grid, cells = fighter.number, state.grid, reach(state, fighter)
    foes = [foe for foe in state.standing(1 - fighter.side) if grid.sees(fighter.at, foe.at)]
    tries: list[Action] = [*aimed(state, fighter, foes)]
    tries += [*(Search(me, cache) for cache in at_hand(state, fighter)), Leave(me), Wait(me)]
    walks = [Walk(me, x, y) for (x, y), steps in reversed(cells.items()) if steps]
    return [move for move in tries if not _cannot_do(state, fighter, move)] + walks


def aimed(state: RuinsState, fighter: Fighter, foes: list[Fighter]) -> Iterator[Aimed]:
    """Each attack, spell and item at these foes or at a friend, legal just now or not."""
    me, friends = fighter.number, state.standing(fighter.side)
    yield from (Melee(me, foe.number) for foe in foes)
    if state.value(fighter, "range") > 0:
        yield from (Shoot(me, foe.number) for foe in foes)
    for id in fighter.spells:
        targets = foes if state.spell(id).attacks else friends
        yield from (Cast(me, id, each.number) for each in targets)
    for number, item in enumerate(fighter.items, 1):
        if not item.used:
            targets = [fighter] if not item.spell else friends
            targets = foes if item.spell and state.spell(item.spell).attacks else targets
            yield from (Use(me, number, each.number) for each in targets)


def refusal(state: RuinsState, move: Action) -> str:
    """Why a move cannot be made; nothing if it can."""
    for number in (move.fighter, getattr(move, "target", 1)):
        if not 1 <= number <= len(state.fighters):
            return f"there is no fighter {number}"
    fighter = state.fighter(move.fighter)
    return _cannot_act(state, fighter) or _cannot_do(state, fighter, move)


def refusal_of_words(state: RuinsState, words: list[str]) -> str:
    if words[0] not in BY_WORD:
        return unknown("action", words[0], BY_WORD)
    kind = BY_WORD[words[0]]
    fields = dict(zip(kind.__struct_fields__, words[1:], strict=False))
    numbers = {k: int(v) for k, v in fields.items() if v.isdecimal() and len(v) < 9}
    if len(words) != 1 + len(kind.__struct_fields__) or fields.keys() - {*numbers, "spell"}:
        return f"write it as {words[0]} {' '.join(kind.__struct_fields__).upper()}"
    numbers.pop("spell", None)
    return refusal(state, kind(*(fields | numbers).values()))  # type: ignore[arg-type]


def lacks(state: RuinsState, move: Aimed) -> str:
    """What is wrong with an attack, spell or item, wherever the fighter may stand."""
    fighter, target = state.fighter(move.fighter), state.fighter(move.target)
    match move:
        case Shoot() if range_of(state, move) <= 0:
            return f"{fighter.name} has no ranged weapon"
        case Cast() if move.spell not in fighter.spells:
            return unknown("spell", move.spell, fighter.spells)
        case Cast() if (cost := state.spell(move.spell).mana) > state.value(fighter, "mana"):
            return f"it needs {cost} mana, and {fighter.name} has {state.value(fighter, 'mana')}"
        case Use() if not 1 <= move.item <= len(fighter.items):
            return f"there is no item {move.item}"
        case Use() if fighter.items[move.item - 1].used:
            return "it has been used"
    if target.fallen:
        return f"{target.name} is dead"
    if is_attack(state, move):
        return f"{target.name} is no enemy" if target.side == fighter.side else ""
    spell = spell_of(state, move)
    if not spell and target is not fighter:
        return "wine is for whoever carries it"
    if target.side != fighter.side:
        return f"{target.name} is an enemy"
    if spell and is_under(state, target, spell):
        return f"{target.name} is already under {spell.name}"
    if not (spell and spell.gives) and state.wounds(target) <= 0:
        return f"{target.name} is unhurt"
    return ""


def _cannot_do(state: RuinsState, fighter: Fighter, move: Action) -> str:
    match move:
        case Walk():
            return _cannot_walk(state, fighter, (move.x, move.y))
        case Search():
            return _cannot_search(state, fighter, move.cache)
        case Leave() if state.mode == "skirmish" or fighter.side:
            return "there is no leaving a skirmish" if state.mode == "skirmish" else "mobs stay"
        case Leave() if state.ruin.exit not in reach(state, fighter):
            return "the exit is more than a move away"
        case Melee() | Shoot() | Cast() | Use():
            return lacks(state, move) or _cannot_aim(state, move, fighter.at)
    return ""


def _cannot_aim(state: RuinsState, move: Aimed, origin: Cell) -> str:
    target, distance = state.fighter(move.target), range_of(state, move)
    if not distance and target.at != origin:
        return f"{target.name} is not in the same cell"
    if not state.grid.sees(origin, target.at):
        return f"a wall hides {target.name}"
    if not within(origin, target.at, distance):
        return f"{target.name} is out of range {distance}"
    return ""


def _cannot_act(state: RuinsState, fighter: Fighter) -> str:
    if fighter.fallen:
        return f"{fighter.name} is dead"
    if fighter.side != state.side:
        return f"{fighter.name} is on the other side"
    if state.acting and state.acting != fighter.number:
        return f"{state.fighter(state.acting).name} must finish first"
    if fighter.asleep:
        return f"{fighter.name} is asleep"
    if fighter.rested or state.value(fighter, "actions") <= 0:
        return f"{fighter.name} has no actions left this turn"
    return ""


def _cannot_walk(state: RuinsState, fighter: Fighter, cell: Cell) -> str:
    if cell == fighter.at:
        return f"{fighter.name} is already there"
    if not state.grid.is_ground(cell):
        return f"{spot(cell)} is {'a wall' if state.grid.holds(cell) else 'off the map'}"
    if cell not in reach(state, fighter):
        steps = counted(max(0, state.value(fighter, "speed")), "step")
        return f"{spot(cell)} is more than {steps} away"
    return ""


def _cannot_search(state: RuinsState, fighter: Fighter, cache: int) -> str:
    if state.is_mob(fighter):
        return "mobs do not search"
    if cache not in state.closed():
        return "that cache is empty" if cache in state.opened else f"there is no cache {cache}"
    if cache not in at_hand(state, fighter):
        return "the cache is not in this cell or the next"
    return ""
