"""The one table of named actions. Keys, the key line, help and remapping all come from it."""

from collections.abc import Mapping, Sequence
from string import punctuation
from typing import NamedTuple

from textual.binding import Binding
from textual.keys import key_to_character

from arco_tui.ui.terminal.keyboards import join_key, split_key
from arco_tui.ui.terminal.keyboards import why_not_key as why_not_key
from arco_tui.ui.textual_compat import name_of_character

Hint = tuple[str | Sequence[str], str]
"""For the key line: an action, or several that share the words, and what it does here."""

EVERYWHERE = "everywhere"
_WIDE_SCOPES = {
    "games": {"arena", "duel", "ruins", "tavern"},
    "yard": {"arena", "duel", "ruins", "tavern"},
    "side games": {"duel", "ruins", "tavern"},
    "logs": {"replay", "summary", "history"},
    "server": {"arena", "duel", "ruins", "tavern", "replay", "summary"},
}


class Action(NamedTuple):
    name: str
    """Stored in settings files, and the id of its bindings."""
    keys: tuple[str, ...]
    label: str
    scope: str
    """Actions of different scopes may share a key, unless one is `EVERYWHERE`."""

    @property
    def screens(self) -> set[str]:
        return _WIDE_SCOPES.get(self.scope, {self.scope})


def _scope(scope: str, *rows: tuple[str, str, str]) -> dict[str, Action]:
    return {name: Action(name, tuple(keys.split()), label, scope) for name, keys, label in rows}


PICKS = tuple(f"pick_{number}" for number in range(1, 11))

ACTIONS: dict[str, Action] = {
    **_scope(
        EVERYWHERE,
        ("confirm", "enter", "confirm"),
        ("back", "escape", "back"),
        ("left", "left h", "left"),
        ("right", "right l", "right"),
        ("up", "up k", "up"),
        ("down", "down j", "down"),
        ("next", "tab", "next part"),
        ("previous", "shift+tab", "previous part"),
        ("page_up", "pageup", "page up"),
        ("page_down", "pagedown", "page down"),
        ("first", "home", "to the start"),
        ("last", "end", "to the end"),
        ("pass", "e", "pass"),
        ("wind_up", "w", "wind up"),
        ("undo", "u", "undo"),
        ("wine", "v", "wine"),
        ("deck", "d", "deck"),
        ("map", "m", "map"),
        ("gear", "g", "gear"),
        ("inspect", "i", "inspect"),
        ("tip", "t", "tip from the coach"),
        ("search", "/", "search"),
        ("settings", "o", "settings"),
        ("help", "? f1", "help"),
        ("quit", "ctrl+q ctrl+c", "quit"),
        *((name, str(n % 10), f"card or choice {n}") for n, name in enumerate(PICKS, 1)),
    ),
    **_scope("hero", ("suggest", "s", "suggest another hero")),
    **_scope(
        "arena",
        ("reroll", "r", "reroll a die"),
        ("combos", "c", "combo book"),
    ),
    **_scope("games", ("log", "b", "blow by blow")),
    **_scope("side games", ("rules", "r", "the game's rules")),
    **_scope(
        "duel",
        ("duel_lists", "c", "moves not yet played"),
        ("save_fighter", "s", "save the fighter"),
    ),
    **_scope(
        "ruins",
        ("fighter", "f space", "the party's next fighter"),
        ("abilities", "a", "list all attacks, spells and items"),
        ("sight", "s", "sight from the cursor"),
        ("zoom", "z", "the whole map, or close up"),
        ("rolls", "c", "the rolls, source by source"),
    ),
    **_scope("tavern", ("mark", "space", "mark a card to discard")),
    **_scope(
        "server",
        ("say", "y", "say something, or cheer"),
        ("standings", "q", "the race's standings"),
    ),
    **_scope("compendium", ("try", "f2 ctrl+t", "try it in the training yard")),
    **_scope(
        "yard",
        ("reload", "f5 ctrl+r", "reload the files and start again"),
        ("reseed", "n", "start again on another seed"),
    ),
    **_scope(
        "replay",
        ("play_pause", "space", "play or pause"),
        ("slower", "- _", "slower"),
        ("faster", "+ =", "faster"),
        ("room_back", "[", "back a room"),
        ("room_on", "]", "on a room"),
        ("jump", "s", "jump to a step"),
        ("mark_back", "p", "the coach's previous mark"),
        ("mark_on", "n", "the coach's next mark"),
        ("take_over", "x", "take over from here"),
    ),
    **_scope(
        "summary",
        ("watch_room", "r", "watch from the chosen room"),
        ("next_goal", "n", "try for the nearest goal"),
        ("encore", "c", "sail on, in an Encore"),
        ("details", "s", "the summary, or what the run earned"),
    ),
    **_scope("logs", ("share", "a", "share a link, or download the log")),
    **_scope(
        "career",
        ("watch_moment", "r", "watch the replay from that moment"),
        ("career_goal", "n", "try for the nearest goal"),
        ("other_wall", "w", "the wall with mods, or without"),
    ),
    **_scope(
        "history",
        ("watch", "r", "watch the replay"),
        ("summary", "s", "summary"),
        ("play_on", "c", "continue"),
        ("export", "x", "export"),
        ("delete", "delete backspace", "delete"),
    ),
}

