"""A line as a person would play it: nothing that does nothing, and set-ups first.

The search meets the same plays in many orders, and keeps whichever it met first. It also
undervalues a boost, whose gain shows only in the plays after it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from arco_tui.bots.judge import Judge
from arco_tui.bots.positions import Position
from arco_tui.bots.worth import words_in
from arco_tui.content.schemas.cards import verbs_at_once
from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.game import Move
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.state import Fight
from arco_tui.games.ladder import least_wind_up
from arco_tui.games.moves import Done, Pick

TRIFLE = 0.3
"""The most that the natural order may seem to cost: less than the judge can tell apart."""
NOTHING = 1e-6

_LASTS = frozenset({"this_turn", "this_round", "this_fight"})
_BOOSTS = frozenset({"charge", "expose", "echo", "show_off", "call_shot", "hype", "flair"})
_BOOSTS |= {"unguard", "strip", "shatter", "juggle", "ground", "grapple", "give"}
_FEEDS = frozenset({"draw", "recall", "create", "improvise", "climb"})
_FEEDS |= {"roll", "die", "split", "flip", "reroll", "raise", "lower"}


def tidied(judge: Judge, value: float, end: Position) -> tuple[float, Position]:
    """The line that ends here, with its worth, in its plainest form that is as good."""
    path = end.path()
    for changes in (_omissions, _promotions):
        at = 1
        while at < len(path):
            for start, steps, slack in changes(path, at):
                other = _replayed(judge, path[start], steps)
                if other is None or other.guess < path[-1].guess - slack:
                    continue
                worth = judge.after_pass(other.arena)
                if worth >= value - slack:
                    at -= changes is _omissions
                    value, path = worth, other.path()
                    break
            at += 1
    return value, path[-1]


Change = tuple[int, list[Position], float]
"""How many steps stay as they are, the steps after those, and how much worse it may be."""


def _omissions(path: Sequence[Position], at: int) -> Iterator[Change]:
    """Without this step. One that gained something at once is in doubt only in a won fight."""
    here, won = path[at], path[-1].arena.result == "won"
    if at == len(path) - 1:  # the search has weighed stopping before it
        return
    if won or isinstance(here.step[0], Drink) or here.guess <= path[at - 1].guess + NOTHING:
        yield at - 1, list(path[at + 1 :]), NOTHING


def _promotions(path: Sequence[Position], at: int) -> Iterator[Change]:
    """With this step ahead of those that it may help. A wine is poured no sooner than it helps."""
    here = path[at]
    urgency = _urgency(here)
    slack = -NOTHING if isinstance(here.step[0], Drink) else TRIFLE
    for to in range(1, at):
        if _urgency(path[to]) < urgency:
            yield to - 1, [here, *path[to:at], *path[at + 1 :]], slack


def _urgency(position: Position) -> int:
    assert position.parent
    fight = position.parent.arena.state
    match position.step[0]:
        case Play(place):
            card = fight.card(fight.hand[place - 1].card)
            return 2 if card.stance else _urgency_of(card.effect)
        case Drink(place):
            return _urgency_of(fight.lore.get(Wine, fight.wines[place - 1]).effect)
    return 0


@lru_cache(maxsize=4096)
def _urgency_of(effect: str) -> int:
    """What boosts other plays comes first, then what brings cards or dice, then the rest."""
    verbs = verbs_at_once(effect)
    return 2 if words_in(effect) & _LASTS or verbs & _BOOSTS else 1 if verbs & _FEEDS else 0


def _replayed(judge: Judge, start: Position, steps: Sequence[Position]) -> Position | None:
    """None if one of the steps cannot be taken. A line that ends the turn sooner stops there."""
    here, turn = start, start.arena.state.turn
    for old in steps:
        if here.arena.result or here.arena.state.turn != turn:
            break
        assert old.parent
        step = _same_step(old.step, old.parent.arena.state, here.arena.state)
        if not step or step[0] not in here.arena.legal_moves():
            return None
        here = here.after(step)
        here.guess = judge.guess(here.arena)
    return here


def _same_step(step: tuple[Move, ...], then: Fight, now: Fight) -> tuple[Move, ...]:
    """Moves name cards, dice and wines by their places, which shift. Empty if any is missing."""
    cards = _places([copy.uid for copy in then.hand], [copy.uid for copy in now.hand])
    dice = _places(then.hero.dice, now.hero.dice)
    match step:
        case (Play(card, paid, target),):
            return (Play(cards[card], tuple(dice[die] for die in paid), target),)
        case (Drink(wine, target),):
            return (Drink(_places(then.wines, now.wines)[wine], target),)
        case (Reroll(die),):
            return (Reroll(dice[die]),)
    thrown = [cards[move.card] for move in step if isinstance(move, Pick)]
    enough = all(thrown) and len(thrown) >= least_wind_up(now.counter)
    return (WindUp(), *map(Pick, thrown), Done()) if enough else ()


def _places(then: Sequence[object], now: Sequence[object]) -> list[int]:
    """Where each thing is now, by where it was. Both count from 1, and 0 is nowhere."""
    free, places = list(now), [0]
    for thing in then:
        places.append(free.index(thing) + 1 if thing in free else 0)
        if places[-1]:
            free[places[-1] - 1] = None
    return places
