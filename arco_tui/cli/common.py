"""What several commands need."""

import sys
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, BinaryIO

import click

from arco_tui.cli import BAD_USAGE, warn
from arco_tui.engine.errors import ArcoError

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog

# The commands name a missing or unreadable file themselves: it is a bad file, not bad usage.
FILE = click.Path(path_type=Path, readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
plain_option = click.option(
    "--plain", "as_plain", is_flag=True, help="Use sentences, for screen readers."
)


class Misuse(click.ClickException):
    """Bad usage whose message needs no pointer to the help."""

    exit_code = BAD_USAGE


def one_form(as_plain: bool, as_json: bool) -> None:
    if as_plain and as_json:
        raise Misuse("choose one of --plain and --json")


def typed() -> BinaryIO:
    """Standard input, which a program may be started without."""
    return sys.stdin.buffer if sys.stdin else BytesIO()


def catalog() -> "Catalog":
    """The installed content. A mod or a file that had to be left out is reported."""
    from arco_tui.content.loader import load_catalog

    loaded = load_catalog()
    for message in loaded.warnings:
        warn(message)
    return loaded


def screens() -> ModuleType:
    """`ui.launch`, once it is sure that there is a terminal to draw on."""
    from arco_tui.ui import launch
    from arco_tui.ui.terminal.abilities import need_terminal

    try:
        need_terminal()
    except ArcoError as error:
        raise Misuse(str(error)) from None
    return launch


def open_menu(as_plain: bool) -> None:
    if not as_plain:
        screens().menu()
        return
    from arco_tui.lines.console import Console
    from arco_tui.lines.listening import Input
    from arco_tui.lines.menu import main

    main.run(Console(Input(typed()), sys.stdout), catalog())


def print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(value))
