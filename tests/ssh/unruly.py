"""A server with tight limits, whose "game" misbehaves on request: python -m tests.ssh.unruly"""

import json
import logging
import os
import sys
from pathlib import Path

from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder
from arco_tui.hosting.limits import Limits
from arco_tui.ssh.commands import Programs


def obey(*_):
    print("ready", flush=True)
    for line in sys.stdin:
        match line.strip():
            case "crash":
                raise RuntimeError("a secret of the host's")
            case "spin":
                while True:
                    pass
            case "flood":
                while True:
                    print("x" * 10_000)
            case "gorge":
                bytearray(2_000_000_000)
            case "environment":
                print(json.dumps(dict(os.environ)))
            case "size":
                print("size {}x{}".format(*os.get_terminal_size()))
            case "store":
                try:
                    write_whole(user_folder("data") / os.urandom(4).hex(), bytes(30_000))
                    print("stored")
                except OSError as error:
                    print(error.strerror)
        sys.stdout.flush()


if __name__ == "__main__":
    from arco_tui.ssh.server import Server
    from tests.ssh import unruly

    logging.getLogger("arco").addHandler(logging.StreamHandler())
    logging.getLogger("arco").setLevel(logging.INFO)
    programs = Programs(unruly.obey, unruly.obey, ("tests.ssh.unruly",))
    limits, keys = Limits(**json.loads(sys.argv[1])), next(map(Path, sys.argv[2:]), None)
    server = Server(user_folder("data") / "server", programs, limits, authorized_keys=keys)
    server.run("127.0.0.1", 0, lambda port, _: print(f"127.0.0.1:{port}", flush=True))
