"""The foot of every screen. Textual's `Footer` is slow, as it mounts its keys at each change."""

from collections.abc import Sequence

from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Span, width_of, wrapped
from arco_tui.ui.widgets.base import ArcoScreen, Dialog
from arco_tui.ui.widgets.input_queue import LEAST_HEIGHT, LEAST_WIDTH
from arco_tui.ui.widgets.picture import Picture

Keys = tuple[tuple[tuple[str, ...], str], ...]


class KeyLine(Picture[Keys]):
    """Those of its screen's hints whose bindings are active. A click on one is its key.

    In too small a window it covers the screen, and asks for a larger one.
    """

    DEFAULT_CSS = """
    KeyLine { dock: bottom; height: 1; background: $panel; }
    .-too-narrow KeyLine, .-too-short KeyLine { height: 100%; }
    """

    def on_mount(self) -> None:
        self.app.settled.subscribe(self, lambda _: self.read_keys(), immediate=True)
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.read_keys())
        self.call_later(self.read_keys)

    def read_keys(self) -> None:
        """After a key or a click this is done unasked."""
        screen = self.screen
        if screen.is_active and isinstance(screen, ArcoScreen | Dialog):
            hints = [
                ((ids,) if isinstance(ids, str) else tuple(ids), s) for ids, s in screen.hints()
            ]
            active = {each.binding.id for each in screen.active_bindings.values()}
            self.value = tuple(hint for hint in hints if active.intersection(hint[0]))

    def draw(self, canvas: Canvas, hints: Keys) -> None:
        if canvas.height > 1 or self.app.size.height == 1:
            _ask_for_room(canvas)
            return
        help_ = self._words(["help"], "help")
        x, corner = 1, canvas.width - 1 - width_of(help_)
        canvas.text(corner, 0, help_)
        canvas.part(corner, 0).tag("help")
        for actions, label in hints:
            size = width_of(words := self._words(actions, label))
            if actions != ("help",) and x + size + 2 <= corner:
                canvas.text(x, 0, words)
                canvas.part(x, 0, size).tag(actions[-1])
                canvas.part(x, 0, int(len(actions) == 2)).tag(actions[0])
                x += size + 2

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self.app.call_later(self.app.run_binding, event.tag)

    def on_picture_pointed(self, event: Picture.Pointed) -> None:
        event.stop()

    def _words(self, actions: Sequence[str], label: str) -> list[Span]:
        return [(self.app.keymap.label(*actions), "key"), (f" {label}", "dim")]


def _ask_for_room(canvas: Canvas) -> None:
    need, have = f"{LEAST_WIDTH}×{LEAST_HEIGHT}", f"{canvas.width}×{canvas.height}"
    for notice in (
        f"Please make the window larger.\nArco needs {need}, and this is {have}.",
        f"Too small: needs {need}",
        need,
    ):
        height = len(wrapped(notice, canvas.width))
        if height <= canvas.height:
            break
    canvas.centred(canvas.width, height).wrap(notice, "title", align="centre", cut=True)
