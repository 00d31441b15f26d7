"""A turn of a fight on no screen, after which a server's players find the caches already full."""

import asyncio
from itertools import count

from textual import events

from arco_tui.content.catalog import Catalog
from arco_tui.journal.starting import start_run
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.screens.navigation import Play

_KEYS = "enter z 1 2 enter d down d i down i u e enter escape escape ctrl+q"
"""Sail to a fight, play a card, read, undo, pass, open the menu and quit."""


def rehearse(catalog: Catalog) -> ArcoApp:
    """It plays in $ARCO_HOME, and leaves no thread or event loop for a fork to inherit."""
    with start_run(catalog, "rehearsal")[0] as session:
        app = ArcoApp(Play(session), catalog)
        app.mash_guard.clock = count().__next__
        for key in _KEYS.split():
            app.inputs.put_nowait(events.Key(key, key if len(key) == 1 else None))
        asyncio.run(app.run_async(headless=True, size=(80, 24)))
    return app
