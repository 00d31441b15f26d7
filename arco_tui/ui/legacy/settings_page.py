"""The settings, with a sample of the look, and the rebinding of keys."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.games.ladder import SUITS
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import ACTIONS, EVERYWHERE, Keymap, is_key, key_label
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.settings import CHOICES, settings_file
from arco_tui.ui.legacy.theme import THEMES
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.dice import DieFace, paint_die
from arco_tui.ui.legacy.words import joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_ENTRIES = {
    "theme": ("Theme", "16 colours follows your terminal's own. NO_COLOR turns colour off."),
    "ascii": ("ASCII only", "For fonts and links that garble box lines, pips and suits."),
    "animation": ("Animation", "At any speed, a key finishes an animation and still counts."),
    "confirm_pass": ("Ask before a wasteful pass", "Asks while a die could still pay for a card."),
    "hints": ("Hints", "One line about each new thing, the first time that it appears."),
}
_SHOWN: dict[object, str] = {True: "on", False: "off"}


class SettingsPage(Page):
    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.focus = self.list = Choices()
        self.rebinding = ""
        """The action that the next key will be bound to."""
        self._fill()

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.centred(110, canvas.height).frame("Settings", "accent").inset(1)
        left, right = inside.columns(inside.width * 5 // 9, None, gap=3)
        self.list.paint(left)
        name = self._current
        if self.rebinding:
            about = f"Press the new key for “{ACTIONS[name].label}”."
        elif name in ACTIONS:
            scope = ACTIONS[name].scope
            about = "Works on every screen." if scope == EVERYWHERE else f"Works in the {scope}."
            about += f" Its default is {', '.join(map(key_label, ACTIONS[name].keys))}."
        else:
            about = _ENTRIES[name][1] if name else "Every action gets its default key back."
        right.wrap(about, "focus" if self.rebinding else "ink")
        _paint_sample(right.part(0, 5))
        problems = self.ui.settings.problems
        kept = f"Kept in {settings_file()}" if self.ui.options.host_files else ""
        if problems:
            kept = f"Nothing is saved until this is mended: {problems[0]}"
        right.part(0, 15).wrap(kept, "warn" if problems else "dim", cut=True)

    def hints(self) -> Sequence[Hint]:
        if self.rebinding:
            return [("back", "keep the old key")]
        change: Hint = (("left", "right"), "change")
        if self._current not in CHOICES:
            change = ("confirm", "rebind" if self._current else "reset")
        return [(("up", "down"), "choose"), change, ("back", "back")]

    def typed(self, key: str) -> bool:
        name, self.rebinding = self.rebinding, ""
        meanings = self.ui.keymap.actions(key)
        if not name or "quit" in meanings:
            return False
        if name == "back" or "back" not in meanings:
            self._bind(name, key)
        return True

    def do_right(self, by: int = 1) -> None:
        if (name := self._current) in CHOICES:
            choices = CHOICES[name]
            at = choices.index(getattr(self.ui.settings, name)) + by
            setattr(self.ui.settings, name, choices[at % len(choices)])
            self._keep()

    def do_left(self) -> None:
        self.do_right(-1)

    def do_back(self) -> None:
        if self.rebinding:
            self.rebinding = ""
        else:
            self.close()

    @property
    def _current(self) -> str:
        return self.rebinding or str(self.list.items[self.list.index].value)

    def _fill(self) -> None:
        settings, keys = self.ui.settings, self.ui.keymap.keys
        rows = []
        for name, (label, _) in _ENTRIES.items():
            value = getattr(settings, name)
            note = [
                ("◂ ", "faint"),
                (THEMES.get(value) or _SHOWN.get(value, value), "accent"),
                (" ▸", "faint"),
            ]
            rows.append(Choice(label, self.do_right, note, value=name))
        for name, action in ACTIONS.items():
            place = "Key" if action.scope == EVERYWHERE else action.scope.title()
            bound = joined([[(key_label(key), "key")] for key in keys[name]], " ")
            wait = partial(setattr, self, "rebinding", name)
            rows.append(Choice([(f"{place}: ", "dim"), action.label], wait, bound, value=name))
        self.list.set([*rows, Choice("Reset all keys", self._reset, value="")])

    def _bind(self, name: str, key: str) -> None:
        """A key that is taken changes hands: its old action gets this one's, unless it has more."""
        if not is_key(key):
            raise ArcoError("That key cannot be bound.")
        own, old = {**self.ui.settings.keys, name: (key,)}, self.ui.keymap.keys[name][0]
        while rival := Keymap(own).rival(name, key):
            rest = tuple(each for each in self.ui.keymap.keys[rival] if each != key)
            own[rival] = rest or (old,)
            if not rest and (third := Keymap(own).rival(rival, old)):
                label = ACTIONS[rival].label
                raise ArcoError(f"That is the key for “{label}”; rebind that, or {third}, first.")
            self.ui.say(f"“{ACTIONS[rival].label}” is now on {key_label(own[rival][0])}.")
        self.ui.settings.keys = {n: keys for n, keys in own.items() if keys != ACTIONS[n].keys}
        self._keep()

    def _reset(self) -> None:
        self.ui.settings.keys = {}
        self.ui.say("Every key is back to its default.")
        self._keep()

    def _keep(self) -> None:
        self.ui.apply_settings()
        self._fill()
        self.ui.settings.save()


def _paint_sample(canvas: Canvas) -> None:
    dice = DieFace(5), DieFace(3, focused=True), DieFace(6, "burn", "burn")
    for place, die in zip(canvas.part(0, 0, None, 5).columns(9, 9, 9), dice, strict=True):
        paint_die(place, die)
    canvas.bar(0, 6, 20, 14, 20, "hp", losing=4)
    canvas.text(21, 6, [("14→", "dim"), ("10", "focus")])
    suits = [[(f"{suit} {school.title()}", school)] for school, suit in SUITS.items()]
    for y, pair in enumerate((suits[:2], suits[2:]), 7):
        canvas.text(0, y, joined(pair, "  "))
