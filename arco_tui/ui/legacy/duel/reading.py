"""The Duel's things to read: its screen, a choice's preview, and the open deck lists."""

from typing import TYPE_CHECKING

from arco_tui.games.duel import narrate
from arco_tui.games.duel.view import DuelView, Option
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.duel.cards import KIND_STYLES
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.words import Span, Words, joined, shortened, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


_LIST_WIDTH = 74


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


def promise(option: Option) -> list[Span]:
    """The play's own numbers, with the sum behind its startup."""
    startup, *rest = narrate.promise(option)
    shift = option.startup - option.printed
    sum_ = f" ({option.printed}{shift:+})" if shift else ""
    numbers = [[(phrase, "gold bold" if phrase.startswith("knock") else "ink")] for phrase in rest]
    return joined([[(option.name, "focus")], [(startup, "good bold"), (sum_, "dim")], *numbers])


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


def _listed(view: DuelView, seat: int) -> list[tuple[str, int]]:
    return sorted(view.corners[seat].unseen.items(), key=lambda row: (-row[1], row[0]))


def lists_page(ui: "Shell", view: DuelView) -> Popup:
    paragraphs: list[Words] = []
    for seat in (0, 1) if view.viewer == 1 else (1, 0):
        paragraphs.append([(f"{view.corners[seat].name}, in hand and deck", "title")])
        for id, count in _listed(view, seat):
            card = view.cards[id]
            first, *rest = wrapped(card.text, _LIST_WIDTH - 20)
            name = shortened([f"{count:2} ", (f"{card.name:15}", "accent bold")], 18)
            paragraphs.append([*name, *first])
            paragraphs += [[" " * 18, *line] for line in rest]
        paragraphs.append("")
    return Popup(ui, "Moves not yet played", paragraphs[:-1], width=_LIST_WIDTH)


def paint_unseen(canvas: Canvas, view: DuelView, seat: int, option: Option | None) -> None:
    """A seat's unplayed moves, each with how the option would fare against it."""
    rows, title = _listed(view, seat), f"{view.corners[seat].name} may hold"
    more = len(rows) - (canvas.height - 2)
    inside = canvas.frame(title, foot=f"{more} more" if more > 0 else "", paper="panel").inset(1)
    fares: dict[str, Span] = {}
    if option:
        fares |= dict.fromkeys(option.beats, ("win", "good bold"))
        fares |= dict.fromkeys(option.trades, ("trade", "warn"))
        fares |= dict.fromkeys(option.loses_to, ("lose", "bad bold"))
    for y, (id, count) in enumerate(rows[: inside.height]):
        card = view.cards[id]
        name, startup, fare = inside.part(0, y, None, 1).columns(None, 9, 5, gap=1)
        name.text(0, 0, [(f"{count} ", "dim"), card.name], cut=True)
        kind = [
            ("mod" if card.kind == "modifier" else card.kind, KIND_STYLES[card.kind]),
            (f"{card.startup:3}", "ink"),
        ]
        startup.text(0, 0, kind, align="right", cut=True)
        fare.text(0, 0, [fares.get(id, ("", ""))], align="right")
