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
            ([(f"{view.gold:,}", "gold bold"), (" gold", "gold")], None),
            ([("wine ", "dim"), f"{len(view.wines)}/{view.flasks}"], "wine"),
            ([("deck ", "dim"), str(len(view.deck))], "deck"),
            ([(f"{view.score:,} SP", "hype")], None),
        ]
        gap = 4 if wide else 2
        place: list[Words] = [
            [*[("Encore ", "hype bold")] * bool(view.encore), (act_label(view.act), "accent bold")],
            [(view.act_name, "accent")] if wide else "",
            f"floor {view.floor}" * bool(view.floor),
            "daily" if view.daily else f"tier {view.tier}" * bool(view.tier),
        ]
        needed = width_of(joined([place[0], place[2]]))

        def start() -> int:
            return row.width - sum(width_of(words) + gap for words, _ in figures) + gap

        for spared in "deck", "wine":  # an Encore's figures grow long
            if start() <= needed:
                figures = [each for each in figures if each[1] != spared]
        x = start()
        lines = joined(place), joined(place[:3]), joined([place[0], place[2]])
        line = next((each for each in lines if width_of(each) < x), lines[-1])
        row.part(0, 0, x - 1).text(0, 0, line, "ink", cut=True)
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
