"""Named roles, and the colour that each has in each theme and act."""

from functools import lru_cache
from typing import NamedTuple

from rich.style import Style

from arco_tui.preferences import THEMES, ThemeName
from arco_tui.ui.art.xterm import nearest_of_256

# fmt: off
_ROLES = {
    # role:      dark      light     contrast  16 colours
    "base":     ("15131a", "f6f0e1", "000000", "default"),
    "panel":    ("201c27", "ece3cd", "000000", "default"),
    "raised":   ("2e2837", "fffcf2", "1c1c1c", "default"),
    "select":   ("4a3d26", "f0d491", "0030a0", "default"),
    "ink":      ("e6dfd0", "2b2620", "ffffff", "default"),
    "title":    ("fff6e0", "15110c", "ffffff", "default"),
    "dim":      ("a39b92", "675d4f", "dadada", "default"),
    "faint":    ("655e6b", "857963", "a8a8a8", "default"),
    "frame":    ("5d5568", "a4967a", "d0d0d0", "default"),
    "focus":    ("ffd166", "9a5200", "ffff00", "bright_yellow"),
    "key":      ("f0b95a", "8f4c00", "ffff00", "yellow"),
    "good":     ("86d68a", "1f7032", "40ff40", "green"),
    "bad":      ("ff7468", "b3261e", "ff7070", "red"),
    "warn":     ("ffae57", "9c5000", "ffb000", "yellow"),
    "gold":     ("f2c94c", "826000", "ffff00", "yellow"),
    "hp":       ("e2585a", "c0392b", "ff7070", "red"),
    "hype":     ("ff8bd1", "a8217a", "ff80ff", "magenta"),
    "stunt":    ("6fe0b8", "00705a", "60ffd0", "bright_cyan"),
    "guard":    ("8fc1ff", "1f5aa8", "70c0ff", "cyan"),
    "magic":    ("c4a1ff", "6a3fb5", "d0a0ff", "magenta"),
    "burn":     ("ff8a3d", "b54000", "ff9030", "red"),
    "freeze":   ("8fe3f5", "0b6c85", "00ffff", "cyan"),
    "stun":     ("f5e663", "776a00", "ffff00", "yellow"),
    "poison":   ("a5dc4f", "46730a", "80ff00", "green"),
    "blades":   ("86bdf5", "1f5aa8", "70c0ff", "cyan"),
    "stones":   ("7fd69a", "1f7032", "40ff40", "green"),
    "stars":    ("d0a3ff", "7238b8", "ff80ff", "magenta"),
    "bones":    ("f0a878", "9a4a16", "ffb000", "yellow"),
    "common":   ("8a8292", "8b7e66", "d0d0d0", "default"),
    "uncommon": ("5fc4c9", "0d7078", "00ffff", "cyan"),
    "rare":     ("e9b44c", "946400", "ffb000", "yellow"),
    "die":      ("efe6d2", "3a3229", "ffffff", "default"),
    "pip":      ("221c18", "fff8e7", "000000", "default"),
}

# A sunlit harbour, a drowned storm coast, and the old machines under the stars.
_SCENERY = ("accent", "sky", "sand", "land", "sea", "wave", "stone", "crowd")
_ACTS = {
    "dark": (
        ("f5b14c", "2a2026", "3b2d21", "c9a35f", "10303f", "3f8fa3", "8d7358", "d9a273"),
        ("5fd0c0", "16232b", "1e2f30", "6f9a84", "0d1f2a", "44707f", "56707a", "8fb3b5"),
        ("b79cff", "171430", "262040", "7c8fb5", "110f2b", "4f4a96", "625a8f", "a9a0dc"),
    ),
    "light": (
        ("9a5200", "fbe9c6", "ecd5a4", "8a6420", "cfe8ec", "3d8da3", "a0825a", "94592a"),
        ("0d7068", "dbe6e6", "c5d6cf", "3f6b55", "c3d6df", "527f91", "6b858e", "41666a"),
        ("6a3fb5", "e5e0f5", "d3cbea", "45588a", "d8d6f0", "7b74c0", "857cb0", "5a5096"),
    ),
    "contrast": (
        ("ffff00", "000000", "000000", "ffd070", "000000", "40a0ff", "c0c0c0", "ffffff"),
    ) * 3,
    "16": tuple(
        (accent, "default", "default", land, "default", "blue", "default", "default")
        for accent, land in (("yellow", "yellow"), ("cyan", "green"), ("magenta", "magenta"))
    ),
}
_DARK_PAPERS = (
    {"base": "181315", "panel": "241d1f", "raised": "33292a", "frame": "66574f", "faint": "72645e"},
    {"base": "0f161a", "panel": "182329", "raised": "23333b", "frame": "4a626b", "faint": "5a6f77"},
    {"base": "100e1c", "panel": "1b182e", "raised": "292443", "frame": "554e80", "faint": "676090"},
)
# fmt: on

