"""Giving an action another key."""

from collections.abc import Callable, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.ui.keys import ACTIONS, Hint, Keymap, from_textual, why_not_key
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget, Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine

OwnKeys = Mapping[str, tuple[str, ...]]


def rebound(own: OwnKeys, name: str, key: str) -> OwnKeys:
    """A key that is taken changes hands: its old action gets this one's, unless it has more.

    If this one had none, the other goes back to its default.
    """
    if why := why_not_key(key):
        raise ArcoError(f"That cannot be bound: {quoted(key)} {why}.")
    before = Keymap(own).keys
    changed: dict[str, tuple[str, ...]] = {name: (key,)}
    while rival := Keymap(before | changed).rival(name, key):
        rest = tuple(each for each in before[rival] if each != key)
        changed[rival] = rest or (before[name] or ACTIONS[rival].keys)[:1]
        if not rest and Keymap(before | changed).rival(rival, changed[rival][0]):
            raise ArcoError(f"That is the key for “{ACTIONS[rival].label}”; rebind that first.")
    return {name: keys for name, keys in {**own, **changed}.items() if keys != ACTIONS[name].keys}


class KeyCatcher(ArcoWidget, Static, can_focus=True):
    """It keeps every key from the bindings, but for those of a few actions."""

    def __init__(self, text: str, spared: set[str]) -> None:
        super().__init__(content(text))
        self._spared = spared

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self._spared.isdisjoint(self.app.keymap.actions(from_textual(key, character)))


class KeyDialog(Dialog[None]):
    """It closes at the next key, and hands that to `then`."""

    DEFAULT_CSS = "KeyDialog KeyCatcher.box { padding: 1 2; text-align: center; color: $focus; }"

    def __init__(self, name: str, then: Callable[[str], object]) -> None:
        super().__init__()
        text = f"Press the new key for “{ACTIONS[name].label}”."
        self._catcher = KeyCatcher(text, {"quit"} if name == "back" else {"quit", "back"})
        self._then = then

    def compose(self) -> ComposeResult:
        yield titled(self._catcher, "Rebind")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [("back", "keep the old key")]

    def on_key(self, event: events.Key) -> None:
        if self._catcher.check_consume_key(event.key, event.character):
            event.stop()
            self.dismiss()
            self._then(from_textual(event.key, event.character))
