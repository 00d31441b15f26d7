"""The chain, Hype and Spectacle Points."""

from math import isqrt
from operator import attrgetter
from typing import Literal

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.voyage import tuning
from arco_tui.games.arena import events
from arco_tui.games.arena.recipes import Match, recipes_of
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Cast, Fight, Job, Link
from arco_tui.games.arena.triggers import fire

MOST_HYPE = 20
# Far above honest play, and far enough below the largest number that a log may hold.
MOST_CARD_SP = 99_999
MOST_SP = 9_999_999

_STUNT, _SP = attrgetter("stunt"), attrgetter("sp")


def patience(fight: Fight) -> int:
    """The last turn before the crowd tires."""
    return tuning(fight.lore).patience[fight.standing] + fight.attribute(HERO, "patience")


def tired(fight: Fight) -> bool:
    return fight.turn > patience(fight)


def purse(sp: int) -> int:
    """The gold for a won fight: √SP to the nearest 5, half up."""
    return 5 * ((isqrt(4 * max(0, sp)) + 5) // 10)


def takings(fight: Fight) -> int:
    return max(0, purse(fight.sp) * (100 + fight.attribute(HERO, "purse")) // 100)


def match(fight: Fight, stunt: str) -> Match:
    stunts = (*map(_STUNT, fight.chain), stunt)
    return recipes_of(fight.lore, fight.repertoire).match(fight.stem, stunts)


def fit(matched: Match) -> Literal["lands", "continues", "begins", "stray"]:
    """What a stunt does to the chain if nothing stops its card."""
    if matched.combo:
        return "lands"
    return "continues" if matched.stunts[1:] else "begins" if matched.stunts else "stray"


def score(ring: Ring, sp: int, source: str, *, combo: bool = False) -> None:
    fight = ring.state
    if sp > 0 and fight.sp < MOST_SP and not tired(fight) and fight.attribute(HERO, "silence") <= 0:
        ring.emit(events.Scored(min(sp, MOST_SP - fight.sp), source, combo))


def spend(ring: Ring, sp: int, source: str) -> None:
    if sp > 0 and ring.state.sp > 0:
        ring.emit(events.Scored(-min(sp, ring.state.sp), source))


def set_hype(ring: Ring, hype: int) -> None:
    hype = max(0, min(MOST_HYPE, hype))
    if change := hype - ring.state.hype:
        ring.emit(events.HypeSet(hype, change))
    if change > 0:
        fire(ring, "on_hype", x=change)


def empty_chain(ring: Ring) -> None:
    """Cards dropped from the chain score their own SP and cost no Hype."""
    fight = ring.state
    if fight.chain or fight.stem or fight.after_combo:
        score(ring, _worth(fight.chain), "The chain")
        ring.emit(events.ChainSet((), ()))


def judge(ring: Ring, job: Job) -> None:
    """The card just played lands a combo, joins the chain, breaks it, or strays."""
    fight, card = ring.state, ring.state.card(job.cast.card)
    matched = match(fight, card.stunt)
    guarded = fight.play_guarded and fight.attribute(HERO, "poise") <= 0
    broken = guarded and not (matched.combo and matched.combo.through_guard)
    if ring.foresight is not None:
        ring.foresight.verdict = "breaks" if broken else fit(matched)
    if broken:
        ring.emit(events.ChainBroke())
        empty_chain(ring)
        score(ring, fight.play_sp, card.name)
    elif not matched.stunts:
        _stray(ring, card.id, card.name)
    else:
        links = (*fight.chain, Link(card.stunt, fight.play_sp))
        first = len(links) - (len(matched.stunts) - matched.stem)
        if first:
            score(ring, _worth(links[:first]), "The chain")
        if matched.combo:
            _land(ring, matched.combo, matched.stunts, _worth(links[first:]))
        else:
            ring.emit(events.ChainSet(links[first:], matched.stunts[: matched.stem]))


def applaud(ring: Ring, job: Job) -> None:
    """After a combo's effect: Hype, and then SP."""
    fight, combo = ring.state, ring.state.lore.get(Combo, job.text)
    hype = {3: fight.hype + 1 + 3, 4: fight.hype // 2}.get(fight.streak, fight.hype + 1)
    set_hype(ring, hype * combo.hype_times)
    sp = (job.number + combo.sp + fight.attribute(HERO, "bravado")) * max(1, fight.hype)
    doubled = 2 if ring.spend_mark(HERO, "showing_off") else 1
    score(ring, sp * doubled * job.cast.times, combo.name, combo=True)
    fire(ring, "on_combo", x=len(combo.recipe))


def _worth(links: tuple[Link, ...]) -> int:
    return sum(map(_SP, links))


def _stray(ring: Ring, id: str, name: str) -> None:
    fight = ring.state
    cost = 0 if fight.attribute(HERO, "grace") > 0 else 2 ** min(fight.strays, MOST_HYPE)
    empty_chain(ring)
    ring.emit(events.Strayed(id))
    set_hype(ring, fight.hype - cost)
    score(ring, fight.play_sp, name)
    fire(ring, "on_stray", card=id)


def _land(ring: Ring, combo: Combo, stunts: tuple[str, ...], cards_sp: int) -> None:
    fight = ring.state
    streak = fight.streak % 4 + 1 if combo.id == fight.last_combo else 1
    grows = recipes_of(fight.lore, fight.repertoire).grows(stunts)
    ring.emit(events.ChainSet((), stunts if grows else ()))
    ring.emit(events.ComboLanded(combo.id, streak))
    times = 2 if ring.spend_mark(HERO, "echo") else 1
    effect = Job("effect", Cast(combo.name, HERO, fight.default_target()), combo.effect)
    applause = Job("applause", Cast(times=times), combo.id, cards_sp)
    ring.then(
        *[effect] * times, applause, Job("roar", number=fight.repertoire.roars(combo) * times)
    )
