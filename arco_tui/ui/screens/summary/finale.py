"""The end of one of the player's own runs: its tale, what it earned, and what to sail for next."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace
from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.ending import ending
from arco_tui.journal.encore import start_encore
from arco_tui.journal.records import firsts
from arco_tui.journal.replay import Replay
from arco_tui.run.story import passage
from arco_tui.ui.art.ending import Banner
from arco_tui.ui.art.words import Words, width_of, wrapped
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.career.base import setup_for
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.screens.summary.again import play_again
from arco_tui.ui.screens.summary.run import RunSummary
from arco_tui.ui.screens.summary.spoils import Spoils
from arco_tui.ui.text.career import goal_words, titled
from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.text.earnings import (
    counted_for,
    earnings,
    encore_words,
    standing,
    why_uncounted,
)
from arco_tui.ui.widgets.ending import EndingPicture, ending_of
from arco_tui.ui.widgets.forms import PushButton

Part = Literal["tale", "earned", "details"]

_ENCORE = Banner("ENCORE", "hype", ("title", "hype"), "hurt", "·•✧")
_SAIL_ON = " Encore: sail on with this deck, through ever harder acts. The win stands."
_PASSAGE_WIDTH = 76
_OF_THE_DETAILS = ("turn_page", "pick", "next_room", "watch_room")


class Finale(RunSummary):
    """One part shows at a time. Only a win's tale stands alone, so that a loss costs no key."""

    DEFAULT_CSS = """
    Finale {
        #passage { text-align: center; text-style: italic; color: $title; }
        PushButton { min-width: 12; }
        #go_on { display: none; }
    }
    .-tall Finale { #breakdown, #news { margin-bottom: 1; } }
    Finale.-details { Spoils, #goal, #next_goal, #details, #encore { display: none; } }
    .-tall Finale.-details #news { margin-bottom: 0; }
    Finale.-earned {
        EndingPicture { height: 1fr; }
        #passage { margin-bottom: 1; }
        #tally, #watch, #review { display: none; }
    }
    .-tall Finale.-earned {
        EndingPicture { height: 1fr; min-height: 0; max-height: 100%; }
        #passage, #goal { margin: 1 0; }
    }
    Finale.-tale {
        EndingPicture { height: 14; }
        #passage { height: 1fr; content-align-vertical: middle; }
        .centred, Spoils, PushButton { display: none; }
        #go_on { display: block; }
    }
    .-tall Finale.-tale EndingPicture { height: 60%; max-height: 26; }
    """
    BINDINGS = [
        bind("next_goal"),
        bind("encore"),
        bind("details"),
        bind("down", "step(1)"),
        bind("up", "step(-1)"),
    ]

    def __init__(self, replay: Replay, just_ended: bool) -> None:
        super().__init__(replay)
        catalog, view = self.app.catalog, self.report.final
        self._earned, self._tier = ending(replay.file, catalog), firsts(replay.file).opened_tier
        self._career = career = Career.load()
        self._run = next((e for e in career.runs if e.started == replay.header.started), None)
        self._passage, self._won = passage(catalog, view), view.result == "won"
        hero = replace(view.hero, name=titled(view.hero.name, honours.worn(career, catalog).title))
        self.ending = ending_of(replace(view, hero=hero), self._snapshot.lore, self.report.slain_by)
        if view.encore and not self._won:
            self.ending = self.ending._replace(banner=_ENCORE)
        whole = standing(career, catalog, modded=bool(self._run and self._run.modded))
        self._spoils = Spoils(self._earnings, whole, wreath=bool(self._earned.laurels))
        first: Part = "tale" if self._won and self._passage else "earned"
        self.part = first if just_ended else "details"

    def compose(self) -> ComposeResult:
        """All in one column, so that the picture can have the rows that the rest leave."""
        goal = goal_words(self._earned.goal, self.app.keymap.label("next_goal"))
        yield EndingPicture(self.ending)
        yield Static(_in_even_lines(self._passage, _PASSAGE_WIDTH), id="passage")
        yield self._facts
        yield self._spoils
        yield Static(
            _in_even_lines(goal, max(_PASSAGE_WIDTH, self.app.size.width - 2)),
            id="goal",
            classes="centred",
        )
        yield from self.compose_story()
        yield HorizontalGroup(*self.compose_buttons(), id="buttons")

    def compose_buttons(self) -> ComposeResult:
        *others, menu = super().compose_buttons()
        yield PushButton("Go on", id="go_on")
        yield from (*others, PushButton("Next goal", id="next_goal"))
        if self._won:
            yield PushButton("Encore", id="encore")
        yield from (PushButton("Summary", id="details"), menu)

    def on_mount(self) -> None:
        self._turn_to(self.part)

    @on(events.Resize)
    @on(Spoils.Measured)
    def _share_height(self) -> None:
        """The earnings have the rows that they need, but for the least that the picture does."""
        if self.part == "earned":
            shared = self.query_one(EndingPicture).size.height + self._spoils.outer_size.height
            room = shared - (12 if self.screen.has_class("-tall") else 8)
            self._spoils.styles.height = max(3, min(self._spoils.wanted_height, room))

    def hints(self) -> Sequence[Hint]:
        if self.part == "tale":
            return [("details", "summary")]
        onward: list[Hint] = [("next_goal", "next goal"), ("encore", "Encore")]
        if self.part == "details":
            first, *others = super().hints()
            return [first, ("details", "what it earned"), *others, *onward]
        scrolling: list[Hint] = [(("up", "down"), "scroll")] * bool(self._spoils.pane.max_scroll_y)
        return [("details", "summary"), *scrolling, *onward, ("inspect", "the last turn")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _OF_THE_DETAILS and self.part != "details":
            return False
        if action == "encore":
            return self._won and not self.withheld
        return super().check_action(action, parameters)

    def tell(self, verdict: Words) -> None:
        sail_on: Words = [(self.app.keymap.label("encore"), "key"), (_SAIL_ON, "dim")]
        super().tell(sail_on if self._won and not self.withheld else verdict)
        self.call_after_refresh(self._share_height)  # it may have taken another row

    def action_go_on(self) -> None:
        self._turn_to("earned")

    def action_details(self) -> None:
        self._turn_to("earned" if self.part == "details" else "details")

    def action_step(self, by: int) -> None:
        if self.part != "details":
            self._spoils.pane.scroll_relative(y=by, animate=False)
        elif self.report.route:
            self.action_next_room(by)

    @on(events.Click, "#goal")
    def action_next_goal(self) -> None:
        self.post_message(setup_for(self._earned.goal))

    def action_encore(self) -> None:
        self.post_message(Play(*start_encore(self.app.catalog, self.replay.file)))

    def action_play_again(self) -> None:
        self.app.push_screen(play_again(self.app, self.replay, self._tier))

    def _turn_to(self, part: Part) -> None:
        self.remove_class(f"-{self.part}", update=False).add_class(f"-{part}")
        self.part = part
        self.query_one("#breakdown").display = part == "details"
        told = part == "tale" or (part == "earned" and self._passage and not self._won)
        self.query_one("#passage").display = bool(told)
        self.screen.set_focus(self.query_one("#go_on" if part == "tale" else "#play_again"))
        self.app.mash_guard.arm()

    def _earnings(self, rows: int) -> list[Words]:
        run, catalog = self._run, self.app.catalog
        lines = earnings(self._earned, self._tier, catalog, rows)
        if run and (act := self.report.final.encore):
            lines[:0] = encore_words(run, act, self._career, catalog)
        if problem := self._earned.problem:
            lines.insert(0, [(f"Your career is not up to date: {problem}.", "warn")])
        elif use := counted_for(run) if run else why_uncounted(self.replay.marks):
            lines.insert(0, [(use, "dim")])
        return lines or [[("Nothing new this time, but the sea is still there.", "dim")]]


def _in_even_lines(words: Words, widest: int) -> Content:
    """As few as it needs, and of a length, so that the last is never a word on its own."""
    rows = len(wrapped(words, widest))
    widths = range(min(widest, width_of(words) // rows), widest + 1)
    return paragraphs(*next(each for n in widths if len(each := wrapped(words, n)) <= rows))
