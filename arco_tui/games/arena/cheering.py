"""The crowd in the fight: its roar and its gifts, and the enemies who play to it."""

from msgspec.structs import replace

from arco_tui.content.language.passives import Boon, modifiers_of
from arco_tui.content.language.tree import LARGEST
from arco_tui.content.schemas.voyage import Gift, tuning
from arco_tui.games.arena import crowd, events, harm
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import CROWD, HERO, Fight, Job
from arco_tui.games.arena.triggers import fire


def roar(ring: Ring, times: int) -> None:
    """The crowd deals its Hype so many times over. That is no hit, so only a shield stops it."""
    fight = ring.state
    if not (fight.foes and fight.hype and times):
        return
    target, volume = fight.default_target(), fight.attribute(HERO, "volume")
    size = min(LARGEST, fight.hype * times)
    for who in fight.foes if fight.attribute(HERO, "uproar") > 0 else (target,):
        felt = harm.scaled(size, volume_at(fight, who))
        harm.deal(ring, HERO, who, felt, CROWD)
    fire(ring, "on_roar", x=harm.scaled(size, volume))


def volume_at(fight: Fight, who: int) -> int:
    """The percentage by which a roar at this enemy is louder, by the act and the hero's own."""
    return max(-100, fight.attribute(HERO, "volume") + fight.attribute(who, "volume"))


def after_combo(ring: Ring, job: Job) -> None:
    roar(ring, job.number)


def gifts(fight: Fight) -> list[Gift]:
    """Each with the Hype at which this hero gets it."""
    favour = fight.attribute(HERO, "favour")
    return [replace(gift, hype=max(0, gift.hype - favour)) for gift in tuning(fight.lore).gifts]


def give_gifts(ring: Ring) -> None:
    turn = ring.state.turn
    for gift in gifts(ring.state):
        if ring.state.hype >= gift.hype:
            for each in modifiers_of(Boon(CROWD, gift.effect)):
                ring.emit(events.Modified(HERO, replace(each, start=turn, end=turn + 1)))


def heckle(ring: Ring, card: str) -> None:
    fight = ring.state
    for who in fight.foes:
        stunt = fight.enemy(who).heckles
        if stunt and fight.hype and recipes_of(fight.lore).fills(fight.card(card).stunt, stunt):
            ring.emit(events.Heckled(who, card))
            crowd.set_hype(ring, fight.hype - 1)
