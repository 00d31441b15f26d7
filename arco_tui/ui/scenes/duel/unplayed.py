"""The open deck lists: the moves that each fighter has not yet played."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import DataTable, Static

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel.view import DuelView, Option
from arco_tui.ui.art.duel.card import KIND_STYLES
from arco_tui.ui.art.words import Span, Words, shortened, width_of
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Column, Table
from arco_tui.ui.widgets.text_block import TextBlock


def _foe_of(view: DuelView) -> int:
    return 0 if view.viewer == 1 else 1


def _commonest_first(unseen: dict[str, int]) -> list[str]:
    return sorted(unseen, key=lambda id: (-unseen[id], id))


def _fare(option: Option | None, id: str) -> Span:
    """How the option would do against that card."""
    if option and id in option.beats:
        return "win", "good bold"
    if option and id in option.trades:
        return "trade", "warn"
    return ("lose", "bad bold") if option and id in option.loses_to else ("", "")


class FoeMoves(TextBlock):
    """Beside the ring: as many of them as fit, each with how the pick would fare against it."""

    NAME_WIDTH = 17

    def show_moves(self, view: DuelView, option: Option | None) -> None:
        corner = view.corners[_foe_of(view)]
        lines: list[Words] = [[(f"{'copies':19}startup   you", "faint")]]
        for id in _commonest_first(corner.unseen)[: max(0, self.size.height - 1)]:
            card, (fare, style) = view.cards[id], _fare(option, id)
            name = shortened([(f"{corner.unseen[id]} ", "dim"), card.name], self.NAME_WIDTH)
            kind = "mod" if card.kind == "modifier" else card.kind
            numbers = [(f"{kind:>6}", KIND_STYLES[card.kind]), (f"{card.startup:3}", "ink")]
            gap = " " * (self.NAME_WIDTH - width_of(name))
            lines.append([*name, gap, *numbers, (f"{fare:>6}", style)])
        more = len(corner.unseen) - len(lines[1:])
        self.show(lines, f"{corner.name} may hold", f"{more} more" if more else "")


class UnplayedDialog(Dialog[None]):
    """Both fighters' moves in one table, the foe's first."""

    DEFAULT_CSS = """
    UnplayedDialog .box { width: 80; height: 100%; max-height: 32; border-subtitle-color: $dim; }
    UnplayedDialog Table { height: 1fr; }
    UnplayedDialog Static { height: 4; padding: 0 1; border-top: solid $frame; }
    """
    BINDINGS = [bind("duel_lists", "back"), bind("inspect", "back"), bind("confirm", "back")]

    def __init__(self, view: DuelView, option: Option | None) -> None:
        super().__init__()
        self._option, self._table, self._text = option, Table[DuelCard](), Static()
        self._corners = [view.corners[_foe_of(view)], view.corners[1 - _foe_of(view)]]
        ids = (id for corner in self._corners for id in _commonest_first(corner.unseen))
        self._cards = [view.cards[id] for id in dict.fromkeys(ids)]

    def compose(self) -> ComposeResult:
        box = titled(Vertical(self._table, self._text), "Moves not yet played, in hand and deck")
        if self._option:
            box.border_subtitle = content(f"your pick is {self._option.name}")
        yield box
        yield KeyLine()

    def on_mount(self) -> None:
        columns = [Column("card", 15), Column("kind", 8), Column("frames", 8), Column("dmg", -3)]
        columns += [Column(corner.name, -10) for corner in self._corners]
        self._table.show(
            [*columns, Column("you" if self._option else "", 5)], self._cards, self._row
        )

    def hints(self) -> Sequence[Hint]:
        return [("back", "close"), (("up", "down"), "choose")]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        self._text.update(content(self._cards[event.cursor_row].text), layout=False)

    def on_data_table_row_selected(self) -> None:
        if not self._table.is_mouse_over:
            self.dismiss()

    def _row(self, card: DuelCard) -> list[Words]:
        counts = [[(f"{each.unseen.get(card.id, '')}", "title")] for each in self._corners]
        numbers = [[(card.frames, "dim")], [(f"{card.damage or ''}", "ink")]]
        kind = [(card.kind, KIND_STYLES[card.kind])]
        return [card.name, kind, *numbers, *counts, [_fare(self._option, card.id)]]
