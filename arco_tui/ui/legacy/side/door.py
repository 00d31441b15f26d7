"""A side game's door: the form that sets up an exhibition."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from arco_tui.engine.text import plain
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.side import PERSON, SideGame
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.side.dials import Dials, Wheel
from arco_tui.ui.legacy.side.reading import RulebookPage, rule_topics
from arco_tui.ui.legacy.widgets.browser import Topic
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Prompt
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_RIVALS = {1: "Computer, easy", 2: "Computer, fair", 3: "Computer, hard", PERSON: "A friend, here"}


class Door(Page):
    """The form runs: start, the rival, the game's own rows, the seed, the rules."""

    game: ClassVar[type[SideGame[Any]]]
    invitation: ClassVar[str]
    """The first row, which starts the game."""

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.rival = Wheel("Against", [(name, level) for level, name in _RIVALS.items()], 1)
        self.seed = ""
        self.focus = self.form = Dials()

    def rows(self) -> Sequence[Choice]:
        return []

    def chosen(self) -> dict[str, Any]:
        """The fields of the setup that those rows stand for."""
        return {}

    def rulebook(self) -> Rulebook:
        raise NotImplementedError

    def guide(self) -> Sequence[Words]:
        raise NotImplementedError

    def paint_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Something was chosen: write the rows afresh."""
        self.form.set(
            [
                Choice(self.invitation, self._start),
                self.rival.row(self.refresh),
                *self.rows(),
                Choice("Seed", self._ask_seed, self.seed or "random"),
                Choice("Rules", self.do_rules),
            ]
        )

    def paint(self, canvas: Canvas) -> None:
        heading, body = canvas.rows(1, None)
        heading.fill("on panel").text(1, 0, self.rulebook().title, "accent bold")
        self.paint_body(body)

    def paint_form(self, canvas: Canvas) -> None:
        self.form.paint(canvas.frame("Exhibition"))

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("confirm", "confirm"),
            ("rules", "rules"),
            ("back", "back"),
        ]

    def own_rules(self) -> Sequence[Topic]:
        return rule_topics(self.rulebook(), self.guide())

    def do_rules(self) -> None:
        self.ui.open(RulebookPage(self.ui, self.rulebook().title, self.own_rules()))

    def _ask_seed(self) -> None:
        def keep(seed: str) -> None:
            self.seed = plain(seed.strip())
            self.refresh()

        text = "Any text. The same seed brings the same luck."
        self.ui.open(Prompt(self.ui, "Seed", text, Field(self.seed, placeholder="random"), keep))

    def _start(self) -> None:
        seed, levels = chosen_seed(self.seed or None), (PERSON, self.rival.value)
        setup = self.game.setup_type(seed=seed, **self.chosen() | {"levels": levels})
        self.ui.swap(self, "play", Session.create(self.ui.catalog, self.game, setup))
