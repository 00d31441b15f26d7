"""The screen on which every game ends."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.closing import close_from
from arco_tui.ui.screens.sharing import ShareDialog, can_share
from arco_tui.ui.screens.summary.base import GameSummary, is_own
from arco_tui.ui.screens.summary.finale import Finale
from arco_tui.ui.screens.summary.match import MatchSummary
from arco_tui.ui.screens.summary.run import RunSummary
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.rivals import RivalStrip

_NO_SENSE = "This log has no summary: it makes no sense."


class SummaryScreen(ArcoScreen[None]):
    AUTO_FOCUS = "Button"
    DEFAULT_CSS = "SummaryScreen RivalStrip { background: $raised; }"
    BINDINGS = [
        bind("left", "app.focus_previous"),
        bind("right", "app.focus_next"),
        bind("standings"),
        bind("share"),
    ]

    def __init__(self, log: Path | Replay, just_ended: bool = False) -> None:
        """A run that has `just_ended` opens on its ending, and any other on its details."""
        super().__init__()
        self.replay = replay = log if isinstance(log, Replay) else Replay(log)
        try:
            self.summary = _summary_of(replay, just_ended)
        except Exception:  # a stranger's events can fold, and yet add up to nothing
            raise ArcoError(_NO_SENSE) from None
        self._given_up, lobby = False, self.app.lobby
        self._strip = RivalStrip(lobby, replay.file) if lobby and is_own(replay) else None

    def compose(self) -> ComposeResult:
        if self._strip:
            yield self._strip
        yield self.summary
        yield KeyLine()

    def on_mount(self) -> None:
        if damage := self.replay.damage:
            self.app.say(f"This log {damage.cause}. The summary ends there.", "warning")

    def hints(self) -> Sequence[Hint]:
        choosing: list[Hint] = [(("left", "right"), "choose")] * (len(self.focus_chain) > 1)
        own: list[Hint] = [("confirm", "go"), ("standings", "standings"), ("share", "share")]
        return [*choosing, *own, *self.summary.hints(), ("back", "back")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "share":
            return can_share(self.app, self.replay.file, self.replay.result)
        return action != "standings" or bool(self._strip and self._strip.rivals)

    def action_share(self) -> None:
        self.app.push_screen(ShareDialog(self.replay.file))

    def action_standings(self) -> None:
        if self._strip:
            self._strip.open_table()

    def on_rival_strip_changed(self) -> None:
        self.summary.check_race()
        self.refresh_bindings()

    def rescue(self) -> bool:
        """It closes once, however often it fails meanwhile, and even if the closing does."""
        if not self._given_up:
            self._given_up = self.app.call_later(close_from, self, _NO_SENSE)
        return True


def _summary_of(replay: Replay, just_ended: bool) -> GameSummary:
    if replay.header.game != RUN:
        return MatchSummary(replay)
    return Finale(replay, just_ended) if replay.result and is_own(replay) else RunSummary(replay)
