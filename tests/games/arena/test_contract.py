from arco_tui.games.arena.rules import Arena
from tests.contract import Contract
from tests.scene import wild_setup


class TestArena(Contract):
    game_type = Arena

    def setup_for(self, catalog, seed):
        return wild_setup(catalog, seed)
