"""The Tavern's rules as a player reads them."""

from arco_tui.games.rulebook import Rulebook

RULEBOOK = Rulebook(
    "The Tavern",
    (
        "Bring your rival's health to 0, or have more health after the last deal.",
        "Climb: play a card at most one above your counter, or discard cards to jump the counter "
        "to their number.",
        "Then drop it, with a low card or a pass. The further it falls, the more your last card "
        "does: spades hurt, hearts heal, diamonds draw, and clubs make your rival discard.",
    ),
    {
        "A turn": (
            (
                "Deal",
                "Each player has 52 cards, from the ace (1) to the king (13), and begins a deal "
                "with six. On your turn you draw one, and make one move.",
            ),
            ("Counter", "The rung that you have climbed to. It starts each deal at 1."),
            ("Play", "A card of rank at most your counter plus 1. The counter takes its rank."),
            (
                "Discard",
                "At least 2 cards, and at least your counter minus 1. The counter becomes their "
                "number.",
            ),
            (
                "Pass",
                "The counter becomes 1, your hand is discarded, and you sit out the deal. When "
                "both have passed, a new deal begins.",
            ),
        ),
        "Finishers": (
            (
                "Finisher",
                "It fires whenever your counter drops, in the suit of the last card that you "
                "played this deal. At counter 6, the 2 of spades drops it by 4 and deals 4.",
            ),
            ("Spades", "Your rival takes the drop as damage."),
            ("Hearts", "You heal the drop, up to your starting health."),
            ("Diamonds", "You draw half the drop, rounded down."),
            ("Clubs", "Your rival picks and discards half the drop, rounded down."),
        ),
    },
)
