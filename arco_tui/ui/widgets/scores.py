"""The scores of the latest runs, as a chart."""

from collections.abc import Sequence

from arco_tui.journal.career.entries import Voyage
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.timeline import paint_bars

_PITCH = 3


class ScoreChart(Picture[Sequence[Voyage]]):
    """A bar for each run, as far back as there is room, tagged with its place among them."""

    def draw(self, canvas: Canvas, runs: Sequence[Voyage]) -> None:
        axis, chart = canvas.columns(8, None, gap=1)
        shown = [*enumerate(runs)][-max(1, chart.width // _PITCH) :]
        if not shown:
            empty = "Each ranked run will stand here, as tall as its score."
            canvas.text(0, canvas.height // 2, empty, "dim", align="centre", cut=True)
            return
        most = max(1, *(run.score for _, run in shown))
        axis.text(0, 0, f"{most:,}", "dim", align="right", cut=True)
        axis.text(0, axis.height - 1, "★ won", "gold", align="right", cut=True)
        for x, (place, run) in enumerate(shown):
            column = chart.part(_PITCH * x, 0, _PITCH - 1)
            column.tag(place)
            bar, foot = column.rows(None, 1)
            role = "gold" if run.won else mix("hype", "base", 0.5)
            paint_bars(bar, [run.score / most] * bar.width, [role] * bar.width)
            foot.put(0, 0, *(("★", "gold") if run.won else ("·", "faint")))
