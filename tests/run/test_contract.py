from arco_tui.engine.luck import Luck
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero
from tests.contract import Contract


class TestRun(Contract):
    game_type = Run

    def setup_for(self, catalog, seed):
        return RunSetup(seed=f"seed {seed}", hero=random_hero(catalog, Luck(seed)))


class TestRunUnderEdicts(Contract):
    game_type = Run

    def setup_for(self, catalog, seed):
        edicts = ("even_keel", "fresh_legs", "no_loitering", "press_gang", "seen_it", "top_billing")
        hero = random_hero(catalog, Luck(seed))
        return RunSetup(seed=f"seed {seed}", hero=hero, edicts=edicts, first_voyage=True)
