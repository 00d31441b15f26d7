"""Three short fights, each with a few tasks. No log records them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.lessons import Lesson, Task
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy, Repertoire
from arco_tui.journal.format import UNDO
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.arena.scene import ArenaScene
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.seen import note_seen
from arco_tui.ui.text.content import content
from arco_tui.ui.text.hints import keyed
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice

_PATIENT = Boon("A patient crowd", "patience|99")
"""So that a crowd which is out of sight does not tire, and make the enemy hit harder."""
_RECIPES = Repertoire(known=("cancan", "one_two", "shin_and_chin"))


def lesson_setup(lesson: Lesson) -> ArenaSetup:
    return ArenaSetup(
        seed=lesson.seed,
        name="Recruit",
        hat=lesson.callings[0],
        weapon=lesson.callings[1],
        hp=lesson.hp,
        boons=(Boon("Recruit", f"max_hp|{lesson.hp}"), *[_PATIENT] * ("crowd" in lesson.conceals)),
        deck=tuple(Copy(uid, card) for uid, card in enumerate(lesson.deck, 1)),
        enemies=lesson.enemies,
        repertoire=_RECIPES,
    )


class Step(NamedTuple):
    game: Arena
    events: Sequence[Event]
    undoable: bool = False


class LessonDialog(TextDialog):
    def hints(self) -> Sequence[Hint]:
        return [("confirm", "begin")]


class TutorialScreen(GameScreen):
    DEFAULT_CSS = """
    TutorialScreen #goal {
        height: 1; padding: 0 1; background: $select; color: $title; text-style: bold;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS = [bind("undo"), bind("confirm", "go_on", priority=True)]

    def __init__(self) -> None:
        super().__init__(playable=True)
        self.lessons = sorted(self.app.catalog.all(Lesson).values(), key=lambda each: each.number)
        self._at, self._goal = 0, Static(id="goal")
        self._steps: list[Step] = []

    def compose(self) -> ComposeResult:
        yield self._goal
        yield self.scenes
        yield KeyLine()

    async def on_mount(self) -> None:
        note_seen("tutorial")
        await self._begin(0)

    @property
    def game(self) -> Arena:
        return self._steps[-1].game

    def hints(self) -> Sequence[Hint]:
        hints = [("confirm", "continue")] if self._over else [*super().hints()]
        return [*hints, *[("back", "leave")] * all(action != "back" for action, _ in hints)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("go_on", "undo"):
            return self._over == (action == "go_on")
        return super().check_action(action, parameters)

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        for move in event.moves:
            await self._play(move)

    async def on_scene_choice_undone(self) -> None:
        await self._play(UNDO)
        while self.game.asking and self._steps[-1].undoable:
            await self._play(UNDO)

    def on_scene_coach_asked(self) -> None:
        if self.scene:
            self.run_worker(coach(self.scene, self.game), group="coach", exclusive=True)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._over and not isinstance(event.widget, KeyLine):
            self.action_go_on()

    def action_undo(self) -> None:
        self.post_message(Scene.Moved([UNDO]))

    def action_go_on(self) -> None:
        self.call_later(self._begin, self._at + (self.game.result == "won"))

    def action_back(self) -> None:
        answers = [
            Choice("Keep learning"),
            Choice("Skip this lesson", partial(self.call_later, self._begin, self._at + 1)),
            Choice("Start this lesson again", partial(self.call_later, self._begin, self._at)),
            Choice("Leave the tutorial", self.app.close_screen),
        ]
        self.app.push_screen(Question("Tutorial", "", answers))

    @property
    def _over(self) -> bool:
        return bool(self._steps and self.game.result)

    @property
    def _task_in_hand(self) -> Task:
        """The first that is still to do, whatever the order in which the others were done."""
        done = {event.__struct_config__.tag for step in self._steps[1:] for event in step.events}
        tasks = self.lessons[self._at].tasks
        return next((task for task in tasks if f"arena.{task.until}" not in done), tasks[-1])

    async def _begin(self, at: int) -> None:
        if at == len(self.lessons):
            self.app.close_screen()
            self.app.say("That is all you need. Start a run: hints will explain the rest.")
        else:
            lesson = self.lessons[at]
            game = Arena.start(self.app.catalog, lesson_setup(lesson))
            self._at, self._steps = at, [Step(game, game.events)]
            await self._show(game.events, fresh=True)
            title = f"Lesson {at + 1} of {len(self.lessons)}: {lesson.name}"
            self.app.push_screen(
                LessonDialog(title, [keyed("\n\n".join(lesson.intro), self.app.keymap)])
            )
        self.app.mash_guard.arm()

    async def _play(self, move: Move | str) -> None:
        if move != UNDO:
            game = self.game.clone()
            step = game.play(move)
            self._steps.append(Step(game, step, game.can_take_back(step)))
            await self._show(step)
        elif self._steps[-1].undoable:
            self._steps.pop()
            await self._show(())
        else:
            raise IllegalMove("there is nothing to undo: what has been revealed stands")
        if self._over:
            self.app.mash_guard.arm()

    async def _show(self, step: Sequence[Event], fresh: bool = False) -> None:
        task, keymap = self._task_in_hand, self.app.keymap
        endings = {None: task.goal, "won": "Well fought!"}
        goal = keyed(endings.get(self.game.result, "No harm done: try it again."), keymap)
        self._goal.update(content([(f"Lesson {self._at + 1} ▸ ", "focus"), *goal]), layout=False)
        snapshot = Snapshot(self.game, step, can_undo=self._steps[-1].undoable)
        transcript = Transcript(Snapshot(each.game, each.events) for each in self._steps)
        with self.app.batch_update():
            scene = cast(ArenaScene, await self.scenes.show(snapshot, transcript, fresh))
            scene.concealed = frozenset(self.lessons[self._at].conceals)
            scene.lesson = keyed(task.text, keymap)
            scene.redraw()
