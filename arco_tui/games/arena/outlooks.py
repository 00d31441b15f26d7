"""What the crowd will make of a play, and what that will cost, by a rehearsal of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from arco_tui.content.language.prices import prices
from arco_tui.content.schemas.cards import Combo
from arco_tui.engine.game import Event
from arco_tui.games.arena import agenda, crowd, events, narrate
from arco_tui.games.arena.foresight import foresee
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import HERO, Die, Fight
from arco_tui.games.arena.view import Outlook, Stop


def outlooks(ring: Ring, plays: Sequence[Play]) -> tuple[Outlook, ...]:
    """One for each way that these plays of a card can turn out, in the order of the plays."""
    rehearsed: dict[tuple[tuple[Die, ...], int], tuple[Outlook, int]] = {}
    alike: dict[Outlook, dict[Play, int]] = {}
    for play in plays:
        key = tuple(ring.state.hero.dice[place - 1] for place in play.dice), play.target
        if key not in rehearsed:
            ahead, foresight = foresee(ring, partial(agenda.resolve, move=play))
            rehearsed[key] = outlook(ring.state, ahead, foresight), _damage(ahead, foresight)
        each, damage = rehearsed[key]
        alike.setdefault(each, {})[play] = damage
    return tuple(
        replace(each, plays=tuple((p.dice, p.target) for p in its), damages=tuple(its.values()))
        for each, its in alike.items()
    )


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


def _damage(ahead: Ring, foresight: Foresight) -> int:
    if len(foresight.odds) > bool(foresight.draws):  # luck, other than which cards are drawn
        return 0
    hits = (e for e in ahead.events if type(e) is events.Hurt and e.hit)
    return sum(e.amount + e.soaked for e in hits if e.by == HERO != e.who)


def _price(fight: Fight, combo: Combo) -> list[str]:
    twice = ", twice" * bool(fight.mark(HERO, "echo"))
    return [price + twice for price in prices(fight.lore, combo.effect)]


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
