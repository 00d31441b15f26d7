"""History: every game played, and the records by hero, tier and seed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static, Tabs

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal import history, housekeeping
from arco_tui.journal.career.book import Career
from arco_tui.journal.encore import has_encore, start_encore
from arco_tui.journal.games import RUN
from arco_tui.journal.history import Summary
from arco_tui.journal.records import records
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.keys import Hint, bind, bind_picks
from arco_tui.ui.screens.history import rows, variants
from arco_tui.ui.screens.history.base import LogListScreen
from arco_tui.ui.screens.navigation import Play, Resume
from arco_tui.ui.screens.sharing import ShareDialog, can_share
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.dialogs import Prompt, Question
from arco_tui.ui.widgets.forms import Field, Row
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.tabs import TabBar

_TABS: dict[str, rows.Grouping | None] = {
    "History": None,
    "By hero": "hero",
    "By tier": "tier",
    "By seed": "seed",
}


class HistoryScreen(LogListScreen):
    DEFAULT_CSS = "HistoryScreen TabBar { width: 37; }"
    BINDINGS = [
        *(bind(name, "turn(1)") for name in ("right", "next")),
        *(bind(name, "turn(-1)") for name in ("left", "previous")),
        *bind_picks(),
        bind("search"),
        bind("down", "leave_search"),
        bind("play_on"),
        bind("export"),
        bind("share"),
        bind("delete"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._logs, self._career = history.summaries(), Career.load()
        self._texts: dict[Summary, str] = {}
        self._tabs, self._corner = TabBar(*_TABS), Static(id="corner")
        self._search = Field(placeholder="A name, hero, seed, result, mark or date")
        self._search_row = Row("Search", self._search)
        self._search_row.display, self._width = False, 0
        self._listed = (0, "")
        """The tab and the search that the table was last filled for."""

    def compose(self) -> ComposeResult:
        yield Horizontal(self._tabs, self._corner, id="top")
        yield self._search_row
        yield from super().compose()

    def hints(self) -> Sequence[Hint]:
        back: Hint = ("back", "show all" if self._search_row.display else "back")
        if self.focused is self._search:
            return [("confirm", "to the list"), back]
        offers = [(action, label.lower()) for action, label in self._offers()]
        return [
            (("left", "right"), "records"),
            ("confirm", "open"),
            *offers[:2],
            ("search", "search"),
            back,
            *offers[2:],  # Enter lists these too
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "share":
            return bool((log := self.chosen) and can_share(self.app, log.file, log.result))
        return {"export": not self.app.lobby, "search": bool(self._logs)}.get(action, True)

    # What is listed

    def action_turn(self, by: int) -> None:
        self._tabs.index += by

    def action_pick(self, index: int) -> None:
        self._tabs.pick(index)

    def action_search(self) -> None:
        self._search_row.display = True
        self.set_focus(self._search)

    @on(Input.Submitted)
    def action_leave_search(self) -> None:
        self._search_row.display = bool(self._search.value.strip())
        self.set_focus(self.table if self.table.display else None)

    def action_back(self) -> None:
        if self._search_row.display:
            self._search.clear()
            self.action_leave_search()
        else:
            super().action_back()

    def on_mount(self) -> None:
        """Left to the first tab's message, the screen would be painted empty first."""
        self._fill()

    @on(Tabs.TabActivated)
    @on(Input.Changed)
    def _fill_from_the_top(self) -> None:
        if self._listed != (self._tabs.index, self._search.value.strip()):
            self.table.move_cursor(row=0)
            self._fill()

    def on_resize(self) -> None:
        if self.table.things and self._width != self.app.size.width:
            self._fill()

    def _matches(self, log: Summary, words: Sequence[str]) -> bool:
        """Only what can be shown is searched."""
        if log not in self._texts:
            name = "" if self.app.lobby else log.file.name
            shown = [name, captions.who(log), variants.description(log), *rows.game_cells(log)]
            self._texts[log] = " ".join(map(unstyled, shown)).casefold()
        return all(word in self._texts[log] for word in words)

    def _fill(self) -> None:
        sought, self._width = self._search.value.strip(), self.app.size.width
        words, self._listed = sought.casefold().split(), (self._tabs.index, sought)
        logs = [log for log in self._logs if not words or self._matches(log, words)]
        runs = [log for log in logs if log.game == RUN]
        wins = counted(sum(run.result == "won" for run in runs), "win")
        tier = self._career.highest_tier(logs=self._logs)
        self._corner.update(f"{counted(len(runs), 'run')} · {wins} · tier {tier} open")
        empty = sought and f"Nothing matches “{sought}”."
        if by := list(_TABS.values())[self._tabs.index]:
            groups = records(logs, by)
            if by == "tier":
                groups.sort(key=lambda record: (-record.season, -record.best.tier))
            empty = empty or "Records come from finished, ranked runs, and there are none yet."
            self.show(rows.record_columns(by), groups, partial(rows.record_cells, by), empty)
        else:
            empty = empty or "No games yet. Every run and exhibition that you play is kept here."
            self.show(rows.game_columns(logs, self.app.size.width), logs, rows.game_cells, empty)
        if self.focused is not self._search:
            self.action_leave_search()

    # What can be done with a log

    def on_data_table_row_selected(self) -> None:
        if log := self.chosen:
            answers = [
                Choice(label, partial(self.app.run_binding, action), action=action)
                for action, label in self._offers()
            ]
            problem = f"This file {log.problem}." * bool(log.problem)
            back = Choice("Back", action="back")
            self.app.push_screen(Question(captions.who(log), problem[:300], [*answers, back]))

    def action_play_on(self) -> None:
        if not (log := self.chosen):
            return
        if has_encore(log):
            self.post_message(Play(*start_encore(self.app.catalog, log.file)))
        elif log.unfinished:
            self.post_message(Resume(log.file))
        else:
            raise ArcoError("Only an unfinished game or a won run can be continued.")

    def action_export(self) -> None:
        if log := self.chosen:
            text = "Copy the log to a folder or a new file. A name that ends in .gz is packed."
            field = Field(log.file.name, limit=Field.MOST_CHARACTERS)
            self.app.push_screen(Prompt("Export", text, field, partial(self._export, log)))

    def action_share(self) -> None:
        if log := self.chosen:
            self.app.push_screen(ShareDialog(log.file))

    def action_delete(self) -> None:
        if not (log := self.chosen):
            return
        text = f"{captions.who(log)[:60]}, played {captions.when(log)[0]}, will be gone for good."
        text += " Your career keeps what it earned." * (log.game == RUN and bool(log.result))
        text += " You can no longer start its Encore once it is gone." * has_encore(log)
        answers = [Choice("Keep it"), Choice("Delete", partial(self._delete, log))]
        self.app.push_screen(Question("Delete?", text, answers))

    def _export(self, log: Summary, typed: str) -> None:
        try:
            to = Path(typed.strip().strip("'\"") or ".").expanduser()
            self.app.say(f"Exported to {housekeeping.export(log.file, to).absolute()}")
        except (RuntimeError, ValueError):
            raise ArcoError("That is not a path on this computer.") from None

    def _delete(self, log: Summary) -> None:
        housekeeping.delete(log.file, self.app.catalog)
        self._logs, self._career = history.summaries(), Career.load()
        self._fill()
        self.app.say("Deleted.")

    def _offers(self) -> list[tuple[str, str]]:
        if not (log := self.chosen):
            return []
        reviewable = log.game == RUN and (log.result or not (log.daily and log.ranked))
        offered = [
            (log.unfinished, "play_on", "Continue"),
            (log.game and not log.withheld, "watch", "Watch"),
            (has_encore(log) and not log.withheld, "play_on", "Encore"),
            (log.game, "summary", "Summary"),
            (reviewable and not log.withheld, "tip", "Review"),
            (can_share(self.app, log.file, log.result), "share", "Share"),
            (not self.app.lobby, "export", "Export"),
            (True, "delete", "Delete"),
        ]
        return [(action, label) for wanted, action, label in offered if wanted]
