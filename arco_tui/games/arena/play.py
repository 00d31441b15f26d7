"""The hero's moves: play a card, wind up, drink."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.content.schemas.cards import TOP_RANK, Card
from arco_tui.content.schemas.kit import Wine
from arco_tui.content.slots import parse_slots
from arco_tui.games.arena import casting, cheering, crowd, cues, dice, events, finishers, piles
from arco_tui.games.arena.aiming import is_aimed
from arco_tui.games.arena.moves import Drink, Play
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, Cast, Choice, Copy, Die, Fight, Job, faces_of, uids_of
from arco_tui.games.arena.triggers import fire
from arco_tui.games.ladder import least_wind_up

MOST_PLAYS = 40


def play_card(ring: Ring, move: Play) -> None:
    """Pay the dice; then the card's effect, the finisher, and the crowd."""
    fight, cards = ring.state, ring.state.lore.all(Card)
    copy = fight.hand[move.card - 1]
    card = cards[copy.card]
    paid = _pay(ring, card, move.dice) if move.dice else []
    if paid is None:
        return
    faces = casting.best_faces(card) if copy.free else faces_of(paid)
    drop = fight.counter - card.rank if card.rank < fight.counter else 0
    combo = crowd.match(fight, card.stunt).combo if fight.chain or fight.stem else None
    cast = casting.cast_of(fight, card, HERO, move.target, faces)
    cast = replace(
        cast,
        uid=copy.uid,
        mark=max(paid[0].mark, paid[-1].mark) if paid else "",
        bonus=copy.damage,
        times=cast.times * (combo.damage_times if combo else 1),
        drop=drop,
        stance=card.stance,
        counts=dice.counts(fight, paid),
    )
    for sitting in fight.ladder:
        if cards[sitting.card].rank == card.rank and (
            card.stance or not cards[sitting.card].stance
        ):
            leave_ladder(ring, sitting)
    target = move.target if is_aimed(card.effect, card.only) else None
    sp = card_sp(fight, copy)
    ring.emit(events.CardPlayed(copy.uid, card.id, faces, target, sp, card.kind == "attack"))
    finishers.set_counter(ring, card.rank, card.rank)
    if toll := fight.attribute(HERO, "toll"):
        crowd.spend(ring, toll, card.name)
    ring.then(Job("crowd", cast), Job("played", cast))
    for die in paid:
        dice.follow_rule(ring, die, move.target)
    if drop:
        ring.then(Job("finisher", cast))
    casting.take_effect(ring, card, cast)


def played(ring: Ring, job: Job) -> None:
    cast = job.cast
    cheering.heckle(ring, cast.card)
    cues.cue(ring)
    fire(ring, "on_play", x=cast.x, card=cast.card, uid=cast.uid)


def free_play(ring: Ring, job: Job) -> None:
    """A card takes effect without dice, ladder or crowd. It counts towards the turn's plays."""
    fight, card = ring.state, ring.state.card(job.text)
    if fight.foes and plays_left(fight):
        cast = casting.cast_of(fight, card, HERO, fight.default_target(), casting.best_faces(card))
        cast = replace(cast, uid=job.cast.uid, bonus=job.cast.bonus, depth=job.cast.depth)
        ring.emit(events.CardTookEffect(HERO, card.id, cast.x))
        casting.take_effect(ring, card, cast)


def plays_left(fight: Fight) -> int:
    return max(0, MOST_PLAYS - fight.tally.get("played", 0))


def card_sp(fight: Fight, copy: Copy) -> int:
    """What a card is worth before its own effect has a say."""
    card = fight.card(copy.card)
    sp = max(0, card.sp + copy.sp + fight.attribute(HERO, "flourish"))
    if casting.deals_damage(card.effect):
        sp *= fight.mark(HERO, "blindfold") or 1
    return min(crowd.MOST_CARD_SP, sp * copy.flair if copy.flair_turn == fight.turn else sp)


def leave_ladder(ring: Ring, copy: Copy) -> None:
    card = ring.state.card(copy.card)
    piles.end_stance(ring, card)
    piles.move(ring, copy, "ladder", "exhausted" if card.exhausts else "discards")


def wind_up_choice(fight: Fight) -> Choice:
    uids = uids_of(fight.hand)
    return Choice("wind-up", "Wind up", "hand", uids, least_wind_up(fight.counter), len(uids))


def wind_up(ring: Ring, copies: Sequence[Copy]) -> None:
    to = min(TOP_RANK, len(copies) + max(0, ring.state.attribute(HERO, "momentum")))
    piles.discard(ring, copies)
    ring.emit(events.WoundUp(to))
    finishers.move_counter(ring, to)
    fire(ring, "on_wind_up", x=len(copies))


def drink(ring: Ring, move: Drink) -> None:
    wine = ring.state.lore.get(Wine, ring.state.wines[move.wine - 1])
    ring.emit(events.Drank(wine.id))
    ring.then(Job("effect", Cast(wine.name, HERO, move.target), wine.effect))
    fire(ring, "on_wine")


def _pay(ring: Ring, card: Card, places: Sequence[int]) -> list[Die] | None:
    """The dice in slot order; or None if a stunned one failed, which alone is then lost."""
    held = ring.state.fighters[HERO].dice
    paid = [held[place - 1] for place in places]
    if len(paid) == 2 and not parse_slots(card.slots).take(*faces_of(paid)):
        paid, places = paid[::-1], places[::-1]
    failed = []
    for place in places:
        if held[place - 1].mark and dice.fizzles(ring, HERO, held[place - 1], card.id):
            failed.append(place)
    dice.spend(ring, failed or places)
    if failed:
        return None
    for die in paid:
        dice.pay_burn(ring, HERO, die)
    return paid
