"""The sea chart with its legend, and what is known of the hero, the aimed room and the boss."""

from collections import Counter

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal

from arco_tui.run.view import BossView, RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart.emblems import Emblem, emblem_of
from arco_tui.ui.art.chart.layout import Course, Place
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.words import Span, Words, joined, width_of
from arco_tui.ui.keys import bind
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import highlighted, keywords_in
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.hero import HeroPanel
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.sea_chart import ChartFace, SeaChart
from arco_tui.ui.widgets.text_block import TextBlock

_NAME_ROOM = 29
"""On the border of the hero's panel."""


class Legend(Picture[Course]):
    def draw(self, row: Canvas, course: Course) -> None:
        kinds = {spot.kind: spot.name for floor in course.floors[:-1] for spot in floor}
        signs = [(emblem_of(kind, name), name.lower()) for kind, name in sorted(kinds.items())]
        full = [*signs, (Emblem("✓", "gold"), "visited")]
        forms = ((full, " ", "   "), (signs, " ", "  "), (signs, " ", " "), (signs, "", " "))
        for shown, within, between in forms:
            entries = [[(e.sign, f"{e.role} bold"), (within + name, "dim")] for e, name in shown]
            if width_of(line := joined(entries, between)) <= row.width:
                break
        row.text(0, 0, line, align="centre", cut=True)


class BossPortrait(Picture[BossView]):
    def draw(self, canvas: Canvas, boss: BossView) -> None:
        figure = canvas.centred(canvas.width, max(7, len(boss.art)))
        paint_portrait(figure, Portrait(boss.enemy, art=boss.art), self.app.catalog, self.app.look)


class ChartPanel(ArcoWidget):
    """It follows its chart's `Aimed`, and lets `Picked` go on up."""

    DEFAULT_CSS = """
    ChartPanel { height: 1fr; }
    ChartPanel SeaChart { height: 1fr; }
    ChartPanel Legend { height: 1; background: $panel; }
    ChartPanel #brief { height: 3; padding: 0 1; }
    ChartPanel #panels { display: none; height: 11; }
    .-wide.-tall ChartPanel #brief { display: none; }
    .-wide.-tall ChartPanel #panels { display: block; }
    ChartPanel #panels > * {
        height: 100%; padding: 0 1; border: round $frame;
        border-subtitle-color: $dim;
    }
    ChartPanel HeroPanel { width: 35; }
    ChartPanel #room { width: 3fr; }
    ChartPanel #boss { width: 4fr; }
    ChartPanel BossPortrait { width: 26; height: 100%; margin-right: 1; }
    ChartPanel #threat { width: 1fr; height: 100%; content-align-vertical: middle; }
    """
    BINDINGS = [bind("inspect")]

    view: RunView
    course: Course
    aim: Place

    def __init__(self) -> None:
        super().__init__()
        self.chart, self._legend, self._hero = SeaChart(), Legend(), HeroPanel()
        self._brief, self._room = TextBlock(id="brief"), TextBlock(id="room")
        self._portrait, self._threat = BossPortrait(), TextBlock(id="threat")
        self._boss = Horizontal(self._portrait, self._threat, id="boss")

    def compose(self) -> ComposeResult:
        yield from (self.chart, self._legend, self._brief)
        yield Horizontal(self._hero, self._room, self._boss, id="panels")

    def show(self, view: RunView, keep_aim: bool = False) -> None:
        self.view = self._hero.value = view
        self.course = self._legend.value = Course.of(view)
        worn = [(f"{self.hero_title} ", "gold")] * bool(self.hero_title)
        room = width_of([*worn, view.hero.name]) <= _NAME_ROOM
        self._hero.border_title = content([*worn * room, view.hero.name])
        self._portrait.value = view.boss
        self._threat.show([highlighted(view.boss.text)])
        self._boss.border_title = content([("Ω ", "bad"), view.boss.name])
        self._boss.border_subtitle = content(f"floor {len(view.chart)}")
        onward = self.course.onward(self.course.here) or [self.course.here]
        self.aim_at(self.aim if keep_aim else onward[(len(onward) - 1) // 2])

    def aim_at(self, place: Place) -> None:
        self.aim = place
        self.chart.value = ChartFace(self.course, place)
        view, boss, spot = self.view, self.view.boss, self.course.spot(place)
        self._room.show([self._heading(), spot.text, "", *self._beyond()], view.act_name)
        if place == self.course.boss:
            self._brief.show([[(f"Ω {boss.name}: ", "bad bold"), *highlighted(boss.text)]])
        else:
            last = [(f"Ω {boss.name}", "bad"), (f" waits at the end of {view.act_name}", "dim")]
            self._brief.show([[*self._heading(), " ", spot.text], last])

    def on_sea_chart_aimed(self, event: SeaChart.Aimed | SeaChart.Picked) -> None:
        self.aim_at(event.place)

    on_sea_chart_picked = on_sea_chart_aimed

    @on(events.Click, "HeroPanel")
    def _open_gear(self) -> None:
        self.app.call_later(self.app.run_binding, "gear")

    @on(events.Click, "#boss, #boss > *")
    def action_inspect(self) -> None:
        view, boss = self.view, self.view.boss
        room: list[Words] = [self._heading(), self.course.spot(self.aim).text, ""]
        text = room * (self.aim != self.course.boss)
        text += [[(f"Boss: {boss.name}", "accent bold")], highlighted(boss.text)]
        text += keywords_in([boss.text], self.app.catalog)
        if view.hardships:
            text += ["", [(f"Tier {view.tier}", "accent bold")], *view.hardships]
        self.app.push_screen(TextDialog(view.act_name, text))

    def _heading(self) -> list[Span]:
        course, spot = self.course, self.course.spot(self.aim)
        if self.aim == course.here:
            standing = "you are here"
        elif spot.visited:
            standing = "visited"
        elif self.aim not in course.reach(course.here):
            standing = "out of reach"
        else:
            standing = "next" if self.aim[0] == course.here[0] + 1 else "ahead"
        sign, role = emblem_of(spot.kind, spot.name)
        where = f" (floor {self.aim[0]}, {standing})"
        return [(f"{sign} ", f"{role} bold"), (spot.name, "title"), (where, "dim")]

    def _beyond(self) -> list[Words]:
        """A tally of the rooms that the aimed one leads to, and the act's own words."""
        places = sorted(self.course.reach(self.aim) - {self.aim, self.course.boss})
        tally = Counter(emblem_of(s.kind, s.name) for s in map(self.course.spot, places))
        counts: list[Words] = [[(sign, role), str(n)] for (sign, role), n in tally.items()]
        beyond: list[Words] = [[("Beyond it: ", "dim"), *joined(counts, "  ")], ""]
        return [*beyond * bool(tally), [(self.view.act_text, "dim italic")]]
