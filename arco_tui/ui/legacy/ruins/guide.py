"""How to read and work the screen of the Ruins."""

from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.words import Words, joined


def legend(solid: bool, playing: bool = True) -> Words:
    things: list[Words] = [
        [("◆◆", "gold"), " cache"],
        [(">>", "good"), " exit"],
        [("rz", "bad underline"), " a sleeping mob"],
    ]
    overlays: list[Words] = [
        [("·" if solid else "+", "focus"), " in reach"],
        [("!", "bad"), " wakes a mob"],
    ]
    return joined(things + overlays * playing, "   ")


def guide(keys: Keymap, solid: bool) -> list[Words]:
    def key(*actions: str) -> tuple[str, str]:
        return keys.label(*actions), "key"

    return [
        legend(solid),
        [key("left", "right", "up", "down"), " or the mouse point. ", key("next"), " jumps to the "
         "next enemy, cache or exit."],
        [key("confirm"), " or a click does what the line under the map says: it moves, attacks, "
         "searches or leaves. Digits pick an attack, spell or item."],
        [key("pass"), " ends a fighter's go, and ", key("fighter"), " picks another."],
        [key("inspect"), " opens up anybody's numbers, ", key("rolls"), " the last rolls, and ",
         key("sight"), " shows what can be seen from the cursor. What you see is lit."],
    ]  # fmt: skip
