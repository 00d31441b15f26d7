"""The coach: the expert's search, put into words for a player."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from arco_tui.bots.search import Budget, best_line
from arco_tui.bots.taste import Taste
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import listed
from arco_tui.games.arena import events, turns
from arco_tui.games.arena.foresight import foresee
from arco_tui.games.arena.incoming import all_incoming, hp_lost
from arco_tui.games.arena.moves import WindUp
from arco_tui.games.arena.names import titles_during
from arco_tui.games.arena.narrate import combo_name, rescued_by, rescuer
from arco_tui.games.arena.outlooks import roared
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import HERO
from arco_tui.games.moves import Done, Pass, Pick
from arco_tui.games.side import SideGame
from arco_tui.journal import venue
from arco_tui.journal.format import COACHED, UNRANKED
from arco_tui.journal.session import Session

STRONGEST = 3

BUDGET = Budget(nodes=450, beam=8, rehearsals=8)


class Tip(Struct, frozen=True):
    moves: tuple[str, ...]
    """Move texts, as far as the pass or the first draw or roll."""
    steps: tuple[str, ...]
    """The same in words; a choice of cards is one step."""
    why: str


class Advice(Struct, frozen=True):
    """A side game's next move, with any that answer the choice that it opens."""

    moves: tuple[Move, ...]
    labels: tuple[str, ...]


def consult(session: Session) -> None:
    """Before any advice: it marks the log as coached, or refuses in a ranked daily or a race."""
    if getattr(session.header.setup, "daily", "") and UNRANKED.isdisjoint(session.marks):
        raise ArcoError("The coach keeps quiet in a ranked daily run.")
    if venue.current.why_withheld(session.header.setup.seed):
        raise ArcoError("The coach keeps quiet in a race.")
    session.mark(COACHED)


def advise(game: SideGame[Any]) -> Advice:
    """What the computer would play at level 3, knowing only what the seat to move knows."""
    seat, moves, labels = game.seat, list[Move](), list[str]()
    luck = Luck("tip", repr(game.view(seat)))
    game = game.imagine(seat, luck)
    while not moves or (game.asking and game.seat == seat):
        moves.append(game.computer_move(STRONGEST, luck))
        labels.append(game.label(moves[-1]))
        game.push(moves[-1])
    return Advice(tuple(moves), tuple(labels))


def tip(arena: Arena) -> Tip:
    """A good line from here. It never changes the game, so a thread may call it."""
    imagined = imagine(arena)
    return explain(imagined, best_line(imagined, Taste(), BUDGET).moves)


def imagine(arena: Arena, sample: int = 0) -> Arena:
    return arena.imagine(HERO, Luck("coach", arena.state.turn, sample))


def explain(arena: Arena, moves: Sequence[Move]) -> Tip:
    return Tip(tuple(map(str, moves)), in_words(arena, moves), _why(arena, moves))


def in_words(arena: Arena, moves: Sequence[Move]) -> tuple[str, ...]:
    game, steps, picked = arena.clone(), [], []
    for move in moves:
        choice = game.state.choice
        if isinstance(move, Pick):
            picked.append(game.label(move).removeprefix("Pick "))
        elif isinstance(move, Done) and choice:
            verbs = {"wind-up": "Wind up with", "recall": "Take back", "flashback": "Take back"}
            verb = verbs.get(choice.purpose, choice.purpose.title())
            steps.append(f"{verb} {', '.join(picked) or 'nothing'}")
        elif not choice and not isinstance(move, WindUp):
            steps.append(game.label(move))
        picked = picked if isinstance(move, Pick) else []
        game.push(move)
    return tuple(steps)


def _pass(ring: Ring) -> None:
    turns.end_turn(ring, ())


def _why(arena: Arena, moves: Sequence[Move]) -> str:
    """Only what is sure: the last move, which may draw or roll, is merely foreseen."""
    before, game, happened = arena.state, arena.clone(), []
    for move in moves[:-1]:
        happened += game.push(move)
    passes = isinstance(moves[-1], Pass)
    last = _pass if passes else lambda ring: ring.resolve(moves[-1])
    ahead, _ = foresee(game, last, into_next_turn=True)
    happened += ahead.events
    after, hurts = ahead.state, [event for event in happened if isinstance(event, events.Hurt)]
    if after.result == "won":
        return (
            "It wins the fight"
            + f", with {after.sp - before.sp} more SP" * (after.sp > before.sp)
            + "."
        )
    gains = [f"deals {dealt}"] if (dealt := sum(h.amount for h in hurts if h.who != HERO)) else []
    if fired := sum(isinstance(event, events.FinisherFired) for event in happened):
        gains.append("fires a finisher" if fired == 1 else f"fires {fired} finishers")
    for event, called in zip(happened, titles_during(after, happened), strict=True):
        if isinstance(event, events.Left) and not event.fled:
            gains.append(f"fells {called[event.who]}")
        elif isinstance(event, events.ComboLanded):
            gains.append(f"lands {combo_name(after, event.combo)}")
        elif isinstance(event, events.EnemyComboBroke):
            gains.append(f"breaks {event.name}")
    gains += [f"has the crowd roar for {roar}"] if (roar := roared(happened)) else []
    gains += [f"raises Hype to {after.hype}"] * (after.hype > before.hype)
    gains += [f"scores {after.sp - before.sp} SP"] * (after.sp > before.sp)
    said = f"It {listed(gains)}. " * bool(gains)
    if not passes:
        return f"{said}What comes next depends on what turns up."
    if after.result == "lost":
        return f"{said}No line that survives was found."
    if spent := rescuer(after, happened):
        return said + rescued_by(spent)
    loss = max(0, before.hero.hp - after.hero.hp)
    return f"{said}You lose {loss or 'no'} HP{_if_passed_now(arena, loss)}."


def _if_passed_now(arena: Arena, loss: int) -> str:
    """In the figures of the pass's own forecast, if passing is worse than this loss."""
    idle, _ = foresee(arena, _pass, into_next_turn=True)
    damage = hp_lost(idle.events)
    if idle.result == "lost":
        return f"; if you passed now, you would take {max(damage, all_incoming(arena))} and fall"
    if spent := rescuer(idle.state, idle.events):
        return f"; if you passed now, you would take {damage} and spend {spent} to get up"
    at_once = arena.state.hero.hp - idle.state.hero.hp
    return f", against {at_once} if you passed now" * (at_once > loss)
