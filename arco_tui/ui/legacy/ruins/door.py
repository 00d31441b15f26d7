"""The Ruins' door: choosing the game, the rival, the map and the parties of an exhibition."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.ruins import Delver, Ruin, Spell, in_words
from arco_tui.content.tiled import find_map, map_ids, survey
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.ruins.muster import LARGEST_PARTY
from arco_tui.games.ruins.rulebook import GOALS, rulebook
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.ruins.state import Mode
from arco_tui.games.rulebook import Rulebook
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.ruins.board import SIDE_ROLES, Board
from arco_tui.ui.legacy.ruins.guide import guide
from arco_tui.ui.legacy.ruins.terrain import Scene
from arco_tui.ui.legacy.side.dials import Wheel
from arco_tui.ui.legacy.side.door import Door
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Prompt
from arco_tui.ui.legacy.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

Place = Wheel[Delver | None]
"""A place in a party. All but the first may be left empty."""

_FIRST_PLACE = 4
"""The row of the form on which the parties begin."""
_USUAL_PARTIES = (("theon", "rheon", "ilsa"), ("maeve", "brannoc", "vesk"))


class RuinsDoor(Door):
    scope = "ruins"
    game = Ruins
    invitation = "Go in"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        maps = [find_map(ui.catalog, id) for id in map_ids(ui.catalog)]
        self.mode = Wheel[Mode]("Game", [("Skirmish", "skirmish"), ("Delve", "delve")])
        self.map = Wheel[Ruin | None]("Map", [*((each.name, each) for each in maps), ("Any", None)])
        self.parties = [
            [self._place(label, place, usual[place]) for place in range(LARGEST_PARTY)]
            for label, usual in zip(("Your party", "Theirs"), _USUAL_PARTIES, strict=True)
        ]
        self.board = Board()

    def rows(self) -> Sequence[Choice]:
        wheels: list[Wheel[Any]] = [self.mode, self.map, *self._places]
        own_map = [Choice("Open a Tiled map", self._ask_file)] * self.ui.options.host_files
        return [*(wheel.row(self.refresh) for wheel in wheels), *own_map]

    def chosen(self) -> dict[str, Any]:
        parties = tuple(tuple(d.value.id for d in party if d.value) for party in self.parties)
        return {"ruin": self.map.value, "mode": self.mode.value, "parties": parties}

    def rulebook(self) -> Rulebook:
        return rulebook(self.mode.value)

    def guide(self) -> Sequence[Words]:
        return guide(self.ui.keymap, self.ui.look.solid)

    def paint_body(self, canvas: Canvas) -> None:
        side, main = canvas.columns(32 if canvas.width < 136 else 38, None)
        form, goal = side.rows(len(self.form.items) + 2, None)
        self.paint_form(form)
        goal.inset(1).wrap(GOALS[self.mode.value], "dim", cut=True)
        self._paint_members(goal.part(0, 5))
        place, about = main.rows(None, 9 if canvas.height < 37 else 12)
        ruin = self.map.value
        if ruin:
            window = self.board.frame(place, ruin, ruin.start)
            self.board.paint(window, Scene(ruin, self.board.lens), (), self.mode.value == "delve")
            self.board.mark(window, ruin.start, "1", "good bold")
            if self.mode.value == "skirmish":
                self.board.mark(window, ruin.exit, "2", "bad bold")
            for lair in ruin.lairs if self.mode.value == "delve" else ():
                self.board.mark(window, lair.at, "Z" if lair.guardian else "z", "bad bold")
        else:
            place.centred(40, 1).text(0, 0, "The seed picks the map.", "dim", align="centre")
        pointed = dict(enumerate(self._places, _FIRST_PLACE)).get(self.form.index)
        if pointed and pointed.value:
            self._paint_delver(about, pointed.value)
        else:
            self._paint_parties(about, ruin)

    @property
    def _sides(self) -> list[list[Place]]:
        return self.parties if self.mode.value == "skirmish" else self.parties[:1]

    @property
    def _places(self) -> list[Place]:
        return [place for party in self._sides for place in party]

    @property
    def _members(self) -> list[tuple[int, Delver]]:
        return [(s, d.value) for s, party in enumerate(self._sides) for d in party if d.value]

    def _paint_members(self, canvas: Canvas) -> None:
        """What each is good for, where there is room."""
        if canvas.height >= 3 * len(self._members):
            for place, (side, delver) in enumerate(self._members):
                words: Words = [(delver.name, f"{SIDE_ROLES[side]} bold"), f" {delver.text}"]
                canvas.part(1, 3 * place, canvas.width - 2, 3).wrap(words, "dim", cut=True)

    def _place(self, label: str, place: int, usual: str) -> Place:
        delvers = list(self.ui.catalog.all(Delver).values())
        index = next((n for n, each in enumerate(delvers) if each.id == usual), 0)
        nobody = [("nobody", None)] * bool(place)
        return Place("" if place else label, [*((d.name, d) for d in delvers), *nobody], index)

    def _paint_parties(self, canvas: Canvas, ruin: Ruin | None) -> None:
        inside = canvas.frame(ruin.name if ruin else "").inset(1)
        inside.part(0, 0, None, 2).wrap(ruin.text if ruin else "", "dim italic", cut=True)
        members = self._members[: inside.width // 13]
        columns = inside.part(0, 2).columns(*[None] * len(members))
        for column, (side, delver) in zip(columns, members, strict=True):
            figure = column.centred(12, 5)
            figure.art(0, 0, delver.art[:4], SIDE_ROLES[side])
            figure.text(0, 4, delver.name, align="centre", cut=True)

    def _paint_delver(self, canvas: Canvas, delver: Delver) -> None:
        inside = canvas.frame(delver.name, foot=f"{delver.hp} HP").inset(1)
        art, words = inside.columns(13, None)
        art.art(0, 1, delver.art, "accent")
        roomy = words.width > 60
        stats = [f"{stat.title()} {getattr(delver.stats, stat)}" for stat in STATS]
        y = words.wrap(delver.text, "dim italic", cut=True)
        y = words.wrap(", ".join(stats), "title", y=y, cut=True)
        lines: list[Words] = [
            [(name.replace("_", " ").title(), "ink"), (f" {in_words(adds.items())}" * roomy, "dim")]
            for name, adds in delver.gear.items()
        ]
        for spell in (self.ui.catalog.get(Spell, id) for id in delver.spells):
            lines.append([(spell.name, "magic"), (f" {spell.text}" * roomy, "dim")])
        words.wrap(joined(lines, "\n" if roomy else ", "), y=y, cut=True)

    def _ask_file(self) -> None:
        text = "The path of a .tmx, .tmj or .json file. Its walls are a tile layer named walls."
        self.ui.open(Prompt(self.ui, "Open a Tiled map", text, Field(limit=400), self._open))

    def _open(self, written: str) -> None:
        if not (path := written.strip().strip("'\"")):
            return
        try:
            file = Path(path).expanduser()
        except RuntimeError:
            raise ArcoError(f"{plain(path)}: there is no such home folder") from None
        found = survey(file, self.ui.catalog)
        ruin = found.playable()
        self.map.options.insert(0, (ruin.name, ruin))
        self.map.index, self.mode.index = 0, int(ruin.peopled)
        self.refresh()
        self.form.move_to(0)
        if found.warnings:
            self.ui.say("; ".join(found.warnings), "warn")
