"""Where logs are kept."""

import os
from pathlib import Path

from arco_tui.engine.places import user_folder
from arco_tui.journal.format import SUFFIX


def runs_folder() -> Path:
    """The player's own logs, of runs and exhibitions alike."""
    return user_folder("data") / "runs"


def logs_in(folder: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(folder))  # paths are far slower to sort
    except OSError:
        return []
    endings = SUFFIX, f"{SUFFIX}.gz"
    return [folder / name for name in names if name.lower().endswith(endings) and name[0] != "."]
