"""The positions that a search passes through, each with the way that led to it."""

from msgspec import Struct

from arco_tui.bots.worth import card_worth
from arco_tui.content.schemas.statuses import statuses_in
from arco_tui.engine.game import Move
from arco_tui.games.arena import legal
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import Copy, Fight, faces_of
from arco_tui.games.moves import Done, Pick


class Position(Struct):
    arena: Arena
    moves: tuple[Move, ...] = ()
    """From the start of the search, as far as the first that revealed something."""
    revealed: bool = False
    parent: "Position | None" = None
    step: tuple[Move, ...] = ()
    """What led here from the parent: a play, a drink, a reroll or a whole wind-up."""
    guess: float = 0

    def after(self, step: tuple[Move, ...]) -> "Position":
        """Play these moves on a clone, and answer any choice that they raise."""
        child = Position(self.arena.clone(), self.moves, self.revealed, self, step)
        waiting = list(step)
        while waiting or child.arena.asking:
            waiting = waiting or answer(child.arena)
            move = waiting.pop(0)
            events = child.arena.push(move)
            if not child.revealed:
                child.moves += (move,)
                child.revealed = not child.arena.can_take_back(events)
        return child

    def path(self) -> list["Position"]:
        """From the one that the first step was taken in, to this one."""
        return [*self.parent.path(), self] if self.parent and self.step else [self]


def answer(arena: Arena) -> list[Move]:
    """Give up the least useful cards; take or keep the most useful."""
    fight, choice = arena.state, arena.state.choice
    assert choice is not None
    copies = {copy.uid: copy for copy in fight.pile(choice.pile)}
    wanted = choice.purpose in ("recall", "flashback", "keep")
    places = [place for place, uid in enumerate(choice.among, 1) if uid not in choice.picked]
    use = _lasting_use if choice.purpose == "exhaust" else use_now
    places.sort(key=lambda place: use(fight, copies[choice.among[place - 1]]), reverse=wanted)
    count = (choice.most if wanted else choice.least) - len(choice.picked)
    return [*map(Pick, places[: max(0, count)]), Done()]


def use_now(fight: Fight, copy: Copy) -> float:
    card = fight.card(copy.card)
    faces = faces_of(fight.hero.dice)
    payable = bool(legal.fitting_dice(card.slots, faces)) and card.only != "never"
    within_reach = card.rank <= fight.counter + 2
    value = card_worth(card, 1, statuses_in(fight.lore))
    return -5 if card.only == "never" else value * (1 if payable and within_reach else 0.2)


def _lasting_use(fight: Fight, copy: Copy) -> float:
    """To the rest of the fight. A rarer card was drafted for more than its text shows."""
    card = fight.card(copy.card)
    value = card_worth(card, 1, statuses_in(fight.lore))
    return -5 if card.only == "never" else value + 4 * (card.rarity - 1)
