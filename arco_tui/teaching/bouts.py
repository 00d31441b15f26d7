"""The arena's lessons. Play is free, and a task is done once its event has happened."""

from collections.abc import Iterable, Iterator

from arco_tui.content.catalog import Catalog
from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.lessons import Lesson, Task
from arco_tui.engine.game import Event
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy, OwnDie, Repertoire
from arco_tui.teaching.practice import Practice

_PATIENT = Boon("A patient crowd", "patience|99")
"""So that a crowd which is out of sight does not tire, and make the enemy hit harder."""


class Bout(Practice):
    def __init__(self, catalog: Catalog, lesson: Lesson) -> None:
        super().__init__(Arena.start(catalog, _setup(lesson)))
        self._tasks = lesson.tasks

    @property
    def task(self) -> Task:
        """The first that is still to do. Only one about a card cannot be done ahead of its turn."""
        events = [event for step in self.steps[1:] for event in step.events]
        latest = 0
        for task in self._tasks:
            start = latest if task.card else 0
            at = next(_completing(task, events[start:]), None)
            if at is None:
                return task
            latest = max(latest, start + at)
        return self._tasks[-1]


def _completing(task: Task, events: Iterable[Event]) -> Iterator[int]:
    for at, event in enumerate(events):
        named = not task.card or getattr(event, "card", "") == task.card
        if named and event.__struct_config__.tag == f"arena.{task.until}":
            yield at


def _setup(lesson: Lesson) -> ArenaSetup:
    return ArenaSetup(
        seed=lesson.seed,
        name="Recruit",
        hat=lesson.callings[0],
        weapon=lesson.callings[1],
        hp=lesson.hp,
        boons=(Boon("Recruit", f"max_hp|{lesson.hp}"), *[_PATIENT] * ("crowd" in lesson.conceals)),
        deck=tuple(Copy(uid, card) for uid, card in enumerate(lesson.deck, 1)),
        enemies=lesson.enemies,
        repertoire=Repertoire(lesson.combos, lesson.rehearsed),
        own_dice=tuple(map(OwnDie, lesson.dice)),
    )
