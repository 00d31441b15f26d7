"""The commands that read logs: `replay`, `runs`, `show`, `verify` and `export`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from arco_tui.cli import FAILED, warn
from arco_tui.cli.common import (
    FILE,
    Misuse,
    catalog,
    json_option,
    one_form,
    plain_option,
    print_json,
    screens,
    typed,
)
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain

if TYPE_CHECKING:
    from arco_tui.journal.history import Summary


@click.command()
@click.argument("file", type=FILE, required=False)
@plain_option
def replay(file: Path | None, as_plain: bool = False) -> None:
    """Open the replay viewer on FILE, or on the latest run."""
    from arco_tui.journal import history

    found = history.summary(file) if file else history.latest()
    if found is None:
        raise ArcoError("there is no run to watch; start one with 'arco play'")
    if not found.game:
        raise ArcoError(f"{plain(str(found.file))} {found.problem}")
    if as_plain:
        from arco_tui.lines import plain_mode

        plain_mode.replay(found.file, catalog(), typed(), sys.stdout)
    else:
        screens().replay(found.file)


@click.command()
@json_option
def runs(as_json: bool) -> None:
    """List your runs and exhibitions, the last played first."""
    from arco_tui.journal import history

    found = history.summaries()
    for each in found:
        if each.problem:
            warn(f"{plain(str(each.file))} {each.problem}")
    found = [each for each in found if not each.problem]
    if as_json:
        print_json([_as_data(each) for each in found])
    elif found:
        heading = ("Played", "Hero", "Seed", "Tier", "Result", "Score", "With", "File")
        columns = zip(heading, *map(_as_row, found), strict=True)
        rows = list(zip(*(c for c in columns if c[0] != "With" or any(c[1:])), strict=True))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        click.echo("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    else:
        click.echo("No runs yet. Start one with 'arco play'.")


def _as_data(run: "Summary") -> dict[str, object]:
    keys = ("seed", "hero", "result", "score", "game", "name", "tier", "daily", "act", "floor")
    keys_too = ("step", "marks", "ranked", "started", "season", "kit", "edicts", "challenge")
    data = {"file": plain(str(run.file)), **{key: getattr(run, key) for key in keys + keys_too}}
    return data | {
        key: getattr(run.terms, key) for key in ("players", "seat", "best_of", "earlier")
    }


def _as_row(run: "Summary") -> tuple[str, ...]:
    result = ", ".join([run.own_result or "unfinished", *run.marks])
    seed = run.seed if len(run.seed) <= 24 else f"{run.seed[:23]}…"
    tier, score = (str(run.tier), str(run.score)) if run.hero else ("", "")
    played = f"{run.played.astimezone():%Y-%m-%d %H:%M}"
    rules = plain(run.challenge or ", ".join(filter(None, [run.kit, *run.edicts])))
    rules = rules or plain(", ".join(run.terms.in_words()).removeprefix("against "))
    return played, run.hero or run.game, seed, tier, result, score, rules, plain(str(run.file))


@click.command()
@click.argument("file", type=FILE)
@click.option("--step", type=click.IntRange(0), metavar="N", help="As it stood after this step.")
@json_option
@plain_option
def show(file: Path, step: int | None, as_json: bool, as_plain: bool = False) -> None:
    """Print a run's summary or, with --json, its state line."""
    from arco_tui.journal.replay import Replay

    one_form(as_plain, as_json)
    log = Replay(file)
    if log.damage and (step is None or step > log.last):
        raise ArcoError(f"{log.damage}. Add --step {log.last} to see it up to there")
    if step is None:
        step = log.last
    elif step > log.last:
        raise Misuse(f"there is no step {step}: this log's steps are 0 to {log.last}")
    if as_json:
        from arco_tui.lines.json_mode import state_line

        print_json(state_line(log.position_at(step), file))
    elif as_plain:
        from arco_tui.lines.speech import spoken
        from arco_tui.lines.summary import sentences

        click.echo("\n".join(map(spoken, sentences(log, step))))
    else:
        from arco_tui.lines.summary import summary

        click.echo("\n".join(map(plain, summary(log, step))))


@click.command()
@click.argument("files", type=FILE, nargs=-1, required=True, metavar="FILE...")
@click.pass_context
def verify(ctx: click.Context, files: tuple[Path, ...]) -> None:
    """Check that logs are whole and, under today's rules, that their moves give their events."""
    from arco_tui.content.loader import builtin
    from arco_tui.journal.verify import verify

    catalogs, status = [builtin(), catalog()], 0
    for file in files:
        try:
            verdict = verify(file, catalogs)
        except ArcoError as error:
            warn(str(error))
            status = FAILED
            continue
        older = verdict.steps - verdict.replayed
        note = f"; {older} made under other rules, and not played again" if older else ""
        click.echo(plain(f"{file}: ok, {counted(verdict.steps, 'step')}{note}"))
    ctx.exit(status)


@click.command()
@click.argument("file", type=FILE)
@click.argument("to", type=click.Path(readable=False))
def export(file: Path, to: str) -> None:
    """Copy the log FILE to a folder or a new file, packed if TO ends in .gz."""
    from arco_tui.journal import history, housekeeping

    if not (found := history.summary(file)).game:
        raise ArcoError(f"{plain(str(file))} {found.problem}")
    if to == "-":
        raise Misuse("TO is a folder or a new file; a log is not written to standard output")
    if to.endswith(("/", os.sep)) and not Path(to).is_dir():
        raise ArcoError(f"there is no folder {plain(to)}")
    click.echo(plain(str(housekeeping.export(file, Path(to)))))
