"""How the hero stands, in one row over every screen of a run."""

from arco_tui.run.view import RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, joined, width_of
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.widgets.picture import Picture


class RunStatus(Picture[RunView]):
    """A click on a figure runs the binding that opens it."""

    DEFAULT_CSS = "RunStatus { height: 1; padding: 0 1; background: $panel; }"

    def draw(self, row: Canvas, view: RunView) -> None:
        wide = row.width >= 108
        health = "bad bold" if view.hp * 4 <= view.max_hp else "title"
        figures: list[tuple[Words, str | None]] = [
            ([("HP ", "hp"), (f"{view.hp}/{view.max_hp}", health)], "gear"),
            ([(str(view.gold), "gold bold"), (" gold", "gold")], None),
            ([("wine ", "dim"), f"{len(view.wines)}/{view.flasks}"], "wine"),
            ([("deck ", "dim"), str(len(view.deck))], "deck"),
            ([(f"{view.score:,} SP", "hype")], None),
        ]
        gap = 4 if wide else 2
        x = row.width - sum(width_of(words) + gap for words, _ in figures) + gap
        place = [
            [(act_label(view.act), "accent bold")],
            [(view.act_name, "accent")] if wide else "",
            f"floor {view.floor}" * bool(view.floor),
            "daily" if view.daily else f"tier {view.tier}" * bool(view.tier),
        ]
        row.part(0, 0, x - 1).text(0, 0, joined(place), "ink", cut=True)
        row.part(0, 0, x - 1).tag("map")
        for words, binding in figures:
            end = row.text(x, 0, words, "ink")
            row.part(x, 0, end - x).tag(binding)
            x = end + gap

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self.app.call_later(self.app.run_binding, event.tag)

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        event.stop()
