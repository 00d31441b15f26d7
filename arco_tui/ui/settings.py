"""The player's preferences, with the keys that only the full screen has."""

from arco_tui.engine.text import quoted, unknown
from arco_tui.preferences import Preferences, Speed
from arco_tui.ui.keys import ACTIONS, Keymap, read_key
from arco_tui.ui.terminal.keyboards import doubt_about_key, why_not_key

PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
"""How long an animation lasts, against normal."""


class Settings(Preferences):
    @property
    def doubts(self) -> list[str]:
        """The keys that work in only some terminals. They stay bound, as this may be one."""
        return [
            f"The key for {name}, {quoted(key)}, {doubt}: it needs the kitty keyboard protocol"
            for name, keys in self.keys.items()
            for key in keys
            if (doubt := doubt_about_key(key))
        ]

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
