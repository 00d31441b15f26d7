"""`arco play`, `arco continue` and `arco exhibition`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from arco_tui.cli import warn
from arco_tui.cli.common import FILE, Misuse, catalog, one_form, screens, typed
from arco_tui.cli.programs import check_json_flags, program_options, resume_unsaved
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
@program_options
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
    compact: bool,
    no_save: bool,
    as_bot: bool,
) -> None:
    """Start a run, straight at the map."""
    from arco_tui.journal.starting import start_challenge, start_daily, start_run

    check_json_flags(as_json, compact, no_save)
    picks = {"hero": hero, "tier": tier, "kit": kit, "edict": edicts}
    if daily:
        own = "the daily run has its own seed, hero, tier and edicts"
        refuse_beside(own, seed=seed, challenge=challenge, **picks)
        if no_save:
            raise Misuse("a try at the daily run is always saved; leave out --no-save")
    if challenge is not None:
        refuse_beside(CHALLENGE_IS_FIXED, **picks)
    content = catalog()
    chosen = chosen_hero(content, hero, kit)
    sit_at = _table(content, plain, as_json, compact)
    if daily:
        session, notice = start_daily(content, as_bot=as_bot)
    elif challenge is not None:
        session, notice = start_challenge(content, challenge, seed, as_bot=as_bot, save=not no_save)
    else:
        session, notice = start_run(
            content, seed, chosen, tier or 0, edicts=edicts, as_bot=as_bot, save=not no_save
        )
    if notice:
        warn(notice)
    sit_at(session)


@click.command("continue")
@click.argument("file", type=FILE, required=False)
@click.option("--recover", is_flag=True, help="Go on from a damaged log's last sound step.")
@click.option("--no-mods", is_flag=True, help="Go on without the installed mods.")
@click.option("--encore", is_flag=True, help="Sail on from a won run, by default your latest.")
@line_modes
@program_options
def resume(
    file: Path | None,
    recover: bool,
    no_mods: bool,
    plain: bool,
    as_json: bool,
    encore: bool,
    compact: bool,
    no_save: bool,
    as_bot: bool,
) -> None:
    """Resume the latest unfinished run, or the game in FILE."""
    from arco_tui.content.loader import without_mods
    from arco_tui.journal.errors import Damaged
    from arco_tui.journal.format import BOT
    from arco_tui.journal.reader import check_file
    from arco_tui.journal.session import Session
    from arco_tui.journal.starting import late_notice

    check_json_flags(as_json, compact, no_save)
    if no_save and (encore or recover):
        raise Misuse(f"--{'encore' if encore else 'recover'} starts a new log; leave out --no-save")
    if encore:
        if recover:
            raise Misuse("an Encore starts from a whole log; leave --recover out")
        content = without_mods(catalog()) if no_mods else catalog()
        _sail_on(file, content, _table(content, plain, as_json, compact), as_bot)
        return
    file = file or _latest_unfinished(as_bot)
    check_file(file)
    content = catalog()
    sit_at, can_ask = _table(content, plain, as_json, compact), os.isatty(0) and not as_json
    if no_mods or (content.mods and not no_save and _declines_mods(file, can_ask)):
        content = without_mods(content)
    if no_save:
        sit_at(resume_unsaved(file, content))
        return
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
    if as_bot and not session.game.result:
        session.mark(BOT)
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
@program_options
def exhibition(
    game: str,
    seed: str | None,
    players: int,
    level: int,
    tiled: Path | None,
    plain: bool,
    as_json: bool,
    compact: bool,
    no_save: bool,
    as_bot: bool,
    best_of: str = "1",
) -> None:
    """Start a side game, against the computer or a second player."""
    from arco_tui.games.side import PERSON
    from arco_tui.journal.format import BOT, Terms
    from arco_tui.journal.session import Session
    from arco_tui.journal.starting import chosen_seed

    check_json_flags(as_json, compact, no_save)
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
    sit_at = _table(content, plain, as_json, compact)
    terms, marks = Terms(best_of=3 if best_of == "3" else 1), [BOT] * as_bot
    sit_at(Session.create(content, rules, setup, marks=marks, terms=terms, save=not no_save))


def _sail_on(
    file: Path | None, content: "Catalog", sit_at: Callable[["Session"], None], as_bot: bool
) -> None:
    from arco_tui.journal.encore import latest_win, start_encore

    session, notice = start_encore(content, file or latest_win(as_bot=as_bot), as_bot=as_bot)
    if notice:
        warn(notice)
    sit_at(session)


def _latest_unfinished(as_bot: bool) -> Path:
    from arco_tui.journal.history import latest_unfinished

    if found := latest_unfinished(RUN, as_bot=as_bot) or latest_unfinished(None, as_bot=as_bot):
        return found.file
    if as_bot:
        raise ArcoError("no bot has an unfinished run; start one with 'arco play --as-bot'")
    if latest_unfinished(None, as_bot=True):
        raise ArcoError("there is no unfinished run of your own; add --as-bot to resume a bot's")
    raise ArcoError("there is no unfinished run; start one with 'arco play'")


def _declines_mods(file: Path, can_ask: bool) -> bool:
    from arco_tui.journal.history import mods_would_unrank

    if not mods_would_unrank(file):
        return False
    warn("this run began without mods; going on with yours, it counts for no record")
    return can_ask and click.confirm("Go on without them?", default=True, err=True)


def _table(
    content: "Catalog", plain: bool, as_json: bool, compact: bool = False
) -> Callable[["Session"], None]:
    """The way to play. Asked for first, so that no log is made for a game that cannot be shown."""
    one_form(plain, as_json)
    launch = None if plain or as_json else screens()

    def sit_at(session: "Session") -> None:
        source = typed()
        with session, session.suspecting_log():
            if launch:
                launch.play(session, content)
                return
            if plain:
                from arco_tui.lines import plain_mode

                plain_mode.play(session, source, sys.stdout)
            else:
                from arco_tui.lines import json_mode

                json_mode.play(session, source, sys.stdout.buffer, compact=compact)

    return sit_at
