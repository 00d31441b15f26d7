"""A question about the hero's dice: which face to change, into what, or which die to give up."""

from collections.abc import Sequence

from textual.app import ComposeResult

from arco_tui.run.view import RunView
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.keys import Hint, bind, bind_picks
from arco_tui.ui.scenes.voyage.question import QuestionScene
from arco_tui.ui.scenes.voyage.room import CHOSEN, OVERLAY_HINTS
from arco_tui.ui.text.glossary import highlighted, keywords_in
from arco_tui.ui.widgets.dialogs import TextDialog
from arco_tui.ui.widgets.dice import DieFace
from arco_tui.ui.widgets.own_dice import ROW_HEIGHT, DiceTable, Layout, Row, row_of, wants
from arco_tui.ui.widgets.picture import Picture

Cell = tuple[int, int]
"""A row and a column of the table."""

_VERBS = {"reforge": "change it", "face": "strike", "replace": "give it up"}


class Bench(DiceTable, can_focus=True):
    TAP_TWICE = True


class SmithyScene(QuestionScene):
    DEFAULT_CSS = "SmithyScene Bench { max-height: 100%; }"
    PROP = "anvil"
    BINDINGS = [
        bind("left", "step(0, -1)"),
        bind("right", "step(0, 1)"),
        bind("up", "step(-1, 0)"),
        bind("down", "step(1, 0)"),
        bind("confirm"),
        bind("inspect"),
        *bind_picks(),
    ]

    _cell: Cell = (0, 0)
    _picked: Cell = (0, 0)
    """The face that was last picked, for the cursor to come back to."""

    def furnish(self) -> ComposeResult:
        self._bench = Bench()
        yield from (*super().furnish(), self._bench)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        cells = self._options()
        if self.stop.purpose == "face":
            self._cell = max(cells)
        else:
            self._cell = self._picked if before and self._picked in cells else min(cells)

    def redraw(self) -> None:
        rows = self._face_rows() if self.stop.purpose == "face" else self._dice_rows()
        height = ROW_HEIGHT + self.screen.has_class("-tall")
        self._bench.styles.height = height * max(len(rows), len(self.view.dice)) + 1
        self._bench.value = Layout(rows, wants(self.view.deck))

    def point_at(self, verb: str, index: int) -> None:
        super().point_at(verb, index)
        self._move_to(next((c for c, n in self._options().items() if n == index), self._cell))
        self.tell(joined([[CHOSEN], self.stop.options[index].label], ": "))

    def hints(self) -> Sequence[Hint]:
        across, down = ("left", "right"), ("up", "down")
        keys = {"reforge": (*across, *down), "face": across}.get(self.stop.purpose, down)
        choosing: list[Hint] = [(keys, "choose"), ("confirm", _VERBS[self.stop.purpose])]
        return [*choosing, ("back", self.way_back), ("inspect", "inspect"), *OVERLAY_HINTS]

    def action_step(self, down: int, across: int) -> None:
        """To the next cell that way, going round and over any gap."""
        (y, x), cells = self._cell, self._options()
        rows = 1 + max(cells)[0]
        ahead = (((y + down * n) % rows, (x + across * n) % 6) for n in range(1, 6 * rows + 1))
        self._move_to(next(cell for cell in ahead if cell in cells))

    def action_pick(self, index: int) -> None:
        self._move_to((index, 0) if self.stop.purpose == "replace" else (self._cell[0], index))

    def action_confirm(self) -> None:
        if self.stop.purpose == "reforge":
            self._picked = self._cell
        self.send(f"choose {self._options()[self._cell] + 1}")

    def action_inspect(self) -> None:
        die = self.stop.options[self._options()[self._cell]].die
        assert die
        catalog, faces = self.app.catalog, " ".join(map(str, die.faces))
        text: list[Words] = [highlighted(f"Faces {faces}. {die.text}"), ""]
        text += [[(die.flavour, "dim italic")], ""] if die.flavour else []
        terms = keywords_in([die.text, "reforge"], catalog)
        self.app.push_screen(TextDialog(die.name, text + terms))

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        self._move_to(event.tag)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.tag in self._options():
            self._move_to(event.tag)
            self.action_confirm()

    def _move_to(self, cell: Cell) -> None:
        if cell in self._options():
            self._cell = cell
            self.redraw()

    def _options(self) -> dict[Cell, int]:
        """The option that each cell stands for. Dice or faces that are alike share one."""
        options = [(n, each.die, each) for n, each in enumerate(self.stop.options) if each.die]
        if self.stop.purpose == "replace":
            return {(each.place, x): n for n, _, each in options for x in range(6)}
        faces = {(die, die.faces[each.side or 0]): n for n, die, each in options}
        if self.stop.purpose == "face":
            return {(1, face - 1): n for (_, face), n in faces.items()}
        dice = enumerate(self.view.dice)
        return {(y, x): faces[die, face] for y, die in dice for x, face in enumerate(die.faces)}

    def _dice_rows(self) -> list[Row]:
        rows, (y, x) = [row_of(die, self.app.catalog) for die in self.view.dice], self._cell
        newcomer = self.stop.newcomer
        for column in range(6) if newcomer else [x]:
            rows[y] = _marked(rows[y], column, "focus")
        if newcomer:
            title = [("New: ", "good bold"), (newcomer.name, "")]
            rows.append(row_of(newcomer, self.app.catalog)._replace(title=title))
        return rows

    def _face_rows(self) -> list[Row]:
        """The die as it is, the faces on offer, and the die as it would be."""
        cells, catalog = self._options(), self.app.catalog
        option = self.stop.options[cells[self._cell]]
        old, new = self.view.dice[option.place], option.die
        assert new
        now = row_of(old, catalog)._replace(title=f"Now: {old.name}")
        offer = Row(option.label, "", [DieFace((x + 1) * ((1, x) in cells)) for x in range(6)])
        then = row_of(new, catalog)._replace(title=f"Then: {new.name}")
        return [
            _marked(now, self.stop.side or 0, "bad", "old"),
            _marked(offer, self._cell[1], "focus"),
            _marked(then, option.side or 0, "good", "new"),
        ]


def _marked(row: Row, column: int, role: str, label: str = "") -> Row:
    faces = list(row.faces)
    faces[column] = DieFace(faces[column].face, role, label, focused=role == "focus")
    return row._replace(faces=faces)
