"""How long the coach takes over a tip, and the expert over a run, in CPU time.

python benchmarks/thinking.py
"""

from functools import partial
from statistics import mean, median

from arco_tui.bots.coach import tip
from arco_tui.bots.players import ExpertBot
from arco_tui.bots.sim import Plan, setup_for
from arco_tui.bots.trial import play_out
from arco_tui.content.loader import builtin
from arco_tui.engine.game import Move
from arco_tui.games.arena.rules import Arena
from arco_tui.games.table import AnyTable
from arco_tui.run.game import Run
from rig import cpu_ms, report


class Watched(ExpertBot):
    """Keeps the start of each turn, when the coach would have most to think about."""

    def __init__(self, seed: str, turns: dict[tuple[str, int], Arena]) -> None:
        super().__init__(seed)
        self.turns = turns

    def choose(self, game: AnyTable) -> Move:
        if isinstance(game, Run) and isinstance(fight := game.hosted, Arena):
            self.turns.setdefault((fight.state.seed, fight.state.turn), fight.clone())
        return super().choose(game)


def measure(runs: int = 6) -> dict[str, float]:
    plan, turns = Plan(runs=runs, bot="expert", seed="speed"), {}
    setups = [setup_for(builtin(), plan, number) for number in range(runs)]
    played = [play_out(builtin(), setup, Watched(setup.seed, turns)) for setup in setups]
    times = [cpu_ms(partial(tip, fight), 1) for fight in turns.values()]
    return {
        "tip_median_ms": median(times),
        "tip_slowest_ms": max(times),
        "expert_mean_s": mean(trial.cpu_seconds for trial in played),
        "expert_slowest_s": max(trial.cpu_seconds for trial in played),
        "runs": runs,
        "runs_to_the_third_act": sum(trial.act == 3 for trial in played),
    }


if __name__ == "__main__":
    report(measure())
