"""The Tavern: it lays the table, and turns keys and clicks into moves."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical

from arco_tui.bots.coach import Advice
from arco_tui.engine.errors import ArcoError
from arco_tui.games.moves import Pass
from arco_tui.games.tavern import narrate
from arco_tui.games.tavern.view import TavernView
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import PICKS, Hint, bind, bind_picks
from arco_tui.ui.scenes.side import READING, Playback, SideScene
from arco_tui.ui.scenes.tavern import captions
from arco_tui.ui.scenes.tavern.hand import CardFace, PlayingCard, TavernHand
from arco_tui.ui.scenes.tavern.playback import LONGEST, Beat, beats_of
from arco_tui.ui.scenes.tavern.selection import Selection
from arco_tui.ui.scenes.tavern.table import TableTop
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.forms import PushButton
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.log import LogPanel
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.ui.widgets.verdict import Verdict

WITH_BUTTONS = 23
"""The rows that it takes in play."""


class MouseButton(PushButton, can_focus=False):
    """The keys stay with the scene."""


class TavernScene(SideScene[TavernView]):
    DEFAULT_CSS = """
    TavernScene {
        layers: default over;
        #front { height: auto; align: center bottom; }
        #front Verdict { layer: over; offset-y: 3; }
        #heading, #preview { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        #preview { padding: 0 1; text-align: center; }
        #buttons { height: 1; align-horizontal: center; }
        #buttons PushButton { width: 34; margin: 0 1; text-style: none; }
        #aside { dock: right; layer: over; width: 50%; height: 4; background: $panel; }
        #heading, LogPanel { padding: 0 1; }
        LogPanel { height: 1fr; }
        #reminder { display: none; }
    }
    .-narrow TavernScene Taproom { width: 50%; }
    .-short TavernScene.-cramped Taproom, .-narrow TavernScene.-cramped #aside { height: 3; }
    .-narrow.-tall TavernScene #aside { height: 8; }
    .-short.-guide TavernScene Taproom, .-short.-narrow.-guide TavernScene #aside { display: none; }
    .-wide TavernScene {
        #aside { layer: default; width: 36; height: 100%; }
        #heading { text-align: center; padding: 0; }
        LogPanel { border: round $frame; }
        #reminder { display: block; padding: 0 1; color: $dim; border: round $frame; }
    }
    """
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        *(bind(name, "mark") for name in ("mark", "up", "down")),
        *map(bind, ("confirm", "wind_up", "pass")),
        bind("inspect", "rules"),
        *bind_picks(),
    ]
    NEED_A_TURN = ("step", "pick", "mark", "confirm", "wind_up", "pass")

    selection: Selection

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self.playback = Playback[Beat](LONGEST, still=True)
        self._coming = ""
        """In a replay, the card that is played next."""
        self._last_move: Words = ""
        self._table, self._hand, self._verdict = TableTop(), TavernHand(), Verdict()
        self._heading, self._preview = TextBlock(id="heading"), TextBlock(id="preview")
        self._log_panel = LogPanel(captions.with_indices)
        self._buttons = [MouseButton(""), MouseButton("")]

    def compose(self) -> ComposeResult:
        yield self._table
        yield Vertical(self._hand, self._verdict, id="front")
        with HorizontalGroup(id="buttons") as row:
            row.display = self.playable
            yield from self._buttons
        yield self._preview  # last, so that a notice covers it rather than the buttons
        reminder = TextBlock(id="reminder")
        reminder.show(captions.FINISHERS, "When the counter drops")
        yield Vertical(self._heading, self._log_panel, reminder, id="aside")

    def on_mount(self) -> None:
        self.app.interrupted.subscribe(self, lambda _: self._put_ribbon_away(), immediate=True)

    def _put_ribbon_away(self) -> None:
        if self._last_move:
            self._last_move = ""
            self.redraw()

    def on_resize(self) -> None:
        """Under a match's bar, the room gives up a row to the buttons."""
        self.set_class(self.playable and self.size.height < WITH_BUTTONS, "-cramped")

    def guide(self) -> Sequence[Words]:
        return captions.guide(self.app.keymap)

    def move_hints(self) -> Sequence[Hint]:
        if self.selection.marked is not None:
            cards = PICKS[: len(self.view.cards)]
            leave = [] if self.selection.owed else [("back", "keep all")]
            return [(cards, "mark"), ("mark", "mark this one"), ("confirm", "discard"), *leave]
        return [
            (("left", "right"), "card"),
            ("confirm" if self.selection.outcome else (), "play"),
            ("wind_up" if self.view.discarding else (), "discard"),
            ("pass", "pass"),
            *READING,
            ("tip", "tip"),
        ]

    # Showing

    def changed(self, before: TavernView | None) -> None:
        self.selection, self._coming = Selection(self.view), ""
        beats = beats_of(self.snapshot, self.earlier) if self.earlier else []
        alone = len(beats) == 1 and beats[0].view.deal == self.view.deal
        # One move needs no acting out: the table shows it, and a ribbon says it until the next key.
        self._last_move = captions.move_made(self.view, beats[0].events) if alone else ""
        self.playback.start(self.timeline, [] if alone or not self.timeline.pace else beats)
        if before and (before.deal != self.view.deal or self.selection.owed):
            self.app.mash_guard.arm()

    def foretell(self, move: str) -> None:
        if self.view.to_move:
            self._coming = move.removeprefix("play ")

    def redraw(self) -> None:
        beat, snapshot = self.playback.beat, self.snapshot
        view, playing = beat.view if beat else self.view, self.live and not beat
        move = captions.move_made(view, beat.events) if beat else self._last_move
        self._table.show(view, self.selection.outcome if playing else None, move)
        self._hand.show(self._live_cards() if playing else self._still_cards(view))
        gold = snapshot.run.gold if snapshot.in_run else None
        self._heading.show([captions.heading(view, gold)])
        preview = (
            captions.preview(self.selection) if playing else captions.waiting(view, self.waiting)
        )
        if other := snapshot.other_view:
            preview = captions.open_hand(other)
        self._preview.show([preview])
        labels = captions.buttons(self.selection, self.app.keymap) if playing else ("", "")
        for button, words in zip(self._buttons, labels, strict=True):
            button.visible = bool(words)
            button.label = content(words) if words else button.label
        self._log_panel.show(*self.told_by(beat.shown if beat else None))
        result = None if beat else view.result
        self._verdict.show(result, captions.score(view), snapshot.seating, snapshot.conceded)

    def _live_cards(self) -> list[CardFace]:
        marked, faces = self.selection.marked, []
        for place, held in enumerate(self.view.cards):
            focused = place == self.selection.index
            key = self.app.keymap.pick_label(place)
            if marked is None:
                notes = captions.card_note(self.view, held), captions.brief_note(self.view, held)
                faces.append(CardFace(held.card, not held.outcome, focused, focused, key, *notes))
            else:
                goes = held.card in marked
                faces.append(CardFace(held.card, goes, focused, goes, key, captions.MARKED * goes))
        return faces

    def _still_cards(self, view: TavernView) -> list[CardFace]:
        """An onlooker sees their backs. Those picked, or about to be played, are raised."""
        if not view.cards:
            return [CardFace()] * view.players[max(0, view.viewer)].hand
        raised = {self._coming, *(held.card for held in view.cards if held.picked)}
        return [
            CardFace(held.card, not held.outcome, held.card in raised, held.card in raised)
            for held in view.cards
        ]

    # Choosing

    def action_step(self, by: int) -> None:
        self.selection.step(by)
        self.redraw()

    def action_pick(self, index: int) -> None:
        if index < len(self.view.cards):
            self.selection.index = index
            self.selection.toggle()
            self.redraw()

    def action_mark(self) -> None:
        if self.selection.marked is None:
            self.selection.begin_discard()
        self.action_pick(self.selection.index)

    def action_confirm(self) -> None:
        self.send(*self.selection.moves())

    def action_wind_up(self) -> None:
        if self.selection.marked is None:
            self.selection.begin_discard()
        else:
            self.cancel()
        self.redraw()

    def action_pass(self) -> None:
        if self.view.choice or not self.view.passing:
            raise ArcoError(f"First {narrate.asked(self.view)}.")
        if len(self.snapshot.moves) == 1 or not self.app.settings.confirm_pass:
            self.send(Pass())
            return
        answers = [Choice("Pass", partial(self.send, Pass())), Choice("Play on")]
        text = f"You give up your hand and sit out the deal: {narrate.preview(self.view.passing)}."
        self.app.push_screen(Question("Pass?", text, answers))

    def cancel(self) -> bool:
        selection = self.selection
        if not self.live or selection.marked is None or (selection.owed and not selection.marked):
            return False
        if not super().cancel():  # which puts back what was picked at another sitting
            selection.marked = set() if selection.owed else None
        return True

    def advise(self, advice: Advice) -> None:
        self.selection.set_up(advice.moves)
        self.app.say(f"Tip: {advice.labels[-1]}.")

    # The mouse

    @on(Picture.Pointed, "PlayingCard")
    def _point_at_card(self, event: Picture.Pointed) -> None:
        if self.live and not self.playback.beat and event.tag in range(len(self.view.cards)):
            self.selection.index = event.tag
            self.redraw()

    @on(Picture.Clicked, "PlayingCard")
    def _click_card(self, event: Picture.Clicked) -> None:
        if self.live and event.tag < len(self.view.cards):
            self.action_pick(event.tag)
            if self.selection.marked is None:
                self.action_confirm()

    def dropped(self, start: events.MouseDown, end: events.MouseUp) -> None:
        card = self.widget_under(start)
        if isinstance(card, PlayingCard) and self._table.region.contains_point(end.screen_offset):
            self.post_message(card.Clicked(card, card.place))

    async def on_button_pressed(self, event: PushButton.Pressed) -> None:
        actions = ("wind_up", "pass") if self.selection.marked is None else ("confirm", "wind_up")
        await self.app.run_binding(actions[event.button is self._buttons[1]])
