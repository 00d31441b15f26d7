"""The career's first page: the wall, its chosen hero, the nearest goal and the chief figures."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import OptionList

from arco_tui.content.schemas.fighters import Archetype, Calling
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.figures import Figures, figures
from arco_tui.journal.career.goals import nearest_goal
from arco_tui.journal.career.wall import Cell, Wall, wall
from arco_tui.ui.art.avatar import CALLING_ROLES, Outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.art.scenery import paint_shore
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.career.base import (
    CareerPage,
    Framed,
    has_replay,
    replay_at,
    replay_words,
    setup_for,
)
from arco_tui.ui.screens.career.figures import FigureList, challenges_won, sections
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.text.career import goal_words
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.base import Across, Down
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.ui.widgets.wall import Spot, WallFace, WallWidget

_INVITATION = "win, and a banner hangs here"


class Champion(Picture[Portrait]):
    def draw(self, canvas: Canvas, who: Portrait) -> None:
        paint_portrait(paint_shore(canvas, canvas.height), who, self.app.catalog, self.app.look)


class WallPage(CareerPage):
    DEFAULT_CSS = """
    WallPage {
        layout: horizontal;
        WallWidget { height: 1fr; max-height: 28; }
        #foot { height: 3; padding: 0 1; }
        #chosen { height: 1; }
        #goal { height: 1fr; }
        Champion, Framed { display: none; }
    }
    .-wide WallPage Framed { display: block; width: 35; }
    .-tall WallPage {
        #foot { height: 9; margin-top: 1; }
        Champion { display: block; width: 22; margin-right: 2; }
        #chosen { height: 1fr; }
        #goal { height: 2; }
    }
    """
    BINDINGS = [
        bind("watch_moment", "watch"),
        bind("career_goal", "next_goal"),
        bind("right", "cross(True)"),
        bind("left", "cross(False)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._wall, self._figures = WallWidget(), FigureList()
        self._champion = Champion()
        self._unlisted: Callable[[], Figures] | None = None
        self._chosen, self._goal = TextBlock(id="chosen"), TextBlock(id="goal")

    def compose(self) -> ComposeResult:
        with Down():
            yield self._wall
            yield Across(self._champion, Down(self._chosen, self._goal), id="foot")
        yield Framed(self._figures)

    @property
    def cell(self) -> Cell:
        assert self._wall.value
        return self._wall.value.cell

    def show(self, career: Career, modded: bool) -> None:
        catalog, before = self.app.catalog, self._wall.value
        self._open_tier, self._next = career.highest_tier(), nearest_goal(career, catalog)
        shown = wall(career, catalog, modded=modded)
        cursor = before.cursor if before else _latest(career, shown)
        name = "The modded wall" if modded else "The Colosseum wall"
        self._wall.value = WallFace(shown, name, cursor)
        self._unlisted = partial(figures, career, catalog, modded=modded)
        self._list_figures()
        self._bare = not shown.won
        self._goal.show([goal_words(self._next, self.app.keymap.label("career_goal"))])
        self._tell()

    def hints(self) -> Sequence[Hint]:
        if self._figures.has_focus:
            return [(("up", "down"), "choose"), *self._figures.hints(), ("left", "the wall")]
        place = self._wall.value and self.cell.place
        return [
            (("left", "up", "down", "right"), "choose"),
            ("confirm", "sail"),
            *[("watch_moment", "watch the win")] * has_replay(place),
        ]

    def on_resize(self) -> None:
        if self._figures.has_focus:  # it may have no room left
            self.action_cross(True)
        if self._wall.value:
            self._list_figures()
            self._tell()

    def action_cross(self, to_figures: bool) -> None:
        (self._figures if to_figures and self.screen.has_class("-wide") else self._wall).focus()

    def action_watch(self) -> None:
        if self.cell.place is None:
            raise ArcoError("This hero has no win to watch yet.")
        self.post_message(replay_at(self.cell.place, from_start=True))

    @on(events.Click, "#goal")
    def action_next_goal(self) -> None:
        self.post_message(setup_for(self._next))

    def on_wall_widget_picked(self, event: WallWidget.Picked) -> None:
        self.post_message(Open("new run", {"hero": event.cell.hero, "tier": self._tier_to_try}))

    def _list_figures(self) -> None:
        """They take a while in a long career, so not until there is room to show them."""
        if self._unlisted and self.screen.has_class("-wide"):
            told, self._unlisted = self._unlisted(), None
            self._figures.show([*sections(told, 4), challenges_won(told)])

    @property
    def _tier_to_try(self) -> int:
        """The lowest that would raise the chosen cell."""
        return 0 if self.cell.tier is None else min(self._open_tier, self.cell.tier + 1)

    @on(WallWidget.Moved)
    @on(events.DescendantFocus)
    @on(OptionList.OptionHighlighted)
    def _tell(self) -> None:
        cell, catalog, keys = self.cell, self.app.catalog, self.app.keymap
        archetype = catalog.get(Archetype, cell.archetype)
        hat, weapon = (catalog.get(Calling, id) for id in cell.callings)
        outfit = Outfit(hat.hat, weapon.weapon, hat.id, weapon.id)
        self._champion.value = Portrait(outfit=outfit, mood="glad" if cell.wins else "calm")
        one, other = ((each.name, CALLING_ROLES.get(each.id, "accent")) for each in (hat, weapon))
        hero: Words = [(archetype.name, "title"), (" of ", "dim"), one, (" and ", "dim"), other]
        sail: Words = [
            (keys.label("confirm"), "key"),
            (f" sets up a run at tier {self._tier_to_try}.", "dim"),
        ]
        ways = joined([sail, replay_words(cell.place, keys.label("watch_moment"), "the win")], " ")
        invited = self._bare and not cell.tries
        standing = [(_INVITATION, "gold")] if invited else _standing(cell)
        if self._figures.has_focus:
            self._chosen.show(self._figures.told)
        elif self._champion.display:
            self._chosen.show([hero, standing, highlighted(archetype.text), "", ways])
        else:
            self._chosen.show([joined([hero, standing])])


def _standing(cell: Cell) -> Words:
    tries = counted(cell.tries, "try", "tries")
    if cell.tier is None:
        return [(f"no win in {tries}", "warn") if cell.tries else ("not tried yet", "dim")]
    return joined([[(f"best tier {cell.tier}", "gold bold")], f"won {cell.wins} of {tries}"])


def _latest(career: Career, shown: Wall) -> Spot:
    """The cell of the hero who sailed last."""
    for last in career.runs[-1:]:
        for row, cells in enumerate(shown.rows):
            for column, cell in enumerate(cells):
                if (cell.archetype, {*cell.callings}) == (last.archetype, {*last.callings}):
                    return Spot(row, column)
    return Spot()
