"""Where everything goes, and the words around the table: previews and the move of the moment."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from arco_tui.engine.game import Event
from arco_tui.engine.text import counted
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern import narrate
from arco_tui.games.tavern.cards import DECK, SUIT, spoken
from arco_tui.games.tavern.finishers import Finisher
from arco_tui.games.tavern.view import Outcome, TavernView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.tavern.cards import badge, index, role
from arco_tui.ui.legacy.tavern.guide import FINISHERS
from arco_tui.ui.legacy.tavern.hand import Hand
from arco_tui.ui.legacy.widgets.log import LOG_TITLE
from arco_tui.ui.legacy.words import Span, Words, joined, shortened, unstyled, width_of

SIDE = 36

_CARDS = {f"the {spoken(card)}": card for card in DECK}
_A_CARD = re.compile(f"({'|'.join(_CARDS)})")


class Layout(NamedTuple):
    """A part for which there is no room is empty."""

    heading: Canvas
    room: Canvas
    rival: Canvas
    felt: Canvas
    far_board: Canvas
    near_board: Canvas
    own_line: Canvas
    hand: Canvas
    preview: Canvas
    buttons: Canvas
    talk: Canvas
    reminder: Canvas


def lay_out(canvas: Canvas) -> Layout:
    """Each spare row goes to the next thing that can use it, the cards before the scenery."""
    wide = canvas.width >= 80 + SIDE
    main, side = canvas.columns(None, SIDE if wide else 0)
    spare = main.height - 22 + (not wide)

    def grant(rows: int) -> int:
        nonlocal spare
        granted = rows if spare >= rows else 0
        spare -= granted
        return granted

    buttons, seam = grant(1), grant(1)
    hand, board, room = 9 + grant(2), 3 + grant(4) // 2, grant(3)
    margin = grant(3) // 3
    heading, wall, rival, felt, _, own_line, cards, _, preview, keys = main.rows(
        int(wide), room, 4, None, margin, 1, hand, margin, 1, buttons
    )
    far, near = felt.centred(felt.width, 2 * board + seam).rows(board, board, gap=seam)
    rival = rival.inset(1)
    if wide:
        talk, reminder = side.rows(None, len(FINISHERS) + 2)
        talk = talk.frame(LOG_TITLE, paper="panel").inset(1)
    else:
        rival, talk = rival.columns(38, None, gap=1)
        (heading, talk), reminder = talk.rows(1, None), side
    lines = (own_line.inset(1), cards.inset(1), preview.inset(1), keys.inset(1))
    return Layout(heading, wall, rival, felt, far, near, *lines, talk, reminder)


def paint_heading(canvas: Canvas, view: TavernView, run: Any) -> None:
    line = canvas.fill("on panel").inset(1)
    last = view.deal == view.deals
    deal = (f"deal {view.deal} of {view.deals}", "warn" if last else "ink")
    line.text(0, 0, joined([[("The Tavern", "accent bold")], [deal]]))
    line.text(26, 0, f"{run.gold} gold" if run else "", "gold", align="right")


def paint_reminder(canvas: Canvas) -> None:
    if canvas.width:
        inside = canvas.frame("When the counter drops", paper="panel").inset(1)
        for y, line in enumerate(FINISHERS):
            inside.text(0, y, line, "dim")


def paint_preview(canvas: Canvas, view: TavernView, hand: Hand, outcome: Outcome | None) -> None:
    """What Enter would do, or why it would not."""
    line: list[Span]
    if hand.marked is not None and outcome:
        line = [(f"Discard {len(hand.marked)}: ", "title"), *_change(view, outcome)]
    elif hand.marked is not None:
        asked = narrate.asked(view).capitalize()
        line = [(f"{asked}: ", "warn"), (f"{len(hand.marked)} marked", "ink")]
    elif (held := hand.current) and outcome:
        line = [(f"Play the {spoken(held.card)}: ", "title"), *_change(view, outcome)]
    else:
        line = [(f"{narrate.out_of_reach(held).capitalize()}." if held else "No cards.", "dim")]
        if not any(each.outcome for each in view.cards):
            line.append((" Discard, or pass." if view.discarding else " You must pass.", "warn"))
    canvas.text(0, 0, line, cut=True)


def paint_buttons(
    canvas: Canvas, view: TavernView, keymap: Keymap, run: Callable[[str], object]
) -> None:
    """The two moves that are not a card, each with its outcome."""
    if not canvas.height or not view.passing:
        return
    discard: list[Span] = [(f"needs {view.least_discard} cards", "faint")]
    if view.discarding:
        least, most = view.discarding[0].counter, view.discarding[-1].counter
        discard = [(f"{least} to {most} cards" if most > least else f"{least} cards", "dim")]
    passing: list[Span] = [("no finisher", "dim")]
    if fired := view.passing.finisher:
        passing = _effect(fired)
    x = 0
    for action, name, note in (("wind_up", "Discard", discard), ("pass", "Pass", passing)):
        words: Words = [" ", (keymap.label(action), "key"), (f" {name}: ", "ink"), *note, " "]
        button = canvas.part(x, 0, width_of(words)).fill("on raised")
        button.text(0, 0, words)
        button.hot(partial(run, action))
        x += button.width + 2


def paint_move(felt: Canvas, view: TavernView, events: Sequence[Event]) -> None:
    """While a step is played back: the move of the moment, across the middle of the table."""
    parts: list[Words] = []
    for event in events:
        match event:
            case ev.Played(seat, card):
                parts += [_does(view, seat, "play"), [(index(card), role(SUIT[card]))]]
            case ev.Passed(seat):
                parts.append(_does(view, seat, "pass"))
            case ev.Discarded(seat, cards) if not parts:
                parts += [_does(view, seat, "discard"), counted(len(cards), "card")]
            case ev.FinisherFired(_, suit, severity):
                parts.append(
                    [("· ", "faint"), (f"a drop of {severity} in ", "accent"), badge(suit)]
                )
            case ev.Hurt(_, amount):
                parts.append([("· ", "faint"), (f"{amount} damage!", "bad bold")])
            case ev.Healed(_, amount):
                parts.append([("· ", "faint"), (f"{amount} healed", "good bold")])
    line = joined(parts, " ")
    ribbon = felt.centred(width_of(line) + 4, 1).fill("on raised")
    ribbon.text(0, 0, line, "ink", align="centre", cut=True)


def score(view: TavernView) -> str:
    """How the game ended."""
    high, low = sorted(view.health, reverse=True)
    if view.result not in ("won", "lost"):
        return f"Health {high} to {low}, in deal {view.deal}."
    winner = unstyled(_does(view, int(view.result == "lost"), "win"))
    return f"{winner} {high} to {low}, in deal {view.deal}."


def _change(view: TavernView, outcome: Outcome) -> list[Span]:
    counter = f"counter {view.counter[view.viewer]} → {outcome.counter}"
    if not (fired := outcome.finisher):
        return [(counter, "ink")]
    return joined([counter, _effect(fired)])


def _effect(fired: Finisher) -> list[Span]:
    return [badge(fired.suit), (f" {narrate.effect(fired)}", "good bold" if fired.size else "dim")]


def curt(sentence: str) -> Words:
    """With each card as its index, to save room."""
    return [
        (index(card), role(SUIT[card])) if (card := _CARDS.get(piece)) else piece
        for piece in _A_CARD.split(sentence)
    ]


def _does(view: TavernView, seat: int, verb: str) -> Words:
    verb = verb if narrate.is_you(view, seat) else narrate.third_person(verb)
    return [*shortened([(narrate.called(view, seat), "title")], 24), f" {verb}"]
