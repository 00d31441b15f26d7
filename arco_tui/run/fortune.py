"""What the hero gains and loses between games: HP, gold, cards, wine and boons."""

from msgspec.structs import replace

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Wine
from arco_tui.games.arena.state import LARGEST_DECK, Copy
from arco_tui.run import events
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState

SMALLEST_DECK = 5
MOST_GOLD = 999_999


def change_hp(helm: Helm, amount: int, source: str) -> None:
    """Only a game can kill: between them, HP stops at 1."""
    run = helm.state
    if change := max(1, min(run.max_hp, run.hp + amount)) - run.hp:
        helm.emit(events.HpChanged(change, source))


def change_gold(helm: Helm, amount: int, source: str) -> None:
    if amount := max(min(amount, MOST_GOLD - helm.state.gold), -helm.state.gold):
        helm.emit(events.GoldChanged(amount, source))


def rest_heals(run: RunState) -> int:
    return max(0, min(run.max_hp - run.hp, run.max_hp * run.attribute("rest") // 100))


def gain_card(helm: Helm, id: str) -> None:
    if len(helm.state.deck) < LARGEST_DECK:
        helm.define(Card, id)
        helm.emit(events.CardGained(Copy(helm.state.last_uid + 1, id)))


def can_spare_a_card(run: RunState) -> bool:
    return len(run.deck) > SMALLEST_DECK


def upgradable(run: RunState) -> list[Copy]:
    return [copy for copy in run.deck if run.lore.get(Card, copy.card).upgrade]


def upgrade(helm: Helm, copy: Copy) -> None:
    better = helm.define(Card, helm.state.lore.get(Card, copy.card).upgrade)
    helm.emit(events.CardChanged(replace(copy, card=better.id), "upgraded"))


def has_room_for_wine(run: RunState) -> bool:
    return len(run.wines) < min(9, run.attribute("flasks"))


def gain_wine(helm: Helm, id: str) -> None:
    helm.define(Wine, id)
    helm.emit(events.WineGained(id) if has_room_for_wine(helm.state) else events.NoRoomForWine(id))


def gain_boon(helm: Helm, boon: Boon, *, for_the_run: bool) -> None:
    before = helm.state.max_hp
    helm.emit(events.BoonGained(boon, for_the_run))
    change_hp(helm, max(0, helm.state.max_hp - before), boon.source)
