"""The Tavern's door: choosing whom to play in an exhibition."""

from collections.abc import Sequence

from arco_tui.content.schemas.tavern import Patron, TavernGame
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.tavern.rulebook import RULEBOOK
from arco_tui.games.tavern.rules import Tavern
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.side.door import Door
from arco_tui.ui.legacy.tavern import table
from arco_tui.ui.legacy.tavern.cards import Stock, fanned, paint_face
from arco_tui.ui.legacy.tavern.guide import guide
from arco_tui.ui.legacy.words import Words

_FRIEND = "You share the keyboard, and each hand is hidden while the other plays."
A_CLIMB = ("2D", "3C", "4H", "5D", "6C", "7H", "AS")


class TavernDoor(Door):
    scope = "tavern"
    game = Tavern
    invitation = "Sit down"

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def guide(self) -> Sequence[Words]:
        return guide(self.ui.keymap)

    def paint_body(self, canvas: Canvas) -> None:
        large = canvas.height >= 29
        room, felt, lower = canvas.rows(3, None, 14 if large else 10)
        table.paint_room(room)
        width, height = (11, 9) if large else (9, 7)
        cards = felt.fill(f"on {table.FELT}").centred(felt.width, height)
        for card, x in zip(A_CLIMB, fanned(len(A_CLIMB), width, cards.width, 2), strict=True):
            paint_face(cards.part(x, 0, width), Stock(self.ui.look), card)
        form, about = lower.centred(110, lower.height).columns(32, None)
        form, stakes = form.rows(len(self.form.items) + 2, None)
        self.paint_form(form)
        game = self.ui.catalog.get(TavernGame, "exhibition")
        terms = f"{game.health} health each, and {game.deals} deals. {RULEBOOK.basics[0]}"
        stakes.inset(1).wrap(terms, "dim", cut=True)
        self._paint_rival(about)

    def _paint_rival(self, canvas: Canvas) -> None:
        patrons = self.ui.catalog.all(Patron).values()
        patron = next((each for each in patrons if each.level == self.rival.value), None)
        inside = canvas.frame(patron.name if patron else "A friend").inset(1, 1)
        face, words = inside.columns(13, None)
        face.art(0, 0, patron.art if patron else table.STRANGER, "accent")
        words.wrap(patron.text if patron else _FRIEND, cut=True)
        if inside.height >= 10:
            inside.wrap(" ".join(RULEBOOK.basics[1:]), "dim", y=5, cut=True)
