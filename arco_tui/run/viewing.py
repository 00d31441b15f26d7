"""From a run to its view."""

from collections.abc import Iterable, Sequence

from arco_tui.content.language import check
from arco_tui.content.language.describe import Describer, describe_only, sentences
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy
from arco_tui.content.schemas.kit import Gear, Gem, Wine
from arco_tui.content.schemas.ruins import RuinsTuning
from arco_tui.content.schemas.voyage import Event, Option, Room, tuning
from arco_tui.engine.modifiers import Amount, Modifier, Sum, explain
from arco_tui.games import attributes
from arco_tui.games.arena import faces
from arco_tui.games.arena.state import Fight
from arco_tui.run import choices, effects, fortune, hosting, outfit, rewards, stops, view
from arco_tui.run.chart import VEILED
from arco_tui.run.helm import Helm
from arco_tui.run.state import SLOTS, RunState


def run_view(helm: Helm, seat: int) -> view.RunView:
    run, lore, guest = helm.state, helm.state.lore, helm.guest
    hp, gold, score, wines = run.hp, run.gold, run.score, run.wines
    if run.hosting and isinstance(fight := run.guest_state, Fight):
        hp, gold, score, wines = fight.hero.hp, fight.gold, score + fight.sp, fight.wines
    boss = lore.get(Encounter, run.boss)
    chief = max((lore.get(Enemy, id) for id in boss.enemies), key=lambda enemy: enemy.hp)
    return view.RunView(
        scene=helm.scene,
        result=run.result,
        hero=_hero(run),
        hp=hp,
        max_hp=run.max_hp,
        gold=gold,
        score=score,
        tier=run.tier,
        hardships=tuple(tier.text for tier in run.tiers),
        daily=run.daily,
        act=run.act.number,
        act_name=run.act.name,
        act_text=run.act.text,
        floor=run.floor,
        room=run.room,
        chart=_chart(run, helm.scene == "map"),
        boss=view.BossView(boss.name, chief.text, chief.large_art or chief.art, chief.id),
        route=run.route,
        deck=tuple(faces.card_view(lore, copy) for copy in run.deck),
        combos=faces.combo_book(lore, [copy.card for copy in run.deck]),
        wines=tuple(item_view(lore, lore.get(Wine, id)) for id in wines),
        flasks=run.attribute("flasks"),
        kit=_kit(helm),
        stop=None if run.result or not run.stop else _stop(helm, run.stop),
        game=guest.view(seat) if guest else None,
    )


def item_view(lore: Lore, item: Gem | Gear | Wine) -> view.ItemView:
    if isinstance(item, Wine):
        note = "" if item.works_ashore else "Drunk between fights, it works as the next begins."
        return view.ItemView(
            item.id, "wine", item.name, item.text, item.flavour, item.rarity, 0, note
        )
    gives = [
        f"{attribute.replace('_', ' ')} {'+' * (amount[0] != '-' and attribute != 'range')}{amount}"
        for attribute, amount in item.ruins.items()
    ]
    if isinstance(item, Gem) and (spell := lore.find("spell", item.spell)):
        gives.append(f"the spell {spell.name}")
    gear = item if isinstance(item, Gear) else None
    kind, sockets, art = (gear.kind, gear.sockets, gear.art) if gear else ("gem", 0, ())
    note = f"Ruins: {', '.join(gives)}." * bool(gives)
    return view.ItemView(
        item.id, kind, item.name, item.text, item.flavour, item.rarity, sockets, note, art
    )


def _hero(run: RunState) -> view.HeroView:
    hero, archetype = run.hero, run.lore.get(Archetype, run.hero.archetype)
    hat, weapon = run.lore.get(Calling, hero.hat), run.lore.get(Calling, hero.weapon)
    return view.HeroView(
        name=hero.name,
        id=str(hero),
        archetype=archetype.name,
        callings=(hat.name, weapon.name),
        passive=archetype.text,
        hat=hat.hat,
        weapon=weapon.weapon,
        stats=hosting.stats(run),
    )


def _chart(run: RunState, sailing: bool) -> tuple[tuple[view.SpotView, ...], ...]:
    visited = run.visited
    ahead = {(run.floor + 1, room) for room in choices.open_rooms(run) if sailing}

    def spot_view(floor: int, room: int) -> view.SpotView:
        spot, been = run.floors[floor - 1][room], (floor, room) in visited
        if spot.veiled and not been:
            kind, name, text = VEILED, "Uncharted", "Anything may be here."
        else:
            kind, known = spot.kind, run.lore.get(Room, spot.kind)
            name, text = known.name, known.text
        return view.SpotView(kind, name, text, spot.links, spot.nudge, been, (floor, room) in ahead)

    return tuple(
        tuple(spot_view(floor, room) for room in range(len(spots)))
        for floor, spots in enumerate(run.floors, 1)
    )


