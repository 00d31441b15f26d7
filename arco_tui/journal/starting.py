"""Starting a run in a new log."""

import os

from arco_tui.engine.text import plain


def chosen_seed(written: str | None) -> str:
    return os.urandom(4).hex() if written is None else plain(written.strip().lower())
