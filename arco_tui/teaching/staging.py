"""The side games with their cards stacked and the computer's moves given. The rules are theirs."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.duel import DuelCard, DuelRules
from arco_tui.content.schemas.guides import DuelGuide, RuinsGuide, TavernGuide
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.duel import events as duel
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.duel.moves import numbered
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.moves import Done, Pick
from arco_tui.games.ruins.muster import RuinsSetup
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.side import PERSON, SideGame, Visitor
from arco_tui.games.tavern import events as tavern
from arco_tui.games.tavern.cards import DECK
from arco_tui.games.tavern.moves import Discard
from arco_tui.games.tavern.rules import Tavern, TavernSetup

_LEVELS = (PERSON, 1)


class Staged(SideGame[Any]):
    replies: Sequence[str] = ()
    """The computer's next decisions. Where none is left or can be made, it thinks for itself."""

    @classmethod
    @abstractmethod
    def stage(cls, catalog: Catalog, guide: Any) -> Self:
        """The guide's opening position."""

    def moves_for(self, script: str) -> list[Move]:
        """The moves that a line of the script stands for here, or none if it cannot be played."""
        try:
            return [self.read(script)]
        except IllegalMove:
            return []

    def play_computer(self, level: int) -> None:
        moves = self.moves_for(self.replies[0]) if self.replies else []
        self.replies = self.replies[1:]
        for move in moves:
            self.resolve(move)
        if not moves:
            super().play_computer(level)


class StagedDuel(Staged, Duel):
    """Its decks are short, and are drawn from the top."""

    _guide: DuelGuide

    @classmethod
    def stage(cls, catalog: Catalog, guide: DuelGuide) -> Self:
        game = cls(catalog)
        game._guide = guide
        game.open(DuelSetup(seed=guide.seed, levels=_LEVELS))
        return game

    def deal(self, setup: DuelSetup) -> None:
        guide, rules = self._guide, self.define(DuelRules, "standard")
        health = (guide.resource,) * guide.health
        self.emit(duel.Opened(rules.visit_exchanges, draw_seven=False))
        for seat, each in enumerate(guide.fighters):
            deck = dict(Counter(each.moves + health))
            self.define_all(DuelCard, deck)
            fighter = Fighter(name=each.name, avatar=each.avatar, stats=guide.stats, deck=deck)
            self.emit(duel.Entered(seat, fighter, each.moves, health))
            self.emit(duel.Drew(seat, each.moves[: rules.hand]))

    def emit(self, event: Event) -> None:
        if isinstance(event, duel.Drew):
            event = duel.Drew(event.seat, self.state.corners[event.seat].deck[: len(event.cards)])
        super().emit(event)

    def moves_for(self, script: str) -> list[Move]:
        cards = sorted(word for word in script.split() if word != "pass")
        choices = numbered(self.state).items()
        return [move for move, each in choices if sorted(each.cards) == cards and not each.swap]


class StagedRuins(Staged, Ruins):
    @classmethod
    def stage(cls, catalog: Catalog, guide: RuinsGuide) -> Self:
        recruit = Visitor(
            name="Recruit",
            hat="",
            weapon="",
            stats=guide.stats,
            hp=guide.hp,
            max_hp=guide.hp,
            act=1,
            wines=guide.wines,
        )
        setup = RuinsSetup(seed=guide.seed, levels=_LEVELS, ruin=guide.ruin, visitor=recruit)
        return cls.start(catalog, setup)


class StagedTavern(Staged, Tavern):
    """The first deal is stacked."""

    _tops: tuple[Sequence[str], Sequence[str]] = ((), ())

    @classmethod
    def stage(cls, catalog: Catalog, guide: TavernGuide) -> Self:
        game = cls(catalog)
        game._tops = guide.decks
        names = ("Recruit", "")
        game.open(TavernSetup(seed=guide.seed, levels=_LEVELS, game=guide.game, names=names))
        return game

    def emit(self, event: Event) -> None:
        if isinstance(event, tavern.Shuffled) and (top := self._tops[event.seat]):
            deck = dict.fromkeys([*map(str.upper, top), *DECK])
            event = tavern.Shuffled(event.seat, tuple(deck))
        super().emit(event)

    def moves_for(self, script: str) -> list[Move]:
        verb, _, rest = script.partition(" ")
        if verb != "discard":
            return super().moves_for(script)
        cards, player = set(rest.upper().split()), self.state.players[self.seat]
        picks = [Pick(place) for place, card in enumerate(player.hand, 1) if card in cards]
        allowed = self.view(self.seat).after_discarding(len(cards)) and len(picks) == len(cards)
        return [Discard(), *picks, Done()] if allowed else []


STAGED: dict[str, type[Staged]] = {
    each.name: each for each in (StagedDuel, StagedRuins, StagedTavern)
}
