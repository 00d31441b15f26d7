"""What stands beneath the board: the actions, the preview or the verdict, and the log."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style

from arco_tui.games.ruins.narrate import WALK, ending
from arco_tui.games.ruins.view import Ability, RuinsView
from arco_tui.matches.seating import Seating
from arco_tui.ui.art.words import Words, width_of, wrapped
from arco_tui.ui.keys import PICKS
from arco_tui.ui.scenes.ruins.aiming import Aiming, Intent
from arco_tui.ui.scenes.ruins.captions import legend, preview
from arco_tui.ui.scenes.ruins.sums import roll_lines
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.log import MOST_SENTENCES, LogPanel
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.ui.widgets.verdict import Verdict


class ActionBar(ArcoWidget):
    """Moving and each ability, by its key, for as many as fit."""

    @dataclass
    class Picked(Message):
        tool: int

    chips: reactive[tuple[Words, ...]] = reactive(())

    def show(self, abilities: Sequence[Ability] | None, chosen: int | None) -> None:
        tools = [] if abilities is None else [None, *abilities][: len(PICKS)]
        self.chips = tuple(self._chip(n, each, n == chosen) for n, each in enumerate(tools))
        self.set_class(0 < self.size.width < sum(map(width_of, self.chips)), "-long")

    def _chip(self, tool: int, ability: Ability | None, chosen: bool) -> Words:
        usable = ability is None or ability.usable
        key = self.app.keymap.label(PICKS[tool]) if usable or self.app.look.solid else "✗"
        parts = [
            ("▸" if chosen else " ", "focus"),
            (key, "key"),
            (f" {ability.name if ability else 'Move'}", "title"),
            (f" ({ability.mana}) " if ability and ability.mana else " ", "magic"),
        ]
        paper = " on select" * chosen
        return [(text, (role if usable else "faint") + paper) for text, role in parts]

    def render(self) -> Content:
        lines = [Content()]
        for tool, words in enumerate(self.chips):
            chip = content(words).stylize(Style.from_meta({"tool": tool}))
            if lines[-1] and lines[-1].cell_length + chip.cell_length > self.size.width:
                lines.append(Content())
            lines[-1] += chip
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        if (tool := event.style.meta.get("tool")) is not None:
            self.post_message(self.Picked(tool))


class RuinsControls(ArcoWidget):
    """The actions above what confirming would do or, at the end, the verdict."""

    DEFAULT_CSS = """
    RuinsControls {
        height: auto;
        ActionBar { height: 1; background: $panel; }
        ActionBar.-long { height: 2; }
        #preview {
            height: 2; padding: 0 1; background: $raised;
            text-wrap: nowrap; text-overflow: ellipsis;
        }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._actions, self._preview = ActionBar(), TextBlock(id="preview")
        self._verdict = Verdict()

    def compose(self) -> ComposeResult:
        yield from (self._actions, self._preview, Center(self._verdict))

    def show_choices(
        self, aiming: Aiming, intent: Intent | None, scouting: bool, seating: Seating
    ) -> None:
        """There is no intent while a turn is played back."""
        key, text = self.app.keymap.label("confirm"), list[Words]()
        self._actions.show(aiming.choices.abilities if aiming.choices else None, aiming.tool)
        if intent:
            action, detail = preview(aiming.view, aiming.actor, intent, key, scouting)
            text = [action, detail or legend(self.app.look.solid, seating)]
        self._preview.show(text)

    def show_legend(self, seating: Seating) -> None:
        self._actions.show(None, None)
        self._preview.show([legend(self.app.look.solid, seating, playing=False)])

    def show_result(self, view: RuinsView, over: bool, snapshot: Snapshot) -> None:
        result = view.result if over else None
        self._actions.display = self._preview.display = not result
        self._verdict.victory = "ESCAPED" if view.left else "VICTORY"
        detail = ending(result, view) if result else ""
        self._verdict.show(result, detail, snapshot.seating, snapshot.conceded)


class RuinsLog(ArcoWidget):
    """The end of the log. Given room, the last roll too."""

    DEFAULT_CSS = """
    RuinsLog { height: 1fr; layout: horizontal; }
    RuinsLog > * { width: 1fr; height: 100%; padding: 0 1; }
    RuinsLog #roll { display: none; width: 41; text-wrap: nowrap; text-overflow: ellipsis; }
    .-wide.-tall RuinsLog > * { border-top: solid $frame; }
    .-wide.-tall RuinsLog #roll { display: block; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._told, self._roll = LogPanel(_headed), TextBlock(id="roll")
        self._told.border_title = f" {LogPanel.BORDER_TITLE} "  # a rule does not space its title

    def compose(self) -> ComposeResult:
        yield from (self._told, self._roll)

    def show_log(self, sentences: Sequence[str], fresh: int) -> None:
        """Walks are left out: the board shows them, and they would crowd out the blows."""
        recent = sentences[-MOST_SENTENCES:]
        kept = [n for n, sentence in enumerate(recent) if not WALK.search(sentence)]
        self._told.show([recent[n] for n in kept], sum(n >= len(recent) - fresh for n in kept))

    def show_roll(self, view: RuinsView) -> None:
        nothing: list[Words] = [[("Each roll is opened up here, source by source.", "dim")]]
        first, *rest = roll_lines(view, view.rolls[-1]) if view.rolls else nothing
        self._roll.show([*wrapped(first, self._roll.size.width or 40), *rest], " Last roll ")


def _headed(sentence: str) -> Words:
    return [(sentence, "accent" if sentence.startswith("Turn ") else "")]
