"""The summary of an exhibition: each side's health, and how it ended."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal

from arco_tui.engine.text import counted
from arco_tui.games.rulebook import Explained
from arco_tui.journal.games import game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run.seeds import fresh_seed
from arco_tui.ui.art.ending import BANNERS
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.frames import Frames
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.screens.summary.base import GameSummary
from arco_tui.ui.widgets.charts import MatchChart, headed, match_of
from arco_tui.ui.widgets.dialogs import log_dialog
from arco_tui.ui.widgets.ending import Ending
from arco_tui.ui.widgets.log import LogPanel


class MatchSummary(GameSummary):
    DEFAULT_CSS = """
    MatchSummary Horizontal { padding: 0 1 1 1; }
    .-tall MatchSummary Horizontal { padding: 1 1 0 1; }
    MatchSummary MatchChart { width: 3fr; height: 100%; margin-right: 2; }
    MatchSummary LogPanel { width: 2fr; height: 100%; }
    """
    BINDINGS = [bind("inspect"), bind("log", "inspect")]

    def __init__(self, replay: Replay) -> None:
        frames, match = Frames(replay, live=True), match_of(replay)
        moves = counted(len(match.moments) - 1, "move")
        super().__init__(replay, _ending(replay, match.names), [moves])
        self._told = frames.transcript(frames.end, frames.snapshot(frames.end))
        self._match = match

    def compose_story(self) -> ComposeResult:
        with Horizontal():
            yield headed(MatchChart(self._match), "Health")
            yield headed(log := LogPanel(), "How it ended")
        log.show(self._told, fresh=len(self._told))

    def hints(self) -> Sequence[Hint]:
        return [("inspect", "all that happened")]

    def action_inspect(self) -> None:
        self.app.push_screen(log_dialog(self._told))

    def action_play_again(self) -> None:
        header = self.replay.header
        setup = replace(header.setup, seed=fresh_seed())
        self.post_message(Play(Session.create(self.app.catalog, game_type(header.game), setup)))


def _ending(replay: Replay, names: tuple[str, str]) -> Ending:
    place, result = f"the {replay.header.game.title()}", replay.result
    if result is None:
        return Ending(BANNERS[None]._replace(word="SAVED"), f"The game in {place} goes on.")
    if result == "drawn":
        return Ending(BANNERS[result], f"Nobody wins in {place}.")
    if result == "abandoned":
        return Ending(BANNERS[result], f"The game in {place} was left unfinished.")
    seat, game = int(result == "lost"), replay.game_at(replay.last)
    if (winner := names[seat]) == "Rival":
        name = game.name_of(seat) if isinstance(game, Explained) else winner
        return Ending(BANNERS["lost"], f"{name} wins in {place}.")
    return Ending(
        BANNERS["won"], f"{'You win' if winner == 'You' else f'{winner} wins'} in {place}."
    )
