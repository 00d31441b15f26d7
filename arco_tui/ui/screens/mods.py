"""The installed mods: each with its errors and what it overrides, to be turned on or off."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from threading import Lock

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from arco_tui.content import switches
from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import load_catalog, mods_folder
from arco_tui.content.mod_reports import ModReport
from arco_tui.engine.errors import ArcoError
from arco_tui.ui.art.words import Span, Words, joined, wrapped
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane
from arco_tui.ui.widgets.text_block import TextBlock

MOST_LINES = 100
"""Of each section."""

_SIGNS: dict[str, Span] = {
    "on": ("● ", "good"),
    "off": ("○ ", "dim"),
    "broken": ("× ", "bad"),
    "passed over": ("· ", "dim"),
}
_HEADING_STYLES = {"Errors": "bad", "Passed over": "warn", "Clashes": "warn"}
_READ_AGAIN = Choice([("  Read the files again", "dim")])
_READING = Lock()


class ModsScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    ModsScreen {
        #summary { height: 1; padding: 0 1; background: $panel; }
        #listed { width: 32; border: round $frame; }
        ChoiceList { height: 1fr; }
        TextPane { padding: 0 1; border: round $frame; scrollbar-gutter: stable; }
        #listed:focus-within, TextPane:focus { border: round $accent; }
    }
    ModsScreen.-wide #listed { width: 44; }
    ModsScreen.-wide.-tall TextPane { padding: 1 2; }
    """
    BINDINGS = [
        bind("confirm", priority=True),
        bind("left", "app.focus_previous"),
        bind("right", "app.focus_next"),
    ]

    def __init__(self) -> None:
        super().__init__()
        if self.app.lobby:
            raise ArcoError("On a server, the host chooses the mods.")
        self._summary = TextBlock(id="summary")
        self._list, self._details = ChoiceList(), TextPane()

    def compose(self) -> ComposeResult:
        yield self._summary
        with Horizontal():
            with Vertical(id="listed") as listed:
                listed.border_title = "Mods"
                yield self._list
            yield self._details
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        mod, keys = self.chosen, list[Hint]()
        if not mod or mod.state != "passed over":
            verb = "read again" if not mod else "turn on" if mod.state == "off" else "turn off"
            keys.append(("confirm", verb))
        if self.focused is self._details:
            return [*keys, (("up", "down"), "scroll"), ("left", "mods"), ("back", "back")]
        return [*keys, (("up", "down"), "choose"), ("right", "details"), ("back", "back")]

    @property
    def chosen(self) -> ModReport | None:
        return self._list.current.value if self._list.current else None

    def on_mount(self) -> None:
        self._reload()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_chosen)

    def on_option_list_option_highlighted(self) -> None:
        self._show_chosen()

    def on_option_list_option_selected(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        if mod := self.chosen:  # whose report may be a key behind
            switches.turn(mod, on=mod.file in switches.turned_off())
        self._reload()

    def _reload(self) -> None:
        """Whenever the player leaves, the next game has the mods as they now are."""
        self.app.forget_catalog()
        self._summary.show([[("Reading the mods…", "dim")]])
        self._load()

    @work(exclusive=True)
    async def _load(self) -> None:
        catalog = await asyncio.to_thread(_load_in_turn)
        self.app.catalog, chosen = catalog, self.chosen
        mods = sorted(catalog.reports, key=lambda mod: (mod.name.casefold(), mod.file))
        at = next((n for n, mod in enumerate(mods) if chosen and mod.file == chosen.file), None)
        self._list.set_choices([*map(_choice, mods), _READ_AGAIN], at)
        self._summary.show([_summary(catalog)])
        self._show_chosen()
        self.refresh_bindings()

    def _show_chosen(self) -> None:
        mod, width = self.chosen, self._details.scrollable_content_region.width
        self._details.border_title = content(mod.title if mod else "Your mods")
        self._details.show(list(_details(mod, max(width, 20)) if mod else _about_mods()))


def _load_in_turn() -> Catalog:
    """A reading that a later key has overtaken still runs to its end."""
    with _READING:
        return load_catalog()


def _choice(mod: ModReport) -> Choice:
    sign, style = _SIGNS[mod.state]
    note: str = "skipped" if mod.is_broken else mod.state
    if mod.state == "on" and (mod.clashes or mod.warnings):
        note, style = "! on", "warn"
    name = mod.file if mod.state == "passed over" else mod.name
    label = [(sign, style), (name, "" if mod.state in ("on", "broken") else "dim")]
    return Choice(label, note=[(note, style)], value=mod)


def _summary(catalog: Catalog) -> Words:
    states = Counter("skipped" if mod.is_broken else mod.state for mod in catalog.reports)
    counts = ", ".join(f"{number} {state}" for state, number in states.most_common())
    unranked = " A run with mods counts for no record." * bool(catalog.mods)
    return [f"{counts or 'No mods are installed'}.", (unranked, "dim")]


def _details(mod: ModReport, width: int) -> Iterator[Words]:
    facts = [f"by {mod.author}" * bool(mod.author), mod.file * (mod.file != mod.name)]
    standing = [(mod.standing.capitalize(), f"{_SIGNS[mod.state][1]} bold")]
    yield joined([standing, *([(fact, "dim")] for fact in facts if fact)])
    if mod.description:
        yield mod.description
    for heading, lines in mod.sections().items():
        yield ""
        yield [(heading, f"{_HEADING_STYLES.get(heading, 'accent')} bold")]
        for line in lines[:MOST_LINES]:
            for number, row in enumerate(wrapped(line, width - 2)):
                yield [("  " if number else "· ", "faint"), *row]
        if more := len(lines[MOST_LINES:]):
            yield [(f"  and {more:,} more, which 'arco content mods' prints", "dim")]


def _about_mods() -> Iterator[Words]:
    yield "A mod adds cards, enemies, maps and more, or changes them. Put its folder or zip in"
    yield ""
    yield [(str(mods_folder()), "accent")]
    yield ""
    yield "and read the files again. To start one of your own, run"
    yield ""
    yield [("arco content new NAME", "accent")]
