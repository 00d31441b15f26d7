"""Working through the stages of a move until it is done, or stops for a choice."""

from collections.abc import Callable

from arco_tui.engine.game import Move
from arco_tui.games.arena import (
    casting,
    cheering,
    crowd,
    dice,
    effects,
    enemies,
    events,
    finishers,
    piles,
    play,
    statuses,
    turns,
)
from arco_tui.games.arena.moves import Drink, Play, Reroll, WindUp
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Choice, Job
from arco_tui.games.moves import Done, Pass, Pick

Stage = Callable[[Ring, Job], None]

# A saved fight may name any of these, so their names are part of the log format.
# The course of a round stops as soon as no enemy stands; the rest of a play does not.
COURSE: dict[str, Stage] = {
    "turn": turns.start_turn,
    "roll": turns.roll,
    "settle": turns.settle,
    "pass": turns.finish_pass,
    "enemies": turns.enemy_phase,
    "enemy turn": enemies.take_turn,
    "intent": enemies.act,
    "enemy done": enemies.end_turn,
    "round end": turns.end_round,
}
STAGES: dict[str, Stage] = {
    "effect": effects.carry_out,
    "attacked": casting.attacked,
    "free play": play.free_play,
    "finisher": finishers.after_play,
    "crowd": crowd.judge,
    "applause": crowd.applaud,
    "roar": cheering.after_combo,
    "played": play.played,
    "statuses": statuses.work,
    "fade": statuses.fade,
    "won": turns.won,
    "defeat": turns.defeat,
}
_IN_A_FIGHT = STAGES | COURSE
_ONCE_WON = STAGES | dict.fromkeys(COURSE, turns.victory)


def resolve(ring: Ring, move: Move) -> None:
    choice = ring.state.choice
    if choice is not None and type(move) is Pick:
        ring.emit(events.Picked(choice.among[move.card - 1]))
        return
    ring.depth = ring.triggered = 0
    if choice:
        ring.agenda, ring.depth = list(ring.state.queue), choice.depth
        ring.emit(events.Answered())
        if isinstance(move, Done):
            _act_on(ring, choice)
    else:
        ring.agenda = [turns.SETTLE]
        _begin(ring, move)
    work(ring)


def work(ring: Ring) -> None:
    fight, agenda = ring.state, ring.agenda
    while fight.result is None:
        if ring.raised:
            agenda += ring.raised[::-1]
            ring.raised = []
        if ring.question is not None:
            ring.emit(events.Asked(ring.question, tuple(agenda)))
            break
        if not agenda:
            break
        job = agenda.pop()
        ring.depth = job.cast.depth
        (_IN_A_FIGHT if fight.foes else _ONCE_WON)[job.stage](ring, job)
    agenda.clear()
    ring.raised, ring.question = [], None


def _begin(ring: Ring, move: Move) -> None:
    if type(move) is Play:
        play.play_card(ring, move)
    elif type(move) is Pass:
        ring.agenda.clear()
        turns.offer_pass(ring)
    elif type(move) is WindUp:
        ring.ask(play.wind_up_choice(ring.state))
    elif type(move) is Drink:
        play.drink(ring, move)
    elif type(move) is Reroll:
        dice.reroll(ring, HERO, move.die - 1)


def _act_on(ring: Ring, choice: Choice) -> None:
    copies = [copy for copy in ring.state.pile(choice.pile) if copy.uid in choice.picked]
    if choice.purpose == "wind-up":
        play.wind_up(ring, copies)
    elif choice.purpose == "keep":
        turns.end_turn(ring, choice.picked)
    else:
        piles.chosen(ring, choice.purpose, copies)
