"""What a key press may stand for on other keyboards, and which keys a terminal can send at all."""

import re
from string import ascii_lowercase

NAMED = frozenset({
    *("left", "right", "up", "down", "pageup", "pagedown", "home", "end", "insert", "delete"),
    *("escape", "enter", "tab", "space", "backspace"),
    *(f"f{number}" for number in range(1, 13)),
})  # fmt: skip

_LAYOUTS = {
    "Russian": ("йцукенгшщзхъфывапролдячсмить", "qwertyuiop[]asdfghjklzxcvbnm"),
    "Ukrainian and Belarusian": ("іїў", "s]o"),
    "Greek": ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    "Hebrew": ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
    "Arabic": ("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"),
    "Korean": (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
        "qwertyuiopasdfghjklzxcvbnm",
    ),
    "French and Belgian": ("&é\"'(-§è_!çà", "123456678890"),
    "Czech": ("+ěščřžýáí", "123456789"),
}
"""What each layout's keys type, and what the keys in the same places do on a US keyboard."""
_SAME_PLACE = {
    typed: us for layout, row in _LAYOUTS.values() for typed, us in zip(layout, row, strict=True)
}
_SAME_BYTE = {"ctrl+_": "ctrl+/", "ctrl+@": "ctrl+space"}
_KEY = re.compile(r"((?:(?:alt|ctrl|shift)\+)*)(.*)", re.DOTALL)

_ONE_BYTE = frozenset({"escape", "enter", "tab", "space", "backspace"})
_CONTROLLED = {*ascii_lowercase, *"\\]^_/@", "space"}
_SENT_AS = {"i": "Tab", "m": "Enter", "[": "Esc"}


def split_key(key: str) -> tuple[set[str], str]:
    """The modifiers that are held, and the key itself."""
    parts = _KEY.fullmatch(key)
    assert parts
    return set(filter(None, parts[1].split("+"))), parts[2]


def join_key(held: set[str], name: str) -> str:
    """With the modifiers in Textual's order, and Shift and a letter as its capital."""
    if held == {"shift"} and len(name) == 1 and name.isalpha():
        return name.upper()
    return "+".join([*sorted(held), name])


def readings(key: str, character: str | None = None) -> list[str]:
    """What a press may mean, the likeliest first. The first that is bound on a screen counts."""
    held, name = split_key(key)
    small = name.lower()
    found = ["ctrl+h"] * (character == "\b") + [key, _SAME_BYTE.get(key, key)]
    found += [join_key(held, each) for each in (small, _SAME_PLACE.get(small, small))]
    return list(dict.fromkeys(found))


def why_not_key(key: str) -> str:
    """Why no terminal can send this, if none can."""
    held, name = split_key(key)
    if name not in NAMED and not (len(name) == 1 and name.isprintable() and name != " "):
        return "is not a key"
    if held == {"shift"} and name not in NAMED:
        return "cannot be told from the sign that it types, so write that sign"
    return ""


def doubt_about_key(key: str) -> str:
    """Why only a terminal with the kitty keyboard protocol can send this, if only those can."""
    held, name = split_key(key)
    if "ctrl" in held and name in _SENT_AS:
        return f"is sent as {_SENT_AS[name]} by most terminals"
    if name in NAMED - _ONE_BYTE or key == "shift+tab":
        return ""
    sendable = {
        "": True,
        "alt": name not in ("[", "escape") and name.isascii(),
        "ctrl": name in _CONTROLLED,
        "alt+ctrl": name in ascii_lowercase,
        "alt+shift": name in ascii_lowercase and name != "o",
    }
    return "" if sendable.get("+".join(sorted(held))) else "is not sent by most terminals"
