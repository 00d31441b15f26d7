"""Following a run step by step, to see which laurels' conditions it meets."""

import operator
import tomllib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, NamedTuple

from arco_tui.content.conditions import GAUGES, Comparison, comparisons, pattern
from arco_tui.content.schemas.cards import unupgraded
from arco_tui.content.schemas.career import Laurel
from arco_tui.engine.game import Event
from arco_tui.engine.places import bundled
from arco_tui.journal.career.entries import is_modded, mode_of
from arco_tui.journal.career.gauges import READINGS
from arco_tui.journal.format import Step
from arco_tui.run.state import RunState

_SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ENDS_SPANS = {
    "run.act-began": ("act", "fight", "turn"),
    "run.guest-arrived": ("fight", "turn"),
    "arena.turn-began": ("turn",),
}


class _Try(NamedTuple):
    """How far a laurel has got in its present span."""

    amount: int = 0
    values: frozenset[object] = frozenset()
    spoiled: bool = False


class _Watch(NamedTuple):
    laurel: Laurel
    tests: tuple[Comparison, ...]
    only: tuple[Comparison, ...] = ()
    spoils: bool = False


class Judge:
    def __init__(self, laurels: Iterable[Laurel]) -> None:
        self.met: dict[str, int] = {}
        """The step at which each laurel's condition was met. An undo takes some out again."""
        self.settled: dict[str, int] = {}
        """Those of them that no undo can reach."""
        self._tries: dict[str, _Try] = {}
        self._earlier: dict[int, tuple[dict[str, int], dict[str, _Try]]] = {}
        self._watches: dict[object, list[_Watch]] = defaultdict(list)
        self._spans: dict[str, str] = {}
        for laurel in laurels:
            if laurel.when:
                self._watch(laurel)

    def follow(self, step: Step[Event], run: RunState, marks: Collection[str]) -> None:
        """Take in the next step, with the run and its marks as they are after it."""
        if step.back is not None:
            self.met, self._tries = self._earlier.pop(step.back, (self.met, self._tries))
            return
        if step.undoable:
            self._earlier[step.step - 1] = self.met.copy(), self._tries.copy()
        for event in step.events:
            tag = event.__struct_config__.tag
            if spans := _ENDS_SPANS.get(str(tag)):
                self._tries = {k: v for k, v in self._tries.items() if self._spans[k] not in spans}
            for watch in self._watches.get(tag, ()):
                laurel = watch.laurel
                done = laurel.id not in self.met and self._completes(watch, event, run)
                if done and can_earn(laurel, marks):
                    self.met[laurel.id] = step.step
        if not (step.undoable or step.mark):
            self._earlier.clear()
            self.settled = self.met.copy()

    def _watch(self, laurel: Laurel) -> None:
        self._spans[laurel.id] = laurel.within
        for event, tests in map(pattern, laurel.unless):
            self._watches[event].append(_Watch(laurel, tests, spoils=True))
        event, tests = pattern(laurel.when)
        self._watches[event].append(_Watch(laurel, tests, comparisons(laurel.only, GAUGES)))

    def _completes(self, watch: _Watch, event: Event, run: RunState) -> bool:
        laurel = watch.laurel
        if not all(_holds(test, _field(event, test.field)) for test in watch.tests):
            return False
        so_far = self._tries.get(laurel.id, _Try())
        if watch.spoils or so_far.spoiled:
            self._tries[laurel.id] = _Try(spoiled=True)
            return False
        if not all(_holds(test, READINGS[test.field](run)) for test in watch.only):
            return False
        if laurel.different:
            values = so_far.values | {_plainly(_field(event, laurel.different))}
            now = _Try(len(values), values)
        else:
            now = _Try(so_far.amount + ((_field(event, laurel.total) or 0) if laurel.total else 1))
        self._tries[laurel.id] = now
        return now.amount >= laurel.times


def can_earn(laurel: Laurel, marks: Collection[str]) -> bool:
    """A modded run earns only the laurels that mods bring."""
    return laurel.mode == mode_of(marks) and not (is_modded(marks) and laurel.id in _built_in())


@cache
def _built_in() -> frozenset[str]:
    """From the one file, since building all the content without its mods takes far longer."""
    listed = tomllib.loads((bundled("content") / "laurels.toml").read_text("utf-8"))
    return frozenset(listed["laurel"])


def _field(event: Event, name: str) -> Any:
    return operator.attrgetter(name)(event)


def _holds(test: Comparison, value: object) -> bool:
    if isinstance(test.value, str):
        return _SIGNS[test.sign](_plainly(value), _plainly(test.value))
    return _SIGNS[test.sign](value, test.value) if value is not None else test.sign == "!="


def _plainly(value: object) -> str:
    """As a condition spells it. An upgraded card counts as the card."""
    return unupgraded(str(value).lower().replace(" ", "_"))
