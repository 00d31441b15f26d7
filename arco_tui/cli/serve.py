"""`arco serve`."""

import logging
import sys
import warnings
from importlib.util import find_spec
from pathlib import Path

import click

from arco_tui.cli.common import FILE, catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import user_folder
from arco_tui.hosting.limits import MEGABYTE, Limits

COUNT = click.IntRange(1, 100_000)
AMOUNT = click.FloatRange(0, 1_000_000, min_open=True)


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets other machines in.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, help="0 takes any free one.")
@click.option("--authorized-keys", type=FILE, metavar="FILE", help="Give only these keys accounts.")
@click.option("--guests", is_flag=True, help="Let keyless players in, on throwaway profiles.")
@click.option("--max-sessions", type=COUNT, default=Limits.sessions, help="Sessions in all.")
@click.option("--max-per-key", type=COUNT, default=Limits.sessions_per_key, help="And for one key.")
@click.option("--login-seconds", type=AMOUNT, default=Limits.login_seconds, help="Time to log in.")
@click.option("--idle-minutes", type=AMOUNT, default=Limits.idle_seconds / 60, help="Time idle.")
@click.option(
    "--max-megabytes",
    type=AMOUNT,
    default=Limits.stored_bytes / MEGABYTE,
    help="What one account may store.",
)
@click.option(
    "--claim-seconds",
    type=AMOUNT,
    default=Limits.claim_seconds,
    help="Time away before the other player may claim a match.",
)
@click.option(
    "--clock-minutes",
    type=click.FloatRange(0, 600, min_open=True),
    default=Limits.clock_seconds / 60,
    help="Each player's time for a game with a clock.",
)
def serve(
    host: str,
    port: int,
    authorized_keys: Path | None,
    guests: bool,
    max_sessions: int,
    max_per_key: int,
    login_seconds: float,
    idle_minutes: float,
    max_megabytes: float,
    claim_seconds: float,
    clock_minutes: float,
) -> None:
    """Host the game over SSH. Players connect with: ssh -p PORT NAME@HOST"""
    if not find_spec("termios"):
        raise ArcoError(
            "the server needs ptys, which this platform lacks; host on Linux, macOS or WSL. "
            "The rest of the game works here."
        )
    if not host.strip():
        raise click.BadParameter("it is empty; 0.0.0.0 is every address", param_hint="--host")
    with warnings.catch_warnings(action="ignore"):  # asyncssh's use of ciphers that we never pick
        from arco_tui.ssh.server import Server
    from arco_tui.cli import hosted
    from arco_tui.ssh.commands import Programs

    def announce(port: int, fingerprint: str) -> None:
        click.echo(f"Arco is listening on {host}:{port}. Its host key is {fingerprint}.")

    catalog()  # a mod that has to be skipped is reported to the host, once
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    logging.getLogger("arco").addHandler(handler)
    logging.getLogger("arco").setLevel(logging.INFO)
    limits = Limits(
        sessions=max_sessions,
        sessions_per_key=max_per_key,
        login_seconds=login_seconds,
        idle_seconds=idle_minutes * 60,
        stored_bytes=round(max_megabytes * MEGABYTE),
        claim_seconds=claim_seconds,
        clock_seconds=clock_minutes * 60,
    )
    preload = ("arco_tui.cli.preload",)
    programs = Programs(hosted.screen, hosted.plain, preload, hosted.career, hosted.room)
    root = user_folder("data") / "server"
    server = Server(root, programs, limits, authorized_keys=authorized_keys, guests=guests)
    server.run(host, port, announce)
