"""A closer look at one log of a list."""

import asyncio
from pathlib import Path

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.reactive import var
from textual.widgets import ContentSwitcher, Static

from arco_tui.engine.text import counted
from arco_tui.journal.errors import LogError
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Report, report
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.screens.history import variants
from arco_tui.ui.text.captions import callings, who
from arco_tui.ui.text.content import content, paragraphs
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.charts import Inventory, Match, MatchChart, Voyage, VoyageChart, match_of

SETTLE = 0.15
"""Seconds for which a log stays chosen before it is read whole."""
LEAST_CHARTED = 8
"""The rows inside that a chart needs."""


class LogPreview(ArcoWidget):
    DEFAULT_CSS = """
    LogPreview {
        padding: 0 1; border: round $frame; border-subtitle-color: $dim;
    }
    LogPreview #particulars { height: 2; }
    LogPreview #particulars.-long { height: 3; }
    LogPreview ContentSwitcher { height: 1fr; }
    LogPreview VoyageChart { width: 3fr; height: 100%; }
    LogPreview MatchChart { height: 100%; }
    LogPreview Inventory { width: 2fr; margin-left: 2; }
    .-narrow LogPreview Inventory { display: none; }
    LogPreview #problem { color: $warn; }
    """

    chosen: var[Summary | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._particulars, self._problem = Static(id="particulars"), Static(id="problem")
        self._voyage, self._deck, self._match = VoyageChart(), Inventory(), MatchChart(id="match")
        run = Horizontal(self._voyage, self._deck, id="run")
        self._charts = ContentSwitcher(run, self._match, self._problem)

    @property
    def charted(self) -> bool:
        return self._charts.current in ("run", "match")

    def compose(self) -> ComposeResult:
        yield self._particulars
        yield self._charts

    def watch_chosen(self, log: Summary | None) -> None:
        if log:
            self.border_title = content(who(log))
            self.border_subtitle = None if self.app.lobby else content(log.file.name)
            variant = "" if log.problem else variants.description(log)
            text = paragraphs(_particulars(log), [(variant, "magic")])
            self._particulars.set_class(bool(variant), "-long").update(text, layout=False)
        self._chart_afresh()

    def on_resize(self) -> None:
        if not self._charts.current or self.size.height < LEAST_CHARTED:
            self._chart_afresh()

    def _chart_afresh(self) -> None:
        self._charts.current = None
        self.workers.cancel_node(self)
        if self.chosen and not self.chosen.problem and self.size.height >= LEAST_CHARTED:
            self._chart(self.chosen.file)

    @work
    async def _chart(self, file: Path) -> None:
        await asyncio.sleep(SETTLE)
        story = await asyncio.to_thread(_read, file)
        if not self._charts.children:  # the screen is being taken down
            return
        if isinstance(story, Report):
            self._voyage.value = Voyage(story.moments)
            self._deck.show_deck(story.final)
            self._charts.current = "run"
        elif isinstance(story, Match):
            self._match.value, self._charts.current = story, "match"
        else:
            self.complain(story)

    def complain(self, problem: str) -> None:
        self._problem.update(content(f"This file {problem}."))
        self._charts.current = "problem"


def _particulars(log: Summary) -> Words:
    if log.problem:
        return [(f"This file {log.problem}.", "warn")]
    unexplained = (mark for mark in log.marks if mark not in variants.EXPLAINED_MARKS)
    marks = [[(mark.replace("-", " "), "warn")] for mark in unexplained]
    rank = ("ranked" if log.ranked else "unranked") * (log.game == RUN)
    daily = f"daily run of {log.daily}" * bool(log.daily)
    hidden = f"seed hidden until the {'race' if log.withheld else 'run'} ends" * log.seed_hidden
    seed: Words = daily or hidden or [("seed ", "dim"), log.seed]
    terms = log.terms.in_words()[bool(log.terms.opponent) :]  # whom the title has named
    return joined([callings(log), *terms, seed, rank, *marks, counted(log.step, "step")])


def _read(file: Path) -> Report | Match | str:
    """Or its problem: a list reads only the ends of a log, so this may be the first to find one."""
    try:
        replay = Replay(file)
        if replay.damage:
            return f"{replay.damage.cause}. It can be watched up to step {replay.last}"
        return report(replay) if replay.header.game == RUN else match_of(replay)
    except LogError as error:
        return error.cause
    except Exception:  # a stranger's events can fold, and yet add up to nothing
        return "makes no sense"
