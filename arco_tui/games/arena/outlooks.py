"""What the crowd will make of a play, and what that will cost, by a rehearsal of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from arco_tui.content.language.prices import prices
from arco_tui.content.schemas.cards import Combo
from arco_tui.engine.game import Event
from arco_tui.games.arena import agenda, crowd, events, narrate
from arco_tui.games.arena.foresight import CUT_SHORT, foresee
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.repeats import repeat_costs
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import HERO, Die, Fight
from arco_tui.games.arena.view import Outlook, Stop


class _Rehearsal(NamedTuple):
    outlook: Outlook
    damage: int
    """Of the card's own hits; 0 if luck decides."""
    gain: int
    """All the damage that the enemies take, less all that the hero does."""
    fatal: bool
    cut_short: bool


def outlooks(ring: Ring, plays: list[Play]) -> tuple[list[Play], tuple[Outlook, ...]]:
    """These plays of a card, the best first, and an outlook for each way that they can turn out."""
    by_dice: dict[tuple[tuple[Die, ...], int], _Rehearsal] = {}
    rehearsed: dict[Play, _Rehearsal] = {}
    for play in plays:
        key = tuple(ring.state.hero.dice[place - 1] for place in play.dice), play.target
        rehearsed[play] = by_dice[key] = by_dice.get(key) or _rehearse(ring, play)
    if len({(each.gain, each.fatal) for each in by_dice.values()}) > 1:
        plays = _by_gain(ring.state, rehearsed)
    alike: dict[Outlook, list[Play]] = {}
    for play in plays:
        alike.setdefault(rehearsed[play].outlook, []).append(play)
    return plays, tuple(
        replace(
            each,
            plays=tuple((play.dice, play.target) for play in its),
            damages=tuple(rehearsed[play].damage for play in its),
        )
        for each, its in alike.items()
    )


def _rehearse(ring: Ring, play: Play) -> _Rehearsal:
    ahead, foresight = foresee(ring, partial(agenda.resolve, move=play))
    hits = gain = 0
    for event in ahead.events:
        if type(event) is events.Hurt:
            size = event.amount + event.soaked
            gain += -size if event.who == HERO else size
            if event.hit and event.by == HERO != event.who:
                hits += size
    lucky = len(foresight.odds) > bool(foresight.draws)  # other than in which cards are drawn
    seen, fatal = outlook(ring.state, ahead, foresight), ahead.result == "lost"
    return _Rehearsal(seen, 0 if lucky else hits, gain, fatal, CUT_SHORT in foresight.odds)


def _by_gain(fight: Fight, rehearsed: dict[Play, _Rehearsal]) -> list[Play]:
    """Ties keep their order. So do all, if luck hides the gain of some plays and not of others."""
    aim, dice = fight.default_target(), fight.hero.dice
    comparable = len({each.cut_short for each in rehearsed.values()}) == 1

    def preference(play: Play) -> tuple[bool, bool, bool, int]:
        may_fail, seen = any(dice[place - 1].mark == "stun" for place in play.dice), rehearsed[play]
        return play.target != aim, seen.fatal, may_fail, -seen.gain * comparable

    return sorted(rehearsed, key=preference)


def outlook(before: Fight, ahead: Ring, foresight: Foresight) -> Outlook:
    """Of the play that was rehearsed on `ahead`, without the pass that may follow from it."""
    happened = list(takewhile(lambda event: type(event) is not events.Passed, ahead.events))
    landed = [event.combo for event in happened if type(event) is events.ComboLanded]
    combo = ahead.state.lore.get(Combo, landed[0]) if landed else None
    return Outlook(
        crowd=foresight.verdict,
        combo=combo.name if combo else "",
        stopped=stopped(happened),
        doubts=tuple(dict.fromkeys(foresight.doubts)),
        finisher=narrate.finishers(happened),
        costs=(*(_price(before, combo) if combo else ()), *_losses(before, happened, foresight)),
        roar=roared(happened),
        cue=next((before.card(e.card).name for e in happened if type(e) is events.Cued), ""),
    )


def roared(happened: Sequence[Event]) -> int:
    return sum(e.amount + e.soaked for e in happened if type(e) is events.Hurt and e.is_roar)


def stopped(happened: Sequence[Event]) -> Stop:
    marks = {e.mark for e in happened if type(e) is events.Guarded and e.who != HERO}
    return "" if not marks else "evaded" if marks == {"evade"} else "guarded"


def _price(fight: Fight, combo: Combo) -> list[str]:
    twice = ", twice" * bool(fight.mark(HERO, "echo"))
    own = [price + twice for price in prices(fight.lore, combo.effect)]
    return [*own, *repeat_costs(fight, combo.id)]


def _losses(before: Fight, happened: Sequence[Event], foresight: Foresight) -> Iterator[str]:
    if (change := sum(e.change for e in happened if type(e) is events.HypeSet)) < 0:
        yield f"Hype −{-change}"
    if any(type(event) is events.Heckled for event in happened):
        yield "heckled"
    if foresight.verdict == "lands" and not any(
        type(e) is events.Scored and e.combo for e in happened
    ):
        yield "no SP" + " from a tired crowd" * crowd.tired(before)
    moved = {event.uid for event in happened if type(event) is events.Moved}
    for copy in before.ladder:
        if copy.uid in moved and (card := before.card(copy.card)).stance:
            yield f"ends {card.name}"
    if any(type(event) is events.PlaysRanOut for event in happened):
        yield "the turn's last play"
