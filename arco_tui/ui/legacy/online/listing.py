"""What the stands and the leaderboards share: a table of people's games to choose from."""

from collections.abc import Callable, Iterable, Sequence

from arco_tui.journal.lobby import LONGEST_NAME, Entry
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.widgets.table import Column, Table
from arco_tui.ui.legacy.words import Span, Words

PLAYER = Column("Player", LONGEST_NAME)
HERO = Column("Hero", len("Necromancer protector/assassin"))
FLOOR, SCORE = Column("Floor", -5), Column("Score", -7)
_CROWD = (" o  \\o/  o   o/  o  \\o   o  \\o/ ", "/|\\  |  /|\\ /|  /|\\  |\\ /|\\  |  ")


class Listing(Table[Entry]):
    """The highlight stays on its game when the rows are read again."""

    def __init__(self, choose: Callable[[Entry], object]) -> None:
        super().__init__(lambda: self.chosen and choose(self.chosen), gap=1)

    def show(
        self,
        columns: Sequence[Column],
        things: Iterable[Entry],
        cells: Callable[[Entry], Sequence[Span]],
    ) -> None:
        was = self.chosen.game.file if self.chosen else None
        super().show(columns, things, cells)
        files = [item.value.game.file for item in self.items]
        self.move_to(files.index(was) if was in files else 0)

    def paint_page(self, canvas: Canvas, title: Words, corner: Words, empty: str) -> None:
        heading, crowd, body = canvas.rows(1, 3, None)
        line = heading.fill("on panel").inset(1)
        line.text(line.text(0, 0, title, "accent bold") + 2, 0, corner, "dim", align="right")
        for y, row in enumerate(_CROWD, 1):
            crowd.put(0, y, row * (crowd.width // len(row) + 1), "crowd")
        inside = body.frame(style="stone", line="double")
        if self.items:
            self.paint(inside)
        else:
            inside.centred(60, 3).wrap(empty, "dim", align="centre")
