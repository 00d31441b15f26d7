"""The Tavern explained: in a few lines the first time, and in full on its rules page."""

from typing import TYPE_CHECKING

from arco_tui.ui.tavern.cards import badge
from arco_tui.ui.widgets.popup import Popup
from arco_tui.ui.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

INTRODUCTION: Words = [
    "Play a card ",
    ("at most one above your counter", "title"),
    ", or discard cards to jump the counter to their number. Then ",
    ("drop", "title"),
    " it, with a low card or a pass: the further it falls, the more ",
    *(badge("S"), " hurts, ", badge("H"), " heals, ", badge("D"), " draws and "),
    *(badge("C"), " makes them discard."),
]

FINISHERS: list[Words] = [
    [badge("S"), (" hit   ", "title"), "the drop, as damage"],
    [badge("H"), (" heal  ", "title"), "the drop, as health"],
    [badge("D"), (" draw  ", "title"), "half of it, in cards"],
    [badge("C"), (" take  ", "title"), "they discard half of it"],
]

RULES: list[Words] = [
    "Each player has 52 cards, from the ace (1) to the king (13), and a counter that starts at 1. "
    "A deal begins with six cards each. On your turn you draw one, and make one move:",
    "",
    [("Play", "title"), " a card of rank at most your counter plus 1. The counter takes its rank."],
    [
        ("Discard", "title"),
        " at least 2 cards, and at least your counter minus 1. The counter becomes their number.",
    ],
    [
        ("Pass", "title"),
        ": the counter becomes 1, your hand is discarded, and you sit out the deal. When both "
        "have passed, a new deal begins.",
    ],
    "",
    [
        "Whenever your counter drops, a ",
        ("finisher", "title"),
        " fires in the suit of the last card that you played this deal. Halves round down, and "
        "nobody heals past their starting health.",
    ],
    *FINISHERS,
    "",
    "At counter 6, the 2 of spades drops the counter by 4 and deals 4 damage. Whoever reaches 0 "
    "health loses at once. After the last deal, more health wins.",
]


class TavernRules(Popup):
    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui, "The Tavern", RULES, width=74)
