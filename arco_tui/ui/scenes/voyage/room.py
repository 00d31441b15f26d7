"""What the rooms that wait for a choice share."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from arco_tui.run.view import RunView, StopView, WareView
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.voyage.base import TIP, VoyageScene
from arco_tui.ui.scenes.voyage.belongings import Belongings
from arco_tui.ui.text.goods import Good, combos_opened, describe_ware, good_of, inspection
from arco_tui.ui.widgets.combo_book import combo_dialog
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.lists import Choice

S = TypeVar("S", bound=StopView)

CHOSEN: Span = ("✓ chosen", "good bold")
OVERLAY_HINTS: Sequence[Hint] = [
    TIP,
    ("deck", "deck"),
    ("combos", "combos"),
    ("gear", "gear"),
    ("wine", "wine"),
    ("map", "map"),
    ("search", "compendium"),
]


class _Leaving(Question):
    """The key that leaves a room says yes too, so that a skip is two presses of it."""

    BINDINGS = [bind("pass")]

    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), ("pass", "yes")]

    def action_pass(self) -> None:
        self.answers.highlighted = 1
        self.answers.action_select()


class RoomScene(VoyageScene, Generic[S]):
    DEFAULT_CSS = """
    RoomScene Belongings { display: none; }
    .-wide.-tall RoomScene Belongings { display: block; }
    RoomScene #details {
        height: 7; padding: 0 1; border: round $frame;
    }
    .-tall RoomScene #details { height: 11; }
    """

    chosen = ("", 0)
    """In a replay, the verb of the move that was made from here, and the index that it names."""

    @property
    def stop(self) -> S:
        return cast(S, self.view.stop)

    @property
    def motto(self) -> str:
        """Stands in for the news when there is none."""
        return ""

    def furnish(self) -> ComposeResult:
        """The room's own widgets. The first that can takes the focus."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from super().compose()
        self._room = Vertical(*self.furnish())
        self.body = Horizontal(self._room, Belongings())
        yield self.body

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        self.chosen = ("", 0)
        self.query_one(Belongings).show(self.view)
        self.enter_room()

    def enter_room(self) -> None:
        self.tell(self.news() or self.motto)
        self.give_focus(next(each for each in self._room.walk_children(Widget) if each.can_focus))

    def point_at(self, verb: str, index: int) -> None:
        if not self.playable:
            self.chosen = verb, index

    def guard_keys(self) -> None:
        """There is a new choice, which a key that is being mashed must not make."""
        if self.playable:
            self.app.mash_guard.arm()

    def inspect(self, title: str, goods: Sequence[Good], more: Sequence[Words] = ()) -> None:
        self.app.push_screen(TextDialog(title, inspection(title, goods, self.app.catalog, more)))

    def inspect_ware(self, ware: WareView) -> None:
        if ware.combo:
            self.app.push_screen(
                combo_dialog(ware.combo, self.view.deck, self.snapshot.lore, self.app.catalog)
            )
        else:
            self.inspect(ware.name, [good_of(ware)], combos_opened(ware.opens, self.snapshot.lore))

    def describe_ware(self, ware: WareView) -> list[Words]:
        return describe_ware(ware, self.view, self.snapshot.lore, self.app.catalog)

    def take_back(self) -> bool:
        """Undo the move that asked this question, if the rules allow it."""
        if undoing := self.live and self.snapshot.can_undo:
            self.send("undo")
        return undoing

    @property
    def way_back(self) -> str:
        """What Esc does at a question."""
        return "back" if self.snapshot.can_undo else "menu"

    def ask_first(self, title: str, warning: str, answer: str, move: str = "leave") -> None:
        """Staying is the first answer, so that no stray key gives up a reward."""
        if self.live:
            answers = [Choice("Stay"), Choice(answer, lambda: self.send(move))]
            self.app.push_screen(_Leaving(title, warning, answers))
