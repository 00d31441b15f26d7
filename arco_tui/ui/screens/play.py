"""A run in play: it joins a session to the scenes."""

import gc
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from arco_tui.bots.coach import consult
from arco_tui.engine.game import Event, Move
from arco_tui.journal.format import ABANDON, UNDO
from arco_tui.journal.session import Session
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import Snapshot, at_hosted_end
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.holding import HoldingScreen, if_sure, settings_and_help
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.screens.transcripts import SceneTranscript
from arco_tui.ui.text.hints import first_new, take_hint, topics_at
from arco_tui.ui.text.outset import rule_names
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.guides import offer_at_door
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice

if TYPE_CHECKING:
    from arco_tui.ui.screens.company import Company
    from arco_tui.ui.widgets.stands import Stands

BREATHER = 0.15
"""Seconds after a change of scene: it has been painted, and the player is still taking it in."""


def _clear_up() -> None:
    """Textual's painted lines refer to themselves, so only a slow, full collection frees them."""
    gc.collect()


class PlayScreen(HoldingScreen):
    BINDINGS = [bind("undo"), bind("say"), bind("standings")]
    OWN_HERO = True
    GOES_ON_TO_CHOICES = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._transcript = SceneTranscript(session)
        self._laurels = LaurelRibbon(session)
        self._company: Company | None = None
        if lobby := self.app.lobby:
            from arco_tui.ui.screens import company  # a run at home opens sooner without it

            self._company = company.Company(lobby, session.file, self._laurels)

    def compose(self) -> ComposeResult:
        yield self._company or self._laurels
        yield self.scenes
        yield KeyLine()

    async def on_mount(self) -> None:
        snapshot = self._snapshot(self.session.events if self.session.step == 0 else ())
        self._name_rules(snapshot)
        self._hint(snapshot)
        await self._show(snapshot)

    def on_unmount(self) -> None:
        self.session.close()

    def on_resize(self) -> None:
        if self._company:
            self._company.fit(self.app.size.height)

    def on_stands_changed(self, event: "Stands.Changed") -> None:
        self.scenes.seat_spectators(event.audience.spectators)
        self.refresh_bindings()

    def on_rival_strip_changed(self) -> None:
        self.refresh_bindings()

    @property
    def sender(self) -> Sender | None:
        return None if self.hold else self._play_from_overlay

    def hints(self) -> Sequence[Hint]:
        return self._company.among(super().hints()) if self._company else super().hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("say", "standings"):
            return bool(self._company and self._company.offers(action))
        return super().check_action(action, parameters)

    # What the player asks for

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        for move in event.moves:
            if not self.hold:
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

    def action_say(self) -> None:
        assert self._company
        self._company.stands.ask_what_to_say()

    def action_standings(self) -> None:
        assert self._company
        self._company.strip.open_table()

    def action_undo(self) -> None:
        self.post_message(Scene.Moved([UNDO]))

    def action_back(self) -> None:
        if self.hold:
            self.action_go_on()
        else:
            self.app.push_screen(self._pause_menu())

    def _pause_menu(self) -> Question:
        warning = "The run ends here, and cannot be continued."
        answers = [
            Choice("Keep playing"),
            Choice("Main menu", partial(self.post_message, GoToMenu()), "saved"),
            *settings_and_help(self.app),
            if_sure(self.app, "Abandon the run", warning, self._abandon),
            Choice("Quit", self.app.exit, "saved"),
        ]
        return Question("Paused", "", answers)

    # The course of play

    def _snapshot(self, step: Sequence[Event] = ()) -> Snapshot:
        return Snapshot(self.session.game, step, can_undo=self.session.can_undo)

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
            self._transcript.take_back(undoable - len(session.position.earlier))
        elif ending := at_hosted_end(before, step):
            game, count = ending
            self._transcript.add(game, step[:count])
            await self._show(Snapshot(game, step[:count]))
            self.wait("continue", partial(self._move_on, step[count:]))
            return
        await self._move_on(step)

    async def _move_on(self, step: Sequence[Event]) -> None:
        assert self.scene
        game, shown = self.session.game, self.scene.snapshot
        if game.result:
            await self._finish()
            return
        if step:
            self._transcript.add(game, step)
        snapshot = self._snapshot(step)
        if new_scene := bool(shown.result) or snapshot.scene != shown.scene:
            self._transcript.begin_scene()
            self.set_timer(BREATHER, _clear_up)
            if self._company:
                self._company.strip.look()
        self._hint(snapshot)
        await self._show(snapshot, fresh=new_scene)

    async def _show(self, snapshot: Snapshot, fresh: bool = False) -> None:
        await self.scenes.show(snapshot, self._transcript.told(), fresh)
        if event := getattr(getattr(snapshot.view, "stop", None), "event", ""):
            offer_at_door(self.app, event)

    def _name_rules(self, snapshot: Snapshot) -> None:
        """The chart has a sign for them, but a run may open anywhere."""
        if snapshot.scene != "map":
            run = snapshot.run
            if rules := [*filter(None, [run.challenge]), *run.edicts]:
                self.notify(f"This run sails under {unstyled(rule_names(rules))}.", markup=False)

    def _hint(self, snapshot: Snapshot) -> None:
        """Beside any other notice, such as a warning that came with the game."""
        topics = topics_at(snapshot.scene, getattr(snapshot.view, "stop", None))
        topic = first_new(topics, self.app.settings)
        if hint := take_hint(topic, self.app.settings, self.app.keymap):
            self.notify(hint, markup=False)

    async def _finish(self) -> None:
        self.session.close()
        ended = {"log": self.session.file, "just_ended": True}
        self.post_message(Open("summary", ended, replace=True))

    async def _abandon(self) -> None:
        self.session.play(ABANDON)
        await self._finish()
