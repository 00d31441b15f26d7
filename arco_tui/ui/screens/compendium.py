"""Everything in the game, searched as you type."""

from collections.abc import Sequence

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widgets import Input, OptionList, Static, Tabs

from arco_tui.games.arena.view import CardView
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.collection import collection
from arco_tui.run.view import ItemView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.keys import Hint, bind, from_textual
from arco_tui.ui.screens.navigation import Try
from arco_tui.ui.text.collected import legend, noted
from arco_tui.ui.text.content import content
from arco_tui.ui.text.entries import Entry, entries
from arco_tui.ui.widgets.base import ArcoScreen, ArcoWidget
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.card import CardFace, CardWidget
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.item import ItemFace, ItemWidget
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.tabs import PagedTabBar
from arco_tui.wording.compendium import KINDS, progress, search

_TABS = ("All", *KINDS)


class SearchField(Input):
    """It always has the focus, so it leaves to the screen each key that it has no use for."""

    app = getters.app(BaseApp)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        useful = {
            "cursor_left": not self.cursor_at_start,
            "cursor_right": not self.cursor_at_end,
            "home": bool(self.value),
            "end": bool(self.value),
        }
        if action.startswith(("submit", "scroll_", "page_")):
            return False
        return bool(parameters) or useful.get(action, True)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Inspect's letter is still typed, but its binding stays for the right mouse button."""
        actions = self.app.keymap.actions(from_textual(key, character))
        kept = {"help", "search", "inspect", "try"}.intersection(actions)
        return not kept and super().check_consume_key(key, character)


class Figure(Picture[Portrait]):
    def draw(self, canvas: Canvas, who: Portrait) -> None:
        shore = paint_shore(canvas, canvas.height - 2)
        paint_portrait(shore, who, self.app.catalog, self.app.look)


class EntryPage(ArcoWidget):
    """One entry: its picture, if it has one, over its text."""

    DEFAULT_CSS = """
    EntryPage {
        width: 1fr; padding: 0 1; border: round $frame;
        border-subtitle-color: $dim;
    }
    EntryPage #pictures { height: 9; align-horizontal: center; }
    EntryPage CardWidget { width: 1fr; max-width: 26; }
    EntryPage ItemWidget { width: 36; }
    EntryPage Figure { width: 1fr; }
    .-tall EntryPage #pictures { height: 14; margin-bottom: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._card, self._upgrade = CardWidget(), CardWidget()
        self._item, self._figure, self._text = ItemWidget(), Figure(), TextPane()
        self._text.can_focus = False
        self._pictures = Horizontal(
            self._card, self._upgrade, self._item, self._figure, id="pictures"
        )

    def compose(self) -> ComposeResult:
        yield self._pictures
        yield self._text

    def show(self, entry: Entry | None) -> None:
        thing = entry.picture if entry else None
        card = thing if isinstance(thing, CardView) else None
        self._card.value = CardFace(card) if card else None
        self._upgrade.value = CardFace(card.upgrade, "upgraded") if card and card.upgrade else None
        self._item.value = ItemFace(thing) if isinstance(thing, ItemView) else None
        self._figure.value = thing if isinstance(thing, Portrait) else None
        for picture in (self._card, self._upgrade, self._item, self._figure):
            picture.display = picture.value is not None
        self._pictures.display = thing is not None
        self.border_title = content(entry.name, "bold") if entry else None
        self._text.show(entry.explain() if entry else ())


class CompendiumScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    CompendiumScreen #found {
        width: 36; border: round $accent;
        border-subtitle-color: $dim;
    }
    CompendiumScreen.-wide #found { width: 46; }
    CompendiumScreen ChoiceList { height: 1fr; scrollbar-gutter: stable; }
    CompendiumScreen ChoiceList > .option-list--option-highlighted {
        color: $block-cursor-foreground; background: $block-cursor-background;
        text-style: $block-cursor-text-style;
    }
    CompendiumScreen TabBar { width: 1fr; }
    CompendiumScreen #more { width: 8; padding: 0 1; color: $dim; background: $panel; }
    CompendiumScreen.-wide #more { display: none; }
    CompendiumScreen #nothing { padding: 0 1; color: $dim; }
    """
    BINDINGS = [
        *(bind(name, f"move('cursor_{name}')") for name in ("up", "down")),
        *(bind(name, f"move('{name}')") for name in ("page_up", "page_down", "first", "last")),
        *(bind(name, "turn(-1)") for name in ("left", "previous")),
        *(bind(name, "turn(1)") for name in ("right", "next")),
        bind("confirm", "inspect"),
        bind("inspect"),
        bind("try", priority=True),
        bind("search", priority=True),
        bind("help", "app.help", priority=True),
    ]

    def __init__(self, entry: Entry | None = None) -> None:
        """It opens at `entry`, if there is one."""
        super().__init__()
        self._wanted, self._searched = entry, ("", "")
        self._collection = collection(Career.load())
        self._tabs = PagedTabBar(*_TABS, index=_TABS.index(entry.kind) if entry else 0)
        self._field = SearchField(
            placeholder="Type to search: a name, burn, rare, warrior…",
            max_length=60,
            select_on_focus=False,
        )
        self._field.cursor_blink = False
        self._list, self._nothing, self._page = ChoiceList(), Static(id="nothing"), EntryPage()
        self._list.can_focus = False
        self._found = Vertical(self._nothing, self._list, id="found")
        self._found.border_title = "Compendium"

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._tabs, Static("more ▸", id="more"))
        yield self._field
        yield Horizontal(self._found, self._page)
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        typed = self._field.value
        return [
            ("back", "clear" if typed else "back"),
            (("up", "down"), "choose"),
            ("next" if typed else ("left", "right"), "kind"),
            ("confirm", "read it all"),
            ("try", "try it"),
        ]

    async def action_move(self, action: str) -> None:
        await self._list.run_action(action)

    def action_turn(self, step: int) -> None:
        self._tabs.index += step

    @on(events.Click, "#more")
    def _turn_to_the_rest(self) -> None:
        self._tabs.turn_page()

    def action_search(self) -> None:
        self._field.select_all()

    def action_back(self) -> None:
        if self._field.value:
            self._field.clear()
        else:
            super().action_back()

    @on(OptionList.OptionSelected)
    def action_inspect(self) -> None:
        if current := self._list.current:
            self.app.push_screen(TextDialog(current.value.name, current.value.explain()))

    def action_try(self) -> None:
        if current := self._list.current:
            self.post_message(Try(current.value.definition))

    @on(Input.Changed)
    @on(Tabs.TabActivated)
    def _search(self) -> None:
        kind, query = _TABS[self._tabs.index], self._field.value
        if (kind, query) == self._searched:  # both announce themselves when they are mounted
            return
        self._searched, matches = (kind, query), search(entries(self.app.catalog), query)
        found = [each for each in matches if kind in ("All", each.kind)]
        self._list.highlighted = None
        self._list.set_choices(
            Choice(each.label, note=noted(each, self._collection), value=each) for each in found
        )
        if self._wanted in found:
            self._list.highlighted = found.index(self._wanted)
            self.call_after_refresh(self._list.scroll_to_highlight, top=True)
        self._wanted = None
        met = "" if query else progress(kind, found, self._collection)
        self._found.border_subtitle = met or f"{len(found)} found"
        self._page.border_subtitle = content(legend(kind)) or None
        self._nothing.display = not found
        if not found:
            self._nothing.update(f"None here; {len(matches)} under All." if matches else "Nothing.")
            self._page.show(None)

    def on_option_list_option_highlighted(self) -> None:
        if current := self._list.current:
            self._page.show(current.value)
