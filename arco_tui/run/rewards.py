"""What a hero may be offered, and the drawing of drafts, treasure and shops."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from operator import is_not
from typing import Generic, TypeVar

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.kit import Gear, Gem, Pack, RareDie, Wine
from arco_tui.content.schemas.voyage import Service, tuning
from arco_tui.engine.luck import Luck
from arco_tui.run import fortune, outfit, repertoire, smithy
from arco_tui.run.classic_packs import classic_pack
from arco_tui.run.helm import Helm
from arco_tui.run.scope import unmet
from arco_tui.run.state import RunState, Task
from arco_tui.run.stops import Draft, Offer, Shop, Treasure, Ware, WareKind

Good = Card | Gem | Gear | Wine | RareDie
G = TypeVar("G", bound=Good)

KINDS: dict[WareKind, type[Good | Combo | Service]] = {
    "card": Card,
    "trick": Card,
    "gem": Gem,
    "gear": Gear,
    "wine": Wine,
    "combo": Combo,
    "die": RareDie,
    "service": Service,
}
MAY_ASK = ("combo", "die", "service")
MOST_OFFERS = 5


class Pool(Generic[G]):
    """Goods to draw from. Those that are the hero's own have more tickets than the rest."""

    def __init__(self, helm: Helm, goods: Sequence[G], packs: Sequence[Pack] = ()) -> None:
        self.goods, self.packs = goods, packs
        self._tickets: dict[int, list[G]] = defaultdict(list)
        own_weight = tuning(helm.state.lore).own_weight
        for good in goods:
            if isinstance(good, Card) and _is_own(good):
                self._tickets[good.rarity] += [good] * own_weight
            else:
                self._tickets[good.rarity].append(good)

    def draw(self, helm: Helm, count: int, luck: Luck) -> list[G]:
        """Different ones: first a rarity by the act's odds, then one of that rarity."""
        odds, tickets = helm.state.act.rarity, dict(self._tickets)
        drawn: list[G] = []
        while len(drawn) < count and (rarities := [r for r in sorted(tickets) if tickets[r]]):
            rarity = luck.weighted(rarities, [odds[each - 1] for each in rarities])
            drawn.append(last := luck.choice(tickets[rarity]))
            if len(drawn) < count:
                tickets[rarity] = list(filter(partial(is_not, last), tickets[rarity]))
        return drawn


def card_pool(helm: Helm) -> Pool[Card]:
    """The hero's callings, their pair, the hero's schools, the archetype, and cards open to all."""
    hero, lore, catalog = helm.state.hero, helm.state.lore, helm.catalog
    schools, pools = lore.get(Archetype, hero.archetype).schools, catalog.derived(_card_pools)
    free_trade = helm.state.attribute("free_trade") > 0
    key = (hero.archetype, hero.hat, hero.weapon, schools, tuning(lore).own_weight, free_trade)
    if key not in pools:
        shelves = catalog.derived(_shelves)
        callings = [(hero.hat,), (hero.weapon,), tuple(sorted((hero.hat, hero.weapon))), ()]
        if free_trade:
            callings = sorted({owners for _, _, owners in shelves})
        cards = [
            card
            for pool in ("open", *schools)
            for archetype in ("", hero.archetype)
            for owners in callings
            for card in shelves.get((pool, archetype, owners), ())
        ]
        ids = {card.id for card in cards}
        packs = [pack for pack, needs in catalog.derived(_pack_needs) if needs <= ids]
        pools[key] = Pool(helm, cards, packs)
    return pools[key]


def _card_pools(catalog: Lore) -> dict[object, Pool[Card]]:
    return {}


def _pack_needs(catalog: Lore) -> list[tuple[Pack, set[str]]]:
    return [(pack, {share.card for share in pack.cards}) for pack in catalog.all(Pack).values()]


def _shelves(catalog: Lore) -> dict[tuple[str, str, tuple[str, ...]], list[Card]]:
    """Cards by who may be offered them."""
    shelves: dict[tuple[str, str, tuple[str, ...]], list[Card]] = defaultdict(list)
    for card in catalog.all(Card).values():
        if not card.upgraded:
            pool = card.school if card.pool == "school" else card.pool
            shelves[pool, card.archetype, tuple(sorted(card.callings))].append(card)
    return dict(shelves)


def cards_of(helm: Helm, pool: str) -> Sequence[Card]:
    return helm.catalog.derived(_by_pool).get(pool, [])


def _by_pool(catalog: Lore) -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for card in catalog.all(Card).values():
        if not card.upgraded:
            cards.setdefault(card.pool, []).append(card)
    return cards


def offer_draft(helm: Helm, pool: Pool[Card], classics: bool = False) -> None:
    luck, left = helm.luck("draft"), list(pool.packs)
    count = max(1, min(MOST_OFFERS, helm.state.attribute("packs")))
    singles = pool.draw(helm, count, luck)
    offers = [Offer(card.name, (card.id,)) for card in singles]
    # The first offer always stays a single card.
    for place in range(1, len(offers)):
        if left and luck.chance(tuning(helm.state.lore).pack_chance):
            pack = luck.weighted(left, [each.weight for each in left])
            left.remove(pack)
            cards = [s.card for s in pack.cards for _ in range(luck.between(s.least, s.most))]
            offers[place] = Offer(pack.name, (*cards, *[singles[place].id] * pack.wildcard))
    wanted = classics and offers[1:] and luck.chance(tuning(helm.state.lore).classic_chance)
    if wanted and (classic := classic_pack(helm.state, pool.goods, luck)):
        offers[-1] = classic
    helm.define_all(Card, [id for offer in offers for id in offer.cards])
    if offers:
        helm.stop_at(Draft(tuple(luck.shuffled(offers))))


