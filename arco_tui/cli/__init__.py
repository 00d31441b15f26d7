"""The command line. Each command is imported only when it is asked for."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn, TextIO

import click

from arco_tui import __version__
from arco_tui.engine.errors import ArcoError, BadSetup
from arco_tui.engine.text import plain, unknown

FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130

COMMANDS = {
    "play": ("play:play", "Start a run."),
    "continue": ("play:resume", "Resume the latest unfinished run, or a given one."),
    "exhibition": ("play:exhibition", "Start a side game: duel, ruins or tavern."),
    "try": ("yard:try_out", "Try cards, Gems, enemies or an event, in the training yard."),
    "replay": ("logs:replay", "Watch a run."),
    "runs": ("logs:runs", "List your runs."),
    "career": ("career:career", "Print your career: the wall, figures and laurels."),
    "show": ("logs:show", "Print a run's summary."),
    "verify": ("logs:verify", "Check that logs are whole and true."),
    "export": ("logs:export", "Copy a log, to share it."),
    "review": ("review:review", "Print the coach's review of a run."),
    "sim": ("sim:sim", "Let bots play whole runs."),
    "map": ("chart:chart", "Print a seed's map."),
    "content": ("content:content", "List and check content, and make and manage mods."),
    "serve": ("serve:serve", "Host the game over SSH, and for browsers."),
    "web": ("web:web", "Play in your browser, with your own saves."),
    "completion": ("completion:completion", "Print the script that completes commands in a shell."),
}
"""Where each command is, and its line in `arco --help`."""


class Arco(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise click.UsageError(unknown("command", cmd_name, COMMANDS), ctx)
        module, name = COMMANDS[cmd_name][0].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        # Caught here, before click makes a failure of a closed pipe or of Ctrl+C.
        try:
            with _minding_output():
                result = super().invoke(ctx)
                sys.stdout.flush()
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(INTERRUPTED)
        return result

    def main(self, *args: Any, **options: Any) -> NoReturn:
        """Whatever goes wrong, the player gets one plain message."""
        sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            with _minding_output():  # of the help and the version
                status = super().main(*args, **{**options, "standalone_mode": False})
        except click.UsageError as error:
            where = error.ctx.command_path if error.ctx else "arco"
            message = " ".join(error.format_message().split())
            _fail(f"{message} (see '{where} --help')", BAD_USAGE)
        except click.ClickException as error:
            _fail(error.format_message(), error.exit_code)
        except click.Abort:
            sys.exit(INTERRUPTED)
        except ArcoError as error:
            _fail(str(error), BAD_USAGE if isinstance(error, BadSetup) else FAILED)
        except Exception as error:
            from arco_tui.journal.crash import report_crash

            _fail(report_crash(error), FAILED)
        sys.exit(status if isinstance(status, int) else 0)


def warn(message: str) -> None:
    try:
        click.echo("arco: " + "\n".join(map(plain, message.split("\n"))), err=True)
    except OSError as error:
        if not _is_closed_pipe(error, sys.stderr):
            raise
        _drop(sys.stderr)  # the exit status still tells


@contextmanager
def _minding_output() -> Iterator[None]:
    """A reader that has left ends the command quietly, and a full disk with a message."""
    try:
        yield
    except OSError as error:
        if _is_closed_pipe(error, sys.stdout):
            _drop(sys.stdout)
            sys.exit(0)
        if error.errno != errno.ENOSPC:
            raise
        _drop(sys.stdout)
        raise ArcoError("the output cannot be written: the disk is full") from None


def _is_closed_pipe(error: OSError, stream: TextIO) -> bool:
    """Windows says EINVAL for one. It does for a bad file name too, but then gives the name."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None and not stream.isatty()
    return isinstance(error, BrokenPipeError)


def _drop(stream: TextIO) -> None:
    """Or else Python fails once more, as it flushes on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(message: str, status: int) -> NoReturn:
    warn(message)
    sys.exit(status)


@click.group(
    "arco",
    cls=Arco,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="arco", message="%(prog)s %(version)s")
@click.option(
    "--plain", "as_plain", is_flag=True, help="Open the menu in sentences, for screen readers."
)
@click.pass_context
def main(ctx: click.Context, as_plain: bool = False) -> None:
    """Arco, a roguelike deckbuilder for the terminal. With no command, opens the main menu."""
    if ctx.invoked_subcommand is None:
        from arco_tui.cli.common import open_menu

        open_menu(as_plain)
    elif as_plain:
        raise click.UsageError(
            f"put --plain after the command: arco {ctx.invoked_subcommand} --plain", ctx
        )
