"""`arco web`."""

import math
import threading
import webbrowser

import click

from arco_tui.cli.serve import PORT, need_ptys, need_web
from arco_tui.hosting.limits import Limits

_OWN_LIMITS = Limits(idle_seconds=math.inf)


@click.command(context_settings={"show_default": True})
@click.option("--port", type=PORT, default=8484, help="0 takes any free one.")
@click.option("--no-open", is_flag=True, help="Only print the address.")
def web(port: int, no_open: bool) -> None:
    """Play in your browser, with your own saves and mods. Only this machine can connect."""
    need_ptys()
    need_web("arco web")
    from arco_tui.cli import browser
    from arco_tui.hosting.service import Service
    from arco_tui.web.front import Front
    from arco_tui.web.listener import WebListener
    from arco_tui.web.local import LocalDoor

    def announce() -> None:
        address = f"http://{front.host}:{listener.port}/?key="
        click.echo(f"Arco is at {address}{door.key}\nCtrl+C stops it.")
        if not no_open:  # in a thread, as some browsers do not return until they are closed
            opened = [f"{address}{door.ticket}"]
            threading.Thread(target=webbrowser.open, args=opened, daemon=True).start()

    service, front = Service(_OWN_LIMITS, ["arco_tui.cli.preload"]), Front("127.0.0.1", port)
    door = LocalDoor(service, front, browser.own_game)
    listener = WebListener(service, front, door.routes())
    service.serve([listener], announce)
