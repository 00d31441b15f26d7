"""What one seat sees of a duel, with a preview of each of its choices."""

from collections import Counter

from msgspec import Struct

from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import Avatar, DuelCard, duel_rules
from arco_tui.engine.game import Result, View
from arco_tui.games.duel.actions import Action, action, affordable, usable
from arco_tui.games.duel.exchange import BOTH_HIT, Exchange
from arco_tui.games.duel.moves import numbered
from arco_tui.games.duel.state import Choice, Clash, Corner, DuelState, merged
from arco_tui.games.side import SEATS, Concession


class CornerView(Struct, frozen=True):
    name: str
    avatar: Avatar
    stats: Stats
    health: int
    full_health: int
    out: bool
    pool: dict[str, int]
    """The drawn resources that it may spend, with every kind in its deck listed."""
    hand: int
    deck: int
    unseen: dict[str, int]
    """The moves in its hand and deck together, which anyone could count from its open list."""
    committed: bool
    advantage: int
    guard: int
    string: int
    tally: int
    poison: int
    crowd: int
    stack: int
    active: tuple[str, ...]


class Held(Struct, frozen=True):
    card: str
    refusal: str
    """Why it cannot be played now, if it cannot."""


class Option(Struct, frozen=True):
    """A legal move, and how it would fare against each single card that the foe may hold."""

    move: str
    cards: tuple[str, ...]
    swap: str
    name: str
    printed: int
    startup: int
    recovery: int
    damage: int
    on_hit: int | None
    on_block: int | None
    knocks_down: bool
    knocks_out: bool
    answers: int
    """How many of the foe's unseen cards could be played now."""
    beats: tuple[str, ...]
    trades: tuple[str, ...]
    """Both would hit."""
    loses_to: tuple[str, ...]


class DuelView(View, frozen=True):
    seat: int
    """Who is to move."""
    viewer: int
    exchange: int
    """How many have been fought."""
    exchanges: int
    knockdown: int
    apart: bool
    draw_seven: bool
    health: tuple[int, int]
    corners: tuple[CornerView, CornerView]
    hand: tuple[Held, ...]
    chosen: Choice | None
    options: tuple[Option, ...]
    last: Clash | None
    result: Result | None
    cards: dict[str, DuelCard]
    """Every card of both decks."""
    conceded: Concession | None = None


def view_of(state: DuelState, seat: int) -> DuelView:
    own = state.corners[seat] if seat in SEATS else Corner()
    moves = numbered(state) if seat == state.seat else {}
    return DuelView(
        seat=0 if state.result else state.seat,
        viewer=seat,
        exchange=state.exchange,
        exchanges=state.exchanges,
        knockdown=duel_rules(state.lore).knockdown,
        apart=state.apart,
        draw_seven=state.draw_seven,
        health=(len(state.corners[0].health), len(state.corners[1].health)),
        corners=(_corner(state, 0), _corner(state, 1)),
        hand=tuple(Held(id, _refusal(state, own, id)) for id in own.hand),
        chosen=own.choice,
        options=tuple(preview(state, choice, str(move)) for move, choice in moves.items()),
        last=state.last,
        result=state.result,
        cards={id: state.lore.get(DuelCard, id) for id in _mentioned(state)},
        conceded=state.conceded,
    )


def _mentioned(state: DuelState) -> list[str]:
    """Both deck lists. A damaged log may name other cards, which must fail here, not on screen."""
    piles = [(*c.fighter.deck, *c.hand, *c.deck, *c.active) for c in state.corners]
    piles += [(*c.health, *c.pool, *c.spent) for c in state.corners]
    piles += [side.cards for side in state.last.sides] if state.last else []
    return sorted(set().union(*piles))


def _corner(state: DuelState, seat: int) -> CornerView:
    corner = state.corners[seat]
    resources = merged(corner.health, corner.pool, corner.spent)
    return CornerView(
        name=corner.fighter.name,
        avatar=corner.fighter.avatar,
        stats=corner.fighter.stats,
        health=len(corner.health),
        full_health=len(resources),
        out=corner.out,
        pool={id: corner.pool.count(id) for id in dict.fromkeys(resources)},
        hand=len(corner.hand),
        deck=len(corner.deck),
        unseen=dict(Counter(merged(corner.hand, corner.deck))),
        committed=corner.choice is not None,
        advantage=corner.advantage,
        guard=corner.guard,
        string=corner.string,
        tally=corner.tally,
        poison=corner.marks.get("poison", 0),
        crowd=corner.marks.get("crowd", 0),
        stack=corner.marks.get("stack", 0),
        active=corner.active,
    )


def _refusal(state: DuelState, corner: Corner, id: str) -> str:
    card = state.lore.get(DuelCard, id)
    if unmet := card.unmet(corner.fighter.stats):
        return f"needs {', '.join(unmet)}"
    if not affordable(action((id,), state.lore).cost, corner.pool):
        return f"costs {card.price(state.lore)}"
    return ""


# Sparring partners for the preview: one that takes any hit, and one that blocks any strike.
_DUMMY = Action(("",), DuelCard(id="", kind="skill", startup=999), (), 1, False, frozenset())
_WALL = Action(
    ("",), DuelCard(id="", kind="block", startup=-999, soak=999), (), 1, False, frozenset()
)


def preview(state: DuelState, choice: Choice, move: str = "") -> Option:
    """For the seat to move."""
    seat, rules = state.seat, duel_rules(state.lore)
    own, foe = state.corners[seat], state.corners[1 - seat]
    played = action(choice.cards, state.lore)

    def against(other: Action) -> Clash:
        return Exchange((played, other), (own, foe), state.apart, rules).clash()

    fares: dict[int | None, list[str]] = {0: [], 1: [], None: []}
    answers = 0
    for id, copies in Counter(merged(foe.hand, foe.deck)).most_common():
        other = action((id,), state.lore)
        if id in usable(foe.fighter.stats, state.lore) and affordable(other.cost, foe.pool):
            answers += copies
            clash = against(other)
            if clash.reason not in ("quiet", "both-dodge"):
                fares[None if clash.reason in BOTH_HIT else clash.winner].append(id)

    landed = against(_DUMMY).sides[0]
    blocked = against(_WALL)
    return Option(
        move=move,
        cards=choice.cards,
        swap=choice.swap,
        name=played.move.name,
        printed=landed.printed,
        startup=landed.startup,
        recovery=landed.recovery,
        damage=landed.damage,
        on_hit=landed.advantage if played.attacks else None,
        on_block=blocked.sides[0].advantage if blocked.reason == "block" else None,
        knocks_down=landed.ending == "knockdown",
        knocks_out=landed.damage + played.move.burn > len(foe.health),
        answers=answers,
        beats=tuple(fares[0]),
        trades=tuple(fares[None]),
        loses_to=tuple(fares[1]),
    )
