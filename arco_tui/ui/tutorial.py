"""Three short fights, each with a few tasks. Nothing of them is saved."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.lessons import Lesson, Task
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy
from arco_tui.journal.format import UNDO
from arco_tui.ui.arena.stage import ArenaStage
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.glossary import highlighted
from arco_tui.ui.hints import with_keys
from arco_tui.ui.page import Handler, Hint, Page
from arco_tui.ui.seen import note_seen
from arco_tui.ui.sight import Sight
from arco_tui.ui.widgets.choices import Choice
from arco_tui.ui.widgets.popup import Ask, Popup

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell


def lesson_setup(lesson: Lesson) -> ArenaSetup:
    return ArenaSetup(
        seed=lesson.seed,
        name="Recruit",
        hat=lesson.callings[0],
        weapon=lesson.callings[1],
        hp=lesson.hp,
        boons=(Boon("Recruit", f"max_hp|{lesson.hp}"),),
        deck=tuple(Copy(uid, card) for uid, card in enumerate(lesson.deck, 1)),
        enemies=lesson.enemies,
    )


class Tutorial(Page):
    scope = "arena"

    game: Arena
    _done: frozenset[str]
    """The events that have happened in this lesson, as tasks name them."""
    _log: list[str]
    _earlier: list[tuple[Arena, frozenset[str], list[str]]]

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.lessons = sorted(ui.catalog.all(Lesson).values(), key=lambda lesson: lesson.number)
        note_seen("tutorial")
        self._begin(0)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def opened(self) -> None:
        lesson = self.lessons[self.at]
        text = highlighted(with_keys(lesson.text, self.ui.keymap))
        title = f"Lesson {self.at + 1} of {len(self.lessons)}: {lesson.name}"
        self.ui.open(Popup(self.ui, title, [text]))

    def send(self, move: Move | str) -> None:
        if move == UNDO:
            if not self._earlier:
                raise IllegalMove("there is nothing to undo: what has been revealed stands")
            self.game, self._done, self._log = self._earlier.pop()
            self._show(())
            return
        game = self.game.clone()
        events = game.play(move)
        undoable = game.can_take_back(events)
        self._earlier = [*self._earlier, (self.game, self._done, self._log)] if undoable else []
        self.game = game
        self._show(events)

    def consult(self) -> None:
        """The coach is free to all in a lesson."""

    def paint(self, canvas: Canvas) -> None:
        top, rest = canvas.rows(1, None)
        self.stage.paint(rest)
        goal = with_keys(self._task.goal, self.ui.keymap)
        if self.game.result:
            goal = "Well fought!" if self.game.result == "won" else "No harm done: try it again."
            canvas.hot(self._go_on)
        top.fill("on select").text(1, 0, [(f"Lesson {self.at + 1} ▸ ", "focus"), goal], "title")

    def hints(self) -> Sequence[Hint]:
        if self.game.result:
            return [("confirm", "continue"), ("back", "leave")]
        return [*self.stage.hints(), ("back", "leave")]

    def handler(self, action: str) -> Handler | None:
        return self._go_on if self.game.result and action == "confirm" else super().handler(action)

    def do_back(self) -> None:
        if not self.stage.cancel():
            answers = [
                Choice("Keep learning"),
                Choice("Skip this lesson", lambda: self._move_to(self.at + 1)),
                Choice("Start this lesson again", lambda: self._move_to(self.at)),
                Choice("Leave the tutorial", self.close),
            ]
            self.ui.open(Ask(self.ui, "Tutorial", "", answers))

    @property
    def _task(self) -> Task:
        tasks = self.lessons[self.at].tasks
        return next((task for task in tasks if task.until not in self._done), tasks[-1])

    def _begin(self, at: int) -> None:
        self.at = at
        self.game = Arena.start(self.ui.catalog, lesson_setup(self.lessons[at]))
        self._earlier, self._done, self._log = [], frozenset(), []
        self.focus = self.stage = ArenaStage(self.ui, self)
        self._show(self.game.events, opening=True)

    def _show(self, events: Sequence[Event], opening: bool = False) -> None:
        sight = Sight(self.game, events)
        if not opening:
            self._done |= {str(e.__struct_config__.tag).removeprefix("arena.") for e in events}
        self.stage.log = self._log = [*self._log, *sight.told]
        self.stage.show(sight)
        self.stage.counsel.words = "", highlighted(with_keys(self._task.text, self.ui.keymap))
        if self.game.result:
            self.ui.guard()

    def _go_on(self) -> None:
        self._move_to(self.at + (self.game.result == "won"))

    def _move_to(self, at: int) -> None:
        if at < len(self.lessons):
            self._begin(at)
            self.opened()
        else:
            self.close()
            self.ui.say("That is all you need. Start a run: hints will explain the rest.", "good")
        self.ui.guard()
