"""What a laurel's `only` can ask of a run, as it stands after a move."""

from collections import Counter
from collections.abc import Callable

from arco_tui.games.arena.state import Fight, faces_of
from arco_tui.journal.tally import hp_and_sp
from arco_tui.run.state import RunState

Gauge = Callable[[RunState], int | str]


def _of_fight(read: Callable[[Fight], int | str], otherwise: int | str = 0) -> Gauge:
    """Of the fight under way or, until the next room, the one just over."""
    return lambda run: read(run.guest_state) if isinstance(run.guest_state, Fight) else otherwise


def _alike(fight: Fight) -> int:
    return max(Counter(faces_of(fight.hero.dice)).values(), default=0)


READINGS: dict[str, Gauge] = {
    "archetype": lambda run: run.hero.archetype,
    "kit": lambda run: run.hero.kit,
    "tier": lambda run: run.tier,
    "daily": lambda run: bool(run.daily),
    "act": lambda run: run.act.number,
    "floor": lambda run: run.floor,
    "hp": lambda run: hp_and_sp(run)[0],
    "gold": lambda run: run.gold,
    "score": lambda run: hp_and_sp(run)[1],
    "deck": lambda run: len(run.deck),
    "rare_dice": lambda run: sum(bool(die.kind) for die in run.own_dice),
    "game": lambda run: run.guest,
    "standing": _of_fight(lambda fight: fight.standing, ""),
    "turn": _of_fight(lambda fight: fight.turn),
    "hype": _of_fight(lambda fight: fight.hype),
    "stances": _of_fight(lambda fight: len(fight.held_rungs())),
    "alike": _of_fight(_alike),
}
