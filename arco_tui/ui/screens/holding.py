"""What a run's screen and a match's share: taking moves, waiting for Enter, and the pause menu."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events

from arco_tui.engine.game import Move
from arco_tui.journal.format import UNDO
from arco_tui.ui.art.words import Span
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice
from arco_tui.wording.company import challenging


class Hold(NamedTuple):
    label: str
    then: Callable[[], Awaitable[None]]


class HoldingScreen(GameScreen):
    """Live play, which can wait on a last moment for Enter or a click."""

    BINDINGS = [bind("confirm", "go_on", priority=True), bind("undo")]
    GOES_ON_TO_CHOICES: ClassVar[bool] = False
    """Whether an Enter that is held down would choose something in what follows a hold."""

    def __init__(self) -> None:
        super().__init__(playable=True)
        self.hold: Hold | None = None
        self._clicked_hold: Hold | None = None

    def hints(self) -> Sequence[Hint]:
        return [("confirm", self.hold.label)] if self.hold else super().hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("go_on", "undo"):
            return bool(self.hold) == (action == "go_on")
        return super().check_action(action, parameters)

    def wait(self, label: str, then: Callable[[], Awaitable[None]]) -> None:
        self.hold = Hold(label, then)
        self.app.mash_guard.arm()

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        for move in event.moves:
            if not self.hold:
                await self._play(move)

    def action_undo(self) -> None:
        self.post_message(Scene.Moved([UNDO]))

    def action_go_on(self) -> None:
        self.call_later(self._go_on)

    def on_mouse_down(self) -> None:
        self._clicked_hold = self.hold

    def on_click(self, event: events.Click) -> None:
        """Not the click whose move began the hold, nor one that stands for a key."""
        if self.hold and self.hold is self._clicked_hold and type(event.widget) is not KeyLine:
            self.action_go_on()

    async def _play(self, move: Move | str) -> None:
        raise NotImplementedError

    async def _go_on(self) -> None:
        if hold := self.hold:
            self.hold = None
            await hold.then()
            self.app.mash_guard.arm(firmly=self.GOES_ON_TO_CHOICES)


def if_sure(app: BaseApp, label: str, warning: str, then: Callable[[], object]) -> Choice:
    """An answer in a pause menu that asks once more."""
    answers = [Choice("Keep playing"), Choice(label, then)]
    return Choice(label, lambda: app.push_screen(Question(f"{label}?", warning, answers)))


def settings_and_help(app: BaseApp) -> list[Choice]:
    return [Choice(name.title(), partial(app.run_action, name)) for name in ("settings", "help")]


def waiting_challenges(app: BaseApp) -> list[Span]:
    """For a pause menu, as nothing announces one over the game."""
    names = [each.names[0] for each in app.hall.status.challenges] if app.hall else []
    return [(f"{challenging(names)} in the Lobby.", "hype")] if names else []


def open_lobby(app: BaseApp) -> None:
    """With nothing but the main menu beneath it."""
    app.post_message(GoToMenu())
    app.post_message(Open("lobby"))


def pause_menu(app: BaseApp, answers: Sequence[Choice]) -> Question:
    """Of a game that is saved, and so can be left for a challenge."""
    waiting = waiting_challenges(app)
    lobby = [Choice("Answer in the Lobby", partial(open_lobby, app), "saved")] * bool(waiting)
    return Question("Paused", waiting, [*answers, *lobby])
