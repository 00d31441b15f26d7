"""What the board points out: the light, the reach or range, the way, and the chance."""

from arco_tui.content.grid import FAR, Cell
from arco_tui.games.ruins.view import RuinsView
from arco_tui.ui.art.ruins.board import Board, Mark
from arco_tui.ui.art.ruins.terrain import Terrain
from arco_tui.ui.scenes.ruins.aiming import Aiming, Intent
from arco_tui.ui.scenes.ruins.captions import WARNING_TURNS


def terrain_of(view: RuinsView, eye: Cell) -> Terrain:
    flood = 100 if view.tide else 15 * max(0, view.turn - view.low_tide + WARNING_TURNS)
    return Terrain(view.ruin, view.mode != "skirmish", view.opened, flood, eye)


def with_intent(board: Board, aiming: Aiming, intent: Intent) -> Board:
    view, terrain = aiming.view, board.terrain
    if ability := aiming.ability:
        terrain = terrain._replace(range=ability.range, role="bad" if ability.attacks else "good")
    elif aiming.choices:
        steps = aiming.choices.reach
        waking = frozenset(step.at for step in steps if step.wakes)
        terrain = terrain._replace(reach=frozenset(step.at for step in steps), waking=waking)
    role = "warn" if intent.wakes else "focus"
    way = [Mark(cell, "◦", "focus") for cell in intent.onward]
    way += [Mark(cell, "●" if cell == intent.path[-1] else "•", role) for cell in intent.path]
    marks = [mark for mark in way if mark.at not in (*view.ruin.caches, view.ruin.exit)]
    labels = []
    if intent.move and intent.aim and intent.aim.chance is not None:
        labels = [Mark(view.fighter(number).at, "✦", "burn") for number in intent.aim.also]
        labels.append(Mark(aiming.cursor, f"{intent.aim.chance}%", "focus"))
    return board._replace(terrain=terrain, cursor=aiming.cursor, marks=marks, labels=labels)


def with_sight(board: Board, cursor: Cell) -> Board:
    """Lit from the cursor, in place of any reach or range."""
    terrain = board.terrain
    if terrain.ruin.grid.is_ground(cursor):
        terrain = terrain._replace(reach=frozenset(), waking=frozenset())
        terrain = terrain._replace(eye=cursor, range=FAR, role="guard")
    return board._replace(terrain=terrain, cursor=cursor)
