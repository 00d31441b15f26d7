"""The arena's lessons and the side games' guides, by ear."""

from collections import deque
from functools import partial

from arco_tui.content.schemas.guides import Guide
from arco_tui.content.schemas.lessons import Lesson, Task
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.journal.format import ABANDON, UNDO, Terms
from arco_tui.lines import questions
from arco_tui.lines.aloud import aloud
from arco_tui.lines.console import Back, Console, Option, command
from arco_tui.lines.conversation import RESIGN, Conversation
from arco_tui.lines.menu.home import Home
from arco_tui.matches.client import MatchClient
from arco_tui.matches.update import Update
from arco_tui.teaching.bouts import Bout
from arco_tui.teaching.courses import courses
from arco_tui.teaching.practice import Practice
from arco_tui.teaching.scripts import ScriptedGame

_WAYS_OUT = "Type skip for the next lesson, restart for this one, or menu."


class _Interrupted(Exception):
    def __init__(self, onwards: bool) -> None:
        self.onwards = onwards


def contents(home: Home) -> None:
    found = courses(home.catalog).items()
    options = [
        Option(f"{each.name}: {each.about}", partial(course, home, id)) for id, each in found
    ]
    home.console.browse("Tutorial. Each takes a few minutes.", lambda: options)


def course(home: Home, id: str) -> None:
    lessons = courses(home.catalog)[id].lessons
    for number, lesson in enumerate(lessons, 1):
        if isinstance(lesson, Lesson):
            home.console.say("", f"Lesson {number} of {len(lessons)}: {lesson.name}.")
            home.console.say(*aloud("\n".join(lesson.intro)), *[_WAYS_OUT] * (number == 1))
        while not _learn(home, id, lesson):
            home.console.say("No harm done: try it again.")
    last = lessons[-1]
    home.console.say(*aloud(last.outro if isinstance(last, Guide) else "\n".join(last.outro)))


def _learn(home: Home, id: str, lesson: Lesson | Guide) -> bool:
    """Whether to go on to the next."""
    catalog = home.catalog
    practice = (
        Bout(catalog, lesson) if isinstance(lesson, Lesson) else ScriptedGame(catalog, id, lesson)
    )
    try:
        _Lesson(practice, home.console).hold()
    except _Interrupted as interruption:
        return interruption.onwards
    return practice.game.result == "won"


class _PracticeClient(MatchClient):
    """Where a task wants one decision, that is the only move, however many steps it has."""

    def __init__(self, practice: Practice) -> None:
        self.practice, self.updates = practice, deque()
        self._publish(list(practice.game.events))

    @property
    def seats(self) -> list[int]:
        return [0]

    def submit(self, seen: Update, move: Move | str) -> None:
        practice, wanted = self.practice, self.practice.wanted()
        if move == UNDO:
            practice.undo()
            self._publish([])
            return
        if wanted and str(move).lower() != str(wanted[0]).lower():
            raise IllegalMove("not that one just yet: this task has only the one choice")
        practice.play(wanted or [move])
        self._publish(list(practice.steps[-1].events))

    def resign(self, seat: int) -> None:
        raise Back

    def close(self) -> None:
        """No log records it."""

    def _publish(self, events: list[Event]) -> None:
        game, steps = self.practice.game, self.practice.steps
        moves = () if game.result else self.practice.wanted()[:1] or game.legal_moves()
        self.updates.append(
            Update(
                seat=0,
                terms=Terms(),
                log="",
                step=len(steps) - 1,
                game=game,
                events=tuple(event.seen_by(0) for event in events),
                moves=tuple(map(str, moves)),
                can_undo=steps[-1].undoable,
            )
        )


class _Lesson(Conversation):
    greeting = ()

    def __init__(self, practice: Practice, console: Console) -> None:
        super().__init__(_PracticeClient(practice), console)
        self.practice = practice
        self._task: Task | None = None

    def guidance(self) -> list[str]:
        before, self._task = self._task, self.practice.task
        return [] if before == self._task else self._task_in_words()

    def advice(self) -> list[str]:
        return self._task_in_words() if self.practice.wanted() else questions.advice(self.seen.game)

    def obey(self, text: str) -> None:
        word = command(text)
        if word in ("skip", "restart"):
            raise _Interrupted(onwards=word == "skip")
        if word in (ABANDON, RESIGN):
            raise Back
        if word == "task":
            self.say(*self._task_in_words())
            return
        super().obey(text)
        self.say(*[f"Type task to hear your task again. {_WAYS_OUT}"] * (word == "help"))

    def _task_in_words(self) -> list[str]:
        task = self.practice.task
        return aloud(f"{task.text}\nYour task: {task.goal}")
