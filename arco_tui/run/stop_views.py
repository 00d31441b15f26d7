"""The places where a run waits as they are shown, and the things on offer there."""

from collections.abc import Sequence

from msgspec.structs import replace

from arco_tui.content.language import check, tree
from arco_tui.content.language.parse import MOST_REPEATS, parse
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.voyage import Event, Option, Service
from arco_tui.content.stunts import signed
from arco_tui.games.arena import faces
from arco_tui.games.arena.state import OwnDie
from arco_tui.games.arena.view import ComboView
from arco_tui.run import (
    choices,
    effects,
    fortune,
    outfit,
    questions,
    repertoire,
    rewards,
    smithy,
    stops,
    view,
)
from arco_tui.run.helm import Helm
from arco_tui.run.option_text import option_text
from arco_tui.run.scope import unmet
from arco_tui.run.state import SLOTS, RunState


def item_view(lore: Lore, item: Gem | Gear | Wine | RareDie | Combo | Service) -> view.ItemView:
    if isinstance(item, RareDie):
        text = f"Faces {' '.join(map(str, item.faces))}. {item.text}"
        die = faces.die_view(lore, smithy.new_die(item))
        return view.ItemView(item.id, "die", item.name, text, item.flavour, item.rarity, die=die)
    if isinstance(item, Combo):
        recipe = ", ".join(map(signed, faces.stunt_names(lore, item.recipe)))
        return view.ItemView(item.id, "combo", item.name, f"{recipe}. {item.text}", item.flavour, 1)
    if isinstance(item, Service):
        return view.ItemView(item.id, "service", item.name, item.text, item.flavour, 1)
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
    boss = isinstance(item, Gem) and item.boss
    return view.ItemView(
        item.id, kind, item.name, item.text, item.flavour, item.rarity, sockets, note, art, boss
    )


def stop_view(helm: Helm, stop: stops.Stop) -> view.AnyStopView:
    run, lore = helm.state, helm.state.lore
    match stop:
        case stops.Draft(offers):
            return view.DraftView(
                tuple(_offer(run, offer) for offer in offers), *_opening_draft(run)
            )
        case stops.Treasure(wares):
            return view.TreasureView(tuple(_ware(run, ware) for ware in wares))
        case stops.Shop(wares, removal):
            shelves = tuple(_ware(run, ware) for ware in wares)
            return view.ShopView(shelves, removal, rewards.why_not_remove(run, stop))
        case stops.Camp():
            upgradable = choices.places(run, fortune.upgradable(run))
            others = tuple(
                view.OptionView(each.name, each.text, unmet(run, each.only), (), ())
                for each in choices.services(run, stop)
            )
            return view.CampView(fortune.rest_heals(run), tuple(upgradable), others)
        case stops.Question():
            return _question(run, stop)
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


def _opening_draft(run: RunState) -> tuple[int, int]:
    """Which this is of those that the edicts begin with, and of how many."""
    total = sum(_drafts_in(edict.start) for edict in run.edicts)
    left = sum(_drafts_in(task.text) for task in run.queue if task.stage == "effect")
    opening = not (run.route or run.encore_after) and total > max(1, left)
    return (total - left, total) if opening else (0, 0)


def _drafts_in(effect: str) -> int:
    """Only those that are certain."""
    count = 0
    for step in parse(effect).steps:
        match step:
            case tree.Action("draft" | "draft_rare"):
                count += 1
            case tree.Repeat(tree.Number(times), body):
                count += min(MOST_REPEATS, times) * _drafts_in(body)
    return count


def _offer(run: RunState, offer: stops.Offer) -> view.OfferView:
    cards = tuple(faces.card_view(run.lore, id) for id in offer.cards)
    classic = run.lore.all(Combo).get(offer.completes)
    completes = replace(_combo(run, classic), makeable=True) if classic else None
    return view.OfferView(
        offer.name, cards, _opens(run, offer.cards), completes, _rivals(run, offer)
    )


def _rivals(run: RunState, offer: stops.Offer) -> tuple[str, ...]:
    cards = run.lore.all(Card)
    rungs = {cards[id].rank for id in offer.cards if cards[id].stance}
    held = [cards[copy.card] for copy in run.deck]
    return tuple(dict.fromkeys(card.name for card in held if card.stance and card.rank in rungs))


def _combo(run: RunState, combo: Combo) -> ComboView:
    return faces.combo_view(run.lore, combo, combo.id in repertoire.makeable(run), run.repertoire)


def _question(run: RunState, question: stops.Question) -> view.SceneView:
    purpose = question.purpose
    rare = run.lore.get(RareDie, question.newcomer) if purpose == "replace" else None
    return view.SceneView(
        event="",
        name=question.source,
        text=questions.prompt(run, question),
        art=(),
        options=tuple(_answer(run, each, purpose) for each in questions.answers(run, question)),
        purpose=purpose,
        side=question.side if purpose == "face" else None,
        newcomer=item_view(run.lore, rare).die if rare else None,
    )


def _answer(run: RunState, answer: questions.Answer, purpose: str) -> view.OptionView:
    combo = _combo(run, answer.combo) if answer.combo else None
    die = faces.die_view(run.lore, answer.die) if answer.die else None
    text = item_view(run.lore, answer.combo).text if answer.combo else die.text if die else ""
    option = view.OptionView(answer.label, text, "", (), (), combo, die, answer.place, answer.side)
    if answer.combo and purpose == "rehearse":
        return replace(option, roars=repertoire.raised(run, answer.combo.id).roars(answer.combo))
    return option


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
        combo=_combo(run, good) if isinstance(good, Combo) else None,
    )


def _fit(run: RunState, good: Definition) -> str:
    if isinstance(good, Combo):
        if good.id not in repertoire.makeable(run):
            return "your deck cannot make it yet"
        full = len(repertoire.learned(run)) >= repertoire.capacity(run)
        return "in place of a combo that you know" if full else "your deck can make it"
    if isinstance(good, RareDie):
        return f"in place of {'a plain die' if OwnDie() in run.dice else 'one of your dice'}"
    if isinstance(good, Gem) and good.boss:
        return "it has a socket of its own"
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
    why_not = choices.why_not(helm, option)
    return view.OptionView(
        label=option.label,
        text=option_text(helm, option, is_open=not why_not),
        why_not=why_not,
        cards=tuple(faces.card_view(lore, each.id) for each in named if isinstance(each, Card)),
        items=tuple(
            item_view(lore, each)
            for each in named
            if isinstance(each, Gem | Gear | Wine | RareDie | Combo)
        ),
    )


def _opens(run: RunState, cards: Sequence[str]) -> tuple[str, ...]:
    deck = [copy.card for copy in run.deck]
    new = faces.makeable(run.lore, [*deck, *cards], run.repertoire) - repertoire.makeable(run)
    return tuple(combo.name for combo in run.lore.all(Combo).values() if combo.id in new)
