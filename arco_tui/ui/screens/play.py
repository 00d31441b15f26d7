"""Live play: it joins a session to the scenes."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.events import Entered
from arco_tui.games.table import AnyTable, Seeded
from arco_tui.journal.format import ABANDON, COACHED, UNDO, UNRANKED
from arco_tui.journal.seats import people
from arco_tui.journal.session import Session
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript, at_hosted_end
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.curtain import Curtain
from arco_tui.ui.screens.game import GameScreen, Sender
from arco_tui.ui.screens.navigation import GoToMenu, Open
from arco_tui.ui.text.hints import take_hint
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice


class PlayScreen(GameScreen):
    BINDINGS = [bind("undo"), bind("confirm", "go_on", priority=True)]

    def __init__(self, session: Session) -> None:
        if session.game.result:
            session.close()
            raise ArcoError("this game is over; it can be watched as a replay")
        super().__init__(playable=True)
        self.session = session
        self._seen: dict[int, list[Snapshot]] = {seat: [] for seat in people(session.game)}
        """What each person has seen in this scene, step by step."""
        self._seat = session.game.seat if self._two_people else next(iter(self._seen))
        self._onward: tuple[str, Callable[[], Awaitable[None]]] | None = None
        """While a last moment is held on screen: what Enter does next."""

    def compose(self) -> ComposeResult:
        yield self.scenes
        yield KeyLine()

    async def on_mount(self) -> None:
        session = self.session
        snapshot = self._snapshot(session.events if session.step == 0 else ())
        if snapshot.scene == "arena":
            self._seen[self._seat] = self._this_fight()
        else:
            self._note(session.events)
        self._hint(snapshot.scene)
        scene = await self.scenes.show(snapshot, Transcript(self._seen[self._seat]))
        if self._two_people and scene.SECRET:
            await self._hand_over()

    def on_unmount(self) -> None:
        self.session.close()

    @property
    def sender(self) -> Sender | None:
        return None if self._onward else self._play_from_overlay

    def hints(self) -> Sequence[Hint]:
        return [("confirm", self._onward[0])] if self._onward else super().hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("go_on", "undo"):
            return bool(self._onward) == (action == "go_on")
        return super().check_action(action, parameters)

    # What the player asks for

    async def on_scene_moved(self, event: Scene.Moved) -> None:
        for move in event.moves:
            await self._play(move)

    async def on_scene_choice_undone(self) -> None:
        await self._play(UNDO)
        while self.session.game.asking and self.session.can_undo:
            await self._play(UNDO)

    def on_scene_coach_asked(self) -> None:
        session = self.session
        if getattr(session.header.setup, "daily", "") and UNRANKED.isdisjoint(session.marks):
            raise ArcoError("The coach keeps quiet in a ranked daily run.")
        session.mark(COACHED)
        if self.scene:
            self.run_worker(coach(self.scene, session.game), group="coach", exclusive=True)

    def action_undo(self) -> None:
        self.post_message(Scene.Moved([UNDO]))

    def action_go_on(self) -> None:
        self.call_later(self._go_on)

    def on_mouse_down(self) -> None:
        self.action_go_on()

    def action_back(self) -> None:
        if self._onward:
            self.action_go_on()
            return
        what = "run" if self.session.game.name == "run" else "game"
        sure = [Choice("Keep playing"), Choice(f"Abandon the {what}", self._abandon)]
        warning = f"The {what} ends here, and cannot be continued."
        answers = [
            Choice("Keep playing"),
            Choice("Main menu", partial(self.post_message, GoToMenu()), "saved"),
            Choice("Settings", partial(self.app.run_action, "settings")),
            Choice("Help", partial(self.app.run_action, "help")),
            Choice(
                sure[1].label, lambda: self.app.push_screen(Question("Abandon?", warning, sure))
            ),
            Choice("Quit", self.app.exit, "saved"),
        ]
        self.app.push_screen(Question("Paused", "", answers))

    # The course of play

    @property
    def _two_people(self) -> bool:
        return len(self._seen) > 1

    def _snapshot(self, step: Sequence[Event] = ()) -> Snapshot:
        return Snapshot(self.session.game, step, self._seat, can_undo=self.session.can_undo)

    async def _play_from_overlay(self, move: str) -> Snapshot:
        await self._play(move)
        assert self.scene
        return self.scene.snapshot

    async def _play(self, move: Move | str) -> None:
        session = self.session
        before, undoable = session.game, len(session.position.earlier)
        step = session.play(move)
        if not step:  # an undo or a cancel
            for seen in self._seen.values():
                del seen[max(0, len(seen) - undoable + len(session.position.earlier)) :]
        elif ending := at_hosted_end(before, step):
            game, count = ending
            self._note(step[:count], game)
            await self._show(Snapshot(game, step[:count]))
            self._hold("continue", partial(self._move_on, step[count:]))
            return
        await self._move_on(step)

    async def _move_on(self, step: Sequence[Event]) -> None:
        assert self.scene
        game, hosted_anew = self.session.game, bool(self.scene.snapshot.result)
        if game.result and (game.name == "run" or hosted_anew):
            await self._finish()
            return
        if step:
            self._note(step)
        await self._show(self._snapshot(step), fresh=hosted_anew)
        if game.result:
            self._hold("continue", self._finish)
        elif self._two_people and game.seat != self._seat and self.scene.SECRET:
            self._hold(f"hand over to player {game.seat + 1}", self._hand_over)
        elif self._two_people and game.seat != self._seat:
            self._seat = game.seat
            await self._show(self._snapshot())
            self.app.mash_guard.arm()

    async def _show(self, snapshot: Snapshot, fresh: bool = False) -> None:
        seen = self._seen[snapshot.seat]
        if fresh or (self.scene and snapshot.scene != self.scene.snapshot.scene):
            del seen[: 0 if self._two_people else -1]
            self._hint(snapshot.scene)
        await self.scenes.show(snapshot, Transcript(seen), fresh)

    def _note(self, step: Sequence[Event], game: AnyTable | None = None) -> None:
        for seat, seen in self._seen.items():
            seen.append(Snapshot(game or self.session.game, step, seat))

    def _this_fight(self) -> list[Snapshot]:
        """The steps so far, so that a resumed fight still has its blow by blow."""
        snapshots: list[Snapshot] = []
        since: list[Event] = []
        for step in reversed(self.session.position.trail):
            snapshots.insert(0, Snapshot(self.session.game, step.events, self._seat, since))
            if any(isinstance(event, Seeded) for event in step.events):
                break
            since = [event for event in step.events if isinstance(event, Entered)] + since
        return snapshots

    def _hint(self, scene: str) -> None:
        if hint := take_hint(scene, self.app.settings, self.app.keymap):
            self.app.say(hint)

    def _hold(self, label: str, then: Callable[[], Awaitable[None]]) -> None:
        self._onward = (label, then)
        self.app.mash_guard.arm()

    async def _go_on(self) -> None:
        if onward := self._onward:
            self._onward = None
            await onward[1]()
            self.app.mash_guard.arm(firmly=self.session.game.name == "run")

    async def _hand_over(self) -> None:
        """The next player's view is put up behind the curtain, and animated once it is drawn."""

        async def begin(ready: bool | None) -> None:
            if ready:
                await self._show(self._snapshot(self.session.events), fresh=True)
            else:
                self.post_message(GoToMenu())

        self._seat = self.session.game.seat
        self.app.push_screen(Curtain(self._seat), begin)
        await self.scenes.show(self._snapshot(), Transcript(self._seen[self._seat]), True, 0)

    async def _finish(self) -> None:
        self.session.close()
        self.post_message(Open("summary", {"log": self.session.file}, replace=True))

    async def _abandon(self) -> None:
        self.session.play(ABANDON)
        await self._finish()
