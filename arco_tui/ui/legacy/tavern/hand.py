"""The hand: which card has the focus, which are marked for a discard, and how it is drawn."""

from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.games.tavern.finishers import Finisher
from arco_tui.games.tavern.view import HeldCard, TavernView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS, Keymap
from arco_tui.ui.legacy.tavern.cards import Stock, badge, fanned, paint_back, paint_face
from arco_tui.ui.legacy.words import Span

_SHORT = {"S": "hit", "H": "heal", "D": "draw", "C": "take"}


def brief(finisher: Finisher) -> list[Span]:
    words = "wins" if finisher.lethal else f"{_SHORT[finisher.suit]} {finisher.size}"
    return [badge(finisher.suit), (f" {words}", "good bold") if finisher.size else (" none", "dim")]


class Hand:
    def __init__(self) -> None:
        self.cards: Sequence[HeldCard] = ()
        self.index = 0
        self._counter = 1
        self.marked: set[str] | None = None
        """None unless a discard is being chosen. Nothing is sent until it is confirmed."""

    @property
    def current(self) -> HeldCard | None:
        return self.cards[self.index] if self.cards else None

    def take(self, view: TavernView) -> None:
        """A new hand, with the focus on the highest card in reach: the climb."""
        self.cards, self._counter = view.cards, view.counter[max(0, view.viewer)]
        choosing = view.choice and view.to_move
        self.marked = {held.card for held in view.cards if held.picked} if choosing else None
        playable = [place for place, held in enumerate(view.cards) if held.outcome]
        self.move_to(len(view.cards) if choosing else max(playable, default=0))

    def move_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.cards) - 1))

    def step(self, by: int) -> None:
        self.move_to((self.index + by) % max(1, len(self.cards)))

    def toggle(self) -> None:
        if self.marked is not None and self.current:
            self.marked ^= {self.current.card}

    def paint(
        self, canvas: Canvas, stock: Stock, keymap: Keymap, click: Callable[[int], None]
    ) -> None:
        places = _places(canvas, len(self.cards))
        for index, (held, place) in enumerate(zip(self.cards, places, strict=True)):
            last = index + 1 == len(places)
            showing = place.width + 1 if last else places[index + 1].left - place.left
            focused, marked = index == self.index, held.card in (self.marked or ())
            greyed = marked if self.marked is not None else not held.outcome
            raised = marked if self.marked is not None else focused
            face = place.part(0, int(not raised), None, place.height - 2)
            paint_face(face, stock, held.card, greyed=greyed, focused=focused)
            key = keymap.label(PICKS[index]) if index < len(PICKS) else ""
            lead = [(f"{key} " if key else "", "focus" if focused else "key")]
            under = canvas.part(place.left - canvas.left, place.height - 1, showing)
            note = self._note(held, marked)
            under.text(0, 0, lead + note if showing >= 10 else lead + note[:1], cut=True)
            place.hot(partial(click, index), hover=partial(self.move_to, index), drag=index)

    def _note(self, held: HeldCard, marked: bool) -> list[Span]:
        if self.marked is not None:
            return [("✗", "bad"), (" goes", "bad")] if marked else []
        if not held.outcome:
            return [("", ""), (f"needs {held.needs}", "faint")]
        if held.outcome.finisher:
            return brief(held.outcome.finisher)
        if held.outcome.counter == self._counter:
            return [("=", "dim"), (" stays", "dim")]
        return [("▲", "good"), (f" to {held.outcome.counter}", "good")]


def paint_still_hand(
    canvas: Canvas, stock: Stock, view: TavernView, seat: int, coming: str
) -> None:
    """A hand that cannot be played just now. An onlooker sees its backs.

    Picked cards are raised, and so is the one that a replay knows is `coming`.
    """
    for index, place in enumerate(_places(canvas, view.players[seat].hand)):
        face = place.part(0, 1, None, place.height - 2)
        if view.cards:
            held = view.cards[index]
            if lifted := held.picked or held.card == coming:
                face = place.part(0, 0, None, face.height)
            paint_face(face, stock, held.card, greyed=not held.outcome, focused=lifted)
        else:
            paint_back(face)
    if view.players[seat].passed and not view.result:
        canvas.text(0, canvas.height // 2, "Sitting out this deal", "dim", align="centre")


def _places(canvas: Canvas, count: int) -> list[Canvas]:
    """A column for each card: a row to rise into, the card, and a row for its note."""
    width = 11 if canvas.height >= 11 else 9
    return [canvas.part(x, 0, width) for x in fanned(count, width, canvas.width, gap=2)]
