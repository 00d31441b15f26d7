"""What a draft and a treasure share: take one thing, or none."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.style import Style

from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Span, Words, joined, within
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.pile import Offer
from arco_tui.ui.scenes.voyage.room import CHOSEN, OVERLAY_HINTS, RoomScene, S
from arco_tui.ui.scenes.voyage.shelf import Shelf
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.animation import Motion
from arco_tui.ui.widgets.text_block import TextBlock

_SKIP = Style.from_meta({"skip": True})


class RewardScene(RoomScene[S]):
    DEFAULT_CSS = """
    RewardScene ShelfRow { max-height: 13; }
    RewardScene ShelfRow > Pile { margin: 0 1; }
    .-tall RewardScene ShelfRow { max-height: 16; }
    .-wide RewardScene ShelfRow > Pile { max-width: 26; margin: 0 3; }
    """
    BINDINGS = [bind("inspect"), bind("pass")]

    SHELF: ClassVar[type[Shelf]] = Shelf
    WARNING: ClassVar[str]
    """To one who would take nothing."""

    _dealing = Motion()

    @property
    def dealing_time(self) -> float:
        return 0.3

    def news(self) -> list[Span]:
        """A fight's pay would otherwise leave the offers with no heading."""
        return joined([super().news(), [(self.motto, "title")] * self.live], " ")

    def offers(self) -> list[Offer]:
        raise NotImplementedError

    def describe(self) -> tuple[str, Sequence[Words]]:
        """The name of the highlighted offer, and what there is to say of it."""
        raise NotImplementedError

    def furnish(self) -> ComposeResult:
        self.shelf, self._details = self.SHELF(shore=True), TextBlock(id="details")
        yield from (self.shelf, self._details)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        if before is None or before.stop != self.stop:
            self.shelf.reset()
            dealt = bool(self.snapshot.events)
            self._dealing = self.timeline.animate(self.dealing_time) if dealt else Motion()
            self.guard_keys()

    def redraw(self) -> None:
        offers = [
            offer._replace(note=CHOSEN) if self.chosen == ("take", n) else offer
            for n, offer in enumerate(self.offers())
        ]
        self.shelf.stock(offers, dealt=self._dealing.progress)
        title, text = self.describe()
        self._details.show(within(text, *self._details.size), title)
        key = (self.app.keymap.label("pass"), "key") if self.live else CHOSEN
        skip = content([key, (" skip", "ink")]).stylize(_SKIP)
        self._details.border_subtitle = skip if self.live or self.chosen[0] == "leave" else None

    def point_at(self, verb: str, index: int) -> None:
        super().point_at(verb, index)
        if verb == "take":
            self.shelf.highlight(index)
        self.redraw()

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "take"), ("inspect", "inspect"), ("pass", "skip"), *OVERLAY_HINTS]

    def action_pass(self) -> None:
        self.ask_first("Leave?", self.WARNING, "Take nothing")

    def on_click(self, event: events.Click) -> None:
        if event.style.meta.get("skip"):
            self.action_pass()

    def on_shelf_highlighted(self) -> None:
        self.redraw()

    def on_text_block_resized(self) -> None:
        if self.display:
            self.redraw()

    def on_shelf_selected(self, event: Shelf.Selected) -> None:
        self.send(f"take {event.index + 1}")
