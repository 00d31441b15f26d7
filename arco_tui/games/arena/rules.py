"""The arena as a game."""

from collections.abc import Sequence

from arco_tui.engine.game import Event, Move
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import counted
from arco_tui.games.arena import agenda, legal, narrate, play, turns, viewing
from arco_tui.games.arena.checks import CHECKS
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import ArenaSetup
from arco_tui.games.arena.view import ArenaView, Preview


class Arena(Ring):
    name = "arena"
    checks = CHECKS

    @property
    def asking(self) -> bool:
        return self.state.choice is not None

    def deal(self, setup: ArenaSetup) -> None:
        turns.open_fight(self, setup)
        agenda.work(self)

    legal_moves = legal.legal_moves
    resolve = agenda.resolve

    def can_take_back(self, events: Sequence[Event]) -> bool:
        return not any(event.reveals for event in events)

    def view(self, seat: int = 0) -> ArenaView:
        return viewing.arena_view(self)

    def preview(self, move: Move) -> Preview:
        """What a legal play, drink, reroll or pass would bring."""
        return viewing.preview(self, lambda ahead: ahead.resolve(move))

    def preview_wind_up(self, places: Sequence[int]) -> Preview:
        """What winding up with these cards of the hand, counted from 1, would bring."""
        copies = [self.state.hand[place - 1] for place in places]
        return viewing.preview(self, lambda ahead: play.wind_up(ahead, copies))

    def tell(self, event: Event, seat: int = 0) -> str:
        return self.tell_all([event])[0]

    def tell_all(self, events: Sequence[Event], seat: int = 0) -> list[str]:
        return narrate.tell_all(self.state, events)

    def label(self, move: Move) -> str:
        return narrate.label(self.state, move)

    def refusal(self, words: list[str]) -> str:
        fight = self.state
        if fight.choice:
            return f"a choice is open ({narrate.prompt(fight.choice)})"
        if words[0] == "wind-up" and len(words) == 1:
            return f"it takes {play.wind_up_choice(fight).least} cards"
        if words[0] != "play":
            return ""
        if len(words) != 4 or not words[1].isdecimal() or len(words[1]) > 3:
            return "write play CARD DIE[,DIE] TARGET, with 0 for no die"
        place = int(words[1])
        if not 1 <= place <= len(fight.hand):
            return f"you hold {counted(len(fight.hand), 'card')}"
        name = fight.card(fight.hand[place - 1].card).name
        if plays := [move for move in legal.plays(self) if move.card == place]:
            return f"{name} does not take that die or target; try '{plays[0]}'"
        return f"{name}: {legal.why_not(self, fight.hand[place - 1])}"

    def redeal(self, seat: int, luck: Luck) -> None:
        self.state.draw = tuple(luck.shuffled(sorted(self.state.draw, key=lambda copy: copy.uid)))
