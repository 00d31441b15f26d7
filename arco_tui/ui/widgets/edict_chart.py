"""The chart's panel, under a sign that names the run's challenge and edicts."""

from textual import events, on
from textual.app import ComposeResult

from arco_tui.engine.text import counted
from arco_tui.run.view import RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, joined, shortened, width_of
from arco_tui.ui.keys import bind
from arco_tui.ui.text.glossary import highlighted, keywords_in
from arco_tui.ui.text.outset import RULE_STYLE, rule_names
from arco_tui.ui.widgets.chart_panel import ChartPanel
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.picture import Picture


class EdictSign(Picture[RunView]):
    DEFAULT_CSS = "EdictSign { height: 1; padding: 0 1; }"

    def draw(self, row: Canvas, view: RunView) -> None:
        parts: list[Words] = []
        if view.challenge:
            parts.append([("Challenge: ", "dim"), (view.challenge.name, "gold bold")])
        if view.edicts:
            label = "Edict" if len(view.edicts) == 1 else counted(len(view.edicts), "edict")
            parts.append([(f"{label}: ", "dim"), *rule_names(view.edicts)])
        key = [("  " + self.app.keymap.label("rules"), "key"), (" read", "dim")]
        names = shortened(joined(parts), row.width - width_of(key))
        row.text(0, 0, [*names, *key], "ink", align="centre", cut=True)


class EdictChart(ChartPanel):
    """A run with neither has no sign."""

    BINDINGS = [bind("rules")]

    def __init__(self) -> None:
        super().__init__()
        self._sign = EdictSign()
        self._sign.display = False

    def compose(self) -> ComposeResult:
        yield self._sign
        yield from super().compose()

    def show(self, view: RunView, keep_aim: bool = False) -> None:
        self._sign.display = bool(view.challenge or view.edicts)
        self._sign.value = view if self._sign.display else None
        super().show(view, keep_aim)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "rules" or self._sign.display

    @on(events.Click, "EdictSign")
    def action_rules(self) -> None:
        challenge, edicts = self.view.challenge, self.view.edicts
        text: list[Words] = [highlighted(challenge.text), ""] if challenge else []
        for edict in edicts:
            text += [[(edict.name, RULE_STYLE)], highlighted(edict.text)]
            text += [*[[(edict.flavour, "dim italic")]] * bool(edict.flavour), ""]
        text += keywords_in([edict.text for edict in edicts], self.app.catalog)
        title = f"Challenge: {challenge.name}" if challenge else "Edicts"
        self.app.push_screen(TextDialog(title, text if text[-1] else text[:-1]))
