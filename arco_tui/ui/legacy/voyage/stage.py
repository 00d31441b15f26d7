"""What the run's own stages share."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar, cast

from arco_tui.engine.game import Event
from arco_tui.run import events
from arco_tui.run.view import RunView, StopView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Control, Hint
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.voyage.picker import CardPicker
from arco_tui.ui.legacy.voyage.status import paint_belongings, paint_status
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask
from arco_tui.ui.legacy.words import Span, Words, joined, wrapped

S = TypeVar("S", bound=StopView)

OVERLAYS: Sequence[Hint] = [
    ("deck", "deck"),
    ("gear", "gear"),
    ("wine", "wine"),
    ("map", "map"),
    ("search", "compendium"),
]
CHOSEN: Span = ("✓ chosen", "good bold")


def picker_hints(verb: str, back: str = "back") -> list[Hint]:
    return [(("up", "down"), "card"), ("confirm", verb), ("inspect", "inspect"), ("back", back)]


class RunStage(Stage[RunView]):
    chosen = ""
    """In a replay, the move that was made from here."""

    def changed(self, before: RunView | None) -> None:
        self.chosen = ""

    def foretell(self, move: str) -> None:
        self.chosen = move
        verb, _, place = move.partition(" ")
        self.point_at(verb, int(place) - 1 if place.isdecimal() else 0)

    def point_at(self, verb: str, index: int) -> None:
        """Put the highlight on what this move names."""

    def do_search(self) -> None:
        self.ui.open("compendium")

    def tidings(self) -> list[Span]:
        """What the last step did to the hero. A hosted game has told its own part."""
        told: dict[Span, int] = {}
        for event in self.sight.events:
            mine = isinstance(event, events.RunEvent) and not isinstance(event, _UNTOLD)
            if mine and (sentence := self.sight.outer.tell(event)):
                span = (sentence, _tone(event))
                told[span] = told.get(span, 0) + 1
        news: list[Words] = [
            [(text if n == 1 else f"{text[:-1]} ×{n}.", tone)] for (text, tone), n in told.items()
        ]
        found = {event.id for event in self.sight.events if isinstance(event, events.Found)}
        if self.live and any(gear.id in found for gear in self.view.kit.spare):
            news.append([(f"Wear it with {self.ui.keymap.label('gear')}, on the chart.", "warn")])
        return joined(news, " ")

    def paint_top(self, canvas: Canvas, otherwise: Words = "") -> Canvas:
        """The status line, and the tidings if there are any. Returns what is left."""
        paint_status(canvas.part(0, 0, None, 1), self.view, self.ui.run)
        words = self.tidings() or otherwise
        height = min(3, len(wrapped(words, canvas.width - 2)))
        canvas.part(0, 1, None, height).inset(1).wrap(words, "dim", align="centre", cut=True)
        return canvas.part(0, 1 + height)


class StopStage(RunStage, Generic[S]):
    """A room that waits for a choice."""

    picker: CardPicker | None = None
    """Covers the room while a card is being picked."""
    _beneath: Control | None = None
    _picker_title = ""

    @property
    def motto(self) -> str:
        """Stands in for the tidings when there are none."""
        return ""

    @property
    def prompt(self) -> str:
        """The same, over the picker."""
        return ""

    @property
    def stop(self) -> S:
        return cast(S, self.view.stop)

    def open_picker(
        self, title: str, verb: str, among: Iterable[int] | None = None, purpose: str = ""
    ) -> CardPicker:
        """Picking a card sends the verb, and the card's place in the deck."""
        self._picker_title, self._beneath = title, self.focus
        self.focus = self.picker = CardPicker(
            self.ui, self.view.deck, among, lambda n: self.send(f"{verb} {n}"), purpose or verb
        )
        return self.picker

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.picker = None

    def cancel(self) -> bool:
        if not self.picker:
            return super().cancel()
        self.focus, self.picker = self._beneath, None
        return True

    def paint(self, canvas: Canvas) -> None:
        if self.picker:
            rest, foot = self.paint_top(canvas, self.prompt), [CHOSEN] if self.chosen else ""
            self.picker.paint_under(rest, self._picker_title, foot)
            return
        room = self.paint_top(canvas, self.motto)
        if room.width >= 130 and room.height >= 26:
            room, side = room.columns(None, 34)
            paint_belongings(side, self.view, self.ui.run)
        self.paint_room(room)

    def paint_room(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def ask_to_leave(self, warning: str, leave: str) -> None:
        """Staying is the first answer, so that no stray key gives up a reward."""
        if self.live:
            answers = [Choice("Stay"), Choice(leave, lambda: self.send("leave"))]
            self.ui.open(Ask(self.ui, "Leave?", warning, answers))

    def paint_button(self, canvas: Canvas, action: str, label: str) -> None:
        """On a panel's lower edge. In a replay, it shows only if it was what was chosen."""
        if self.live or self.chosen == "leave":
            key = (self.ui.keymap.label(action), "key") if self.live else CHOSEN
            words: Words = [" ", key, f" {label} "]
            width = len(key[0]) + len(label) + 3
            button = canvas.part(canvas.width - width - 2, canvas.height - 1, width, 1)
            button.fill("on raised").text(0, 0, words, "ink")
            button.hot(lambda: self.ui.run(action))


_UNTOLD = (events.RoomEntered, events.ActBegan, events.ScoreRose)


def _tone(event: Event) -> str:
    match event:
        case events.GoldChanged():
            return "gold"
        case events.HpChanged(amount):
            return "good" if amount > 0 else "bad"
        case events.NoRoomForWine() | events.CardLost():
            return "warn"
        case events.Found() | events.BoonGained():
            return "magic"
    return "good"
