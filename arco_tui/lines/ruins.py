"""Finding the way through the Ruins by ear."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from arco_tui.content.grid import Cell
from arco_tui.engine.text import counted, listed
from arco_tui.games.ruins.narrate import bearing, tide_in_words
from arco_tui.games.ruins.view import Choices, RuinsView
from arco_tui.lines.choices import LONG_LIST, Choice


def signposted(choices: Sequence[Choice], view: RuinsView) -> list[Choice]:
    """The walks that lead somewhere say so, and come before the rest."""
    signs = _signs(view)

    def signed(choice: Choice) -> Choice:
        towards = f"Move towards {listed(signs[choice.move])}, "
        label = choice.label.replace("Move ", towards, 1)
        return replace(choice, label=label, name=label.partition(",")[0])

    def unsigned(choice: Choice) -> Choice:
        if not choice.move.startswith("move"):
            return choice
        way, _, notes = choice.label.removesuffix(")").partition(" (")
        dangers = [each for each in notes.split(", ") if each.startswith(("onto", "waking"))]
        bearing = way.rpartition(" to ")[0]
        return replace(choice, brief=", ".join([bearing, *dangers]))

    ordered = sorted(choices, key=lambda c: (c.move.startswith("move"), c.move not in signs))
    return [signed(each) if each.move in signs else unsigned(each) for each in ordered]


def with_aimless_walks_as_one(choices: Sequence[Choice]) -> list[Choice]:
    """There may be fifty, and those that lead somewhere are usually enough."""
    aimless = tuple(c for c in choices if c.move.startswith("move") and "towards" not in c.label)
    if not LONG_LIST < len(aimless) < len(choices):
        return list(choices)
    rest = Choice(f"Move elsewhere: {len(aimless)} places", group=aimless)
    return [*(each for each in choices if each not in aimless), rest]


def in_brief(view: RuinsView) -> Iterator[str]:
    """Of those who are out of sight, the walks say enough."""
    if not view.choices:
        return
    me = view.fighter(view.choices[0].fighter)
    yield (
        f"Turn {view.turn}."
        if view.turn < view.low_tide
        else f"Turn {view.turn}. {tide_in_words(view)}."
    )
    for each in view.fighters:
        if each.fallen:
            continue
        if each.side == me.side:
            mana = f"{each.mana} mana, " * bool(each.spells)
            yield f"{each.name}: {each.hp} HP, {mana}{counted(each.actions, 'action')}."
        elif view.ruin.grid.sees(me.at, each.at):
            where = f"{bearing(me.at, each.at)}{', asleep' * each.asleep}"
            yield f"Enemy {each.name}: {each.hp} HP, {where}."


def _signs(view: RuinsView) -> dict[str, list[str]]:
    """Among the many walks, those that come nearest to something worth reaching, and to what."""
    found: dict[str, list[str]] = {}
    for choices in view.choices:
        here = view.fighter(choices.fighter).at
        for goal, cells in _goals(view, choices):
            steps = view.ruin.grid.distances(*cells)
            nearer = [each for each in choices.reach if steps[each.at] < steps[here]]
            if nearer:
                best = min(nearer, key=lambda each: (steps[each.at], len(each.wakes)))
                found.setdefault(best.move, []).append(goal)
    return found


def _goals(view: RuinsView, choices: Choices) -> Iterator[tuple[str, list[Cell]]]:
    if foes := [f.at for f in view.fighters if f.side != view.seat and not f.fallen]:
        yield "an enemy", foes
    if choices.searches:
        yield "a cache", [each.at for each in choices.searches]
    if view.mode != "skirmish":
        yield "the exit", [view.ruin.exit]
