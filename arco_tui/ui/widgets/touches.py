"""A finger on a touch screen, which the web page reports as a mouse with Alt held.

With Shift too it is a tap, which clicks. A finger cannot hover, so on a widget that is `TAP_TWICE`
the first tap only points, and the player can read before choosing.

Otherwise it is moving, and with Ctrl it rested first. It drags a widget that is `DRAGGABLE`.
Anywhere else it scrolls or, having rested, points.
"""

from collections.abc import Iterator

from textual import events
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.screen import Screen
from textual.scrollbar import ScrollBar

NOTCH = Offset(6, 2)
"""The cells that a finger crosses for each notch of the wheel."""


class Touches:
    def __init__(self) -> None:
        self._start = self._scrolled_to = Offset()
        self._dragging = self._explained = False
        self._pointed: object = None

    def as_mouse(self, event: events.Event, screen: Screen[object]) -> Iterator[events.Event]:
        if not (isinstance(event, events.MouseEvent) and event.meta and event.button == 1):
            self._pointed = None
            yield event
        elif event.shift:
            yield from self._tap(event, screen)
        else:
            yield from self._move(event, screen)

    def _tap(self, event: events.MouseEvent, screen: Screen[object]) -> Iterator[events.Event]:
        here, before = event.screen_offset, self._pointed
        careful = _has(screen, here, "TAP_TWICE")
        self._pointed = _thing_at(event, screen) if careful else None
        yield _event(events.MouseMove, here)
        if not careful or self._pointed == before:
            self._pointed = None
            yield _event(events.MouseDown, here, button=1)
            yield _event(events.MouseUp, here, button=1)
            return
        screen.app.clear_notifications()
        if not self._explained:
            self._explained = True
            screen.notify("Tap it again to choose it.", timeout=3)

    def _move(self, event: events.MouseEvent, screen: Screen[object]) -> Iterator[events.Event]:
        here, self._pointed = event.screen_offset, None
        if isinstance(event, events.MouseDown):
            self._start = self._scrolled_to = here
            self._dragging = _has(screen, here, "DRAGGABLE")
        if self._dragging:
            yield _event(type(event), here, button=1)
        elif event.ctrl:
            yield _event(events.MouseMove, here)
        else:
            yield from self._notches(here)

    def _notches(self, here: Offset) -> Iterator[events.Event]:
        """What is under the finger moves with it."""
        across, down = here - self._scrolled_to
        sideways = abs(across) * NOTCH.y > abs(down) * NOTCH.x
        notches = int(across / NOTCH.x if sideways else down / NOTCH.y)
        if notches:
            self._scrolled_to = here
        kind = events.MouseScrollUp if notches > 0 else events.MouseScrollDown
        for _ in range(abs(notches)):
            yield _event(kind, self._start, shift=sideways)


def _has(screen: Screen[object], at: Offset, flag: str) -> bool:
    """Whether the widget there, or one around it, is so marked."""
    try:
        widget = screen.get_widget_at(*at)[0]
    except NoWidget:
        return False
    if isinstance(widget, ScrollBar):
        return flag == "DRAGGABLE"
    return any(getattr(node, flag, False) for node in widget.ancestors_with_self)


def _thing_at(event: events.MouseEvent, screen: Screen[object]) -> object:
    """The widget, and the part of a picture or the row of a list."""
    widget = screen.get_widget_at(*event.screen_offset)[0]
    if tag_under := getattr(widget, "tag_under", None):
        return widget, tag_under(event)
    return widget, screen.get_style_at(*event.screen_offset).meta.get("option")


def _event(
    kind: type[events.MouseEvent], at: Offset, button: int = 0, shift: bool = False
) -> events.MouseEvent:
    return kind(None, at.x, at.y, 0, 0, button, shift, False, False)
