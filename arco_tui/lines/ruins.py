"""Finding the way through the Ruins by ear."""

from collections.abc import Iterator, Sequence

from arco_tui.content.grid import Cell
from arco_tui.engine.text import listed
from arco_tui.games.ruins.view import Choices, RuinsView
from arco_tui.lines.choices import Choice


def signposted(choices: Sequence[Choice], view: RuinsView) -> list[Choice]:
    """The walks that lead somewhere say so, and come before the rest."""
    signs = _signs(view)

    def signed(choice: Choice) -> Choice:
        towards = f"Move towards {listed(signs[choice.move])}, "
        return Choice(choice.label.replace("Move ", towards, 1), choice.move)

    ordered = sorted(choices, key=lambda c: (c.move.startswith("move"), c.move not in signs))
    return [signed(each) if each.move in signs else each for each in ordered]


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
