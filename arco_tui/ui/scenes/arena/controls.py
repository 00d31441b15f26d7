"""The fight's keys: what is selected, and what each key does to that."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from arco_tui.bots.coach import Tip
from arco_tui.content.lore import Lore
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Move
from arco_tui.engine.text import counted
from arco_tui.games.arena.moves import Reroll, WindUp
from arco_tui.games.arena.view import ArenaView, Preview
from arco_tui.games.moves import Pass, Pick
from arco_tui.ui.keys import PICKS, Hint, bind, bind_picks
from arco_tui.ui.scenes.arena import phrases, topics
from arco_tui.ui.scenes.arena.advice import TipDialog
from arco_tui.ui.scenes.arena.hand import MOST_CARDS
from arco_tui.ui.scenes.arena.selection import Picking, Selection
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.text.hints import with_keys
from arco_tui.ui.widgets.dialogs import Question, browse, log_dialog
from arco_tui.ui.widgets.lists import Choice
from arco_tui.wording.glossary import with_statuses

_NOTHING_PICKED = "First pick a card, by the key on it. {pass} ends your turn."
_FOR_READING = {"cancel", "inspect", "deck", "combos", "log"}
_PART_OF = {"wind_up": "ladder", "combos": "crowd"}


class KeyControls(Scene[ArenaView]):
    BINDINGS = [
        *bind_picks(),
        bind("next", "turn_card(1)"),
        bind("previous", "turn_card(-1)"),
        bind("right", "turn_die(1)"),
        bind("left", "turn_die(-1)"),
        bind("down", "turn_target(1)"),
        bind("up", "turn_target(-1)"),
        *map(bind, ("confirm", "pass", "wind_up", "wine", "reroll", "undo", "tip")),
        *map(bind, ("inspect", "deck", "combos", "log")),
    ]

    concealed: frozenset[str] = frozenset()
    """Which of "ladder" and "crowd" to leave out, for one who has yet to be taught them."""
    selection: Selection
    picking: Picking | None = None
    pointed = ""
    """The topic under the mouse, for the inspect key."""
    rerolled = 0

    def changed(self, before: ArenaView | None) -> None:
        view = self.view
        self.selection, self.pointed = Selection(view, view.aim), ""
        self.picking = Picking(view.choice) if view.choice else None
        self._previews: dict[Move | tuple[int, ...], Preview] = {}
        moved_on = before and (before.turn, not before.choice) != (view.turn, not view.choice)
        if moved_on and self.playable:
            self.app.mash_guard.arm()

    @property
    def preview(self) -> Preview | None:
        """What Enter would bring."""
        if not self.live:
            return None
        if picking := self.picking:
            ready = picking.opening and not picking.wanting
            return self._preview_of(tuple(picking.picks)) if ready else None
        return self._preview_of(move) if (move := self.selection.move) else None

    @property
    def reroll_preview(self) -> Preview | None:
        """Of the die in hand, if it may be rerolled."""
        dice = () if self.selection.card else self.selection.dice
        return (
            self._preview_of(Reroll(dice[0])) if dice and self.live and self.view.rerolls else None
        )

    @property
    def first_shown(self) -> int:
        """A choice among more cards than a hand holds is shown a handful at a time."""
        return (self.picking.cursor - 1) // MOST_CARDS * MOST_CARDS if self.picking else 0

    def foretell(self, move: str) -> None:
        made = self.snapshot.read(move)
        self.selection.propose(made)
        if self.picking and isinstance(made, Pick):
            self.picking.cursor = made.card
        self.redraw()

    def advise(self, advice: Tip) -> None:
        self.app.push_screen(TipDialog(advice), partial(self._set_up, advice.moves))

    def cancel(self) -> bool:
        if self.picking and self.picking.opening:
            self.picking = None
        elif not self.selection.empty:
            self.selection.clear()
        else:
            return super().cancel()
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Keys that would make a move are left to the screen when none can be made."""
        if not hasattr(self, "view") or _PART_OF.get(action) in self.concealed:
            return False
        return self.live or action in _FOR_READING

    def hints(self) -> Sequence[Hint]:
        view, selection = self.view, self.selection
        if not self.live:
            return [("inspect", "inspect"), ("deck", "piles"), ("log", "log")]
        if picking := self.picking:
            count = min(MOST_CARDS, len(picking.choice.cards) - self.first_shown)
            hints: list[Hint] = [(PICKS[:count], "pick"), (("left", "right"), "move")]
            hints += [("up", "pick"), ("confirm", "pick" if picking.wanting else "done")]
            hints += [("back", "cancel")] * picking.choice.can_cancel
            return [*hints, ("inspect", "inspect")]
        if selection.passing:
            return [("confirm", "pass"), ("back", "keep playing"), ("inspect", "inspect")]
        offered: list[tuple[object, Hint]] = [
            (view.hand, (PICKS[: len(view.hand)], "card")),
            (selection.move, ("confirm", "drink" if selection.wine else "play")),
            (not selection.empty and view.dice, (("left", "right"), "die")),
            (not selection.empty and len(selection.targets) > 1, (("up", "down"), "target")),
            (not selection.empty, ("back", "cancel")),
            (True, ("pass", "pass")),
            (selection.empty and view.wind_up, ("wind_up", "wind up")),
            (self.snapshot.can_undo, ("undo", "undo")),
            (view.rerolls and view.dice, ("reroll", "reroll")),
            (selection.empty and view.wines, ("wine", "wine")),
        ]
        always = [("inspect", "inspect"), ("tip", "tip"), ("deck", "piles")]
        always += [(name, name) for name in ("combos", "log", "map", "gear")]
        return [*(hint for wanted, hint in offered if wanted), *always]

    # Choosing

    def action_pick(self, index: int) -> None:
        place = self.first_shown + index + 1
        if self.picking:
            if place <= len(self.picking.choice.cards):
                self.picking.toggle(place)
        elif place == self.selection.card:
            self.selection.turn_dice(1)
        elif place <= len(self.view.hand):
            self.selection.take_card(place)
        else:
            self.app.say(f"You hold {counted(len(self.view.hand), 'card')}.")
        self.redraw()

    def action_turn_card(self, by: int) -> None:
        if self.picking:
            self.picking.turn(by)
        elif self.view.hand:
            at = self.selection.card - 1 + by if self.selection.card else min(0, by)
            self.selection.take_card(at % len(self.view.hand) + 1)
        self.redraw()

    def action_turn_die(self, by: int) -> None:
        (self.picking.turn if self.picking else self.selection.turn_dice)(by)
        self.redraw()

    def action_turn_target(self, by: int) -> None:
        if self.picking:
            self.picking.toggle(self.picking.cursor)
        else:
            self.selection.turn_target(by)
        self.redraw()

    # Moving

    def action_confirm(self) -> None:
        picking, held = self.picking, self.selection.held
        if picking and picking.wanting:
            picking.toggle(picking.cursor)
            self.redraw()
        elif picking:
            self.send(*picking.moves)
        elif move := self.selection.move:
            self.send(move)
        elif held and held.why_not:
            raise ArcoError(f"{held.card.name} cannot be played: {held.why_not}.")
        elif self.selection.empty:
            self.app.say(with_keys(_NOTHING_PICKED, self.app.keymap))

    def action_pass(self) -> None:
        self._require_no_choice()
        on_pass, other_moves = self.view.on_pass, len(self.snapshot.moves) > 1
        rash = on_pass and (
            on_pass.wastes_dice or (other_moves and (on_pass.fatal or on_pass.rescue))
        )
        if rash and self.app.settings.confirm_pass and not self.selection.passing:
            self.selection.propose(Pass())
            self.redraw()
        else:
            self.send(Pass())

    def action_wind_up(self) -> None:
        if self.picking and self.picking.opening:
            self.picking = None
        else:
            self._require_no_choice()
            self.snapshot.read("wind-up")  # if it is not legal, this says why
            self.selection.clear()
            self.picking = Picking.wind_up(self.view)
        self.redraw()

    def action_wine(self) -> None:
        self._require_no_choice()
        if not self.view.wines:
            raise ArcoError("You have no wine.")
        wines = enumerate(self.view.wines, 1)
        answers = [Choice(wine.name, partial(self._take_wine, n), wine.text) for n, wine in wines]
        self.app.push_screen(Question("Wine", "", answers))

    def action_reroll(self) -> None:
        self._require_no_choice()
        if not (self.view.rerolls and self.view.dice):
            raise ArcoError("You have no rerolls: some Gems and cards give them.")
        die = self.selection.dice[0] if self.selection.dice else 1
        if self.selection.dice and not self.selection.card:
            self.rerolled = die
            self.send(Reroll(die))
        else:
            self.selection.propose(Reroll(die))
            self.redraw()

    def action_undo(self) -> None:
        if self.picking and self.picking.opening:
            self.action_wind_up()
        else:
            self.post_message(self.ChoiceUndone())

    # Reading

    def action_tip(self) -> None:
        self.post_message(self.CoachAsked())

    @property
    def _glossary(self) -> Lore:
        return with_statuses(self.app.catalog, self.snapshot.lore)

    def action_inspect(self, topic: str = "") -> None:
        selection = self.selection
        card = self.picking.cursor if self.picking else selection.card
        focus = "pass" if selection.passing else "dice" if selection.dice else ""
        focus = f"card {card}" if card else f"wine {selection.wine}" if selection.wine else focus
        previews = {"pass": self._preview_of(Pass())} if self.live and not self.view.choice else {}
        if selection.card and self.preview:
            previews[f"card {selection.card}"] = self.preview
        if reroll := self.reroll_preview:
            previews["dice"] = reroll
        catalog, target = self._glossary, selection.target
        found = topics.fight_topics(self.view, catalog, previews, target, self.concealed)
        start = topic or self.pointed or focus or f"fighter {target}"
        browse(self.app, "Inspect", found, start)

    def action_deck(self) -> None:
        browse(self.app, "Your cards", topics.pile_topics(self.view, self._glossary))

    def action_combos(self) -> None:
        if book := topics.combo_topics(self.view, self._glossary):
            browse(self.app, "Combo book", book)

    def action_log(self) -> None:
        told = phrases.unconcealed(self.transcript, self.concealed)
        self.app.push_screen(log_dialog([*map(phrases.log_words, told)]))

    def _preview_of(self, move: Move | tuple[int, ...]) -> Preview:
        """Of a move, or of a wind-up with these cards. The rules are asked once for each."""
        known, snapshot = self._previews, self.snapshot
        if move not in known:
            known[move] = (
                snapshot.preview_wind_up(move)
                if isinstance(move, tuple)
                else snapshot.preview(move)
            )
        return known[move]

    def _set_up(self, moves: Sequence[str], wanted: bool | None) -> None:
        """Select the first step of the coach's line, ready for Enter."""
        if not wanted:
            return
        first = self.snapshot.read(moves[0])
        self.selection.propose(first)
        self.picking = Picking(self.view.choice) if self.view.choice else None
        if isinstance(first, WindUp):
            self.picking, moves = Picking.wind_up(self.view), moves[1:]
        if self.picking:
            picks = takewhile(lambda move: move.startswith("pick "), moves)
            self.picking.picks = [int(move.removeprefix("pick ")) for move in picks]
        self.redraw()

    def _take_wine(self, place: int) -> None:
        self.selection.clear()
        self.selection.wine = place
        self.redraw()

    def _require_no_choice(self) -> None:
        if self.picking:
            raise ArcoError(f"First finish this: {self.picking.choice.prompt}.")
