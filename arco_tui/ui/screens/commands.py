"""The command palette: what can be done here, by name, and any entry of the compendium."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, cast

from textual.binding import Binding
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from arco_tui.teaching.courses import courses
from arco_tui.ui.art.words import Words, shortened, unstyled, width_of
from arco_tui.ui.keys import ACTIONS, PICKS, bind
from arco_tui.ui.screens.menu import MenuScreen
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen, Dialog
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.guides import open_course

ROW_WIDTH = 58
MOST_ENTRIES = 40

_STEERING = {"left", "right", "up", "down", "page_up", "page_down", "first", "last", *PICKS}
_STEERING |= {"next", "previous"}
"""Listed last, since their keys are quicker."""


class Command(NamedTuple):
    name: str
    note: Words
    run: Callable[[], object]

    @property
    def row(self) -> Content:
        name = shortened(self.name, ROW_WIDTH - width_of(self.note) - 1)
        gap = " " * (ROW_WIDTH - width_of(name) - width_of(self.note))
        return content([*name, gap]) + content(self.note, "dim")

    def score(self, query: str) -> float:
        """Nothing unless the name has every word; most for that very name."""
        name, words = self.name.casefold(), query.casefold().split()
        if not all(word in name for word in words):
            return 0
        whole = " ".join(words)
        return (1 + (f" {whole}" in f" {name}") + name.startswith(whole) + (name == whole)) / 4


class Commands(Provider):
    @property
    def app(self) -> BaseApp:  # type: ignore[override]
        return cast(BaseApp, super().app)

    async def discover(self) -> Hits:
        for command in self._at_hand():
            yield DiscoveryHit(command.row, command.run, command.name)

    async def search(self, query: str) -> Hits:
        entries = sorted(self._entries(), key=lambda each: -each.score(query))[:MOST_ENTRIES]
        for command in (*self._at_hand(), *self._courses(), *entries):
            if score := command.score(query):
                yield Hit(score, command.row, command.run, command.name)

    def _at_hand(self) -> list[Command]:
        """A place such as Settings is left out where an action of its name goes there."""
        actions = dict(self._actions())
        steering = [actions.pop(name) for name in list(actions) if name in _STEERING]
        named = {each.name for each in actions.values()}
        places = [each for each in self._places() if each.name not in named]
        if isinstance(self.screen, MenuScreen):
            return [*places, *actions.values(), *steering]
        return [*actions.values(), *places, *steering]

    def _actions(self) -> Iterator[tuple[str, Command]]:
        """First those of the key line, with its word too if that is another."""
        hints = self.screen.hints() if isinstance(self.screen, ArcoScreen | Dialog) else ()
        meaning = {name: word for name, word in hints if isinstance(name, str)}
        bindings = self.screen.active_bindings.values()
        active = {each.binding.id for each in bindings if each.enabled and each.binding.show}
        for name in {**meaning, **ACTIONS}:
            if name in active:
                label, word = ACTIONS[name].label, meaning.get(name, "")
                if word.removesuffix("s") not in label:
                    label = word if label in word else f"{label} ({word})"
                key, run = self.app.keymap.label(name), partial(self.app.run_binding, name)
                yield name, Command(label[0].upper() + label[1:], [(key, "key")], run)

    def _places(self) -> Iterator[Command]:
        """From the menu, all of its own. Elsewhere, those that leave a game as it is."""
        if isinstance(self.screen, MenuScreen):
            for choice in (each for column in self.screen.columns for each in column.choices):
                if choice.choose:
                    yield Command(unstyled(choice.label), "", choice.choose)
            return
        yield Command("Compendium", "", partial(self._open_compendium, None))
        yield Command("Rules", "", partial(self.app.post_message, Open("rules")))
        yield Command("Tutorial", "", partial(self.app.post_message, Open("tutorial")))
        yield Command("Main menu", "", partial(self.app.post_message, GoToMenu()))

    def _courses(self) -> Iterator[Command]:
        for id, course in courses(self.app.catalog).items():
            yield Command(f"Tutorial: {course.name}", "guide", partial(open_course, self.app, id))

    def _entries(self) -> Iterator[Command]:
        from arco_tui.ui.text.entries import entries  # the games, needed only once a word is typed

        for entry in entries(self.app.catalog):
            yield Command(entry.name, entry.kind, partial(self._open_compendium, entry))

    def _open_compendium(self, entry: object) -> None:
        from arco_tui.ui.screens.compendium import CompendiumScreen  # as above

        again = isinstance(self.screen, CompendiumScreen)
        self.app.post_message(Open("compendium", {"entry": entry}, replace=again))


class Palette(CommandPalette):
    """Textual's, with none of Textual's own commands. app.tcss gives it its look."""

    BINDINGS = [Binding("enter", "run", priority=True), bind("back", "escape")]

    def __init__(self) -> None:
        super().__init__([Commands], placeholder="Type an action, a card, a keyword…")

    def on_mount(self) -> None:
        box = self.query_one("#--container")
        box.border_title = "Commands"
        keys = {"↑↓": "choose", "Enter": "go", "Esc": "close"}
        hints = [[(key, "key"), (f" {word}", "dim")] for key, word in keys.items()]
        box.border_subtitle = Content("  ").join(map(content, hints))

    async def action_run(self) -> None:
        """The search runs behind the typing, and a quick Enter would choose from an old list."""
        for worker in list(self.workers):
            if worker.node is self and not worker.is_cancelled:
                await worker.wait()
        await self.run_action("command_list('select')")
