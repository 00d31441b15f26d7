"""The bots. Each decides on an imagined game, so it knows only what a player would."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from arco_tui.bots.search import Budget, best_line, best_move
from arco_tui.bots.taste import Taste
from arco_tui.bots.voyager import Voyager
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Combo
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.rules import Arena
from arco_tui.games.side import SideGame
from arco_tui.games.table import AnyTable
from arco_tui.run.game import Run


class Bot(ABC):
    def __init__(self, seed: str, taste: Taste | None = None) -> None:
        self.luck = Luck(seed, "bot")
        self.taste = taste or Taste()

    @abstractmethod
    def choose(self, game: AnyTable) -> Move:
        """The next move. A bot that has planned ahead expects its moves to be played."""


class RandomBot(Bot):
    def choose(self, game: AnyTable) -> Move:
        return self.luck.choice(game.legal_moves())


class GreedyBot(Bot):
    """Makes whichever one play looks best this moment, and sails at random."""

    plans = False
    side_game_level = 1

    def __init__(self, seed: str, taste: Taste | None = None) -> None:
        super().__init__(seed, taste)
        self._line: list[Move] = []
        self._landed = 0

    def choose(self, game: AnyTable) -> Move:
        table = (game.hosted if isinstance(game, Run) else None) or game
        if isinstance(table, SideGame):
            return table.advise(self.side_game_level, self.luck)
        if isinstance(table, Run):
            imagined = table.imagine(0, self.luck)
            return Voyager(imagined, self.taste, self.luck, plans=self.plans).choose()
        assert isinstance(table, Arena)
        if not self.taste.crowd:
            return self._ignoring_the_crowd(table)
        if not self._line:
            self._line = list(self.line(table.imagine(0, self.luck)))
        return self._line.pop(0)

    def _ignoring_the_crowd(self, arena: Arena) -> Move:
        """It plans as if there were no combos, so it must think again whenever one lands."""
        landed = arena.state.tally.get("combos", 0)
        if not self._line or landed != self._landed or self._line[0] not in arena.legal_moves():
            self._landed = landed
            imagined = arena.imagine(0, self.luck)
            fight = imagined.state
            if not fight.choice:
                fight.lore, fight.last_combo = fight.lore.derived(_without_combos), ""
            self._line = list(self.line(imagined))
        return self._line.pop(0)

    def line(self, imagined: Arena) -> Sequence[Move]:
        return best_move(imagined, self.taste)


class ExpertBot(GreedyBot):
    """Searches the whole turn, and plans its route."""

    plans = True
    side_game_level = 3
    budget = Budget(nodes=260, beam=5, rehearsals=6)

    def line(self, imagined: Arena) -> Sequence[Move]:
        return best_line(imagined, self.taste, self.budget).moves


def _without_combos(lore: Lore) -> Lore:
    return Lore(each for each in lore if not isinstance(each, Combo))


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot, "expert": ExpertBot}
