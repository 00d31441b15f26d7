"""What the overlays of a run share."""

from collections.abc import Sequence
from typing import ClassVar

from arco_tui.run.view import RunView
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import OVERLAYS, Sender
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.base import ArcoScreen, Dialog

_KEYS = [bind(name, f"overlay('{name}')") for name in OVERLAYS]


class Overlay(ArcoScreen[None]):
    """Its own key closes it again, and another overlay's key goes straight there."""

    BINDINGS = [*_KEYS]
    PLACE: ClassVar[str]
    """Its name among the `OVERLAYS`."""

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__()
        self.snapshot, self.send = snapshot, send

    @property
    def view(self) -> RunView:
        return self.snapshot.run

    def hints(self) -> Sequence[Hint]:
        return [("back", "close")]

    def action_overlay(self, place: str) -> None:
        _give_way(self, place)


class OverlayDialog(Dialog[None]):
    """The same, for one that leaves the scene in sight."""

    BINDINGS = [*_KEYS]
    PLACE: ClassVar[str]

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__()
        self.snapshot, self.send = snapshot, send

    def action_overlay(self, place: str) -> None:
        _give_way(self, place)


def _give_way(overlay: Overlay | OverlayDialog, place: str) -> None:
    overlay.app.pop_screen()
    if place != overlay.PLACE:
        overlay.app.post_message(Open(place, {"snapshot": overlay.snapshot, "send": overlay.send}))
