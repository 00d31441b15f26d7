"""The hero's own dice, laid out face by face."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.games.arena.view import CardView, DieView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import GLUE, Words, joined
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.dice import DieFace, paint_die
from arco_tui.ui.widgets.dressed import Dressed

ROW_HEIGHT = 4
_FACE_WIDTH = 8


class Row(NamedTuple):
    title: Words
    text: Words
    faces: Sequence[DieFace]
    note: str = ""


class Layout(NamedTuple):
    rows: Sequence[Row]
    foot: Words = ""


class DiceTable(Dressed[Layout]):
    """Each face is tagged with its row and column. Where rows are short, faces are numerals."""

    WEARS = "dice"

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        height = max(1, min(ROW_HEIGHT + 1, (canvas.height - 1) // len(layout.rows)))
        table = canvas.centred(80, height * len(layout.rows) + 1).inset(1)
        for y, row in enumerate(layout.rows):
            line = table.part(0, y * height, None, min(height, ROW_HEIGHT))
            label, faces = line.columns(None, 6 * _FACE_WIDTH - 1, gap=1)
            after = label.text(0, 0, row.title, "title", cut=True)
            label.text(after + 1, 0, row.note, "dim", align="right", cut=True)
            label.wrap(row.text, "dim", y=1, cut=True)
            for x, face in enumerate(row.faces):
                place = faces.part(x * _FACE_WIDTH, 0, _FACE_WIDTH - 1)
                dressed = face.wearing(self.worn, self.app.catalog)
                (paint_die if height >= ROW_HEIGHT else _paint_numeral)(place, dressed)
                place.tag((y, x))
        table.text(0, table.height - 1, layout.foot, align="centre", cut=True)


def row_of(die: DieView, catalog: Lore) -> Row:
    faces = [DieFace(face).as_own(die, catalog)._replace(label="") for face in die.faces]
    return Row(die.name, highlighted(die.text), faces, f"average {fmean(die.faces):.1f}")


def wants(deck: Sequence[CardView]) -> Words:
    """The slots of these cards, the commonest first."""
    slots = Counter(slot for card in deck for slot in card.slots).most_common()
    counts = [[(f"[{slot}]", "title"), (f"{GLUE}×{n}", "dim")] for slot, n in slots]
    return joined([[("Your cards take", "dim")], *counts], "  ") if slots else ""


def paint_faces(canvas: Canvas, faces: Sequence[int]) -> None:
    """Small, in two rows of three, chequered so that they stand apart."""
    for n, face in enumerate(faces):
        role = mix("die", "base", 0.25) if n % 2 and canvas.solid else "die"
        _paint_numeral(canvas.centred(9, 2).part(n % 3 * 3, n // 3, 3), DieFace(face, role))


def _paint_numeral(canvas: Canvas, die: DieFace) -> None:
    if die.face:
        tile = (
            f"▸{die.face}◂" if die.focused else f" {die.face} " if canvas.solid else f"[{die.face}]"
        )
        role = "focus" if die.focused else die.role
        canvas.text(0, 0, tile, f"pip bold on {role}" if canvas.solid else role, align="centre")
