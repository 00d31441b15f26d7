"""Three short fights, each with a few tasks. Nothing of them is saved."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.lessons import Lesson, Task
from arco_tui.engine.game import Event
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy
from arco_tui.ui.legacy.arena.practice import Practice
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.hints import keyed, with_keys
from arco_tui.ui.legacy.page import Handler, Hint
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask, Popup
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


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


class Tutorial(Practice):
    def __init__(self, ui: "Shell") -> None:
        self.lessons = sorted(ui.catalog.all(Lesson).values(), key=lambda lesson: lesson.number)
        self.at = 0
        super().__init__(ui, Arena.start(ui.catalog, lesson_setup(self.lessons[0])))
        note_seen("tutorial")

    def opened(self) -> None:
        lesson = self.lessons[self.at]
        text = keyed("\n\n".join(lesson.intro), self.ui.keymap)
        title = f"Lesson {self.at + 1} of {len(self.lessons)}: {lesson.name}"
        self.ui.open(Popup(self.ui, title, [text]))

    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        self.stage.counsel.words = "", keyed(self._task.text, self.ui.keymap)
        if self.stage.view.result:
            self.ui.guard()

    def paint(self, canvas: Canvas) -> None:
        top, rest = canvas.rows(1, None)
        super().paint(rest)
        goal = with_keys(self._task.goal, self.ui.keymap)
        if result := self.stage.view.result:
            goal = "Well fought!" if result == "won" else "No harm done: try it again."
            canvas.hot(self._go_on)
        line: Words = [(f"Lesson {self.at + 1} ▸ ", "focus"), goal]
        top.fill("on select").text(1, 0, line, "title", cut=True)

    def hints(self) -> Sequence[Hint]:
        going_on = [("confirm", "continue")] if self.stage.view.result else super().hints()
        return [*going_on, *[("back", "leave")] * self.stage.selection.empty]

    def handler(self, action: str) -> Handler | None:
        if self.stage.view.result and action == "confirm":
            return self._go_on
        return super().handler(action)

    def leave(self) -> None:
        answers = [
            Choice("Keep learning"),
            Choice("Skip this lesson", lambda: self._move_to(self.at + 1)),
            Choice("Start this lesson again", lambda: self._move_to(self.at)),
            Choice("Leave the tutorial", self.close),
        ]
        self.ui.open(Ask(self.ui, "Tutorial", "", answers))

    @property
    def _task(self) -> Task:
        """The first that is still to do, whatever the order in which the others were done."""
        done = {e.__struct_config__.tag for step in self.steps[1:] for e in step.sight.step}
        tasks = self.lessons[self.at].tasks
        return next((task for task in tasks if f"arena.{task.until}" not in done), tasks[-1])

    def _go_on(self) -> None:
        self._move_to(self.at + (self.stage.view.result == "won"))

    def _move_to(self, at: int) -> None:
        if at < len(self.lessons):
            self.at = at
            self.begin(Arena.start(self.ui.catalog, lesson_setup(self.lessons[at])))
            self.opened()
        else:
            self.close()
            self.ui.say("That is all you need. Start a run: hints will explain the rest.", "good")
        self.ui.guard()
