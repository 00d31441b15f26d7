"""A row of playing cards."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.app import ComposeResult

from arco_tui.games.tavern.cards import FACE_DOWN
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.tavern.cards import paint_back, paint_face
from arco_tui.ui.art.words import Span, width_of
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.picture import Picture

USUAL_MOST = 12
"""The pool's first size. It grows for the rare hand that is larger."""
NOTE_GAP = 2
"""Any less, and a note's number runs into the next card's key."""


class CardFace(NamedTuple):
    card: str = FACE_DOWN
    greyed: bool = False
    focused: bool = False
    raised: bool = False
    key: str = ""
    note: Sequence[Span] = ()
    brief: Sequence[Span] = ()
    """For where the next card leaves too little room. Failing that, the note's first span."""


class PlayingCard(Picture[CardFace]):
    """A row to rise into, the card, and a row for its note. If narrow, it seems overlapped.

    Its messages carry its place in the hand as their tag.
    """

    TAP_TWICE = True
    DRAGGABLE = True
    DEFAULT_CSS = """
    PlayingCard { width: 1fr; max-width: 11; height: 100%; }
    PlayingCard.-last { min-width: 10; }
    .-tall PlayingCard { max-width: 13; }
    .-tall PlayingCard.-last { min-width: 11; }
    """

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place, self.display = place, False

    def draw(self, canvas: Canvas, face: CardFace) -> None:
        canvas.tag(self.place)
        height = canvas.height - 2
        card = canvas.part(0, int(not face.raised), height + 2, height)
        if face.card == FACE_DOWN:
            paint_back(card)
        else:
            catalog, look = self.app.catalog, self.app.look
            paint_face(card, face.card, catalog, look, greyed=face.greyed, focused=face.focused)
        key = [(f"{face.key} ", "focus" if face.focused else "key")] * bool(face.key)
        room = canvas.width - width_of(key) - NOTE_GAP * (not self.has_class("-last"))
        fitting = (each for each in (face.note, face.brief) if each and width_of(each) <= room)
        note = next(fitting, face.note[:1])
        canvas.text(0, canvas.height - 1, [*key, *note], cut=True)


class TavernHand(ArcoWidget):
    DEFAULT_CSS = """
    TavernHand { layout: horizontal; align-horizontal: center; height: 9; padding-left: 1; }
    .-tall TavernHand { height: 11; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._pool = [PlayingCard(place) for place in range(USUAL_MOST)]

    def compose(self) -> ComposeResult:
        yield from self._pool

    def show(self, faces: Sequence[CardFace]) -> None:
        if more := [PlayingCard(place) for place in range(len(self._pool), len(faces))]:
            self._pool += more
            self.mount_all(more)
        for card, face in zip_longest(self._pool, faces):
            card.value, card.display = face, face is not None
            card.set_class(card.place == len(faces) - 1, "-last")
