"""Wearing gear and socketing Gems."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from arco_tui.content.schemas.kit import Gear, Gem
from arco_tui.run import events
from arco_tui.run.fortune import change_hp
from arco_tui.run.helm import Helm
from arco_tui.run.moves import Socket, Unsocket, Wear
from arco_tui.run.state import SLOTS, Kit, RunState, Worn

T = TypeVar("T")


def legal_changes(run: RunState) -> Iterator[Socket | Unsocket | Wear]:
    for slot in free_sockets(run) if run.kit.pouch else ():
        yield from (Socket(gem, slot) for gem in range(1, len(run.kit.pouch) + 1))
    for place, id in enumerate(run.kit.spare, 1):
        yield from (Wear(place, slot) for slot in _slots_for(run, id))
    for slot, worn in enumerate(run.kit.worn, 1):
        if worn and worn.gems:
            yield from (Unsocket(slot, gem) for gem in range(1, len(worn.gems) + 1))


def free_sockets(run: RunState) -> list[int]:
    return [
        slot
        for slot, worn in enumerate(run.kit.worn, 1)
        if worn and len(worn.gems) < run.lore.get(Gear, worn.gear).sockets
    ]


def change(helm: Helm, move: Socket | Unsocket | Wear) -> None:
    helm.emit(events.KitChanged(_changed(helm.state, move)))
    change_hp(helm, 0, "A lower maximum")


def gain_gem(helm: Helm, id: str) -> None:
    """Straight into a socket, if one is free."""
    run, before = helm.state, helm.state.max_hp
    gem = helm.define(Gem, id)
    helm.emit(events.Found("gem", id))
    if gem.boss:
        helm.emit(events.KitChanged(replace(run.kit, boss_gems=(*run.kit.boss_gems, id))))
    else:
        helm.emit(events.KitChanged(replace(run.kit, pouch=(*run.kit.pouch, id))))
        for slot in free_sockets(run)[:1]:
            helm.emit(events.KitChanged(_changed(run, Socket(len(run.kit.pouch), slot))))
    change_hp(helm, max(0, run.max_hp - before), gem.name)


def gain_gear(helm: Helm, id: str) -> None:
    """Worn at once, if a slot for it is empty."""
    run, before = helm.state, helm.state.max_hp
    gear = helm.define(Gear, id)
    helm.emit(events.Found("gear", id))
    helm.emit(events.KitChanged(replace(run.kit, spare=(*run.kit.spare, id))))
    for slot in [slot for slot in _slots_for(run, id) if not run.kit.worn[slot - 1]][:1]:
        helm.emit(events.KitChanged(_changed(run, Wear(len(run.kit.spare), slot))))
    change_hp(helm, max(0, run.max_hp - before), gear.name)


def _slots_for(run: RunState, id: str) -> list[int]:
    return [slot for slot, kind in enumerate(SLOTS, 1) if kind == run.lore.get(Gear, id).kind]


def _changed(run: RunState, move: Socket | Unsocket | Wear) -> Kit:
    kit, worn = run.kit, list(run.kit.worn)
    old = worn[move.slot - 1] or Worn("")
    match move:
        case Socket(gem):
            new = Worn(old.gear, (*old.gems, kit.pouch[gem - 1]))
            kit = replace(kit, pouch=_without(kit.pouch, gem))
        case Unsocket(_, gem):
            new = Worn(old.gear, _without(old.gems, gem))
            kit = replace(kit, pouch=(*kit.pouch, old.gems[gem - 1]))
        case Wear(place):
            # The old piece's Gems move across, as far as there are sockets for them.
            gear = run.lore.get(Gear, kit.spare[place - 1])
            new = Worn(gear.id, old.gems[: gear.sockets])
            spare = _without(kit.spare, place) + (old.gear,) * bool(old.gear)
            kit = replace(kit, spare=spare, pouch=kit.pouch + old.gems[gear.sockets :])
    worn[move.slot - 1] = new
    return replace(kit, worn=tuple(worn))


def _without(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[: place - 1] + items[place:]
