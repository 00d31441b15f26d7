"""The fight: what is selected, and what each key means."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, cast

from arco_tui.content.schemas.fighters import Enemy
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.games.arena.moves import Reroll, WindUp
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.view import ArenaView, FighterView, Preview
from arco_tui.games.moves import Pass, Pick
from arco_tui.ui.legacy.arena import sidebar, topics
from arco_tui.ui.legacy.arena.board import Board
from arco_tui.ui.legacy.arena.counsel import Counsel
from arco_tui.ui.legacy.arena.drama import Drama
from arco_tui.ui.legacy.arena.hand import MOST_CARDS
from arco_tui.ui.legacy.arena.pointer import Pointer
from arco_tui.ui.legacy.arena.previews import Previews
from arco_tui.ui.legacy.arena.selection import Picking, Selection
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.clock import Motion
from arco_tui.ui.legacy.hints import with_keys
from arco_tui.ui.legacy.keys import PICKS
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.stage import Player, Stage
from arco_tui.ui.legacy.widgets.browser import Browser
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.log import open_log
from arco_tui.ui.legacy.widgets.popup import Ask

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_NOTHING_PICKED = "First pick a card, by the key at its foot. {pass} ends your turn."


class ArenaStage(Stage[ArenaView]):
    selection: Selection
    _previews: Previews

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self.board = Board(self)
        self.drama = Drama(ui.clock)
        self.counsel = Counsel(self)
        self.picking: Picking | None = None
        self.pointer = Pointer(self)
        self.rerolled = 0
        self._looking_ahead = Motion()

    @property
    def arena(self) -> Arena:
        return cast(Arena, self.sight.game)

    @property
    def preview(self) -> Preview | None:
        """What Enter would bring."""
        if not self.live:
            return None
        if self.picking:
            return self._previews.of_picks(self.picking)
        move = self.selection.move
        return self._previews.of(move) if move else None

    @property
    def shown(self) -> ArenaView:
        """The view or, while the enemies' turn is being acted out, the one before it."""
        return (self.drama.frame and self.drama.before) or self.view

    @property
    def told(self) -> tuple[Sequence[str], int]:
        """The log as far as the animation has got, and how many of its sentences are new."""
        fresh = len(self.sight.told)
        if frame := self.drama.frame:
            return [*self.log[: len(self.log) - fresh], *frame.told], len(frame.told)
        return self.log, fresh

    @property
    def first_shown(self) -> int:
        """A choice among more cards than a hand holds is shown a handful at a time."""
        return (self.picking.cursor - 1) // MOST_CARDS * MOST_CARDS if self.picking else 0

    def callings(self, fighter: FighterView) -> Sequence[str]:
        if fighter.who:
            return self.sight.lore.get(Enemy, fighter.enemy).callings
        return self.arena.state.hat, self.arena.state.weapon

    def changed(self, before: ArenaView | None) -> None:
        view = self.view
        self.selection = Selection(view, view.aim)
        self.picking = Picking(view.choice) if view.choice else None
        self.pointer.topic, self._previews = "", Previews(self.arena)
        self.drama.stage(self.sight, before)
        self.counsel.changed()
        self._looking_ahead.cancel()
        if self.live and not view.choice:
            look_ahead = partial(self._previews.look_ahead, view)
            self._looking_ahead = self.ui.clock.after(0.03, look_ahead)
        if before and (before.turn != view.turn or bool(before.choice) != bool(view.choice)):
            self.ui.guard()

    def foretell(self, move: str) -> None:
        made = self.arena.read(move)
        self.selection.propose(made)
        if self.picking and isinstance(made, Pick):
            self.picking.cursor = made.card

    def paint(self, canvas: Canvas) -> None:
        self.board.paint(canvas)

    def hints(self) -> Sequence[Hint]:
        view, selection = self.view, self.selection
        if not self.live:
            return [("inspect", "inspect"), ("deck", "piles"), ("log", "log")]
        if picking := self.picking:
            count = min(MOST_CARDS, len(picking.choice.cards) - self.first_shown)
            hints: list[Hint] = [(PICKS[:count], "pick"), (("left", "right"), "move")]
            hints += [("up", "pick"), ("confirm", "pick" if picking.wanting else "done")]
            return [
                *hints,
                *[("back", "cancel")] * picking.choice.can_cancel,
                ("inspect", "inspect"),
            ]
        if selection.passing:
            return [("confirm", "pass"), ("back", "keep playing"), ("inspect", "inspect")]
        aiming = len(selection.targets) > 1
        offered: list[tuple[object, Hint]] = [
            (view.hand, (PICKS[: len(view.hand)], "card")),
            (selection.move, ("confirm", "drink" if selection.wine else "play")),
            (not selection.empty and view.dice, (("left", "right"), "die")),
            (not selection.empty and aiming, (("up", "down"), "target")),
            (not selection.empty, ("back", "cancel")),
            (True, ("pass", "pass")),
            (selection.empty and view.wind_up, ("wind_up", "wind up")),
            (self.player and self.player.can_undo, ("undo", "undo")),
            (view.rerolls and view.dice, ("reroll", "reroll")),
            (selection.empty and view.wines, ("wine", "wine")),
            (True, ("inspect", "inspect")),
            (True, ("tip", "tip")),
            (True, ("deck", "piles")),
            (True, ("combos", "combos")),
            (True, ("log", "log")),
            (self.sight.in_run, ("map", "map")),
            (self.sight.in_run, ("gear", "gear")),
        ]
        return [hint for wanted, hint in offered if wanted]

    def typed(self, key: str) -> bool:
        if "inspect" not in self.ui.keymap.actions(key):
            self.pointer.topic = ""
        return False

    def cancel(self) -> bool:
        if self.picking and self.picking.opening:
            self.picking = None
        elif not self.selection.empty:
            self.selection.clear()
        else:
            return super().cancel()
        return True

    # Keys

    def do_pick(self, index: int) -> None:
        place = self.first_shown + index + 1
        if self.picking:
            if place <= len(self.picking.choice.cards):
                self.picking.toggle(place)
        elif place == self.selection.card:
            self.selection.turn_dice(1)
        elif place <= len(self.view.hand):
            self.selection.take_card(place)
        elif self.live:
            self.ui.say(f"You hold {counted(len(self.view.hand), 'card')}.", "accent")

    def do_next(self, by: int = 1) -> None:
        if self.picking:
            self.picking.turn(by)
        elif self.view.hand:
            at = self.selection.card - 1 + by if self.selection.card else min(0, by)
            self.selection.take_card(at % len(self.view.hand) + 1)

    def do_previous(self) -> None:
        self.do_next(-1)

    def do_right(self, by: int = 1) -> None:
        (self.picking.turn if self.picking else self.selection.turn_dice)(by)

    def do_left(self) -> None:
        self.do_right(-1)

    def do_down(self, by: int = 1) -> None:
        if self.picking:
            self.picking.toggle(self.picking.cursor)
        else:
            self.selection.turn_target(by)

    def do_up(self) -> None:
        self.do_down(-1)

    def do_confirm(self) -> None:
        picking, held = self.picking, self.selection.held
        if picking and picking.wanting:
            picking.toggle(picking.cursor)
        elif picking:
            for answer in picking.moves:
                self.send(answer)
        elif move := self.selection.move:
            self.send(move)
        elif held and held.why_not:
            raise ArcoError(f"{held.card.name} cannot be played: {held.why_not}.")
        elif self.live and self.selection.empty:
            self.ui.say(with_keys(_NOTHING_PICKED, self.ui.keymap), "accent")

    def do_pass(self) -> None:
        if not self._free():
            return
        on_pass = self.view.on_pass
        wasteful = on_pass and (
            on_pass.wastes_dice
            or (bool(on_pass.fatal or on_pass.rescue) and len(self.sight.moves) > 1)
        )
        if wasteful and self.ui.settings.confirm_pass and not self.selection.passing:
            self.selection.clear()
            self.selection.passing = True
        else:
            self.send(Pass())

    def do_wind_up(self) -> None:
        if self.picking and self.picking.opening:
            self.picking = None
        elif self._free():
            self.arena.read("wind-up")  # if it is not legal, this says why
            self.selection.clear()
            self.picking = Picking.wind_up(self.view)

    def do_wine(self) -> None:
        if not self._free():
            return
        if not self.view.wines:
            raise ArcoError("You have no wine.")
        wines = [
            Choice(wine.name, partial(self.take_wine, place), wine.text)
            for place, wine in enumerate(self.view.wines, 1)
        ]
        self.ui.open(Ask(self.ui, "Wine", "", wines))

    def do_reroll(self) -> None:
        if not self._free():
            return
        selection = self.selection
        if not (self.view.rerolls and self.view.dice):
            raise ArcoError("You have no rerolls: some Gems and cards give them.")
        if selection.dice and not selection.card:
            self.rerolled = selection.dice[0]
            self.send(Reroll(self.rerolled))
        else:
            dice = selection.dice[:1] or (1,)
            selection.clear()
            selection.dice = dice

    def do_undo(self) -> None:
        """A choice of several cards was one decision, so it is taken back as one."""
        if self.picking and self.picking.opening:
            self.picking = None
        elif self.live and self.player:
            self.send("undo")
            while self.view.choice and self.player.can_undo:
                self.send("undo")

    def do_tip(self) -> None:
        if self.live:
            self.counsel.ask()

    def do_inspect(self) -> None:
        selection = self.selection
        card = self.picking.cursor if self.picking else selection.card
        focus = "pass" if selection.passing else "dice" if selection.dice else ""
        focus = f"card {card}" if card else f"wine {selection.wine}" if selection.wine else focus
        self.inspect(self.pointer.topic or focus or f"fighter {selection.target}")

    def do_deck(self) -> None:
        self.ui.open(Browser(self.ui, "Your cards", topics.pile_topics(self.view, self.ui.catalog)))

    def do_combos(self) -> None:
        if book := topics.combo_topics(self.view, self.ui.catalog):
            self.ui.open(Browser(self.ui, "Combo book", book))

    def do_search(self) -> None:
        self.ui.open("compendium")

    def do_log(self) -> None:
        open_log(self.ui, [*map(sidebar.log_words, self.log)])

    # Asked for by the pointer, the coach and the wine list

    def set_up(self, moves: Sequence[str]) -> None:
        """Select the first step of a line, ready for Enter."""
        first = self.arena.read(moves[0])
        self.selection.propose(first)
        self.picking = Picking(self.view.choice) if self.view.choice else None
        if isinstance(first, WindUp):
            self.picking, moves = Picking.wind_up(self.view), moves[1:]
        if self.picking:
            picks = takewhile(lambda move: move.startswith("pick "), moves)
            self.picking.picks = [int(move.removeprefix("pick ")) for move in picks]

    def take_wine(self, place: int) -> None:
        self.selection.clear()
        self.selection.wine = place

    def inspect(self, topic: str) -> None:
        previews = {"pass": self._previews.of(Pass())} if self.live and not self.view.choice else {}
        if self.selection.card and self.preview:
            previews[f"card {self.selection.card}"] = self.preview
        found = topics.fight_topics(self.view, self.ui.catalog, previews)
        self.ui.open(Browser(self.ui, "Inspect", found, topic))

    def _free(self) -> bool:
        """Whether a new move may be begun."""
        if self.live and self.picking:
            raise ArcoError(f"First finish this: {self.picking.choice.prompt}.")
        return self.live
