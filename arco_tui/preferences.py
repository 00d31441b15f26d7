"""The player's settings, as TOML in the config folder. The full screen adds its keys to them."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, get_args

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import read_toml, read_toml_text, write_whole
from arco_tui.engine.places import user_folder
from arco_tui.engine.text import plain, quoted, unknown

Speed = Literal["slow", "normal", "fast", "off"]
ThemeName = Literal["dark", "light", "contrast", "16"]
THEMES: dict[ThemeName, str] = {
    "dark": "Dark",
    "light": "Light",
    "contrast": "High contrast",
    "16": "16 colours",
}


LARGEST = 100_000


class Entry(NamedTuple):
    label: str
    about: str
    choices: tuple[str | bool, ...] = (False, True)


ENTRIES = {
    "theme": Entry(
        "Theme", "16 colours follows your terminal's own. NO_COLOR turns colour off.", tuple(THEMES)
    ),
    "ascii": Entry("ASCII only", "For fonts and links that garble box lines, pips and suits."),
    "animation": Entry(
        "Animation", "At any speed, a key finishes an animation and still counts.", get_args(Speed)
    ),
    "confirm_pass": Entry(
        "Ask before a wasteful pass", "Asks while a die could still pay for a card."
    ),
    "hints": Entry("Hints", "One line about each new thing, the first time that it appears."),
    "shouts": Entry("Shouts", "On a server, shows what watchers and opponents say."),
    "verbose": Entry("Verbose", "The plain mode tells everything in full, without being asked."),
}
PLAIN_ONLY = ("verbose",)


@dataclass
class Preferences:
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
    verbose: bool = False

    def __post_init__(self) -> None:
        self._saved = self._chosen()

    @classmethod
    def load(cls) -> Self:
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

    def save(self) -> None:
        """Write only what was changed here, so that comments and edits made meanwhile stay."""
        import tomlkit.exceptions

        if problems := self.problems or self.load().problems:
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
        return {**{name: getattr(self, name) for name in ENTRIES}, "keys": dict(self.keys)}

    def _read(self, name: str, value: object) -> None:
        if name not in ENTRIES:
            self._complain("", unknown("entry", name, [*ENTRIES, "keys"]))
            return
        for choice in ENTRIES[name].choices:
            if str(value).strip().lower() == str(choice).lower():
                setattr(self, name, choice)
                return
        choices = ", ".join(str(choice).lower() for choice in ENTRIES[name].choices)
        self._complain(name, f"{quoted(str(value))} is not one of {choices}")

    def _read_keys(self, table: object) -> None:
        """Where there are no keys to bind, their table is left as it is."""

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
