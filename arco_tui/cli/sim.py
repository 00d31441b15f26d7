"""`arco sim`"""

import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from arco_tui.cli import INTERRUPTED, warn
from arco_tui.cli.common import catalog, json_option, print_json
from arco_tui.cli.variants import CHALLENGE_IS_FIXED, chosen_hero, refuse_beside, variant_options
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted

if TYPE_CHECKING:
    from arco_tui.bots.own import BotFile
    from arco_tui.bots.sim import Plan
    from arco_tui.bots.trial import Trial
    from arco_tui.content.catalog import Catalog


class BotChoice(click.Choice[str]):
    """A built-in bot's name, or `FILE.py:NAME`."""

    def __init__(self) -> None:
        super().__init__(["random", "greedy", "expert"], case_sensitive=False)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "BOT"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from arco_tui.bots.own import BotFile

        if value.lower() in self.choices:
            return value.lower()
        file, _, name = value.rpartition(":")  # the last colon, as a Windows path has its own
        if not file or not name.isidentifier():
            kinds = f"{', '.join(self.choices)}, or a function of your own as FILE.py:NAME"
            self.fail(f"{quoted(value)} is not a bot; write {kinds}", param, ctx)
        return BotFile(Path(os.path.expanduser(file)), name)  # noqa: PTH111 (which never raises)


@click.command()
@click.option("--runs", type=click.IntRange(1), default=100, show_default=True, metavar="N")
@click.option(
    "--bot",
    type=BotChoice(),
    default="greedy",
    show_default=True,
    help="random, greedy, expert, or your own function, as FILE.py:NAME.",
)
@click.option("--against", type=BotChoice(), help="A second bot, to compare on the same seeds.")
@click.option("--only", type=click.IntRange(1, 10**9), metavar="N", help="Play just run N.")
@click.option(
    "--move-seconds",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    metavar="S",
    help="How long your own bot may take over a move.",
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
    bot: "str | BotFile",
    against: "str | BotFile | None",
    only: int | None,
    move_seconds: int,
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
    from msgspec.structs import asdict, replace

    from arco_tui.bots.comparison import compare
    from arco_tui.bots.figures import figures
    from arco_tui.bots.sim import Plan
    from arco_tui.bots.tables import as_text, comparison_as_text
    from arco_tui.run.edicts import checked, find_challenge
    from arco_tui.run.seeds import tidy_seed

    if challenge is not None:
        refuse_beside(CHALLENGE_IS_FIXED, hero=hero, tier=tiers, kit=kit, edict=edicts)
    for each in (bot, against):  # now, and not once the first has played all its runs
        if each and not isinstance(each, str) and not os.path.isfile(each.file):  # noqa: PTH113
            raise ArcoError(f"there is no file {each.file}")
    content = catalog()
    plan = Plan(
        runs=1 if only else runs,
        bot=bot,
        seed=tidy_seed(seed),
        hero=chosen_hero(content, hero, kit),
        tiers=tiers or (0,),
        save=save,
        edicts=checked(content, edicts),
        challenge="" if challenge is None else find_challenge(content, challenge).id,
        first=only - 1 if only else 0,
        move_seconds=move_seconds,
    )
    jobs = jobs or os.cpu_count() or 1
    ours: list[Trial] = []
    theirs: list[Trial] = []
    with suppress(KeyboardInterrupt):
        _play(content, plan, jobs, ours)
        if against:
            _play(content, replace(plan, bot=against, save=save and save / "against"), jobs, theirs)
    found = figures(ours, interrupted=len(ours) < plan.runs)
    comparison = compare(ours, theirs, str(against), plan.runs) if against else None
    if as_json:
        print_json(asdict(found) | {"against": comparison} if comparison else found)
    else:
        click.echo("\n".join(as_text(found, full=full)))
        if comparison:
            click.echo(
                "\n".join(["", *comparison_as_text(figures(ours[: len(theirs)]), comparison)])
            )
    if len(theirs if against else ours) < plan.runs:
        click.get_current_context().exit(INTERRUPTED)


def _play(content: "Catalog", plan: "Plan", jobs: int, done: list["Trial"]) -> None:
    """Each run is added as it comes, so that an interrupt keeps it."""
    from arco_tui.bots.own import BotFault
    from arco_tui.bots.sim import trials

    def again() -> str:
        number = plan.first + len(done) + 1
        return f"To play that run alone, add --only {number}; add --save DIR to keep its log."

    name, hidden = str(plan.bot), not sys.stderr.isatty()
    try:
        with (
            closing(trials(content, plan, jobs)) as coming,
            click.progressbar(
                coming, plan.runs, name, hidden, show_pos=True, file=sys.stderr
            ) as bar,
        ):
            for trial in bar:
                if trial.given_up and not isinstance(plan.bot, str):
                    where = f"step {trial.decisions} of the run with the seed '{trial.setup.seed}'"
                    warn(f"{name} was getting nowhere at {where}, which counts as lost.\n{again()}")
                done.append(trial)
    except BotFault as fault:
        raise ArcoError(f"{name} {fault}\n{again()}") from None
