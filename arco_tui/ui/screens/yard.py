"""The training yard: a run's own screen, on a game that can be started again at a key."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from arco_tui.content.schemas.base import Definition
from arco_tui.engine.game import Event
from arco_tui.run.events import RunEvent
from arco_tui.teaching.yard.visit import Yard
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, width_of
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import SceneSwitcher
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.holding import settings_and_help
from arco_tui.ui.screens.sailing import SailingScreen
from arco_tui.ui.screens.transcripts import SceneTranscript
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.picture import Picture
from arco_tui.wording.yard import mistakes_found, on_trial, things_to_try


class YardBar(Picture[tuple[Words, Sequence[tuple[str, str]]]]):
    """What is on trial, and the yard's own keys, for which a fight's key line has no room."""

    DEFAULT_CSS = "YardBar { height: 1; padding: 0 1; background: $select; }"

    def draw(self, row: Canvas, value: tuple[Words, Sequence[tuple[str, str]]]) -> None:
        (words, hints), x = value, row.width + 2
        for action, label in reversed(hints):
            hint = [(self.app.keymap.label(action), "key"), (f" {label}", "ink")]
            x -= width_of(hint) + 2
            row.text(x, 0, hint)
            row.part(x, 0, width_of(hint)).tag(action)
        row.part(0, 0, x - 2).text(0, 0, words, "title", cut=True)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self.app.call_later(self.app.run_binding, event.tag)


class MistakesDialog(TextDialog):
    """It answers True for another reload."""

    DEFAULT_CSS = "MistakesDialog .box { width: 100%; max-width: 110; border: round $bad; }"
    BINDINGS = [bind("reload", "dismiss(True)"), bind("confirm", "back")]

    def __init__(self, yard: Yard) -> None:
        text: list[Words] = []
        for mistake in yard.mistakes:
            file, colon, rest = mistake.partition(": ")
            text += [[(file + colon, "accent" if colon else "ink"), rest], ""]
        text.append([("Until the files are mended, the last good content is in play.", "dim")])
        super().__init__(mistakes_found(yard), text)

    def hints(self) -> Sequence[Hint]:
        return [("reload", "reload"), ("back", "play on"), (("up", "down"), "scroll")]


class _Ending(Snapshot):
    @property
    def scene(self) -> str:
        return "yard end"


class YardScreen(SailingScreen):
    """It covers whatever opened it, and leaves that as it was."""

    BINDINGS = [bind("reload"), bind("reseed")]

    def __init__(self, yard: Yard | None = None, entry: Definition | None = None) -> None:
        """The command line brings its own `yard`, and the compendium an `entry`."""
        self._alone, self._catalog_outside = bool(yard), None if yard else self.app.catalog
        self.yard = yard or Yard(self.app.catalog, reads_files=not self.app.lobby)
        if entry:
            self.yard.add(*things_to_try(entry, self.yard.catalog))
        super().__init__(self.yard.session)
        self._bar = YardBar()

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self.scenes
        yield KeyLine()

    async def on_mount(self) -> None:
        await self._begin()
        self._show_mistakes()

    def on_unmount(self) -> None:
        """A mod that was only tried must not follow the player into a run."""
        if self.yard.catalog is not self._catalog_outside:
            self.app.forget_catalog()

    def hints(self) -> Sequence[Hint]:
        if self.hold and self.session.game.result:
            return [*super().hints(), ("reseed", "another seed"), ("back", "leave")]
        return super().hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return parameters != ("map",) and super().check_action(action, parameters)

    # What the player asks for

    async def add(self, entry: Definition) -> None:
        self.yard.add(*things_to_try(entry, self.yard.catalog))
        await self._begin()

    async def action_reload(self) -> None:
        self.yard.reload()
        with self.app.batch_update():
            if self.yard.catalog is not self.app.catalog:  # a scene keeps the sprites that it drew
                await self.scenes.remove()
                self.scenes = SceneSwitcher(playable=True)
                await self.mount(self.scenes)
            await self._begin()
        self._show_mistakes()
        if self.yard.reads_files and not self.yard.mistakes:
            self.app.say("Reloaded.")

    async def action_reseed(self) -> None:
        self.yard.reseed()
        await self._begin()

    def action_back(self) -> None:
        """Where leaving would end the program, one Esc too many does not."""
        if not self._alone:
            self.app.close_screen()
            self.app.mash_guard.arm()
            return
        answers = [
            Choice("Keep playing"),
            Choice("Start again", partial(self.call_later, self._again)),
            *settings_and_help(self.app),
            Choice("Quit", self.app.exit),
        ]
        about = f"{on_trial(self.yard)}, on seed {self.yard.seed}."
        self.app.push_screen(Question("Training yard", about, answers))

    # The course of play

    async def _again(self) -> None:
        self.yard.again()
        await self._begin()

    async def _begin(self) -> None:
        yard = self.yard
        self.app.catalog = yard.catalog  # which has the sprites, and the compendium's entries
        self.session, self.hold = yard.session, None
        self._transcript = SceneTranscript(yard.session)
        self._draw_bar()
        if yard.session.game.result:  # the enemies fell, or the hero did, before any move
            await self._finish()
        else:
            await self._show(self._snapshot(yard.session.events), fresh=True)

    def _wait_at_last_blow(self, rest: Sequence[Event]) -> None:
        result = self.session.game.result
        if result == "lost" or (result and self.session.game.state.route[-1].kind != "event"):
            self.wait("start again", self._again)
        else:
            super()._wait_at_last_blow(rest)

    async def _finish(self) -> None:
        moves = [each for each in self.session.position.trail if each.move]
        gains = [event for each in moves for event in each.events if isinstance(event, RunEvent)]
        await self._show(_Ending(self.session.game, gains), fresh=True)
        self.wait("start again", self._again)

    # Showing

    def _draw_bar(self) -> None:
        yard = self.yard
        trouble = [(f"{mistakes_found(yard)} · ", "bad bold")] * bool(yard.mistakes)
        words: Words = [
            ("Yard ▸ ", "focus bold"),
            *trouble,
            on_trial(yard),
            (f" · seed {yard.seed}", "dim"),
        ]
        reload = "reload" if yard.reads_files else "again"
        hints = [("search", "add"), ("reseed", "new seed"), ("reload", reload)]
        self._bar.value = words, hints

    def _show_mistakes(self) -> None:
        def answered(again: bool | None) -> None:
            if again:
                self.call_later(self.action_reload)

        if self.yard.mistakes:
            self.app.push_screen(MistakesDialog(self.yard), answered)
