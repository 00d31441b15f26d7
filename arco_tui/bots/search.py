"""A beam search over the rest of one turn: order, dice, targets, wine and wind-ups."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from arco_tui.bots.judge import Judge
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import card_worth, words_in
from arco_tui.content.slots import parse_slots
from arco_tui.engine.game import Move
from arco_tui.games.arena import legal
from arco_tui.games.arena.dice import rule
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import HERO, Copy, Fight, faces_of
from arco_tui.games.ladder import least_wind_up
from arco_tui.games.moves import Done, Pass, Pick

_READS_DICE = frozenset({"x", "y", "odd", "even", "pair", "split", "flip"})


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


class _Node(Struct):
    arena: Arena
    moves: tuple[Move, ...]
    revealed: bool
    guess: float = 0
    hope: float = 0


def best_line(imagined: Arena, taste: Taste, budget: Budget) -> Line:
    """The search sees the imagined game's draws, so only ever give it an imagined game."""
    judge, turn = Judge(imagined, taste), imagined.state.turn
    root = _Node(imagined, (), revealed=False)
    if imagined.asking:
        root = _after(root, ())
    root.guess = judge.guess(root.arena)
    found, beam, seen, left = [root], [root], set[object](), budget.nodes
    while beam:
        level: list[_Node] = []
        for node in beam:
            if node.arena.result or node.arena.state.turn != turn or (left <= 0 and level):
                continue
            for child in _children(node):
                left -= 1
                if (key := _key(child.arena.state)) not in seen:
                    seen.add(key)
                    child.guess = judge.guess(child.arena)
                    child.hope = child.guess + judge.promise(child.arena.state)
                    level.append(child)
        # Once the budget is spent, only the most hopeful line is followed to its end.
        found += level
        beam = sorted(level, key=lambda node: -node.hope)[: budget.beam]
    finalists = sorted(found, key=lambda node: -node.guess)[: budget.rehearsals]
    value, best = max(((judge.after_pass(n.arena), n) for n in finalists), key=lambda each: each[0])
    return Line(best.moves if best.revealed else (*best.moves, Pass()), value)


def best_move(imagined: Arena, taste: Taste) -> tuple[Move, ...]:
    """No search: the one play that looks best, counting what it leaves in hand; or the pass."""
    root = _Node(imagined, (), revealed=False)
    if imagined.asking:
        return _after(root, ()).moves
    judge = Judge(imagined, taste)
    children = [(judge.guess(child.arena), child) for child in _children(root)]
    # A play that merely costs nothing may still open the next rung.
    good = [each for each in children if each[0] > judge.guess(imagined) - 0.5]
    if not good:
        return (Pass(),)
    return max(good, key=lambda each: each[0] + judge.promise(each[1].arena.state))[1].moves


def answer(arena: Arena) -> list[Move]:
    """Give up the least useful cards; take or keep the most useful."""
    fight, choice = arena.state, arena.state.choice
    assert choice is not None
    copies = {copy.uid: copy for copy in fight.pile(choice.pile)}
    wanted = choice.purpose in ("recall", "flashback", "keep")
    places = [place for place, uid in enumerate(choice.among, 1) if uid not in choice.picked]
    use = _lasting_use if choice.purpose == "exhaust" else _use
    places.sort(key=lambda place: use(fight, copies[choice.among[place - 1]]), reverse=wanted)
    count = (choice.most if wanted else choice.least) - len(choice.picked)
    return [*map(Pick, places[: max(0, count)]), Done()]


def _children(node: _Node) -> Iterator[_Node]:
    for move in _single_moves(node.arena):
        yield _after(node, (move,))
    for moves in _wind_ups(node.arena.state):
        wound = _after(node, moves)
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
                yield _after(wound, (move,))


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
    spare = sorted(range(len(fight.hand)), key=lambda index: _use(fight, fight.hand[index]))
    momentum = fight.attribute(HERO, "momentum")
    for index, copy in enumerate(fight.hand):
        rank = fight.card(copy.card).rank
        rung = next((r for r in range(1, rank) if legal.reached_from(fight, r) + 1 >= rank), rank)
        count = max(least_wind_up(fight.counter), rung - momentum)
        if rank > reach + 1 and count < len(fight.hand) and copy.card not in tried:
            tried.add(copy.card)
            others = [other for other in spare if other != index][:count]
            yield (WindUp(), *(Pick(other + 1) for other in others), Done())


def _after(node: _Node, moves: tuple[Move, ...]) -> _Node:
    """Play these moves on a clone, and answer any choice that they raise."""
    child = _Node(node.arena.clone(), node.moves, node.revealed)
    waiting = list(moves)
    while waiting or child.arena.asking:
        waiting = waiting or answer(child.arena)
        move = waiting.pop(0)
        events = child.arena.push(move)
        if not child.revealed:
            child.moves += (move,)
            child.revealed = not child.arena.can_take_back(events)
    return child


def _use(fight: Fight, copy: Copy) -> float:
    card = fight.card(copy.card)
    faces = faces_of(fight.hero.dice)
    payable = bool(legal.fitting_dice(card.slots, faces)) and card.only != "never"
    within_reach = card.rank <= fight.counter + 2
    return (
        -5 if card.only == "never" else card_worth(card) * (1 if payable and within_reach else 0.2)
    )


def _lasting_use(fight: Fight, copy: Copy) -> float:
    """To the rest of the fight. A rarer card was drafted for more than its text shows."""
    card = fight.card(copy.card)
    return -5 if card.only == "never" else card_worth(card) + 4 * (card.rarity - 1)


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
        *[(each.hp, each.dice, each.posture, *each.marks.items()) for each in fight.fighters],
    )
