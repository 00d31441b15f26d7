"""Textual's list, table and scrolling text, on keys that the player can rebind."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, compress
from typing import Any, Generic, NamedTuple, TypeVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.coordinate import Coordinate
from textual.strip import Strip
from textual.widgets import DataTable, OptionList, Static

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.art.words import Words, joined, shortened, spans, width_of
from arco_tui.ui.keys import bind, bind_picks
from arco_tui.ui.text.content import content, paragraphs, rich_text
from arco_tui.ui.textual_compat import GuardedHandlers
from arco_tui.ui.widgets.base_app import BaseApp

T = TypeVar("T")


class Choice(NamedTuple):
    label: Words
    choose: Callable[[], object] | None = None
    note: Words = ""
    """Shown at the right: a price, a value, a date."""
    refusal: str = ""
    """Why it cannot be chosen. It is greyed, and choosing it says this."""
    value: Any = None
    action: str = ""
    """In a `Question`, this action's key stands in place of the note, and chooses it."""


class ChoiceList(GuardedHandlers, OptionList, inherit_bindings=False):
    """It posts `OptionList`'s messages. If it is `numbered`, a digit moves to its row."""

    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("page_up"),
        bind("page_down"),
        bind("first"),
        bind("last"),
        bind("confirm", "select"),
        *bind_picks(),
    ]

    app = getters.app(BaseApp)

    def __init__(
        self, choices: Iterable[Choice] = (), *, numbered: bool = False, id: str | None = None
    ) -> None:
        super().__init__(id=id, markup=False)
        self.numbered = numbered
        self.choices: list[Choice] = []
        self._row_width = 0
        self.set_choices(choices)

    @property
    def current(self) -> Choice | None:
        return None if self.highlighted is None else self.choices[self.highlighted]

    def set_choices(self, choices: Iterable[Choice], highlight: int | None = None) -> None:
        """New rows, with the highlight kept where it was unless it is given."""
        at = self.highlighted or 0 if highlight is None else highlight
        self.choices = list(choices)
        self.set_options(map(self._row, range(len(self.choices))))
        self.highlighted = min(at, len(self.choices) - 1) if self.choices else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.numbered or action != "pick"

    def action_pick(self, index: int) -> None:
        if index < len(self.choices):
            self.highlighted = index

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if refusal := self.choices[event.option_index].refusal:
            event.stop()
            raise ArcoError(refusal)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := event.style.meta.get("option")) is not None:
            self.highlighted = index

    def render_line(self, y: int) -> Strip:
        """The highlight has a sign, as colours may not show. `OptionList` ignores `reverse`."""
        line = super().render_line(y)
        if not self._is_highlighted(line):
            return line
        if not (y and self._is_highlighted(super().render_line(y - 1))):
            line = Strip.join([Strip([Segment("▸", next(iter(line)).style)]), line.crop(1)])
        return line if self.app.look.rich else line.apply_style(Style(reverse=self.has_focus))

    def watch_show_vertical_scrollbar(self) -> None:
        self.call_later(self.on_resize)

    def on_resize(self) -> None:
        """Notes stand at the right edge, which has moved."""
        width = self.scrollable_content_region.width - 2
        if width != self._row_width:
            self._row_width = width
            for index in (n for n, choice in enumerate(self.choices) if choice.note):
                self.replace_option_prompt_at_index(index, self._row(index))
        self.scroll_to_highlight()  # it measures the rows, which would else wait for the paint

    def _is_highlighted(self, line: Strip) -> bool:
        """A row may have several lines."""
        style = next((segment.style for segment in line), None)
        return bool(style and style.meta.get("option", -1) == self.highlighted)

    def _row(self, index: int) -> Content:
        choice, width = self.choices[index], self._row_width
        key = self.app.keymap.pick_label(index) or " "
        number = [(f"{key} ", "key")] * self.numbered
        label = [(text, "faint" if choice.refusal else own) for text, own in spans(choice.label)]
        line = [*number, *label]
        if choice.note and width > 0:
            note = shortened(choice.note, max(width // 3, width - width_of(line) - 1))
            line = [*shortened(line, width - width_of(note) - 1)]
            line += [(" " * (width - width_of([*line, *note])), ""), *note]
            line[-len(note) :] = [(text, own or "dim") for text, own in note]
        return content(line)


class OpenEndedList(ChoiceList):
    """One control among several, with no highlight unless it has the focus.

    From either end, up and down are left to what holds it.
    """

    DEFAULT_CSS = """
    OpenEndedList:blur > .option-list--option-highlighted {
        color: $ink; background: transparent; text-style: none;
    }
    """

    def render_line(self, y: int) -> Strip:
        return super().render_line(y) if self.has_focus else OptionList.render_line(self, y)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        ends = {"cursor_up": 0, "cursor_down": self.option_count - 1}
        return ends.get(action) != self.highlighted and super().check_action(action, parameters)


class Column(NamedTuple):
    name: str
    width: int
    """Negative for one that is set to the right."""
    wide: bool = False
    """Whether it is left out of a narrow window."""


class Table(GuardedHandlers, DataTable[Text], Generic[T], inherit_bindings=False):
    """A row for each thing. It posts `DataTable`'s messages for rows.

    `DataTable` is slow for each cell that it has, so it is given each row joined into one.
    """

    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("page_up"),
        bind("page_down"),
        bind("first", "scroll_top"),
        bind("last", "scroll_bottom"),
        bind("confirm", "select_cursor"),
    ]
    WIDE = 120
    AHEAD = 40
    """A row is slow to add, so only this many wait below the window, and more as it scrolls."""

    app = getters.app(BaseApp)

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id, cursor_type="row", cursor_foreground_priority="renderable")
        self.things: Sequence[T] = ()
        self._columns: Sequence[Column] = ()
        self._cells: Callable[[T], Sequence[Words]] = lambda _: ()
        self._wide = False

    @property
    def chosen(self) -> T | None:
        return self.things[self.cursor_row] if self.cursor_row < len(self.things) else None

    def show(
        self, columns: Sequence[Column], things: Iterable[T], cells: Callable[[T], Sequence[Words]]
    ) -> None:
        """New rows, with the cursor kept where it was."""
        self.things, self._columns, self._cells = list(things), columns, cells
        self._fill()

    def rewrite(self, row: int) -> None:
        """Ask again for the cells of one row, which is far quicker than showing them all anew."""
        if row < self.row_count:
            self.update_cell_at(Coordinate(row, 0), self._line(self._cells(self.things[row])))

    def column_under(self, event: events.MouseEvent) -> int:
        """Its place among those that are shown."""
        widths = (abs(each.width) + 2 * self.cell_padding for each in self._columns)
        edges = accumulate(compress(widths, self._shown))
        return bisect_right(list(edges), event.screen_x - self.content_region.x)

    def watch_cell_padding(self, old_padding: int, new_padding: int) -> None:
        super().watch_cell_padding(old_padding, new_padding)
        self._fill()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._add_rows(int(new_value))

    def action_scroll_bottom(self) -> None:
        self._add_rows(len(self.things))
        super().action_scroll_bottom()

    def move_cursor(self, *, row: int | None = None, **options: Any) -> None:
        self._add_rows(row or 0)
        super().move_cursor(row=row, **options)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._fill())

    def on_resize(self) -> None:
        if self._wide != (self.app.size.width >= self.WIDE):
            self._fill()
        self._add_rows(int(self.scroll_y))

    @property
    def _shown(self) -> list[bool]:
        return [self._wide or not each.wide for each in self._columns]

    def _fill(self) -> None:
        if self._columns:
            row, self._wide = self.cursor_row, self.app.size.width >= self.WIDE
            heading = self._line([[(each.name, "dim")] for each in self._columns])
            self.clear(columns=True).add_column(heading, width=heading.cell_len)
            self.move_cursor(row=row)

    def _add_rows(self, top: int) -> None:
        """Enough for a window with this row at its top."""
        for thing in self.things[self.row_count : top + self.app.size.height + self.AHEAD]:
            self.add_row(self._line(self._cells(thing)))

    def _line(self, cells: Sequence[Words]) -> Text:
        shown = compress(zip(cells, self._columns, strict=True), self._shown)
        fitted = [_fitted(words, column.width) for words, column in shown]
        return rich_text(joined(fitted, "  " * self.cell_padding), self.app.look)


def _fitted(words: Words, width: int) -> Words:
    words = shortened(words, abs(width))
    gap = " " * (abs(width) - width_of(words))
    return [gap, *words] if width < 0 else [*words, gap]


class TextPane(VerticalScroll, inherit_bindings=False):
    """Paragraphs that scroll when they must."""

    BINDINGS = [
        bind("up", "scroll_up"),
        bind("down", "scroll_down"),
        bind("page_up"),
        bind("page_down"),
        bind("first", "scroll_home"),
        bind("last", "scroll_end"),
    ]

    def __init__(self, text: Sequence[Words] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._text = Static(paragraphs(*text))

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, text: Sequence[Words]) -> None:
        self._text.update(paragraphs(*text))
        self.scroll_home(animate=False)