def _kit(helm: Helm) -> view.KitView:
    run = helm.state
    lore, numbers, describer = run.lore, tuning(run.lore), Describer(run.lore)

    def items(kind: type[Gem] | type[Gear], ids: Iterable[str]) -> tuple[view.ItemView, ...]:
        return tuple(item_view(lore, lore.get(kind, id)) for id in ids)

    turn = [Modifier("Base", each, Amount(getattr(numbers, each))) for each in ("dice", "hand")]
    return view.KitView(
        worn=tuple(
            view.WornView(slot, items(Gear, [worn.gear])[0], items(Gem, worn.gems))
            if worn
            else view.WornView(slot, None, ())
            for slot, worn in zip(SLOTS, run.kit.worn, strict=True)
        ),
        spare=items(Gear, run.kit.spare),
        pouch=items(Gem, run.kit.pouch),
        can_change=helm.scene == "map",
        boons=(
            *(f"{boon.source}: {describer.text(boon.effect)}" for boon in run.gained),
            *(f"{b.source}, next fight: {describer.text(b.effect)}" for b in run.for_next_fight),
        ),
        sums=_sums([*turn, *run.modifiers()]),
        ruins_sums=_ruins_sums(helm),
    )


def _sums(modifiers: Sequence[Modifier]) -> tuple[Sum, ...]:
    named = dict.fromkeys(modifier.attribute for modifier in modifiers)
    return tuple(explain(modifiers, attribute, 0) for attribute in named)


def _ruins_sums(helm: Helm) -> tuple[Sum, ...]:
    """A log that lacks the Ruins' numbers, if it is read with no catalog, has only the kit's."""
    run = helm.state
    numbers = {**helm.catalog.all(RuinsTuning), **run.lore.all(RuinsTuning)}.get("standard")
    inborn = attributes.inborn(numbers, hosting.stats(run)) if numbers else []
    return attributes.sums([*inborn, *hosting.ruins_modifiers(run)])


def _stop(helm: Helm, stop: stops.Stop) -> view.AnyStopView:
    run, lore = helm.state, helm.state.lore
    match stop:
        case stops.Draft(offers):
            return view.DraftView(tuple(_offer(run, offer) for offer in offers))
        case stops.Treasure(wares):
            return view.TreasureView(tuple(_ware(run, ware) for ware in wares))
        case stops.Shop(wares, removal):
            shelves = tuple(_ware(run, ware) for ware in wares)
            return view.ShopView(shelves, removal, rewards.why_not_remove(run, stop))
        case stops.Camp():
            upgradable = choices.places(run, fortune.upgradable(run))
            return view.CampView(fortune.rest_heals(run), tuple(upgradable))
        case stops.Picking(purpose, source):
            among = choices.places(run, effects.candidates(run, purpose))
            verb = "copy" if purpose == "duplicate" else purpose
            return view.PickingView(purpose, f"{source}: {verb} a card", tuple(among))
        case stops.Scene(id):
            event = lore.get(Event, id)
            options = tuple(_option(helm, option) for option in choices.options(run, stop))
            return view.SceneView(id, event.name, event.text, event.art, options)
        case stops.Aftermath(id, outcome):
            event = lore.get(Event, id)
            return view.SceneView(id, event.name, outcome, event.art, ())


def _offer(run: RunState, offer: stops.Offer) -> view.OfferView:
    cards = tuple(faces.card_view(run.lore, id) for id in offer.cards)
    return view.OfferView(offer.name, cards, _opens(run, offer.cards))


def _ware(run: RunState, ware: stops.Ware) -> view.WareView:
    good = run.lore.get(rewards.KINDS[ware.kind], ware.id)
    return view.WareView(
        kind=ware.kind,
        name=good.name,
        card=faces.card_view(run.lore, good.id) if isinstance(good, Card) else None,
        item=None if isinstance(good, Card) else item_view(run.lore, good),
        opens=_opens(run, [good.id]) if isinstance(good, Card) else (),
        price=ware.price,
        sold=ware.sold,
        why_not=rewards.why_not_buy(run, ware),
        fit="" if ware.sold else _fit(run, good),
    )


def _fit(run: RunState, good: rewards.Good) -> str:
    if isinstance(good, Gem):
        return "you have a free socket" if outfit.free_sockets(run) else "all your sockets are full"
    if not isinstance(good, Gear):
        return ""
    held = [worn for slot, worn in zip(SLOTS, run.kit.worn, strict=True) if slot == good.kind]
    names = [run.lore.get(Gear, worn.gear).name for worn in held if worn]
    return f"in place of {' or '.join(names)}" if all(held) else "you can wear it at once"


def _option(helm: Helm, option: Option) -> view.OptionView:
    lore = helm.state.lore
    named = [lore.find(*key) for key in dict.fromkeys(check.named(option.effect))]
    condition = sentences([describe_only(option.only)])  # `why_not` says it, where it matters
    return view.OptionView(
        label=option.label,
        text=option.text.removeprefix(condition).lstrip(),
        why_not=choices.why_not(helm, option),
        cards=tuple(faces.card_view(lore, each.id) for each in named if isinstance(each, Card)),
        items=tuple(item_view(lore, each) for each in named if isinstance(each, Gem | Gear | Wine)),
    )


def _opens(run: RunState, cards: Sequence[str]) -> tuple[str, ...]:
    deck = [copy.card for copy in run.deck]
    new = faces.makeable(run.lore, [*deck, *cards]) - faces.makeable(run.lore, deck)
    return tuple(combo.name for combo in run.lore.all(Combo).values() if combo.id in new)
