"""The laurels, by group: what earns each, how far the player has got, and what it opens."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import OptionList

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.honours import Honour, honours
from arco_tui.ui.art.words import Span, Words, joined, shortened, width_of
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.career.base import CareerPage, Framed, has_replay, replay_at, replay_words
from arco_tui.ui.text.career import EARNED, UNEARNED, prize_words
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Across, Down
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.ui.widgets.wreath import Wreath

_METER, _NAME = 17, 30
"""Columns for a group's progress, and for a laurel's name when its text stands beside it."""


class LaurelsPage(CareerPage):
    DEFAULT_CSS = """
    LaurelsPage {
        layout: horizontal;
        #groups { width: 30; }
        #about { height: 7; padding: 0 1; }
        #about TextBlock { width: 1fr; height: 100%; content-align-vertical: middle; }
    }
    .-narrow LaurelsPage Wreath { width: 16; }
    .-wide LaurelsPage #about { padding: 0 2; }
    .-wide LaurelsPage #about TextBlock { padding: 0 2; }
    """
    BINDINGS = [
        bind("left", "app.focus_previous"),
        bind("right", "app.focus_next"),
        bind("watch_moment", "watch"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._groups = ChoiceList()
        self._laurels = ChoiceList()
        self._left, self._right = Framed(self._groups, id="groups"), Framed(self._laurels)
        self._wreath, self._about = Wreath(), TextBlock()

    def compose(self) -> ComposeResult:
        yield self._left
        yield Down(self._right, Across(self._wreath, self._about, id="about"))

    @property
    def chosen(self) -> Honour | None:
        return self._laurels.current.value if self._laurels.current else None

    def show(self, career: Career, modded: bool) -> None:
        groups: dict[str, list[Honour]] = {}
        for each in (every := honours(career, self.app.catalog)):
            groups.setdefault(each.laurel.group, []).append(each)
        self._left.border_title = f"Laurels: {_earned(every)} of {len(every)}"
        gap = "\n" * self.screen.has_class("-tall")
        self._groups.set_choices(
            Choice([name, "\n", *_meter(_earned(own), len(own), _METER), gap], value=own)
            for name, own in groups.items()
        )

    def hints(self) -> Sequence[Hint]:
        choosing: list[Hint] = [(("left", "up", "down", "right"), "choose")]
        place = self.chosen.place if self.chosen else None
        return choosing + [("watch_moment", "watch it earned")] * has_replay(place)

    def on_resize(self) -> None:
        self._list_group()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._groups:
            self._laurels.highlighted = 0
            self._list_group()
        elif honour := self.chosen:
            self._wreath.value = bool(honour.earned)
            self._about.show(self._told(honour))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._groups:
            self._laurels.focus()
        else:
            self.action_watch()

    def action_watch(self) -> None:
        if not (self.chosen and self.chosen.place):
            raise ArcoError("This laurel is not earned yet, so there is nothing to watch.")
        self.post_message(replay_at(self.chosen.place))

    def _list_group(self) -> None:
        if group := self._groups.current:
            self._right.border_title = content(group.value[0].laurel.group)
            self._laurels.set_choices(map(self._row, group.value))

    def _row(self, honour: Honour) -> Choice:
        laurel, earned = honour.laurel, bool(honour.earned)
        label = [EARNED if earned else UNEARNED, (laurel.name, "title" if earned else "")]
        if self.screen.has_class("-wide"):
            label = [*shortened(label, _NAME)]
            label.append((" " * (_NAME + 1 - width_of(label)) + laurel.text, "dim"))
        gains = {"kit": laurel.kit, "title": laurel.title, "style": laurel.style}
        progress = f"{honour.done}/{honour.of}" * (honour.of > 1 and not earned)
        prizes: list[Words] = [[(name, "hype")] for name, gain in gains.items() if gain]
        return Choice(label, note=joined([progress, *prizes], " "), value=honour)

    def _told(self, honour: Honour) -> list[Words]:
        standing: Words = [("Not earned yet.", "dim")]
        if honour.earned:
            day = honour.earned.astimezone().strftime("%Y-%m-%d")
            replay = replay_words(honour.place, self.app.keymap.label("watch_moment"), "it")
            standing = joined([[(f"Earned {day}.", "gold")], replay], " ")
        elif honour.of > 1:
            standing = _meter(honour.done, honour.of, _METER)
        name: Words = [(honour.laurel.name, "title")] * self.screen.has_class("-wide")
        prize = prize_words(honour.laurel, self.app.catalog)
        return [line for line in (name, honour.laurel.text, prize, standing) if line]


def _earned(group: Sequence[Honour]) -> int:
    return sum(bool(each.earned) for each in group)


def _meter(done: int, of: int, width: int) -> list[Span]:
    """Only all of it fills the bar, and only none leaves it empty."""
    full = max(done > 0, done * width // of)
    return [("━" * full, "gold"), ("┄" * (width - full), "faint"), (f" {done}/{of}", "dim")]
