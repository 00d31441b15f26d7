"""A duel in which a test decides what each side holds."""

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import Stats
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.duel.moves import numbered
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.duel.state import Choice

MASTER = Stats(9, 9, 9, 9, 9)


class Spar:
    """Ann and Bob, who can play anything, stand close and have resources to spare."""

    def __init__(self, apart=False, **setup):
        deck = {"slap": 30, "super": 30}
        fighters = tuple(Fighter(name=name, stats=MASTER, deck=deck) for name in ("Ann", "Bob"))
        setup = DuelSetup(seed="spar", levels=(0, 0), fighters=fighters, visit=True, **setup)
        self.game = Duel.start(builtin(), setup)
        self.state = self.game.state
        self.state.lore, self.state.apart = builtin(), apart
        self.ann, self.bob = self.state.corners
        for corner in self.state.corners:
            corner.pool = ("ammo",) * 9 + ("smoke",) * 9 + ("super",) * 9

    def choose(self, choice):
        moves = {choice: move for move, choice in numbered(self.state).items()}
        return self.game.play(moves[choice])

    def exchange(self, *plays):
        """Each play is card ids with spaces between, dealt into the hand; "" is a pass."""
        for corner, play in zip(self.state.corners, plays, strict=True):
            cards = tuple(play.split())
            corner.hand = cards + corner.hand[len(cards) :]
        for play in plays:
            self.events = self.choose(Choice(tuple(play.split())))
        return self

    @property
    def lost(self):
        return 30 - len(self.ann.health), 30 - len(self.bob.health)

    @property
    def advantage(self):
        return self.ann.advantage, self.bob.advantage

    @property
    def told(self):
        return [line for event in self.events if (line := self.game.tell(event.seen_by(0)))]

    def plays(self, hand):
        self.ann.hand = tuple(hand.split())
        return {" ".join(choice.cards) for choice in numbered(self.state).values() if choice.cards}
