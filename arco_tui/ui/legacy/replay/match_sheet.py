"""What the summary of an exhibition says: each side's health, and how it ended."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from arco_tui.engine.text import counted
from arco_tui.games.rulebook import Explained
from arco_tui.journal.games import game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run.seeds import fresh_seed
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.replay import doors, panels
from arco_tui.ui.legacy.replay.ending import MOODS, Ending
from arco_tui.ui.legacy.replay.reel import Reel
from arco_tui.ui.legacy.replay.sheet import Sheet
from arco_tui.ui.legacy.widgets.log import open_log
from arco_tui.ui.legacy.widgets.paragraphs import paint_rule
from arco_tui.ui.legacy.words import Words, joined, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class MatchSheet(Sheet):
    def __init__(self, ui: "Shell", replay: Replay, watch: Callable[[int], object]) -> None:
        super().__init__(ui, replay, watch)
        reel = Reel(replay, discreet=True)
        sight, result = reel.sight(reel.end), replay.result
        self.told, self.moments = reel.log(reel.end, sight), replay.moments
        place, self.names = f"the {replay.header.game.title()}", panels.sides(replay)
        epitaph = {
            "drawn": f"Nobody wins in {place}.",
            "abandoned": f"The game in {place} was left unfinished.",
            None: f"The game in {place} goes on.",
        }.get(result)
        mood = MOODS[result] if result else MOODS[None]._replace(word="SAVED")
        if not epitaph:
            winner = self.names[result == "lost"]
            mood = MOODS["lost" if winner == "Rival" else "won"]
            if winner == "Rival" and isinstance(sight.game, Explained):
                winner = sight.game.name_of(int(result == "lost"))
            epitaph = f"{'You win' if winner == 'You' else f'{winner} wins'} in {place}."
        self.ending = Ending(mood, epitaph)

    def paint(self, canvas: Canvas) -> None:
        facts, _, body = canvas.inset(1).rows(1, 1, canvas.height - 3)
        moves = counted(len(self.moments) - 1, "move")
        facts.text(0, 0, joined([moves, *self.particulars()]), "ink", align="centre", cut=True)
        chart, story = body.columns(None, body.width * 2 // 5, gap=2)
        paint_rule(chart, "Health")
        panels.paint_match(chart.part(0, 1), self.moments, self.names)
        paint_rule(story, "How it ended")
        lines: list[Words] = []
        for sentence in reversed(self.told):
            rows = wrapped(sentence, story.width)
            if len(lines) + len(rows) >= story.height:
                break
            lines[:0] = rows
        for y, line in enumerate(lines, 1):
            story.text(0, y, line, "ink")
        story.hot(self.do_inspect)

    def hints(self) -> Sequence[Hint]:
        return [("inspect", "all that happened"), ("back", "back")]

    def do_inspect(self) -> None:
        open_log(self.ui, self.told)

    def play_again(self) -> None:
        header = self.replay.header
        with discreetly(self.ui):
            setup = replace(header.setup, seed=fresh_seed())
            doors.play(self.ui, Session.create(self.ui.catalog, game_type(header.game), setup))
