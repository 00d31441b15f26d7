"""`arco content list` and `arco content check`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from arco_tui.cli import FAILED, warn
from arco_tui.cli.common import FILE, catalog, json_option, print_json
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.content.schemas.base import Definition

LISTS = {
    "cards": "card",
    "combos": "combo",
    "gems": "gem",
    "gear": "gear",
    "enemies": "enemy",
    "events": "event",
    "duel_cards": "duel_card",
    "wines": "wine",
    "spells": "spell",
    "keywords": "keyword",
    "rare_dice": "rare_die",
    "services": "service",
    "edicts": "edict",
    "challenges": "challenge",
    "kits": "starting_kit",
    "laurels": "laurel",
}
"""Each list's name, and the TOML table that it lists."""
_MARKS = ("boss", "classic")
"""What sets some Gems and some combos apart."""


@click.group(no_args_is_help=False)
def content() -> None:
    """List or check cards, mods and Tiled maps."""


@content.command("list")
@json_option
def list_content(as_json: bool) -> None:
    """List the cards, combos, Gems and the rest, mods included."""
    loaded = catalog()
    lists = {name: _listed(loaded, table) for name, table in LISTS.items()}
    if as_json:
        lists["boss_gems"] = [each for each in lists["gems"] if getattr(each, "boss", False)]
        print_json(
            {
                name: [{"id": each.id, "name": each.name, "text": each.text} for each in entries]
                for name, entries in lists.items()
            }
        )
        return
    for name, entries in lists.items():
        click.echo(f"{name.replace('_', ' ').capitalize()} ({len(entries)})")
        for each in entries:
            marks = "".join(f" ({mark})" for mark in _MARKS if getattr(each, mark, False))
            click.echo(f"  {each.name} [{each.id}]{marks}" + f": {each.text}" * bool(each.text))


def _listed(loaded: "Catalog", table: str) -> "list[Definition]":
    """Upgrades are not listed apart, and an enemy's own cards are no player's."""
    return [
        each
        for each in loaded
        if each.table() == table
        and not each.id.endswith("+")
        and getattr(each, "pool", "") != "enemy"
    ]


@content.command()
@click.argument("path", type=FILE, required=False)
@click.pass_context
def check(ctx: click.Context, path: Path | None) -> None:
    """Check the built-in content, a mod's folder or file, or a Tiled map."""
    from arco_tui.content import loader, tiled

    if path and not path.exists():
        raise ArcoError(f"{plain(str(path))} does not exist")
    if path and tiled.is_map(path):
        found = tiled.survey(path, catalog())
        click.echo("\n".join(found.walls))
        for warning in found.warnings:
            warn(warning)
        found.playable()
        return
    if problems := loader.check(path):
        for problem in problems:
            warn(str(problem))
        ctx.exit(FAILED)
    click.echo(plain(f"{path or 'The built-in content'}: ok"))
    if not path:
        catalog()  # which reports any installed mod that is broken
