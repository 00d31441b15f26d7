"""A room that the card picker can cover."""

from collections.abc import Iterable

from arco_tui.ui.keys import Hint
from arco_tui.ui.scenes.voyage.base import TIP
from arco_tui.ui.scenes.voyage.room import CHOSEN, RoomScene, S
from arco_tui.ui.text.goods import name_of
from arco_tui.ui.widgets.card_picker import CardPicker


class PickingScene(RoomScene[S]):
    """Most visits pick no card, so the picker is mounted only when it is first opened."""

    _verb = ""

    @property
    def picking(self) -> bool:
        return not self.body.display

    @property
    def verb_in_hand(self) -> str:
        return self._verb * self.picking

    def open_picker(self, title: str, verb: str, among: Iterable[int], purpose: str = "") -> None:
        """Picking a card sends the verb, and the card's place in the deck."""
        self._verb, self.body.display = verb, False
        self.call_next(self._show_picker, title, among, purpose or verb)
        self.tell(self.news())
        self.guard_keys()

    async def _show_picker(self, title: str, among: Iterable[int], purpose: str) -> None:
        with self.app.batch_update():
            if not self.query(CardPicker):
                await self.mount(CardPicker())
            picker = self.query_one(CardPicker)
            picker.display = self.picking  # a replay may have moved on meanwhile
            if self.picking and self.display:
                picker.show(title, self.view.deck, among, purpose)
                self.give_focus(picker)

    def enter_room(self) -> None:
        self.body.display = True
        self.query(CardPicker).set(display=False)
        super().enter_room()

    def point_at_card(self, index: int) -> None:
        card = self.view.deck[index]
        self.call_next(lambda: self.query_one(CardPicker).point_at(card))
        self.tell([CHOSEN, ": ", *name_of(card, style="title")])

    def cancel(self) -> bool:
        if covered := self.picking:
            self.enter_room()
        return covered

    def on_card_picker_picked(self, event: CardPicker.Picked) -> None:
        self.send(f"{self._verb} {event.place}")


def picker_hints(verb: str, back: str = "back") -> list[Hint]:
    choosing: list[Hint] = [(("up", "down"), "card"), ("confirm", verb)]
    return [*choosing, TIP, ("inspect", "inspect"), ("back", back)]
