"""Both doors, with tight limits, around a stand-in for the game. It takes a `Site`'s flags."""

import json
import sys
from pathlib import Path

from arco_tui.engine.places import user_folder
from arco_tui.hosting.limits import Limits
from arco_tui.ssh.commands import Programs
from tests.ssh.unruly import obey

if __name__ == "__main__":
    from arco_tui.ssh.server import Server
    from arco_tui.web.door import Door, Screens
    from arco_tui.web.front import Front
    from arco_tui.web.listener import WebListener

    port, limits, keys, guests = sys.argv[2:]
    programs, root = Programs(obey, obey, ("tests.ssh.unruly",)), user_folder("data") / "server"
    options = {"authorized_keys": Path(keys) if keys else None, "guests": bool(guests)}
    server = Server(root, programs, Limits(**json.loads(limits)), **options)
    front, screens = Front("127.0.0.1", int(port)), Screens(obey, obey, obey, obey)
    web = WebListener(server, front, Door(server, front, screens).routes())

    def announce(port, _):
        print(f"127.0.0.1:{port}\nhttp://127.0.0.1:{web.port}", flush=True)

    server.run("127.0.0.1", 0, announce, [web])
