"""Tells a mashed key from a meant one."""

from time import monotonic

from arco_tui.ui.keys import PICKS

PAUSE = 0.3
"""A gap this long between presses means that the player has looked at the screen."""
FIRST_REPEAT = 0.7
"""A key that is held down waits up to this long before it starts to repeat."""
MEMORY = 1.5

_COMMITTING = frozenset({"confirm", "pass", "back", "pick", "click"})


class MashGuard:
    """After the scene changes, keys that merely carry on the burst that changed it are dropped.

    A pause, or any key that was not part of the burst, counts at once and ends the guard.
    """

    def __init__(self) -> None:
        self.clock = monotonic
        self._pressed: dict[str, float] = {}
        self._last = 0.0
        self._pause = PAUSE
        self._stale: set[str] = set()

    def arm(self, firmly: bool = False) -> None:
        self._pause = FIRST_REPEAT if firmly else PAUSE
        self._stale = {key for key, when in self._pressed.items() if self._last - when < MEMORY}

    def startle(self) -> None:
        """The screen has changed by itself, so a key that is already on its way is not meant."""
        self._last, self._pause, self._stale = self.clock(), PAUSE, set(_COMMITTING)

    def lets(self, action: str) -> bool:
        now = self.clock()
        action = "pick" if action in PICKS else action
        if now - self._last >= self._pause or action not in self._stale:
            self._stale = set()
        self._last = self._pressed[action] = now
        self._pause = PAUSE
        return not (action in self._stale and action in _COMMITTING)
