"""The Duel in words: its screen, its cards, and what a choice would do."""

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.games.duel import narrate
from arco_tui.games.duel.rulebook import keywords_of
from arco_tui.games.duel.view import DuelView, Option
from arco_tui.ui.art.words import Span, Words, joined, width_of, wrapped
from arco_tui.ui.keys import Keymap
from arco_tui.ui.widgets.rulebook import entry


def guide(keymap: Keymap) -> list[Words]:
    return [
        [
            *("A card's ", ("3", "good bold"), ("/8/4", "dim")),
            " is its startup, hitstun and recovery. The lines under the hand count which of the "
            "foe's moves it would beat.",
        ],
        [
            *("A digit picks a card, and ", (keymap.label("confirm"), "key"), " plays it. "),
            *((keymap.label("inspect"), "key"), " explains its words, and "),
            *((keymap.label("pass"), "key"), " passes and swaps one."),
        ],
    ]


def promise(option: Option, named: bool = True) -> list[Span]:
    """The play's own numbers, with the sum behind its startup."""
    startup, *rest = narrate.promise(option)
    shift = option.startup - option.printed
    sum_ = f" ({option.printed}{shift:+})" if shift else ""
    numbers = [[(phrase, "gold bold" if phrase.startswith("knock") else "ink")] for phrase in rest]
    name = [(option.name, "focus")] * named
    return joined([name, [(startup, "good bold"), (sum_, "dim")], *numbers])


def prospects(option: Option, view: DuelView) -> list[list[Span]]:
    """What it beats, trades with and loses to, among the moves that the foe may hold."""
    unseen = view.corners[1 - view.seat].unseen
    rows = [
        ("beats", option.beats, "good"),
        ("trades with", option.trades, "warn"),
        ("loses to", option.loses_to, "bad"),
    ]
    return [
        [
            (f"{verb} {sum(unseen[id] for id in ids)} of {option.answers}", f"{style} bold"),
            (f": {narrate.listed(ids, view.cards)}" if ids else "", "dim"),
        ]
        if ids or verb != "trades with"
        else []
        for verb, ids, style in rows
    ]


def forecast(option: Option, view: DuelView, width: int, height: int) -> list[Words]:
    beats, trades, loses = prospects(option, view)
    numbers = promise(option, named=width_of(promise(option)) <= width)
    if height > 3:
        return [numbers, *filter(None, [beats, trades, loses])]
    return [numbers, beats, joined([trades[:1], loses])]


def refusal(view: DuelView, place: int) -> str:
    held = view.hand[place]
    return f"{view.cards[held.card].name} {held.refusal}."


def way_out(view: DuelView, place: int, keymap: Keymap) -> list[Words]:
    """In place of the forecast, for a card that cannot be played."""
    how = "Damage that you take becomes resources. " * view.hand[place].refusal.startswith("cost")
    swap: Words = [how, (keymap.label("pass"), "key"), " passes, and swaps it."]
    return [[(refusal(view, place), "warn")], swap]


def committed(
    view: DuelView, looking_at: DuelCard, players: tuple[str, str], width: int
) -> list[Words]:
    """In place of the forecast, while the other player is still choosing."""
    assert view.chosen
    choice = narrate.listed(view.chosen.cards, view.cards) or "a pass"
    other = f". {players[1 - view.viewer]} is still choosing."
    return [
        [("You have committed ", "dim"), (choice, "focus"), (other, "dim")],
        *wrapped([(f"{looking_at.name}: ", "title"), looking_at.text], width),
    ]


def open_hand(view: DuelView) -> Words:
    """The other player's, in a replay. What is committed stands out."""
    chosen = view.chosen.cards if view.chosen else ()
    cards = [
        [(view.cards[h.card].name, "focus" if h.card in chosen else "title")] for h in view.hand
    ]
    return [(f"{view.corners[view.viewer].name} holds ", "dim"), *joined(cards, ", ")]


def explained(card: DuelCard) -> list[Words]:
    if card.kind == "resource":
        return [card.text]
    numbers = [("startup", card.startup), ("hitstun", card.hitstun), ("recovery", card.recovery)]
    frames = joined(
        [[(f"{name} ", "dim"), (f"{n}", "title")] for name, n in numbers if n or name != "hitstun"]
    )
    return [card.text, frames, *map(entry, keywords_of(card))]
