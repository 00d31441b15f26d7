"""Dice, with pips."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.widgets.animation import Motion
from arco_tui.ui.widgets.picture import Picture

DIE_WIDTH, DIE_HEIGHT = 9, 5

_SHORT = {"freeze": "ice"}
_PIPS = {
    1: ("...", ".o.", "..."),
    2: ("o..", "...", "..o"),
    3: ("o..", ".o.", "..o"),
    4: ("o.o", "...", "o.o"),
    5: ("o.o", ".o.", "o.o"),
    6: ("o.o", "o.o", "o.o"),
}


class DieFace(NamedTuple):
    face: int
    """0 for the empty place of one that is spent."""
    role: str = "die"
    label: str = ""
    """A word on its lower edge, such as its mark."""
    focused: bool = False


class DieWidget(Picture[DieFace]):
    @dataclass
    class Picked(Message):
        """It has been clicked."""

        widget: "DieWidget"

        @property
        def control(self) -> "DieWidget":
            return self.widget

    def on_click(self, event: events.Click) -> None:
        if self.value and self.value.face:
            self.post_message(self.Picked(self))

    def draw(self, canvas: Canvas, value: DieFace) -> None:
        paint_die(canvas, value)


def paint_die(canvas: Canvas, die: DieFace) -> None:
    """Four or five rows high, and from five to nine columns wide."""
    role = "focus" if die.focused and die.role == "die" else die.role
    if canvas.height >= DIE_HEIGHT:
        _paint_large(canvas, die, role)
    elif canvas.solid and die.face:
        (_paint_in_pixels if canvas.width >= 7 else _paint_narrow)(canvas, die, role)
    else:
        _paint_as_number(canvas, die, role)


def _paint_in_pixels(canvas: Canvas, die: DieFace, role: str) -> None:
    """Seven pixels square, over a shaded edge that bears its label."""
    pixels, shade = Pixels(canvas), mix(role, "base", 0.45)
    pixels.box(0, 0, 7, 7, role)
    pixels.box(0, 7, 7, 1, shade)
    for y, row in enumerate(_PIPS.get(die.face, ())):
        pixels.sprite(1, 1 + 2 * y, [".".join(row)], {"o": "pip"})
    pixels.show()
    if label := die.label or "▲" * die.focused:
        paper = "focus" if die.focused else role
        canvas.put(0, 3, f"{'▲' * bool(die.focused and die.label) + label:^7}", f"pip on {paper}")


def _paint_narrow(canvas: Canvas, die: DieFace, role: str) -> None:
    for y, row in enumerate(_PIPS.get(die.face, ())):
        canvas.put(0, y, "▐   ▌", role)
        canvas.put(1, y, row.replace(".", " ").replace("o", "●"), f"pip on {role}")
    label = "▲" + _SHORT.get(die.label, die.label) if die.focused else die.label
    _paint_label(canvas.part(0, 3), die._replace(label=label), role)


def _paint_as_number(canvas: Canvas, die: DieFace, role: str) -> None:
    box = canvas.part(0, 0, min(7, canvas.width), 3)
    if not die.face:
        canvas.part(0, 0, box.width, 3 + (canvas.solid and box.width == 7)).frame(
            "", "faint", line="dashed"
        )
        return
    inside = box.frame(
        "", "focus" if die.focused else role, line="heavy" if die.focused else "round"
    )
    inside.fill(f"on {role}").text(0, 0, str(die.face), "pip bold", align="centre")
    _paint_label(canvas.part(0, 3, box.width), die, role)


def _paint_label(row: Canvas, die: DieFace, role: str) -> None:
    label = _SHORT.get(die.label, die.label) if len(die.label) > row.width else die.label
    row.text(0, 0, label, f"{role} bold", align="centre", cut=True)


def _paint_large(canvas: Canvas, die: DieFace, role: str) -> None:
    pip = f"{role} bold"
    if not die.face:
        canvas.frame(style="faint", line="dashed")
    elif canvas.solid and not die.focused:
        across = canvas.width - 2
        canvas.art(0, 0, [f"▗{'▄' * across}▖", *[f"▐{' ' * across}▌"] * 3], role)
        canvas.put(0, 4, f"▝{'▀' * across}▘", role)
        canvas.inset(1, 1).fill(f"on {role}")
        pip = "pip"
    elif canvas.solid:
        canvas.frame(style="focus", line="heavy").fill(f"on {role}")
        pip = "pip"
    else:
        canvas.frame(
            style="focus" if die.focused else role, line="heavy" if die.focused else "round"
        )
    for y, row in enumerate(_PIPS.get(die.face, ()), 1):
        for column, mark in enumerate(row):
            if mark == "o":
                canvas.put(canvas.width // 2 + (1 + (canvas.width > 5)) * (column - 1), y, "●", pip)
    _paint_label(canvas.part(0, 4), die, role)


def tumbled(face: int, motion: Motion, salt: int = 0) -> int:
    """The face that a rolling die shows on its way to this one. No luck of the game is used."""
    turns_left = int((1 - motion.progress) ** 1.5 * 9)
    return (face - 1 + turns_left * (1 + 4 * (salt % 2))) % 6 + 1
