"""Paints the Ruins' stage, part by part, and says what the mouse can touch."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.content.grid import FAR, squared
from arco_tui.games.ruins.narrate import ending
from arco_tui.games.ruins.view import FighterView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.ruins import panels
from arco_tui.ui.legacy.ruins.aiming import Intent
from arco_tui.ui.legacy.ruins.party import paint_fighter, paint_roster
from arco_tui.ui.legacy.ruins.playback import Beat
from arco_tui.ui.legacy.ruins.terrain import Scene
from arco_tui.ui.legacy.widgets.log import LOG_TITLE

if TYPE_CHECKING:
    from arco_tui.ui.legacy.ruins.stage import RuinsStage


def paint_ruins(canvas: Canvas, stage: "RuinsStage") -> None:
    view, area = stage.view, panels.lay_out(canvas)
    beat = stage.playback.now
    intent = stage.aiming.intent() if stage.live and not beat else None
    cast = beat.cast if beat else view.fighters
    panels.paint_heading(area.heading, view, stage.shared)
    _paint_board(stage, area.board, cast, beat, intent)
    _paint_fighters(stage, area, cast, intent)
    if view.result and not beat:
        victory = "ESCAPED" if view.left else "VICTORY"
        stage.paint_verdict(area.controls, ending(view.result, view), victory)
    else:
        _paint_controls(stage, area.controls, intent)
    _paint_log(stage, area, beat)


def _scene(stage: "RuinsStage", cast: Sequence[FighterView], intent: Intent | None) -> Scene:
    view, aiming, actor = stage.view, stage.aiming, stage.actor.number
    scene = Scene(view.ruin, stage.board.lens, cast[actor - 1].at, flood=panels.flood(view))
    if stage.scouting and view.ruin.grid.is_ground(aiming.cursor):
        return scene._replace(eye=aiming.cursor, range=FAR, role="guard")
    if not intent or not aiming.choices:
        return scene
    if ability := aiming.ability:
        return scene._replace(range=ability.range, role="bad" if ability.attacks else "good")
    steps = aiming.choices.reach
    waking = frozenset(step.at for step in steps if step.wakes)
    return scene._replace(reach=frozenset(step.at for step in steps), waking=waking)


def _paint_board(
    stage: "RuinsStage",
    canvas: Canvas,
    cast: Sequence[FighterView],
    beat: Beat | None,
    intent: Intent | None,
) -> None:
    view, board, mouse = stage.view, stage.board, stage.ui.mouse
    window = board.frame(canvas, view.ruin, beat.at if beat else stage.followed)
    board.paint(window, _scene(stage, cast, intent), view.opened, view.mode != "skirmish")
    if intent:
        things = {*view.ruin.caches, view.ruin.exit}
        for cell in {*intent.onward} - things:
            board.mark(window, cell, "◦", "focus")
        for cell in {*intent.path} - things:
            stop = cell == intent.path[-1]
            board.mark(window, cell, "●" if stop else "•", "warn" if intent.wakes else "focus")
    board.paint_fighters(window, cast, 0 if view.result else stage.aiming.actor)
    if beat:
        beat.paint(board, window)
    elif intent or stage.scouting:
        board.paint_cursor(window, stage.aiming.cursor, cast)
    if intent and intent.move and intent.aim and intent.aim.chance is not None:
        for number in intent.aim.also:
            board.paint_tag(window, view.fighter(number).at, "✦", "burn bold")
        board.paint_tag(window, stage.aiming.cursor, f"{intent.aim.chance}%", "focus on base")
    under = board.listen(window, lambda: (mouse.x, mouse.y))
    window.hot(partial(stage.click, under), hover=partial(stage.hover, under))


def _paint_fighters(
    stage: "RuinsStage", area: panels.Areas, cast: Sequence[FighterView], intent: Intent | None
) -> None:
    me = cast[stage.actor.number - 1]
    pointed = stage.aiming.pointed.number if stage.aiming.pointed else 0
    others = sorted(
        (each for each in cast if each is not me),
        key=lambda each: (each.fallen, each.side != me.side, squared(each.at, stage.actor.at)),
    )
    paint_fighter(area.actor, stage.view, me, me.number, intent)
    area.actor.hot(partial(stage.choose, me), hover=partial(stage.aiming.point_at, me))
    if area.target.height and others:
        shown = min(others, key=lambda f: (f.number != pointed, f.fallen, f.side == me.side))
        paint_fighter(area.target, stage.view, shown, me.number, intent)
    roster = area.roster
    if area.target.height and roster.height >= len(others) + 2 + panels.GOAL_HEIGHT:
        roster, goal = roster.rows(None, panels.GOAL_HEIGHT)
        panels.paint_goal(goal, stage.view)
    paint_roster(roster, others, pointed, stage.choose)


def _paint_controls(stage: "RuinsStage", canvas: Canvas, intent: Intent | None) -> None:
    tools, preview = canvas.fill("on raised").rows(2, 2)
    choices, keymap = stage.aiming.choices, stage.ui.keymap
    if stage.live and choices:
        panels.paint_tools(tools, choices.abilities, stage.aiming.tool, keymap, stage.do_pick)
    elif not stage.live:
        panels.paint_legend(canvas)
    if intent:
        key = keymap.label("confirm")
        panels.paint_preview(preview, stage.view, stage.aiming.actor, intent, key)
        if stage.scouting and not (intent.ability or intent.wakes):
            preview.text(1, 1, "° marks what sees, and is seen from, the cursor.", "guard")
        preview.hot(stage.do_confirm)


def _paint_log(stage: "RuinsStage", area: panels.Areas, beat: Beat | None) -> None:
    log, fresh = stage.log, len(stage.sight.told)
    if beat:
        # What has not been shown yet is not told yet.
        ahead = sum(map(bool, stage.sight.outer.tell_all(stage.sight.step)[beat.events :]))
        log, fresh = log[: max(0, len(log) - ahead)], fresh - ahead
    inside = area.log.frame(LOG_TITLE).inset(1) if area.roll.height else area.log
    panels.paint_log(inside, log, fresh)
    area.log.hot(stage.do_log)
    if area.roll.height:
        panels.paint_last_roll(area.roll, stage.view, stage.ui.keymap.label("rolls"))
        area.roll.hot(stage.do_rolls)
