"""The form that sets up an exhibition: start, the rival, the game's own rows, seed and rules."""

from collections.abc import Sequence
from itertools import count
from typing import Any, ClassVar, Literal, cast

from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.engine.text import plain
from arco_tui.games.side import PERSON, SideGame
from arco_tui.journal.format import Terms
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.forms import Field, Form, Picker, PushButton, Row
from arco_tui.ui.widgets.guides import offer_guide
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.rulebook import WithRulebook
from arco_tui.wording.glossary import COMPUTERS


class SetupScreen(WithRulebook, ArcoScreen[None]):
    """It opens with the focus on the start button, so that Enter starts the game at once."""

    DEFAULT_CSS = """
    SetupScreen > #heading {
        height: 1; padding: 0 1; background: $panel; color: $accent; text-style: bold;
    }
    SetupScreen Form, SetupScreen .about {
        border: round $frame;
    }
    SetupScreen .about { padding: 0 1; border-subtitle-color: $dim; }
    SetupScreen Form { height: auto; max-height: 100%; }
    SetupScreen Form PushButton { width: 100%; }
    """
    AUTO_FOCUS = "#start"
    BINDINGS = [bind("rules"), bind("first")]

    GAME: ClassVar[type[SideGame[Any]]]
    INVITATION: ClassVar[str]
    """The words on the start button."""

    def __init__(self) -> None:
        super().__init__()
        computers = zip(COMPUTERS[: self.GAME.state_type.strongest], count(1))
        self.rival = Picker([*computers, ("A friend, here", PERSON)], 2, id="rival")
        self._best_of = Picker[Literal[1, 3]]([("One game", 1), ("Best of three", 3)])
        self._seed = Field(placeholder="random", id="seed")

    # For each game to fill in, beside `rulebook` and `guide`

    def compose_body(self) -> ComposeResult:
        """All between the heading and the key line, with `compose_form` somewhere in it."""
        raise NotImplementedError

    def compose_rows(self) -> ComposeResult:
        """The game's own part of the form."""
        return ()

    def chosen(self) -> dict[str, Any]:
        """The fields of the setup that those rows stand for. An `ArcoError` stops the start."""
        return {}

    # The same in each

    @property
    def level(self) -> int:
        """The rival's."""
        return cast(int, self.rival.value)

    def game_name(self) -> str:
        return self.GAME.name

    def compose(self) -> ComposeResult:
        yield Static(content(self.rulebook().title), id="heading")
        yield from self.compose_body()
        yield KeyLine()

    def compose_form(self) -> ComposeResult:
        with Form() as form:
            form.border_title = "Exhibition"
            yield PushButton(self.INVITATION, id="start", action="screen.start")
            yield Row("Against", self.rival)
            yield from self.compose_rows()
            yield Row("Match", self._best_of)
            yield Row("Seed", self._seed)
            yield PushButton("Rules", action="screen.rules")

    def on_mount(self) -> None:
        self.call_later(offer_guide, self.app, self.GAME.name)

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("confirm", "start" if self.focused is self._seed else "confirm"),
            ("rules", "rules"),
            ("back", "back"),
        ]

    def action_first(self) -> None:
        self.set_focus(self.query_one("#start"))

    def on_input_submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        seed = chosen_seed(plain(self._seed.value.strip()) or None)
        setup = self.GAME.setup_type(seed=seed, **self.chosen() | {"levels": (PERSON, self.level)})
        terms = Terms(best_of=cast(Literal[1, 3], self._best_of.value))
        self.post_message(Play(Session.create(self.app.catalog, self.GAME, setup, terms=terms)))
