"""A fighter on the sand: its picture, and by its HP its intents and statuses."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.games.arena.view import FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, Size, paint_portrait
from arco_tui.ui.art.roar import LEAST_ROWS, Roar, paint_damage, paint_roar
from arco_tui.ui.art.stands import Backdrop, paint_backdrop
from arco_tui.ui.text.fighters import with_ascii_signs
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.plate import paint_plate, paint_words

_PLATE = 36
_SIDE = 20
"""The columns kept free beside a picture, for words, where the panel has so many."""
_BONES = (" .-. ", "(x.x)", "=/|\\=")


class Place(NamedTuple):
    """Where a fighter stands in the ring."""

    backdrop: Backdrop
    left: int
    picture: Size
    width: int
    """Of its panel."""

    @property
    def inset(self) -> int:
        """The column of the panel at which its picture starts."""
        spare = self.width - 1 - self.picture[0]
        return max(0, min(spare // 2, spare - _SIDE), 0 if self.left else min(1, spare))

    @property
    def cramped(self) -> bool:
        """Whether words may fill all the room between its picture and the next."""
        return self.width - 1 - self.picture[0] < _SIDE


class Rising(NamedTuple):
    """A number or a word that floats up from a fighter."""

    text: str
    role: str
    progress: float


class Figure(NamedTuple):
    now: FighterView
    after: FighterView
    """As the move being previewed would leave it."""
    portrait: Portrait
    place: Place
    aimed: bool = False
    acting: bool = False
    step: int = 0
    """Columns to the right of its place, in a lunge or a flinch."""
    sunk: float = 0
    """How much of it has gone under the sand: all of it, once it has fallen or fled."""
    rising: tuple[Rising, ...] = ()
    lift: int = 0
    """Rows off the ground."""
    roars: tuple[Roar, ...] = ()
    """All that cross the ring, whoever they are aimed at."""
    title: str = ""
    """The one that the player wears."""


class FighterPanel(Picture[Figure]):
    @dataclass
    class Picked(Message):
        """It has been clicked."""

        who: int

    _kept: tuple[object, Canvas] = None, Canvas(0, 0)

    def on_click(self, event: events.Click) -> None:
        if self.value:
            self.post_message(self.Picked(self.value.now.who))

    def draw(self, canvas: Canvas, figure: Figure) -> None:
        backdrop, left, (width, height), _ = figure.place
        ground, room, x = canvas.height - backdrop.sand, canvas.width - 1, figure.place.inset
        spot = canvas.part(x, ground - height, width, height)
        canvas.copy_from(self._scenery(canvas, spot, figure))
        span = min(room, max(width, _PLATE))
        start = max(0, min(x + (width - span) // 2, room - span))
        plate = canvas.part(start, ground, span, 1)
        paint_plate(plate, figure.now, figure.after, figure.aimed, figure.title)
        below = canvas.part(start, ground + 1, room - start)
        beside = canvas.part(x + width + 1, 0, room - x - width, ground)
        after = with_ascii_signs(figure.after) if self.app.look.ascii else figure.after
        paint_words(after, figure.acting, below, beside, canvas.part(0, 0, room, ground))
        ring = canvas.part(-left, 0, backdrop.width, max(ground, LEAST_ROWS))
        for roar in figure.roars:
            paint_roar(ring, roar, self.app.catalog)
        for roar in {each.at: each for each in figure.roars if each.since_impact >= 0}.values():
            paint_damage(ring, roar)
        for n, (text, role, progress) in enumerate(figure.rising):
            across = min(x + (width - len(text)) // 2 - 1 + 2 * n, canvas.width - len(text) - 2)
            y = spot.top + round((height - 1) * 0.7 * (1 - progress))
            canvas.put(max(0, across), y, f" {text} ", f"base bold on {role}")

    def _scenery(self, canvas: Canvas, spot: Canvas, figure: Figure) -> Canvas:
        """The stands with the fighter before them, kept while only the words change."""
        pose = figure.step, figure.lift, figure.sunk, figure.now.posture, figure.now.hp <= 0
        wanted = (figure.place, figure.portrait, pose, canvas.width, canvas.height, self.app.look)
        if self._kept[0] != wanted:
            self._kept = wanted, (kept := Canvas(canvas.width, canvas.height, canvas.solid))
            paint_backdrop(kept, figure.place.backdrop, figure.place.left)
            self._paint_picture(kept.part(spot.left, spot.top, spot.width, spot.height), figure)
        return self._kept[1]

    def _paint_picture(self, spot: Canvas, figure: Figure) -> None:
        """A fallen boss stays, grey and partly under the sand. Lesser foes leave their bones."""
        remains = figure.now.standing == "boss" and figure.now.hp <= 0
        if (sunk := min(figure.sunk, 0.4) if remains else figure.sunk) < 1:
            down = max(int(sunk * spot.height), figure.now.posture == "grounded")
            room = spot.beyond(figure.step, -figure.lift).part(0, down, None, spot.height)
            paint_portrait(room, figure.portrait, self.app.catalog, self.app.look)
        elif figure.now.hp <= 0:
            spot.art((spot.width - 5) // 2, spot.height - len(_BONES), _BONES, "dim")
