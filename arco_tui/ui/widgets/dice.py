"""Dice, with pips."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.message import Message

from arco_tui.ui.art.canvas import Canvas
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

    def on_click(self) -> None:
        if self.value and self.value.face:
            self.post_message(self.Picked(self))

    def draw(self, canvas: Canvas, value: DieFace) -> None:
        paint_die(canvas, value)


def paint_die(canvas: Canvas, die: DieFace) -> None:
    """Five rows high, and nine, seven or five columns wide."""
    role = "focus" if die.focused and die.role == "die" else die.role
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
    if die.label:
        label = _SHORT.get(die.label, die.label) if len(die.label) > canvas.width else die.label
        canvas.text(0, 4, label, f"{role} bold", align="centre", cut=True)


def tumbled(face: int, motion: Motion, salt: int = 0) -> int:
    """The face that a rolling die shows on its way to this one. No luck of the game is used."""
    turns_left = int((1 - motion.progress) ** 1.5 * 9)
    return (face - 1 + turns_left * (1 + 4 * (salt % 2))) % 6 + 1
