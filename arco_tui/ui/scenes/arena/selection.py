"""The move that the player is putting together. It only ever chooses among the view's plays."""

from msgspec import Struct

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Move
from arco_tui.games.arena.moves import Drink, Play, Reroll
from arco_tui.games.arena.view import ArenaView, ChoiceView, HandCard
from arco_tui.games.moves import Pass

Places = tuple[int, ...]


class Selection(Struct):
    """Places count from 1, as in moves, and 0 is none."""

    view: ArenaView
    target: int
    card: int = 0
    dice: Places = ()
    wine: int = 0
    passing: bool = False

    @property
    def held(self) -> HandCard | None:
        return self.view.hand[self.card - 1] if self.card else None

    @property
    def empty(self) -> bool:
        return not (self.card or self.dice or self.wine or self.passing)

    @property
    def move(self) -> Move | None:
        """What Enter would play."""
        if self.passing:
            return Pass()
        if self.wine:
            aimed = self.view.wines[self.wine - 1].aimed
            return Drink(self.wine, self.target if aimed else self.view.aim)
        targets = self._targets()
        if not targets:
            return None
        return Play(self.card, self.dice, self.target if self.target in targets else targets[0])

    @property
    def targets(self) -> list[int]:
        """The enemies that it could be aimed at."""
        if self.held and self.held.plays:
            return sorted(self._targets()) if self.held.aimed else []
        if self.passing or (self.wine and not self.view.wines[self.wine - 1].aimed):
            return []
        return [enemy.who for enemy in self.view.enemies if not enemy.gone]

    def clear(self) -> None:
        self.card, self.dice, self.wine, self.passing = 0, (), 0, False

    def propose(self, move: Move) -> None:
        self.clear()
        match move:
            case Play():
                self.card, self.dice, self.target = move.card, move.dice, move.target
            case Drink():
                self.wine, self.target = move.wine, move.target
            case Reroll():
                self.dice = (move.die,)
            case Pass():
                self.passing = True

    def take_card(self, place: int) -> None:
        """With the die already in hand if that fits, and else the likeliest."""
        in_hand = () if self.card else self.dice
        self.clear()
        self.card = place
        ways = self._ways()
        self._use(next((way for way in ways if way[:1] == in_hand), ways[0] if ways else ()))

    def take_die(self, place: int) -> None:
        """Onto the chosen card if it fits there; otherwise the die alone is in hand."""
        if place in self.dice:
            self.dice = tuple(die for die in self.dice if die != place)
        elif self.held and self.fits(self.card, place):
            self.lay(self.card, place)
        else:
            self.clear()
            self.dice = (place,)

    def lay(self, card: int, die: int) -> None:
        """Put a die on a card: in its second slot, if its first is filled and waiting."""
        held = self.view.hand[card - 1]
        if not self.fits(card, die):
            slots = " and ".join(f"[{slot}]" for slot in held.card.slots) or "no die"
            raise ArcoError(f"{held.card.name}: {held.why_not or 'takes ' + slots}.")
        waiting = self.dice if card == self.card and len(self.dice) == 1 else ()
        self.clear()
        self.card = card
        self._use((*waiting, die) if (*waiting, die) in self._ways() else (die,))

    def fits(self, card: int, die: int) -> bool:
        return any(die in dice for dice, _ in self.view.hand[card - 1].plays)

    def turn_dice(self, by: int) -> None:
        """On to the next way of paying that differs or, with no card chosen, the next die."""
        if not self.card:
            ways: list[Places] = [(place,) for place in range(1, len(self.view.dice) + 1)]
            self.wine, self.passing = 0, False
        else:
            distinct = {self._faces(way): way for way in [*sorted(self._ways())[::-1], self.dice]}
            ways = sorted(way for way in distinct.values() if way in self._ways())
        if ways:
            at = ways.index(self.dice) + by if self.dice in ways else min(0, by)
            self._use(ways[at % len(ways)])

    def turn_target(self, by: int) -> None:
        if targets := self.targets:
            at = targets.index(self.target) + by if self.target in targets else 0
            self.target = targets[at % len(targets)]

    def _faces(self, way: Places) -> tuple[object, ...]:
        return tuple(self.view.dice[place - 1] for place in way)

    def _ways(self) -> list[Places]:
        return list(dict.fromkeys(dice for dice, _ in self.held.plays)) if self.held else []

    def _targets(self) -> list[int]:
        return [who for dice, who in self.held.plays if dice == self.dice] if self.held else []

    def _use(self, dice: Places) -> None:
        self.dice = dice
        targets = self._targets()
        if self.held and self.held.aimed and targets and self.target not in targets:
            self.target = targets[0]


class Picking(Struct):
    """A choice of several cards. Nothing is sent until it is confirmed, so picks can be changed."""

    choice: ChoiceView
    opening: tuple[str, ...] = ()
    """The moves that open the choice, if it is not yet open in the game."""
    cursor: int = 1
    picks: list[int] = []

    @classmethod
    def wind_up(cls, view: ArenaView) -> "Picking":
        cards = tuple(held.card for held in view.hand)
        prompt = f"Wind up: discard {view.wind_up} or more cards"
        choice = ChoiceView("wind-up", prompt, "hand", cards, (), view.wind_up, len(cards), True)
        return cls(choice, ("wind-up",))

    @property
    def picked(self) -> list[int]:
        return [*self.choice.picked, *self.picks]

    @property
    def wanting(self) -> int:
        return max(0, self.choice.least - len(self.picked))

    @property
    def moves(self) -> list[str]:
        return [*self.opening, *(f"pick {place}" for place in self.picks), "done"]

    def toggle(self, place: int) -> None:
        """One more than the choice allows lets go of the earliest."""
        self.cursor = place
        if place in self.picks:
            self.picks.remove(place)
        elif place not in self.choice.picked:
            self.picks.append(place)
            del self.picks[: max(0, len(self.picked) - self.choice.most)]

    def turn(self, by: int) -> None:
        self.cursor = (self.cursor - 1 + by) % len(self.choice.cards) + 1