_ATTRIBUTES = frozenset({"bold", "italic", "underline", "reverse", "strike"})
_BOLD = frozenset({"title", "focus", "key"})
_QUIET = frozenset({"faint", "frame", "wave", "stone"})
_GROUNDS = frozenset({"", "base", "panel", "raised", "sky", "sand", "sea"})


def mix(role: str, other: str, share: float) -> str:
    """A role that lies this share of the way from one to another. Few colours take the nearer."""
    return f"{role}/{other}/{round(min(1, max(0, share)) * 20)}"


class Look(NamedTuple):
    theme: ThemeName = "dark"
    act: int = 1
    colour: bool = True
    ascii: bool = False
    true_colour: bool = True

    @property
    def rich(self) -> bool:
        """Whether there are colours enough for papers and blends."""
        return self.colour and self.theme != "16"

    @property
    def solid(self) -> bool:
        return self.rich and not self.ascii


@lru_cache(maxsize=8192)
def style_of(look: Look, ink: str, paper: str) -> Style:
    """An ink is attributes and a role, a `mix` or a sprite's `#rrggbb`. A paper may be empty."""
    role, on = _role_and_attributes(ink)
    if look.rich:
        page = ["on", as_shown(look, paper)] if paper else []
        return Style.parse(" ".join([*on, as_shown(look, role), *page]))
    role, paper = _nearer(role), _nearer(paper)
    if paper not in _GROUNDS:  # a highlight or a badge: the terminal's own colours, swapped
        on, role = [*on, "reverse"], paper
    elif role in _QUIET:
        on = [*on, "dim"]
    colour = palette(look.theme, look.act)[role]
    return Style.parse(" ".join([*on, colour] if look.colour else on) or "none")


@lru_cache(maxsize=256)
def css_style(style: str) -> str:
    """A style such as "gold bold on raised", in the theme's variables. A `mix` is not mixed."""
    ink, _, paper = f" {style}".partition(" on ")
    role, on = _role_and_attributes(ink, otherwise="")
    return " ".join(
        [*on, *[f"${_nearer(role)}"] * bool(role), *[f"on ${_nearer(paper)}"] * bool(paper)]
    )


def _role_and_attributes(ink: str, otherwise: str = "ink") -> tuple[str, list[str]]:
    words = ink.split()
    role = next((word for word in words if word not in _ATTRIBUTES), otherwise)
    return role, [*_ATTRIBUTES.intersection(words), *["bold"] * (role in _BOLD)]


@lru_cache(maxsize=16)
def palette(theme: ThemeName, act: int) -> dict[str, str]:
    column, act = list(THEMES).index(theme), (max(1, act) - 1) % 3
    colours = {role: row[column] for role, row in _ROLES.items()}
    colours |= zip(_SCENERY, _ACTS[theme][act], strict=True)
    return colours | _DARK_PAPERS[act] if theme == "dark" else colours


def hex_of(look: Look, role: str) -> str:
    """As `#rrggbb`, in a look that is `rich`."""
    if "/" not in role:
        return role if role.startswith("#") else f"#{palette(look.theme, look.act)[role]}"
    first, second, twentieths = role.split("/")
    return f"#{_blend(hex_of(look, first)[1:], hex_of(look, second)[1:], int(twentieths))}"


def as_shown(look: Look, role: str) -> str:
    """The same, as nearly as the terminal can show it."""
    return hex_of(look, role) if look.true_colour else nearest_of_256(hex_of(look, role))


def _blend(first: str, second: str, twentieths: int) -> str:
    ends = zip(bytes.fromhex(first), bytes.fromhex(second), strict=True)
    return bytes(a + (b - a) * twentieths // 20 for a, b in ends).hex()


def _nearer(role: str) -> str:
    if "/" not in role:
        return role
    first, second, twentieths = role.split("/")
    return first if int(twentieths) <= 10 else second
