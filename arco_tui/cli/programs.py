"""The flags for programs that `play`, `continue` and `exhibition` share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from arco_tui.cli.common import Misuse
from arco_tui.engine.errors import ArcoError

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.journal.session import Session

F = TypeVar("F", bound=Callable[..., None])


def program_options(command: F) -> F:
    for flag, does in (
        ("--as-bot", "Mark the game as a program's, which keeps it out of your records."),
        ("--no-save", "With --json: write no log, and count for nothing."),
        ("--compact", "With --json: send each part of a view once, and then name it by id."),
    ):
        command = click.option(flag, is_flag=True, help=does)(command)
    return command


def check_json_flags(as_json: bool, compact: bool, no_save: bool) -> None:
    if (compact or no_save) and not as_json:
        raise Misuse(
            f"--{'compact' if compact else 'no-save'} is only for the JSON mode; add --json"
        )


def resume_unsaved(file: Path, content: "Catalog") -> "Session":
    """It shows what lies ahead just as taking a replay over does, so it has the same limits."""
    from arco_tui.journal.format import BOT
    from arco_tui.journal.replay import Replay
    from arco_tui.journal.session import Session

    session = Session.resume_unsaved(file, content)
    if BOT not in session.marks and Replay(file).why_no_taking_over:
        raise ArcoError(
            "--no-save would show what lies ahead in a ranked or daily run that has not ended"
        )
    return session
