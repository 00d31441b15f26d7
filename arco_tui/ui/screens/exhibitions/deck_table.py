"""Every Duel card, with how many of it a fighter's deck holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.fighter import Fighter
from arco_tui.ui.art.duel.card import KIND_STYLES
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import bind
from arco_tui.ui.widgets.lists import Column, Table

_COLUMNS = [
    *(Column("  card", 18), Column("kind", 9), Column("frames", 8), Column("dmg", -3)),
    *(Column("", -3), Column("has", -3), Column("", -2)),
]
_FEWER, _MORE = 4, 6
"""The columns of the two arrows."""


class DeckTable(Table[DuelCard]):
    """It only asks for a copy more or fewer: its owner shows what came of that."""

    BINDINGS = [bind("left", "step(-1)"), bind("right", "step(1)"), bind("confirm", "step(1)")]

    @dataclass
    class Stepped(Message):
        card: DuelCard
        by: int

    def __init__(self, cards: Sequence[DuelCard], fighter: Fighter) -> None:
        super().__init__()
        self.cell_padding = 0
        self._cards, self._fighter = cards, fighter

    def on_mount(self) -> None:
        self.show(_COLUMNS, self._cards, self._row)

    def show_fighter(self, fighter: Fighter) -> None:
        before = [self._row(card) for card in self._cards]
        self._fighter = fighter
        for row, card in enumerate(self._cards):
            if self._row(card) != before[row]:
                self.rewrite(row)

    def action_step(self, by: int) -> None:
        self.post_message(self.Stepped(self._cards[self.cursor_row], by))

    def on_click(self, event: events.Click) -> None:
        row, column = event.style.meta.get("row", -1), self.column_under(event)
        if row >= 0 and column in (_FEWER, _MORE):
            self.move_cursor(row=row)
            self.action_step(-1 if column == _FEWER else 1)

    def _row(self, card: DuelCard) -> list[Words]:
        count, unmet = self._fighter.deck.get(card.id, 0), card.unmet(self._fighter.stats)
        sign = ("× ", "bad") if unmet else ("* " if card.special else "  ", "magic")
        quiet = "faint" if unmet else "dim"
        return [
            [sign, (card.name, "faint" if unmet else "title" if count else "ink")],
            [(card.kind, "faint" if unmet else KIND_STYLES[card.kind])],
            [("" if card.kind == "resource" else card.frames, quiet)],
            [(f"{card.damage or ''}", quiet)],
            [("◂", "key" if count else "faint")],
            [(f"{count}", "bad bold" if unmet and count else "title" if count else "faint")],
            [("▸", "key")],
        ]
