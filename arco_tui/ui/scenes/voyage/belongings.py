"""The hero and all that they carry, beside a room in a large window."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult

from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Words
from arco_tui.ui.text.content import content
from arco_tui.ui.text.goods import by_rank, combo_name, die_name, name_of, sockets
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.hero import HeroPanel
from arco_tui.ui.widgets.text_block import TextBlock

_BINDINGS = {"Gear": "gear", "Wine": "wine", "Deck": "deck", "Combos": "combos", "Dice": "deck"}


class Belongings(ArcoWidget):
    """A click on a list runs the binding that opens it."""

    DEFAULT_CSS = """
    Belongings {
        width: 35; height: 100%; padding-left: 1; overflow-y: auto;
        border: round $frame;
    }
    Belongings > HeroPanel { margin: 0 1 1 0; }
    Belongings > TextBlock {
        height: auto; margin-right: 1; text-wrap: nowrap; text-overflow: ellipsis;
        border-top: solid $frame; border-title-color: $accent;
    }
    """

    def compose(self) -> ComposeResult:
        yield HeroPanel()
        yield from (TextBlock(name=title) for title in _BINDINGS)

    def show(self, view: RunView) -> None:
        self.border_title = content(view.hero.name)
        self.query_one(HeroPanel).value = view
        gear = [[*name_of(w.gear), (f" {sockets(w)}", "magic")] for w in view.kit.worn if w.gear]
        lists: tuple[Sequence[Words], ...] = (
            [*map(name_of, view.kit.boss_gems), *gear],
            [name_of(wine) for wine in view.wines],
            [name_of(card, count) for card, count in by_rank(view.deck)],
            [combo_name(each) for each in view.combos if each.makeable],
            [die_name(die) for die in view.dice if not die.plain],
        )
        for block, title, lines in zip(self.query(TextBlock), _BINDINGS, lists, strict=True):
            block.display = bool(lines)
            block.show(lines, f" {title} ")

    def on_click(self, event: events.Click) -> None:
        title = event.widget and event.widget.name
        self.app.call_later(self.app.run_binding, _BINDINGS[title or "Gear"])
