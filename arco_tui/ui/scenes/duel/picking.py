"""Which cards of the hand are picked. What they may make together comes from the view's options."""

from collections.abc import Iterable

from arco_tui.games.duel.view import DuelView, Option


class Picking:
    def __init__(self, view: DuelView) -> None:
        self.view = view
        playable = (place for place, held in enumerate(view.hand) if not held.refusal)
        self.cursor = next(playable, 0)
        self.looking = self.cursor
        """The card to inspect: the one last picked, or last under the mouse."""
        self.places = {self.cursor} if view.hand else set()
        self.firm = False
        """Picked on purpose rather than just pointed at, so that the next pick may join it."""

    @property
    def option(self) -> Option | None:
        return self._option(self.places)

    def _option(self, places: Iterable[int]) -> Option | None:
        cards = sorted(self.view.hand[place].card for place in places)
        return next((o for o in self.view.options if cards and sorted(o.cards) == cards), None)

    def joins(self, place: int) -> bool:
        return place not in self.places and self._option({*self.places, place}) is not None

    def point(self, place: int) -> None:
        if self.view.hand:
            self.cursor = self.looking = place % len(self.view.hand)
            self.places, self.firm = {self.cursor}, False

    def pick(self, place: int) -> None:
        """Add a card that fits with the rest, drop one that is among them, or start anew."""
        if self.firm and self.joins(place):
            self.places.add(place)
        elif place in self.places and self._option(self.places - {place}):
            self.places.remove(place)
            place = min(self.places)
        else:
            self.places = {place}
        self.cursor, self.looking, self.firm = place, place, True

    def places_of(self, cards: Iterable[str]) -> set[int]:
        """Of two copies of a card, the one at the cursor is meant."""
        hand = [held.card for held in self.view.hand]
        return {self.cursor if id == hand[self.cursor] else hand.index(id) for id in cards}

    def take(self, option: Option) -> None:
        self.places = self.places_of(option.cards)
        self.cursor = self.cursor if self.cursor in self.places else min(self.places)
        self.looking, self.firm = self.cursor, True

    def variants(self) -> list[Option]:
        """Every play that uses the card at the cursor."""
        here = [held.card for held in self.view.hand[self.cursor : self.cursor + 1]]
        return [option for option in self.view.options if set(here) & set(option.cards)]

    def vary(self, step: int) -> None:
        if variants := self.variants():
            now = variants.index(self.option) if self.option in variants else 0
            self.take(variants[(now + step) % len(variants)])
