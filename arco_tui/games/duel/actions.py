"""What may be played together, and the one move that those cards make."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import ATTACKS, EFFECTS, DuelCard

_NOTHING = DuelCard(id="", name="Pass", kind="skill")
_SUMMED = ("startup", "hitstun", "recovery", "armor", "ranged", *EFFECTS)
_GAINED = ("aim", "dodges", "caught_by", "disjoint", "approach", "retreat", "reset")


class Action(Struct, frozen=True):
    """No cards is a pass; else one card, a modifier and a normal, or a stack of cancels."""

    cards: tuple[str, ...]
    move: DuelCard
    """The cards as if they were printed as one."""
    cost: tuple[str, ...]
    hits: int
    """How much armor it takes to stand through it."""
    attacks: bool
    traits: frozenset[str]


def action(cards: tuple[str, ...], lore: Lore) -> Action:
    known = lore.derived(_made_actions)
    if cards not in known:
        known[cards] = _make([lore.get(DuelCard, id) for id in cards])
    return known[cards]


def _made_actions(lore: Lore) -> dict[tuple[str, ...], Action]:
    return {}


def _make(cards: Sequence[DuelCard]) -> Action:
    *riders, move = cards or [_NOTHING]
    hits = 1
    if riders and riders[0].kind == "modifier":
        (modifier,) = riders
        move = replace(
            move,
            name=f"{modifier.name} + {move.name}",
            damage=move.damage + modifier.damage,
            **{name: getattr(move, name) + getattr(modifier, name) for name in _SUMMED},
            **{name: getattr(modifier, name) or getattr(move, name) for name in _GAINED},
        )
    elif riders:
        hits = len(cards)
        move = replace(
            move,
            name=" > ".join(card.name for card in cards),
            **{name: sum(getattr(card, name) for card in cards) for name in ("damage", *EFFECTS)},
        )
    return Action(
        cards=tuple(card.id for card in cards),
        move=move,
        cost=tuple(id for card in cards for id, count in card.cost.items() for _ in range(count)),
        hits=hits,
        attacks=move.kind in ATTACKS,
        traits=frozenset(filter(None, [move.kind, move.aim, "ranged" if move.ranged else None])),
    )


def modifies(modifier: DuelCard, move: DuelCard) -> bool:
    return (
        modifier.kind == "modifier"
        and move.kind in (*ATTACKS, "block")
        and not move.special
        and not (modifier.aim and move.aim and modifier.aim != move.aim)
    )


def cancels(rider: DuelCard, move: DuelCard) -> bool:
    types = (move.kind, move.family, "special" if move.special else "")
    return (
        bool(rider.cancel)
        and rider.cancel in types
        and move.kind in ATTACKS
        and move.damage > rider.damage
    )


def usable(stats: Stats, lore: Lore) -> frozenset[str]:
    """The cards whose needs these stats meet."""
    known = lore.derived(_usable_by_stats)
    if stats not in known:
        known[stats] = frozenset(id for id, card in lore.all(DuelCard).items() if card.suits(stats))
    return known[stats]


def _usable_by_stats(lore: Lore) -> dict[Stats, frozenset[str]]:
    return {}


def affordable(cost: Sequence[str], pool: Sequence[str]) -> bool:
    return all(cost.count(id) <= pool.count(id) for id in set(cost))


def actions(cards: Iterable[str], pool: Sequence[str], lore: Lore) -> list[Action]:
    """Every different play of these cards that the pool of resources can pay for."""
    held = [lore.get(DuelCard, id) for id in dict.fromkeys(cards)]

    def stacks(stack: tuple[str, ...], last: DuelCard) -> Iterator[tuple[str, ...]]:
        for move in held:
            if cancels(last, move):
                yield (*stack, move.id)
                yield from stacks((*stack, move.id), move)

    plays: list[tuple[str, ...]] = [(card.id,) for card in held]
    for card in held:
        if card.kind == "modifier":
            plays += [(card.id, move.id) for move in held if modifies(card, move)]
        elif card.cancel:
            plays += stacks((card.id,), card)
    made = [action(play, lore) for play in plays]
    return [each for each in made if not each.cost or affordable(each.cost, pool)]
