"""What several commands need."""

from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import click

from arco_tui.cli import BAD_USAGE, warn
from arco_tui.engine.errors import ArcoError

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog

# The commands name a missing or unreadable file themselves: it is a bad file, not bad usage.
FILE = click.Path(path_type=Path, readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


class Misuse(click.ClickException):
    """Bad usage whose message needs no pointer to the help."""

    exit_code = BAD_USAGE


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


def print_json(value: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(value))
