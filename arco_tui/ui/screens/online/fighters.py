"""Choosing the fighter to bring to a Duel in a room."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import asdict
from textual import on
from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import OptionList

from arco_tui.games.duel.fighter import Fighter, new_fighter
from arco_tui.ui.art.duel.figure import Figure
from arco_tui.ui.art.words import GLUE, Words, joined, within
from arco_tui.ui.screens.exhibitions.builder import BuilderScreen
from arco_tui.ui.screens.exhibitions.entrants import UNKNOWN, Entrant, entrants
from arco_tui.ui.widgets.base import Across
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock

_BUILDING = "Give a fighter a name, stats and a deck of your own. Your seat is kept meanwhile."


class FighterForm(Across):
    DEFAULT_CSS = """
    FighterForm #list { width: 25; height: 100%; border: round $frame; }
    FighterForm ChoiceList { height: 100%; }
    FighterForm TextBlock { width: 1fr; height: 100%; padding: 0 1; border: round $frame; }
    """

    @dataclass
    class Picked(Message):
        fighter: Fighter | None

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.fighters, self._about = ChoiceList(), TextBlock()
        self._read()

    def compose(self) -> ComposeResult:
        with Across(self.fighters, id="list") as frame:
            frame.border_title = "Your fighter"
        yield self._about

    @property
    def figure(self) -> Figure:
        return self._entrant.figure if self._entrant else UNKNOWN

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self.fighters.choices[event.option_index].choose:
            choose()

    @on(OptionList.OptionHighlighted)
    @on(TextBlock.Resized)
    def _describe(self) -> None:
        if not (entrant := self._entrant):
            self._about.show([_BUILDING], "The builder")
            return
        stats = asdict(entrant.fighter.stats) if entrant.fighter else {}
        points = [[(f"{stat}{GLUE}", "dim"), (str(n), "title")] for stat, n in stats.items() if n]
        text: list[Words] = [joined(points, "  ")] if points else []
        text += entrant.described(self.app.catalog)
        self._about.show(within(text, *self._about.size), entrant.name)

    @property
    def _entrant(self) -> Entrant | None:
        return self.fighters.current.value if self.fighters.current else None

    def _read(self, saved: Path | None = None) -> None:
        """The player's own come first, and the cursor goes to the one just saved."""
        found = sorted(entrants(self.app.catalog).values(), key=lambda each: not each.file)
        choices = [
            Choice(
                each.name,
                partial(self._pick, each),
                "yours" * bool(each.file),
                each.fault and f"{each.fault}.",
                each,
            )
            for each in found
        ]
        at = next((n for n, each in enumerate(found, 1) if saved and each.file == saved), 1)
        build = Choice([("Build a new fighter…", "dim")], self._build)
        self.fighters.set_choices([build, *choices], at)

    def _pick(self, entrant: Entrant) -> None:
        self.post_message(self.Picked(entrant.fighter))

    def _build(self) -> None:
        self.app.push_screen(BuilderScreen(new_fighter(self.app.catalog), None, self._read))
