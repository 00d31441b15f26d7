"""Choosing the game, the map and the parties of an exhibition in the Ruins."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Select

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.ruins import Delver, Ruin, Spell, in_words
from arco_tui.content.tiled import find_map, map_ids, survey
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.ruins.rulebook import GOALS, rulebook
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.ruins.state import Mode
from arco_tui.games.rulebook import Rulebook
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.board import Board, Mark
from arco_tui.ui.art.ruins.camera import Focus
from arco_tui.ui.art.ruins.fighters import SIDE_ROLES, figure_of, paint_likeness
from arco_tui.ui.art.ruins.terrain import Terrain
from arco_tui.ui.art.words import Words, joined, within
from arco_tui.ui.scenes.ruins.board import BoardWidget
from arco_tui.ui.scenes.ruins.captions import guide
from arco_tui.ui.screens.exhibitions.base import SetupScreen
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.dialogs import Prompt
from arco_tui.ui.widgets.forms import Field, Picker, PushButton, Row
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock

_USUAL_PARTIES = {"Your party": ("theon", "rheon", "ilsa"), "Theirs": ("maeve", "brannoc", "vesk")}
_NOBODY, _ANY_MAP = "", -1

Members = Sequence[tuple[int, Delver]]
"""Each with its side."""


class Lineup(Picture[Members]):
    """As many portraits as fit, each with its name at its feet."""

    def draw(self, canvas: Canvas, members: Members) -> None:
        shown, catalog = members[: (canvas.width + 1) // 13], self.app.catalog
        for column, (side, delver) in zip(canvas.columns(*[None] * len(shown)), shown, strict=True):
            place = column.centred(12, 7)
            figure = figure_of(catalog, delver.name, delver.glyph)
            paint_likeness(place.part(0, 0, 12, 6), figure, delver.art[:6], side, self.app.look)
            place.text(0, 6, delver.name, SIDE_ROLES[side], align="centre", cut=True)


class RuinsSetupScreen(SetupScreen):
    DEFAULT_CSS = """
    RuinsSetupScreen {
        #side { width: 32; }
        Row > .label { width: 11; }
        #goal { height: 1fr; padding: 0 1; color: $dim; }
        BoardWidget, #any { height: 1fr; }
        #any { content-align: center middle; color: $dim; }
        #about { height: 10; }
        #text { display: none; height: 2; }
        Lineup { height: 1fr; }
        #about.-delver { layout: horizontal; }
        #about.-delver Lineup { dock: left; width: 14; }
        #about.-delver #text { display: block; width: 1fr; height: 100%; }
    }
    RuinsSetupScreen.-wide #side { width: 40; }
    RuinsSetupScreen.-tall #about { height: 12; }
    RuinsSetupScreen.-tall #text { display: block; }
    """
    GAME = Ruins
    INVITATION = "Go in"

    def __init__(self) -> None:
        super().__init__()
        catalog = self.app.catalog
        self._maps = [find_map(catalog, id) for id in map_ids(catalog)]
        self._mode = Picker[Mode]([("Skirmish", "skirmish"), ("Delve", "delve")], id="mode")
        self._map = Picker(self._map_options(), id="map")
        everyone = [(each.name, each.id) for each in catalog.all(Delver).values()]
        self._parties = [
            [Picker(everyone + [("nobody", _NOBODY)] * bool(n), id) for n, id in enumerate(usual)]
            for usual in _USUAL_PARTIES.values()
        ]

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="side"):
                yield from self.compose_form()
                yield TextBlock(id="goal")
            with Vertical():
                yield BoardWidget()
                yield TextBlock("The seed picks the map.", id="any")
                yield Vertical(TextBlock(id="text"), Lineup(), id="about", classes="about")

    def compose_rows(self) -> ComposeResult:
        yield Row("Game", self._mode)
        yield Row("Map", self._map)
        for side, label in enumerate(_USUAL_PARTIES):
            for place, picker in enumerate(self._parties[side]):
                yield Row("" if place else label, picker, classes="theirs" * side)
        if self.app.lobby is None:
            yield PushButton("Open a Tiled map", action="screen.ask_for_file")

    def chosen(self) -> dict[str, Any]:
        parties = tuple(tuple(p.value for p in party if p.value) for party in self._parties)
        return {"ruin": self._ruin, "mode": self._game, "parties": parties}

    def rulebook(self) -> Rulebook:
        return rulebook(self._game)

    def guide(self) -> Sequence[Words]:
        return guide(self.app.keymap, self.app.look.solid)

    @property
    def _game(self) -> Mode:
        return "delve" if self._mode.value == "delve" else "skirmish"

    @property
    def _ruin(self) -> Ruin | None:
        return None if self._map.value == _ANY_MAP else self._maps[cast(int, self._map.value)]

    def _map_options(self) -> list[tuple[str, int]]:
        return [*((each.name, n) for n, each in enumerate(self._maps)), ("Any", _ANY_MAP)]

    # What has been chosen

    @on(Select.Changed)
    @on(events.DescendantFocus)
    @on(TextBlock.Resized)
    @on(events.Resize)
    def _show_choices(self) -> None:
        ruin, skirmish, board = self._ruin, self._game == "skirmish", self.query_one(BoardWidget)
        self.query(".theirs").set(display=skirmish)
        board.display, self.query_one("#any").display = bool(ruin), not ruin
        board.value = _preview(ruin, skirmish) if ruin else None
        places = {
            picker: (side, self.app.catalog.get(Delver, str(picker.value)))
            for side, party in enumerate(self._parties[: 1 + skirmish])
            for picker in party
            if picker.value
        }
        goal: list[Words] = [GOALS[self._game]]
        if self.has_class("-tall"):
            for side, delver in places.values():
                goal += ["", [(delver.name, f"{SIDE_ROLES[side]} bold"), f" {delver.text}"]]
        elif ruin:
            goal.append([(ruin.text, "italic")])
        panel = self.query_one("#goal", TextBlock)
        panel.show(within(goal, *panel.size) if panel.size else goal)
        pointed = next((each for picker, each in places.items() if picker.has_focus_within), None)
        self.query_one(Lineup).value = [pointed] if pointed else list(places.values())
        self._describe(pointed[1] if pointed else None)

    def _describe(self, delver: Delver | None) -> None:
        """The delver whose row has the focus, or else the map."""
        subject, about = delver or self._ruin, self.query_one("#about")
        about.set_class(bool(delver), "-delver")
        about.border_title = content(subject.name if subject else "")
        about.border_subtitle = f"{delver.hp} HP" if delver else ""
        text: list[Words] = [[(subject.text if subject else "", "dim italic")]]
        self.query_one("#text", TextBlock).show(text + (self._kit(delver) if delver else []))

    def _kit(self, delver: Delver) -> list[Words]:
        roomy = self.has_class("-wide")
        stats = ", ".join(f"{stat.title()} {getattr(delver.stats, stat)}" for stat in STATS)
        lines: list[Words] = [
            [name.replace("_", " ").title(), (f" {in_words(adds.items())}" * roomy, "dim")]
            for name, adds in delver.gear.items()
        ]
        for spell in (self.app.catalog.get(Spell, id) for id in delver.spells):
            lines.append([(spell.name, "magic"), (f" {spell.text}" * roomy, "dim")])
        return [[(stats, "title")], *(lines if roomy else [joined(lines, ", ")])]

    # A player's own map

    def action_ask_for_file(self) -> None:
        text = "The path of a .tmx, .tmj or .json file. Its walls are a tile layer named walls."
        self.app.push_screen(Prompt("Open a Tiled map", text, Field(limit=400), self._open))

    def _open(self, written: str) -> None:
        if not (path := written.strip().strip("'\"")):
            return
        try:
            file = Path(path).expanduser()
        except RuntimeError:
            raise ArcoError(f"{plain(path)}: there is no such home folder") from None
        found = survey(file, self.app.catalog)
        self._maps.insert(0, ruin := found.playable())
        self._map.show(0, self._map_options())
        self._mode.show("delve" if ruin.peopled else "skirmish")
        self.action_first()
        self._show_choices()
        if found.warnings:
            self.app.say("; ".join(found.warnings), "warning")


def _preview(ruin: Ruin, skirmish: bool) -> Board:
    theirs = [Mark(lair.at, "Z" if lair.guardian else "z", "bad") for lair in ruin.lairs]
    marks = [
        Mark(ruin.start, "1", "good"),
        *([Mark(ruin.exit, "2", "bad")] if skirmish else theirs),
    ]
    return Board(Terrain(ruin, has_exit=not skirmish), Focus(ruin.start), marks=marks)
