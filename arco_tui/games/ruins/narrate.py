"""The Ruins in sentences: events, moves and the whole situation."""

import re

from arco_tui.content.grid import Cell, spot
from arco_tui.content.schemas.ruins import attribute_name
from arco_tui.engine.game import Ended, Event, Result
from arco_tui.engine.text import counted
from arco_tui.games.ruins import actions
from arco_tui.games.ruins import events as ev
from arco_tui.games.ruins.moves import Action, Cast, Leave, Melee, Search, Shoot, Use, Walk
from arco_tui.games.ruins.state import Fighter, Roll, RuinsState
from arco_tui.games.ruins.view import (
    Aim,
    FighterView,
    RuinsView,
    ability_name,
    aim_of,
    modifiers_in_words,
)
from arco_tui.games.side import Conceded, concession_in_words

WALK = re.compile(r" moves to \d+,\d+\.$")
"""How the telling of a walk ends."""


def tell(state: RuinsState, event: Event) -> str:
    def name(number: int) -> str:
        return state.fighter(number).name

    match event:
        case ev.Surveyed(ruin):
            return f"{ruin.name}. {ruin.text}".strip()
        case ev.TurnBegan(turn):
            return f"Turn {turn}." + (" The tide is in!" if turn == state.low_tide + 1 else "")
        case ev.Walked(who, path):
            return f"{name(who)} moves to {spot(path[-1])}."
        case ev.SpellCast(who, spell, target):
            aim = "" if who == target else f" on {name(target)}"
            return f"{name(who)} casts {state.spell(spell).name}{aim}."
        case ev.Rolled(roll):
            return roll_in_words(roll, name(roll.fighter), name(roll.target))
        case ev.Hurt(who, source, amount, left):
            if any(each.name == source for each in state.fighters):
                return f"{name(who)} has {left} HP left." if left else ""
            return f"{source} costs {name(who)} {amount} HP."
        case ev.Healed(who, _, amount):
            return f"{name(who)} heals {amount}."
        case ev.Affected(who, modifiers):
            return f"{name(who)} has {modifiers_in_words(modifiers)}."
        case ev.Fell(who):
            return f"{name(who)} falls."
        case ev.Woke(who):
            return f"{name(who)} wakes."
        case ev.Opened(who, _, find):
            return f"{name(who)} opens a cache: {find.name if find else 'loot'}!"
        case ev.Used(who, item):
            used = state.fighter(who).items[item - 1]
            return f"{name(who)} {'uses the' if used.spell else 'drinks'} {used.name}."
        case ev.Left(who):
            return f"{name(who)} leaves by the exit."
        case Conceded(side, how):
            return concession_in_words(party(state, side), how)
        case Ended(result):
            return ending(result, state)
    return ""


def roll_in_words(roll: Roll, fighter: str, target: str) -> str:
    totals = [each.total for each in roll.sums]
    if len(totals) < 3:
        return f"{fighter} rolls {totals[0]} for {attribute_name(roll.sums[0].attribute)}."
    hit, parry, dodge = totals[:3]
    if roll.outcome == "hit":
        verb = "shoots" if roll.means == "ranged" else "hits"
        return (
            f"{fighter} {verb} {target} for {max(0, totals[-1])} ({hit} beats {max(parry, dodge)})."
        )
    verb = "parries" if roll.outcome == "parried" else "dodges"
    return f"{target} {verb} {fighter} ({max(parry, dodge)} stops {hit})."


def party(game: RuinsState | RuinsView, side: int) -> str:
    if side and game.mode != "skirmish":
        return "The ruin"
    return f"{next(each.name for each in game.fighters if each.side == side)}'s party"


def ending(result: Result, game: RuinsState | RuinsView) -> str:
    if result == "abandoned":
        return "The game is abandoned."
    if game.mode == "skirmish":
        if result == "drawn":
            return "Both parties have fallen."
        return f"{party(game, int(result == 'lost'))} wins."
    if result == "lost":
        return "The ruin keeps its own."
    haul = f"with {counted(len(game.opened), 'cache')}" if game.opened else "empty-handed"
    return f"{'Out' if game.left else 'The ruin is cleared. Out'} alive, {haul}."


def prospect(aim: Aim) -> str:
    """Such as "72% to hit for 3 to 13"."""
    size = str(aim.least) if aim.least == aim.most else f"{aim.least} to {aim.most}"
    if aim.chance is None:
        return f"heals {size}" if aim.most else "needs no roll"
    more = f", and at {len(aim.also)} more" if aim.also else ""
    return f"{aim.chance}% to hit for {size}{more}"


