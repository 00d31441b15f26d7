"""Whether the expert can win each challenge, and each pair of edicts that a daily may have.

python benchmarks/challenges.py [--dailies] [--all N] [ID...]

Try N of ID has the seed 'ID N'. It exits with 1 if one is not won in 50 tries.
"""

import sys

import click

from arco_tui.bots.sim import Plan, trials
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.run.edicts import daily_sets

MOST_TRIES = 50


def plans(dailies: bool, runs: int) -> dict[str, Plan]:
    if dailies:
        sets = {"+".join(each): each for each in daily_sets(builtin())}
        return {id: Plan(runs=runs, bot="expert", seed=id, edicts=sets[id]) for id in sets}
    ids = builtin().all(Challenge)
    return {id: Plan(runs=runs, bot="expert", seed=id, challenge=id) for id in ids}


@click.command(help=__doc__)
@click.option("--dailies", is_flag=True, help="The daily's pairs, such as flotsam+jetsam.")
@click.option("--all", "runs", type=click.IntRange(1), metavar="N", help="Count wins in N tries.")
@click.argument("ids", nargs=-1)
def main(dailies: bool, runs: int | None, ids: tuple[str, ...]) -> None:
    every, unwon = plans(dailies, runs or MOST_TRIES), False
    if unknown := set(ids) - every.keys():
        raise click.BadParameter(f"there is no {', '.join(sorted(unknown))}")
    for id in ids or every:
        tries = enumerate(trials(builtin(), every[id], jobs=1), 1)
        wins = (number for number, trial in tries if trial.won)
        first = next(wins, None)
        told = f"first won on try {first}" if first else "NOT WON"
        if first and runs:
            told += f", and {1 + len(list(wins))} of {runs} in all"
        print(f"{id}: {told}", flush=True)
        unwon |= not first
    sys.exit(unwon)


if __name__ == "__main__":
    main()
