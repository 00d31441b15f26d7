"""The Tavern's door: choosing whom to play in an exhibition."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.content.schemas.tavern import Patron, TavernGame
from arco_tui.engine.text import plain
from arco_tui.games.side import PERSON
from arco_tui.games.tavern.rules import Tavern, TavernSetup
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.page import Hint, Page
from arco_tui.ui.tavern import table
from arco_tui.ui.tavern.cards import Stock, fanned, paint_face
from arco_tui.ui.tavern.rules import INTRODUCTION, TavernRules
from arco_tui.ui.widgets.choices import Choice, Choices
from arco_tui.ui.widgets.field import Field
from arco_tui.ui.widgets.popup import Prompt

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

STRENGTHS = {1: "easy", 2: "fair", 3: "hard"}
A_CLIMB = ("2D", "3C", "4H", "5D", "6C", "7H", "AS")


class TavernDoor(Page):
    scope = "tavern"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.seed = ""
        self.game = ui.catalog.get(TavernGame, "exhibition")
        self.focus = self.choices = Choices(self._rows(), ui.keymap)
        self.choices.move_to(1)

    def paint(self, canvas: Canvas) -> None:
        large = canvas.height >= 30
        heading, room, felt, _, lower = canvas.rows(1, 3, None, 1, 14 if large else 11)
        line = heading.fill("on panel").inset(1)
        line.text(0, 0, "The Tavern", "accent bold")
        line.text(
            20, 0, f"{self.game.health} health, {self.game.deals} deals", "dim", align="right"
        )
        table.paint_room(room)
        width, height = (11, 9) if large else (9, 7)
        cards = felt.fill(f"on {table.FELT}").centred(felt.width, height)
        for card, x in zip(A_CLIMB, fanned(len(A_CLIMB), width, cards.width, 2), strict=True):
            paint_face(cards.part(x, 0, width), Stock(self.ui.look), card)
        seats, about = lower.centred(100, lower.height).columns(32, None)
        self.choices.paint(seats.frame("Play against").inset(0, 1))
        self._paint_about(about.frame().inset(1))

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "sit down"), ("back", "back")]

    def do_house_rules(self) -> None:
        self.ui.open(TavernRules(self.ui))

    def _rows(self) -> list[Choice]:
        patrons = {each.level: each for each in self.ui.catalog.all(Patron).values()}
        rows = [
            Choice(patron.name, partial(self._start, level), STRENGTHS[level], value=patron)
            for level, patron in sorted(patrons.items())
        ]
        return [
            *rows,
            Choice("A friend, here", partial(self._start, PERSON)),
            Choice("Seed", self._ask_seed, self.seed or "random"),
            Choice("Rules", self.do_house_rules),
        ]

    def _paint_about(self, canvas: Canvas) -> None:
        if patron := self.choices.current and self.choices.current.value:
            face, words = canvas.inset(0, 1).columns(13, None)
            face.art(0, 0, patron.art, "accent")
            words.text(0, 0, patron.name, "title", cut=True)
            words.wrap(patron.text, y=2, cut=True)
            if canvas.height >= 12:
                canvas.wrap(INTRODUCTION, "dim", y=7)
        else:
            canvas.inset(0, 1).wrap(INTRODUCTION)

    def _ask_seed(self) -> None:
        def keep(seed: str) -> None:
            self.seed = plain(seed.strip())
            self.choices.set(self._rows())

        text = "Any text. The same seed deals the same cards."
        self.ui.open(Prompt(self.ui, "Seed", text, Field(self.seed, placeholder="random"), keep))

    def _start(self, level: int) -> None:
        setup = TavernSetup(seed=chosen_seed(self.seed or None), levels=(PERSON, level))
        self.ui.swap(self, "play", Session.create(self.ui.catalog, Tavern, setup))