def label(state: RuinsState, move: Action) -> str:
    fighter = state.fighter(move.fighter)
    match move:
        case Walk():
            what = _walk(state, fighter, (move.x, move.y))
        case Melee() | Shoot() | Cast() | Use():
            target = state.fighter(move.target)
            word = "on" if target.side == fighter.side else "at"
            aim = "" if target is fighter else f" {word} {target.name}"
            what = f"{ability_name(state, move)}{aim} ({prospect(aim_of(state, move))})"
        case Search():
            what = f"Search the cache at {spot(state.ruin.caches[move.cache - 1])}"
            what += "".join(f", waking {each.name}" for each in actions.hearing(state, move.cache))
        case Leave():
            what = "Leave by the exit"
        case _:
            what = "Wait"
    return f"{fighter.name}: {what}" if len(state.standing(fighter.side)) > 1 else what


def bearing(origin: Cell, cell: Cell) -> str:
    """Such as "3 east and 1 north"."""
    east, south = cell[0] - origin[0], cell[1] - origin[1]
    parts = [
        f"{abs(east)} {'east' if east > 0 else 'west'}" if east else "",
        f"{abs(south)} {'south' if south > 0 else 'north'}" if south else "",
    ]
    return " and ".join(filter(None, parts)) or "here"


def tide_in_words(view: RuinsView) -> str:
    if view.tide:
        return f"The tide deals {view.tide} at the end of this turn"
    return f"The tide comes after turn {view.low_tide}"


def describe(view: RuinsView) -> list[str]:
    """The situation, to be read aloud. Places are given from the fighter who is to act."""
    ruin = view.ruin
    if view.result or not view.choices:
        return [ending(view.result, view)] if view.result else []
    me = view.fighter(view.choices[0].fighter)
    steps = ruin.grid.distances(me.at)

    def where(cell: Cell) -> str:
        walk = f", {counted(steps[cell], 'step')} away" if cell != me.at else ""
        return f"at {spot(cell)}, {bearing(me.at, cell)}{walk}"

    lines = [f"{ruin.name}, turn {view.turn}. {tide_in_words(view)}."]
    lines.append(f"{me.name} is to act, at {spot(me.at)}: {_condition(me)}.")
    for other in sorted(view.fighters, key=lambda each: (each.side != me.side, steps[each.at])):
        if other is not me and not other.fallen:
            role = "Friend" if other.side == me.side else "Enemy"
            sight = "in sight" if ruin.grid.sees(me.at, other.at) else "out of sight"
            lines.append(f"{role} {other.name} is {where(other.at)}, {sight}: {_condition(other)}.")
    lines += [f"A cache is {where(each.at)}." for each in view.choices[0].searches]
    if view.mode != "skirmish":
        lines.append(f"The exit is {where(ruin.exit)}. Caches so far: {len(view.opened)}.")
    return lines


def _condition(fighter: FighterView) -> str:
    parts = [f"{fighter.hp} of {fighter.max_hp} HP"]
    parts += [f"{fighter.mana} mana"] if fighter.spells else []
    parts += ["asleep"] if fighter.asleep else [f"{counted(fighter.actions, 'action')} left"]
    parts += [f"{each.source} for {counted(each.turns, 'turn')}" for each in fighter.effects]
    return ", ".join(parts)


def _walk(state: RuinsState, fighter: Fighter, cell: Cell) -> str:
    """A walk with all that it would change, for those who cannot see the map."""
    grid, notes = state.grid, []
    foes = state.standing(1 - fighter.side)
    notes += [f"onto {each.name}" for each in foes if each.at == cell]
    notes += [f"waking {each.name}" for each in actions.noticing(state, fighter.side, cell)]
    if seen := sum(not each.asleep and grid.sees(cell, each.at) for each in foes):
        notes.append(f"in sight of {counted(seen, 'enemy', 'enemies')}")
    if caches := state.closed().values():
        steps = grid.distances(*caches)[cell]
        notes.append("by a cache" if steps <= 1 else f"cache in {steps}")
    if state.mode != "skirmish":
        notes.append(f"exit in {grid.distances(state.ruin.exit)[cell]}")
    elif foes:
        notes.append(f"enemy in {grid.distances(*(each.at for each in foes))[cell]}")
    return f"Move {bearing(fighter.at, cell)} to {spot(cell)} ({', '.join(notes)})"
