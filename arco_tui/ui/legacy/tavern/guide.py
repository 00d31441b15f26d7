"""How to read and work the Tavern's screen."""

from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.tavern.cards import badge
from arco_tui.ui.legacy.words import Words

FINISHERS: list[Words] = [
    [badge("S"), (" hit   ", "title"), "the drop, as damage"],
    [badge("H"), (" heal  ", "title"), "the drop, as health"],
    [badge("D"), (" draw  ", "title"), "half of it, in cards"],
    [badge("C"), (" take  ", "title"), "they discard half of it"],
]


def guide(keymap: Keymap) -> list[Words]:
    return [
        "The two rows from A to K are the ladders, yours the lower. A heavy frame marks each "
        "counter. Under each card stands what it would do.",
        [
            *("A digit picks a card, and ", (keymap.label("confirm"), "key"), " plays it. "),
            *((keymap.label("wind_up"), "key"), " begins a discard, and "),
            *((keymap.label("pass"), "key"), " passes."),
        ],
    ]
