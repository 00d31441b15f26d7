"""What the screens that show a game share: its scene, and the run's overlays."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene, SceneSwitcher
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.dialogs import Topic

OVERLAYS = ("deck", "map", "gear", "wine", "combos")

Sender = Callable[[str], Awaitable[Snapshot]]
"""Plays an overlay's move, and gives the game as it then stands."""


class GameScreen(ArcoScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        *(bind(name, f"overlay('{name}')") for name in OVERLAYS),
        bind("search", "app.open('compendium')"),
    ]

    def __init__(self, playable: bool) -> None:
        super().__init__()
        self.scenes = SceneSwitcher(playable)

    @property
    def scene(self) -> Scene[Any] | None:
        """None until the first has been mounted."""
        return self.scenes.scene

    @property
    def sender(self) -> Sender | None:
        """None where no move can be made."""
        return None

    def hints(self) -> Sequence[Hint]:
        return self.scene.hints() if self.scene else ()

    def own_rules(self) -> Sequence[Topic]:
        return self.scene.own_rules() if self.scene else ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "overlay" or bool(self.scene and self.scene.snapshot.in_run)

    def action_overlay(self, name: str) -> None:
        if self.scene:
            self.post_message(Open(name, {"snapshot": self.scene.snapshot, "send": self.sender}))

    def on_unmount(self) -> None:
        """The colours go back to those of the game beneath, if there is one."""
        games = [each for each in self.app.screen_stack if isinstance(each, GameScreen)]
        scene = games[-1].scene if games else None
        if self.app.is_running and (scene or not games):
            place = scene.snapshot.place if scene else None
            self.app.set_act(place[0] if place else 1)