NEWER = frozenset(
    {"zoom", "next_goal", "encore", "details", "watch_moment", "career_goal", "other_wall"}
    | {"try", "reload", "reseed"}
    | {"say", "standings", "share"}
)
"""The actions that 1.0.0 did not have. An older settings file may already use their default keys,
so those give way to the player's own, even if that leaves the action with none."""
NO_KEY = "(no key)"

_MOVES = frozenset({"pass", "wind_up", "undo", "tip"})
_OUT_OF_PLAY = frozenset({"hero", "replay", "summary", "career"})
"""No move is made in these scopes, so their keys are free for moves."""

_SHOWN = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
_SIGNS = {name_of_character(sign): sign for sign in punctuation}
_SPELT = {shown.lower(): key for key, shown in _SHOWN.items()}
_SPELT |= {"return": "enter", "del": "delete", "ins": "insert"}


def bind(name: str, action: str = "", *, priority: bool = False, show: bool = True) -> Binding:
    """A binding for one of `ACTIONS`, which runs `action_<name>` unless another is given.

    One that only swallows or refuses its key does not `show` in help or the palette.
    """
    keys = ",".join(map(to_textual, ACTIONS[name].keys))
    return Binding(keys, action or name, ACTIONS[name].label, show, id=name, priority=priority)


def bind_picks() -> list[Binding]:
    """The number keys, which run `action_pick(index)`, counted from 0."""
    return [bind(name, f"pick({index})") for index, name in enumerate(PICKS)]


def to_textual(key: str) -> str:
    """Textual calls "?" "question_mark"."""
    return key[:-1] + name_of_character(key[-1]) if not key[-1].isalnum() else key


def from_textual(key: str, character: str | None) -> str:
    """A key press as settings write it: the character that it types, or else its name."""
    held, name = split_key(key)
    if held <= {"shift"} and name != "space" and character and character.isprintable():
        return character.strip() or "space"
    sign = _SIGNS.get(name) or key_to_character(name)
    return join_key(held, sign if sign and sign.isprintable() and sign != " " else name)


def read_key(written: str) -> str:
    """A key as the player writes it, which may be as the game prints it."""
    held, name = split_key(written if len(written) == 1 else written.strip().lower())
    return join_key(held, _SPELT.get(name, name))


def is_key(key: str) -> bool:
    return not why_not_key(key)


def _meet(name: str, other: str) -> bool:
    """Whether two actions work on one screen, and so cannot share a key."""
    scopes = {ACTIONS[name].scope, ACTIONS[other].scope}
    if name == other or (_MOVES.intersection([name, other]) and scopes & _OUT_OF_PLAY):
        return False
    return EVERYWHERE in scopes or bool(ACTIONS[name].screens & ACTIONS[other].screens)


def key_label(key: str) -> str:
    return key if len(key) == 1 else _SHOWN.get(key, key.title())


class Keymap:
    """The keys actually bound: the defaults, but for the player's own."""

    def __init__(self, own: Mapping[str, Sequence[str]] | None = None) -> None:
        own = own or {}
        self.keys = {name: tuple(own.get(name, action.keys)) for name, action in ACTIONS.items()}
        for name in NEWER.difference(own):
            taken = {key for other, keys in own.items() if _meet(name, other) for key in keys}
            self.keys[name] = tuple(key for key in self.keys[name] if key not in taken)
        self._actions: dict[str, list[str]] = {}
        for name in sorted(ACTIONS, key=lambda name: ACTIONS[name].scope == EVERYWHERE):
            for key in self.keys[name]:
                self._actions.setdefault(key, []).append(name)

    def actions(self, key: str) -> list[str]:
        """What a key may mean, a screen's own action first."""
        return self._actions.get(key, [])

    def for_textual(self) -> dict[str, str]:
        """What differs from the defaults, for `App.set_keymap`.

        An action with no key gets one that no keyboard has, so that the palette still finds it.
        """
        changed = {name: keys for name, keys in self.keys.items() if keys != ACTIONS[name].keys}
        return {
            name: ",".join(map(to_textual, keys)) or f"no_key_for_{name}"
            for name, keys in changed.items()
        }

    def labels(self, action: str) -> list[str]:
        """Every key of an action, as it is printed."""
        return [key_label(key) for key in self.keys[action]] or [NO_KEY]

    def label(self, *actions: str) -> str:
        """The first key of each action: "e", "←→", "p/n", or "1-5" for a run of picks."""
        labels = [self.labels(action)[0] for action in actions]
        if len(labels) > 1 and "".join(labels) in "1234567890":
            return f"{labels[0]}-{labels[-1]}"
        signs = all(len(label) == 1 and not label.isalnum() for label in labels)
        return ("" if signs else "/").join(labels)

    def pick_label(self, index: int) -> str:
        """The key that picks the thing at this index. Past the last such key there is none."""
        return self.label(PICKS[index]) if index < len(PICKS) else ""

    def rival(self, name: str, key: str) -> str | None:
        """Another action that this key would mean on the same screen."""
        return next((other for other in self.actions(key) if _meet(name, other)), None)
