"""A question about the hero's combos: which to rehearse, or which to forget."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import OptionList

from arco_tui.run.view import OptionView, RunView
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.question import QuestionScene
from arco_tui.ui.scenes.voyage.room import CHOSEN, OVERLAY_HINTS
from arco_tui.ui.widgets.combo_book import ComboBook, Line


class RepertoireScene(QuestionScene):
    DEFAULT_CSS = """
    RepertoireScene ComboBook { height: auto; }
    RepertoireScene ComboBook ChoiceList { max-height: 11; }
    RepertoireScene ComboBook > TextBlock { height: 6; }
    .-tall RepertoireScene ComboBook > TextBlock { height: 8; }
    """
    PROP = "dummy"

    def furnish(self) -> ComposeResult:
        self._book = ComboBook(numbered=True)
        yield from (*super().furnish(), self._book)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self._list()
        self._book.names.highlighted = 0

    def point_at(self, verb: str, index: int) -> None:
        super().point_at(verb, index)
        self._list()
        self._book.names.highlighted = index

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.send(f"choose {event.option_index + 1}")

    def hints(self) -> Sequence[Hint]:
        choosing: list[Hint] = [(("up", "down"), "combo"), ("confirm", self.stop.purpose)]
        return [*choosing, ("inspect", "inspect"), ("back", self.way_back), *OVERLAY_HINTS]

    def _list(self) -> None:
        options = enumerate(self.stop.options)
        lines = [Line(each.combo, self._note(n, each)) for n, each in options if each.combo]
        self._book.show(lines, self.view, self.snapshot.lore)

    def _note(self, index: int, option: OptionView) -> Words:
        assert option.combo
        if self.chosen == ("choose", index):
            return [CHOSEN]
        if option.roars:
            return [
                (f"roar ×{option.combo.roars}", "hype bold"),
                (f" → ×{option.roars}", "good bold"),
            ]
        new = all(known.id != option.combo.id for known in self.view.combos)
        return [("new: do without", "warn")] if new else ""
