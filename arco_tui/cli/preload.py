"""Imported once by a server's fork server: what is loaded here, all players share."""

import gc
import os
from importlib import import_module
from pkgutil import walk_packages
from tempfile import TemporaryDirectory

from arco_tui.cli.hosted import host_catalog
from arco_tui.journal.games import SIDE_GAMES, game_type
from arco_tui.journal.session import Session

# Textual reads its settings on import, and the host's own terminal is nothing to the players.
for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
    del os.environ[name]
os.environ["ESCDELAY"] = "25"

for package in map(import_module, ("arco_tui.ui", "arco_tui.lines", "arco_tui.bots")):
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
import_module("arco_tui.cli.browser")
import_module("textual.drivers.linux_driver")

# Starting each game once builds its log's decoders and the catalog's indexes.
catalog = host_catalog()
with TemporaryDirectory() as scratch:
    os.environ.clear()  # each player gets an environment of their own
    os.environ.update(ARCO_HOME=scratch, TERM="xterm-256color")
    for rules in map(game_type, SIDE_GAMES):
        Session.create(catalog, rules, rules.setup_type(seed="")).close()
    import_module("arco_tui.ui.rehearsal").rehearse(catalog)

# The collector writes to all that it inspects, which would give each player a copy of it.
gc.collect()
gc.freeze()