def offer_treasure(helm: Helm, counts: dict[WareKind, int]) -> None:
    luck = helm.luck("treasure")
    wares = [
        Ware(kind, good.id)
        for kind, count in counts.items()
        for good in stock(helm, kind, min(count, MOST_OFFERS), luck)
    ]
    if wares:
        helm.stop_at(Treasure(tuple(wares)))


def offer_boss_gems(helm: Helm, count: int) -> None:
    owned, gems = helm.state.kit.owned, helm.catalog.all(Gem).values()
    ids = [gem.id for gem in gems if gem.boss and gem.found and ("gem", gem.id) not in owned]
    if ids := helm.luck("boss gems").sample(ids, min(count, MOST_OFFERS)):
        helm.define_all(Gem, ids)
        helm.stop_at(Treasure(tuple(Ware("gem", id) for id in ids)))


def offer_lessons(helm: Helm, count: int) -> None:
    if combos := repertoire.lessons(helm.state, min(count, MOST_OFFERS), helm.luck("lessons")):
        helm.stop_at(Treasure(tuple(Ware("combo", combo.id) for combo in combos)))


def services(helm: Helm, at: str) -> list[Service]:
    ids = [each.id for each in helm.catalog.all(Service).values() if each.at == at][:MOST_OFFERS]
    return [helm.define(Service, id) for id in ids]


def open_shop(helm: Helm) -> None:
    run, luck, numbers = helm.state, helm.luck("shop"), tuning(helm.state.lore)
    spread = numbers.price_spread
    wares = [
        Ware(kind, id, _priced(run, numbers.prices[kind][rarity - 1], haggle))
        for kind, count in numbers.shop_stock.items()
        if kind in numbers.prices
        for id, rarity in _shelf(helm, kind, count, luck)
        for haggle in [luck.between(-spread, spread)]
    ]
    wares += [Ware("service", s.id, _priced(run, s.price, 0)) for s in services(helm, "shop")]
    removal = _priced(run, numbers.removal + numbers.removal_rise * run.removals, 0)
    helm.stop_at(Shop(tuple(wares), removal))


def stock(helm: Helm, kind: WareKind, count: int, luck: Luck) -> list[Good]:
    """Goods that the hero does not already own, entered in the log."""
    pool = card_pool(helm) if kind == "card" else Pool(helm, _goods(helm, kind))
    goods: Sequence[Good] = pool.draw(helm, count, luck)
    helm.define_all(KINDS[kind], [good.id for good in goods])
    return [helm.state.lore.get(type(good), good.id) for good in goods]


def _shelf(helm: Helm, kind: WareKind, count: int, luck: Luck) -> list[tuple[str, int]]:
    """Ids and rarities. A combo is the rarer the longer its recipe."""
    if kind == "combo":
        return [
            (c.id, min(3, len(c.recipe) - 1)) for c in repertoire.lessons(helm.state, count, luck)
        ]
    return [(good.id, good.rarity) for good in stock(helm, kind, count, luck)]


def _goods(helm: Helm, kind: WareKind) -> Sequence[Good]:
    if kind == "trick":
        return cards_of(helm, "trick")
    if kind == "wine":
        return list(helm.catalog.all(Wine).values())
    if kind == "die":
        return [die for die in helm.catalog.all(RareDie).values() if die.found]
    gems = [gem for gem in helm.catalog.all(Gem).values() if not gem.boss]
    kit: Sequence[Gem | Gear] = gems if kind == "gem" else list(helm.catalog.all(Gear).values())
    owned = helm.state.kit.owned
    return [each for each in kit if each.found and (kind, each.id) not in owned]


def why_not_buy(run: RunState, ware: Ware) -> str:
    if ware.sold:
        return "sold"
    if ware.price > run.gold:
        return f"needs {ware.price - run.gold} more gold"
    if ware.kind == "combo" and run.repertoire.knows(run.lore.get(Combo, ware.id)):
        return "you know it already"
    if ware.kind == "service":
        return unmet(run, run.lore.get(Service, ware.id).only)
    return "no room for wine" * (ware.kind == "wine" and not fortune.has_room_for_wine(run))


def why_not_remove(run: RunState, shop: Shop) -> str:
    if shop.removal is None:
        return "once a shop"
    if shop.removal > run.gold:
        return f"needs {shop.removal - run.gold} more gold"
    return "your deck is as small as it can be" * (not fortune.can_spare_a_card(run))


def hand_over(helm: Helm, ware: Ware) -> None:
    """Those of the kinds in `MAY_ASK` may stop the run for a question."""
    good = helm.define(KINDS[ware.kind], ware.id)
    if isinstance(good, Combo):
        repertoire.learn(helm, good.id, good.name)
    elif isinstance(good, RareDie):
        smithy.gain_die(helm, good.id, good.name)
    elif isinstance(good, Service):
        helm.then(Task("effect", good.name, good.effect))
    else:
        gain = {"gem": outfit.gain_gem, "gear": outfit.gain_gear, "wine": fortune.gain_wine}
        gain.get(ware.kind, fortune.gain_card)(helm, ware.id)


def _is_own(card: Card) -> bool:
    return bool(card.callings or card.archetype or card.pool == "school")


def _priced(run: RunState, price: int, haggle: int) -> int:
    return max(1, price * (100 + haggle + run.attribute("prices")) // 100)
