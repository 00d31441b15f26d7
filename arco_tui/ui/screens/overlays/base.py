"""What the overlays of a run share."""

from typing import ClassVar

from textual.message_pump import MessagePump

from arco_tui.run.view import RunView
from arco_tui.ui.keys import bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import OVERLAYS, Sender
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.base import ArcoScreen, Dialog

_KEYS = [bind(name, f"overlay('{name}')") for name in OVERLAYS]


class _OverRun(MessagePump):
    """Its own key closes it again, and another overlay's key goes straight there."""

    PLACE: ClassVar[str]
    """Its name among the `OVERLAYS`."""

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__()
        self.snapshot, self.send = snapshot, send

    @property
    def view(self) -> RunView:
        return self.snapshot.run

    def action_overlay(self, place: str) -> None:
        self.app.pop_screen()
        if place != self.PLACE:
            self.app.post_message(Open(place, {"snapshot": self.snapshot, "send": self.send}))


class Overlay(_OverRun, ArcoScreen[None]):
    BINDINGS = [*_KEYS]


class OverlayDialog(_OverRun, Dialog[None]):
    """One that leaves the scene in sight."""

    BINDINGS = [*_KEYS]
