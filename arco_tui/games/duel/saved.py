"""The player's own fighters: one TOML file each, which may also be written by hand."""

import json
import re
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from arco_tui.content.fields import FieldReader
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.duel import DuelCard, DuelFighter
from arco_tui.content.sources import keyed
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import read_toml, write_whole
from arco_tui.engine.places import user_folder
from arco_tui.engine.text import plain
from arco_tui.games.duel.fighter import LONGEST_NAME, Fighter

VERSION = 1
LARGEST = 20_000
MOST_FIGHTERS = 200

# Windows keeps these names, whatever the suffix. They are avoided everywhere, as folders travel.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}


class Saved(Struct, frozen=True):
    """A file in the fighters' folder. Whatever is wrong with it, it is left as it is."""

    file: Path
    fighter: Fighter | None
    """None if the file is damaged. An illegal fighter is read, so that it can be mended."""
    fault: str = ""

    @property
    def name(self) -> str:
        return (self.fighter and self.fighter.name) or plain(self.file.stem)


def fighters_folder() -> Path:
    return user_folder("data") / "fighters"


def saved_fighters(lore: Lore) -> list[Saved]:
    return [load(file, lore) for file in _files()[:MOST_FIGHTERS]]


def _files() -> list[Path]:
    try:
        found = sorted(fighters_folder().iterdir())
    except OSError:
        return []
    return [file for file in found if file.suffix.lower() == ".toml" and file.name[0] != "."]


def load(file: Path, lore: Lore) -> Saved:
    try:
        fighter = _read(file, lore)
    except ArcoError as error:
        return Saved(file, None, plain(f"{file.name} {error}"))
    faults = "; ".join(fighter.faults(lore))
    return Saved(file, fighter, faults and plain(f"{file.name} is not a legal fighter: {faults}"))


def _read(file: Path, lore: Lore) -> Fighter:
    fields = keyed(read_toml(file, LARGEST))
    _check_version(fields.pop("version", VERSION))
    if isinstance(deck := fields.get("deck"), dict):
        fields["deck"] = {id: copies for id, copies in deck.items() if copies != 0}
    reader = FieldReader({DuelCard.table(): lore.all(DuelCard)})
    tidy = reader.read(DuelFighter, {"name": file.stem[:LONGEST_NAME], **fields, "id": ""})
    if reader.faults:
        raise ArcoError(f"is damaged: {'; '.join(reader.faults[:3])}")
    return Fighter.of(msgspec.convert(tidy, DuelFighter))


def _check_version(written: object) -> None:
    """Like the file's other numbers, it may stand in quotes or end in `.0`."""
    try:
        version = msgspec.convert(written, int, strict=False)
    except msgspec.ValidationError:
        cause = f"must be a whole number; write version = {VERSION}"
        raise ArcoError(f"is damaged: version: {cause}") from None
    if version < 1:
        raise ArcoError(f"is damaged: version: must be at least 1; write version = {VERSION}")
    if version > VERSION:
        raise ArcoError("was saved by a newer Arco; update the game to use it")


def save(fighter: Fighter, file: Path | None = None) -> Path:
    """Write over its own file, or else to a new one. An unfinished fighter may be saved too."""
    lines = [
        f"version = {VERSION}",
        f"name = {json.dumps(plain(fighter.name), ensure_ascii=False)}",
        f'avatar = "{fighter.avatar}"',
        "\n[stats]",
        *(f"{stat} = {points}" for stat, points in asdict(fighter.stats).items()),
        "\n[deck]",
        *(f"{id} = {copies}" for id, copies in fighter.deck.items()),
    ]
    file = file or _new_file(fighter.name)
    try:
        write_whole(file, "\n".join([*lines, ""]).encode())
    except OSError as error:
        raise ArcoError(f"The fighter could not be saved: {error.strerror}") from None
    return file


def _new_file(name: str) -> Path:
    taken = {file.stem.lower() for file in _files()}
    if len(taken) >= MOST_FIGHTERS:
        raise ArcoError(f"There is room for {MOST_FIGHTERS} fighters; delete one first.")
    taken |= _DEVICES
    stem = "-".join(re.findall("[a-z0-9]+", name.lower())) or "fighter"
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return fighters_folder() / f"{next(free for free in stems if free not in taken)}.toml"


def delete(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise ArcoError(f"{plain(file.name)} could not be deleted: {error.strerror}") from None
