"""What became of each mod, ready to show on the screen, in the line modes and as JSON."""

import os
from typing import Literal

from msgspec import Struct

from arco_tui.engine.text import counted, listed

State = Literal["on", "off", "broken", "passed over"]


class Override(Struct, frozen=True):
    entry: str
    """Such as `enemy.kraken`."""
    mod: str
    """Whose entry it was. Empty for a built-in one."""
    fields: tuple[str, ...] = ()
    """Those that are given anew. None are named if the entry gives way whole."""

    def __str__(self) -> str:
        whose = f"the one in '{self.mod}'" if self.mod else "the built-in one"
        if self.fields:
            return f"{self.entry}: changes {listed(self.fields)} of {whose}"
        return f"{self.entry}: displaces {whose}"


class ModReport(Struct, frozen=True, kw_only=True):
    name: str
    file: str
    """Its name in the mods folder, by which it is turned on and off."""
    folder: str
    """Where that lies."""
    state: State
    version: str = ""
    author: str = ""
    description: str = ""
    needs: tuple[str, ...] = ()
    adds: dict[str, int] = {}
    """How many new entries, by table."""
    errors: tuple[str, ...] = ()
    overrides: tuple[Override, ...] = ()
    clashes: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()
    """Each file that was not read, with the reason."""
    warnings: tuple[str, ...] = ()
    """Those of them that are worth telling at every start."""

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()

    @property
    def standing(self) -> str:
        """Its state, for a player."""
        return f"skipped, {counted(len(self.errors), 'error')}" if self.is_broken else self.state

    @property
    def is_broken(self) -> bool:
        return self.state == "broken"

    def sections(self) -> dict[str, list[str]]:
        """All that there is to tell, under its headings, with files named from the mod down."""
        sections = {
            "Errors": self.shortened(self.errors),
            "Passed over": self.shortened(self.passed_over),
            "Clashes": list(self.clashes),
            "Needs": list(self.needs),
            "Overrides": list(map(str, self.overrides)),
            "Adds": [", ".join(f"{table} ({n})" for table, n in self.adds.items())],
        }
        return {heading: lines for heading, lines in sections.items() if any(lines)}

    def shortened(self, lines: tuple[str, ...]) -> list[str]:
        return [line.removeprefix(self.folder + os.sep) for line in lines]
