from arco_tui.games.tavern.rules import Tavern
from tests.contract import Contract


class TestTwoPeople(Contract):
    game_type = Tavern
    seats = (0, 1)

    def setup_for(self, catalog, seed):
        return Tavern.setup_type(seed=seed, levels=(0, 0))


class TestAgainstTheComputer(Contract):
    game_type = Tavern

    def setup_for(self, catalog, seed):
        return Tavern.setup_type(seed=seed, levels=(0, 2), game="visit")
