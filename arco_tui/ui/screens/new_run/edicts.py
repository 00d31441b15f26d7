"""Choosing the edicts of a custom run."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from arco_tui.content.schemas.edicts import Edict
from arco_tui.engine.text import counted
from arco_tui.journal.hero_builder import HeroBuilder
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.text.glossary import explain
from arco_tui.ui.text.outset import RULE_STYLE
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane


class EdictsDialog(Dialog[None]):
    """Each tick goes straight to the builder, so closing it loses nothing.

    Textual's `SelectionList` shows a tick by colour alone, and cannot highlight a greyed row.
    """

    DEFAULT_CSS = """
    EdictsDialog .box {
        width: 100%; max-width: 96; height: 100%; max-height: 28; border-subtitle-color: $warn;
    }
    EdictsDialog ChoiceList { width: 30; height: 100%; }
    EdictsDialog TextPane { width: 1fr; padding-left: 1; border-left: solid $frame; }
    """
    BINDINGS = [Binding("space", "tick")]

    def __init__(self, builder: HeroBuilder) -> None:
        super().__init__()
        self._builder, self._edicts = builder, list(builder.catalog.all(Edict).values())
        self._list, self._pane = ChoiceList(), TextPane()
        self._pane.can_focus = False
        self._box = titled(Horizontal(self._list, self._pane), "Edicts: rules for a whole run")

    def compose(self) -> ComposeResult:
        self._show()
        yield self._box
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        ticked = self._current in self._builder.edicts
        return [
            ("confirm", "untick" if ticked else "tick"),
            (("up", "down"), "choose"),
            ("back", "done"),
        ]

    @property
    def _current(self) -> Edict:
        return self._edicts[self._list.highlighted or 0]

    def action_tick(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self) -> None:
        self._builder.toggle(self._current)
        self._show()

    def on_option_list_option_highlighted(self) -> None:
        edict = self._current
        text: list[Words] = [[(edict.name, RULE_STYLE)]]
        if clash := self._builder.why_not(edict):
            text += [[(clash, "warn")], ""]
        self._pane.show([*text, *explain(edict, self.app.catalog)])

    def _show(self) -> None:
        self._list.set_choices(map(self._choice, self._edicts))
        count = len(self._builder.edicts)
        foot = f"{counted(count, 'edict')}: the run is" if count else "Any edict makes the run"
        self._box.border_subtitle = f"{foot} unranked"
        self.on_option_list_option_highlighted()

    def _choice(self, edict: Edict) -> Choice:
        if edict in self._builder.edicts:
            return Choice([("[✓] ", "good bold"), (edict.name, RULE_STYLE)])
        clash = self._builder.why_not(edict)
        return Choice([("[-] " if clash else "[ ] ", "dim"), edict.name], refusal=clash)
