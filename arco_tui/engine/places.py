"""Where files live: as `platformdirs` says, or all under $ARCO_HOME when that is set."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import PlatformDirs

_PACKAGE = Path(__file__).resolve().parent.parent


def user_folder(kind: Literal["data", "config", "cache", "log"]) -> Path:
    """A folder of the player's, which may not exist yet."""
    if home := os.environ.get("ARCO_HOME"):
        root = Path(home).expanduser().absolute()
        return root if kind in ("data", "config") else root / kind
    return Path(getattr(PlatformDirs("arco", appauthor=False), f"user_{kind}_dir"))


def bundled(name: Literal["content", "saves"]) -> Path:
    """A folder that ships with the game: inside the wheel, or beside the package in a clone."""
    packed = _PACKAGE / "bundled" / name
    return packed if packed.is_dir() else _PACKAGE.parent / name
