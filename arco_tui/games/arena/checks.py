"""What a fight's events keep for later moves must name things that exist.

Folding and viewing never look into it, so a forged log would break only once it was played on.
"""

from collections.abc import Iterable, Iterator

from arco_tui.content.language.passives import Boon
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.stored import effect_faults, undefined
from arco_tui.engine.text import quoted
from arco_tui.games.arena import events
from arco_tui.games.arena.state import NOBODY, Fight, Job, OwnDie
from arco_tui.games.table import Checks

_TEXT_NAMES = {"intent": "card", "free play": "card", "applause": "combo", "fade": "status"}
"""The stages whose text is an id, and of what."""
_ABOUT_A_CARD = ("crowd", "finisher")
STAGE_NAMES = frozenset(
    {"effect", "attacked", "roar", "played", "won", "defeat", *_TEXT_NAMES, *_ABOUT_A_CARD}
    | {"turn", "roll", "settle", "pass", "enemies", "enemy turn", "enemy done", "round end"}
    | {"statuses"}
)
"""Those of `agenda`, as a test holds. Importing it would load all the rules to open any run."""


def boon_faults(lore: Lore, boons: Iterable[Boon]) -> Iterator[str]:
    for boon in boons:
        yield from effect_faults(boon.effect, "fight", lore)


def dice_faults(lore: Lore, dice: Iterable[OwnDie]) -> Iterator[str]:
    return undefined(lore, "rare_die", *(die.kind for die in dice if die.kind))


def _began(fight: Fight, event: events.FightBegan) -> Iterator[str]:
    yield from undefined(fight.lore, "card", *(copy.card for copy in event.deck))
    yield from boon_faults(fight.lore, event.enemy_boons)
    yield from dice_faults(fight.lore, event.own_dice)


def _asked(fight: Fight, event: events.Asked) -> Iterator[str]:
    for job in event.queue:
        yield from _job_faults(fight, job)


def _job_faults(fight: Fight, job: Job) -> Iterator[str]:
    cast = job.cast
    if job.stage not in STAGE_NAMES:
        yield f"it queues the unknown stage {quoted(job.stage)}"
    if job.stage == "effect":
        yield from effect_faults(job.text, "fight", fight.lore)
    if job.stage in _TEXT_NAMES:
        yield from undefined(fight.lore, _TEXT_NAMES[job.stage], job.text)
    if cast.card or job.stage in _ABOUT_A_CARD:
        yield from undefined(fight.lore, "card", cast.card)
    yield from _absent(fight, cast.actor, *{cast.target, cast.aimed} - {NOBODY})


def _watching(fight: Fight, event: events.Watching) -> Iterator[str]:
    watch = event.watch
    yield from effect_faults(watch.effect, "fight", fight.lore)
    yield from _absent(fight, watch.owner, *{watch.aimed} - {NOBODY})


def _stacked(fight: Fight, event: events.Stacked) -> Iterator[str]:
    yield from undefined(fight.lore, "status", event.status)
    if status := fight.lore.all(Status).get(event.status):
        yield from effect_faults(status.passive, "fight", fight.lore)


def _absent(fight: Fight, *fighters: int) -> Iterator[str]:
    for who in fighters:
        if not 0 <= who < len(fight.fighters):
            yield f"it names fighter {who}, who is not in the fight"


def _one_card(fight: Fight, event: events.Created | events.Altered) -> Iterator[str]:
    return undefined(fight.lore, "card", event.copy.card)


def _rolled(fight: Fight, event: events.Rolled) -> Iterator[str]:
    yield from undefined(fight.lore, "card", *event.hand)
    yield from _dice_changed(fight, event)


def _dice_changed(fight: Fight, event: events.Rolled | events.DiceChanged) -> Iterator[str]:
    return _unowned(fight, *(die.own for die in event.dice if die.own))


def _unowned(fight: Fight, *places: int) -> Iterator[str]:
    for own in places:
        if not 1 <= own <= len(fight.own_dice):
            yield f"it names die {own}, which the hero does not own"


CHECKS: Checks = {
    events.FightBegan: _began,
    events.Asked: _asked,
    events.Watching: _watching,
    events.Stacked: _stacked,
    events.Created: _one_card,
    events.Altered: _one_card,
    events.Rolled: _rolled,
    events.DiceChanged: _dice_changed,
    events.Shattered: lambda fight, event: _unowned(fight, event.own),
    events.Cued: lambda fight, event: undefined(fight.lore, "combo", event.combo),
}
