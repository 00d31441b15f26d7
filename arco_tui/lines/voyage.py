"""A run between its games, in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arco_tui.engine.text import counted, listed
from arco_tui.lines import fight
from arco_tui.lines.speech import sentence
from arco_tui.run import view as seen
from arco_tui.run.view import ItemView, RunView, SpotView, WareView


def describe(view: RunView) -> list[str]:
    return [*_stop(view), standing(view)]


def standing(view: RunView) -> str:
    return f"You have {view.hp} of {view.max_hp} HP, {view.gold} gold and a score of {view.score}."


def hero(view: RunView) -> list[str]:
    who = view.hero
    stats = [f"{stat} {getattr(who.stats, stat)}" for stat in who.stats.__struct_fields__]
    return [
        f"{who.name} the {who.archetype}, {listed(who.callings)}. {sentence(who.passive)}",
        sentence(listed(stats)),
        standing(view),
        *([f"Tier {view.tier}.", *map(sentence, view.hardships)] if view.tier else []),
    ]


def deck(view: RunView) -> list[str]:
    copies = Counter(map(fight.card, view.deck))
    lines = [line if count == 1 else f"{count} of {line}" for line, count in copies.items()]
    return [f"Your deck has {counted(len(view.deck), 'card')}.", *lines]


def chart(view: RunView) -> Iterator[str]:
    """Only the rooms that can still be reached."""
    here = f"on floor {view.floor}, in room {view.room + 1}" if view.floor else "setting out"
    yield f"Act {view.act}, {view.act_name}. You are {here}."
    first_floor = range(len(view.chart[0]))
    reached = set(view.chart[view.floor - 1][view.room].links if view.floor else first_floor)
    for floor, spots in enumerate(view.chart[view.floor :], view.floor + 1):
        rooms = [(room, spot) for room, spot in enumerate(spots) if room in reached]
        yield f"Floor {floor}. " + " ".join(_room(room, spot) for room, spot in rooms)
        reached = {link for _, spot in rooms for link in spot.links}
    yield f"The boss is {view.boss.name}. {sentence(view.boss.text)}"


def gear(view: RunView) -> Iterator[str]:
    kit = view.kit
    for worn in kit.worn:
        yield f"{worn.slot.title()}: {item(worn.gear) if worn.gear else 'none.'}"
        yield from (f"Socketed in it: {item(gem)}" for gem in worn.gems)
    yield from (f"Spare: {item(each)}" for each in kit.spare)
    yield from (f"In your pouch: {item(each)}" for each in kit.pouch)
    yield from map(sentence, kit.boons)
    yield from wines(view)


def wines(view: RunView) -> list[str]:
    return [f"Wine: {item(wine)}" for wine in view.wines] or ["You carry no wine."]


def item(thing: ItemView) -> str:
    sockets = f" It has {counted(thing.sockets, 'socket')}." * bool(thing.sockets)
    return f"{thing.name}. {sentence(thing.text)}{sockets} {thing.note}".rstrip()


def _room(room: int, spot: SpotView) -> str:
    onwards = listed([str(link + 1) for link in spot.links], "or")
    return f"Room {room + 1}, {spot.name}" + (f", leads to {onwards}." if spot.links else ".")


def _stop(view: RunView) -> Iterator[str]:
    match view.stop:
        case None:
            yield f"The map of act {view.act}, {view.act_name}. Floor {view.floor + 1} is next."
            for room, spot in enumerate(view.chart[min(view.floor, len(view.chart) - 1)]):
                if spot.open:
                    ahead = [view.chart[view.floor + 1][link].name for link in spot.links]
                    then = f", then {listed(list(dict.fromkeys(ahead)), 'or')}" * bool(ahead)
                    yield f"Room {room + 1}: {spot.name}{then}."
        case seen.DraftView(offers):
            yield "A draft: take one pack, or none."
            for offer in offers:
                faces = " ".join(dict.fromkeys(map(fight.card, offer.cards)))
                pack = f"{offer.name}, with {fight.card_names(offer.cards)}. "
                yield pack * (len(offer.cards) > 1) + faces + _opens(offer.opens)
        case seen.TreasureView(wares):
            yield "Treasure: take one, or none."
            yield from map(_ware, wares)
        case seen.ShopView(wares, _, why_not_remove):
            yield "A shop."
            yield from (f"For {w.price} gold, {_ware(w)}" for w in wares if not w.sold)
            yield from [f"No card can be removed: {why_not_remove}."] * bool(why_not_remove)
        case seen.CampView():
            yield "A camp: rest, or upgrade a card. Type a card's name to hear its upgrade."
        case seen.PickingView(_, prompt):
            yield sentence(prompt)
        case seen.SceneView(_, name, text, _, options):
            yield from (sentence(name), text)
            for option in options:
                closed = f"Not open to you: {option.why_not}" * bool(option.why_not)
                text = option.text.replace(sentence(option.why_not), "").strip()
                parts = [option.label, text, closed]
                parts += [*map(fight.card, option.cards), *map(item, option.items)]
                yield " ".join(map(sentence, filter(None, parts)))


def _ware(ware: WareView) -> str:
    what = fight.card(ware.card) if ware.card else item(ware.item) if ware.item else ware.name
    return what + _opens(ware.opens)


def _opens(combos: Sequence[str]) -> str:
    return f" It opens {listed(combos)}." * bool(combos)
