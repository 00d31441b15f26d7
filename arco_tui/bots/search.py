"""A beam search over the rest of one turn: order, dice, targets, wine and wind-ups."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest

from msgspec import Struct

from arco_tui.bots.judge import VICTORY, Judge
from arco_tui.bots.positions import Position, use_now
from arco_tui.bots.positions import answer as answer
from arco_tui.bots.taste import Taste
from arco_tui.bots.tidying import tidied
from arco_tui.bots.worth import words_in
from arco_tui.content.slots import parse_slots
from arco_tui.engine.game import Move
from arco_tui.games.arena import legal
from arco_tui.games.arena.dice import rule
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import HERO, Fight, faces_of
from arco_tui.games.ladder import least_wind_up
from arco_tui.games.moves import Done, Pass, Pick

_READS_DICE = frozenset({"x", "y", "odd", "even", "pair", "split", "flip"})
_FAR_BEHIND = 5


class Budget(Struct, frozen=True):
    """Counted in positions rather than seconds, so that results repeat."""

    nodes: int
    beam: int
    rehearsals: int
    """How many of the best positions have their pass played out."""


class Line(Struct, frozen=True):
    moves: tuple[Move, ...]
    """As far as they can be known now: to the pass, or to the first that reveals something."""
    value: float


def best_line(imagined: Arena, taste: Taste, budget: Budget) -> Line:
    """The search sees the imagined game's draws, so only ever give it an imagined game."""
    judge, root = Judge(imagined, taste), Position(imagined)
    if imagined.asking:
        root = root.after(())
    root.guess, turn = judge.guess(root.arena), imagined.state.turn
    value, best = tidied(judge, *_search(root, turn, judge, budget, drinks=True))
    if len(best.arena.state.wines) < len(root.arena.state.wines):
        # A wine's quick gain crowds out the lines that do without it, so they get their own search.
        dry_value, dry = tidied(judge, *_search(root, turn, judge, budget, drinks=False))
        # Merely winning sooner is not worth a wine.
        haste = VICTORY * (judge.wins(best.arena) and not judge.wins(dry.arena))
        if dry.arena.result == "won" or dry_value >= value - haste:
            value, best = dry_value, dry
    return Line(best.moves if best.revealed else (*best.moves, Pass()), value)


def _search(
    root: Position, turn: int, judge: Judge, budget: Budget, *, drinks: bool
) -> tuple[float, Position]:
    found, beam, seen, left = [root], [root], set[object](), budget.nodes
    while beam:
        level: list[Position] = []
        for node in beam:
            if node.arena.result or node.arena.state.turn != turn or (left <= 0 and level):
                continue
            for child in _children(node, drinks=drinks):
                left -= 1
                if (key := _key(child.arena.state)) not in seen:
                    seen.add(key)
                    child.guess = judge.guess(child.arena)
                    level.append(child)
        found += level
        beam = level
        # Once the budget is spent, only the most hopeful line is followed to its end.
        if len(level) > (budget.beam if left > 0 else 1):
            beam = nlargest(budget.beam, level, lambda n: n.guess + judge.promise(n.arena.state))
    best, *rivals = nlargest(budget.rehearsals, found, lambda node: node.guess)
    value = judge.after_pass(best.arena)
    for rival in rivals:
        # Guesses err alike, so one far behind is rehearsed only if the best proved worse than it.
        in_doubt = rival.guess + _FAR_BEHIND > min(value, best.guess)
        if in_doubt and (rehearsed := judge.after_pass(rival.arena)) > value:
            value, best = rehearsed, rival
    return value, best


def best_move(imagined: Arena, taste: Taste) -> tuple[Move, ...]:
    """No search: the one play that looks best, counting what it leaves in hand; or the pass."""
    root = Position(imagined)
    if imagined.asking:
        return root.after(()).moves
    judge = Judge(imagined, taste)
    children = [(judge.guess(child.arena), child) for child in _children(root)]
    # A play that merely costs nothing may still open the next rung.
    good = [each for each in children if each[0] > judge.guess(imagined) - 0.5]
    if not good:
        return (Pass(),)
    return max(good, key=lambda each: each[0] + judge.promise(each[1].arena.state))[1].moves


