"""The summary of an exhibition: each side's health, and how it ended."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal

from arco_tui.engine.game import Result
from arco_tui.engine.text import counted
from arco_tui.games.rulebook import Explained
from arco_tui.games.table import AnyTable
from arco_tui.journal.format import Terms
from arco_tui.journal.games import game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.matches import series
from arco_tui.matches.seating import Seating, seating_of
from arco_tui.matches.update import outcome_of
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
        frames, match = Frames(replay, live=replay.header.terms.seat is None), match_of(replay)
        moves = counted(len(match.moments) - 1, "move")
        super().__init__(replay, _ending(replay), [*replay.header.terms.in_words(), moves])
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
        rules, terms = game_type(header.game), Terms(best_of=header.terms.best_of)
        self.post_message(Play(Session.create(self.app.catalog, rules, setup, terms=terms)))


def _ending(replay: Replay) -> Ending:
    place, result = f"the {replay.header.game.title()}", replay.result
    if result is None:
        return Ending(BANNERS[None]._replace(word="SAVED"), f"The game in {place} goes on.")
    if result == "abandoned":
        return Ending(BANNERS[result], f"The game in {place} was left unfinished.")
    game, terms = replay.game_at(replay.last), replay.header.terms
    seating = seating_of(game, terms)
    words = f"{_winner(game, seating, result)} in {place}"
    if terms.best_of > 1 and (outcome := outcome_of(terms, game)):
        high, low = sorted(series.wins((*terms.earlier, result)), reverse=True)
        result, words = outcome, f"{_winner(game, seating, outcome)} the match in {place}"
        words += f", {high}–{low}" * (game.state.conceded != "forfeit")
    celebrated = seating.you is None and result != "drawn"
    return Ending(BANNERS["won" if celebrated else seating.yours(result)], f"{words}.")


def _winner(game: AnyTable, seating: Seating, result: Result) -> str:
    if result == "drawn":
        return "Nobody wins"
    if (seat := int(result == "lost")) == seating.you:
        return "You win"
    computer = seat not in people(game)
    return f"{cast(Explained, game).name_of(seat) if computer else seating.names[seat]} wins"
