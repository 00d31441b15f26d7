"""Passing over the games that a run has left behind: its own events hold all that they came to.

They are most of a log, and going on with it needs none of them.
"""

import re
from collections.abc import Callable

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from arco_tui.engine.game import Event
from arco_tui.journal.format import Step

_ROOM_ENTERED = b'{"event":"run.room-entered"'
# A fight's queues are still checked, and with them go its fighters, whom they name.
_KEPT = ("defined", "arena.asked", "arena.entered")
# A backslash could spell any of the others.
_WORTH_READING = re.compile(rb'"(?:run\.|defined"|arena\.(?:asked|entered)")|\\')


class _Outline(Struct):
    """A step that has nothing beside its events which could outlast the room."""

    step: int
    undoable: bool = False
    back: int | None = None
    mark: None = None
    rules: None = None
    mods: None = None


_OUTLINE = Decoder(_Outline)


class Skimmer:
    def __init__(self, data: bytes) -> None:
        entry = data.rfind(_ROOM_ENTERED, 0, data.rfind(b"\n") + 1)
        self.end = data.rfind(b"\n", 0, max(0, entry)) + 1
        """Where the past ends: at the last whole line that enters a room."""
        self._hosting = False

    def step(self, line: bytes, decode: Callable[[bytes], Step[Event]]) -> Step[Event]:
        """The next step, without the events of a hosted game."""
        if self._hosting and not _WORTH_READING.search(line):
            try:
                found = _OUTLINE.decode(line)
                return Step(found.step, undoable=found.undoable, back=found.back)
            except (ValueError, RecursionError):
                pass
        step = decode(line)
        return replace(step, events=tuple(filter(self._lasts, step.events)))

    def _lasts(self, event: Event) -> bool:
        tag = str(event.__struct_config__.tag)
        if tag in ("run.guest-arrived", "run.guest-left"):
            self._hosting = tag == "run.guest-arrived"
        return not self._hosting or tag.startswith("run.") or tag in _KEPT
