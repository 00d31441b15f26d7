"""The legal moves on the chart and at each stop, and what each of them does."""

from msgspec.structs import replace

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.kit import Wine
from arco_tui.content.schemas.voyage import Event, Option, Service
from arco_tui.engine.game import Move
from arco_tui.games.arena.state import Copy
from arco_tui.games.moves import Pick
from arco_tui.run import course, effects, events, fortune, moves, outfit, questions, rewards
from arco_tui.run.helm import Helm
from arco_tui.run.scope import unmet
from arco_tui.run.state import RunState, Task
from arco_tui.run.stops import Camp, Draft, Picking, Question, Scene, Shop, Stop, Treasure


def legal_moves(helm: Helm) -> list[Move]:
    run = helm.state
    drinks = [moves.Drink(place) for place in range(1, len(run.wines) + 1)]
    match run.stop:
        case None:
            rooms = [moves.Go(room + 1) for room in open_rooms(run)]
            return [*rooms, *drinks, *outfit.legal_changes(run)]
        case Picking(purpose):
            return [Pick(place) for place in places(run, effects.candidates(run, purpose))]
        case Question() as question:
            answers = questions.answers(run, question)
            return [moves.Choose(place) for place in range(1, len(answers) + 1)]
        case Scene() as scene:
            offered = enumerate(options(run, scene), 1)
            return [*(moves.Choose(i) for i, each in offered if not why_not(helm, each)), *drinks]
    return [*_offers(run, run.stop), *drinks, moves.Leave()]


def open_rooms(run: RunState) -> tuple[int, ...]:
    if not run.floor:
        return tuple(range(len(run.floors[0])))
    return run.floors[run.floor - 1][run.room].links


def options(run: RunState, scene: Scene) -> list[Option]:
    """New content may have taken an offered option away; all are offered if none is left."""
    every = run.lore.get(Event, scene.event).options
    offered = [every[index] for index in scene.options if index < len(every)]
    return offered if any(not option.only for option in offered) else list(every)


def why_not(helm: Helm, option: Option) -> str:
    return unmet(helm.state, option.only)


def services(run: RunState, camp: Camp) -> list[Service]:
    return [run.lore.get(Service, id) for id in camp.services]


def places(run: RunState, copies: list[Copy]) -> list[int]:
    uids = {copy.uid for copy in copies}
    return [place for place, copy in enumerate(run.deck, 1) if copy.uid in uids]


def resolve(helm: Helm, move: Move) -> None:
    run, stop = helm.state, helm.state.stop
    match move:
        case moves.Go(room):
            course.enter_room(helm, room - 1)
        case moves.Drink(place):
            _drink(helm, run.lore.get(Wine, run.wines[place - 1]))
        case moves.Socket() | moves.Unsocket() | moves.Wear():
            outfit.change(helm, move)
        case moves.Buy() | moves.Remove() if isinstance(stop, Shop):
            _trade(helm, stop, move)
        case _:
            helm.resume()
            _part_with(helm, stop, move)


def _offers(run: RunState, stop: Stop) -> list[Move]:
    match stop:
        case Draft(offers) | Treasure(offers):
            return [moves.Take(place) for place in range(1, len(offers) + 1)]
        case Camp():
            upgrades = map(moves.Upgrade, places(run, fortune.upgradable(run)))
            offered = enumerate(services(run, stop), 1)
            others = [moves.Choose(i) for i, each in offered if not unmet(run, each.only)]
            return [moves.Rest(), *upgrades, *others]
        case Shop(wares):
            buys = [i for i, ware in enumerate(wares, 1) if not rewards.why_not_buy(run, ware)]
            removals = range(0) if rewards.why_not_remove(run, stop) else range(len(run.deck))
            return [*map(moves.Buy, buys), *(moves.Remove(index + 1) for index in removals)]
    return []


def _part_with(helm: Helm, stop: Stop | None, move: Move) -> None:
    """The one thing that the hero does on leaving a stop."""
    run = helm.state
    match stop, move:
        case Draft(offers), moves.Take(place):
            for id in offers[place - 1].cards:
                fortune.gain_card(helm, id)
        case Treasure(wares), moves.Take(place):
            rewards.hand_over(helm, wares[place - 1])
        case Camp(), moves.Rest():
            fortune.change_hp(helm, fortune.rest_heals(run), "Rest")
        case Camp(), moves.Upgrade(place):
            fortune.upgrade(helm, run.deck[place - 1])
        case Camp() as camp, moves.Choose(place):
            service = services(run, camp)[place - 1]
            helm.emit(events.Chose(service.name))
            helm.then(Task("effect", service.name, service.effect))
        case Question() as question, moves.Choose(place):
            questions.answers(run, question)[place - 1].act(helm)
        case Picking(purpose), Pick(place):
            effects.act_on(helm, purpose, run.deck[place - 1])
        case Scene(event) as scene, moves.Choose(place):
            option = options(run, scene)[place - 1]
            helm.emit(events.Chose(option.label))
            told = [Task("aftermath", event, option.outcome)] * bool(option.outcome)
            helm.then(Task("effect", run.lore.get(Event, event).name, option.effect), *told)


def _trade(helm: Helm, shop: Shop, move: moves.Buy | moves.Remove) -> None:
    run = helm.state
    if isinstance(move, moves.Buy):
        wares, ware = list(shop.wares), shop.wares[move.ware - 1]
        fortune.change_gold(helm, -ware.price, "Shop")
        wares[move.ware - 1] = replace(ware, sold=True)
        shop = replace(shop, wares=tuple(wares))
        if ware.kind in rewards.MAY_ASK:
            helm.emit(events.Stopped(shop, run.queue))
            helm.resume()
            helm.then(Task("back to shop"))
            rewards.hand_over(helm, ware)
            return
        rewards.hand_over(helm, ware)
    else:
        fortune.change_gold(helm, -(shop.removal or 0), "Shop")
        helm.emit(events.CardLost(run.deck[move.card - 1], paid=True))
        shop = replace(shop, removal=None)
    helm.emit(events.Stopped(shop, run.queue))


def _drink(helm: Helm, wine: Wine) -> None:
    helm.emit(events.WineGone(wine.id, drunk=True))
    if wine.works_ashore:
        helm.then(Task("effect", wine.name, wine.effect))
    else:
        fortune.gain_boon(helm, Boon(wine.name, wine.put_off), for_the_run=False)
