"""Combos, one to a row, with the highlighted one explained."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Span, Words, joined, shortened, width_of
from arco_tui.ui.keys import bind
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import (
    combo_in_brief,
    explain_combo,
    highlighted,
    recipe,
    roar_of,
    steps_met,
)
from arco_tui.ui.text.goods import combo_name
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock

_SIGNS: Sequence[Words] = [
    [("+", "good"), " rehearsed"],
    [("!", "warn bold"), " has a price"],
    [("✗", "bad"), " your deck lacks a step"],
]


class Line(NamedTuple):
    combo: ComboView
    note: Words = ""
    """At the right, in place of its roar."""


class ComboBook(ArcoWidget):
    """Its list posts `OptionList`'s messages."""

    DEFAULT_CSS = """
    ComboBook { height: 1fr; }
    ComboBook > Vertical {
        height: auto; border: round $accent; border-subtitle-color: $dim;
    }
    ComboBook ChoiceList { height: auto; max-height: 12; }
    ComboBook > TextBlock { height: 1fr; padding: 0 1; border: round $frame; }
    """
    BINDINGS = [bind("inspect")]

    def __init__(self, numbered: bool = False) -> None:
        super().__init__()
        self.names, self._text = ChoiceList(numbered=numbered), TextBlock()
        self._frame = Vertical(self.names)
        self._lines: Sequence[Line] = ()

    def compose(self) -> ComposeResult:
        yield from (self._frame, self._text)

    def show(self, lines: Iterable[Line], view: RunView, lore: Lore) -> None:
        self._lines, self._deck, self._lore = list(lines), view.deck, lore
        self._frame.border_title = content(_known(view))
        self._frame.border_subtitle = content(joined(_SIGNS, "  "))
        self.on_resize()

    def on_resize(self) -> None:
        """A wide book has each effect in its row."""
        combos, wide = [line.combo for line in self._lines], self.size.width >= 120
        names = _column([_name(combo, 36 if wide else 20) for combo in combos])
        recipes = _column([shortened(recipe(combo), 56) for combo in combos])
        choices = []
        for name, steps, (combo, note) in zip(names, recipes, self._lines, strict=True):
            label = [*name, *steps, *highlighted(combo.text)] if wide else [*name, *recipe(combo)]
            kind = "cues" if combo.cues else "classic" * combo.classic
            note = joined([[(kind, "gold")] * bool(kind), note or [roar_of(combo)]], " ")
            choices.append(Choice(label, note=note, value=combo))
        self.names.set_choices(choices)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        if current := self.names.current:
            combo, deck = current.value, self._deck
            text = combo_in_brief(combo, self._lore, deck)
            if self._text.size.height >= 12:
                text = explain_combo(combo, self.app.catalog, steps_met(combo, self._lore, deck))
            self._text.show(text, combo.name)

    def action_inspect(self) -> None:
        if current := self.names.current:
            dialog = combo_dialog(current.value, self._deck, self._lore, self.app.catalog)
            self.app.push_screen(dialog)


def combo_dialog(
    combo: ComboView, deck: Sequence[CardView], lore: Lore, catalog: Lore
) -> TextDialog:
    return TextDialog(combo.name, explain_combo(combo, catalog, steps_met(combo, lore, deck)))


def _column(cells: Sequence[Sequence[Span]]) -> list[list[Span]]:
    """All of one width, with a gap after."""
    width = max(map(width_of, cells), default=0)
    return [[*cell, (" " * (width + 2 - width_of(cell)), "")] for cell in cells]


def _name(combo: ComboView, most: int) -> list[Span]:
    """Its marks are kept if it is cut."""
    sign, name, levels = combo_name(combo, "" if combo.makeable else "dim")
    price = (" !" * bool(combo.costs), "warn bold")
    return [sign if combo.makeable else ("✗ ", "bad"), *shortened([name], most), levels, price]


def _known(view: RunView) -> str:
    """A hero of 1.0.0 knows more than can be learned."""
    classics = sum(combo.classic for combo in view.combos)
    known = len(view.combos) - classics
    limit = f" of {view.repertoire}" * (known <= view.repertoire)
    return f"{known}{limit} known" + f", and {classics} of the classics" * bool(classics)
