"""What the stands and the leaderboards share: a table of people's games to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.journal.history import Summary
from arco_tui.journal.lobby import Entry
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.widgets.choices import Choice, Choices
from arco_tui.ui.words import Span, Words, shortened, width_of

_CROWD = (" o  \\o/  o   o/  o  \\o   o  \\o/ ", "/|\\  |  /|\\ /|  /|\\  |\\ /|\\  |  ")


class Listing(Choices):
    """The highlight stays on its game when the rows are read again."""

    def __init__(self, columns: Sequence[tuple[str, int]], choose: Callable[[Entry], None]) -> None:
        super().__init__()
        self._columns, self._choose = columns, choose
        self._rows: Sequence[tuple[Entry, Sequence[Span]]] = ()
        self._width = 0

    def show(self, rows: Sequence[tuple[Entry, Sequence[Span]]]) -> None:
        chosen = self.current and self.current.value
        self._rows = rows
        self._lay_out(self._width)
        files = [entry.game.file for entry, _ in rows]
        self.move_to(files.index(chosen) if chosen in files else 0)

    def paint_page(self, canvas: Canvas, title: Words, corner: Words, empty: str) -> None:
        heading, crowd, body = canvas.rows(1, 3, None)
        line = heading.fill("on panel").inset(1)
        line.text(line.text(0, 0, title, "accent bold") + 2, 0, corner, "dim", align="right")
        for y, row in enumerate(_CROWD, 1):
            crowd.put(0, y, row * (crowd.width // len(row) + 1), "crowd")
        inside = body.frame(style="stone", line="double")
        if not self._rows:
            inside.centred(60, 3).wrap(empty, "dim", align="centre")
            return
        if inside.width != self._width:
            self._lay_out(inside.width)
        inside.text(2, 0, self._line([(name, "dim") for name, _ in self._columns]), cut=True)
        self.paint(inside.part(0, 1))

    def _lay_out(self, width: int) -> None:
        self._width = width
        self.set(
            [
                Choice(self._line(cells), partial(self._choose, entry), value=entry.game.file)
                for entry, cells in self._rows
            ]
        )

    def _line(self, cells: Sequence[Span]) -> list[Span]:
        """Columns grow with the window, in proportion. A negative width aligns right."""
        scale = max(1.0, (self._width - 4) / sum(abs(width) + 1 for _, width in self._columns))
        line: list[Span] = []
        for cell, (_, width) in zip(cells, self._columns, strict=True):
            room = int(abs(width) * scale)
            text = shortened([cell], room)
            gap = (" " * (room - width_of(text)), "")
            line += [gap, *text, (" ", "")] if width < 0 else [*text, gap, (" ", "")]
        return line[:-1]


def hero(game: Summary) -> str:
    archetype, _, callings = game.hero.partition(":")
    return f"{archetype.replace('_', ' ').capitalize()} {callings.replace(':', '/')}".strip()


def progress(game: Summary) -> str:
    return f"act {game.act}, floor {game.floor}" if game.act else ""
