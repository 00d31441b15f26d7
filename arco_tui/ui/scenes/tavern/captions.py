"""The words around the table: notes, previews, and the move of the moment."""

import re
from collections.abc import Sequence

from arco_tui.engine.game import Event
from arco_tui.engine.text import counted
from arco_tui.games.side import SEATS
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern import narrate
from arco_tui.games.tavern.cards import DECK, spoken
from arco_tui.games.tavern.finishers import Finisher
from arco_tui.games.tavern.view import HeldCard, Outcome, TavernView
from arco_tui.ui.art.tavern.cards import badge, index
from arco_tui.ui.art.words import Span, Words, joined, shortened, unstyled
from arco_tui.ui.keys import Keymap
from arco_tui.ui.scenes.tavern.selection import Selection

FINISHERS: list[Words] = [
    [badge("S"), (" hit   ", "title"), "the drop, as damage"],
    [badge("H"), (" heal  ", "title"), "the drop, as health"],
    [badge("D"), (" draw  ", "title"), "half of it, in cards"],
    [badge("C"), (" take  ", "title"), "they discard half of it"],
]
MARKED = [("✗", "bad"), (" goes", "bad")]

_VERBS = {"S": "hit", "H": "heal", "D": "draw", "C": "take"}
_CARDS = {f"the {spoken(card)}": card for card in DECK}
_A_CARD = re.compile(f"({'|'.join(_CARDS)})")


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


def heading(view: TavernView, gold: int | None) -> Words:
    deal = (f"deal {view.deal} of {view.deals}", "warn" if view.deal == view.deals else "ink")
    purse = [(f"{gold} gold", "gold")] if gold is not None else ""
    return joined([[("The Tavern", "accent bold")], [deal], purse])


def card_note(view: TavernView, held: HeldCard) -> list[Span]:
    """What playing it would do."""
    if not held.outcome:
        return [("", ""), (f"needs {held.needs}", "faint")]
    if fired := held.outcome.finisher:
        words = " wins" if fired.lethal else f" {_VERBS[fired.suit]} {fired.size}"
        return [badge(fired.suit), (words, "good bold") if fired.size else (" none", "dim")]
    if held.outcome.counter == view.counter[view.viewer]:
        return [("=", "dim"), (" stays", "dim")]
    return [("▲", "good"), (f" to {held.outcome.counter}", "good")]


def brief_note(view: TavernView, held: HeldCard) -> list[Span]:
    """The same without its sign."""
    if not held.outcome:
        return [(f"≥{held.needs}", "faint")]
    words, style = card_note(view, held)[-1]
    return [(words.strip(), style)]


def preview(selection: Selection) -> Words:
    """What Enter would do, or why it would not."""
    view, held, outcome = selection.view, selection.current, selection.outcome
    if selection.marked is not None and outcome:
        return [(f"Discard {len(selection.marked)}: ", "title"), *_change(view, outcome)]
    if selection.marked is not None:
        return [
            (f"{narrate.asked(view).capitalize()}: ", "warn"),
            f"{len(selection.marked)} marked",
        ]
    if held and outcome:
        return [(f"Play the {spoken(held.card)}: ", "title"), *_change(view, outcome)]
    line = [(f"{narrate.out_of_reach(held).capitalize()}." if held else "No cards.", "dim")]
    if not any(each.outcome for each in view.cards):
        line.append((" Discard, or pass." if view.discarding else " You must pass.", "warn"))
    return line


def waiting(view: TavernView, for_another: bool) -> Words:
    """In place of a preview, while no move can be made."""
    out = view.viewer in SEATS and view.players[view.viewer].passed and not view.result
    doing = "is picking cards" if view.choice else "is to move"
    mover = f"{view.players[view.seat].name} {doing}" * (for_another and not view.to_move)
    return joined([[(words, "dim")] for words in ("Sitting out this deal" * out, mover) if words])


def open_hand(view: TavernView) -> Words:
    """The other player's, in a replay."""
    cards = joined([[index(held.card)] for held in view.cards], " ")
    return [(f"{view.players[view.viewer].name} holds ", "dim"), *(cards or [("nothing", "dim")])]


def buttons(selection: Selection, keymap: Keymap) -> tuple[Words, Words]:
    """The two moves that are not a card, or the two ways to end a discard."""

    def button(action: str, *words: str | Span) -> Words:
        return [(f"{keymap.label(action)} ", "key"), *words]

    view = selection.view
    if selection.marked is None:
        discard = button("wind_up", "Discard: ", *_discard_note(view))
        return discard, button("pass", "Pass: ", *_pass_note(view))
    discard = button("confirm", "Discard the marked cards")
    return discard, "" if selection.owed else button("back", "Keep them all")


def _discard_note(view: TavernView) -> list[Span]:
    if not view.discarding:
        return [(f"needs {view.least_discard} cards", "faint")]
    least, most = view.discarding[0].counter, view.discarding[-1].counter
    return [(f"{least} to {most} cards" if most > least else f"{least} cards", "dim")]


def _pass_note(view: TavernView) -> list[Span]:
    fired = view.passing and view.passing.finisher
    return _effect(fired) if fired else [("no finisher", "dim")]


def move_made(view: TavernView, events: Sequence[Event]) -> Words:
    parts: list[Words] = []
    dot = ("· ", "faint")
    for event in events:
        match event:
            case ev.Played(seat, card):
                parts += [_does(view, seat, "play"), [index(card)]]
            case ev.Passed(seat):
                parts.append(_does(view, seat, "pass"))
            case ev.Discarded(seat, cards) if not parts:
                parts += [_does(view, seat, "discard"), counted(len(cards), "card")]
            case ev.FinisherFired(_, suit, severity):
                parts.append([dot, (f"a drop of {severity} in ", "accent"), badge(suit)])
            case ev.Hurt(_, amount):
                parts.append([dot, (f"{amount} damage!", "bad bold")])
            case ev.Healed(_, amount):
                parts.append([dot, (f"{amount} healed", "good bold")])
    return joined(parts, " ")


def score(view: TavernView) -> str:
    """How the game ended."""
    high, low = sorted(view.health, reverse=True)
    if view.result not in ("won", "lost"):
        return f"Health {high} to {low}, in deal {view.deal}."
    winner = unstyled(_does(view, int(view.result == "lost"), "win"))
    return f"{winner} {high} to {low}, in deal {view.deal}."


def with_indices(sentence: str) -> Words:
    """With each card as its corner has it, to save room."""
    return [index(_CARDS[part]) if part in _CARDS else part for part in _A_CARD.split(sentence)]


def _change(view: TavernView, outcome: Outcome) -> list[Span]:
    counter = f"counter {view.counter[view.viewer]} → {outcome.counter}"
    return joined([counter, _effect(outcome.finisher) if outcome.finisher else ""])


def _effect(fired: Finisher) -> list[Span]:
    return [badge(fired.suit), (f" {narrate.effect(fired)}", "good bold" if fired.size else "dim")]


def _does(view: TavernView, seat: int, verb: str) -> Words:
    verb = verb if narrate.is_you(view, seat) else narrate.third_person(verb)
    return [*shortened([(narrate.called(view, seat), "title")], 24), f" {verb}"]
