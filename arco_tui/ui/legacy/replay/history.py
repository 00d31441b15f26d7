"""History: every game played, and the records by hero, tier and seed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal import history, housekeeping
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.journal.records import Record, highest_tier, records
from arco_tui.ui.legacy import captions
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.replay.shelf import Shelf
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Ask, Prompt
from arco_tui.ui.legacy.widgets.table import Column
from arco_tui.ui.legacy.widgets.tabs import paint_tabs
from arco_tui.ui.legacy.words import Span

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

Grouping = Literal["hero", "tier", "seed"]

_TABS: dict[str, Grouping | None] = {
    "History": None,
    "By hero": "hero",
    "By tier": "tier",
    "By seed": "seed",
}
_GAMES = (
    Column("Played", 16),
    Column("Hero", 21),
    Column("Callings", 16, wide=True),
    Column("Seed", 14, wide=True),
    Column("Result", 12),
    Column("Floor", -5),
    Column("Tier", -5),
    Column("SP", -7),
    Column("Marks", 10, wide=True),
)
_RECORDS = (
    Column("Season", -6),
    Column("Runs", -4),
    Column("Wins", -4),
    Column("Best run", 12),
    Column("Floor", -5),
    Column("SP", -7),
    Column("Played", 16, wide=True),
)


class HistoryPage(Shelf):
    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.tab, self.sought = 0, ""
        self.logs = history.summaries()
        self._fill()

    def resumed(self) -> None:
        if self._stale:
            self.logs = history.summaries()
            self._fill()

    def paint(self, canvas: Canvas) -> None:
        top, body = canvas.rows(1, None)
        x = paint_tabs(top, list(_TABS), self.tab, self.do_pick)
        top.inset(1).text(x, 0, self._corner, "dim", align="right", cut=True)
        empty = "Records come from finished, ranked runs, and there are none yet."
        if self.sought:
            empty = f"Nothing matches “{self.sought}”."
        elif not self.tab:
            empty = "No games yet. Every run and exhibition that you play is kept here."
        self.paint_shelf(body, empty)

    def hints(self) -> Sequence[Hint]:
        log = self.chosen
        offered: list[tuple[object, Hint]] = [
            (True, (("left", "right"), "records")),
            (log, ("confirm", "open")),
            *((True, (action, label.lower())) for action, label in self._actions()),
            (self.logs, ("search", "search")),
            (True, ("back", "show all" if self.sought else "back")),
        ]
        return [hint for wanted, hint in offered if wanted]

    def choose(self) -> None:
        if log := self.chosen:
            key = self.ui.keymap.label
            answers = [
                Choice(label, partial(self.ui.run, action), key(action))
                for action, label in self._actions()
            ]
            problem = f"This file {log.problem}." * bool(log.problem)
            back = Choice("Back", note=key("back"))
            self.ui.open(Ask(self.ui, captions.who(log), problem[:300], [*answers, back]))

    def do_pick(self, index: int) -> None:
        if index < len(_TABS):
            self.tab, self.table.index = index, 0
            self._fill()

    def do_right(self) -> None:
        self.do_pick((self.tab + 1) % len(_TABS))

    def do_left(self) -> None:
        self.do_pick((self.tab - 1) % len(_TABS))

    do_next, do_previous = do_right, do_left

    def do_search(self) -> None:
        text = "A name, hero, seed, result, mark or date:"
        self.ui.open(Prompt(self.ui, "Search", text, Field(self.sought), self._seek))

    def do_back(self) -> None:
        if self.sought:
            self._seek("")
        else:
            self.close()

    def do_play_on(self) -> None:
        from arco_tui.ui.legacy.resuming import resume

        if log := self.chosen:
            if not log.unfinished:
                raise ArcoError("Only an unfinished game can be continued.")
            self._stale = True
            resume(self.ui, log.file)

    def do_export(self) -> None:
        if not (log := self.chosen) or not self.ui.options.host_files:
            return

        def export(text: str) -> None:
            try:
                to = Path(text.strip().strip("'\"") or ".").expanduser()
                self.ui.say(f"Exported to {housekeeping.export(log.file, to).absolute()}", "good")
            except (RuntimeError, ValueError):
                raise ArcoError("That is not a path on this computer.") from None

        text = "Copy the log to a folder or a new file. A name that ends in .gz is packed."
        self.ui.open(Prompt(self.ui, "Export", text, Field(log.file.name, limit=400), export))

    def do_delete(self) -> None:
        if not (log := self.chosen):
            return

        def delete() -> None:
            with discreetly(self.ui):
                housekeeping.delete(log.file)
            self.logs = history.summaries()
            self._fill()
            self.ui.say("Deleted.")

        text = f"{captions.who(log)[:60]}, played {captions.when(log)[0]}, will be gone for good."
        tier = highest_tier(self.logs)
        if highest_tier(each for each in self.logs if each != log) < tier:
            text += f" This win is what keeps tier {tier} open."
        self.ui.open(Ask(self.ui, "Delete?", text, [Choice("Keep it"), Choice("Delete", delete)]))

    def _actions(self) -> list[tuple[str, str]]:
        if not (log := self.chosen):
            return []
        offered = [
            (log.unfinished, "play_on", "Continue"),
            (log.game, "watch", "Watch"),
            (log.game, "summary", "Summary"),
            (log.game == RUN and (log.result or not (log.daily and log.ranked)), "tip", "Review"),
            (self.ui.options.host_files, "export", "Export"),
            (True, "delete", "Delete"),
        ]
        return [(action, label) for wanted, action, label in offered if wanted]

    def _seek(self, text: str) -> None:
        self.sought, self.table.index = text.strip(), 0
        self._fill()

    def _fill(self) -> None:
        self._stale = False
        words = self.sought.casefold().split()
        logs = [log for log in self.logs if all(word in _index(log) for word in words)]
        runs = [log for log in logs if log.game == RUN]
        wins = counted(sum(run.result == "won" for run in runs), "win")
        last = f"“{self.sought}”" if words else f"tier {highest_tier(self.logs)} open"
        self._corner = f"{counted(len(runs), 'run')} · {wins} · {last}"
        if by := list(_TABS.values())[self.tab]:
            groups = records(logs, by)
            if by == "tier":
                groups.sort(key=lambda record: (-record.season, -record.best.tier))
            columns = (Column(by.title(), 30), *_RECORDS)
            self.table.show(columns, groups, partial(_record_cells, by=by))
        else:
            self.table.show(_GAMES, logs, _game_cells)


def _index(log: Summary) -> str:
    return " ".join([log.file.name, *(text for text, _ in _game_cells(log))]).casefold()


def _game_cells(log: Summary) -> list[Span]:
    tier = "daily" if log.daily else str(log.tier) * bool(log.hero)
    return [
        captions.when(log),
        (captions.who(log), "title" if log.game else "warn"),
        (captions.callings(log), "ink"),
        (captions.seed(log), "dim"),
        captions.fate(log),
        captions.reached(log),
        (tier, "ink"),
        captions.score(log),
        (", ".join(log.marks).replace("-", " "), "warn"),
    ]


def _record_cells(record: Record, by: Grouping) -> list[Span]:
    best = record.best
    names = {"hero": captions.picks(best), "tier": f"Tier {best.tier}"}
    return [
        (names.get(by, captions.seed(best)), "title"),
        (str(record.season), "ink"),
        (str(record.runs), "ink"),
        (str(record.wins), "gold" if record.wins else "dim"),
        captions.fate(best),
        captions.reached(best),
        captions.score(best),
        captions.when(best),
    ]
