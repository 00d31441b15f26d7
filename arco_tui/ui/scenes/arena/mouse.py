"""What the mouse does in a fight: pointing, clicking, and dragging dice and cards."""

from textual import events
from textual.geometry import Offset
from textual.widget import Widget

from arco_tui.ui.keys import from_textual
from arco_tui.ui.scenes.arena.controls import KeyControls
from arco_tui.ui.scenes.arena.hand import Hand, HeldCard, Tray
from arco_tui.ui.scenes.arena.scoreboard import Scoreboard
from arco_tui.ui.widgets.card import CardWidget
from arco_tui.ui.widgets.dice import DieWidget
from arco_tui.ui.widgets.fighter import FighterPanel

Thing = tuple[str, int]
"""A "card", "die" or "fighter" and its number, or any other widget's id and 0."""

_TOPICS = {"die": "dice"} | {name: name for name in ("turn", "crowd", "ladder", "chain", "pass")}


class MouseControls(KeyControls):
    carried: Thing = ("", 0)
    """The die or card that is being dragged."""
    pointer = Offset()

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self.hand, self.tray = Hand(), Tray()
        self._grabbed: Thing = ("", 0)

    def on_key(self, event: events.Key) -> None:
        if "inspect" not in self.app.keymap.actions(from_textual(event.key, event.character)):
            self.pointed, self.carried = "", ("", 0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grabbed = self._thing_under(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        kind, number = thing = self._thing_under(event)
        was = self.pointed, self.carried
        self.pointed = f"{kind} {number}" if kind in ("card", "fighter") else _TOPICS.get(kind, "")
        if not (event.button and self.live) or self.picking:
            self.carried = ("", 0)
        elif thing != self._grabbed and self._grabbed[0] in ("die", "card"):
            self.carried = self._grabbed
        self.pointer = event.screen_offset
        self._preview_drop(thing)
        if self.carried[0] or was != (self.pointed, self.carried):
            self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        carried, self.carried, self._grabbed = self.carried, ("", 0), ("", 0)
        if carried[0]:
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        if self.picking and self.live:
            self.action_turn_card(1)

    def on_mouse_scroll_up(self) -> None:
        if self.picking and self.live:
            self.action_turn_card(-1)

    def dropped(self, start: events.MouseDown, end: events.MouseUp) -> None:
        """A die that fills a card plays it, unless there is a target still to choose."""
        selection = self.selection
        match None if self.picking else [self._thing_under(at) for at in (start, end)]:
            case [("die", die), ("card", card)]:
                selection.lay(card, die)
                self.redraw()
                if len(selection.targets) < 2:
                    self.action_confirm()
            case [("card", card), ("fighter", who)] if who and card == selection.card:
                if who == selection.target or not selection.targets:
                    self.action_confirm()

    def on_card_widget_picked(self, event: CardWidget.Picked) -> None:
        if not (self.live and (place := self._thing(event.widget)[1])):
            return
        if self.picking:
            self.picking.toggle(place)
        elif place == self.selection.card:
            self.action_confirm()
        else:
            self.selection.take_card(place)
        self.redraw()

    def on_die_widget_picked(self, event: DieWidget.Picked) -> None:
        if self.live and not self.picking and (place := self._thing(event.widget)[1]):
            self.selection.take_die(place)
            self.redraw()

    def on_fighter_panel_picked(self, event: FighterPanel.Picked) -> None:
        selection = self.selection
        if self.playable and self.view.result:
            return  # the click is for going on
        if self.picking or not (self.live and selection.move and event.who in selection.targets):
            self.action_inspect(f"fighter {event.who}")
        elif event.who == selection.target:
            self.action_confirm()
        else:
            selection.target = event.who
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self.playable and self.view.result:
            return
        match self._thing_under(event)[0]:
            case "chain" | "book":
                self.action_combos()
            case "prompt" if self.preview:
                self.action_confirm()
            case "prompt" if self.live and self.stuck and self.selection.empty:
                self.action_pass()
            case kind if kind in _TOPICS and kind != "die":
                self.action_inspect(_TOPICS[kind])

    @property
    def stuck(self) -> bool:
        return not (self.picking or any(held.plays for held in self.view.hand))

    def _preview_drop(self, under: Thing) -> None:
        selection = self.selection
        match self.carried, under:
            case ("die", die), ("card", card):
                if len(self.view.hand[card - 1].card.slots) == 1 and selection.fits(card, die):
                    selection.lay(card, die)
            case ("card", card), ("fighter", who):
                if card != selection.card:
                    selection.take_card(card)
                if who in selection.targets:
                    selection.target = who

    def _thing_under(self, event: events.MouseEvent) -> Thing:
        if isinstance(widget := self.widget_under(event), Scoreboard):
            return widget.tag_under(event) or "", 0
        return self._thing(widget)

    def _thing(self, widget: Widget) -> Thing:
        """Only what the view has: an animation may be showing other cards and dice."""
        if isinstance(widget, HeldCard):
            place = self.first_shown + self.hand.cards.index(widget) + 1
            held = self.picking.choice.cards if self.picking else self.view.hand
            return ("card", place) if place <= len(held) else ("", 0)
        if isinstance(widget, DieWidget) and widget in self.tray.dice:
            place = self.tray.dice.index(widget) + 1
            return ("die", place) if place <= len(self.view.dice) else ("", 0)
        if isinstance(widget, FighterPanel) and widget.value:
            return "fighter", widget.value.now.who
        return widget.id or "", 0
