"""The coach's review of a log: each turn against the best line that could be known then."""

from collections.abc import Iterator, Sequence
from heapq import merge, nlargest
from operator import attrgetter

from msgspec import Struct

from arco_tui.bots import coach
from arco_tui.bots.choice_review import ChoiceReview, review_choices
from arco_tui.bots.differences import compared, outcome
from arco_tui.bots.judge import DEATH, Judge
from arco_tui.bots.players import ExpertBot
from arco_tui.bots.search import Budget, best_line
from arco_tui.bots.taste import Taste
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Event, Move
from arco_tui.games.arena.rules import Arena
from arco_tui.games.moves import Pass
from arco_tui.journal.replay import Replay
from arco_tui.run.game import Run

BUDGET = ExpertBot.budget
LAST_STAND = Budget(nodes=4000, beam=50, rehearsals=60)
MOST_MARKED = 5
MOST_CHOICES = 3
COSTLY = 2
"""The least loss that is worth a mark."""
DOUBTS = 2
"""How many more deals of the hidden cards a fault must stand up to."""

_STEP = attrgetter("step")


class TurnReview(Struct, frozen=True):
    step: int
    """The step after which the better line starts: the place to take over from."""
    played: tuple[str, ...]
    best: tuple[str, ...]
    loss: float
    """An estimate to rank turns by: HP, with damage and style at the expert's prices."""
    act: int
    floor: int
    turn: int
    played_words: tuple[str, ...]
    best_words: tuple[str, ...]
    why: str
    verdict: str = ""
    """For a costly turn, what most differed, to follow "turn 3": such as "missed a kill"."""
    difference: str = ""
    """The same in a sentence: what the log shows, against what the better line comes to."""


Mark = TurnReview | ChoiceReview


class LastStand(Struct, frozen=True):
    survivable: bool
    step: int
    """The step after which the last turn began."""
    verdict: str


class _Stretch(Struct, frozen=True):
    """Moves made with nothing new learned between them."""

    step: int
    run: Run
    arena: Arena
    moves: list[Move]
    events: list[Event]


def review(replay: Replay, catalog: Catalog) -> Iterator[TurnReview]:
    """Every arena turn, in order, shown by its worst stretch. Each takes tens of milliseconds."""
    for stretches in _turns(replay, catalog):
        judged = [(*_judge(stretch), stretch) for stretch in stretches]
        _, best, worst = max(judged, key=lambda each: each[0])
        imagined = coach.imagine(worst.arena)
        better = coach.explain(imagined, best)
        lost = round(sum(loss for loss, _, _ in judged), 1)
        sequel = verdict = difference = ""
        if lost >= COSTLY:
            fight, (hoped, steps) = imagined.state, _played_out(imagined, best)
            logged = [e for each in stretches if each.step >= worst.step for e in each.events]
            outcomes = outcome(fight, logged), outcome(fight, hoped)
            verdict, difference = compared(*outcomes, sure=not steps)
            sequel = f" It might go on: {'; '.join(steps)}." * bool(steps)
        yield TurnReview(
            step=worst.step,
            played=tuple(map(str, worst.moves)),
            best=better.moves,
            loss=lost,
            act=worst.run.state.act.number,
            floor=worst.run.state.floor,
            turn=worst.arena.state.turn,
            played_words=coach.in_words(imagined, worst.moves),
            best_words=better.steps,
            why=better.why + sequel,
            verdict=verdict,
            difference=difference,
        )


def worst(turns: Sequence[TurnReview]) -> list[TurnReview]:
    """The turns where most was lost, in the order that they were played."""
    costly = sorted((turn for turn in turns if turn.loss >= COSTLY), key=lambda turn: -turn.loss)
    return sorted(costly[:MOST_MARKED], key=lambda turn: turn.step)


def review_all(replay: Replay, catalog: Catalog) -> Iterator[Mark]:
    """Every arena turn, and each doubtful choice between fights, in order."""
    return merge(review(replay, catalog), review_choices(replay, catalog), key=_STEP)


def marks(found: Sequence[Mark]) -> list[Mark]:
    """The worst turns and the worst choices, in the order that they were played."""
    turns = worst([each for each in found if isinstance(each, TurnReview)])
    choices = [each for each in found if isinstance(each, ChoiceReview)]
    return sorted([*turns, *nlargest(MOST_CHOICES, choices, lambda each: each.loss)], key=_STEP)


