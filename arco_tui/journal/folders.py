"""Where logs are kept."""

from pathlib import Path

from arco_tui.engine.places import bundled, user_folder
from arco_tui.journal.format import SUFFIX


def runs_folder() -> Path:
    """The player's own logs, of runs and exhibitions alike."""
    return user_folder("data") / "runs"


def logs_in(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir(), key=lambda file: file.name)  # quicker than by path
    except OSError:
        return []
    endings = SUFFIX, f"{SUFFIX}.gz"
    return [file for file in files if file.name.lower().endswith(endings) and file.name[0] != "."]


def demo_logs() -> list[Path]:
    return logs_in(bundled("saves"))


def demo_title(file: Path) -> str:
    """`a-narrow-win.arco` is "A narrow win"."""
    words = file.name.partition(".")[0].replace("-", " ").replace("_", " ")
    words = words.lstrip("0123456789 ") or words
    return words[:1].upper() + words[1:]
