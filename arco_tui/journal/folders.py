"""Where logs are kept."""

from pathlib import Path

from arco_tui.engine.places import user_folder
from arco_tui.journal.format import SUFFIX


def runs_folder() -> Path:
    """The player's own logs, of runs and exhibitions alike."""
    return user_folder("data") / "runs"


def logs_in(folder: Path) -> list[Path]:
    try:
        return sorted(
            file
            for file in folder.iterdir()
            if file.name.lower().endswith((SUFFIX, f"{SUFFIX}.gz")) and file.name[0] != "."
        )
    except OSError:
        return []
