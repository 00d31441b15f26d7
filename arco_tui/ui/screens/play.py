"""Live play: it joins a session to the scenes."""

import gc
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult

from arco_tui.bots.coach import consult
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Event, Move
from arco_tui.journal.format import ABANDON, UNDO
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene, scene_class
from arco_tui.ui.scenes.snapshot import Snapshot, at_hosted_end
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.curtain import Curtain
from arco_tui.ui.screens.game import GameScreen, Sender
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.screens.transcripts import Transcripts
from arco_tui.ui.text.hints import first_new, take_hint, topics_at
from arco_tui.ui.text.outset import rule_names
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.guides import offer_at_door
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice

BREATHER = 0.15
"""Seconds after a change of scene: it has been painted, and the player is still taking it in."""


def _clear_up() -> None:
    """Textual's painted lines refer to themselves, so only a slow, full collection frees them."""
    gc.collect()


class Hold(NamedTuple):
    """Play waits, on a last moment or behind the curtain, for Enter or a click."""

    label: str
    then: Callable[[], Awaitable[None]]


class PlayScreen(GameScreen):
    BINDINGS = [bind("undo"), bind("confirm", "go_on", priority=True)]
    OWN_HERO = True

    def __init__(self, session: Session) -> None:
        if session.game.result:
            session.close()
            raise ArcoError("this game is over; it can be watched as a replay")
        super().__init__(playable=True)
        self.session = session
        seats = people(session.game)
        self._seat = session.game.seat if len(seats) > 1 else seats[0]
        """Whose view is on show."""
        self._transcripts, self._curtain = Transcripts(session), Curtain()
        self._laurels = LaurelRibbon(session)
        self._hold: Hold | None = None
        self._clicked_hold: Hold | None = None

    def compose(self) -> ComposeResult:
        yield self._laurels
        yield self.scenes
        yield self._curtain
        yield KeyLine()

    async def on_mount(self) -> None:
        snapshot = self._snapshot(self.session.events if self.session.step == 0 else ())
        if snapshot.two_people and scene_class(snapshot.scene).SECRET:
            await self._hand_over()
        else:
            self._name_rules(snapshot)
            self._hint(snapshot)
            await self._show(snapshot)

    def on_unmount(self) -> None:
        self.session.close()

    @property
    def sender(self) -> Sender | None:
        return None if self._hold else self._play_from_overlay

    def hints(self) -> Sequence[Hint]:
        if not self._hold:
            return super().hints()
        return [("confirm", self._hold.label), *[("back", "menu")] * self._curtain.display]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("go_on", "undo"):
            return bool(self._hold) == (action == "go_on")
        return super().check_action(action, parameters)

    # What the player asks for

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        for move in event.moves:
            if not self._hold:
                await self._play(move)

    async def on_scene_choice_undone(self) -> None:
        await self._play(UNDO)
        while self.session.game.asking and self.session.can_undo:
            await self._play(UNDO)

    def on_scene_coach_asked(self) -> None:
        session = self.session
        consult(session)
        if self.scene:
            self.run_worker(coach(self.scene, session.game), group="coach", exclusive=True)

    def action_undo(self) -> None:
        self.post_message(Scene.Moved([UNDO]))

    def action_go_on(self) -> None:
        self.call_later(self._go_on)

    def on_mouse_down(self) -> None:
        self._clicked_hold = self._hold

    def on_click(self, event: events.Click) -> None:
        """Not the click whose move began the hold, nor one that stands for a key."""
        if self._hold and self._hold is self._clicked_hold and type(event.widget) is not KeyLine:
            self.action_go_on()

    def action_back(self) -> None:
        if self._hold and not self._curtain.display:
            self.action_go_on()
        else:
            self.app.push_screen(self._pause_menu())

    def _pause_menu(self) -> Question:
        what = "run" if self.session.game.name == "run" else "game"
        abandon, warning = f"Abandon the {what}", f"The {what} ends here, and cannot be continued."
        sure = [Choice("Keep playing"), Choice(abandon, self._abandon)]
        answers = [
            Choice("Keep playing"),
            Choice("Main menu", partial(self.post_message, GoToMenu()), "saved"),
            Choice("Settings", partial(self.app.run_action, "settings")),
            Choice("Help", partial(self.app.run_action, "help")),
            Choice(abandon, partial(self._ask, "Abandon?", warning, sure)),
            Choice("Quit", self.app.exit, "saved"),
        ]
        return Question("Paused", "", answers)

    def _ask(self, title: str, text: str, answers: Sequence[Choice]) -> None:
        self.app.push_screen(Question(title, text, answers))

    # The course of play

    def _snapshot(self, step: Sequence[Event] = ()) -> Snapshot:
        return Snapshot(self.session.game, step, self._seat, can_undo=self.session.can_undo)

    async def _play_from_overlay(self, move: str) -> Snapshot:
        await self._play(move)
        assert self.scene
        return self.scene.snapshot

    async def _play(self, move: Move | str) -> None:
        session = self.session
        before, undoable = session.game, len(session.position.earlier)
        self._laurels.follow()
        step = session.play(move)
        self._laurels.check()
        if not step:  # an undo or a cancel
            self._transcripts.take_back(undoable - len(session.position.earlier))
        elif ending := at_hosted_end(before, step):
            game, count = ending
            self._transcripts.add(game, step[:count])
            await self._show(Snapshot(game, step[:count]))
            self._wait("continue", partial(self._move_on, step[count:]))
            return
        await self._move_on(step)

    async def _move_on(self, step: Sequence[Event]) -> None:
        assert self.scene
        game, shown = self.session.game, self.scene.snapshot
        if game.result and game.name == "run":
            await self._finish()
            return
        if step:
            self._transcripts.add(game, step)
        snapshot = self._snapshot(step)
        if new_scene := bool(shown.result) or snapshot.scene != shown.scene:
            self._transcripts.begin_scene()
            self.set_timer(BREATHER, _clear_up)
        self._hint(snapshot)
        await self._show(snapshot, fresh=new_scene)
        if game.result:
            self._wait("continue", self._finish)
        elif snapshot.two_people and game.seat != self._seat:
            await self._change_seats()

    async def _show(self, snapshot: Snapshot, fresh: bool = False) -> None:
        await self.scenes.show(snapshot, self._transcripts.of(snapshot.seat), fresh)
        if event := getattr(getattr(snapshot.view, "stop", None), "event", ""):
            offer_at_door(self.app, event)

    def _name_rules(self, snapshot: Snapshot) -> None:
        """The chart has a sign for them, but a run may open anywhere."""
        if snapshot.in_run and snapshot.scene != "map":
            run = snapshot.run
            if rules := [*filter(None, [run.challenge]), *run.edicts]:
                self.notify(f"This run sails under {unstyled(rule_names(rules))}.", markup=False)

    def _hint(self, snapshot: Snapshot) -> None:
        """Beside any other notice, such as a warning that came with the game."""
        topics = topics_at(snapshot.scene, getattr(snapshot.view, "stop", None))
        topic = first_new(topics, self.app.settings)
        if hint := take_hint(topic, self.app.settings, self.app.keymap):
            self.notify(hint, markup=False)

    def _wait(self, label: str, then: Callable[[], Awaitable[None]]) -> None:
        self._hold = Hold(label, then)
        self.app.mash_guard.arm()

    async def _go_on(self) -> None:
        if hold := self._hold:
            self._hold = None
            await hold.then()
            self.app.mash_guard.arm(firmly=self.session.game.name == "run")

    async def _finish(self) -> None:
        self.session.close()
        ended = {"log": self.session.file, "just_ended": True}
        self.post_message(Open("summary", ended, replace=True))

    async def _abandon(self) -> None:
        self.session.play(ABANDON)
        await self._finish()

    # Two people at one keyboard

    async def _change_seats(self) -> None:
        seat = self.session.game.seat
        if self.scene and self.scene.SECRET:
            self._wait(f"hand over to player {seat + 1}", self._hand_over)
        else:
            self._seat = seat
            await self._show(self._snapshot())
            self.app.mash_guard.arm()

    async def _hand_over(self) -> None:
        """No widget is given the next player's view until that player is ready."""
        self._curtain.call(self.session.game.seat)
        self.scenes.display, self._curtain.display = False, True
        self.set_focus(None)
        self._wait("I am ready", self._take_seat)

    async def _take_seat(self) -> None:
        self._seat = self.session.game.seat
        with self.app.batch_update():
            await self._show(self._snapshot(self.session.events), fresh=True)
            self.scenes.display, self._curtain.display = True, False
