"""Everything in the game, searched as you type."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arco_tui.content.schemas.fighters import Calling, Enemy
from arco_tui.games.arena.view import CardView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.overlays.entries import SHELVES, Entry, entries, search
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.scenery import paint_shore, paint_standing
from arco_tui.ui.legacy.widgets.avatar import paint_avatar
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.widgets.scroll import Scroll
from arco_tui.ui.legacy.widgets.tabs import paint_tabs

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_TABS = ("All", *SHELVES)


class Compendium(Page):
    _shown: Entry | None = None

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.entries = entries(ui.catalog)
        self.query = Field(placeholder="Type to search: a name, burn, rare, warrior…")
        self.focus = self.list = Choices()
        self._open(0)

    def typed(self, key: str) -> bool:
        """Letters go to the search; the arrows and the help key stay actions."""
        kept = {"help", "search"}.intersection(self.ui.keymap.actions(key))
        if kept or key in ("left", "right", "home", "end") or not self.query.typed(key):
            return False
        self._open(self.tab)
        return True

    def paint(self, canvas: Canvas) -> None:
        tabs, query, body = canvas.rows(1, 1, None)
        paint_tabs(tabs, _TABS, self.tab, self._open)
        self.query.paint(query.fill("on raised").inset(1))
        roomy = body.width >= 120 and body.height >= 30
        names, page = body.columns(46 if roomy else 36, None)
        inside = names.frame("Compendium", "accent", foot=f"{len(self.list.items)} found")
        self.list.paint(inside)
        if not self.list.current:
            elsewhere = len(search(self.entries, self.query.text))
            inside.inset(1).wrap(
                f"None here; {elsewhere} under All." if elsewhere else "Nothing.", "dim"
            )
            page.frame()
            return
        entry: Entry = self.list.current.value
        if entry is not self._shown:
            self._shown, self._text = entry, Scroll(entry.explain())
        inside = page.frame(entry.name).inset(1)
        if entry.picture:
            picture, inside = inside.rows(14 if roomy else 9, None, gap=roomy)
            self._paint_picture(picture, entry.picture)
        self._text.paint(inside)

    def hints(self) -> Sequence[Hint]:
        return [
            ("back", "clear" if self.query.text else "back"),
            (("up", "down"), "choose"),
            (("left", "right"), "kind"),
            ("confirm", "read it all"),
        ]

    def do_left(self) -> None:
        self._open(self.tab - 1)

    def do_right(self) -> None:
        self._open(self.tab + 1)

    do_previous, do_next = do_left, do_right

    def do_inspect(self) -> None:
        if self.list.current:
            entry: Entry = self.list.current.value
            self.ui.open(Popup(self.ui, entry.name, entry.explain()))

    do_confirm = do_inspect

    def do_back(self) -> None:
        if self.query.text:
            self.query.text = ""
            self._open(self.tab)
        else:
            self.close()

    def _open(self, tab: int) -> None:
        self.tab = tab % len(_TABS)
        shelf = [each for each in self.entries if _TABS[self.tab] in ("All", each.shelf)]
        found = search(shelf, self.query.text)
        self.list.set([Choice(each.label, note=each.note, value=each) for each in found])
        self.list.move_to(0)

    def _paint_picture(self, canvas: Canvas, thing: goods.Good | Enemy) -> None:
        if isinstance(thing, Enemy):
            art = thing.large_art if 0 < len(thing.large_art) <= canvas.height else thing.art
            shore = paint_shore(canvas, canvas.height - 2 if thing.callings else len(art))
            if thing.callings:
                hat, weapon = (self.ui.catalog.get(Calling, id) for id in thing.callings)
                paint_avatar(shore.centred(12, shore.height), hat, weapon, "fierce", True)
            else:
                paint_standing(shore, art, "ink")
        elif isinstance(thing, CardView) and thing.upgrade:
            plain, better = canvas.centred(56, canvas.height).columns(None, None)
            goods.paint_good(plain, thing)
            goods.paint_good(better, thing.upgrade, "upgraded")
        else:
            goods.paint_good(canvas.centred(36, canvas.height), thing)
