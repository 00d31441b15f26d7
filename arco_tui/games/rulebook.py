"""A side game's rules as a player reads them, on the screen or by ear."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

Entry = tuple[str, str]
"""A term and what it means."""


class Rulebook(NamedTuple):
    title: str
    basics: Sequence[str]
    """Enough to begin with, the goal first."""
    chapters: Mapping[str, Sequence[Entry]]

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters.values() for entry in chapter]


@runtime_checkable
class Explained(Protocol):
    """A game that puts itself into words."""

    def rulebook(self) -> Rulebook: ...

    def name_of(self, seat: int) -> str: ...

    def describe(self, seat: int) -> list[str]:
        """The situation, to be read aloud. The first line changes with each new turn."""
