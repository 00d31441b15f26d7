"""Dice, with pips."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.career import Style
from arco_tui.games.arena.view import DieView
from arco_tui.ui.art import sprites
from arco_tui.ui.art.borders import paint_border
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.drawings import drawing_of, pixels_of
from arco_tui.ui.art.pixels import Pixels
from arco_tui.ui.art.words import shortened, unstyled
from arco_tui.ui.widgets.animation import Motion
from arco_tui.ui.widgets.dressed import Dressed

DIE_WIDTH, DIE_HEIGHT = 9, 5

_SHORT = {"freeze": "frz"}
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
    skin: sprites.Pixels = ()
    """A rare die's seven by eight pixels."""
    pip: str = "pip"
    burst: float = 0
    """How far its pieces have flown, if it has shattered."""
    style: Style | None = None

    def wearing(self, style: Style | None, catalog: Lore) -> "DieFace":
        """A die that is rare, marked or picked keeps the colours that say so."""
        if not style or self.role != "die" or self.label:
            return self
        if self.focused or not style.face:
            return self._replace(style=style)
        skin = sprites.coloured(style.face, style.all_colours(catalog))
        return self._replace(style=style, skin=skin, pip=style.ink)

    @property
    def glyph(self) -> str:
        """Of a pip."""
        return self.style.pip if self.style else "●"

    def as_own(self, own: DieView, catalog: Lore) -> "DieFace":
        """With a rare die's name and look, unless it has a mark to show."""
        if not own.kind or self.label:
            return self
        dice = drawing_of(catalog, "dice")
        skin = pixels_of(catalog, "dice", own.kind if own.kind in dice.frames else "other")
        name = own.name.lower().removesuffix(" die")
        return self._replace(role="rare", label=name, skin=skin, pip=dice.colours["o"])


class DieWidget(Dressed[DieFace]):
    WEARS = "dice"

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
        paint_die(canvas, value.wearing(self.worn, self.app.catalog) if self.worn else value)


def paint_die(canvas: Canvas, die: DieFace) -> None:
    """Four or five rows high, and from five to nine columns wide."""
    role = "focus" if die.focused and die.role == "die" else die.role
    if not (die.skin and canvas.solid):
        die = die._replace(skin=(), pip="pip")
    else:
        role = die.skin[3][3] or role
    if die.burst:
        _paint_pieces(canvas, die.burst, role)
    elif canvas.height >= DIE_HEIGHT:
        _paint_large(canvas, die, role)
    elif canvas.solid and die.face:
        (_paint_in_pixels if canvas.width >= 7 else _paint_narrow)(canvas, die, role)
    else:
        _paint_as_number(canvas, die, role)


def _paint_pieces(canvas: Canvas, burst: float, role: str) -> None:
    for n, piece in enumerate("/◆\\*'◆/·\\*"):
        across, down = (n % 5 - 2) * (0.6 + burst), n // 5 + 3 * burst**2 * (1 + n % 3) / 2
        canvas.put(round(canvas.width / 2 - 1 + across), round(down), piece, f"{role} bold")


def _paint_in_pixels(canvas: Canvas, die: DieFace, role: str) -> None:
    """Seven pixels square, over a shaded edge that bears its label."""
    pixels, shade = Pixels(canvas), mix(role, "base", 0.45)
    for y, colours in enumerate(die.skin or [*[[role] * 7] * 7, [shade] * 7]):
        for x, colour in enumerate(colours):
            pixels.box(x, y, 1, 1, colour or "base")
    for y, row in enumerate(_PIPS.get(die.face, ())):
        pixels.sprite(1, 1 + 2 * y, [".".join(row)], {"o": die.pip})
    pixels.show()
    if die.label or die.focused:
        style = "pip on focus" if die.focused else f"{die.pip} on {role}"
        canvas.put(0, 3, f"{'▲' * die.focused + _fitted(die.label, 7 - die.focused):^7}", style)


def _paint_narrow(canvas: Canvas, die: DieFace, role: str) -> None:
    for y, row in enumerate(_PIPS.get(die.face, ())):
        canvas.put(0, y, "▐   ▌", role)
        canvas.put(1, y, row.replace(".", " ").replace("o", die.glyph), f"{die.pip} on {role}")
    label = "▲" + _fitted(die.label, 4) if die.focused else die.label
    _paint_label(canvas.part(0, 3), die._replace(label=label), role)


def _paint_as_number(canvas: Canvas, die: DieFace, role: str) -> None:
    box = canvas.part(0, 0, min(7, canvas.width), 3)
    if not die.face:
        canvas.part(0, 0, box.width, 3 + (canvas.solid and box.width == 7)).frame(
            "", "faint", line="dashed"
        )
        return
    inside = _paint_outline(box, die, role)
    inside.fill(f"on {role}").text(0, 0, str(die.face), "pip bold", align="centre")
    _paint_label(canvas.part(0, 3, box.width), die, role)


def _paint_outline(box: Canvas, die: DieFace, role: str) -> Canvas:
    if die.focused:
        return box.frame(style="focus", line="heavy")
    if die.style and die.style.border:
        return paint_border(box, die.style.border, role)
    return box.frame(style=role)


def _paint_label(row: Canvas, die: DieFace, role: str) -> None:
    room = row.width - (row.width == 5 and not die.label.startswith("▲"))  # apart from the next
    row.text(0, 0, _fitted(die.label, room), f"{role} bold", align="centre", cut=True)


def _fitted(label: str, width: int) -> str:
    return label if len(label) <= width else unstyled(shortened(_SHORT.get(label, label), width))


def _paint_large(canvas: Canvas, die: DieFace, role: str) -> None:
    pip = f"{role} bold"
    if not die.face:
        canvas.frame(style="faint", line="dashed")
    elif canvas.solid and not die.focused:
        across, rim = canvas.width - 2, die.skin[0][3] or role if die.style and die.skin else role
        canvas.art(0, 0, [f"▗{'▄' * across}▖", *[f"▐{' ' * across}▌"] * 3], rim)
        canvas.put(0, 4, f"▝{'▀' * across}▘", rim)
        canvas.inset(1, 1).fill(f"on {role}")
        pip = die.pip
    elif canvas.solid:
        canvas.frame(style="focus", line="heavy").fill(f"on {role}")
        pip = die.pip
    else:
        _paint_outline(canvas, die, role)
    for y, colours in enumerate(die.skin[1:7:2] if die.face else (), 1):
        if die.style:  # its rim is drawn already
            colours = (colours[1], *colours[1:-1], colours[-2])
        for x, colour in enumerate(colours[: canvas.width - 2], 1):
            canvas.put(x, y, " ", f"on {colour or role}")
    for y, row in enumerate(_PIPS.get(die.face, ()), 1):
        for column, mark in enumerate(row):
            if mark == "o":
                x = canvas.width // 2 + (1 + (canvas.width > 5)) * (column - 1)
                canvas.put(x, y, die.glyph, pip)
    _paint_label(canvas.part(0, 4), die, role)


def tumbled(face: int, motion: Motion, salt: int = 0) -> int:
    """The face that a rolling die shows on its way to this one. No luck of the game is used."""
    turns_left = int((1 - motion.progress) ** 1.5 * 9)
    return (face - 1 + turns_left * (1 + 4 * (salt % 2))) % 6 + 1
