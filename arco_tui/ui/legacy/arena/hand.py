"""The hand and the dice, each from a fixed pool of widgets."""

from collections.abc import Sequence

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.card import CardFace, CardWidget, width_for
from arco_tui.ui.legacy.widgets.dice import DIE_WIDTH, DieFace, DieWidget

MOST_CARDS, MOST_DICE = 10, 8
LEAST_CARD = 4


class Hand:
    def __init__(self) -> None:
        self._pool = [CardWidget() for _ in range(MOST_CARDS)]

    def paint(self, canvas: Canvas, faces: Sequence[CardFace], dealt: int) -> list[Canvas]:
        """The focused card widens until all its text shows. Returns where each one lies."""
        if not faces:
            return []
        usual = max(16, min(canvas.width // 5, max(20, 2 * canvas.height)))
        widths: list[int | None] = [None] * len(faces)
        wanted = [usual] * len(faces)
        for n, face in enumerate(faces):
            if face.focused:
                most = canvas.width - LEAST_CARD * (len(faces) - 1)
                least = max(16, min(usual, canvas.width // len(faces)))
                widths[n] = wanted[n] = width_for(face, canvas.height, least, most)
        places = canvas.centred(sum(wanted), canvas.height).columns(*widths)
        for widget, place, face in zip(self._pool, places[:dealt], faces, strict=False):
            widget.paint(place, face)
        return places


class Tray:
    def __init__(self) -> None:
        self._pool = [DieWidget() for _ in range(MOST_DICE)]

    @staticmethod
    def widths(count: int, room: int) -> list[int]:
        """The largest dice of which so many fit; at least four places are kept."""
        count = min(MOST_DICE, max(4, count))
        return [next((w for w in (DIE_WIDTH, 7) if w * count <= room), 5)] * count

    def paint(self, canvas: Canvas, dice: Sequence[DieFace]) -> list[Canvas]:
        places = canvas.columns(*self.widths(len(dice), canvas.width))
        for n, place in enumerate(places):
            self._pool[n].paint(place, dice[n] if n < len(dice) else DieFace(0))
        return places[: len(dice)]
