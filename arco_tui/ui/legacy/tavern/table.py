"""The table: who sits at it, their boards of thirteen ranks, and the room behind."""

from arco_tui.engine.text import counted
from arco_tui.games.tavern.cards import FACES, RANK
from arco_tui.games.tavern.narrate import called
from arco_tui.games.tavern.view import TavernView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.tavern.cards import Stock, badge, fanned, paint_back, paint_face
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.words import Span, joined, shortened

FELT = mix("base", "stones", 0.1)

STRANGER = ("   ___", "  (o.o)", "   \\-/", "  /| |\\")
_SHELF = (
    "  |     _   .   _            |      .-.   _       ___   ",
    " /^\\   | | | | (_) |_|)     /^\\    (___) | | |_|)(___)  ",
    " \\*/ ══════════════════     \\*/  ══════════════════════ ",
)


def health(view: TavernView, seat: int) -> list[Span]:
    return [(f"{view.health[seat]}", "title"), (f"/{view.full_health}", "dim")]


def standing(view: TavernView, seat: int) -> list[Span]:
    """The counter and the suit that a drop would fire in."""
    player = view.players[seat]
    if player.passed:
        return [("has passed", "warn")]
    counter = [("counter ", "dim"), (str(view.counter[seat]), "title")]
    return joined([counter, [("last ", "dim"), badge(player.suit)] if player.suit else ""])


def paint_room(canvas: Canvas) -> None:
    """Lanterns, bottles and mugs along the wall."""
    width = len(_SHELF[0])
    for x in range(0, canvas.width, width):
        canvas.art(x, 0, _SHELF, "stone")
        for lantern in (2, 29):
            canvas.put(x + lantern, 2, "*", "gold")


def paint_rival(canvas: Canvas, view: TavernView, seat: int, losing: int) -> None:
    """The far side of the table, in four rows: a face, its health, and its cards' backs."""
    player = view.players[seat]
    face, facts, hand = canvas.columns(12, 24, None, gap=1)
    face.art(0, max(0, face.height - 4), player.art or STRANGER, "accent")
    to_move = view.seat == seat and not view.result
    facts.text(0, 0, ["▸ " * to_move, player.name], "title", cut=True)
    facts.bar(0, 1, 17, view.health[seat], view.full_health, "hp", losing)
    facts.text(18, 1, health(view, seat))
    facts.text(0, 2, standing(view, seat))
    facts.text(0, 3, f"{counted(player.hand, 'card')} · deck {player.deck}", "dim")
    if hand.width >= 20:
        for x in fanned(player.hand, 7, hand.width, gap=-2):
            paint_back(hand.part(x, 0, 7, 4))


def paint_own_line(canvas: Canvas, view: TavernView, seat: int) -> None:
    player = view.players[seat]
    to_move = view.seat == seat and not view.result
    x = canvas.text(0, 0, shortened(["▸ " * to_move, called(view, seat)], 22), "title") + 1
    canvas.bar(x, 0, 12, view.health[seat], view.full_health, "hp")
    deck = [(f"deck {player.deck}", "dim")]
    canvas.text(x + 13, 0, joined([health(view, seat), standing(view, seat), deck]))


def rungs(canvas: Canvas) -> list[Canvas]:
    """Room for a card of each rank."""
    step = canvas.width // len(FACES)
    width = 7 if canvas.height >= 5 and step > 7 else 5
    left = (canvas.width - step * (len(FACES) - 1) - width) // 2
    return [canvas.part(left + step * place, 0, width) for place in range(len(FACES))]


def paint_board(canvas: Canvas, stock: Stock, view: TavernView, seat: int, aim: int = 0) -> None:
    """The counter's rung has a heavy frame, and those in reach a dashed one."""
    player, cards = view.players[seat], {RANK[card]: card for card in view.players[seat].board}
    for rank, rung in enumerate(rungs(canvas), 1):
        here = rank == view.counter[seat] and not player.passed
        if rank in cards:
            paint_face(rung, stock, cards[rank], greyed=stock.look.rich and not here, focused=here)
        else:
            reachable = rank <= player.reach and not player.passed
            if here:
                rung.frame(style="accent", line="heavy")
            elif reachable:
                rung.frame(style="frame", line="dashed")
            elif stock.look.rich:
                rung.frame(style=mix("base", "stones", 0.2))
            ink = "accent" if here else "dim" if reachable else "faint"
            rung.text(0, rung.height // 2, FACES[rank - 1], ink, align="centre")
        if rank == aim and not here:
            rung.frame(style="good" if rank not in cards else stock.edge(True), line="double")
