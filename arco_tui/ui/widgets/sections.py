"""A list in sections, each under a heading that the highlight passes over."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arco_tui.ui.widgets.lists import Choice, OpenEndedList


class Section(NamedTuple):
    heading: str
    choices: Sequence[Choice]
    """One at least."""
    note: str = ""


class SectionList(OpenEndedList):
    _headings: frozenset[int] = frozenset()
    """With the blank rows between sections."""

    def show(self, sections: Iterable[Section]) -> None:
        rows: list[Choice] = []
        headings: list[int] = []
        for section in sections:
            above = [Choice(" ")] * bool(rows)
            above.append(Choice([(section.heading, "accent bold")], note=section.note))
            headings += range(len(rows), len(rows) + len(above))
            rows += [*above, *section.choices]
        self._headings = frozenset(headings)
        self.set_choices(rows)
        for index in headings:
            self.disable_option_at_index(index)

    def validate_highlighted(self, highlighted: int | None) -> int | None:
        index = super().validate_highlighted(highlighted)
        while index is not None and index in self._headings:
            index += 1
        return index

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        at_top = action == "cursor_up" and self.highlighted == 1
        return not at_top and super().check_action(action, parameters)

    def on_option_list_option_highlighted(self) -> None:
        if self.highlighted == 1:  # or the first heading could never be scrolled back to
            self.scroll_home(animate=False)
