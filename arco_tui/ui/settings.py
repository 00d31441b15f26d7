"""The player's settings, as TOML in the config folder."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import read_toml, write_whole
from arco_tui.engine.places import user_folder
from arco_tui.engine.text import plain, quoted, unknown
from arco_tui.ui.keys import ACTIONS, Keymap, is_key
from arco_tui.ui.theme import THEMES, ThemeName

Speed = Literal["slow", "normal", "fast", "off"]
PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""How long an animation lasts, against normal."""

LARGEST = 100_000
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "theme": tuple(THEMES),
    "ascii": (False, True),
    "animation": tuple(PACE),
    "confirm_pass": (False, True),
    "hints": (False, True),
}


@dataclass
class Settings:
    theme: ThemeName = "dark"
    ascii: bool = False
    animation: Speed = "normal"
    confirm_pass: bool = True
    hints: bool = True
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Only those that the player has changed."""
    problems: list[str] = field(default_factory=list)
    """What was wrong with the file. While there is anything, the file is left alone."""

    @classmethod
    def load(cls) -> "Settings":
        settings, file = cls(), settings_file()
        try:
            entries = read_toml(file, LARGEST) if file.exists() else {}
        except (ArcoError, OSError) as error:
            settings.problems.append(f"{file.name} {plain(str(error))}")
            return settings
        for name, value in entries.items():
            if name.lower() == "keys":
                settings._read_keys(value)
            else:
                settings._read(name.lower(), value)
        return settings

    def save(self) -> None:
        if self.problems:
            raise ArcoError(f"Kept until you quit, but not saved: {self.problems[0]}")
        lines = [f"{name} = {json.dumps(getattr(self, name))}" for name in CHOICES]
        lines += ["", "[keys]"]
        lines += (f"{n} = {json.dumps(keys, ensure_ascii=False)}" for n, keys in self.keys.items())
        try:
            write_whole(settings_file(), "\n".join([*lines, ""]).encode())
        except OSError as error:
            raise ArcoError(f"The settings could not be saved: {error.strerror}") from None

    def _read(self, name: str, value: object) -> None:
        if name not in CHOICES:
            self._complain("", unknown("entry", name, [*CHOICES, "keys"]))
            return
        for choice in CHOICES[name]:
            if str(value).strip().lower() == str(choice).lower():
                setattr(self, name, choice)
                return
        choices = ", ".join(str(choice).lower() for choice in CHOICES[name])
        self._complain(name, f"{quoted(str(value))} is not one of {choices}")

    def _read_keys(self, table: object) -> None:
        if not isinstance(table, dict):
            self._complain("keys", "must be a table, written [keys]")
            return
        for written, value in table.items():
            name = written.lower()
            keys = [str(key) for key in (value if isinstance(value, list) else [value])]
            keys = [key if len(key) == 1 else key.strip().lower() for key in keys]
            if name not in ACTIONS:
                self._complain("keys", unknown("action", name, ACTIONS))
            elif not keys or not all(map(is_key, keys)):
                self._complain(f"keys.{name}", f"{quoted(str(value))} is not a key")
            else:
                self.keys[name] = tuple(keys)
        while clash := self._clash():
            name, key, rival = clash
            self._complain(f"keys.{name}", f"{quoted(key)} is already the key for {rival}")
            del self.keys[name]

    def _clash(self) -> tuple[str, str, str] | None:
        keymap = Keymap(self.keys)
        for name, keys in reversed(self.keys.items()):
            for key in keys:
                if rival := keymap.rival(name, key):
                    return name, key, rival
        return None

    def _complain(self, entry: str, fault: str) -> None:
        self.problems.append(": ".join(filter(None, [settings_file().name, entry, fault])))


def settings_file() -> Path:
    return user_folder("config") / "settings.toml"
