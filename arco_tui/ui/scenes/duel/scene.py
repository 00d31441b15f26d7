"""The Duel on screen."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from arco_tui.bots.coach import Advice
from arco_tui.content.schemas.duel import LARGEST_HAND
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.games.duel import events as ev
from arco_tui.games.duel import narrate
from arco_tui.games.duel.view import DuelView, Option
from arco_tui.ui.art.duel.card import DuelFace
from arco_tui.ui.art.duel.ring import IMPACT
from arco_tui.ui.art.words import Words, wrapped
from arco_tui.ui.keys import PICKS, Hint, bind, bind_picks
from arco_tui.ui.scenes.duel import reading
from arco_tui.ui.scenes.duel.picking import Picking
from arco_tui.ui.scenes.duel.unplayed import FoeMoves, UnplayedDialog
from arco_tui.ui.scenes.duel.widgets import (
    DuelCardWidget,
    DuelRing,
    FrameBars,
    Health,
    HealthBars,
    Moment,
)
from arco_tui.ui.scenes.side import READING, SideScene
from arco_tui.ui.widgets.animation import Motion
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.input_queue import LEAST_WIDTH
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.log import LogPanel
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.ui.widgets.verdict import Verdict


class DuelScene(SideScene[DuelView]):
    DEFAULT_CSS = """
    DuelScene {
        HealthBars { height: 2; }
        #ringside { height: 1fr; }
        TextBlock { padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        LogPanel { padding: 0 1; border: round $frame; }
        #ringside LogPanel, FoeMoves {
            display: none; width: 36; height: 100%; background: $panel; border: round $frame;
        }
        DuelRing { width: 1fr; height: 100%; }
        FrameBars { height: 2; }
        #why { height: 1; text-align: center; }
        #lower { height: 10; }
        #hand { height: 1fr; align-horizontal: center; }
        DuelCardWidget { width: 1fr; max-width: 28; height: 100%; }
        #preview { height: 3; }
        #ending { height: 100%; }
        #banner { height: auto; align-horizontal: center; }
        #story { height: 1fr; }
    }
    .-wide DuelScene #ringside LogPanel, .-wide DuelScene FoeMoves { display: block; }
    .-wide DuelScene.-handless { #ringside LogPanel, FoeMoves { display: none; } }
    .-tall DuelScene FrameBars { height: 3; margin-top: 1; }
    .-tall DuelScene #lower { height: 14; }
    .-tall DuelScene #preview { height: 4; }
    """
    BINDINGS = [
        *bind_picks(),
        bind("left", "point(-1)"),
        bind("right", "point(1)"),
        bind("up", "vary(1)"),
        bind("down", "vary(-1)"),
        bind("confirm"),
        bind("pass"),
        bind("inspect"),
        bind("duel_lists"),
    ]
    NEED_A_TURN = ("pick", "vary", "confirm", "pass")

    picking: Picking

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self._exchange = Motion()
        self._before: DuelView | None = None
        """The view before the exchange on show, whose health stays up until the blow lands."""
        self._lost = (0, 0)
        self._health, self._ring, self._bars = HealthBars(), DuelRing(), FrameBars()
        self._side_log, self._foe_moves = LogPanel(), FoeMoves()
        self._why, self._preview = TextBlock(id="why"), TextBlock(id="preview")
        self._cards = [DuelCardWidget() for _ in range(LARGEST_HAND)]
        self._hand = Horizontal(*self._cards, id="hand")
        self._verdict, self._story = Verdict(), LogPanel(id="story")
        self._ending = Vertical(Horizontal(self._verdict, id="banner"), self._story, id="ending")

    def compose(self) -> ComposeResult:
        yield self._health
        yield Horizontal(self._side_log, self._ring, self._foe_moves, id="ringside")
        yield self._bars
        yield self._why
        yield Vertical(self._hand, self._preview, self._ending, id="lower")

    def changed(self, before: DuelView | None) -> None:
        view = self.view
        if before and (before.exchange, before.hand) == (view.exchange, view.hand):
            self.picking.view = view  # somebody has committed, and the pick stands
        else:
            self.picking = Picking(view)
        lost = [0, 0]
        for event in self.snapshot.events:
            if isinstance(event, ev.Hurt | ev.Burned):
                lost[event.seat] += len(event.drawn if isinstance(event, ev.Hurt) else event.lost)
        self._lost, self._before = (lost[0], lost[1]), before
        self._exchange.cancel()
        if any(isinstance(event, ev.Clashed) for event in self.snapshot.events):
            self._exchange = self.timeline.animate(0.9)
        self.set_class(bool(view.result) or view.viewer == ONLOOKER, "-handless")
        holding = bool(self.view.hand and not self.view.result)
        self._hand.display = self._preview.display = holding
        self._ending.display = not holding
        for place, card in enumerate(self._cards):
            card.display = place < len(self.view.hand)

    # Drawing

    def redraw(self) -> None:
        view, progress = self.view, self._exchange.progress
        landed, fresh = progress >= IMPACT, len(self.snapshot.told)
        earlier = None if landed else self._before
        self._health.value = Health(earlier) if earlier else Health(view, self._lost)
        self._ring.value = Moment(view, progress)
        self._bars.value = Moment(view, min(1, progress / 0.8))
        self._why.show([narrate.why(view.last)] if view.last and landed else [])
        if self._foe_moves.display:
            self._side_log.show(self.transcript, fresh)
            self._foe_moves.show_moves(view, self._shown_option)
        if self._ending.display:
            result = view.result if landed else None
            seating = self.snapshot.seating
            self._verdict.show(result, narrate.describe(view)[-1], seating, view.conceded)
            self._story.show(self.transcript if landed else (), fresh)
            return
        for place, card in enumerate(self._cards[: len(view.hand)]):
            card.value = self._face(place)
        rows, other = self._preview.size.height, self.snapshot.other_view
        if other:
            held = wrapped(reading.open_hand(other), self._preview.size.width or LEAST_WIDTH)[:2]
            own = self._under_hand(max(1, rows - len(held)))[: rows - len(held)]
            self._preview.show([*own, *[""] * (rows - len(held) - len(own)), *held])
        else:
            self._preview.show(self._under_hand(rows))

    def _under_hand(self, rows: int) -> Sequence[Words]:
        view = self.view
        if option := self._shown_option:
            return reading.forecast(option, view, *self._preview.size)
        if self.live:
            return reading.way_out(view, self.picking.cursor, self.app.keymap)
        if self.waiting and view.chosen:
            looked_at = view.cards[view.hand[self.picking.looking].card]
            names, width = self.snapshot.seating.names, self._preview.size.width or LEAST_WIDTH
            return reading.committed(view, looked_at, names, width)
        return self.transcript[-rows:]

    @property
    def _pointing(self) -> bool:
        """Whether there is a pick to show: the player's, or in a replay the one that was made."""
        return self.live or self.picking.firm

    @property
    def _shown_option(self) -> Option | None:
        return self.picking.option if self._pointing else None

    @property
    def _raised(self) -> set[int]:
        """The places of the pick, or of the cards that are committed."""
        if chosen := self.view.chosen:
            return self.picking.places_of(chosen.cards)
        return self.picking.places if self._pointing else set()

    def _face(self, place: int) -> DuelFace:
        held = self.view.hand[place]
        card = self.view.cards[held.card]
        return DuelFace(
            card,
            card.price(self.snapshot.lore),
            held.refusal,
            key=self.app.keymap.label(PICKS[place]) if self.live else "",
            picked=place in self._raised,
            joins=self.live and self.picking.joins(place),
        )

    def guide(self) -> Sequence[Words]:
        return reading.guide(self.app.keymap)

    def hints(self) -> Sequence[Hint]:
        if not self.waiting:
            return super().hints()
        looking: list[Hint] = [(("left", "right"), "look"), ("inspect", "inspect")]
        return [*looking * bool(self.view.hand), *READING, ("duel_lists", "lists")]

    def move_hints(self) -> Sequence[Hint]:
        return [
            (PICKS[: len(self.view.hand)], "card"),
            ("confirm", "play"),
            (("up", "down") if len(self.picking.variants()) > 1 else (), "combine"),
            ("pass", "pass"),
            ("inspect", "inspect"),
            *READING,
            ("duel_lists", "lists"),
            ("tip", "tip"),
        ]

    # Choosing

    def action_pick(self, place: int) -> None:
        if place < len(self.view.hand):
            self.picking.pick(place)
            self.redraw()

    def action_point(self, step: int) -> None:
        if self.live:
            self.picking.point(self.picking.cursor + step)
        elif self.view.hand:
            self.picking.looking = (self.picking.looking + step) % len(self.view.hand)
        self.redraw()

    def action_vary(self, step: int) -> None:
        self.picking.vary(step)
        self.redraw()

    def action_confirm(self) -> None:
        if option := self.picking.option:
            self.send(option.move)
        elif self.view.hand:
            raise ArcoError(reading.refusal(self.view, self.picking.cursor))

    def action_pass(self) -> None:
        passes = [option for option in self.view.options if not option.cards]
        answers = [
            Choice(self._words(option), partial(self.send, option.move)) for option in passes
        ]
        warning = "Any attack will hit you, unless your block is still up."
        question = Question("Pass?", warning, answers)
        if self.view.hand and not self.picking.option:
            stuck = self.view.hand[self.picking.cursor].card
            question.answers.highlighted = [option.swap for option in passes].index(stuck)
        self.app.push_screen(question)

    def _words(self, option: Option) -> str:
        return f"Pass, and swap {self.view.cards[option.swap].name}" if option.swap else option.name

    def cancel(self) -> bool:
        firm = self.live and self.picking.firm
        if self.live:
            self.picking.point(self.picking.cursor)
        return firm

    def foretell(self, move: str) -> None:
        for option in self.view.options:
            if option.move == move and option.cards:
                self.picking.take(option)

    def advise(self, advice: Advice) -> None:
        option = next(each for each in self.view.options if each.move == str(advice.moves[0]))
        self.foretell(option.move)
        self.app.say(f"Tip: {self._words(option)}, one of several that are sound to mix.")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.widget in self._cards and not event.button:
            self.picking.looking = place = self._cards.index(event.widget)
            if self.live and not self.picking.firm and place != self.picking.cursor:
                self.picking.point(place)
                self.redraw()
                self.app.settled.publish(None)

    def on_click(self, event: events.Click) -> None:
        if event.widget in self._cards and self.live:
            place = self._cards.index(event.widget)
            if self.picking.firm and place in self.picking.places:
                self.action_confirm()
            else:
                self.action_pick(place)

    def dropped(self, start: events.MouseDown, end: events.MouseUp) -> None:
        carried, onto = self.widget_under(start), self.widget_under(end)
        places = [self._cards.index(each) for each in (carried, onto) if each in self._cards]
        if len(set(places)) == 2:
            self.picking.point(places[0])
            for place in places:
                self.action_pick(place)

    # Reading

    def action_inspect(self) -> None:
        if not self.view.hand:
            return
        card = self.view.cards[self.view.hand[self.picking.looking].card]
        text = reading.explained(card)
        if self.picking.looking in self.picking.places and (option := self.picking.option):
            odds = reading.prospects(option, self.view)
            text += ["", reading.promise(option), *filter(None, odds)]
        self.app.push_screen(TextDialog(card.name, text))

    @on(events.Click, "FoeMoves")
    def action_duel_lists(self) -> None:
        self.app.push_screen(UnplayedDialog(self.view, self._shown_option))
