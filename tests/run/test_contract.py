from arco_tui.engine.luck import Luck
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero
from tests.contract import Contract


class TestRun(Contract):
    game_type = Run

    def setup_for(self, catalog, seed):
        return RunSetup(seed=f"seed {seed}", hero=random_hero(catalog, Luck(seed)))
