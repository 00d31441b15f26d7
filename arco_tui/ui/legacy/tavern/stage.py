"""The Tavern's stage: it lays the table out, and turns keys and clicks into moves."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import counted
from arco_tui.games.moves import Cancel, Done, Pass, Pick
from arco_tui.games.table import AnyTable
from arco_tui.games.tavern import narrate
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.view import Outcome, TavernView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.side.playback import Playback
from arco_tui.ui.legacy.side.stage import COACH_LEVEL, READING, SideStage
from arco_tui.ui.legacy.stage import Player
from arco_tui.ui.legacy.tavern import panels, table
from arco_tui.ui.legacy.tavern.cards import Stock
from arco_tui.ui.legacy.tavern.guide import guide
from arco_tui.ui.legacy.tavern.hand import Hand, paint_still_hand
from arco_tui.ui.legacy.tavern.playback import Beat, play_back
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.log import paint_log
from arco_tui.ui.legacy.widgets.popup import Ask
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class TavernStage(SideStage[TavernView]):
    name = "tavern"

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self.hand = Hand()
        self._coming = ""
        self.playback = Playback[Beat]()
        self._game: AnyTable | None = None

    def changed(self, before: TavernView | None) -> None:
        self.hand.take(self.view)
        self._coming = ""
        earlier, self._game = self._game, self.sight.game.clone()
        self.playback.start(
            play_back(earlier, self.sight.step, self.view, self.ui.clock) if earlier else []
        )
        if before and (before.deal != self.view.deal or self._owed):
            self.ui.guard()

    def foretell(self, move: str) -> None:
        if self.view.to_move:
            self._coming = move.removeprefix("play ")

    def guide(self) -> Sequence[Words]:
        return guide(self.ui.keymap)

    def game_hints(self) -> Sequence[Hint]:
        if self.hand.marked is not None:
            cards = PICKS[: len(self.view.cards)]
            leave = [] if self._owed else [("back", "keep all")]
            return [(cards, "mark"), ("mark", "mark this one"), ("confirm", "discard"), *leave]
        return [
            (("left", "right"), "card"),
            ("confirm", "play"),
            ("wind_up", "discard"),
            ("pass", "pass"),
            *READING,
            ("tip", "tip"),
        ]

    def paint_game(self, canvas: Canvas) -> None:
        beat = self.playback.now
        view = beat.view if beat else self.view
        playing = self.live and not beat
        near = max(0, view.viewer)
        stock, area = Stock(self.ui.look), panels.lay_out(canvas)
        outcome = self._outcome() if playing else None
        fired = outcome.finisher if outcome else None

        panels.paint_heading(area.heading, view, self.sight.run)
        table.paint_room(area.room)
        table.paint_rival(
            area.rival, view, 1 - near, fired.size if fired and fired.suit == "S" else 0
        )
        area.felt.fill(f"on {table.FELT}")
        area.felt.hot(drop=self._dropped)
        table.paint_board(area.far_board, stock, view, 1 - near)
        table.paint_board(area.near_board, stock, view, near, outcome.counter if outcome else 0)
        table.paint_own_line(area.own_line, view, near)
        said = self._said_by(beat)
        fresh = len(said) - len(self.log) + len(self.sight.told)
        paint_log(area.talk, said, fresh, panels.curt)
        area.talk.hot(self.do_log)
        panels.paint_reminder(area.reminder)
        if playing:
            self.hand.paint(area.hand, stock, self.ui.keymap, self._clicked)
            panels.paint_preview(area.preview, view, self.hand, outcome)
            if self.hand.marked is None:
                panels.paint_buttons(area.buttons, view, self.ui.keymap, self.ui.run)
        else:
            paint_still_hand(area.hand, stock, view, near, self._coming)
        if beat:
            panels.paint_move(area.felt, view, beat.events)
        elif view.result:
            self.paint_verdict(
                area.felt if view.players[near].hand else area.hand, panels.score(view)
            )

    def do_left(self) -> None:
        self.hand.step(-1)

    def do_right(self) -> None:
        self.hand.step(1)

    def do_pick(self, index: int) -> None:
        if self.live and index < len(self.view.cards):
            self.hand.move_to(index)
            self.hand.toggle()

    def do_mark(self) -> None:
        if self.hand.marked is None:
            self.do_wind_up()
        self.hand.toggle()

    do_up = do_down = do_mark

    def commit(self) -> None:
        if self.hand.marked is not None:
            self._discard(self.hand.marked)
        elif (held := self.hand.current) and held.outcome:
            self.send(Play(held.card))
        else:
            reason = narrate.out_of_reach(held) if held else "you hold no cards"
            raise ArcoError(f"{reason.capitalize()}.")

    def do_wind_up(self) -> None:
        if not self.live:
            return
        if self.hand.marked is not None:
            self.cancel()
        elif self.view.discarding:
            self.hand.marked = set()
        else:
            raise ArcoError(f"{narrate.refusal(self.view, ['discard']).capitalize()}.")

    def do_pass(self) -> None:
        if not self.live or not self.view.passing:
            return
        if self.view.choice:
            raise ArcoError(f"First {narrate.asked(self.view)}.")
        if len(self.sight.moves) == 1 or not self.ui.settings.confirm_pass:
            self.send(Pass())
            return
        answers = [Choice("Pass", partial(self.send, Pass())), Choice("Play on")]
        cost = "You give up your hand and sit out the deal"
        text = f"{cost}: {narrate.preview(self.view.passing)}."
        self.ui.open(Ask(self.ui, "Pass?", text, answers))

    def advise(self) -> None:
        """Set up the move that the strongest computer would make. The player still confirms it."""
        self._put_back()
        luck = Luck("tip")
        game = self.game.imagine(self.view.seat, luck)
        marked = set()
        while isinstance(move := game.computer_move(COACH_LEVEL, luck), Discard | Pick):
            marked |= {self.view.hand[move.card - 1]} if isinstance(move, Pick) else set()
            game.push(move)
        self.hand.marked = marked or None
        if isinstance(move, Play):
            self.hand.move_to([held.card for held in self.view.cards].index(move.card))
        self.ui.say(f"Tip: {game.label(move)}.")

    def do_inspect(self) -> None:
        self.do_rules()

    def drop_selection(self) -> bool:
        if self.hand.marked is None or not self.live or (self._owed and not self.hand.marked):
            return False
        if not self._put_back():
            self.hand.marked = set() if self._owed else None
        return True

    def _put_back(self) -> bool:
        """Cancel a discard that was begun at another sitting, if there is one."""
        if begun := str(Cancel()) in self.sight.moves:
            self.send(Cancel())
        return begun

    @property
    def _owed(self) -> int:
        return self.view.choice.owed if self.view.choice and self.view.to_move else 0

    def _outcome(self) -> Outcome | None:
        """What Enter would do to the counter."""
        if self.hand.marked is None:
            return self.hand.current.outcome if self.hand.current else None
        return None if self._owed else self.view.after_discarding(len(self.hand.marked))

    def _said_by(self, beat: Beat | None) -> Sequence[str]:
        """The log, less what the playback has yet to reach."""
        if not beat:
            return self.log
        beats = self.playback.beats
        shown = [event for each in beats[: beats.index(beat) + 1] for event in each.events]
        told = filter(None, (self.sight.game.tell(event, self.sight.seat) for event in shown))
        return [*self.log[: max(0, len(self.log) - len(self.sight.told))], *told]

    def _clicked(self, index: int) -> None:
        self.hand.move_to(index)
        if self.hand.marked is None:
            self.do_confirm()
        else:
            self.hand.toggle()

    def _dropped(self, index: object) -> None:
        if isinstance(index, int):
            self._clicked(index)

    def _discard(self, cards: set[str]) -> None:
        if not (len(cards) == self._owed if self._owed else self._outcome()):
            have = f"you have marked {counted(len(cards), 'card')}"
            raise ArcoError(f"{narrate.asked(self.view).capitalize()}; {have}.")
        places = sorted(held.place for held in self.view.cards if held.card in cards)
        if any(held.picked for held in self.view.cards):  # left from another sitting
            self.send(Cancel())
        for move in (*([] if self.view.choice else [Discard()]), *map(Pick, places), Done()):
            self.send(move)
