"""Which of a mod's files are read, and why any other is not."""

from difflib import get_close_matches
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.tiled.maps import SUFFIXES
from arco_tui.engine.text import plain

SCHEMA_FILE = "arco.schema.json"

_CONTENT = (".toml", *SUFFIXES)
_EDITORS_OWN = (".txt", ".xml")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt")
_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2")
# What Tiled and the operating systems keep beside a person's own files.
_TILEDS = (".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".tiled-session")
_LITTER = ("thumbs.db", "desktop.ini", SCHEMA_FILE)


class PassedOver(Struct, frozen=True):
    file: Path
    reason: str
    meant: bool = False
    """Whether it was surely meant to be read, unlike a README or a backup."""

    def __str__(self) -> str:
        return plain(f"{self.file}: {self.reason}")


def is_tool_folder(name: str) -> bool:
    """Such as `.git`, or the one that macOS adds to a zip."""
    return name.startswith(".") or name == "__MACOSX"


def is_content(file: Path) -> bool:
    return file.suffix.lower() in _CONTENT and file.name[0] != "." and file.name != SCHEMA_FILE


def passed_over(file: Path) -> PassedOver | None:
    """For a file that gave nothing. Nobody wants to hear of a tool's leavings."""
    suffix, inner = file.suffix.lower(), Path(file.stem).suffix.lower()
    if file.name.startswith("."):
        ours = suffix == ".toml" and not file.name.startswith(("._", ".#"))
        return PassedOver(file, "its name begins with a dot, which hides it") if ours else None
    if file.name.lower() in _LITTER or suffix in _TILEDS or is_tool_folder(file.name):
        return None
    if file.is_dir():
        why = "a link to a folder is not followed" if file.is_symlink() else "it cannot be opened"
        return PassedOver(file, why, meant=True)
    if inner in (*_CONTENT, ".zip") and suffix in _EDITORS_OWN:
        return PassedOver(file, f"its name ends in {suffix}; rename it to {file.stem}", meant=True)
    if inner == ".toml" and suffix in _DOCUMENTS:
        advice = f"save it as plain text, named {file.stem}"
        return PassedOver(file, f"it is a word processor's file; {advice}", meant=True)
    if suffix == ".zip":
        return PassedOver(file, "a zip is read only if it lies in the mods folder itself")
    if suffix in _ARCHIVES:
        return PassedOver(file, "only zips are read in place; unpack it")
    if suffix == ".json":
        return PassedOver(file, "it is not a Tiled map")
    if not inner and get_close_matches(suffix, [".toml"], cutoff=0.8) and suffix != ".html":
        return PassedOver(file, f"its name ends in {suffix}; did you mean .toml?")
    return PassedOver(file, "only .toml files and Tiled maps are read")


def stray(file: Path) -> PassedOver | None:
    """For a file in the mods folder itself, where an archive is surely a mod."""
    found = passed_over(file)
    return replace(found, meant=True) if found and file.suffix.lower() in _ARCHIVES else found
