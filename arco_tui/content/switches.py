"""Turning mods on and off. One that is off has an empty file of its name in `mods-off/`."""

from collections.abc import Sequence
from pathlib import Path

from arco_tui.content.mod_reports import ModReport
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder
from arco_tui.engine.text import listed, unknown


def off_folder() -> Path:
    return user_folder("data") / "mods-off"


def turned_off() -> frozenset[str]:
    try:
        return frozenset(file.name for file in off_folder().iterdir())
    except OSError:
        return frozenset()


def find_mod(mods: Sequence[ModReport], name: str) -> ModReport:
    """By its file's name or its own, as a player types either."""
    from arco_tui.content.sources import word  # a start does without the readers

    def is_called(mod: ModReport) -> bool:
        return word(name) in map(word, (mod.name, mod.file, Path(mod.file).stem))

    found = [mod for mod in mods if mod.file == name] or list(filter(is_called, mods))
    found = [mod for mod in found if mod.state != "passed over"] or found[:1]
    if not found:
        raise ArcoError(unknown("mod", name, [mod.file for mod in mods]))
    if found[1:]:
        raise ArcoError(f"say which: {listed([mod.file for mod in found], 'or')}")
    return found[0]


def turn(mod: ModReport, *, on: bool) -> None:
    """It holds from the next `load_catalog`."""
    if mod.state == "passed over":
        raise ArcoError(f"There is nothing to turn on or off: {mod.sections()['Passed over'][0]}.")
    try:
        if on:
            (off_folder() / mod.file).unlink(missing_ok=True)
        else:
            write_whole(off_folder() / mod.file, b"")
    except OSError as error:
        raise ArcoError(f"{off_folder()} cannot be written: {error.strerror}") from None


def changes(before: Sequence[ModReport], after: Sequence[ModReport]) -> list[str]:
    """A sentence for each mod whose state is another now, as one may take others with it."""
    was = {mod.file: mod.state for mod in before}
    return [f"{mod.name} is now {mod.standing}." for mod in after if was.get(mod.file) != mod.state]
