"""`arco sim`"""

import os
import sys
from contextlib import closing
from pathlib import Path

import click

from arco_tui.cli import INTERRUPTED
from arco_tui.cli.common import catalog, json_option, print_json
from arco_tui.cli.variants import CHALLENGE_IS_FIXED, chosen_hero, refuse_beside, variant_options


@click.command()
@click.option("--runs", type=click.IntRange(1), default=100, show_default=True, metavar="N")
@click.option(
    "--bot",
    type=click.Choice(["random", "greedy", "expert"], case_sensitive=False),
    default="greedy",
    show_default=True,
)
@click.option("--seed", default="sim", show_default=True, help="Run N has the seed 'TEXT N'.")
@click.option("--hero", metavar="A:HAT:WEAPON", help="One hero, rather than all in turn.")
@click.option("--tier", "tiers", type=int, multiple=True, metavar="N", help="Repeat for several.")
@variant_options
@click.option("--jobs", type=click.IntRange(1, 256), metavar="J", help="By default, one a core.")
@click.option("--save", type=click.Path(path_type=Path), metavar="DIR", help="Keep the logs here.")
@click.option("--full", is_flag=True, help="List every encounter, card and Gem.")
@json_option
def sim(
    runs: int,
    bot: str,
    seed: str,
    hero: str | None,
    tiers: tuple[int, ...],
    kit: str | None,
    edicts: tuple[str, ...],
    challenge: str | None,
    jobs: int | None,
    save: Path | None,
    full: bool,
    as_json: bool,
) -> None:
    """Let bots play whole runs. Ctrl+C prints the results so far."""
    from arco_tui.bots.figures import figures
    from arco_tui.bots.sim import Plan, trials
    from arco_tui.bots.tables import as_text
    from arco_tui.run.edicts import checked, find_challenge
    from arco_tui.run.seeds import tidy_seed

    if challenge is not None:
        refuse_beside(CHALLENGE_IS_FIXED, hero=hero, tier=tiers, kit=kit, edict=edicts)
    content = catalog()
    plan = Plan(
        runs=runs,
        bot=bot,
        seed=tidy_seed(seed),
        hero=chosen_hero(content, hero, kit),
        tiers=tiers or (0,),
        save=save,
        edicts=checked(content, edicts),
        challenge="" if challenge is None else find_challenge(content, challenge).id,
    )
    done = []
    hidden = not sys.stderr.isatty()
    try:
        with (
            closing(trials(content, plan, jobs or os.cpu_count() or 1)) as coming,
            click.progressbar(coming, runs, bot, hidden, show_pos=True, file=sys.stderr) as bar,
        ):
            for trial in bar:
                done.append(trial)  # one at a time, so that an interrupt keeps them
    except KeyboardInterrupt:
        pass
    found = figures(done, interrupted=len(done) < runs)
    if as_json:
        print_json(found)
    else:
        click.echo("\n".join(as_text(found, full=full)))
    if found.interrupted:
        click.get_current_context().exit(INTERRUPTED)
