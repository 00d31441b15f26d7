"""Which moves are legal, and why a card cannot be played."""

from functools import lru_cache, partial
from itertools import count

from arco_tui.content.language.describe import describe_only
from arco_tui.content.language.parse import parse_conditions
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Wine
from arco_tui.content.slots import parse_slots
from arco_tui.engine.game import Move
from arco_tui.games.arena.aiming import is_aimed
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.scope import FightScope
from arco_tui.games.arena.state import HERO, Cast, Choice, Copy, Fight, faces_of
from arco_tui.games.ladder import highest_rank, least_wind_up, may_play
from arco_tui.games.moves import Cancel, Done, Pass, Pick

Places = tuple[int, ...]

_PASS, _WIND_UP = Pass(), WindUp()
_NO_DICE: tuple[Places, ...] = ((),)


def legal_moves(ring: Ring) -> list[Move]:
    fight = ring.state
    if fight.result:
        return []
    if fight.choice:
        return _answers(fight.choice)
    moves: list[Move] = []
    if fight.hand:
        moves += plays(ring)
        if len(fight.hand) >= least_wind_up(fight.counter):
            moves.append(_WIND_UP)
    if fight.wines:
        moves += _drinks(fight)
    if rerolls_left(fight):
        moves += [Reroll(place) for place in range(1, len(fight.hero.dice) + 1)]
    moves.append(_PASS)
    return moves


def plays(ring: Ring) -> list[Play]:
    fight = ring.state
    faces = faces_of(fight.fighters[HERO].dice)
    highest, truce = highest_rank(reached_rung(fight)), fight.attribute(HERO, "truce") > 0
    cards, alone = fight.lore.all(Card), len(fight.foes) == 1
    found: list[Play] = []
    for place, copy in enumerate(fight.hand, 1):
        card = cards[copy.card]
        if card.rank > highest or (truce and card.kind == "attack"):
            continue
        if copy.free or not card.slots:
            ways = _NO_DICE
        elif not faces or not (ways := fitting_dice(card.slots, faces)):
            continue
        targets = fight.foes if alone else _targets(fight, card.effect, card.only)
        every = _each_way(place, ways, targets)
        if card.only:
            found += filter(partial(_allowed, ring, card, faces), every)
        else:
            found += every
    return found


@lru_cache(maxsize=4096)
def _each_way(place: int, ways: tuple[Places, ...], targets: tuple[int, ...]) -> tuple[Play, ...]:
    return tuple(Play(place, dice, target) for dice in ways for target in targets)


def _drinks(fight: Fight) -> list[Drink]:
    return [
        Drink(place, target)
        for place, id in enumerate(fight.wines, 1)
        for target in _targets(fight, fight.lore.get(Wine, id).effect, "")
    ]


def reached_rung(fight: Fight) -> int:
    """The counter, as it counts for what may be played next."""
    return reached_from(fight, fight.counter)


def reached_from(fight: Fight, counter: int) -> int:
    """A rung that a stance holds is stepped over."""
    rung, held = counter + fight.attribute(HERO, "reach"), fight.held_rungs()
    while rung + 1 in held:
        rung += 1
    return rung


def rerolls_left(fight: Fight) -> int:
    granted = fight.attribute(HERO, "rerolls")
    return granted and max(0, granted - fight.tally.get("rerolls", 0))


@lru_cache(maxsize=16384)
def fitting_dice(written: str, faces: tuple[int, ...]) -> tuple[Places, ...]:
    """Every way to fill these slots, as places among the dice."""
    slots, dice = parse_slots(written), list(enumerate(faces, 1))
    if not slots.parts:
        return _NO_DICE
    if len(slots.parts) == 1:
        return _shared(*[(i,) for i, face in dice if face in slots.parts[0].faces])
    takes = slots.take
    return _shared(
        *[(i, j) for i, x in dice for j, y in dice if i != j and (takes(x, y) or takes(y, x))]
    )


@lru_cache(maxsize=1024)
def _shared(*ways: Places) -> tuple[Places, ...]:
    """Thousands of rolls come to a few dozen answers, which are small and quick to compare."""
    return ways


def why_not(ring: Ring, copy: Copy) -> str:
    """The first reason that a card in hand has no legal play."""
    fight, card = ring.state, ring.state.card(copy.card)
    if card.only == "never":
        return "cannot be played"
    if not may_play(card.rank, reached_rung(fight)):
        rungs = (rung for rung in count(1) if may_play(card.rank, reached_from(fight, rung)))
        return f"needs rung {next(rungs)}"
    if card.kind == "attack" and fight.attribute(HERO, "truce") > 0:
        return "no more attacks"
    faces = faces_of(fight.hero.dice)
    if not copy.free and not fitting_dice(card.slots, faces):
        return "no die fits" if faces else "no dice left"
    return describe_only(card.only, fight.lore)


def _targets(fight: Fight, effect: str, only: str) -> tuple[int, ...]:
    if len(fight.foes) == 1 or is_aimed(effect, only):
        return fight.foes
    return (fight.default_target(),)


def _allowed(ring: Ring, card: Card, faces: tuple[int, ...], play: Play) -> bool:
    x, y = [*(faces[place - 1] for place in play.dice), 0, 0][:2]
    drop = max(0, ring.state.counter - card.rank)
    scope = FightScope(ring, Cast(card.name, HERO, play.target, x, y, card=card.id, drop=drop))
    return all(condition.holds(scope) for condition in parse_conditions(card.only))


def _answers(choice: Choice) -> list[Move]:
    moves: list[Move] = [Done()] if len(choice.picked) >= choice.least else []
    if len(choice.picked) < choice.most:
        moves += [Pick(i) for i, uid in enumerate(choice.among, 1) if uid not in choice.picked]
    if choice.can_cancel:
        moves.append(Cancel())
    return moves
