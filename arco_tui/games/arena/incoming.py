"""All that a pass would bring down on the hero, even past a fatal blow."""

from collections.abc import Iterable

from arco_tui.engine.game import Event
from arco_tui.games.arena import events, turns
from arco_tui.games.arena.foresight import foresee
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO


def hp_lost(happened: Iterable[Event]) -> int:
    return sum(e.amount for e in happened if type(e) is events.Hurt and e.who == HERO)


def all_incoming(ring: Ring) -> int:
    return hp_lost(foresee(ring, _pass_without_falling, into_next_turn=True)[0].events)


def _pass_without_falling(ahead: Ring) -> None:
    ahead.clinging = True
    turns.end_turn(ahead, ())
