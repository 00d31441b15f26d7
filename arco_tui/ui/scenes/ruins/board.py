"""The board of the Ruins, as a widget."""

from textual import events
from textual.geometry import Region

from arco_tui.content.schemas.sprites import Size
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.board import Board, Pan, paint_board
from arco_tui.ui.art.ruins.camera import Camera
from arco_tui.ui.widgets.picture import Picture


class BoardWidget(Picture[Board]):
    """It follows its value's focus. Until that changes, the wheel and the arrows move it freely."""

    TAP_TWICE = True
    camera = Camera()
    _followed: object = None

    def draw(self, canvas: Canvas, board: Board) -> None:
        grid, whole = board.terrain.ruin.grid, board.whole or not canvas.solid
        camera = self.camera.fitted(grid, Size(canvas.width, canvas.height), whole)
        if (following := (board.focus, camera.span)) != self._followed:
            self._followed, camera = following, camera.following(board.focus)
        self.camera = camera.kept_on(grid)
        paint_board(canvas, self.camera, board, self.app.catalog)

    def show(self, board: Board) -> None:
        """Like setting `value`, but only rows that differ are sent again: each has many colours."""
        if not (self.value and self.size):
            self.value = board
            return
        before = self.canvas.sheet.rows()
        self.set_reactive(BoardWidget.value, board)  # type: ignore[misc]
        for y, (old, new) in enumerate(zip(before, self.canvas.sheet.rows(), strict=True)):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def pan(self, across: int, down: int) -> None:
        self.camera, self._drawn = self.camera.panned(across, down), None
        self.refresh()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        """A click on a square goes on up, with the cell as its tag."""
        if isinstance(event.tag, Pan):
            event.stop()
            self.pan(*event.tag)

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        if event.tag is None or isinstance(event.tag, Pan):
            event.stop()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((2, 0) if event.shift else (0, 2)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-2, 0) if event.shift else (0, -2)))
