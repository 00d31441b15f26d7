"""The board of the Ruins, as a widget."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message

from arco_tui.content.grid import Cell
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.board import Board, Pan, paint_board
from arco_tui.ui.art.ruins.camera import Camera, Size
from arco_tui.ui.widgets.picture import Picture


class BoardWidget(Picture[Board]):
    """It follows its value's focus. Until that changes, the wheel and the arrows move it freely."""

    @dataclass
    class SquarePointed(Message):
        cell: Cell

    @dataclass
    class SquareClicked(Message):
        cell: Cell

    camera = Camera()
    _followed: object = None

    def draw(self, canvas: Canvas, board: Board) -> None:
        grid, whole = board.terrain.ruin.grid, board.whole or not canvas.solid
        camera = self.camera.fitted(grid, Size(canvas.width, canvas.height), whole)
        if (following := (board.focus, camera.span)) != self._followed:
            self._followed, camera = following, camera.following(board.focus)
        self.camera = camera.kept_on(grid)
        paint_board(canvas, self.camera, board)

    def show(self, board: Board) -> None:
        """Like setting `value`, but only rows that differ are sent again: each has many colours."""
        if not (self.value and self.size):
            self.value = board
            return
        before = _rows(self.canvas)
        self.set_reactive(BoardWidget.value, board)  # type: ignore[misc]
        for y, (old, new) in enumerate(zip(before, _rows(self.canvas), strict=True)):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def pan(self, across: int, down: int) -> None:
        self.camera, self._drawn = self.camera.panned(across, down), None
        self.refresh()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        if isinstance(event.tag, Pan):
            self.pan(*event.tag)
        else:
            self.post_message(self.SquareClicked(event.tag))

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        event.stop()
        if event.tag and not isinstance(event.tag, Pan):
            self.post_message(self.SquarePointed(event.tag))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((2, 0) if event.shift else (0, 2)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-2, 0) if event.shift else (0, -2)))


def _rows(canvas: Canvas) -> list[tuple[list[str], ...]]:
    return list(zip(canvas.sheet.glyphs, canvas.sheet.inks, canvas.sheet.papers, strict=True))