def _children(node: Position, *, drinks: bool = True) -> Iterator[Position]:
    for move in _single_moves(node.arena):
        if drinks or not isinstance(move, Drink):
            yield node.after((move,))
    for moves in _wind_ups(node.arena.state):
        wound = node.after(moves)
        if wound.arena.result:
            yield wound
            continue
        # A wind-up gains nothing by itself, so it is judged with the play that it opens.
        fight, before = wound.arena.state, legal.reached_rung(node.arena.state)
        for move in _single_moves(wound.arena):
            if (
                isinstance(move, Play)
                and fight.card(fight.hand[move.card - 1].card).rank > before + 1
            ):
                yield wound.after((move,))


def _single_moves(arena: Arena) -> list[Move]:
    """One of each: two copies of a card, or two dice alike, make no difference."""
    fight, distinct = arena.state, dict[object, Move]()
    dice, plays = fight.hero.dice, defaultdict(list)
    rules = [(die.mark, rule(fight, die)) for die in dice]
    for move in arena.legal_moves():
        if isinstance(move, Play):
            copy = fight.hand[move.card - 1]
            kinds = [(mark, rare and rare.id) for mark, rare in (rules[i - 1] for i in move.dice)]
            plays[copy.card, copy.free, copy.damage, move.target, *kinds].append(move)
        elif isinstance(move, Drink):
            distinct.setdefault((fight.wines[move.wine - 1], move.target), move)
        elif isinstance(move, Reroll) and dice[move.die - 1].face == min(d.face for d in dice):
            distinct.setdefault("reroll", move)
    return [*(m for ways in plays.values() for m in _telling(fight, ways)), *distinct.values()]


def _telling(fight: Fight, plays: list[Play]) -> Iterable[Play]:
    """Of the ways to pay for one card, those that could be best.

    A card that never reads its dice takes those that the rest of the hand has least use for.
    """
    if len(plays) == 1:
        return plays
    faces, place = faces_of(fight.hero.dice), plays[0].card
    by_faces = {tuple([faces[i - 1] for i in play.dice]): play for play in reversed(plays)}
    if not _READS_DICE.isdisjoint(words_in(fight.card(fight.hand[place - 1].card).effect)):
        return by_faces.values()
    others = [fight.card(copy.card) for at, copy in enumerate(fight.hand, 1) if at != place]

    def wanted(paid: tuple[int, ...]) -> float:
        return sum(_wants(card.slots, face) for card in others for face in paid) + sum(paid) / 99

    return [by_faces[min(by_faces, key=wanted)]]


@lru_cache(maxsize=1024)
def _wants(slots: str, face: int) -> float:
    """A slot wants a face the more, the fewer others it takes."""
    return sum(1 / len(slot.faces) for slot in parse_slots(slots).parts if face in slot.faces)


def _wind_ups(fight: Fight) -> Iterator[tuple[Move, ...]]:
    """For each card out of reach: throw away just enough of the others to reach it."""
    reach, tried = legal.reached_rung(fight), set[str]()
    spare = sorted(range(len(fight.hand)), key=lambda index: use_now(fight, fight.hand[index]))
    momentum = fight.attribute(HERO, "momentum")
    for index, copy in enumerate(fight.hand):
        rank = fight.card(copy.card).rank
        rung = next((r for r in range(1, rank) if legal.reached_from(fight, r) + 1 >= rank), rank)
        count = max(least_wind_up(fight.counter), rung - momentum)
        if rank > reach + 1 and count < len(fight.hand) and copy.card not in tried:
            tried.add(copy.card)
            others = [other for other in spare if other != index][:count]
            yield (WindUp(), *(Pick(other + 1) for other in others), Done())


def _key(fight: Fight) -> object:
    """Alike in all of this, two positions are as good as the same."""
    return (
        tuple(sorted([copy.card for copy in fight.hand])),
        fight.counter,
        fight.earned,
        fight.sp,
        fight.hype,
        fight.chain,
        len(fight.wines),
        fight.plays[-1].card if fight.plays else "",
        *[
            (each.hp, each.dice, each.posture, *each.marks.items(), *each.statuses.items())
            for each in fight.fighters
        ],
    )
