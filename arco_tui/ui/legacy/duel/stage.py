"""The Duel on screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.luck import Luck
from arco_tui.games.duel import events as ev
from arco_tui.games.duel import narrate
from arco_tui.games.duel.rulebook import TRIANGLE
from arco_tui.games.duel.view import DuelView, Option
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.duel import reading
from arco_tui.ui.legacy.duel.cards import Face, explained, paint_face
from arco_tui.ui.legacy.duel.frames import paint_frames
from arco_tui.ui.legacy.duel.picking import Picking
from arco_tui.ui.legacy.duel.ring import IMPACT, paint_health, paint_ring
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.side.stage import COACH_LEVEL, READING, VERDICT_HEIGHT, SideStage
from arco_tui.ui.legacy.stage import Player
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.log import LOG_TITLE, paint_log
from arco_tui.ui.legacy.widgets.popup import Ask, Popup
from arco_tui.ui.legacy.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

WIDEST_CARD = 28
SIDE_PANEL = 36


class DuelStage(SideStage[DuelView]):
    name = "duel"

    picking: Picking

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self._motion = Motion()
        self._before: DuelView | None = None
        """The view before the exchange on show, whose bars stay up until the blow lands."""
        self._lost = (0, 0)

    def changed(self, before: DuelView | None) -> None:
        self.picking = Picking(self.view)
        lost = [0, 0]
        for event in self.sight.events:
            if isinstance(event, ev.Hurt | ev.Burned):
                lost[event.seat] += len(event.drawn if isinstance(event, ev.Hurt) else event.lost)
        self._lost, self._before = (lost[0], lost[1]), before
        self._motion.cancel()
        if any(isinstance(event, ev.Clashed) for event in self.sight.events):
            self._motion = self.ui.clock.animate(0.9)

    def foretell(self, move: str) -> None:
        for option in self.view.options:
            if option.move == move and option.cards:
                self.picking.take(option)

    @property
    def _pointing(self) -> bool:
        """Whether there is a pick to show: the player's, or in a replay the one that was made."""
        return self.live or self.picking.firm

    # Painting

    def paint_game(self, canvas: Canvas) -> None:
        tall, progress = canvas.height >= 32, self._motion.progress
        rows = (2, None, 5, 10, 4) if tall else (2, None, 3, 7, 3)
        top, middle, bars, hand, foot = canvas.rows(*rows)
        if self._before and progress < IMPACT:
            paint_health(top, self._before, (0, 0))
        else:
            paint_health(top, self.view, self._lost)
        if canvas.width >= 120:
            log, middle, unseen = middle.columns(SIDE_PANEL, None, SIDE_PANEL)
            self._paint_log(log.frame(LOG_TITLE, paper="panel").inset(1))
            foe = 0 if self.view.viewer == 1 else 1
            reading.paint_unseen(
                unseen, self.view, foe, self.picking.option if self._pointing else None
            )
            log.hot(self.do_log)
            unseen.hot(self.do_duel_lists)
        paint_ring(middle, self.view, progress)
        self._paint_exchange(bars.part(0, tall), progress)
        lower = canvas.part(0, hand.top - canvas.top)
        if self.view.hand and not self.view.result:
            self._paint_hand(hand)
            self._paint_foot(foot.inset(1))
        elif not self.view.result:
            self._paint_log(lower.frame().inset(1))
        elif progress >= IMPACT:
            verdict, log = lower.rows(VERDICT_HEIGHT, None)
            self.paint_verdict(verdict, narrate.describe(self.view)[-1])
            self._paint_log(log.frame().inset(1))

    def _paint_exchange(self, canvas: Canvas, progress: float) -> None:
        if not self.view.last:
            canvas.inset(2).wrap(TRIANGLE, "dim", y=1, align="centre")
            return
        bars, why = canvas.rows(None, 1)
        paint_frames(bars, self.view, min(1, progress / 0.8))
        if progress >= IMPACT:
            why.text(0, 0, narrate.why(self.view.last), "ink", align="centre", cut=True)

    def _paint_log(self, canvas: Canvas) -> None:
        paint_log(canvas, self.log, len(self.sight.told))

    def _paint_hand(self, canvas: Canvas) -> None:
        hand, picking = self.view.hand, self.picking
        width = min(WIDEST_CARD, canvas.width // max(5, len(hand)))
        row = canvas.centred(width * len(hand), canvas.height)
        for place, held in enumerate(hand):
            card, spot = self.view.cards[held.card], row.part(place * width, 0, width)
            face = Face(card, card.price(self.sight.game.state.lore), refusal=held.refusal)
            face = face._replace(picked=self._pointing and place in picking.places)
            if self.live:
                key = self.ui.keymap.label(PICKS[place])
                face = face._replace(key=key, joins=picking.joins(place))
            paint_face(spot, face)
            click = partial(self._click, place)
            drop = partial(self._drop, place)
            spot.hot(click, hover=partial(self._hover, place), drag=place, drop=drop)

    def _paint_foot(self, canvas: Canvas) -> None:
        option = self.picking.option
        if not (self.live or (self._pointing and option)):
            self._paint_log(canvas)
        elif not option:
            canvas.wrap(self._refusal(), "warn", cut=True)
        else:
            beats, trades, loses = reading.prospects(option, self.view)
            if canvas.height > 3:
                lines = list(filter(None, [beats, trades, loses]))
            else:
                lines = [beats, joined([trades[:1], loses])]
            for y, line in enumerate([reading.promise(option), *lines]):
                canvas.text(0, y, line, cut=True)

    def _refusal(self) -> str:
        held = self.view.hand[self.picking.cursor]
        how = "Damage that you take becomes resources. " if held.refusal.startswith("cost") else ""
        swap = f"Press {self.ui.keymap.label('pass')} to pass and swap it."
        return f"{self.view.cards[held.card].name} {held.refusal}. {how}{swap}"

    def guide(self) -> Sequence[Words]:
        return reading.guide(self.ui.keymap)

    def game_hints(self) -> Sequence[Hint]:
        combine = ("up", "down") if len(self.picking.variants()) > 1 else ()
        return [
            (PICKS[: len(self.view.hand)], "card"),
            ("confirm", "play"),
            (combine, "combine"),
            ("pass", "pass"),
            ("inspect", "inspect"),
            *READING,
            ("duel_lists", "lists"),
            ("tip", "tip"),
        ]

    # Choosing

    def do_pick(self, index: int) -> None:
        if index < len(self.view.hand):
            self.picking.pick(index)

    def do_left(self) -> None:
        self.picking.point(self.picking.cursor - 1)

    def do_right(self) -> None:
        self.picking.point(self.picking.cursor + 1)

    def do_up(self) -> None:
        self.picking.vary(1)

    def do_down(self) -> None:
        self.picking.vary(-1)

    def commit(self) -> None:
        if option := self.picking.option:
            self.send(option.move)
        elif self.view.hand:
            raise ArcoError(self._refusal())

    def do_pass(self) -> None:
        if not self.live:
            return
        passes = [option for option in self.view.options if not option.cards]
        answers = [
            Choice(self._words(option), partial(self.send, option.move)) for option in passes
        ]
        ask = Ask(
            self.ui, "Pass?", "Any attack will hit you, unless your block is still up.", answers
        )
        if self.view.hand and not self.picking.option:
            stuck = self.view.hand[self.picking.cursor].card
            ask.choices.move_to([option.swap for option in passes].index(stuck))
        self.ui.open(ask)

    def _words(self, option: Option) -> str:
        return f"Pass, and swap {self.view.cards[option.swap].name}" if option.swap else option.name

    def drop_selection(self) -> bool:
        firm = self.live and self.picking.firm
        self.picking.point(self.picking.cursor)
        return firm

    def _hover(self, place: int) -> None:
        if not self.picking.firm and self.ui.mouse.carrying is None:
            self.picking.point(place)
        self.picking.looking = place

    def _click(self, place: int) -> None:
        if self.picking.firm and place in self.picking.places:
            self.do_confirm()
        else:
            self.picking.pick(place)

    def _drop(self, onto: int, carried: object) -> None:
        if isinstance(carried, int):
            self.picking.point(carried)
            self.picking.pick(carried)
            self.picking.pick(onto)

    # Reading

    def do_inspect(self) -> None:
        if not self.view.hand:
            return
        card = self.view.cards[self.view.hand[self.picking.looking].card]
        paragraphs = explained(card)
        if self.picking.looking in self.picking.places and (option := self.picking.option):
            odds = reading.prospects(option, self.view)
            paragraphs += ["", reading.promise(option), *filter(None, odds)]
        self.ui.open(Popup(self.ui, card.name, paragraphs))

    def advise(self) -> None:
        luck = Luck("tip", self.view.exchange, *self.view.health)
        move = str(self.game.advise(COACH_LEVEL, luck))
        option = next(option for option in self.view.options if option.move == move)
        if option.cards:
            self.picking.take(option)
        self.ui.say(f"Tip: {self._words(option)}, one of several that are sound to mix.")

    def do_duel_lists(self) -> None:
        self.ui.open(reading.lists_page(self.ui, self.view))
