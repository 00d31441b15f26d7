"""The main menu. It loads no content and no game until one is chosen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui import __version__
from arco_tui.journal import history
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.seen import has_seen
from arco_tui.ui.legacy.title import Title
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.popup import Ask

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_PAGES = {
    "Tutorial": ("tutorial", "New here? Three short fights teach you all that you need."),
    "New run": ("hero", "Make a hero and set sail: three acts, one life."),
    "Duel": ("duel", "Two fighters choose their moves in secret. For one player or two."),
    "Ruins": ("ruins", "Tactics on a grid, among the old machines. For one player or two."),
    "Tavern": ("tavern", "The ladder, with a pack of playing cards. For one player or two."),
    "History": ("history", "Your runs and records. Watch any of them again."),
    "Demos": ("demos", "Watch a recorded game, and take over when you like."),
    "Compendium": ("compendium", "Search every card, combo, Gem, enemy and keyword."),
    "Rules": ("rules", "How the arena and the voyage work, in a few short pages."),
    "Settings": ("settings", "Theme, animation and keys."),
}


class MainMenu(Page):
    """Columns of choices. Each choice's `value` is the line that describes it."""

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.title = Title()
        self.columns = {name: Choices() for name in ("Voyage", "Exhibitions", "Library", "More")}
        self.resumed()
        if not self.saved and not has_seen("tutorial") and not history.latest():
            self.column.move_to(len(self.column.items))

    def resumed(self) -> None:
        def pages(*labels: str) -> list[Choice]:
            return [
                Choice(label, partial(self.ui.open, _PAGES[label][0]), value=_PAGES[label][1])
                for label in labels
            ]

        before = getattr(self, "saved", None)
        self.saved = history.latest_unfinished(game=None)
        about = "One sea and one hero for everybody today. Your first try is ranked."
        daily = Choice("Daily run", self._daily, value=about)
        extra = [Choice(label, partial(go, self.ui)) for label, go in self.ui.options.entries]
        onward = (
            [Choice("Continue", self._continue, value=_about(self.saved))] if self.saved else []
        )
        rows = (
            [*onward, *pages("New run"), daily, *pages("Tutorial")],
            pages("Duel", "Ruins", "Tavern"),
            pages("History", "Demos", "Compendium", "Rules"),
            [*extra, *pages("Settings"), Choice("Quit", self.close, value="All is saved.")],
        )
        for column, choices in zip(self.columns.values(), rows, strict=True):
            column.set(choices)
        if not self.focus or self.saved != before or self._learnt:
            self._go_to(0, 0)

    def paint(self, canvas: Canvas) -> None:
        roomy = canvas.height >= 34
        rows = min(6, max(len(column.items) for column in self.columns.values()))
        picture, lists, about = canvas.rows(None, rows + 2 + roomy, 2 + roomy)
        self.title.paint(picture, None)
        if player := self.ui.options.player:
            lists.inset(1).text(0, 0, f"Welcome, {player}", "dim", align="centre", cut=True)
        lists = lists.centred(min(lists.width - 2, 108), lists.height).part(0, 1)
        places = lists.columns(*[None] * len(self.columns), gap=1)
        for at, (name, column) in enumerate(self.columns.items()):
            self._paint_column(places[at], at, name, column)
        if current := self.column.current:
            about.inset(2).wrap(current.value or "", "ink", y=1, align="centre", cut=True)
        if roomy:
            about.inset(1).text(0, about.height - 1, __version__, "faint", align="right")

    def hints(self) -> Sequence[Hint]:
        return [(("left", "right", "up", "down"), "choose"), ("confirm", "open"), ("quit", "quit")]

    @property
    def column(self) -> Choices:
        return list(self.columns.values())[self.at]

    def do_left(self) -> None:
        self._go_to(self.at - 1, self.column.index)

    def do_right(self) -> None:
        self._go_to(self.at + 1, self.column.index)

    do_previous, do_next = do_left, do_right

    def do_up(self) -> None:
        if self.column.index:
            self.column.do_up()
        else:
            self.do_left()
            self.column.do_last()

    def do_down(self) -> None:
        if self.column.index + 1 < len(self.column.items):
            self.column.do_down()
        else:
            self._go_to(self.at + 1, 0)

    def do_search(self) -> None:
        self.ui.open("compendium")

    def do_back(self) -> None:
        """Esc only points at Quit, so that one too many never ends the program."""
        self._go_to(-1, 0)
        self.column.do_last()

    @property
    def _learnt(self) -> bool:
        current = self.column.current
        return current is not None and current.label == "Tutorial" and has_seen("tutorial")

    def _go_to(self, at: int, row: int) -> None:
        self.at = at % len(self.columns)
        self.focus = self.column
        self.column.move_to(row)

    def _paint_column(self, canvas: Canvas, at: int, name: str, column: Choices) -> None:
        end = canvas.text(2, 0, name.upper(), "accent")
        canvas.put(end + 1, 0, "─" * (canvas.width - end - 2), "frame")
        if at == self.at:
            column.paint(canvas.part(0, 1))
            return
        for row, choice in enumerate(column.items[: canvas.height - 1]):
            canvas.text(2, row + 1, choice.label, "ink", cut=True)
            go = partial(self._go_to, at, row)
            canvas.part(0, row + 1, None, 1).hot(partial(self._click, at, row), hover=go)

    def _click(self, at: int, row: int) -> None:
        self._go_to(at, row)
        self.column.do_confirm()

    def _continue(self) -> None:
        from arco_tui.ui.legacy.resuming import resume

        if self.saved:
            resume(self.ui, self.saved.file)

    def _daily(self) -> None:
        """The one ranked try is never spent without a word."""
        from arco_tui.journal.starting import daily, start_daily
        from arco_tui.ui.legacy.resuming import resume

        def start() -> None:
            if daily(self.ui.catalog).day != offer.day:
                self._daily()
                self.ui.say("It is past midnight UTC, and a new day's run has begun.", "warn")
            else:
                self.ui.open("play", start_daily(self.ui.catalog, offer.day)[0])

        offer, answers = daily(self.ui.catalog), []
        if file := offer.unfinished:
            answers.append(Choice("Continue today's run", partial(resume, self.ui, file)))
        if not offer.why_no_start:
            answers.append(Choice("Start a practice run" if offer.tried else "Set sail", start))
        terms = f"This first try is ranked, and the coach keeps quiet. {offer.deadline}"
        if offer.why_no_start:
            terms = f"Your ranked try is under way. {offer.deadline}"
        elif offer.tried:
            terms = "You have had today's ranked try; any other is practice."
        text = f"Today everybody sails as {_hero(offer.hero.name, str(offer.hero))}.\n{terms}"
        title = f"Daily run, {offer.day}"
        self.ui.open(Ask(self.ui, title, text.strip(), [*answers, Choice("Back")]))


def _hero(name: str, picks: str) -> str:
    archetype, *callings = picks.split(":")
    return f"{name} the {archetype.title()} ({', '.join(callings)})".removeprefix(" the ")


def _about(saved: history.Summary) -> str:
    if saved.problem:
        return f"Your saved game {saved.problem}."
    if not saved.hero:
        return f"Your unfinished game in the {saved.game.title()}."
    facts = [
        _hero(saved.name, saved.hero),
        f"act {saved.act}, floor {saved.floor}" if saved.floor else f"act {saved.act}",
        f"{saved.score:,} SP",
        "daily" if saved.daily else f"tier {saved.tier}" * bool(saved.tier),
    ]
    return " · ".join(filter(None, facts))
