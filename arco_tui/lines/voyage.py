"""A run between its games, in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arco_tui.engine.text import counted, listed
from arco_tui.games.arena.view import ArenaView, DieView
from arco_tui.lines import fight
from arco_tui.lines.speech import sentence
from arco_tui.run import view as seen
from arco_tui.run.view import ItemView, OptionView, RunView, SpotView, WareView


def describe(view: RunView) -> list[str]:
    return [*stop(view), standing(view)]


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
        *(edicts(view) if view.edicts or view.challenge else []),
    ]


def edicts(view: RunView) -> list[str]:
    rules = [("Challenge", view.challenge), *(("Edict", each) for each in view.edicts)]
    told = [f"{kind}: {rule.name}. {sentence(rule.text)}" for kind, rule in rules if rule]
    return told or ["This run has no edicts."]


def deck(view: RunView) -> list[str]:
    return [f"Your deck has {counted(len(view.deck), 'card')}.", *fight.cards(view.deck)]


def combos(view: RunView) -> Iterator[str]:
    learned = [each for each in view.combos if not each.classic]
    if len(learned) <= view.repertoire:  # a hero of 1.0.0 knows them all
        yield f"You have learned {len(learned)} of at most {view.repertoire} combos."
        if idle := [each.name for each in learned if not each.makeable]:
            yield f"Your deck cannot make {listed(idle, 'or')}."
    yield from (fight.combo(each) for each in view.combos if each.makeable)


def dice(view: RunView) -> list[str]:
    fighting = view.game.own_dice if view.scene == "arena" and type(view.game) is ArenaView else ()
    copies = Counter(map(_die, fighting or view.dice))
    return [line if count == 1 else f"{count} of {line}" for line, count in copies.items()]


def score(view: RunView) -> list[str]:
    return [f"{name}: {points}." for name, points in view.score_items]


def ending(view: RunView) -> list[str]:
    fate = f"The run is {view.result} in act {view.act}, with a score of {view.score}."
    return [fate, *score(view)] if view.score_items[1:] else [fate]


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
    yield from map(item, kit.boss_gems)
    yield from (f"Spare: {item(each)}" for each in kit.spare)
    yield from (f"In your pouch: {item(each)}" for each in kit.pouch)
    yield from map(sentence, kit.boons)
    yield from wines(view)


def wines(view: RunView) -> list[str]:
    return [f"Wine: {item(wine)}" for wine in view.wines] or ["You carry no wine."]


def item(thing: ItemView) -> str:
    sockets = f" It has {counted(thing.sockets, 'socket')}." * bool(thing.sockets)
    name = thing.name + ", a boss Gem" * thing.boss
    return f"{name}. {sentence(thing.text)}{sockets} {thing.note}".rstrip()


def _die(die: DieView) -> str:
    facts = [f"{die.name}: faces {' '.join(map(str, die.faces))}", die.text]
    return " ".join(map(sentence, filter(None, [*facts, "It has shattered" * die.shattered])))


def _room(room: int, spot: SpotView) -> str:
    onwards = listed([str(link + 1) for link in spot.links], "or")
    return f"Room {room + 1}, {spot.name}" + (f", leads to {onwards}." if spot.links else ".")


def stop(view: RunView) -> Iterator[str]:
    match view.stop:
        case None:
            yield f"The map of act {view.act}, {view.act_name}. Floor {view.floor + 1} is next."
            for room, spot in enumerate(view.chart[min(view.floor, len(view.chart) - 1)]):
                if spot.open:
                    ahead = [view.chart[view.floor + 1][link].name for link in spot.links]
                    then = f", then {listed(list(dict.fromkeys(ahead)), 'or')}" * bool(ahead)
                    yield f"Room {room + 1}: {spot.name}{then}."
        case seen.DraftView(offers) as draft:
            yield f"{draft.heading or 'A draft'}: take one pack, or none."
            for offer in offers:
                faces = " ".join(dict.fromkeys(map(fight.card, offer.cards)))
                pack = f"{offer.name}, with {fight.card_names(offer.cards)}. "
                classic = offer.completes
                opens = _opens([n for n in offer.opens if not classic or n != classic.name])
                opens += f" It completes {fight.combo(classic)}" if classic else ""
                yield pack * (offer.name != offer.cards[0].name) + faces + opens
        case seen.TreasureView(wares):
            lesson = all(ware.combo for ware in wares)
            yield (
                "A lesson: learn one combo, or none." if lesson else "Treasure: take one, or none."
            )
            yield from map(_ware, wares)
        case seen.ShopView(wares, _, why_not_remove):
            yield "A shop."
            yield from (f"For {w.price} gold, {_ware(w)}" for w in wares if not w.sold)
            yield from [f"No card can be removed: {why_not_remove}."] * bool(why_not_remove)
        case seen.CampView(_, _, options):
            yield "A camp: do one thing. Type a card's name to hear its upgrade."
            yield from map(option, options)
        case seen.PickingView(_, prompt):
            yield sentence(prompt)
        case seen.SceneView(_, _, text, _, options, purpose) if purpose:
            yield text  # the choices name the rest, and their faces
            yield from (fight.combo(each.combo) for each in options if each.combo)
            rare = [each.die for each in options if each.die and each.die.kind]
            yield from map(_die, rare if purpose == "replace" else ())
        case seen.SceneView(_, name, text, _, options):
            yield from (sentence(name), text, *map(option, options))


def option(offered: OptionView) -> str:
    closed = f"Not open to you: {offered.why_not}" * bool(offered.why_not)
    parts = [offered.label, offered.text.replace(sentence(offered.why_not), "").strip(), closed]
    parts += [*map(fight.card, offered.cards), *map(item, offered.items)]
    return " ".join(map(sentence, filter(None, parts)))


def _ware(ware: WareView) -> str:
    if ware.combo:
        return f"{fight.combo(ware.combo)} {sentence(ware.fit)}"
    if ware.item and ware.item.die:
        return f"{_die(ware.item.die)} {sentence(ware.fit)}"
    what = fight.card(ware.card) if ware.card else item(ware.item) if ware.item else ware.name
    return what + _opens(ware.opens)


def _opens(combos: Sequence[str]) -> str:
    return f" It opens {listed(combos)}." * bool(combos)
