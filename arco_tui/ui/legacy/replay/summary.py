"""The summary of a game: how it ended, how it went, and what to do next."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.replay import doors
from arco_tui.ui.legacy.replay.ending import Tableau
from arco_tui.ui.legacy.replay.match_sheet import MatchSheet
from arco_tui.ui.legacy.replay.run_sheet import RunSheet
from arco_tui.ui.legacy.replay.sheet import Sheet
from arco_tui.ui.legacy.replay.viewer import ReplayPage
from arco_tui.ui.legacy.resuming import resume
from arco_tui.ui.legacy.widgets.choices import Choice

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_NO_SENSE = "This log has no summary: it makes no sense."


class SummaryPage(Page):
    scope = "summary"

    def __init__(self, ui: "Shell", log: Path | Replay) -> None:
        super().__init__(ui)
        with discreetly(ui):
            self.replay = replay = log if isinstance(log, Replay) else Replay(log)
        kind = RunSheet if replay.header.game == RUN else MatchSheet
        try:
            self.sheet: Sheet = kind(ui, replay, self.watch)
        except Exception:  # a stranger's events can fold, and yet add up to nothing
            raise ArcoError(_NO_SENSE) from None
        self.focus = self.sheet
        self.tableau = Tableau()
        onward = Choice("Play again", self.sheet.play_again)
        if not replay.result and self.sheet.own:
            onward = Choice("Continue", self._continue)
        self.buttons = [
            onward,
            Choice("Watch the replay", self.watch),
            *[Choice("Coach's review", self.do_tip)] * (not replay.why_no_review),
            Choice("Main menu", partial(doors.to_menu, ui)),
        ]
        self.index = 0

    def opened(self) -> None:
        self.sheet.opened()
        if damage := self.replay.damage:
            self.ui.say(f"This log {damage.cause}. The summary ends there.", "warn")

    def resumed(self) -> None:
        self.ui.act = 1

    def rescue(self) -> bool:
        if self.ui.pages[0] is self:
            self.ui.swap(self, "menu")
        else:
            self.close()
        self.ui.say(_NO_SENSE, "warn")
        return True

    def paint(self, canvas: Canvas) -> None:
        tall = 9 if canvas.height < 34 else min(19, max(12, canvas.height - 26))
        picture, sheet, foot = canvas.rows(tall, None, 1)
        self.tableau.paint(picture, self.sheet.ending)
        self.sheet.paint(sheet)
        foot = foot.centred(min(foot.width, 24 * len(self.buttons)), 1).inset(1)
        places = foot.columns(*[None] * len(self.buttons), gap=1)
        for index, (place, button) in enumerate(zip(places, self.buttons, strict=True)):
            chosen = index == self.index
            place.fill("on select" if chosen else "on raised").put(0, 0, "▸" * chosen, "focus")
            place.text(1, 0, button.label, "title" if chosen else "ink", align="centre")
            place.hot(button.choose, hover=partial(setattr, self, "index", index))

    def hints(self) -> Sequence[Hint]:
        return [(("left", "right"), "choose"), ("confirm", "go"), *self.sheet.hints()]

    def watch(self, step: int | None = None) -> None:
        """From a step, paused; or else from the start."""
        self.ui.open(ReplayPage(self.ui, self.replay, step=step or 0, playing=step is None))

    def do_tip(self) -> None:
        if refusal := self.replay.why_no_review:
            raise ArcoError(refusal)
        self.ui.open(ReplayPage(self.ui, self.replay, review=True))

    def do_right(self, by: int = 1) -> None:
        self.index = (self.index + by) % len(self.buttons)

    def do_left(self) -> None:
        self.do_right(-1)

    def do_confirm(self) -> None:
        if choose := self.buttons[self.index].choose:
            choose()

    def _continue(self) -> None:
        doors.to_menu(self.ui)
        resume(self.ui, self.replay.file)
