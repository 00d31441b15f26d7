"""A picture whose scenery moves: water, or a fire."""

from typing import ClassVar, TypeVar

from arco_tui.ui.settings import PACE
from arco_tui.ui.widgets.picture import Picture

V = TypeVar("V")


class MovingPicture(Picture[V]):
    """Its `beat` counts on while it is in sight, unless animation is off."""

    BEATS: ClassVar[float] = 1.5
    """A second."""

    beat = 0
    _shown = False

    def on_mount(self) -> None:
        self.timer = self.set_interval(1 / self.BEATS, self.next_beat, pause=True)
        self.app.screen_change_signal.subscribe(self, lambda _: self._start_or_stop())

    def on_show(self) -> None:
        self._shown = True
        self._start_or_stop()

    def on_hide(self) -> None:
        self._shown = False
        self._start_or_stop()

    @property
    def moving(self) -> bool:
        return self._shown and self.screen.is_active and bool(PACE[self.app.settings.animation])

    def next_beat(self) -> None:
        self.beat, self._drawn = self.beat + 1, None
        self.refresh()

    def _start_or_stop(self) -> None:
        if self.moving:
            self.timer.resume()
        else:
            self.timer.pause()
