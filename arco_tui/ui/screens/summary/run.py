"""The summary of a run: the voyage, the damage, the build, the deck and gear, and the last turn."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from arco_tui.bots.review import LastStand, last_stand
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Leg, Report, Totals, report
from arco_tui.ui.art.words import Span, Words, joined, shortened
from arco_tui.ui.keys import Hint, bind, bind_picks
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.screens.summary.again import play_again
from arco_tui.ui.screens.summary.base import GameSummary
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import Down
from arco_tui.ui.widgets.charts import Damage, DamageChart, Inventory, Voyage, VoyageChart, headed
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.ending import ending_of, tally
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.tabs import TabBar
from arco_tui.ui.widgets.timeline import room_words

_OVERLAYS = ("deck", "gear", "map")
_MOST_STEPS, _WIDEST_STEP = 14, 58
"""Of the coach's line: as much as a dialog in a small window holds."""


class RunSummary(GameSummary):
    """Its pages stand together in a large window, and behind tabs in any other."""

    DEFAULT_CSS = """
    RunSummary #pages { height: 1fr; padding: 0 1; }
    RunSummary .page { display: none; }
    RunSummary .page.-current { display: block; }
    RunSummary VoyageChart { height: 1fr; }
    RunSummary #legend { height: 1; padding: 0; }
    RunSummary DamageChart { width: 1fr; height: 100%; margin-right: 1; }
    .-wide.-tall RunSummary {
        TabBar { display: none; }
        #pages {
            layout: grid; grid-size: 3 2; grid-columns: 54 1fr 28; grid-gutter: 0 1;
        }
        .page { display: block; }
        #voyage { column-span: 2; }
    }
    """
    BINDINGS = [
        bind("next", "turn_page(1)"),
        bind("previous", "turn_page(-1)"),
        *bind_picks(),
        bind("down", "next_room(1)"),
        bind("up", "next_room(-1)"),
        bind("watch_room"),
        bind("inspect"),
        *(bind(name, f"overlay('{name}')") for name in _OVERLAYS),
    ]

    def __init__(self, replay: Replay) -> None:
        self.report = told = report(replay)
        self._snapshot = Snapshot(replay.game_at(replay.last))
        ending = ending_of(told.final, self._snapshot.lore, told.slain_by)
        super().__init__(replay, ending, _facts(told))
        self._stand: LastStand | None = None
        self._room: int | None = None
        self._tabs = TabBar("Voyage", "Build", "Damage", "Deck", "Gear and Gems")
        self._chart = VoyageChart()
        self._news = Static(id="news", classes="centred")
        self._legend = Static(id="legend", classes="centred")

    def compose_story(self) -> ComposeResult:
        if score := tally(self.report.final):
            yield Static(content(score), id="tally", classes="centred")
        yield self._news
        with Down(id="breakdown"):
            yield self._tabs
            with Vertical(id="pages"):
                yield Vertical(self._chart, self._legend, id="voyage", classes="page -current")
                yield Inventory(id="build", classes="page")
                with Horizontal(classes="page"):
                    yield _damage_chart("Dealt", self.report.dealt, "accent")
                    yield _damage_chart("Taken", self.report.taken, "hp")
                yield Inventory(id="deck", classes="page")
                yield Inventory(id="gear", classes="page")

    def on_mount(self) -> None:
        self.query_one("#build", Inventory).show_build(self.report.final)
        self.query_one("#deck", Inventory).show_deck(self.report.final)
        self.query_one("#gear", Inventory).show_gear(self.report.final)
        self._point_at(None)
        self._tell_news()

    def check_race(self) -> None:
        was = self.withheld
        super().check_race()
        if was != self.withheld:
            self._tell_news()

    def _tell_news(self) -> None:
        if self.withheld:
            self.tell(
                [("The race goes on. The replay opens when its last racer has ended.", "dim")]
            )
        elif self.replay.result == "lost":
            self.tell([("The coach is looking at the last turn…", "dim")])
            self._judge_last_turn()
        else:
            self.tell("")

    def on_resize(self) -> None:
        self.refresh_bindings()  # the tabs may have come or gone

    def hints(self) -> Sequence[Hint]:
        paging: list[Hint] = [("next", "next page")] if self._tabs.display else []
        return [
            *paging,
            ("watch_room", "watch this room"),
            ("inspect", "the last turn"),
            (("up", "down"), "room"),
            *((name, name) for name in _OVERLAYS),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return {
            "turn_page": self._tabs.display,
            "next_room": bool(self.report.route),
            "watch_room": self._room is not None and not self.withheld,
            "inspect": bool(self._stand),
        }.get(action, True)

    # The pages

    def action_turn_page(self, by: int) -> None:
        self._tabs.index += by

    def action_pick(self, index: int) -> None:
        self._tabs.pick(index)

    def on_tabs_tab_activated(self) -> None:
        for index, page in enumerate(self.query(".page")):
            page.set_class(index == self._tabs.index, "-current")

    def action_overlay(self, name: str) -> None:
        self.post_message(Open(name, {"snapshot": self._snapshot, "send": None}))

    @on(events.Click, "NameColumns, Inventory")
    def _open_inventory(self, event: events.Click) -> None:
        assert event.widget
        page = event.widget.id or event.widget.query_ancestor(Inventory).id
        self.action_overlay("combos" if page == "build" else str(page))

    # The rooms of the chart

    def action_next_room(self, by: int) -> None:
        room = min(0, by) if self._room is None else self._room + by
        self._tabs.index = 0
        self._point_at(room % len(self.report.route))

    def action_watch_room(self) -> None:
        if self._room is not None and not self.withheld:
            self.action_watch(self.report.route[self._room].step)

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        self._point_at(event.tag)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        self._point_at(event.tag)
        self.action_watch_room()

    def _point_at(self, room: int | None) -> None:
        route = self.report.route
        self._room = room = room if room is not None and room < len(route) else None
        self._chart.value = Voyage(self.report.moments, room)
        words = content(_legend(route), "dim") if room is None else content(_leg(route, room))
        self._legend.update(words, layout=False)

    # The last turn

    @work
    async def _judge_last_turn(self) -> None:
        try:
            self._stand = stand = await asyncio.to_thread(last_stand, self.replay, self.app.catalog)
        except Exception:  # a stranger's cards can break the rules in any way at all
            stand = None
        if stand and stand.survivable:
            key = (self.app.keymap.label("inspect"), "key")
            self.tell([("The last turn could have been survived: ", "warn"), key, " shows how."])
        else:
            self.tell([(stand.verdict, "dim")] if stand else "")
        self.refresh_bindings()

    def tell(self, verdict: Words) -> None:
        self._news.update(content(verdict))

    @on(events.Click, "#news")
    def action_inspect(self) -> None:
        if stand := self._stand:
            go = Choice("Go to the last turn", partial(self.action_watch, stand.step))
            question = Question("The last turn", _listed(stand.verdict), [go, Choice("Back")])
            self.app.push_screen(question)

    def action_play_again(self) -> None:
        self.app.push_screen(play_again(self.app, self.replay))


def _facts(told: Report) -> list[Words]:
    view = told.final
    combo: Words = [
        ("best combo ", "dim"),
        (told.best_combo, "title"),
        f" {told.best_combo_sp:,} SP",
    ]
    return [
        [(f"{view.score:,} SP", "hype bold")],
        combo if told.combos else "",
        [("biggest roar ", "dim"), (f"{told.biggest_roar:,}", "title")] * bool(told.biggest_roar),
        [(view.challenge.name, "magic")] if view.challenge else "",
        f"daily run of {view.daily}" if view.daily else f"tier {view.tier}",
    ]


def _damage_chart(title: str, totals: Totals, role: str) -> DamageChart:
    total = sum(amount for _, amount in totals)
    return headed(DamageChart(Damage(totals, role)), f"{title} {total:,}")


def _legend(route: Sequence[Leg]) -> list[Span]:
    names = {leg.kind: leg.name.lower() for leg in route}
    gap = "  " if sum(len(name) + 4 for name in names.values()) <= 78 else " "
    return joined([room_words(kind, name) for kind, name in names.items()], gap)


def _leg(route: Sequence[Leg], room: int) -> list[Span]:
    leg = route[room]
    gained = leg.sp - (route[room - 1].sp if room else 0)
    return joined(
        [
            f"{act_label(leg.act)}, floor {leg.floor}",
            room_words(leg.kind, ", ".join(dict.fromkeys(leg.foes)) or leg.name),
            f"{leg.hp}/{leg.max_hp} HP",
            [(f"+{gained:,} SP", "hype")] * bool(gained),
        ]
    )


def _listed(verdict: str) -> Words:
    """The coach's line, a step to a row."""
    lead, colon, line = verdict.partition(": ")
    steps = line.removesuffix(".").split("; ") if line else []
    words: list[str | Span] = [lead + colon.rstrip()]
    for number, step in enumerate(steps[:_MOST_STEPS], 1):
        words += [(f"\n{number}. ", "key"), *shortened(step, _WIDEST_STEP)]
    return [*words, (f"\nand {len(steps) - _MOST_STEPS} more" * (len(steps) > _MOST_STEPS), "dim")]
