"""What the scenes of the Duel, the Ruins and the Tavern share."""

from collections.abc import Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from arco_tui.bots.coach import Advice
from arco_tui.games.rulebook import Rulebook
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene, V
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.widgets.animation import Motion, Timeline
from arco_tui.ui.widgets.dialogs import log_dialog
from arco_tui.ui.widgets.guides import offer_guide
from arco_tui.ui.widgets.rulebook import WithRulebook

READING: list[Hint] = [("rules", "rules"), ("log", "log")]


class SideScene(WithRulebook, Scene[V]):
    """It offers its guided game once, opens the rules and the log, and asks the coach."""

    BINDINGS = [bind("rules"), bind("log"), bind("tip")]

    NEED_A_TURN: ClassVar[Sequence[str]] = ()
    """The actions that work only while a move can be made."""

    earlier: Snapshot | None = None
    """The one on show before `snapshot`, in this visit: for `Snapshot.views_midway`."""
    _offered = False

    def show(self, snapshot: Snapshot, transcript: Sequence[str], fresh: bool) -> None:
        self.earlier = None if fresh else self.snapshot
        super().show(snapshot, transcript, fresh)
        if self.live and self.screen.is_active and not (self._offered or snapshot.seating.online):
            self._offered = True
            offer_guide(self.app, snapshot.scene)

    # For each game to fill in, beside `changed`, `redraw` and `guide`

    def move_hints(self) -> Sequence[Hint]:
        """The key line while a move can be made."""
        raise NotImplementedError

    def advise(self, advice: Advice) -> None:
        """Set up, or offer, what the coach would play. The player still confirms it."""
        raise NotImplementedError

    # The same in each

    def hints(self) -> Sequence[Hint]:
        return self.move_hints() if self.live else READING

    @property
    def waiting(self) -> bool:
        """Whether a game that is on is another's to move."""
        return self.playable and not (self.live or self.snapshot.result)

    def game_name(self) -> str:
        return self.snapshot.scene

    def rulebook(self) -> Rulebook:
        return self.snapshot.rulebook()

    def told_by(self, events: int | None) -> tuple[Sequence[str], int]:
        """The log once so many of the step's events are shown, and how much of it is new."""
        untold = 0 if events is None else sum(map(bool, self.snapshot.sentences[events:]))
        told = self.transcript[: max(0, len(self.transcript) - untold)]
        return told, len(self.snapshot.told) - untold

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "tip":
            return self.live and not self.snapshot.seating.online
        return self.live or action not in self.NEED_A_TURN

    def on_text_block_resized(self) -> None:
        if self.display:
            self.redraw()

    def action_log(self) -> None:
        self.app.push_screen(log_dialog(self.transcript))

    def action_tip(self) -> None:
        self.post_message(self.CoachAsked())


class Timed(Protocol):
    @property
    def seconds(self) -> float: ...


B = TypeVar("B", bound=Timed)


class Playback(Generic[B]):
    """One step can hold many turns. They are shown one after another, as beats."""

    def __init__(self, longest: float, still: bool = False) -> None:
        """Beats that together would outlast `longest` seconds are all hurried alike."""
        self._longest, self._still = longest, still
        self._beats: list[tuple[B, Motion]] = []

    @property
    def beat(self) -> B | None:
        """The one on show. None once all have been."""
        return next((beat for beat, motion in self._beats if not motion.over), None)

    @property
    def progress(self) -> float:
        """Of that beat, from 0 to 1."""
        return next((motion.progress for _, motion in self._beats if not motion.over), 1.0)

    def start(self, timeline: Timeline, beats: Sequence[B]) -> None:
        """In place of any that are still to come."""
        for _, motion in self._beats:
            motion.cancel()
        haste = min(1.0, self._longest / (sum(beat.seconds for beat in beats) or 1))
        self._beats, delay = [], 0.0
        for beat in beats:
            motion = timeline.animate(beat.seconds * haste, delay=delay, still=self._still)
            self._beats.append((beat, motion))
            delay += beat.seconds * haste
