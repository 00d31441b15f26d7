"""Live play: joins a session to the stages."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.events import Entered
from arco_tui.games.table import AnyTable, Seeded
from arco_tui.journal.format import ABANDON, COACHED, UNDO, UNRANKED
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.journal.starting import late_notice
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.hints import HINTS, first_new, with_keys
from arco_tui.ui.legacy.page import Handler, Hint, Page
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.sight import Sight, last_sight
from arco_tui.ui.legacy.stage import Theatre
from arco_tui.ui.legacy.transcript import Transcript
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class PlayPage(Page):
    def __init__(self, ui: "Shell", session: Session) -> None:
        super().__init__(ui)
        self.session = session
        self._people = people(session.game)
        self.focus = self.theatre = Theatre(ui, self)
        self._onward: tuple[str, Callable[[], object]] | None = None
        """While a last moment is held on screen: what Enter does next."""
        self._curtain = False
        self._logs: dict[int, list[Sight]] = {seat: [] for seat in self._people}
        """What each person has seen in this scene, step by step."""
        self._seat = session.game.seat if self._shared else self._people[0]
        if session.game.result:
            session.close()
            raise ArcoError("this game is over; it can be watched as a replay")
        opening = session.events if session.step == 0 else ()
        sight = Sight(session.game, opening, self._seat)
        if sight.scene == "arena":
            self._logs[self._seat] = self._this_fight()
        else:
            self._note(session.events)
        if late := late_notice(session):
            ui.say(late, "warn")
        self._hint(sight.scene)
        self._put_on(sight)
        self._curtain = self._shared and self.theatre.stage.secret

    @property
    def scope(self) -> str:  # type: ignore[override]
        return self.theatre.scene

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    def send(self, move: Move | str) -> None:
        before, undoable = self.session.game, len(self.session.position.earlier)
        step = self.session.play(move)
        if not step:  # an undo or a cancel
            for log in self._logs.values():
                del log[max(0, len(log) - undoable + len(self.session.position.earlier)) :]
        elif last := last_sight(before, step):
            self._note(last.step, last.outer)
            self._show(last)
            self._hold("continue", lambda: self._move_on(step[len(last.step) :]))
            return
        self._move_on(step)

    def consult(self) -> None:
        if getattr(self.session.header.setup, "daily", "") and UNRANKED.isdisjoint(
            self.session.marks
        ):
            raise ArcoError("The coach keeps quiet in a ranked daily run.")
        self.session.mark(COACHED)

    def paint(self, canvas: Canvas) -> None:
        if self._curtain:
            _paint_curtain(canvas, self._seat)
        else:
            self.theatre.paint(canvas)
        if self._curtain or self._onward:
            canvas.hot(self._go_on)

    def hints(self) -> Sequence[Hint]:
        if self._curtain:
            return [("confirm", "I am ready"), ("back", "menu")]
        if self._onward:
            return [("confirm", self._onward[0])]
        return self.theatre.stage.hints()

    def handler(self, action: str) -> Handler | None:
        if (self._curtain or self._onward) and action == "confirm":
            return self._go_on
        if self._curtain and action != "back":
            return None
        return super().handler(action)

    def typed(self, key: str) -> bool:
        return not (self._curtain or self._onward) and super().typed(key)

    def do_undo(self) -> None:
        if own := self.theatre.handler("undo"):
            own()
        elif not self._onward:
            self.send(UNDO)

    def do_back(self) -> None:
        if self._onward:
            self._go_on()
        elif self._curtain or not self.theatre.stage.cancel():
            self._pause()

    def closed(self) -> None:
        self.session.close()
        self.ui.act = 1

    @property
    def _shared(self) -> bool:
        return len(self._people) > 1

    def _note(self, step: Sequence[Event], game: AnyTable | None = None) -> None:
        for seat, log in self._logs.items():
            log.append(Sight(game or self.session.game, step, seat))

    def _show(self, sight: Sight, fresh: bool = False) -> None:
        log = self._logs[sight.seat]
        if fresh or sight.scene != self.theatre.scene:
            del log[: 0 if self._shared else -1]
            self._hint(sight.scene)
        self._put_on(sight, fresh)

    def _put_on(self, sight: Sight, fresh: bool = False) -> None:
        self.theatre.show(sight, Transcript(self._logs[sight.seat]), fresh)

    def _this_fight(self) -> list[Sight]:
        """The steps so far, so that a resumed fight still has its blow by blow."""
        sights: list[Sight] = []
        since: list[Event] = []
        for step in reversed(self.session.position.trail):
            sights.insert(0, Sight(self.session.game, step.events, self._seat, since))
            if any(isinstance(event, Seeded) for event in step.events):
                break
            since = [event for event in step.events if isinstance(event, Entered)] + since
        return sights

    def _hint(self, scene: str) -> None:
        if first_new(self.ui, [scene]) and not self.ui.message[0]:
            note_seen(f"hint-{scene}")
            self.ui.say(with_keys(HINTS[scene], self.ui.keymap), "accent")

    def _move_on(self, step: Sequence[Event]) -> None:
        game = self.session.game
        if game.result and (game.name == "run" or self.theatre.stage.sight.game.result):
            self._finish()
            return
        if step:
            self._note(step)
        hosted_anew = bool(self.theatre.stage.sight.game.result)
        self._show(Sight(game, step, self._seat), fresh=hosted_anew)
        if game.result:
            self._hold("continue", self._finish)
        elif self._shared and game.seat != self._seat:
            if self.theatre.stage.secret:
                self._hold(f"hand over to player {game.seat + 1}", self._hand_over)
            else:
                self._seat = game.seat
                self._show(Sight(game, (), self._seat))
                self.ui.guard()

    def _hold(self, label: str, then: Callable[[], object]) -> None:
        self._onward = (label, then)
        self.ui.guard()

    def _go_on(self) -> None:
        onward, self._onward, self._curtain = self._onward, None, False
        if onward:
            onward[1]()
        else:
            self._show(Sight(self.session.game, self.session.events, self._seat), fresh=True)
        self.ui.guard(firmly=self.theatre.stage.sight.in_run)

    def _hand_over(self) -> None:
        self._seat, self._curtain = self.session.game.seat, True

    def _finish(self) -> None:
        self.ui.swap(self, "summary", self.session.file)

    def _pause(self) -> None:
        what = "run" if self.session.game.name == "run" else "game"
        sure = [Choice("Keep playing"), Choice(f"Abandon the {what}", self._abandon)]
        warning = f"The {what} ends here, and cannot be continued."
        answers = [
            Choice("Keep playing"),
            Choice("Main menu", self.close, "saved"),
            Choice("Settings", self.ui.do_settings),
            Choice("Help", self.ui.do_help),
            Choice(
                f"Abandon the {what}", lambda: self.ui.open(Ask(self.ui, "Abandon?", warning, sure))
            ),
            Choice("Quit", self.ui.do_quit, "saved"),
        ]
        self.ui.open(Ask(self.ui, "Paused", "", answers))

    def _abandon(self) -> None:
        self.session.play(ABANDON)
        self._finish()


def _paint_curtain(canvas: Canvas, seat: int) -> None:
    for x in range(0, canvas.width, 4):
        canvas.part(x, 0, 2).fill("faint", "░")
    inside = canvas.centred(44, 7).frame(style="accent", line="double", paper="panel")
    inside.text(0, 1, f"Player {seat + 1}, take the keyboard", "title", align="centre")
    inside.text(0, 3, f"Player {2 - seat}, look away.", "dim", align="centre")
