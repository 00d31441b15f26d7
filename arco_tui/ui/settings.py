"""The player's settings, as TOML in the config folder."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import read_toml, read_toml_text, write_whole
from arco_tui.engine.places import user_folder
from arco_tui.engine.text import plain, quoted, unknown
from arco_tui.ui.art.colours import THEMES, ThemeName
from arco_tui.ui.keys import ACTIONS, Keymap, read_key
from arco_tui.ui.terminal.keyboards import doubt_about_key, why_not_key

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
    "shouts": (False, True),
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
    shouts: bool = True

    def __post_init__(self) -> None:
        self._saved = self._chosen()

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
        settings._saved = settings._chosen()
        return settings

    @property
    def doubts(self) -> list[str]:
        """The keys that work in only some terminals. They stay bound, as this may be one."""
        return [
            f"The key for {name}, {quoted(key)}, {doubt}: it needs the kitty keyboard protocol"
            for name, keys in self.keys.items()
            for key in keys
            if (doubt := doubt_about_key(key))
        ]

    def save(self) -> None:
        """Write only what was changed here, so that comments and edits made meanwhile stay."""
        import tomlkit.exceptions

        if problems := self.problems or Settings.load().problems:
            raise ArcoError(f"Kept until you quit, but not saved: {problems[0]}")
        file, chosen = settings_file(), self._chosen()
        try:
            entries: MutableMapping[str, Any] = chosen
            if file.exists():
                entries = tomlkit.parse(read_toml_text(file, LARGEST))
                _amend(entries, self._saved, chosen)
            write_whole(file, tomlkit.dumps(entries).encode())
        except OSError as error:
            raise ArcoError(f"The settings could not be saved: {error.strerror}") from None
        except tomlkit.exceptions.TOMLKitError as error:
            raise ArcoError(f"The settings could not be saved: {plain(str(error))}") from None
        self._saved = chosen

    def _chosen(self) -> dict[str, Any]:
        return {**{name: getattr(self, name) for name in CHOICES}, "keys": dict(self.keys)}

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
            keys = [read_key(str(key)) for key in (value if isinstance(value, list) else [value])]
            if name not in ACTIONS:
                self._complain("keys", unknown("action", name, ACTIONS))
            elif bad := [key for key in keys or [""] if why_not_key(key)]:
                self._complain(f"keys.{name}", f"{quoted(bad[0])} {why_not_key(bad[0])}")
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


def _amend(table: MutableMapping[str, Any], old: dict[str, Any], new: dict[str, Any]) -> None:
    """Carry the difference between two sets of entries into a table, whatever its letter case."""
    for name in [name for name in old | new if old.get(name) != new.get(name)]:
        written = next((each for each in reversed(list(table)) if each.lower() == name), name)
        if name not in new:
            table.pop(written, None)
        elif isinstance(new[name], dict):
            for entry in old[name] | new[name]:
                # Looked up afresh each time, as dotted keys make a table that goes stale.
                was, now = (
                    {entry: each[name][entry]} if entry in each[name] else {} for each in (old, new)
                )
                if was != now:
                    _amend(table.setdefault(written, {}), was, now)
        else:
            table[written] = new[name]


def settings_file() -> Path:
    return user_folder("config") / "settings.toml"
