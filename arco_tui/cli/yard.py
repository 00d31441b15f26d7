"""`arco try`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import click

from arco_tui.cli import FAILED, warn
from arco_tui.cli.common import FILE, Misuse, screens
from arco_tui.cli.play import line_modes, seed_option
from arco_tui.cli.programs import check_json_flags
from arco_tui.cli.variants import CHALLENGE_IS_FIXED, ContentId, refuse_beside, variant_options
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain as printable

F = TypeVar("F", bound=Callable[..., None])


def _ids(flag: str, field: str, table: str, help: str) -> Callable[[F], F]:
    return click.option(flag, field, type=ContentId(table), multiple=True, help=help)


@click.command("try")
@click.option("--mod", type=FILE, help="A mod's folder, zip or file, which need not be installed.")
@click.option("--hero", metavar="A:HAT:WEAPON", help="Such as duelist:warrior:fire.")
@_ids("--card", "cards", "card", "A card for the opening hand; kick+ is upgraded. Up to 10.")
@_ids("--gem", "gems", "gem", "A Gem at work. Up to 8.")
@_ids("--enemy", "enemies", "enemy", "An enemy, at its own act's strength. Up to 3.")
@click.option("--event", type=ContentId("event"), help="An event, played before any --enemy.")
@_ids("--combo", "combos", "combo", "A combo to know, with cards that make it. Up to 6.")
@_ids("--gear", "gear", "gear", "Gear to wear. Up to two weapons and an armour.")
@_ids("--die", "dice", "rare_die", "A rare die. Up to 4.")
@_ids("--wine", "wines", "wine", "A flask of wine. Up to 3.")
@variant_options
@seed_option
@line_modes
@click.option("--compact", is_flag=True, help="With --json: send each part of a view only once.")
def try_out(
    mod: Path | None, seed: str | None, plain: bool, as_json: bool, compact: bool, **wish: Any
) -> None:
    """Go straight into a fight or an event in the training yard, where nothing counts.

    F5 reloads the files and starts again. In the line modes, type reload.
    """
    from arco_tui.teaching.yard.trial import Trial
    from arco_tui.teaching.yard.visit import Yard

    if plain and as_json:
        raise Misuse("choose one of --plain and --json")
    check_json_flags(as_json, compact, no_save=False)
    if wish["challenge"] is not None:
        refuse_beside(CHALLENGE_IS_FIXED, hero=wish["hero"], kit=wish["kit"], edict=wish["edicts"])
    if mod and not mod.exists():
        raise ArcoError(printable(f"{mod} does not exist"))
    trial = Trial(**{field: value for field, value in wish.items() if value})
    yard = Yard.from_files(trial, seed, mod and mod.resolve())
    source = sys.stdin.buffer if sys.stdin else BytesIO()
    if as_json:
        from arco_tui.lines.yard import play_json

        for mistake in yard.mistakes:
            warn(mistake)
        play_json(yard, source, sys.stdout.buffer, compact=compact)
    elif plain:
        from arco_tui.lines.console import Console
        from arco_tui.lines.listening import Input
        from arco_tui.lines.yard import play_plain

        with suppress(EOFError):
            play_plain(yard, Console(Input(source), sys.stdout))
    else:
        screens().yard(yard)
    if mod and yard.mistakes:
        raise click.exceptions.Exit(FAILED)
