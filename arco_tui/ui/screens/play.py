"""A run in play, with its laurels, its company on a server, and its summary at the end."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from arco_tui.engine.game import Event, Move
from arco_tui.journal.format import ABANDON
from arco_tui.journal.session import Session
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.holding import if_sure, pause_menu, settings_and_help
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.screens.sailing import SailingScreen
from arco_tui.ui.text.hints import first_new, take_hint, topics_at
from arco_tui.ui.text.outset import rule_names
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.guides import offer_at_door
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice

if TYPE_CHECKING:
    from arco_tui.ui.screens.company import Company
    from arco_tui.ui.widgets.stands import Stands


class PlayScreen(SailingScreen):
    BINDINGS = [bind("say"), bind("standings")]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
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

    def hints(self) -> Sequence[Hint]:
        return self._company.among(super().hints()) if self._company else super().hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("say", "standings"):
            return bool(self._company and self._company.offers(action))
        return super().check_action(action, parameters)

    # What the player asks for

    def action_say(self) -> None:
        assert self._company
        self._company.stands.ask_what_to_say()

    def action_standings(self) -> None:
        assert self._company
        self._company.strip.open_table()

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
        return pause_menu(self.app, answers)

    # The course of play

    def _take(self, move: Move | str) -> Sequence[Event]:
        self._laurels.follow()
        step = super()._take(move)
        self._laurels.check()
        return step

    def _coming_to(self, snapshot: Snapshot, new_scene: bool) -> None:
        if new_scene and self._company:
            self._company.strip.look()
        self._hint(snapshot)

    async def _show(self, snapshot: Snapshot, fresh: bool = False) -> None:
        await super()._show(snapshot, fresh)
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
