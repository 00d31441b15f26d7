"""The rule book of the Tavern."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Name
from arco_tui.content.schemas.tavern import Patron, TavernGame
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.game import Ended, Event, LuckUsed, Move
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import plain, unknown
from arco_tui.games.ladder import least_wind_up, may_play
from arco_tui.games.moves import Cancel, Done, Pass, Pick
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.side import SEATS, SideGame, SideSetup, Visitor, on_health
from arco_tui.games.tavern import computer, narrate
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern.cards import DECK, FACE_DOWN, RANK, in_order
from arco_tui.games.tavern.finishers import finisher
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.rulebook import RULEBOOK
from arco_tui.games.tavern.state import Choice, TavernState
from arco_tui.games.tavern.view import TavernView, view_of

LONGEST_NAME = 24


class TavernSetup(SideSetup, frozen=True, kw_only=True):
    game: Name = "exhibition"
    """The id of a `tavern_game`."""
    names: tuple[Name, Name] = ("", "")
    """A seat without a name is called after its number, or after the patron who sits in it."""


def _face_down(state: TavernState, drew: ev.Drew) -> Iterator[str]:
    if FACE_DOWN in drew.cards:
        yield "a card is drawn face down"


class Tavern(SideGame[TavernState]):
    name: ClassVar[str] = "tavern"
    state_type = TavernState
    setup_type = TavernSetup
    checks = {ev.Drew: _face_down}

    @classmethod
    def visit(cls, catalog: Catalog, seed: str, visitor: Visitor) -> TavernSetup:
        levels = visitor.levels(catalog.get(TavernGame, "visit").levels)
        return TavernSetup(seed=seed, levels=levels, game="visit", names=(visitor.name, ""))

    def deal(self, setup: TavernSetup) -> None:
        if setup.game not in (games := self.catalog.all(TavernGame)):
            raise BadSetup(unknown("Tavern game", setup.game, games))
        game = self.define(TavernGame, setup.game)
        (name, patron), (other_name, other_patron) = (self._seat(setup, seat) for seat in SEATS)
        names, patrons = (name, other_name), (patron, other_patron)
        self.emit(ev.TableLaid(names, patrons, game.health, game.deals, game.hand))
        self._begin_deal(first=self.luck("first").below(2))

    def _seat(self, setup: TavernSetup, seat: int) -> tuple[str, str]:
        """Who sits here: a name, and a patron's id if the computer does."""
        name = plain(setup.names[seat].strip())[:LONGEST_NAME]
        patrons = self.catalog.all(Patron)
        if regulars := sorted(id for id in patrons if patrons[id].level == setup.levels[seat]):
            patron = self.define(Patron, self.luck("patron").choice(regulars))
            return name or patron.name, patron.id
        return name or f"Player {seat + 1}", ""

    @property
    def seat(self) -> int:
        return self.state.seat

    @property
    def asking(self) -> bool:
        return self.state.choice is not None

    def legal_moves(self) -> Sequence[Move]:
        if self.result:
            return []
        if choice := self.state.choice:
            return self._choice_moves(choice)
        player = self.state.players[self.seat]
        plays = [Play(c) for c in in_order(player.hand) if may_play(RANK[c], player.counter)]
        discard = [Discard()] if len(player.hand) >= least_wind_up(player.counter) else []
        return [*plays, *discard, Pass()]

    def _choice_moves(self, choice: Choice) -> list[Move]:
        player = self.state.players[choice.seat]
        moves: list[Move] = []
        if len(choice.picks) >= (choice.owed or least_wind_up(player.counter)):
            moves.append(Done())
        if len(choice.picks) < (choice.owed or len(player.hand)):
            places = (player.hand.index(card) + 1 for card in in_order(player.hand))
            moves += [Pick(place) for place in places if place not in choice.picks]
        if choice.picks or not choice.owed:
            moves.append(Cancel())
        return moves

    def resolve(self, move: Move) -> None:
        seat, choice = self.seat, self.state.choice
        match move:
            case Play(card):
                self._play(seat, card)
            case Pass():
                self._pass(seat)
            case Discard():
                self.emit(ev.ChoiceOpened(seat, owed=0))
            case Pick(place) if choice:
                self.emit(ev.Picked(seat, (*choice.picks, place)))
            case Cancel() if choice:
                # Cards that are owed stay owed: their picks only go back.
                self.emit(ev.Picked(seat, ()) if choice.owed else ev.ChoiceClosed())
            case Done() if choice:
                self._discard(choice)

    def _play(self, seat: int, card: str) -> None:
        if old := self.state.players[seat].board.get(RANK[card]):
            self.emit(ev.PushedOut(seat, old))
        self.emit(ev.Played(seat, card))
        self._set_counter(seat, RANK[card])
        self._end_turn()

    def _discard(self, choice: Choice) -> None:
        hand = self.state.players[choice.seat].hand
        self.emit(ev.ChoiceClosed())
        cards = tuple(hand[place - 1] for place in choice.picks)
        self.emit(ev.Discarded(choice.seat, cards, "clubs" if choice.owed else "move"))
        if not choice.owed:
            self._set_counter(choice.seat, len(choice.picks))
        self._end_turn()

    def _pass(self, seat: int) -> None:
        self.emit(ev.Passed(seat))
        self._set_counter(seat, 1)
        if hand := self.state.players[seat].hand:
            self.emit(ev.Discarded(seat, tuple(hand), "pass"))
        self._end_turn()

    def _set_counter(self, seat: int, to: int) -> None:
        player, other = self.state.players[seat], self.state.players[1 - seat]
        fired = finisher(self.state, seat, to, player.suit)
        if to != player.counter:
            self.emit(ev.CounterSet(seat, to))
        if not fired:
            return
        self.emit(ev.FinisherFired(seat, fired.suit, fired.severity))
        if not fired.size:
            return
        match fired.suit:
            case "S":
                self.emit(ev.Hurt(1 - seat, fired.size, max(0, other.health - fired.size)))
            case "H":
                self.emit(ev.Healed(seat, fired.size, player.health + fired.size))
            case "D":
                self._draw(seat, fired.size)
            case "C" if fired.size == len(other.hand):
                self.emit(ev.Discarded(1 - seat, tuple(other.hand), "clubs"))
            case "C":
                self.emit(ev.ChoiceOpened(1 - seat, owed=fired.size))

    def _end_turn(self) -> None:
        state = self.state
        if state.choice:
            return
        staying = [s for s in (1 - state.active, state.active) if not state.players[s].passed]
        if not all(state.health):
            self._end_game()
        elif staying:
            self._begin_turn(staying[0])
        elif state.deal < state.deals:
            self._begin_deal(first=1 - state.first)
        else:
            self._end_game()

    def _end_game(self) -> None:
        self.emit(Ended(on_health(*self.state.health)))

    def _begin_deal(self, first: int) -> None:
        self.emit(ev.DealBegan(self.state.deal + 1, first))
        for seat in SEATS:
            self.emit(ev.Shuffled(seat, tuple(self.luck(f"deck {seat}").shuffled(DECK))))
            self._draw(seat, self.state.hand_size)
        self._begin_turn(first)

    def _begin_turn(self, seat: int) -> None:
        self.emit(ev.TurnBegan(seat))
        self._draw(seat, 1)

    def _draw(self, seat: int, count: int) -> None:
        if cards := self.state.players[seat].deck[:count]:
            self.emit(ev.Drew(seat, tuple(cards)))

    def can_take_back(self, events: Sequence[Event]) -> bool:
        """Only the picking of a discard: any whole move is seen by the other seat."""
        return all(isinstance(e, ev.ChoiceOpened | ev.Picked | ev.ChoiceClosed) for e in events)

    def pauses(self, events: Sequence[Event]) -> list[int]:
        """Where each move ends."""
        ends, moved = [], False
        for at, event in enumerate(events):
            if moved and isinstance(event, ev.TurnBegan | ev.DealBegan):
                ends.append(at)
                moved = False
            moved |= isinstance(event, ev.Played | ev.Discarded | ev.Passed)
        return ends + [len(events)] * moved

    def redeal(self, seat: int, luck: Luck) -> None:
        for owner, player in enumerate(self.state.players):
            if owner == seat:
                player.deck = luck.shuffled(in_order(player.deck))
                continue
            unseen = luck.shuffled(in_order(player.hand + player.discards + player.deck))
            held, gone = len(player.hand), len(player.hand) + len(player.discards)
            player.hand, player.discards = unseen[:held], unseen[held:gone]
            player.deck = unseen[gone:]
        if (choice := self.state.choice) and choice.seat != seat:
            self.state.choice = replace(choice, picks=())

    def computer_move(self, level: int, luck: Luck) -> Move:
        return computer.choose(self.state, level, luck)

    def play_computer(self, level: int) -> None:
        if not computer.is_settled(self.state, level):
            super().play_computer(level)
            return
        # With nothing to roll for, an imagined table would give the same moves.
        for move in computer.planned(self.state, level):
            self.emit(LuckUsed("computer"))  # its luck is keyed by how many moves it has made
            self.resolve(move)

    def view(self, seat: int = 0) -> TavernView:
        return view_of(self.state, seat)

    def tell(self, event: Event, seat: int = 0) -> str:
        return narrate.tell(self.state, event, seat)

    def name_of(self, seat: int) -> str:
        return self.state.players[seat].name

    def describe(self, seat: int) -> list[str]:
        return narrate.describe(self.view(seat))

    def rulebook(self) -> Rulebook:
        return RULEBOOK

    def label(self, move: Move) -> str:
        return narrate.label(self.view(self.seat), move)

    def refusal(self, words: list[str]) -> str:
        return narrate.refusal(self.view(self.seat), words)
