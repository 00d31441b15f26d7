"""Views go down and moves go up. A scene knows no session, so play and replays share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeVar, cast

from textual import events
from textual.message import Message
from textual.widget import Widget

from arco_tui.engine.game import Move
from arco_tui.ui.art.spectators import Spectator
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.widgets.animation import Timeline
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.dialogs import Topic

V = TypeVar("V")

LEAST_SCENE = 22
"""The rows that a scene needs."""

SCENES = {
    "arena": "arena.scene:ArenaScene",
    "duel": "duel.scene:DuelScene",
    "ruins": "ruins.scene:RuinsScene",
    "tavern": "tavern.scene:TavernScene",
    "map": "voyage.map:MapScene",
    "draft": "voyage.draft:DraftScene",
    "shop": "voyage.shop:ShopScene",
    "camp": "voyage.camp:CampScene",
    "event": "voyage.event:EventScene",
    "smithy": "voyage.smithy:SmithyScene",
    "repertoire": "voyage.repertoire:RepertoireScene",
    "treasure": "voyage.treasure:TreasureScene",
    "over": "ending:EndingScene",
    "yard end": "yard:YardEndScene",
}
"""Each is imported when it is first met."""

_QUESTIONS = {
    **dict.fromkeys(("reforge", "face", "replace"), "smithy"),
    **dict.fromkeys(("rehearse", "forget"), "repertoire"),
}
"""To the engine each is an event, but they have scenes of their own."""


class Scene(ArcoWidget, Generic[V], can_focus=True):
    """Mounted once and kept. It is at least 80 by 22."""

    DEFAULT_CSS = "Scene { width: 100%; height: 100%; }"
    BINDINGS = [bind("back", "cancel")]

    SECRET: ClassVar[bool] = True
    """Whether two people at one keyboard must be kept from each other's view."""

    @dataclass
    class Moved(Message):
        """To be played in order, up to the first that is refused."""

        moves: Sequence[Move | str]

    class ChoiceUndone(Message):
        """An undo that goes back through a whole choice of cards, which was one decision."""

    class CoachAsked(Message):
        """The answer comes to `advise`."""

    snapshot: Snapshot
    view: V
    timeline: Timeline

    def __init__(self, playable: bool) -> None:
        super().__init__()
        self.playable = playable
        """False in a replay."""
        self.transcript: Sequence[str] = ()
        """What this seat has been told in this scene, oldest first."""
        self.spectators: Sequence[Spectator] = ()
        """Who is watching, for a scene that has stands."""
        self._pressed: events.MouseDown | None = None

    @property
    def live(self) -> bool:
        """Whether moves can be made: not in a replay, nor once it is over or another's turn."""
        return self.playable and bool(self.snapshot.moves)

    def show(self, snapshot: Snapshot, transcript: Sequence[str], fresh: bool) -> None:
        before = None if fresh else self.view
        self.snapshot, self.view, self.transcript = snapshot, snapshot.view, transcript
        self.changed(before)
        self.redraw()

    def send(self, *moves: Move | str) -> None:
        if self.live:
            self.post_message(self.Moved(moves))

    # For each scene to fill in

    def changed(self, before: V | None) -> None:
        """There is a new `view`: settle the selection, and animate `snapshot.events`.

        With None this is another visit, and nothing of the last one may remain.
        """

    def redraw(self) -> None:
        """Hand each widget its piece of the view. It is called for every frame of an animation."""

    def hints(self) -> Sequence[Hint]:
        return []

    def foretell(self, move: str) -> None:
        """In a replay: point out the move that was made from here."""

    def advise(self, advice: Any) -> None:
        """What the coach has said: a `Tip` in the arena, and `Advice` in a side game."""

    def own_rules(self) -> Sequence[Topic]:
        """A side game's chapters, which help shows in place of the voyage's."""
        return ()

    def cancel(self) -> bool:
        """Esc: drop a selection or a prompt. False if there was none, which opens the game menu."""
        if asking := self.live and "cancel" in self.snapshot.moves:
            self.send("cancel")
        return asking

    def dropped(self, start: events.MouseDown, end: events.MouseUp) -> None:
        """The mouse has dragged something. `widget_under` says from where, and to where."""

    # Textual's side

    def on_mount(self) -> None:
        self.timeline = Timeline(self, self.redraw)

    async def action_cancel(self) -> None:
        if self.playable and self.cancel():
            self.redraw()
        else:
            await self.screen.run_action("back")

    def widget_under(self, event: events.MouseEvent) -> Widget:
        return self.screen.get_widget_at(*event.screen_offset)[0]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = event

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, self._pressed = self._pressed, None
        if start and self.live and start.screen_offset != event.screen_offset:
            self.dropped(start, event)


def scene_class(name: str) -> type[Scene[Any]]:
    return cast(type[Scene[Any]], resolve_name(f"arco_tui.ui.scenes.{SCENES[name]}"))


def _scene_name(snapshot: Snapshot) -> str:
    stop = snapshot.run.stop if snapshot.scene == "event" else None
    return _QUESTIONS.get(getattr(stop, "purpose", ""), snapshot.scene)


class SceneSwitcher(ArcoWidget):
    """Shows the right scene for each snapshot, and keeps the others for their next turn."""

    DEFAULT_CSS = "SceneSwitcher { height: 1fr; }"

    def __init__(self, playable: bool) -> None:
        super().__init__()
        self.scene: Scene[Any] | None = None
        self._playable = playable
        self._scenes: dict[str, Scene[Any]] = {}
        self._spectators: Sequence[Spectator] = ()

    def seat_spectators(self, spectators: Sequence[Spectator]) -> None:
        self._spectators = spectators
        if self.scene:
            self.scene.spectators = spectators
            self.scene.redraw()

    async def show(
        self, snapshot: Snapshot, transcript: Sequence[str], fresh: bool = False, haste: float = 1
    ) -> Scene[Any]:
        """`fresh` forgets what the scene had shown. At a `haste` of 0 nothing is animated."""
        with self.app.batch_update():
            self.app.set_act(snapshot.place[0] if snapshot.place else 1)
            if not (scene := self._scenes.get(name := _scene_name(snapshot))):
                scene = self._scenes[name] = scene_class(name)(self._playable)
                scene.display = False
                await self.mount(scene)
            if self.scene:
                self.scene.timeline.finish()
            scene.timeline.haste, fresh = haste, fresh or scene is not self.scene
            if fresh:
                self.screen.set_focus(scene, scroll_visible=False)
            scene.spectators = self._spectators
            scene.show(snapshot, transcript, fresh)
            if self.scene and self.scene is not scene:
                self.scene.display = False
            self.scene, scene.display = scene, True
        if fresh and self._playable:
            self.app.mash_guard.arm()
        return scene
