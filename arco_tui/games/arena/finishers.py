"""The combo counter, and what happens when it drops."""

from collections.abc import Callable, Sequence

from arco_tui.content.schemas.cards import TOP_RANK, School
from arco_tui.engine.game import Event
from arco_tui.engine.modifiers import Amount, Modifier
from arco_tui.games.arena import conditions, events, harm, piles
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Fight, Job
from arco_tui.games.arena.triggers import fire
from arco_tui.games.ladder import finisher_size


def set_counter(ring: Ring, counter: int, earned: int) -> None:
    if counter > TOP_RANK:
        counter = TOP_RANK
    if earned > counter:
        earned = counter
    if counter != ring.state.counter or earned != ring.state.earned:
        ring.emit(events.CounterSet(counter, earned))


def move_counter(ring: Ring, to: int) -> None:
    """By a pass or a wind-up: only earned rungs count, in the school of the last card played."""
    fight = ring.state
    severity = fight.earned - to
    set_counter(ring, to, fight.earned)
    if fight.plays and severity > 0:
        finish(ring, fight.card(fight.plays[-1].card).school, severity)


def severity_of(fight: Fight, school: School, drop: int) -> int:
    severity = max(0, drop + fight.attribute(HERO, school))
    return harm.scaled(severity, fight.attribute(HERO, "severity"))


def finish(ring: Ring, school: School, severity: int) -> None:
    fight = ring.state
    if severity <= 0:
        return
    severity = severity_of(fight, school, severity)
    for _ in range(1 + min(3, fight.attribute(HERO, "finishers"))):
        if fight.foes:
            ring.emit(events.FinisherFired(school, severity))
            FINISHERS[school](ring, finisher_size(school, severity))
            fire(ring, "on_finisher", x=severity, school=school)


def after_play(ring: Ring, job: Job) -> None:
    if job.cast.drop:
        finish(ring, ring.state.card(job.cast.card).school, job.cast.drop)


def took_effect(fired: events.FinisherFired, then: Sequence[Event]) -> bool:
    """Whether it changed anything, going by the events that followed it."""
    if finisher_size(fired.school, fired.severity) <= 0:
        return False
    match fired.school, then:
        case "stones", [events.Healed(source="Stones finisher"), *_]:
            return True
        case "stars", [events.Drawn() | events.Shuffled() | events.Modified(), *_]:
            return True
        case "bones", [events.IntentLost(), *_]:
            return True
    return fired.school == "blades"


def _blades(ring: Ring, size: int) -> None:
    harm.deal(ring, HERO, ring.state.default_target(), size, "Blades finisher")


def _stones(ring: Ring, size: int) -> None:
    harm.heal(ring, HERO, size, "Stones finisher")


def _stars(ring: Ring, size: int) -> None:
    turn = ring.state.turn
    if not ring.state.passed:
        piles.draw(ring, size)
    elif size:
        extra_cards = Modifier("Stars finisher", "hand", Amount(size), turn + 1, turn + 2)
        ring.emit(events.Modified(HERO, extra_cards))


def _bones(ring: Ring, size: int) -> None:
    conditions.knock_out_intents(ring, ring.state.default_target(), size)


FINISHERS: dict[School, Callable[[Ring, int], None]] = {
    "blades": _blades,
    "stones": _stones,
    "stars": _stars,
    "bones": _bones,
}
