"""A course of small games, each with a few tasks. No log records them."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from textual import events
from textual.app import ComposeResult

from arco_tui.bots.coach import Advice
from arco_tui.content.schemas.guides import Guide
from arco_tui.content.schemas.lessons import Lesson
from arco_tui.engine.game import Event
from arco_tui.teaching.bouts import Bout
from arco_tui.teaching.courses import FIRST, SECOND, courses
from arco_tui.teaching.practice import Practice
from arco_tui.teaching.scripts import ScriptedGame
from arco_tui.ui.art.words import Span
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.arena.scene import ArenaScene
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.seen import note_seen
from arco_tui.ui.text.hints import keyed, with_keys
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.text_block import TextBlock

_NOT_YET = "Not that one just yet: follow the line at the top, or press {tip} for help."


class LessonDialog(TextDialog):
    def hints(self) -> Sequence[Hint]:
        return [("confirm", "begin")]


class TutorialScreen(GameScreen):
    """It covers whatever opened it, and leaves that as it was."""

    DEFAULT_CSS = """
    TutorialScreen {
        & > #caption { display: none; height: 2; padding: 0 1; background: $raised; }
        & > #task {
            height: 1; padding: 0 1; background: $select; color: $title; text-style: bold;
            text-wrap: nowrap; text-overflow: ellipsis;
        }
    }
    TutorialScreen.-guide > #caption { display: block; }
    """
    BINDINGS = [bind("undo"), bind("confirm", "go_on", priority=True)]

    practice: Practice

    def __init__(self, course: str = FIRST) -> None:
        super().__init__(playable=True)
        self._courses = courses(self.app.catalog)
        self._course, self._at = course, 0
        self._caption, self._goal = TextBlock(id="caption"), TextBlock(id="task")
        self.set_class(isinstance(self._lesson, Guide), "-guide")

    def compose(self) -> ComposeResult:
        yield self._caption
        yield self._goal
        yield self.scenes
        yield KeyLine()

    async def on_mount(self) -> None:
        await self._begin(self._course, 0)

    def hints(self) -> Sequence[Hint]:
        hints = [("confirm", "continue")] if self._over else [*super().hints()]
        hints[3:3] = [("back", "leave")] * all(action != "back" for action, _ in hints)
        return hints

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("go_on", "undo"):
            return self._over == (action == "go_on")
        return super().check_action(action, parameters)

    # What the player asks for

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        if self.practice.allows(event.moves):
            self.practice.play(event.moves)
            await self._show(self.practice.steps[-1].events)
        else:
            self.app.say(with_keys(_NOT_YET, self.app.keymap))

    async def on_scene_choice_undone(self) -> None:
        self.practice.undo()
        while self.practice.game.asking and self.practice.steps[-1].undoable:
            self.practice.undo()
        await self._show(())

    def on_scene_coach_asked(self) -> None:
        assert self.scene
        game = self.practice.game
        if wanted := self.practice.wanted():
            self.scene.advise(Advice(tuple(wanted), self.practice.labels(wanted)))
            self.scene.redraw()
        else:
            self.run_worker(coach(self.scene, game), group="coach", exclusive=True)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._over and not isinstance(event.widget, KeyLine):
            self.action_go_on()

    def action_undo(self) -> None:
        self.post_message(Scene.ChoiceUndone())

    def action_go_on(self) -> None:
        self._go_to(self._at + (self.practice.game.result == "won"))

    def action_back(self) -> None:
        again = partial(self._go_to, self._at)
        if isinstance(self._lesson, Guide) and self._over:
            self._leave()
            return
        if isinstance(self._lesson, Guide):
            ways = [Choice("Start again", again), Choice("Leave the guide", self._leave)]
        else:
            ways = [
                Choice("Skip this lesson", partial(self._go_to, self._at + 1)),
                Choice("Start this lesson again", again),
                Choice("Leave the tutorial", self._leave),
            ]
        name = self._courses[self._course].name
        self.app.push_screen(Question(name, "", [Choice("Keep learning"), *ways]))

    # The course

    @property
    def _lessons(self) -> Sequence[Lesson | Guide]:
        return self._courses[self._course].lessons

    @property
    def _lesson(self) -> Lesson | Guide:
        return self._lessons[self._at]

    @property
    def _over(self) -> bool:
        return bool(self.scene and self.scene.snapshot.result)

    def _go_to(self, at: int) -> None:
        if at < len(self._lessons):
            self.call_later(self._begin, self._course, at)
        elif isinstance(lesson := self._lesson, Lesson):
            self._conclude(lesson)
        else:
            self._leave()

    async def _begin(self, course: str, at: int) -> None:
        note_seen(course)
        self._course, self._at = course, at
        if isinstance(lesson := self._lesson, Guide):
            self.practice = ScriptedGame(self.app.catalog, course, lesson)
        else:
            self.practice = Bout(self.app.catalog, lesson)
        await self._show(self.practice.game.events, fresh=True)
        if isinstance(lesson, Lesson):
            title = f"Lesson {at + 1} of {len(self._lessons)}: {lesson.name}"
            self.app.push_screen(LessonDialog(title, [self._words(*lesson.intro)]))

    def _conclude(self, lesson: Lesson) -> None:
        answers = [Choice("Leave the tutorial", self._leave)]
        if self._course == FIRST and (more := self._courses.get(SECOND)):
            go_on = partial(self.call_later, self._begin, SECOND, 0)
            answers.append(Choice("Go on to part two", go_on, more.about))
        name = self._courses[self._course].name
        self.app.push_screen(Question(name, self._words(*lesson.outro), answers))
        self.app.mash_guard.arm()

    def _leave(self) -> None:
        self.app.close_screen()
        self.app.mash_guard.arm()

    # Showing

    def _words(self, *paragraphs: str) -> list[Span]:
        return keyed("\n\n".join(paragraphs), self.app.keymap)

    async def _show(self, step: Sequence[Event], fresh: bool = False) -> None:
        practice, lesson = self.practice, self._lesson
        game, task = practice.game, practice.task
        endings = {None: task.goal, "won": "Well fought! Press {confirm} to go on."}
        goal = self._words(endings.get(game.result, "No harm done: try it again."))
        snapshot = Snapshot(game, step, can_undo=practice.steps[-1].undoable)
        transcript = Transcript(Snapshot(each.game, each.events) for each in practice.steps)
        with self.app.batch_update():
            scene = await self.scenes.show(snapshot, transcript, fresh)
            if isinstance(lesson, Guide):
                count = len(lesson.tasks)
                place = f"{min(len(practice.steps), count)} of {count}"
                text = lesson.outro if game.result == "won" else task.text
                self._caption.show([self._words(text)])
            else:
                place, arena = f"Lesson {self._at + 1}", cast(ArenaScene, scene)
                arena.concealed, arena.lesson = frozenset(lesson.conceals), self._words(task.text)
                arena.redraw()
            self._goal.show([[(f"{place} ▸ ", "focus"), *goal]])
        if game.result:
            self.app.mash_guard.arm()
