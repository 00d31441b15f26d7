"""What the career's pages share, and the ways on from them."""

from collections.abc import Sequence

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.goals import Goal
from arco_tui.journal.history import summary
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.base import ArcoWidget, Down


class Framed(Down):
    """A border for a list, which lights up while that has the focus."""

    DEFAULT_CSS = """
    Framed { border: round $frame; }
    Framed.-lit { border: round $accent; }
    Framed ChoiceList { height: 1fr; max-height: 100%; }
    """

    def on_descendant_focus(self) -> None:
        self.set_class(self.has_focus_within, "-lit")

    on_descendant_blur = on_descendant_focus


class CareerPage(ArcoWidget):
    DEFAULT_CSS = "CareerPage { height: 1fr; }"

    def show(self, career: Career, modded: bool) -> None:
        """With `modded`, the runs that only mods kept from being ranked stand for the ranked."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError


def why_no_replay(place: Place) -> str:
    if place.log is None:
        return "Its log is gone, so it has no replay."
    return "Its race goes on, so it has no replay yet." * summary(place.log).withheld


def has_replay(place: Place | None) -> bool:
    return place is not None and not why_no_replay(place)


def replay_at(place: Place, *, from_start: bool = False) -> Open:
    if refusal := why_no_replay(place):
        raise ArcoError(refusal)
    options = {"playing": True} if from_start else {"step": place.step}
    return Open("replay", {"log": place.log, **options})


def replay_words(place: Place | None, key: str, what: str = "that moment") -> Words:
    if place is None:
        return ""
    if refusal := why_no_replay(place):
        return [(refusal, "dim")]
    return [(key, "key"), (f" shows {what}.", "dim")]


def setup_for(goal: Goal) -> Open:
    if goal.hero is None:
        return Open("challenges", {"challenge": goal.challenge})
    return Open("new run", {"hero": goal.hero, "tier": goal.tier, "goal": goal.sentence})
