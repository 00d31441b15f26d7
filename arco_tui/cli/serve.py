"""`arco serve`."""

import logging
import sys
import warnings
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from arco_tui.cli.common import FILE, catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.places import user_folder
from arco_tui.hosting.address import Address
from arco_tui.hosting.limits import MEGABYTE, Limits

if TYPE_CHECKING:
    from arco_tui.hosting.host import Host
    from arco_tui.web.front import Front
    from arco_tui.web.listener import WebListener

PORT = click.IntRange(0, 65535)
COUNT = click.IntRange(1, 100_000)
AMOUNT = click.FloatRange(0, 1_000_000, min_open=True)


def site(written: str) -> str:
    """As a browser would give it for the origin of our pages."""
    parts = urlsplit(written.strip())
    usual = {"http": 80, "https": 443}.get(parts.scheme)
    extra = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if extra or not (usual and parts.hostname) or " " in parts.netloc:
        raise ValueError("give a scheme and a host with no path, such as https://example.org")
    name = parts.hostname.encode("idna").decode()
    port = f":{parts.port}" * (parts.port not in (None, usual))
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}"


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets other machines in.")
@click.option("--port", type=PORT, default=2222, help="0 takes any free one.")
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
@click.option("--web-port", type=PORT, help="Also serve browsers, on this port.")
@click.option("--web-host", metavar="H", help="Where to listen for them, if not on --host.")
@click.option("--public-url", type=site, metavar="URL", help="The address that links begin with.")
@click.option(
    "--trusted-proxy",
    type=ip_network,
    multiple=True,
    metavar="ADDRESS",
    help="Believe X-Forwarded-For from this address or range.",
)
@click.option(
    "--max-new-accounts",
    type=COUNT,
    default=Limits.new_accounts[0],
    help="Accounts that one address's browsers may make in an hour.",
)
@click.option(
    "--public-name",
    type=Address.read,
    metavar="HOST[:PORT]",
    help="Where invitations tell players to ssh to.",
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
    web_port: int | None,
    web_host: str | None,
    public_url: str | None,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    max_new_accounts: int,
    public_name: Address | None,
) -> None:
    """Host the game. Players connect with: ssh -p PORT NAME@HOST, or in a browser."""
    need_ptys()
    for flag, name in (("--host", host), ("--web-host", web_host)):
        if name is not None and not name.strip():
            raise click.BadParameter("it is empty; 0.0.0.0 is every address", param_hint=flag)
    if web_port is not None:
        need_web("--web-port")
    elif web_host or public_url or trusted_proxy:
        raise click.UsageError("--web-host, --public-url and --trusted-proxy need --web-port")
    with warnings.catch_warnings(action="ignore"):  # asyncssh's use of ciphers that we never pick
        from arco_tui.ssh.server import Server
    from arco_tui.cli import hosted
    from arco_tui.ssh.commands import Programs

    def announce(port: int, fingerprint: str) -> None:
        click.echo(f"Arco is listening on {host}:{port}. Its host key is {fingerprint}.")
        for each in browsers:
            name = web_host or host
            address = f"http://{f'[{name}]' if ':' in name else name}:{each.port}"
            click.echo(
                f"Browsers can play at {address}/" + f", as {public_url}/" * bool(public_url)
            )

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
        new_accounts=(max_new_accounts, Limits.new_accounts[1]),
    )
    preload = ("arco_tui.cli.preload",)
    programs = Programs(hosted.screen, hosted.plain, preload, hosted.career, hosted.room)
    root = user_folder("data") / "server"
    server = Server(root, programs, limits, authorized_keys=authorized_keys, guests=guests)
    server.public_name = public_name or Address()
    server.public_url, browsers = public_url or "", []
    if web_port is not None:
        from arco_tui.web.front import Front

        front = Front(web_host or host, web_port, public_url or "", trusted_proxy)
        browsers.append(_web_listener(server, front))
    server.run(host, port, announce, browsers)


def need_ptys() -> None:
    if not find_spec("termios"):
        raise ArcoError(
            "the server needs ptys, which this platform lacks; host on Linux, macOS or WSL. "
            "The rest of the game works here."
        )


def need_web(what: str) -> None:
    if not all(map(find_spec, ("aiohttp", "jinja2", "textual_serve"))):
        raise ArcoError(
            f"{what} needs the 'web' extra. In a clone of Arco, run: pip install '.[web]' "
            "(or, with pipx: pipx install --force '.[web]')"
        )


def _web_listener(server: "Host", front: "Front") -> "WebListener":
    from arco_tui.cli import browser, hosted
    from arco_tui.web.door import Door, Screens
    from arco_tui.web.listener import WebListener

    screens = Screens(hosted.screen, browser.stands, hosted.room, browser.replay)
    return WebListener(server, front, Door(server, front, screens).routes())
