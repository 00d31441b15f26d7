"""The Ruins' stage: it lays the place out, and turns keys and clicks into moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.content.grid import FAR, Cell, squared
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins.narrate import ending, prospect
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.keys import PICKS
from arco_tui.ui.page import Hint
from arco_tui.ui.ruins import panels, sums
from arco_tui.ui.ruins.aiming import WALKING, Aiming, Intent
from arco_tui.ui.ruins.board import Board
from arco_tui.ui.ruins.guide import guide
from arco_tui.ui.ruins.party import paint_fighter, paint_roster
from arco_tui.ui.ruins.playback import Beat, play_back
from arco_tui.ui.ruins.terrain import Scene
from arco_tui.ui.side.playback import Playback
from arco_tui.ui.side.stage import COACH_LEVEL, READING, SideStage
from arco_tui.ui.stage import Player
from arco_tui.ui.widgets.choices import Choice
from arco_tui.ui.widgets.log import LOG_TITLE
from arco_tui.ui.widgets.popup import Ask, Popup
from arco_tui.ui.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

_LEAP = 8


class RuinsStage(SideStage[RuinsView]):
    name = "ruins"
    secret = False

    aiming: Aiming

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self.board = Board()
        self.playback = Playback[Beat]()
        self._scouting = False
        """Whether the light comes from the cursor rather than the fighter."""
        self._followed: Cell = (1, 1)

    def changed(self, before: RuinsView | None) -> None:
        view = self.view
        if view == before:  # the keyboard has only changed hands
            return
        self.playback.start(())
        if before and before.ruin == view.ruin and len(before.fighters) == len(view.fighters):
            self.aiming.take(view)
            self.playback.start(play_back(before, self.sight.step, self.ui.clock))
            if any(each.hp < before.fighter(each.number).hp for each in self._friends):
                self.ui.guard()
        else:
            self.aiming = Aiming(view)
        self._followed = self._actor.at

    def guide(self) -> Sequence[Words]:
        return guide(self.ui.keymap, self.ui.look.solid)

    def game_hints(self) -> Sequence[Hint]:
        party: list[Hint] = [("fighter", "fighter")] * (len(self.view.choices) > 1)
        tools = PICKS[: 1 + len(self.aiming.choices.abilities)] if self.aiming.choices else ()
        return [
            ("next", "target"),
            (tools, "act"),
            *([("back", "put away")] if self.aiming.tool is not None else []),
            ("pass", "wait"),
            *party,
            ("inspect", "inspect"),
            *READING,
            ("sight", "sight off" if self._scouting else "sight"),
            ("rolls", "rolls"),
            ("abilities", "all actions"),
            ("undo", "undo"),
            ("tip", "tip"),
        ]

    def paint_game(self, canvas: Canvas) -> None:
        view, area = self.view, panels.lay_out(canvas)
        beat = self.playback.now
        intent = self.aiming.intent() if self.live and not beat else None
        cast = beat.cast if beat else view.fighters
        panels.paint_heading(area.heading, view, self.shared)
        self._paint_board(area.board, cast, beat, intent)
        self._paint_fighters(area, cast, intent)
        if view.result and not beat:
            victory = "ESCAPED" if view.left else "VICTORY"
            self.paint_verdict(area.controls, ending(view.result, view), victory)
        else:
            self._paint_controls(area.controls, intent)
        self._paint_log(area, beat)

    def drop_selection(self) -> bool:
        selected = self.aiming.tool is not None or self._scouting
        self.aiming.tool, self._scouting = None, False
        return selected

    def do_left(self) -> None:
        self._shift(-1, 0)

    def do_right(self) -> None:
        self._shift(1, 0)

    def do_up(self) -> None:
        self._shift(0, -1)

    def do_down(self) -> None:
        self._shift(0, 1)

    def do_page_up(self) -> None:
        self._shift(0, -_LEAP)

    def do_page_down(self) -> None:
        self._shift(0, _LEAP)

    def do_first(self) -> None:
        self._shift(-_LEAP, 0)

    def do_last(self) -> None:
        self._shift(_LEAP, 0)

    def do_next(self) -> None:
        self.aiming.cycle(1)
        self._followed = self.aiming.cursor

    def do_previous(self) -> None:
        self.aiming.cycle(-1)
        self._followed = self.aiming.cursor

    def do_pick(self, index: int) -> None:
        choices = self.aiming.choices
        if self.live and choices and index <= len(choices.abilities):
            if index == self.aiming.tool != WALKING:
                self.aiming.cycle(1)
            else:
                self.aiming.pick(index)
            self._followed = self.aiming.cursor

    def commit(self) -> None:
        if choices := self.aiming.choices:
            intent = self.aiming.intent()
            if not intent.move:
                raise ArcoError(f"{intent.words}.")
            if intent.move == choices.leave.move and choices.searches and not self.view.opened:
                answers = [Choice("Stay"), Choice("Leave", partial(self.send, intent.move))]
                self.ui.open(Ask(self.ui, "Leave?", "You have opened no cache.", answers))
            else:
                self.send(intent.move)

    def do_pass(self) -> None:
        if self.aiming.choices:
            self.send(self.aiming.choices.wait)

    def do_fighter(self) -> None:
        ready = [each.fighter for each in self.view.choices]
        if self.aiming.actor in ready:
            self.aiming.choose(ready[(ready.index(self.aiming.actor) + 1) % len(ready)])
            self._followed = self.aiming.cursor

    def do_wine(self) -> None:
        if self.live and self.aiming.choices:
            for tool, ability in enumerate(self.aiming.choices.abilities, 1):
                if ability.kind == "drink":
                    self.do_pick(tool)
                    return
            raise ArcoError(f"{self._actor.name} has no wine.")

    def do_abilities(self) -> None:
        if self.live and self.aiming.choices:
            rows = [
                Choice(each.name, partial(self.do_pick, tool), aim.refusal or prospect(aim))
                for tool, each in enumerate(self.aiming.choices.abilities, 1)
                for aim in each.aims[:1]
            ]
            walk = Choice("Move", partial(self.do_pick, WALKING))
            self.ui.open(Ask(self.ui, self._actor.name, "", [walk, *rows]))

    def do_sight(self) -> None:
        self._scouting = not self._scouting

    def do_inspect(self) -> None:
        fighter = self.aiming.pointed or self._actor
        self.ui.open(Popup(self.ui, fighter.name, sums.sheet(self.view, fighter), width=76))

    def do_rolls(self) -> None:
        self.ui.open(Popup(self.ui, "The rolls, newest first", sums.all_rolls(self.view), width=76))

    def advise(self) -> None:
        move = self.game.advise(COACH_LEVEL, Luck("tip"))
        answers = [Choice("Do that", partial(self.send, str(move))), Choice("No, thanks")]
        self.ui.open(Ask(self.ui, "The coach", f"{self.game.label(move)}.", answers))

    @property
    def _actor(self) -> FighterView:
        return self.view.fighter(self.aiming.actor or 1)

    @property
    def _friends(self) -> list[FighterView]:
        return [each for each in self.view.fighters if each.side == self.view.seat]

    def _shift(self, across: int, down: int) -> None:
        x, y = self.aiming.cursor
        self.aiming.point((x + across, y + down))
        self._followed = self.aiming.cursor

    def _hover(self, cell: Callable[[], Cell]) -> None:
        if cell() != self.aiming.cursor:
            self.aiming.point(cell())

    def _click(self, cell: Callable[[], Cell]) -> None:
        self._hover(cell)
        pointed = self.aiming.pointed
        if pointed and self.aiming.tool is None and self._may_take_over(pointed):
            self.aiming.choose(pointed.number)
        else:
            self.do_confirm()

    def _may_take_over(self, fighter: FighterView) -> bool:
        ready = any(each.fighter == fighter.number for each in self.view.choices)
        return ready and fighter.number != self.aiming.actor

    def _choose(self, fighter: FighterView) -> None:
        if self.aiming.tool is None and self._may_take_over(fighter):
            self.aiming.choose(fighter.number)
        else:
            self.aiming.point_at(fighter)
        self._followed = fighter.at

    def _scene(self, cast: Sequence[FighterView], intent: Intent | None) -> Scene:
        view, aiming, actor = self.view, self.aiming, self._actor.number
        scene = Scene(view.ruin, self.board.lens, cast[actor - 1].at, flood=panels.flood(view))
        if self._scouting and view.ruin.grid.is_ground(aiming.cursor):
            return scene._replace(eye=aiming.cursor, range=FAR, role="guard")
        if not intent or not aiming.choices:
            return scene
        if ability := aiming.ability:
            return scene._replace(range=ability.range, role="bad" if ability.attacks else "good")
        steps = aiming.choices.reach
        waking = frozenset(step.at for step in steps if step.wakes)
        return scene._replace(reach=frozenset(step.at for step in steps), waking=waking)

    def _paint_board(
        self, canvas: Canvas, cast: Sequence[FighterView], beat: Beat | None, intent: Intent | None
    ) -> None:
        view, board, mouse = self.view, self.board, self.ui.mouse
        window = board.frame(canvas, view.ruin, beat.at if beat else self._followed)
        board.paint(window, self._scene(cast, intent), view.opened, view.mode != "skirmish")
        if intent:
            things = {*view.ruin.caches, view.ruin.exit}
            for cell in {*intent.onward} - things:
                board.mark(window, cell, "◦", "focus")
            for cell in {*intent.path} - things:
                stop = cell == intent.path[-1]
                board.mark(window, cell, "●" if stop else "•", "warn" if intent.wakes else "focus")
        board.paint_fighters(window, cast, 0 if view.result else self.aiming.actor)
        if beat:
            beat.paint(board, window)
        elif intent or self._scouting:
            board.paint_cursor(window, self.aiming.cursor, cast)
        if intent and intent.move and intent.aim and intent.aim.chance is not None:
            for number in intent.aim.also:
                board.paint_tag(window, view.fighter(number).at, "✦", "burn bold")
            board.paint_tag(window, self.aiming.cursor, f"{intent.aim.chance}%", "focus on base")
        under = board.listen(window, lambda: (mouse.x, mouse.y))
        window.hot(partial(self._click, under), hover=partial(self._hover, under))

    def _paint_fighters(
        self, area: panels.Areas, cast: Sequence[FighterView], intent: Intent | None
    ) -> None:
        me = cast[self._actor.number - 1]
        pointed = self.aiming.pointed.number if self.aiming.pointed else 0
        others = sorted(
            (each for each in cast if each is not me),
            key=lambda each: (each.fallen, each.side != me.side, squared(each.at, self._actor.at)),
        )
        paint_fighter(area.actor, self.view, me, me.number, intent)
        area.actor.hot(partial(self._choose, me), hover=partial(self.aiming.point_at, me))
        if area.target.height and others:
            shown = min(others, key=lambda f: (f.number != pointed, f.fallen, f.side == me.side))
            paint_fighter(area.target, self.view, shown, me.number, intent)
        roster = area.roster
        if area.target.height and roster.height >= len(others) + 2 + panels.GOAL_HEIGHT:
            roster, goal = roster.rows(None, panels.GOAL_HEIGHT)
            panels.paint_goal(goal, self.view)
        paint_roster(roster, others, pointed, self._choose)

    def _paint_controls(self, canvas: Canvas, intent: Intent | None) -> None:
        tools, preview = canvas.fill("on raised").rows(2, 2)
        choices, keymap = self.aiming.choices, self.ui.keymap
        if self.live and choices:
            panels.paint_tools(tools, choices.abilities, self.aiming.tool, keymap, self.do_pick)
        elif not self.live:
            panels.paint_legend(canvas)
        if intent:
            key = keymap.label("confirm")
            panels.paint_preview(preview, self.view, self.aiming.actor, intent, key)
            if self._scouting and not (intent.ability or intent.wakes):
                preview.text(1, 1, "° marks what sees, and is seen from, the cursor.", "guard")
            preview.hot(self.do_confirm)

    def _paint_log(self, area: panels.Areas, beat: Beat | None) -> None:
        log, fresh = self.log, len(self.sight.told)
        if beat:
            # What has not been shown yet is not told yet.
            ahead = sum(bool(self.sight.outer.tell(e)) for e in self.sight.step[beat.events :])
            log, fresh = log[: max(0, len(log) - ahead)], fresh - ahead
        inside = area.log.frame(LOG_TITLE).inset(1) if area.roll.height else area.log
        panels.paint_log(inside, log, fresh)
        area.log.hot(self.do_log)
        if area.roll.height:
            panels.paint_last_roll(area.roll, self.view, self.ui.keymap.label("rolls"))
            area.roll.hot(self.do_rolls)
