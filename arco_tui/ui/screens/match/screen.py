"""A match on screen. It takes updates from a client and sends it moves, whoever sits opposite."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from textual.app import ComposeResult
from textual.timer import Timer

from arco_tui.bots.coach import consult
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER, Move
from arco_tui.engine.text import plain
from arco_tui.games.rulebook import Explained
from arco_tui.journal.format import ABANDON, UNDO
from arco_tui.matches.client import MatchClient
from arco_tui.matches.remote import RemoteClient
from arco_tui.matches.update import Update, next_to_move
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.base import scene_class
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.closing import close_above
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.holding import Hold, HoldingScreen
from arco_tui.ui.screens.match import pausing
from arco_tui.ui.screens.match.bar import MatchBar, Standing
from arco_tui.ui.screens.match.curtain import Curtain
from arco_tui.ui.screens.match.ending import EndingDialog
from arco_tui.ui.screens.match.feed import Feed
from arco_tui.ui.screens.match.room import Room
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.input_queue import LEAST_HEIGHT
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.stands import Audience, Stands

ANIMATION_POLL = 0.03
TICK = 1.0
MOST_BEHIND = 6
"""With more steps than this waiting, they are not acted out."""
INTRODUCTION = 4.0
WATCHED_ENDING = 5.0
"""Seconds for which a watcher is shown how a game ended, if another follows."""
_HINTS_BEFORE_SAY = 3
"""Few enough that the narrowest key line still has room for it."""


class MatchScreen(HoldingScreen):
    DEFAULT_CSS = "MatchScreen > Stands { background: $panel; }"
    BINDINGS = [bind("say")]

    seen: Update
    """The update on show or, behind the curtain, about to be."""

    def __init__(self, client: MatchClient) -> None:
        if not client.updates:
            raise ArcoError("the match has not begun")
        super().__init__()
        self.client, self._feed = client, Feed(client)
        self.room = Room(self.app, client) if isinstance(client, RemoteClient) else None
        """On a server. The game itself needs only the client."""
        self._bar, self._curtain = MatchBar(), Curtain()
        self._stands = Stands(watching=client.seats == [ONLOOKER])
        self._stands.display = False
        self._animation_poll: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self._stands
        yield self.scenes
        yield self._curtain
        yield KeyLine()

    async def on_mount(self) -> None:
        if self.room:
            self.app.hall_changed.subscribe(self, lambda _: self.call_later(self._hear))
            self.set_interval(TICK, self._tick)
            self.room.follow()
        await self._catch_up(asked=True)

    def on_resize(self) -> None:
        self._show_standing()

    def on_stands_changed(self) -> None:
        self._show_standing()
        self.refresh_bindings()

    def on_unmount(self) -> None:
        if not self.room:
            self.client.close()
        elif self.app.is_running:  # or else the link ends, and the next one leads back here
            self.room.leave()

    def hints(self) -> Sequence[Hint]:
        idle = self._curtain.display or not (self.hold or self._live)
        hints = super().hints()
        first, rest = hints[:_HINTS_BEFORE_SAY], hints[_HINTS_BEFORE_SAY:]
        return [*first, *self._stands.hints(), *rest, *[("back", "menu")] * idle]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "say":
            return self._stands.can_speak
        if action == "undo" and self.room:
            return False
        return super().check_action(action, parameters)

    # What the player asks for

    async def on_scene_choice_undone(self) -> None:
        await self._play(UNDO)
        while self.seen.game.asking and self.seen.can_undo:
            await self._play(UNDO)

    def on_scene_coach_asked(self) -> None:
        if self.scene and (session := self.client.session):
            consult(session)
            self.run_worker(coach(self.scene, session.game), group="coach", exclusive=True)

    def action_say(self) -> None:
        self._stands.ask_what_to_say()

    def action_back(self) -> None:
        """A dialog's answer waits its turn among this screen's updates."""
        resign, abandon = (partial(self.call_later, each) for each in (self._resign, self._abandon))
        if self.hold and not self._curtain.display:
            self.action_go_on()
        elif self.room:
            say = self.action_say if self._stands.hints() else None
            self.app.push_screen(pausing.OnlineMenu(self.room, self.seen, resign, say))
        else:
            self.app.push_screen(pausing.offline(self.app, self.seen, resign, abandon))

    async def _play(self, move: Move | str) -> None:
        self.client.submit(self.seen, move)
        await self._catch_up(asked=True)

    async def _resign(self) -> None:
        if self.seen.game.result or self._feed.has_an_ending:  # the next game is not meant
            raise ArcoError("That game is over already.")
        self.client.resign(self.seen.seat)
        self.hold = None
        await self._catch_up(asked=True)

    async def _abandon(self) -> None:
        self.client.submit(self.seen, ABANDON)
        await self._finish()

    # The course of play

    async def _hear(self) -> None:
        if not (self.room and self.room.follow()):
            return
        if self._feed and self.scene and self.seen.outcome:  # a rematch
            close_above(self, "The rematch begins.")
            self.hold = None
        await self._catch_up()

    async def _catch_up(self, asked: bool = False) -> None:
        """What the player has not `asked` for waits until the last step has been acted out."""
        if self._animation_poll:
            self._animation_poll.stop()
        while self._feed and not self.hold:
            if not asked and self._acting_out and len(self._feed) <= MOST_BEHIND:
                self._animation_poll = self.set_interval(ANIMATION_POLL, self._poll)
                break
            was_live = self._live
            await self._take_step()
            takes_keys_anew = self.hold or (self._live and not was_live)
            if takes_keys_anew and self.room and self.is_active and not asked:
                self.app.mash_guard.startle()
        self._show_standing()
        self.query_one(KeyLine).read_keys()

    @property
    def _live(self) -> bool:
        return bool(self.scene and self.scene.live)

    @property
    def _acting_out(self) -> bool:
        return bool(self.scene and self.scene.timeline.busy)

    def _poll(self) -> None:
        if not self._acting_out:
            self.call_later(self._catch_up)

    async def _take_step(self) -> None:
        before = self.seen if self.scene else None
        updates = self._feed.take()
        self.seen = mover = next_to_move(updates)
        shared_secrets = len(updates) > 1 and scene_class(mover.game.name).SECRET
        if before is None or before.log != mover.log:
            if shared_secrets and not mover.game.result:
                await self._draw_curtain()
                return
            await self._show(animated=mover.step == 0, fresh=True)
            self._introduce()
        else:
            if shared_secrets:
                self.seen = updates[before.seat]
            await self._show(animated=mover.story is None)
        if mover.game.result:
            self._hold_ending()
        elif mover is not self.seen:
            self.wait(f"hand over to player {mover.seat + 1}", lambda: self._hand_over(mover))

    async def _show(self, animated: bool, fresh: bool = False) -> None:
        seen, behind = self.seen, 0 if self.seen.game.result else len(self._feed)
        snapshot, haste = Snapshot.of(seen, animated), (1 + behind / 2) * (behind <= MOST_BEHIND)
        changed_seats = bool(self.scene and self.scene.snapshot.seat != seen.seat)
        with self.app.batch_update():
            fresh = fresh or self._curtain.display
            self.scenes.display, self._curtain.display = True, False
            await self.scenes.show(snapshot, self._feed.transcript(seen.seat), fresh, haste)
        if changed_seats:
            self.app.mash_guard.arm()

    def _introduce(self) -> None:
        """The scenes name fighters, and either of them may be the player's."""
        seen, players = self.seen, self.seen.terms.players
        if not players or seen.seat == ONLOOKER or seen.game.result:
            return
        if (name := cast(Explained, seen.game).name_of(seen.seat)) != players[seen.seat]:
            words = plain(f"You play {name}, against {players[1 - seen.seat]}.")
            self.notify(words, timeout=INTRODUCTION, markup=False)

    def _show_standing(self) -> None:
        """The least window has one spare row, so there the bar speaks for the stands."""
        if self.scene or self._curtain.display:
            self._bar.display = bool(self.room) or self.seen.terms.best_of > 1
            spare = self.app.size.height > LEAST_HEIGHT or not self._bar.display
            self._stands.display = spare and bool(self.room or self._stands.audience.watchers)
            audience = Audience() if self._stands.display else self._stands.audience
            self._bar.value = Standing.of(self.seen, self.room, audience)

    # The end of a game

    def _hold_ending(self) -> None:
        if self.seen.outcome:
            self.wait("continue", self._finish)
            return
        self.wait(f"on to game {self.seen.number + 1}", self._catch_up)
        if self.seen.seat == ONLOOKER:
            self.set_timer(WATCHED_ENDING, partial(self._stop_holding, self.hold))

    def _tick(self) -> None:
        """No clock may run in a game that its player has yet to be shown."""
        if self.room and self.hold and not self.seen.outcome:
            seconds = self.room.clocks_start_in(self.seen.number + 1)
            if seconds is not None and seconds <= TICK:
                close_above(self, f"Game {self.seen.number + 1} begins, and the clocks run.")
                self.action_go_on()
        self._show_standing()

    def _stop_holding(self, hold: Hold | None) -> None:
        if self.hold is hold:
            self.action_go_on()

    async def _finish(self) -> None:
        if self.room:
            self.wait("continue", self._finish)
            self.app.push_screen(EndingDialog(self.room, self.seen))
        elif session := self.client.session:
            self.client.close()
            ended = {"log": session.file, "just_ended": True}
            self.post_message(Open("summary", ended, replace=True))

    # Two people at one keyboard

    async def _hand_over(self, update: Update) -> None:
        self.seen = update
        await self._draw_curtain()

    async def _draw_curtain(self) -> None:
        """No widget is given the next player's view until that player is ready."""
        self._curtain.call(self.seen.seat)
        self.scenes.display, self._curtain.display = False, True
        self.set_focus(None)
        self.wait("I am ready", lambda: self._show(animated=True))
