"""Textual's tabs, in one row."""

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
