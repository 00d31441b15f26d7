"""The screen on which every game ends."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.closing import close_from
from arco_tui.ui.screens.summary.match import MatchSummary
from arco_tui.ui.screens.summary.run import RunSummary
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine

_NO_SENSE = "This log has no summary: it makes no sense."


class SummaryScreen(ArcoScreen[None]):
    AUTO_FOCUS = "Button"
    BINDINGS = [bind("left", "app.focus_previous"), bind("right", "app.focus_next")]

    def __init__(self, log: Path | Replay) -> None:
        super().__init__()
        self.replay = replay = log if isinstance(log, Replay) else Replay(log)
        try:
            self.summary = RunSummary(replay) if replay.header.game == RUN else MatchSummary(replay)
        except Exception:  # a stranger's events can fold, and yet add up to nothing
            raise ArcoError(_NO_SENSE) from None

    def compose(self) -> ComposeResult:
        yield self.summary
        yield KeyLine()

    def on_mount(self) -> None:
        if damage := self.replay.damage:
            self.app.say(f"This log {damage.cause}. The summary ends there.", "warning")

    def hints(self) -> Sequence[Hint]:
        choosing: list[Hint] = [(("left", "right"), "choose"), ("confirm", "go")]
        return [*choosing, *self.summary.hints(), ("back", "back")]

    def rescue(self) -> bool:
        self.app.call_later(close_from, self, _NO_SENSE)
        return True
