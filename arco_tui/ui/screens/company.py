"""What stands over a run on a server: the laurel ribbon, the rivals' strip and the stands."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from arco_tui.journal.lobby import Lobby
from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.base import LEAST_SCENE
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.widgets.base import Across, Down
from arco_tui.ui.widgets.rivals import RivalStrip
from arco_tui.ui.widgets.stands import Stands

_FIRST_HINTS = 4


class Company(Down):
    """The strip and the stands share a row, which a laurel takes for a while in a low window."""

    DEFAULT_CSS = """
    Company { height: auto; }
    Company > Across { display: none; height: 1; background: $raised; }
    Company Stands { display: none; }
    Company Stands.-beside { width: 25%; }
    """

    def __init__(self, lobby: Lobby, log: Path, laurels: LaurelRibbon) -> None:
        super().__init__()
        self.strip, self.stands = RivalStrip(lobby, log), Stands()
        self._laurels, self._row = laurels, Across(self.strip, self.stands)

    def compose(self) -> ComposeResult:
        yield from (self._laurels, self._row)

    def offers(self, action: str) -> bool:
        return self.stands.can_speak if action == "say" else bool(self.strip.rivals)

    def among(self, hints: Sequence[Hint]) -> list[Hint]:
        """A scene's hints, with these where a narrow window shows them. A race has no coach."""
        kept = [each for each in hints if not (self.strip.racing and each[0] == "tip")]
        own = [("standings", "standings"), *self.stands.hints()]
        return [*kept[:_FIRST_HINTS], *own, *kept[_FIRST_HINTS:]]

    def fit(self, height: int) -> None:
        """To a window of this height, which has a key line too."""
        self.styles.max_height = max(1, height - 1 - LEAST_SCENE)

    def on_stands_changed(self) -> None:
        self._share_row()

    def on_rival_strip_changed(self) -> None:
        self._share_row()

    def _share_row(self) -> None:
        rivals, watchers = bool(self.strip.rivals), bool(self.stands.audience.watchers)
        self._row.display, self.stands.display = rivals or watchers, watchers
        self.stands.set_class(rivals, "-beside")
