"""Turns presses, moves and releases into clicks, hovers and drops on what was last painted."""

from arco_tui.ui.legacy.canvas import Spot


class Mouse:
    def __init__(self) -> None:
        self.x = self.y = 0
        self.spots: list[Spot] = []
        self.carrying: object = None
        """What is being dragged, once the mouse has moved with it."""
        self._pressed: tuple[int, int] | None = None
        self._held: object = None

    def press(self, x: int, y: int) -> None:
        self.x, self.y = self._pressed = x, y
        spot = self._under("drag")
        self._held = spot.drag if spot else None

    def move(self, x: int, y: int) -> None:
        self.x, self.y = x, y
        if self._pressed not in (None, (x, y)):
            self.carrying = self._held
        if (spot := self._under("hover")) and spot.hover:
            spot.hover()

    def release(self, x: int, y: int) -> None:
        pressed, held = self._pressed, self._held
        self.x, self.y = x, y
        self.let_go()
        if pressed is None:
            return
        spot = self._under("click")
        if spot and spot.click and spot.holds(*pressed):
            spot.click()
        elif held is not None and (spot := self._under("drop")) and spot.drop:
            spot.drop(held)

    def wheel(self, x: int, y: int, rows: int) -> None:
        self.x, self.y = x, y
        if (spot := self._under("scroll")) and spot.scroll:
            spot.scroll(rows)

    def let_go(self) -> None:
        self._pressed = self._held = self.carrying = None

    def _under(self, answer: str) -> Spot | None:
        for spot in reversed(self.spots):
            if getattr(spot, answer) is not None and spot.holds(self.x, self.y):
                return spot
        return None
