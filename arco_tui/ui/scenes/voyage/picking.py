"""A room that the card picker can cover."""

from collections.abc import Iterable

from textual.app import ComposeResult

from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.room import CHOSEN, RoomScene, S
from arco_tui.ui.text.goods import name_of
from arco_tui.ui.widgets.card_picker import CardPicker


class PickingScene(RoomScene[S]):
    _verb = ""

    @property
    def picking(self) -> bool:
        return self.picker.display

    def compose(self) -> ComposeResult:
        self.picker = CardPicker()
        yield from super().compose()
        yield self.picker

    def open_picker(self, title: str, verb: str, among: Iterable[int], purpose: str = "") -> None:
        """Picking a card sends the verb, and the card's place in the deck."""
        self._verb, self.body.display, self.picker.display = verb, False, True
        self.picker.show(title, self.view.deck, among, purpose or verb)
        self.give_focus(self.picker)
        self.tell(self.news())
        self.guard_keys()

    def enter_room(self) -> None:
        self.body.display, self.picker.display = True, False
        super().enter_room()

    def point_at_card(self, index: int) -> None:
        self.picker.point_at(card := self.view.deck[index])
        self.tell([CHOSEN, ": ", *name_of(card, style="title")])

    def cancel(self) -> bool:
        if covered := self.picking:
            self.enter_room()
        return covered

    def on_card_picker_picked(self, event: CardPicker.Picked) -> None:
        self.send(f"{self._verb} {event.place}")


def picker_hints(verb: str, back: str = "back") -> list[Hint]:
    return [(("up", "down"), "card"), ("confirm", verb), ("inspect", "inspect"), ("back", back)]
