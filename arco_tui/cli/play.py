"""`arco play`, `arco continue` and `arco exhibition`."""

import os
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from arco_tui.cli import warn
from arco_tui.cli.common import FILE, Misuse, catalog, screens
from arco_tui.cli.variants import CHALLENGE_IS_FIXED, chosen_hero, refuse_beside, variant_options
from arco_tui.engine.errors import ArcoError
from arco_tui.journal.games import RUN, SIDE_GAMES, game_type

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.session import Session

F = TypeVar("F", bound=Callable[..., None])

seed_option = click.option("--seed", metavar="TEXT", help="Any text; it fixes all the luck.")


def line_modes(command: F) -> F:
    plain = "Play in sentences and numbered choices, for screen readers and slow links."
    json = "Print a JSON state line, read a move, and so on, for programs."
    command = click.option("--json", "as_json", is_flag=True, help=json)(command)
    return click.option("--plain", is_flag=True, help=plain)(command)


@click.command()
@seed_option
@click.option("--hero", metavar="A:HAT:WEAPON", help="Such as duelist:warrior:fire.")
@click.option("--tier", type=int, metavar="N", help="The hardship, from 0 to 10.")
@variant_options
@click.option("--daily", is_flag=True, help="Today's run: the date picks seed, hero and edicts.")
@line_modes
def play(
    seed: str | None,
    hero: str | None,
    tier: int | None,
    kit: str | None,
    edicts: tuple[str, ...],
    challenge: str | None,
    daily: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Start a run, straight at the map."""
    from arco_tui.journal.starting import start_challenge, start_daily, start_run

    picks = {"hero": hero, "tier": tier, "kit": kit, "edict": edicts}
    if daily:
        own = "the daily run has its own seed, hero, tier and edicts"
        refuse_beside(own, seed=seed, challenge=challenge, **picks)
    if challenge is not None:
        refuse_beside(CHALLENGE_IS_FIXED, **picks)
    content = catalog()
    chosen = chosen_hero(content, hero, kit)
    sit_at = _table(content, plain, as_json)
    if daily:
        session, notice = start_daily(content)
    elif challenge is not None:
        session, notice = start_challenge(content, challenge, seed)
    else:
        session, notice = start_run(content, seed, chosen, tier or 0, edicts=edicts)
    if notice:
        warn(notice)
    sit_at(session)


@click.command("continue")
@click.argument("file", type=FILE, required=False)
@click.option("--recover", is_flag=True, help="Go on from a damaged log's last sound step.")
@click.option("--no-mods", is_flag=True, help="Go on without the installed mods.")
@click.option("--encore", is_flag=True, help="Sail on from a won run, by default your latest.")
@line_modes
def resume(
    file: Path | None, recover: bool, no_mods: bool, plain: bool, as_json: bool, encore: bool
) -> None:
    """Resume the latest unfinished run, or the game in FILE."""
    from arco_tui.content.loader import without_mods
    from arco_tui.journal.errors import Damaged
    from arco_tui.journal.reader import check_file
    from arco_tui.journal.session import Session
    from arco_tui.journal.starting import late_notice

    if encore:
        if recover:
            raise Misuse("an Encore starts from a whole log; leave --recover out")
        _sail_on(file, without_mods(catalog()) if no_mods else catalog(), plain, as_json)
        return
    file = file or _latest_unfinished()
    check_file(file)
    content = catalog()
    sit_at, can_ask = _table(content, plain, as_json), os.isatty(0) and not as_json
    if no_mods or (content.mods and _declines_mods(file, can_ask)):
        content = without_mods(content)
    try:
        session = Session.resume(file, content)
    except Damaged as damage:
        if damage.last_step < 0:
            raise
        offer = f"go on from step {damage.last_step} in a new log"
        if not recover and not can_ask:
            raise ArcoError(f"{damage}. The file is kept; add --recover to {offer}") from None
        warn(f"{damage}. The file is kept.")
        if not recover and not click.confirm(f"{offer.capitalize()}?", default=True, err=True):
            raise click.exceptions.Exit(1) from None
        session = Session.recover(file, content)
    if notice := late_notice(session):
        warn(notice)
    if session.file != file.absolute():
        warn(f"play goes on in {session.file}")
    sit_at(session)


@click.command()
@click.argument("game", type=click.Choice(SIDE_GAMES, case_sensitive=False))
@seed_option
@click.option("--players", type=click.IntRange(1, 2), default=1, help="2 share one keyboard.")
@click.option(
    "--level",
    type=click.IntRange(1, 4),
    default=2,
    help="The computer's strength; 4 is only for the Duel.",
)
@click.option("--map", "tiled", type=FILE, metavar="FILE", help="A Tiled map, for the Ruins.")
@click.option("--best-of", type=click.Choice(["1", "3"]), default="1", help="Games in the match.")
@line_modes
def exhibition(
    game: str,
    seed: str | None,
    players: int,
    level: int,
    tiled: Path | None,
    plain: bool,
    as_json: bool,
    best_of: str = "1",
) -> None:
    """Start a side game, against the computer or a second player."""
    from arco_tui.games.side import PERSON
    from arco_tui.journal.format import Terms
    from arco_tui.journal.session import Session
    from arco_tui.journal.starting import chosen_seed

    if tiled and game != "ruins":
        raise Misuse("--map is only for the Ruins")
    content, rules = catalog(), game_type(game)
    choices: dict[str, Any] = {"levels": (PERSON, PERSON if players == 2 else level)}
    if tiled:
        from arco_tui.content.tiled import survey

        found = survey(tiled, content)
        choices["ruin"] = found.playable()
        for warning in found.warnings:
            warn(warning)
    setup = rules.setup_type(seed=chosen_seed(seed), **choices)
    sit_at = _table(content, plain, as_json)
    sit_at(Session.create(content, rules, setup, terms=Terms(best_of=3 if best_of == "3" else 1)))


def _sail_on(file: Path | None, content: "Catalog", plain: bool, as_json: bool) -> None:
    from arco_tui.journal.encore import latest_win, start_encore

    sit_at = _table(content, plain, as_json)
    session, notice = start_encore(content, file or latest_win())
    if notice:
        warn(notice)
    sit_at(session)


def _latest_unfinished() -> Path:
    from arco_tui.journal.history import latest_unfinished

    found = latest_unfinished(game=RUN) or latest_unfinished(game=None)
    if found is None:
        raise ArcoError("there is no unfinished run; start one with 'arco play'")
    return found.file


def _declines_mods(file: Path, can_ask: bool) -> bool:
    from arco_tui.journal.history import mods_would_unrank

    if not mods_would_unrank(file):
        return False
    warn("this run began without mods; going on with yours, it counts for no record")
    return can_ask and click.confirm("Go on without them?", default=True, err=True)


def _table(content: "Catalog", plain: bool, as_json: bool) -> Callable[["Session"], None]:
    """The way to play. Asked for first, so that no log is made for a game that cannot be shown."""
    if plain and as_json:
        raise Misuse("choose one of --plain and --json")
    launch = None if plain or as_json else screens()

    def sit_at(session: "Session") -> None:
        from arco_tui.journal.verify import suspecting

        source = sys.stdin.buffer if sys.stdin else BytesIO()
        with session, suspecting(session.file, session.game.catalog):
            if launch:
                launch.play(session, content)
                return
            if plain:
                from arco_tui.lines import plain_mode

                plain_mode.play(session, source, sys.stdout)
            else:
                from arco_tui.lines import json_mode

                json_mode.play(session, source, sys.stdout.buffer)

    return sit_at
