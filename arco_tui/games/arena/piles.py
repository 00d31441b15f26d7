"""The hero's cards: drawing, discarding, making and choosing them."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from arco_tui.content.schemas.cards import Card, unupgraded
from arco_tui.games.arena import events
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.state import PILES, Choice, Copy, Fight, Pile, uids_of
from arco_tui.games.arena.triggers import fire_for_cards
from arco_tui.games.arena.unseen import draw_unseen

FULL_HAND = 10

Purpose = Literal["discard", "exhaust", "recall", "flashback"]


def shuffle(ring: Ring, on_top: tuple[int, ...] = ()) -> None:
    uids = sorted(uids_of(ring.state.draw + ring.state.discards))
    rest = [uid for uid in uids if uid not in on_top] if on_top else uids
    ring.emit(events.Shuffled((*on_top, *ring.luck("shuffle").shuffled(rest))))


def draw(ring: Ring, count: int, *, extra: bool = True) -> None:
    fight = ring.state
    possible = min(FULL_HAND - len(fight.hand), len(fight.draw) + len(fight.discards))
    if ring.foresight is not None:
        draw_unseen(ring, ring.foresight, min(count, possible - ring.foresight.draws), extra)
        return
    count = min(count, possible)
    while count > 0:
        if not fight.draw:
            shuffle(ring)
        copies = fight.draw[:count]
        ring.emit(events.Drawn(tuple([copy.card for copy in copies]), extra))
        count -= len(copies)
        fire_for_cards(ring, "on_draw", copies, only_their_own=not extra)


def top_card(ring: Ring) -> Copy | None:
    """Turn the top card over, onto the discards."""
    fight = ring.state
    if not fight.draw and fight.discards:
        shuffle(ring)
    if not fight.draw:
        return None
    ring.luck("top card")  # nothing is rolled, but a hidden card is seen
    copy = fight.draw[0]
    move(ring, copy, "draw", "discards")
    return copy


def counting_as(fight: Fight, pile: Pile, stunt: str) -> list[Copy]:
    recipes = recipes_of(fight.lore)
    return [copy for copy in fight.pile(pile) if recipes.fills(fight.card(copy.card).stunt, stunt)]


def move(ring: Ring, copy: Copy, source: Pile, to: Pile) -> None:
    ring.emit(events.Moved(copy.uid, copy.card, source, to))
    if to == "exhausted":
        fire_for_cards(ring, "on_exhaust", (copy,))
    elif source == "hand" and to == "discards":
        fire_for_cards(ring, "on_discard", (copy,))


def discard(ring: Ring, copies: Iterable[Copy]) -> None:
    for copy in copies:
        move(ring, copy, "hand", "discards")


def create(ring: Ring, id: str, to: Pile, flair: int = 1) -> None:
    fight = ring.state
    ring.define(Card, id)
    if to == "hand" and len(fight.hand) >= FULL_HAND:
        to = "discards"
    size = len(fight.pile(to))
    # A preview may put it anywhere: it never looks at the order of the draw pile.
    hidden = to == "draw" and ring.foresight is None
    place = ring.luck("shuffle in").below(size + 1) if hidden else size
    copy = Copy(-1 - fight.created, id, flair=flair, flair_turn=fight.turn * (flair != 1))
    ring.emit(events.Created(copy, to, place))


def banish(ring: Ring, id: str) -> None:
    """One copy, upgraded or not, leaves the fight from wherever it lies."""
    for pile in ("hand", "discards", "draw", "ladder"):
        found = [copy for copy in ring.state.pile(pile) if unupgraded(copy.card) == id]
        if found:
            copy = min(found, key=lambda copy: copy.uid)
            move(ring, copy, pile, "exhausted")
            if pile == "ladder":
                end_stance(ring, ring.state.card(copy.card))
            return


def end_stance(ring: Ring, card: Card) -> None:
    if card.stance:
        ring.emit(events.Lifted(stance_source(card.name)))


def stance_source(name: str) -> str:
    return f"{name} (stance)"


def find(fight: Fight, uid: int) -> Copy | None:
    return next((copy for pile in PILES for copy in fight.pile(pile) if copy.uid == uid), None)


def choose(ring: Ring, purpose: Purpose, source: str, count: int) -> None:
    """Ask the player for `count` cards, unless there is no choice to make."""
    fight = ring.state
    pile: Pile = "hand" if purpose in ("discard", "exhaust") else "discards"
    among = fight.pile(pile)
    if ring.foresight is not None and ring.foresight.draws:
        raise Unforeseeable
    if purpose == "flashback":
        played = {copy.uid for copy in fight.last_plays}
        among = tuple(copy for copy in among if copy.uid in played)
    if pile == "discards":
        count = min(count, FULL_HAND - len(fight.hand))
    if count <= 0 or not fight.foes:
        return
    if count >= len(among):
        chosen(ring, purpose, among)
    else:
        uids = uids_of(among)
        ring.ask(Choice(purpose, source, pile, uids, count, count, depth=ring.depth))


def chosen(ring: Ring, purpose: Purpose, copies: Iterable[Copy]) -> None:
    for copy in copies:
        if purpose in ("discard", "exhaust"):
            move(ring, copy, "hand", "discards" if purpose == "discard" else "exhausted")
        else:
            move(ring, copy, "discards", "hand")
            if purpose == "flashback":
                ring.emit(events.Altered(replace(copy, free=True)))