def last_stand(replay: Replay, catalog: Catalog) -> LastStand | None:
    """For a run lost in the arena: whether its last turn could have been survived."""
    end = replay.game_at(replay.path[-1])
    if not isinstance(end, Run) or end.result != "lost" or end.state.guest != "arena":
        return None
    start = replay.before(replay.path[-1], "turn")
    while (arena := _arena_at(replay, start, catalog)[1]) is None and start:
        start = replay.before(start, "turn")
    if arena is None:
        return None
    for sees_ahead in (False, True):
        if steps := _survives(arena.clone(), sees_ahead):
            how = "With the luck that was in store, one" if sees_ahead else "This"
            verdict = (
                f"The last turn could have been survived. {how} line lives: {'; '.join(steps)}."
            )
            return LastStand(True, start, verdict)
    return LastStand(False, start, "The coach found no way to survive the last turn.")


def _survives(arena: Arena, sees_ahead: bool) -> tuple[str, ...]:
    start, moves = arena.clone(), list[Move]()
    while not arena.result and arena.state.turn == start.state.turn:
        known = arena.clone() if sees_ahead else coach.imagine(arena)
        for move in best_line(known, Taste(damage=0.05, gold=0), LAST_STAND).moves:
            arena.push(move)
            moves.append(move)
    return () if arena.result == "lost" else coach.in_words(start, moves)


def _arena_at(replay: Replay, step: int, catalog: Catalog) -> tuple[Run | None, Arena | None]:
    run = replay.game_at(step)
    if not isinstance(run, Run):
        return None, None
    run.catalog = catalog
    return run, run.hosted if isinstance(run.hosted, Arena) else None


def _turns(replay: Replay, catalog: Catalog) -> Iterator[list[_Stretch]]:
    turn: list[_Stretch] = []
    learned = True
    for step, following in zip(replay.path, replay.path[1:], strict=False):
        run, arena = _arena_at(replay, step, catalog)
        if turn and not (run and arena and _same_turn(turn[0], run, arena)):
            yield turn
            turn, learned = [], True
        if run is None or arena is None:
            continue
        try:
            move = arena.read(replay.steps[following].move)
        except IllegalMove:  # abandoned here, or played under other rules
            learned = True
            continue
        if learned:
            turn.append(_Stretch(step, run, arena, [], []))
        turn[-1].moves.append(move)
        turn[-1].events.extend(replay.steps[following].events)
        learned = not arena.can_take_back(replay.steps[following].events)
    if turn:
        yield turn


def _same_turn(stretch: _Stretch, run: Run, arena: Arena) -> bool:
    return (stretch.run.state.route, stretch.arena.state.turn) == (
        run.state.route,
        arena.state.turn,
    )


def _judge(stretch: _Stretch) -> tuple[float, Sequence[Move]]:
    """How much the stretch lost, and the better line. Luck is the same for both."""
    first = coach.imagine(stretch.arena)
    best = best_line(first, Taste(), BUDGET)
    losses = [best.value - _value(first, stretch.moves)]
    if list(best.moves) == stretch.moves or losses[0] <= 0:
        return 0, stretch.moves
    # The search may have owed its line to the one deal that it saw, so try it on others.
    if losses[0] >= 1 and not all(
        isinstance(line[-1], Pass) for line in (best.moves, stretch.moves)
    ):
        others = [coach.imagine(stretch.arena, sample + 1) for sample in range(DOUBTS)]
        losses += [_value(each, best.moves) - _value(each, stretch.moves) for each in others]
    loss = sum(losses) / len(losses)
    # A needless death costs all the HP that there was, and a little more.
    loss = loss if loss < -DEATH / 4 else stretch.arena.state.hero.hp + 20
    return (loss, best.moves) if loss > 0 else (0, stretch.moves)


def _played_out(imagined: Arena, line: Sequence[Move]) -> tuple[list[Event], tuple[str, ...]]:
    """The whole turn's events and, if the line stops at a draw or a roll, what might follow."""
    game, happened, sequel = imagined.clone(), list[Event](), tuple[str, ...]()
    while True:
        for move in line:
            happened += game.push(move)
        if game.result or game.state.turn != imagined.state.turn:
            return happened, sequel
        line = best_line(game, Taste(), BUDGET).moves
        sequel = sequel or coach.in_words(game, line)


def _value(imagined: Arena, moves: Sequence[Move]) -> float:
    """The worth of these moves and the best that can follow them in the same turn."""
    game = imagined.clone()
    for move in moves:
        if isinstance(move, Pass) and move is moves[-1]:
            return Judge(imagined, Taste()).after_pass(game)
        choice = game.state.choice
        if choice and choice.purpose == "keep" and move is moves[-1]:
            return Judge(imagined, Taste()).after_pass(game)
        game.push(move)
    return best_line(game, Taste(), BUDGET).value
