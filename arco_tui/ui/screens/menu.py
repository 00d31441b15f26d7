"""The main menu. It loads no content and no game until it has been painted."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module

from textual import work
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import OptionList, Static
from textual.worker import get_current_worker

from arco_tui import __version__
from arco_tui.journal import history
from arco_tui.journal.errors import LogError
from arco_tui.journal.format import RACE
from arco_tui.journal.games import RUN
from arco_tui.journal.reader import prepare
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.title import paint_title
from arco_tui.ui.art.words import joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Open, Resume
from arco_tui.ui.seen import has_seen
from arco_tui.ui.terminal.page import in_browser
from arco_tui.ui.text.captions import hero_in_full
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.picture import Picture
from arco_tui.wording.company import challenging

MOTTO = "Roll the dice. Climb the ladder. Please the crowd."
GUEST_NOTICE = (
    "You are a guest, and nothing is kept once you leave. For an account, make a key with "
    "'ssh-keygen -t ed25519' and connect again."
)
BROWSER_GUEST_NOTICE = (
    "You are a guest, and nothing is kept once you leave. If you have an account here, enter a "
    "link code under Account."
)

_HEADINGS = ("VOYAGE", "EXHIBITIONS", "LIBRARY", "MORE")
_PLACES = {
    "New run": ("new run", "Make a hero and set sail: three acts, one life."),
    "Daily run": ("daily", "One sea and one hero for everybody today. Your first try is ranked."),
    "Challenges": ("challenges", "A set hero, a set deck, and one odd idea to win with."),
    "Tutorial": ("tutorial", "New here? Learn the arena, or a side game, by playing it."),
    "Lobby": (
        "lobby",
        "Play against others here: send a challenge, join a table or meet a friend.",
    ),
    "Duel": ("duel", "Two fighters choose their moves in secret. For one player or two."),
    "Ruins": ("ruins", "Tactics on a grid, among the old machines. For one player or two."),
    "Tavern": ("tavern", "A card game: climb with ever higher cards, then strike with a low one."),
    "Career": ("career", "Your wall in the Colosseum, your figures and your laurels."),
    "History": ("history", "Your runs and records. Watch any of them again."),
    "Demos": ("demos", "Watch a recorded game, and take over when you like."),
    "Compendium": ("compendium", "Search every card, combo, Gem, enemy and keyword."),
    "Rules": ("rules", "How the arena and the voyage work, in a few short pages."),
    "Training yard": ("yard", "Try any card, Gem or enemy in a fight that counts for nothing."),
    "Watch others": ("players", "See who is playing now, and look over their shoulder."),
    "Leaderboards": ("leaderboards", "The best runs of each day and season, and the ratings."),
    "Account": ("account", "Your name, your keys, and who may watch or challenge you."),
    "Mods": ("mods", "See what each of your mods does, and turn it on or off."),
    "Settings": ("settings", "Theme, animation and keys."),
}
_NEEDED_BY_A_RUN = ("ui.screens.new_run.screen", "ui.screens.play", "ui.scenes.arena.scene")


class TitlePicture(Picture[str]):
    def draw(self, canvas: Canvas, motto: str) -> None:
        paint_title(canvas, motto)


class MenuColumn(OpenEndedList):
    """Each choice's `value` describes it."""

    def on_enter(self) -> None:
        self.focus()


class MenuScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    MenuScreen {
        TitlePicture { height: 1fr; }
        #greeting { height: 1; text-align: center; color: $dim; }
        #columns { align-horizontal: center; padding: 0 1; }
        .headed { width: 1fr; max-width: 26; margin: 0 1; }
        #about { height: 2; padding: 1 1 0 1; text-align: center; }
        #version { display: none; padding: 1 1 0 1; text-align: right; color: $faint; }
    }
    MenuScreen.-tall #version { display: block; }
    """
    BINDINGS = [
        *(bind(name, "across(-1)") for name in ("left", "previous")),
        *(bind(name, "across(1)") for name in ("right", "next")),
        bind("up", "across(-1, -1)"),
        bind("down", "across(1, 0)"),
        bind("search", "app.open('compendium')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saved = history.latest_unfinished(game=None)
        more = ["Watch others", "Leaderboards", "Account"] if self.app.lobby else ["Mods"]
        leave = Choice("Quit", self.app.exit, value="All is saved.")
        self.columns = [
            MenuColumn(self._voyage()),
            MenuColumn(self._exhibitions()),
            MenuColumn(self._places("Career", "History", "Compendium", "Training yard", "Rules")),
            MenuColumn([*self._places(*more, "Settings"), leave]),
        ]
        if not (self._saved or has_seen("tutorial") or history.latest()):
            self.columns[0].action_last()
        self._greeting, self._about = Static(id="greeting"), Static(id="about")

    def compose(self) -> ComposeResult:
        yield TitlePicture(MOTTO)
        yield self._greeting
        with HorizontalGroup(id="columns"):
            for heading, column in zip(_HEADINGS, self.columns, strict=True):
                with VerticalGroup(classes="headed") as group:
                    group.border_title = f" {heading} "
                    yield column
        yield self._about
        yield Static(__version__, id="version")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [(("left", "right", "up", "down"), "choose"), ("confirm", "open"), ("quit", "quit")]

    @property
    def column(self) -> MenuColumn:
        return self.focused if isinstance(self.focused, MenuColumn) else self.columns[0]

    def on_mount(self) -> None:
        if self.app.lobby and self.app.lobby.membership().guest:
            self.app.say(BROWSER_GUEST_NOTICE if in_browser() else GUEST_NOTICE, "warning")
        if self.app.hall:
            self.app.hall_changed.subscribe(self, lambda _: self._greet())
        self.call_after_refresh(self._load_the_game)

    def on_screen_resume(self) -> None:
        """What was done meanwhile may have changed the name, or what there is to go on with."""
        self._greet()
        current = self.column.current
        learnt = current and current.label == "Tutorial" and has_seen("tutorial")
        before, self._saved = self._saved, history.latest_unfinished(game=None)
        if self._saved != before:
            self.columns[0].set_choices(self._voyage())
        if self._saved != before or learnt:
            self._go_to(0, 0)

    def action_across(self, step: int, row: int | None = None) -> None:
        row = self.column.highlighted if row is None else row
        self._go_to(self.columns.index(self.column) + step, row or 0)

    def action_back(self) -> None:
        """Esc only points at Quit, so that one too many never ends the program."""
        self._go_to(-1, -1)

    def on_option_list_option_highlighted(self) -> None:
        if current := self.column.current:
            self._about.update(content(current.value), layout=False)

    def on_descendant_focus(self) -> None:
        self.on_option_list_option_highlighted()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self.column.choices[event.option_index].choose:
            choose()

    def _go_to(self, at: int, row: int) -> None:
        column = self.columns[at % len(self.columns)]
        column.highlighted = min(row, column.option_count - 1) % column.option_count
        self.set_focus(column)

    @property
    def _challengers(self) -> list[str]:
        return [each.names[0] for each in self.app.hall.status.challenges] if self.app.hall else []

    def _greet(self) -> None:
        """A challenge shows here and in the lobby, never as a notice that could cover a game."""
        if not (self.is_active and (lobby := self.app.lobby)):
            return
        self.app.tell_missed()
        names = self._challengers
        waiting = f"{challenging(names)} in the Lobby" if names else ""
        greeting = joined(
            [f"Welcome, {lobby.membership().name}", [(waiting, "hype")] * bool(names)]
        )
        self._greeting.update(content(greeting), layout=False)
        if self.app.hall:
            self.columns[1].set_choices(self._exhibitions())

    def _exhibitions(self) -> list[Choice]:
        games = self._places("Duel", "Ruins", "Tavern", "Demos")
        if not self.app.hall:
            return games
        sign = [("●", "hype")] * bool(self._challengers)
        return [self._places("Lobby")[0]._replace(note=sign), *games]

    def _voyage(self) -> list[Choice]:
        choices = self._places("New run", "Daily run", "Challenges", "Tutorial")
        if saved := self._saved:
            go_on = Choice("Continue", lambda: self.post_message(Resume(saved.file)))
            choices.insert(0, go_on._replace(value=_about(saved)))
        return choices

    def _places(self, *labels: str) -> list[Choice]:
        return [
            Choice(label, partial(self._open, _PLACES[label][0]), value=_PLACES[label][1])
            for label in labels
        ]

    def _open(self, place: str) -> None:
        self.post_message(Open(place))

    @work(thread=True)
    def _load_the_game(self) -> None:
        """While the player reads the menu, so that a run opens at once."""
        for name in _NEEDED_BY_A_RUN:
            import_module(f"arco_tui.{name}")
        prepare(RUN)
        if history.latest():
            import_module("arco_tui.ui.screens.career.screen")
            self._count_old_logs()

    def _count_old_logs(self) -> None:
        """So that the kits which they earn are open by the time that a hero is chosen."""
        from arco_tui.journal.career import book, counting  # which import the whole game

        if not book.Career.load().uncounted:
            return
        catalog = self.app.call_from_thread(lambda: self.app.catalog)
        with suppress(LogError):  # the career's screen says what is wrong
            for _ in counting.count_in(catalog):
                if get_current_worker().is_cancelled:
                    return


def _about(saved: history.Summary) -> str:
    if saved.problem:
        return f"Your saved game {saved.problem}."
    if not saved.hero:
        return (
            ", ".join(
                [f"Your unfinished game in the {saved.game.title()}", *saved.terms.in_words()]
            )
            + "."
        )
    facts = [
        "Your race" * (RACE in saved.marks),
        hero_in_full(saved.name, saved.hero),
        f"act {saved.act}, floor {saved.floor}" if saved.floor else f"act {saved.act}",
        f"{saved.score:,} SP",
        "daily" if saved.daily else f"tier {saved.tier}" * bool(saved.tier),
    ]
    return " · ".join(filter(None, facts))
