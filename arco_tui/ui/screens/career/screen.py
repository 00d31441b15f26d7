"""The career, a page to a tab. Logs that it lacks are counted in while it is open."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import work
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import ProgressBar, Static
from textual.worker import get_current_worker

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.counting import count_in
from arco_tui.ui.keys import Hint, bind, bind_picks
from arco_tui.ui.screens.career.base import CareerPage
from arco_tui.ui.screens.career.figures import FiguresPage
from arco_tui.ui.screens.career.laurels import LaurelsPage
from arco_tui.ui.screens.career.wall import WallPage
from arco_tui.ui.screens.career.wardrobe import WardrobePage
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.tabs import TabBar

_PAGES: dict[str, type[CareerPage]] = {
    "Wall": WallPage,
    "Figures": FiguresPage,
    "Laurels": LaurelsPage,
    "Wardrobe": WardrobePage,
}


class CareerScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    CareerScreen {
        #top { height: 1; background: $panel; }
        TabBar { width: 36; }
        #corner { width: 1fr; padding: 0 1; color: $dim; text-align: right; }
        ProgressBar { display: none; width: 13; }
        Bar { width: 12; }
        Bar > .bar--bar { color: $gold; background: $frame; }
        #problem { display: none; padding: 0 1; max-height: 5; color: $warn; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = [
        bind("next", "turn_page(1)"),
        bind("previous", "turn_page(-1)"),
        *bind_picks(),
        bind("other_wall"),
    ]

    @dataclass
    class Counting(Message):
        done: int
        of: int

    @dataclass
    class Counted(Message):
        career: Career
        problem: str

    def __init__(self) -> None:
        super().__init__()
        self.career = Career.load()
        self._modded = self.career.only_modded
        self._tabs, self._corner = TabBar(*_PAGES), Static(id="corner")
        self._progress = ProgressBar(total=1, show_eta=False, show_percentage=False)
        self._problem = Static(id="problem")
        self._pages: dict[int, CareerPage] = {}
        """Each is mounted when it is first turned to, so that the screen opens at once."""

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._tabs, self._corner, self._progress, id="top")
        yield self._problem
        yield KeyLine()

    async def on_mount(self) -> None:
        self._show(self.career.problem)
        await self.on_tabs_tab_activated()
        if self.career.uncounted and not self.career.problem:
            self._count_in(self.app.catalog)

    def hints(self) -> Sequence[Hint]:
        page = self._pages.get(self._tabs.index)
        return [
            *(page.hints() if page else ()),
            ("next", "next page"),
            ("other_wall", "without mods" if self._modded else "with mods"),
            ("back", "back"),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action != "other_wall":
            return True
        page = self._pages.get(self._tabs.index)
        return isinstance(page, WallPage | FiguresPage) and self.career.has_modded

    def action_turn_page(self, by: int) -> None:
        self._tabs.index += by

    def action_pick(self, index: int) -> None:
        self._tabs.pick(index)

    def action_other_wall(self) -> None:
        self._modded = not self._modded
        self._show(self.career.problem)

    async def on_tabs_tab_activated(self) -> None:
        index = self._tabs.index
        with self.app.batch_update():
            if index not in self._pages:
                await self.mount(page := [*_PAGES.values()][index]())
                page.show(self.career, self._modded)
                self._pages[index] = page
            for each, page in self._pages.items():
                page.display = each == index
            self.set_focus(next(e for e in self._pages[index].query("*") if e.can_focus))

    def _show(self, problem: str) -> None:
        self._problem.display = bool(problem)
        self._problem.update(content(f"{problem.removesuffix('.')}."))
        self._corner.update("Your career" + ", with mods" * self._modded)
        for page in self._pages.values():
            page.show(self.career, self._modded)

    # Counting in old logs

    @work(thread=True)
    def _count_in(self, catalog: Catalog) -> None:
        worker, problem = get_current_worker(), ""
        try:
            for done, of in count_in(catalog):
                if worker.is_cancelled:
                    return
                self.post_message(self.Counting(done, of))
        except ArcoError as error:
            problem = str(error)
        career = Career.load()
        self.post_message(self.Counted(career, problem or career.problem))

    def on_career_screen_counting(self, event: Counting) -> None:
        self._corner.update(f"Counting runs: {event.done:,} of {event.of:,}")
        self._progress.display = True
        self._progress.update(total=event.of, progress=event.done)

    def on_career_screen_counted(self, event: Counted) -> None:
        self._modded = self._modded if self.career.runs else event.career.only_modded
        self.career, self._progress.display = event.career, False
        self._show(event.problem)
