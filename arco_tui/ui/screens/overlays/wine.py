"""The wine that the hero carries."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalGroup
from textual.reactive import var
from textual.widgets import Static

from arco_tui.engine.errors import ArcoError
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.keys import Hint, bind, bind_picks
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import Sender
from arco_tui.ui.screens.overlays.base import OverlayDialog
from arco_tui.ui.text.content import paragraphs
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.text.goods import inspection
from arco_tui.ui.widgets.dialogs import TextDialog, titled
from arco_tui.ui.widgets.item import ItemFace, paint_item, paint_vacancy
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.picture import Picture

MOST_SHOWN = 4
"""With more flasks than this, the row follows the highlight."""


class Flask(Picture[tuple[int, ItemFace | None]]):
    """Its place among the wines, from 0, and what it holds."""

    def draw(self, canvas: Canvas, value: tuple[int, ItemFace | None]) -> None:
        index, face = value
        if face:
            paint_item(canvas, face, self.app.catalog, self.app.look)
            canvas.tag(index)
        else:
            paint_vacancy(canvas, "empty")


class WineDialog(OverlayDialog):
    DEFAULT_CSS = """
    WineDialog .box { width: 76; border-subtitle-color: $key; }
    WineDialog Horizontal { height: 12; align-horizontal: center; }
    WineDialog Flask { width: 1fr; max-width: 24; }
    WineDialog Static { height: 4; margin-top: 1; text-align: center; }
    """
    BINDINGS = [
        *(bind(name, "step(-1)") for name in ("left", "up")),
        *(bind(name, "step(1)") for name in ("right", "down")),
        bind("first", "pick(0)"),
        bind("last", "pick(-1)"),
        bind("confirm", "drink"),
        bind("inspect"),
        *bind_picks(),
    ]
    PLACE = "wine"

    index = var(0)

    def __init__(self, snapshot: Snapshot, send: Sender | None) -> None:
        super().__init__(snapshot, send)
        self._wines = self.view.wines
        self._room = max(self.view.flasks, len(self._wines))
        self._flasks = [Flask() for _ in range(min(self._room, MOST_SHOWN))]
        self._first, self._text = 0, Static()
        self._box = VerticalGroup(Horizontal(*self._flasks), self._text)

    def compose(self) -> ComposeResult:
        yield titled(self._box, f"Wine: {len(self._wines)} of {self._room}")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        drinking = [("confirm", "drink")] * self._can_drink
        return [("back", "close"), (("left", "right"), "choose"), *drinking, ("inspect", "inspect")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._wines) or action not in ("step", "pick", "drink", "inspect")

    def watch_index(self, index: int) -> None:
        first = self._first = max(min(self._first, index), index - MOST_SHOWN + 1)
        for place, flask in enumerate(self._flasks, first):
            flask.value = (place, self._face(place))
        more = ["◂ more"] * (first > 0) + ["more ▸"] * (first + MOST_SHOWN < len(self._wines))
        self._box.border_subtitle = "  ".join(more)
        if self._wines:
            wine = self._wines[index]
            aside = (wine.note, "warn") if wine.note else (wine.flavour, "dim italic")
            self._text.update(paragraphs(highlighted(wine.text), [aside]), layout=False)
        else:
            self._text.update(paragraphs([("Shops sell wine, and a bout may pay in it.", "dim")]))

    def action_step(self, step: int) -> None:
        self.index = (self.index + step) % len(self._wines)

    def action_pick(self, index: int) -> None:
        if index < len(self._wines):
            self.index = index % len(self._wines)

    def action_inspect(self) -> None:
        wine = self._wines[self.index]
        self.app.push_screen(TextDialog(wine.name, inspection(wine.name, [wine], self.app.catalog)))

    def action_drink(self) -> None:
        if not (self.send and self._can_drink):
            raise ArcoError("Wine cannot be drunk just now.")
        self.app.pop_screen()
        self.app.call_later(self.send, f"drink {self.index + 1}")
        self.app.mash_guard.arm()

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        if event.tag is not None:
            self.index = event.tag

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        self.index = event.tag
        self.action_drink()

    @property
    def _can_drink(self) -> bool:
        return bool(self.send) and f"drink {self.index + 1}" in self.snapshot.moves

    def _face(self, place: int) -> ItemFace | None:
        if place >= len(self._wines):
            return None
        key = self.app.keymap.pick_label(place)
        return ItemFace(self._wines[place], key, focused=place == self.index)
