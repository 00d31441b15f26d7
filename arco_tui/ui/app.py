"""The app: its stylesheet, the keys that work everywhere, and the way from screen to screen."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message

from arco_tui.engine.errors import ArcoError
from arco_tui.journal.games import RUN
from arco_tui.journal.lobby import Lobby
from arco_tui.ui.keys import bind
from arco_tui.ui.screens.navigation import GoToMenu, Open, Play, Resume, Try
from arco_tui.ui.terminal.page import in_browser
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.input_queue import LEAST_HEIGHT, LEAST_WIDTH

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.session import Session
    from arco_tui.matches.remote import HallLink

PLACES = {
    "menu": "menu:MenuScreen",
    "new run": "new_run.screen:NewRunScreen",
    "daily": "daily:DailyDialog",
    "challenges": "challenges:ChallengesScreen",
    "career": "career.screen:CareerScreen",
    "play": "play:PlayScreen",
    "match": "match.screen:MatchScreen",
    "tutorial": "tutorial.contents:CoursesDialog",
    "course": "tutorial.screen:TutorialScreen",
    "yard": "yard:YardScreen",
    "settings": "settings:SettingsScreen",
    "mods": "mods:ModsScreen",
    "help": "help:HelpDialog",
    "rules": "help:RulesDialog",
    "compendium": "compendium:CompendiumScreen",
    "commands": "commands:Palette",
    "deck": "overlays.deck:DeckScreen",
    "combos": "overlays.deck:ComboScreen",
    "gear": "overlays.gear:GearScreen",
    "wine": "overlays.wine:WineDialog",
    "map": "overlays.chart:ChartScreen",
    "duel": "exhibitions.duel:DuelSetupScreen",
    "ruins": "exhibitions.ruins:RuinsSetupScreen",
    "tavern": "exhibitions.tavern:TavernSetupScreen",
    "replay": "replay.screen:ReplayScreen",
    "watch": "replay.watching:WatchScreen",
    "summary": "summary.screen:SummaryScreen",
    "history": "history.screen:HistoryScreen",
    "demos": "history.demos:DemosScreen",
    "lobby": "online.lobby:LobbyScreen",
    "room": "online.room:RoomScreen",
    "players": "online.players:PlayersScreen",
    "leaderboards": "online.boards:BoardsScreen",
    "account": "online.account:AccountDialog",
}
"""Each is imported when it is first opened, which keeps the start quick."""


class ArcoApp(BaseApp):
    TITLE = "Arco"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    COMMANDS = set()  # Textual's own include a screenshot, which would write a file on a server
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (LEAST_WIDTH, "-narrow"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (LEAST_HEIGHT, "-short"), (34, "-tall")]
    BINDINGS = [
        bind("quit", priority=True),
        Binding("ctrl+p", "command_palette", "commands", priority=True, id="palette"),
        Binding("ctrl+z", "suspend_process", "suspend", priority=True, id="suspend"),
    ]

    def __init__(
        self,
        first: Message | None = None,
        catalog: "Catalog | None" = None,
        lobby: Lobby | None = None,
        largest: tuple[int, int] | None = None,
        hall: "HallLink | None" = None,
    ) -> None:
        """`first` says where to begin, if not on the menu. `largest` limits the window."""
        super().__init__(catalog, lobby, hall)
        self.animation_level = "none"  # scrolling and tabs, which would only delay an answer
        self._first, self._largest = first or GoToMenu(), largest
        if isinstance(first, Play):
            self.set_act(first.act)

    def on_mount(self) -> None:
        self.post_message(self._first)
        self.call_later(self._check_start)
        self._input = self.run_worker(self.take_input(), group="input")
        if self.hall:
            self.listen_to_hall(self.hall)
            self.call_later(self.tell_missed)
        if in_browser():
            self.settled.subscribe(self, lambda _: self.call_later(self.report_field))
        self.app_resume_signal.subscribe(self, self._repaint)
        if doubts := self.settings.doubts:
            self.say(f"{'; '.join(doubts[:3])}.", "warning")
        if problems := self.settings.problems:
            self.say(f"{'; '.join(problems[:3])}. The default is used instead.", "warning")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize) and self._largest:
            # A terminal can report its size among the keys, where no pty limits it.
            size = Size(*map(min, event.size, self._largest))
            event.size = event.virtual_size = event.container_size = size
        await super().on_event(event)

    def recovers(self) -> bool:
        return not self._input.is_finished and self.rescued()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A player's own binding beats Ctrl+P and Ctrl+Z, and a server has no shell to go to."""
        if action == "suspend_process":
            return not (self.lobby or in_browser()) and not self.keymap.actions("ctrl+z")
        return action != "command_palette" or not self.keymap.actions("ctrl+p")

    def action_open(self, place: str) -> None:
        self.post_message(Open(place))

    def action_learn(self, course: str) -> None:
        again = isinstance(self.screen, _kind("course"))
        self.post_message(Open("course", {"course": course}, replace=again))

    def action_command_palette(self) -> None:
        self._toggle("commands")

    def action_help(self) -> None:
        self._toggle("help")

    def action_settings(self) -> None:
        self._toggle("settings")

    def on_open(self, event: Open) -> None:
        screen = _kind(event.place)(**event.arguments)
        if event.replace:
            self.switch_screen(screen)
            self.mash_guard.arm()
        else:
            self.push_screen(screen)

    def on_play(self, event: Play) -> None:
        from arco_tui.journal.starting import late_notice  # the menu does without the games

        screen = _screen_for(event.session)
        self.ask_page("at", "/")
        self._pop_to(1 + self._has_menu())
        self.set_act(event.act)
        self.call_next(self.push_screen, screen)  # in the act's colours, so it is styled only once
        if notice := event.notice or late_notice(event.session):
            self.notify(notice, severity="warning", markup=False)

    def on_resume(self, event: Resume) -> None:
        from arco_tui.ui.screens.resuming import resume  # as above

        resume(self, event.file)

    def on_try(self, event: Try) -> None:
        if (depth := self._depth_of("yard")) is None:
            self.push_screen(_kind("yard")(entry=event.entry))
        else:
            self._pop_to(depth + 1)
            yard: Any = self.screen
            yard.call_later(yard.add, event.entry)

    def on_go_to_menu(self) -> None:
        self.ask_page("at", "/")  # a reload must no longer lead to a room or the stands
        if self._has_menu():
            self._pop_to(2)
        else:
            self._pop_to(1)
            self.push_screen(_kind("menu")())

    def close_screen(self) -> None:
        """Whatever was opened directly has the menu behind it, except a replay."""
        if len(self.screen_stack) > 2:
            super().close_screen()
        elif isinstance(self._first, Open) and self._first.place not in ("room", "players"):
            self.exit()
        else:
            self.on_go_to_menu()

    def _check_start(self) -> None:
        """If the first screen could not be opened, the reason is the command's error."""
        if len(self.screen_stack) == 1:
            self.crash = self.last_refusal
            self.exit()

    def _repaint(self, _: object) -> None:
        """After Ctrl+Z the terminal has lost the picture."""
        self.screen.refresh(layout=True)

    def _toggle(self, place: str) -> None:
        if (depth := self._depth_of(place)) is None:
            self.push_screen(_kind(place)())
        else:
            self._pop_to(depth)

    def _depth_of(self, place: str) -> int | None:
        kind = _kind(place)
        return next((n for n, each in enumerate(self.screen_stack) if type(each) is kind), None)

    def _has_menu(self) -> bool:
        """A game that is opened directly starts without loading it."""
        return len(self.screen_stack) > 1 and isinstance(self.screen_stack[1], _kind("menu"))

    def _pop_to(self, depth: int) -> None:
        while len(self.screen_stack) > depth:
            self.pop_screen()


def _screen_for(session: "Session") -> Any:
    from arco_tui.matches.client import LocalClient  # the menu does without the games

    if session.game.result:
        session.close()
        raise ArcoError("this game is over; it can be watched as a replay")
    if session.game.name == RUN:
        return _kind("play")(session)
    return _kind("match")(LocalClient(session))


def _kind(place: str) -> Any:
    return resolve_name(f"arco_tui.ui.screens.{PLACES[place]}")
