"""The Ruins' stage: it turns keys and clicks into moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.content.grid import Cell
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins.narrate import prospect
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.ruins import sums
from arco_tui.ui.legacy.ruins.aiming import WALKING, Aiming
from arco_tui.ui.legacy.ruins.board import Board
from arco_tui.ui.legacy.ruins.guide import guide
from arco_tui.ui.legacy.ruins.picture import paint_ruins
from arco_tui.ui.legacy.ruins.playback import Beat, play_back
from arco_tui.ui.legacy.side.playback import Playback
from arco_tui.ui.legacy.side.stage import COACH_LEVEL, READING, SideStage
from arco_tui.ui.legacy.stage import Player
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask, Popup
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_LEAP = 8


class RuinsStage(SideStage[RuinsView]):
    name = "ruins"
    secret = False

    aiming: Aiming

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self.board = Board()
        self.playback = Playback[Beat]()
        self.scouting = False
        """Whether the light comes from the cursor rather than the fighter."""
        self.followed: Cell = (1, 1)

    @property
    def actor(self) -> FighterView:
        return self.view.fighter(self.aiming.actor or 1)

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
        self.followed = self.actor.at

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
            ("sight", "sight off" if self.scouting else "sight"),
            ("rolls", "rolls"),
            ("abilities", "all actions"),
            ("undo", "undo"),
            ("tip", "tip"),
        ]

    def paint_game(self, canvas: Canvas) -> None:
        paint_ruins(canvas, self)

    def drop_selection(self) -> bool:
        selected = self.aiming.tool is not None or self.scouting
        self.aiming.tool, self.scouting = None, False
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
        self.followed = self.aiming.cursor

    def do_previous(self) -> None:
        self.aiming.cycle(-1)
        self.followed = self.aiming.cursor

    def do_pick(self, index: int) -> None:
        choices = self.aiming.choices
        if self.live and choices and index <= len(choices.abilities):
            if index == self.aiming.tool != WALKING:
                self.aiming.cycle(1)
            else:
                self.aiming.pick(index)
            self.followed = self.aiming.cursor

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
            self.followed = self.aiming.cursor

    def do_wine(self) -> None:
        if self.live and self.aiming.choices:
            for tool, ability in enumerate(self.aiming.choices.abilities, 1):
                if ability.kind == "drink":
                    self.do_pick(tool)
                    return
            raise ArcoError(f"{self.actor.name} has no wine.")

    def do_abilities(self) -> None:
        if self.live and self.aiming.choices:
            rows = [
                Choice(each.name, partial(self.do_pick, tool), aim.refusal or prospect(aim))
                for tool, each in enumerate(self.aiming.choices.abilities, 1)
                for aim in each.aims[:1]
            ]
            walk = Choice("Move", partial(self.do_pick, WALKING))
            self.ui.open(Ask(self.ui, self.actor.name, "", [walk, *rows]))

    def do_sight(self) -> None:
        self.scouting = not self.scouting

    def do_inspect(self) -> None:
        fighter = self.aiming.pointed or self.actor
        self.ui.open(Popup(self.ui, fighter.name, sums.sheet(self.view, fighter), width=76))

    def do_rolls(self) -> None:
        self.ui.open(Popup(self.ui, "The rolls, newest first", sums.all_rolls(self.view), width=76))

    def advise(self) -> None:
        move = self.game.advise(COACH_LEVEL, Luck("tip"))
        answers = [Choice("Do that", partial(self.send, str(move))), Choice("No, thanks")]
        self.ui.open(Ask(self.ui, "The coach", f"{self.game.label(move)}.", answers))

    @property
    def _friends(self) -> list[FighterView]:
        return [each for each in self.view.fighters if each.side == self.view.seat]

    def _shift(self, across: int, down: int) -> None:
        x, y = self.aiming.cursor
        self.aiming.point((x + across, y + down))
        self.followed = self.aiming.cursor

    def hover(self, cell: Callable[[], Cell]) -> None:
        if cell() != self.aiming.cursor:
            self.aiming.point(cell())

    def click(self, cell: Callable[[], Cell]) -> None:
        self.hover(cell)
        pointed = self.aiming.pointed
        if pointed and self.aiming.tool is None and self._may_take_over(pointed):
            self.aiming.choose(pointed.number)
        else:
            self.do_confirm()

    def _may_take_over(self, fighter: FighterView) -> bool:
        ready = any(each.fighter == fighter.number for each in self.view.choices)
        return ready and fighter.number != self.aiming.actor

    def choose(self, fighter: FighterView) -> None:
        if self.aiming.tool is None and self._may_take_over(fighter):
            self.aiming.choose(fighter.number)
        else:
            self.aiming.point_at(fighter)
        self.followed = fighter.at
