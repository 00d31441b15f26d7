"""Textual's tabs, in one row."""

from textual import events, on
from textual.widgets import Tab, Tabs

from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content


class TabBar(Tabs, can_focus=False, inherit_bindings=False):
    """The focus stays on what the tabs govern, so the screen binds the keys and sets `index`.

    It posts `Tabs.TabActivated` at each change, and once when it is mounted.
    """

    DEFAULT_CSS = """
    TabBar { height: 1; background: $panel; }
    TabBar Underline { display: none; }
    TabBar Tab, TabBar Tab:ansi { color: $dim; text-style: none; }
    TabBar Tab:hover { color: $title; }
    TabBar Tab.-active { color: $title; background: $select; text-style: bold; }
    TabBar Tab.-active:ansi { text-style: bold reverse; }
    """

    def __init__(self, *labels: Words, index: int = 0, id: str | None = None) -> None:
        tabs = [Tab(content(label), id=f"tab-{n}") for n, label in enumerate(labels)]
        super().__init__(*tabs, active=tabs[index].id, id=id)
        self._first = index

    @property
    def index(self) -> int:
        """The active tab's place, from 0. Set past either end, it goes round."""
        return int(self.active.removeprefix("tab-") or self._first)

    @index.setter
    def index(self, index: int) -> None:
        self.active = f"tab-{index % self.tab_count}"

    def pick(self, index: int) -> None:
        """For a number key, which may have no tab."""
        if index < self.tab_count:
            self.index = index


class PagedTabBar(TabBar):
    """Where the tabs do not all fit, it shows them a page at a time, so that none is cut."""

    def turn_page(self) -> None:
        pages = self._pages()
        self.index = next(page for page in pages if self.index in page)[-1] + 1

    @on(events.Resize)
    @on(Tabs.TabActivated)
    def _show_page(self) -> None:
        shown = next(page for page in self._pages() if self.index in page)
        for index, tab in enumerate(self.query(Tab)):
            tab.display = index in shown

    def _pages(self) -> list[list[int]]:
        pages: list[list[int]] = []
        room = 0
        for index, tab in enumerate(self.query(Tab)):
            width = tab.label.cell_length + tab.styles.gutter.width
            if width > room:
                pages.append([])
                room = self.size.width or self.app.size.width
            pages[-1].append(index)
            room -= width
        return pages
