"""The Ruins' door: choosing the game, the rival, the map and the parties of an exhibition."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.ruins import Delver, Ruin, Spell, in_words
from arco_tui.content.tiled import find_map, map_ids, survey
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.ruins.muster import LARGEST_PARTY, RuinsSetup
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.side import PERSON
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.page import Hint, Page
from arco_tui.ui.ruins.board import SIDE_ROLES, Board
from arco_tui.ui.ruins.rules import GOALS, rules_page
from arco_tui.ui.ruins.terrain import Scene
from arco_tui.ui.widgets.choices import Choice, Choices
from arco_tui.ui.widgets.field import Field
from arco_tui.ui.widgets.popup import Prompt
from arco_tui.ui.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

RIVALS = {1: "Easy", 2: "Fair", 3: "Hard", PERSON: "A friend"}
_USUAL_PARTIES = (("theon", "rheon", "ilsa"), ("maeve", "brannoc", "vesk"))


@dataclass(eq=False)
class Dial:
    """A row whose value turns with left and right."""

    label: str
    values: list[Any]
    names: list[str]
    index: int = 0

    @property
    def value(self) -> Any:
        return self.values[self.index]


class RuinsDoor(Page):
    scope = "ruins"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        maps = [find_map(ui.catalog, id) for id in map_ids(ui.catalog)]
        self.mode = Dial("Game", ["skirmish", "delve"], ["Skirmish", "Delve"])
        self.rival = Dial("Against", [*RIVALS], [*RIVALS.values()], 1)
        self.map = Dial("Map", [*maps, None], [*(each.name for each in maps), "Any"])
        self.parties = [
            [self._place(label, place, usual[place]) for place in range(LARGEST_PARTY)]
            for label, usual in zip(("Your party", "Theirs"), _USUAL_PARTIES, strict=True)
        ]
        self.seed = ""
        self.board = Board()
        self.focus = self.choices = Choices(self._rows())

    def paint(self, canvas: Canvas) -> None:
        heading, body = canvas.rows(1, None)
        heading.fill("on panel").text(1, 0, "The Ruins", "accent bold")
        side, main = body.columns(30 if canvas.width < 136 else 38, None)
        menu, goal = side.rows(len(self.choices.items) + 2, None)
        self.choices.paint(menu.frame())
        goal.inset(1).wrap(GOALS[self.mode.value], "dim", cut=True)
        self._paint_members(goal.part(0, 5))
        place, about = main.rows(None, 9 if canvas.height < 38 else 12)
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
        dial = self._dial
        if dial and isinstance(dial.value, Delver):
            self._paint_delver(about, dial.value)
        else:
            self._paint_parties(about, ruin)

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("confirm", "change" if self._dial else "confirm"),
            ("ruins_rules", "rules"),
            ("back", "back"),
        ]

    def do_left(self) -> None:
        self._turn(self._dial, -1)

    def do_right(self) -> None:
        self._turn(self._dial, 1)

    def do_ruins_rules(self) -> None:
        self.ui.open(rules_page(self.ui, self.mode.value))

    @property
    def _dial(self) -> Dial | None:
        return self.choices.current.value if self.choices.current else None

    @property
    def _sides(self) -> list[list[Dial]]:
        return self.parties if self.mode.value == "skirmish" else self.parties[:1]

    @property
    def _members(self) -> list[tuple[int, Delver]]:
        return [(s, d.value) for s, party in enumerate(self._sides) for d in party if d.value]

    def _paint_members(self, canvas: Canvas) -> None:
        """What each is good for, where there is room."""
        if canvas.height >= 3 * len(self._members):
            for place, (side, delver) in enumerate(self._members):
                words: Words = [(delver.name, f"{SIDE_ROLES[side]} bold"), f" {delver.text}"]
                canvas.part(1, 3 * place, canvas.width - 2, 3).wrap(words, "dim", cut=True)

    def _place(self, label: str, place: int, usual: str) -> Dial:
        """A place in a party. All but the first may be left empty."""
        delvers = list(self.ui.catalog.all(Delver).values())
        empty = bool(place)
        index = next((n for n, each in enumerate(delvers) if each.id == usual), 0)
        names = [each.name for each in delvers] + ["nobody"] * empty
        return Dial("" if place else label, delvers + [None] * empty, names, index)

    def _rows(self) -> list[Choice]:
        def row(dial: Dial) -> Choice:
            note = [("◂ ", "faint"), (dial.names[dial.index], "ink"), (" ▸", "faint")]
            return Choice(dial.label, partial(self._turn, dial, 1), note, value=dial)

        return [
            Choice("Go in", self._start),
            *map(row, (self.mode, self.rival, self.map)),
            *(row(dial) for party in self._sides for dial in party),
            *[Choice("Open a Tiled map", self._ask_file)] * self.ui.options.host_files,
            Choice("Seed", self._ask_seed, self.seed or "random"),
            Choice("Rules", self.do_ruins_rules),
        ]

    def _turn(self, dial: Dial | None, step: int) -> None:
        if dial:
            dial.index = (dial.index + step) % len(dial.values)
            self.choices.set(self._rows())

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

    def _ask_seed(self) -> None:
        def keep(seed: str) -> None:
            self.seed = plain(seed.strip())
            self.choices.set(self._rows())

        text = "Any text. The same seed rolls the same dice."
        self.ui.open(Prompt(self.ui, "Seed", text, Field(self.seed, placeholder="random"), keep))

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
        self.map.values.insert(0, ruin)
        self.map.names.insert(0, ruin.name)
        self.map.index, self.mode.index = 0, int(ruin.peopled)
        self.choices.set(self._rows())
        self.choices.move_to(0)
        if found.warnings:
            self.ui.say("; ".join(found.warnings), "warn")

    def _start(self) -> None:
        ours, theirs = (tuple(d.value.id for d in party if d.value) for party in self.parties)
        setup = RuinsSetup(
            seed=chosen_seed(self.seed or None),
            levels=(PERSON, self.rival.value),
            ruin=self.map.value,
            mode=self.mode.value,
            parties=(ours, theirs),
        )
        self.ui.swap(self, "play", Session.create(self.ui.catalog, Ruins, setup))
