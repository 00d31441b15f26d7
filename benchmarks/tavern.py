"""How strong and how quick the Tavern's computer is, and how long a run's visit lasts.

python benchmarks/tavern.py [GAMES]
"""

import statistics
import sys
import time

from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.games.moves import Done, Pass
from arco_tui.games.side import PERSON
from arco_tui.games.tavern.moves import Play
from arco_tui.games.tavern.rules import Tavern, TavernSetup

RANDOM = 0


def match(level: int, against: int, games: int, kind: str = "exhibition") -> dict[str, float]:
    """Games of one strength against another, or against random moves, from alternate seats."""
    wins, turns, inputs, thinking = 0, [], [], []
    for number in range(games):
        seat, luck = number % 2, Luck("benchmark", number)
        setup = TavernSetup(seed=f"tavern {number}", levels=(PERSON, PERSON), game=kind)
        game = Tavern.start(builtin(), setup)
        moves = []
        while not game.result:
            if game.seat == seat:
                started = time.process_time()
                moves.append(game.advise(level, luck))
                thinking.append(time.process_time() - started)
                game.push(moves[-1])
            elif against == RANDOM:
                game.push(luck.choice(game.legal_moves()))
            else:
                game.push(game.advise(against, luck))
        wins += game.result == ("won", "lost")[seat]
        turns.append(sum(isinstance(move, Play | Done | Pass) for move in moves))
        inputs.append(len(moves))
    return {
        "won_percent": 100 * wins / games,
        "moves_mean": statistics.mean(turns),
        "moves_p90": statistics.quantiles(turns, n=10)[-1],
        "with_picks_mean": statistics.mean(inputs),
        "think_p99_ms": 1000 * statistics.quantiles(thinking, n=100)[-1],
        "think_most_ms": 1000 * max(thinking),
    }


def measure(games: int = 500) -> dict[str, dict[str, float]]:
    figures = {f"level {level} against random": match(level, RANDOM, games) for level in (1, 2, 3)}
    for level in (2, 3):
        figures[f"level {level} against level {level - 1}"] = match(level, level - 1, games // 5)
    for against in (1, 2, 3):
        figures[f"visit: level 3 against level {against}"] = match(3, against, games // 5, "visit")
    return figures


if __name__ == "__main__":
    for name, figures in measure(*map(int, sys.argv[1:2])).items():
        print(f"{name}:", ", ".join(f"{key} {value:.1f}" for key, value in figures.items()))
