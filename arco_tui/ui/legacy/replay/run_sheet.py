"""What the summary of a run says: its facts, the voyage, the damage and the kit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.journal.records import Laurels, laurels
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import report
from arco_tui.journal.starting import start_run
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.page import Handler, Hint
from arco_tui.ui.legacy.replay import doors, panels
from arco_tui.ui.legacy.replay.ending import ending_of
from arco_tui.ui.legacy.replay.sheet import Sheet
from arco_tui.ui.legacy.replay.timeline import Scale
from arco_tui.ui.legacy.sight import Sight
from arco_tui.ui.legacy.stage import Theatre
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask
from arco_tui.ui.legacy.widgets.tabs import paint_tabs
from arco_tui.ui.legacy.words import Span, Words, joined, shortened, wrapped

if TYPE_CHECKING:
    from arco_tui.bots.review import LastStand
    from arco_tui.ui.legacy.shell import Shell

_TABS = ("Voyage", "Damage", "Deck", "Gear and Gems")
_MOST_STEPS = 14


class RunSheet(Sheet):
    def __init__(self, ui: "Shell", replay: Replay, watch: Callable[[int], object]) -> None:
        super().__init__(ui, replay, watch)
        self.report = report(replay)
        self.sight = Sight(replay.game_at(replay.last))
        self.ending = ending_of(self.report.final, self.sight.lore, self.report.slain_by)
        self.laurels = laurels(replay.file) if self.own else Laurels()
        self.tab = 0
        self.room: int | None = None
        """The place in the route that is pointed at."""
        self._stand: LastStand | None = None
        self._pondering = False
        self._scale = Scale(self.report.moments, 1)
        self._tabbed = True

    def opened(self) -> None:
        if self.replay.result == "lost":
            from arco_tui.bots.review import last_stand

            def think() -> "LastStand | None":
                try:
                    return last_stand(self.replay, catalog)
                except Exception:  # a stranger's cards can break the rules in any way at all
                    return None

            catalog, self._pondering = self.ui.catalog, True
            self.ui.work(think, self._judged)

    def paint(self, canvas: Canvas) -> None:
        self._tabbed = canvas.height < 20 or canvas.width < 120
        canvas.hot(hover=partial(setattr, self, "room", None))
        head = canvas.inset(1)
        y = head.part(0, 0, None, 2).wrap(self._facts(), "ink", align="centre", cut=True)
        if news := self._news():
            place = head.part(0, y, None, min(2, len(wrapped(news, head.width))))
            y += place.wrap(news, align="centre", cut=True)
            place.hot(self.do_inspect)
        if self._tabbed:
            paint_tabs(canvas.part(0, y, None, 1), _TABS, self.tab, self.do_pick)
            self._painters()[self.tab](head.part(0, y + 1, None, head.height - y - 1))
            return
        body = head.part(0, y + (not news), None, head.height - y - 1 - (not news))
        voyage, rest = body.rows(max(9, (body.height - 3) // 2), None, gap=1)
        places = [voyage, *rest.columns(body.width * 3 // 7, None, 24, gap=2)]
        for painter, place in zip(self._painters(), places, strict=True):
            painter(place)

    def hints(self) -> Sequence[Hint]:
        offered: list[tuple[object, Hint]] = [
            (self._tabbed, ("next", "next page")),
            (self.room is not None, ("watch_room", "watch this room")),
            (self._stand, ("inspect", "the last turn")),
            (self.report.route, (("up", "down"), "room")),
            *((True, (action, action)) for action in ("deck", "gear", "map")),
            (True, ("back", "back")),
        ]
        return [hint for wanted, hint in offered if wanted]

    def handler(self, action: str) -> Handler | None:
        if action in ("deck", "gear", "map"):
            return partial(self._look, action)
        return super().handler(action)

    def do_pick(self, index: int) -> None:
        self.tab = index if index < len(_TABS) else self.tab

    def do_next(self, by: int = 1) -> None:
        self.tab = (self.tab + by) % len(_TABS)

    def do_previous(self) -> None:
        self.do_next(-1)

    def do_down(self, by: int = 1) -> None:
        if route := self.report.route:
            room = min(0, by) if self.room is None else self.room + by
            self.tab, self.room = 0, room % len(route)

    def do_up(self) -> None:
        self.do_down(-1)

    def do_watch_room(self) -> None:
        if self.room is not None:
            self.watch(self.report.route[self.room].step)

    def do_inspect(self) -> None:
        if stand := self._stand:
            go = Choice("Go to the last turn", partial(self.watch, stand.step))
            self.ui.open(
                Ask(self.ui, "The last turn", _listed(stand.verdict), [go, Choice("Back")])
            )

    def play_again(self) -> None:
        setup = self.replay.header.setup

        def start(seed: str | None, tier: int) -> None:
            with discreetly(self.ui):
                doors.play(self.ui, *start_run(self.ui.catalog, seed, setup.hero, tier))

        def make_hero() -> None:
            doors.to_menu(self.ui)
            self.ui.open("hero")

        answers = [Choice("The same hero, a new sea", partial(start, None, setup.tier))]
        if tier := self.laurels.opened_tier:
            answers.insert(0, Choice(f"On to tier {tier}", partial(start, None, tier)))
        if not setup.daily and self.replay.seed is not None:
            answers.append(Choice("The same hero and seed", partial(start, setup.seed, setup.tier)))
        self.ui.open(Ask(self.ui, "Play again", "", [*answers, Choice("A new hero", make_hero)]))

    def _look(self, action: str) -> None:
        theatre = Theatre(self.ui)
        theatre.show(self.sight)
        self.ui.open(action, theatre.stage)

    def _judged(self, stand: "LastStand | None") -> None:
        self._stand, self._pondering = stand, False

    def _facts(self) -> list[Span]:
        told, view = self.report, self.report.final
        combo: Words = [
            ("best combo ", "dim"),
            (told.best_combo, "title"),
            f" {told.best_combo_sp:,} SP",
        ]
        return joined(
            [
                [(f"{view.score:,} SP", "hype bold")],
                combo if told.combos else "",
                f"daily run of {view.daily}" if view.daily else f"tier {view.tier}",
                *self.particulars(),
            ]
        )

    def _news(self) -> list[Span]:
        laurels = self.laurels
        return joined(
            [
                [(f"★ Tier {laurels.opened_tier} is now open.", "gold bold")]
                * bool(laurels.opened_tier),
                [("★ Your best score yet.", "gold bold")] * laurels.best_score,
                self._verdict(),
            ],
            " ",
        )

    def _verdict(self) -> Words:
        if self._stand and self._stand.survivable:
            key = (self.ui.keymap.label("inspect"), "key")
            return [("The last turn could have been survived: ", "warn"), key, " shows how."]
        if self._pondering:
            return [("The coach is looking at the last turn…", "dim")]
        return [(self._stand.verdict, "dim")] if self._stand else ""

    def _painters(self) -> list[Callable[[Canvas], None]]:
        def opening(paint: Callable[..., None], action: str, canvas: Canvas) -> None:
            paint(canvas, self.report.final)
            canvas.hot(partial(self._look, action))

        return [
            self._paint_voyage,
            partial(panels.paint_damage, told=self.report),
            partial(opening, panels.paint_deck, "deck"),
            partial(opening, panels.paint_gear, "gear"),
        ]

    def _paint_voyage(self, canvas: Canvas) -> None:
        told, (chart, foot) = self.report, canvas.rows(None, 1)
        plot = chart.part(panels.AXIS, 0)
        if self._scale.width != plot.width:
            self._scale = Scale(told.moments, plot.width)
        panels.paint_voyage(chart, self._scale)
        words = panels.legend(told.route, foot.width)
        for x, column in enumerate(self._scale.columns if told.route else ()):
            room = max(0, min(len(told.route), column.last.room) - 1)
            strip = plot.part(x, 0, 1, plot.height - 1)
            strip.hot(
                partial(self.watch, told.route[room].step),
                hover=partial(setattr, self, "room", room),
            )
            if room == self.room:
                plot.put(x, plot.height - 1, "▲", "focus")
                words = panels.leg_words(told.route[room], told.route[room - 1] if room else None)
        foot.text(0, 0, words, "dim" if self.room is None else "ink", align="centre", cut=True)


def _listed(verdict: str) -> Words:
    """The coach's line a step to a row, as far as a small window has rows."""
    lead, colon, line = verdict.partition(": ")
    steps = line.removesuffix(".").split("; ") if line else []
    words: list[str | Span] = [lead + colon.rstrip()]
    for n, step in enumerate(steps[:_MOST_STEPS], 1):
        words += [(f"\n{n}. ", "key"), *shortened(step, Ask.WIDTH - 4)]
    return [*words, (f"\nand {len(steps) - _MOST_STEPS} more" * (len(steps) > _MOST_STEPS), "dim")]
