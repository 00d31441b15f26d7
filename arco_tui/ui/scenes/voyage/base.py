"""What the run's own scenes share: the status line, the news, and the coach's advice."""

from collections import Counter

from textual.app import ComposeResult
from textual.widget import Widget

from arco_tui.bots.counsel import Counsel
from arco_tui.engine.game import Event
from arco_tui.run import events
from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.widgets.status import RunStatus
from arco_tui.ui.widgets.text_block import TextBlock

TIP: Hint = ("tip", "tip")


class VoyageScene(Scene[RunView], can_focus=False):
    """The focus is always on one of its widgets."""

    DEFAULT_CSS = """
    VoyageScene RunStatus { dock: top; }
    VoyageScene #news {
        height: auto; min-height: 1; max-height: 3; padding: 0 1; text-align: center; color: $dim;
    }
    """
    BINDINGS = [bind("tip")]

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self._status, self._news = RunStatus(), TextBlock(id="news")

    def compose(self) -> ComposeResult:
        yield from (self._status, self._news)

    def changed(self, before: RunView | None) -> None:
        self._status.value = self.view

    def on_resize(self) -> None:
        if self.display:
            self.redraw()

    def tell(self, words: Words) -> None:
        self._news.show([words])

    def give_focus(self, widget: Widget) -> None:
        self.screen.set_focus(widget, scroll_visible=False)

    def foretell(self, move: str) -> None:
        verb, _, place = move.partition(" ")
        self.point_at(verb, int(place) - 1 if place.isdecimal() else 0)

    def point_at(self, verb: str, index: int) -> None:
        """Put the highlight on what this move names. A replay also marks it as chosen."""

    @property
    def verb_in_hand(self) -> str:
        """That of a move which the player has begun, and so wants advice on."""
        return ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "tip" or (self.playable and hasattr(self, "snapshot") and self.live)

    def action_tip(self) -> None:
        self.post_message(self.CoachAsked())

    def advise(self, advice: Counsel) -> None:
        self.foretell(advice.move)
        said: Words = [("Coach · ", "magic bold"), (advice.label, "title"), (advice.rest, "ink")]
        self.tell(joined([said, [(advice.first, "warn")] * bool(advice.first)], " "))

    def news(self) -> list[Span]:
        """What the last step did to the hero. A hosted game has told its own part."""
        step = self.snapshot.events
        told = Counter(
            (sentence, _tone(event))
            for event, sentence in zip(step, self.snapshot.sentences, strict=True)
            if sentence and _is_news(event)
        )
        news: list[Words] = [
            [(text if n == 1 else f"{text[:-1]} ×{n}.", tone)] for (text, tone), n in told.items()
        ]
        if self.live and any(gear.id in self.found for gear in self.view.kit.spare):
            news.append([(f"Wear it with {self.app.keymap.label('gear')}, on the chart.", "warn")])
        return joined(news, " ")

    @property
    def found(self) -> set[str]:
        """The Gems and gear that the last step brought."""
        return {event.id for event in self.snapshot.events if isinstance(event, events.Found)}


def _is_news(event: Event) -> bool:
    """The status line has the place, and a fight has shown its own SP, but not its bonuses."""
    if isinstance(event, events.ScoreRose):
        return bool(event.bonus)
    moved = isinstance(event, events.RoomEntered | events.ActBegan)
    return isinstance(event, events.RunEvent) and not moved


def _tone(event: Event) -> str:
    match event:
        case events.GoldChanged():
            return "gold"
        case events.ScoreRose():
            return "hype"
        case events.HpChanged(amount):
            return "good" if amount > 0 else "bad"
        case events.NoRoomForWine() | events.CardLost():
            return "warn"
        case events.Found() | events.BoonGained():
            return "magic"
    return "good"
