"""What the summaries of a run and of an exhibition share: the picture, the facts, the buttons."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.replay import Replay
from arco_tui.ui.art.words import Words, joined, shortened
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import GoToMenu, Open, Resume
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.ending import Ending, EndingPicture
from arco_tui.ui.widgets.forms import PushButton

WIDEST_SEED = 64


def is_own(replay: Replay) -> bool:
    """Whether the log is in the player's history, rather than a demo or a stranger's."""
    return replay.file.absolute().parent == runs_folder().absolute()


class GameSummary(ArcoWidget):
    DEFAULT_CSS = """
    GameSummary { height: 1fr; }
    GameSummary EndingPicture { height: 9; }
    .-tall GameSummary EndingPicture { height: 34%; min-height: 12; max-height: 19; }
    GameSummary .centred { padding: 0 1; text-align: center; max-height: 3; }
    GameSummary #story { height: 1fr; }
    .-tall GameSummary #story { margin-bottom: 1; }
    GameSummary #buttons { align-horizontal: center; padding-left: 1; }
    GameSummary PushButton { width: 1fr; max-width: 23; margin: 0 1 0 0; }
    GameSummary.-withheld { #watch, #review, #encore { display: none; } }
    """
    BINDINGS = [bind("tip", "review")]

    def __init__(self, replay: Replay, ending: Ending, facts: Sequence[Words]) -> None:
        super().__init__()
        self.replay, self.ending = replay, ending
        self._own_facts, self._facts = facts, Static(classes="centred")
        self.withheld = bool(replay.why_withheld)
        """Whether it is of a race that goes on, so that nothing may lead to its replay."""
        self._tell_facts()

    def check_race(self) -> None:
        """What was withheld comes with the last racer's end."""
        if self.withheld and not self.replay.why_withheld:
            self.withheld = False
            self._tell_facts()
            self.refresh_bindings()

    def _tell_facts(self) -> None:
        seed: Words = [("seed hidden for now", "dim")]
        if (known := self.replay.seed) is not None:
            seed = [("seed ", "dim"), *shortened([(known, "title")], WIDEST_SEED)]
        marks = [[(mark.replace("-", " "), "warn")] for mark in sorted(self.replay.marks)]
        self._facts.update(content(joined([*self._own_facts, seed, *marks])))
        self.set_class(self.withheld, "-withheld")

    def compose(self) -> ComposeResult:
        yield EndingPicture(self.ending)
        yield self._facts
        with Vertical(id="story"):
            yield from self.compose_story()
        with HorizontalGroup(id="buttons"):
            yield from self.compose_buttons()

    def compose_buttons(self) -> ComposeResult:
        at_home = not self.replay.header.terms.players  # a server's match goes on only there
        if at_home and is_own(self.replay) and not self.replay.result:
            yield PushButton("Continue", id="play_on")
        elif at_home:
            yield PushButton("Play again", id="play_again")
        yield PushButton("Watch the replay", id="watch")
        if self.withheld or not self.replay.why_no_review:
            yield PushButton("Coach's review", id="review")
        yield PushButton("Main menu", id="menu")

    def compose_story(self) -> ComposeResult:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def action_play_again(self) -> None:
        raise NotImplementedError

    async def on_button_pressed(self, event: PushButton.Pressed) -> None:
        await self.run_action(str(event.button.id))

    def action_play_on(self) -> None:
        self.post_message(Resume(self.replay.file))

    def action_watch(self, step: int | None = None) -> None:
        """From a step, paused; or else from the start."""
        options = {"playing": True} if step is None else {"step": step}
        self.post_message(Open("replay", {"log": self.replay, **options}))

    def action_review(self) -> None:
        if refusal := self.replay.why_no_review:
            raise ArcoError(refusal)
        self.post_message(Open("replay", {"log": self.replay, "review": True}))

    def action_menu(self) -> None:
        self.post_message(GoToMenu())
