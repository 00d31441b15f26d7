"""A mod's `[mod]` table: who made it, and what it needs."""

import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from arco_tui import __version__
from arco_tui.content.fields import FieldReader
from arco_tui.content.schemas.base import Name, Prose
from arco_tui.content.sources import MANIFEST, Problem, keyed, word
from arco_tui.engine.text import quoted

_Line = Annotated[str, Meta(max_length=200, extra={"prose": True})]


class Manifest(Struct, frozen=True):
    """What a mod says of itself. All of it may be left out."""

    name: Annotated[Name, Meta(description="What other mods call it in their needs.")] = ""
    version: Annotated[Name, Meta(description='Such as "1.2".')] = ""
    author: _Line = ""
    description: Prose = ""
    needs: Annotated[
        tuple[_Line, ...],
        Meta(max_length=50, description='The mods to load before it, such as "sea_legs >= 1.2".'),
    ] = ()
    arco: Annotated[Name, Meta(description='The versions that it works with, as ">= 1.1".')] = ""


class Need(Struct, frozen=True):
    name: str
    versions: str
    """Empty for any."""

    @classmethod
    def parse(cls, text: str) -> "Need":
        versions = re.search(r"([<>=≤≥^]|[~!]=|~ *\d).*|$", text)
        assert versions
        return cls(text[: versions.start()].strip(), versions[0])

    def allows(self, version: str) -> bool:
        wanted = _specifiers(self.versions)
        return not wanted or bool(version and wanted.contains(version, prereleases=True))

    def __str__(self) -> str:
        return f"{self.name} {self.versions}".strip()


def read_manifest(tables: list[tuple[Path, Any]], problems: list[Problem]) -> Manifest:
    """As much of it as is sound, so that even a broken mod is known by its name."""
    if not tables:
        return Manifest()
    (file, written), *others = tables
    twice = f"is also in {file.name}; a folder or a zip holds one mod"
    problems += [Problem(str(other), MANIFEST, twice) for other, _ in others]
    if not isinstance(written, dict):
        problems.append(Problem(str(file), MANIFEST, "write it as one table, headed [mod]"))
        return Manifest()
    sound: dict[str, Any] = {}
    for field, value in keyed(written).items():
        reader = FieldReader({})
        fields = reader.read(Manifest, {field: _tidied(field, value)})
        faults = reader.faults or _faults(field, fields[field])
        problems += [Problem(str(file), MANIFEST, fault) for fault in faults]
        if not faults:
            sound |= fields
    return msgspec.convert(sound, Manifest)


def why_not_this_arco(manifest: Manifest) -> str:
    need = Need("Arco", manifest.arco)
    return "" if need.allows(__version__) else f"needs {need}, and this is {__version__}"


def _tidied(field: str, value: Any) -> Any:
    """A number with a point stays a mistake, as TOML reads 1.10 as 1.1."""
    if field == "author" and isinstance(value, list) and all(type(each) is str for each in value):
        return ", ".join(value)
    return str(value) if type(value) is int else value


def _faults(field: str, value: Any) -> list[str]:
    if field == "version" and value and not _is_version(value):
        return [f'version: {quoted(value)} must be numbers with points, like "1.2"']
    if field == "arco" and not _are_versions(value):
        return [f'arco: {quoted(value)} must be like ">= 1.1" or ">= 1.1, < 2"']
    if field == "needs":
        return [f"needs: {fault}" for text in value if (fault := _need_fault(text))]
    return []


def _need_fault(text: str) -> str:
    need = Need.parse(text)
    if word(need.name) == "arco":
        return 'give Arco\'s version in a field of its own, like arco = ">= 1.1"'
    if not (need.name and _are_versions(need.versions)):
        return f'{quoted(text)} must be like "sea_legs" or "sea_legs >= 1.2"'
    return ""


def _specifiers(text: str) -> SpecifierSet:
    """A bare version is the least that will do."""
    text = text.replace("≥", ">=").replace("≤", "<=")
    return SpecifierSet(f">={text}" if _is_version(text) else text)


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except ValueError:
        return False
    return True


def _are_versions(text: str) -> bool:
    try:
        _specifiers(text)
    except InvalidSpecifier:
        return False
    return True
