"""`arco content`: listing and checking content, and making and managing mods."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from arco_tui.cli import FAILED, warn
from arco_tui.cli.common import FILE, catalog, json_option, print_json
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain, shell_path

if TYPE_CHECKING:
    from arco_tui.content.mod_reports import ModReport

_MARKS = ("boss", "classic")
"""What sets some Gems and some combos apart."""


@click.group(no_args_is_help=False)
def content() -> None:
    """List and check content, and make and manage mods."""


@content.command("list")
@click.argument("tables", nargs=-1)
@json_option
def list_content(tables: tuple[str, ...], as_json: bool) -> None:
    """List the cards, combos, Gems and every other table, or those named, mods included."""
    from arco_tui.content.listing import LISTS, entries_of, list_named

    names, loaded = list(map(list_named, tables)) or LISTS, catalog()
    lists = {name: entries_of(loaded, LISTS[name]) for name in names}
    if as_json:
        if "gems" in lists:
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


@content.command()
@click.argument("path", type=FILE, required=False)
@click.pass_context
def check(ctx: click.Context, path: Path | None) -> None:
    """Check a mod with those that it needs, a Tiled map, or all that is installed."""
    from arco_tui.content import loader, tiled
    from arco_tui.content.checking import check_mod

    if path and not path.exists():
        raise ArcoError(f"{plain(str(path))} does not exist")
    if path and tiled.is_map(path):
        found = tiled.survey(path, catalog())
        click.echo("\n".join(found.walls))
        for warning in found.warnings:
            warn(warning)
        found.playable()
        return
    problems, report = check_mod(path) if path else (loader.check(), None)
    if report:
        _print_sections(report, "", leave_out="Errors")
    if problems:
        for problem in problems:
            warn(str(problem))
        ctx.exit(FAILED)
    click.echo(plain(f"{path or 'The built-in content'}: ok"))
    if not path:
        for mod in catalog().reports:
            _print_mod(mod)


@content.command()
@json_option
def mods(as_json: bool) -> None:
    """Show each installed mod, with its errors and what it overrides."""
    from arco_tui.content.loader import load_catalog, mods_folder

    reports = load_catalog().reports
    if as_json:
        print_json(reports)
        return
    click.echo(plain(f"{'Mods' if reports else 'There are no mods'} in {mods_folder()}"))
    for mod in reports:
        _print_mod(mod)


@content.command()
@click.argument("name")
def on(name: str) -> None:
    """Turn an installed mod on."""
    _turn(name, on=True)


@content.command()
@click.argument("name")
def off(name: str) -> None:
    """Turn an installed mod off, and keep its files."""
    _turn(name, on=False)


@content.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a small working mod in the mods folder, or at a path such as ./NAME."""
    from arco_tui.content.loader import mods_folder
    from arco_tui.content.new_mod import write_new_mod

    file = write_new_mod(name)
    click.echo(plain(f"Wrote {file}, with a card and a Gem."))
    click.echo(plain(f"Check it with: arco content check {shell_path(str(file.parent))}"))
    if file.parent.parent == mods_folder():
        turn_off = f"arco content off {shell_path(file.parent.name)}"
        click.echo(f"It is on, and a run with mods counts for no record. To stop: {turn_off}")


@content.command()
@click.argument("file", type=FILE, required=False)
def schema(file: Path | None) -> None:
    """Print the JSON Schema of a mod's TOML, for editors, or write it to a file."""
    from arco_tui.content.json_schema import schema_file

    if file is None:
        click.echo(schema_file(), nl=False)
        return
    try:
        file.write_bytes(schema_file())
    except OSError as error:
        raise ArcoError(plain(f"{file} cannot be written: {error.strerror}")) from None


def _turn(name: str, *, on: bool) -> None:
    from arco_tui.content import switches
    from arco_tui.content.loader import load_catalog

    before = load_catalog().reports
    mod = switches.find_mod(before, name)
    switches.turn(mod, on=on)
    changes = switches.changes(before, load_catalog().reports)
    click.echo("\n".join(changes) or f"{mod.name} is still {mod.standing}.")


def _print_mod(mod: "ModReport") -> None:
    by, file = f" by {mod.author}" * bool(mod.author), f" ({mod.file})" * (mod.file != mod.name)
    click.echo(f"\n{mod.title}{by}{file}: {mod.standing}")
    if mod.description:
        click.echo(f"  {mod.description}")
    _print_sections(mod, "  ")


def _print_sections(mod: "ModReport", indent: str, leave_out: str = "") -> None:
    for heading, lines in mod.sections().items():
        if heading != leave_out:
            click.echo(f"\n{indent}  ".join([f"{indent}{heading}:", *lines]))
