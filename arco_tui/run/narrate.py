"""A run's events and moves in words."""

from arco_tui.content.language.describe import Describer
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.kit import Gear, Wine
from arco_tui.content.schemas.voyage import Act, Room
from arco_tui.engine.game import Ended, Event, Move
from arco_tui.games.arena.faces import die_view
from arco_tui.games.moves import Pick
from arco_tui.run import choices, events, fortune, moves, questions, rewards
from arco_tui.run.state import RunState
from arco_tui.run.stops import Camp, Draft, Picking, Question, Scene, Shop, Treasure, Ware

_ENDINGS = {
    "won": "The last crowd is on its feet. You have won!",
    "lost": "Your voyage ends here.",
    "abandoned": "You abandon the voyage.",
}


def tell(run: RunState, event: Event) -> str:
    lore, under_way = run.lore, bool(run.route or run.encore_after)
    match event:
        case events.Decreed(edicts, challenge):
            rules: list[Challenge | Edict] = [lore.get(Challenge, challenge)] if challenge else []
            rules += [lore.get(Edict, id) for id in edicts]
            return " ".join(f"{rule.table().title()}: {rule.name}. {rule.text}" for rule in rules)
        case events.ActBegan(id):
            return f"Act {lore.get(Act, id).number}: {lore.get(Act, id).name}."
        case events.SailedOn():
            return "The crowd will not go home, so you sail on."
        case events.VoyageEnded(result) | Ended(result):
            return _ENDINGS[result]
        case events.RoomEntered(visit):
            return f"Floor {visit.floor}: {lore.get(Room, visit.kind).name}."
        case events.HpChanged(amount, source) if source:
            return f"You {'heal' if amount > 0 else 'lose'} {abs(amount)} HP."
        case events.GoldChanged(amount, source) if source:
            return f"You {'gain' if amount > 0 else 'pay'} {abs(amount)} gold."
        case events.ScoreRose(sp, bonus):
            return f"{bonus}: +{sp} score." if bonus else f"Your score rises by {sp} SP."
        case events.RepertoireChanged(_, how, id) if id:
            verb = {"learned": "learn", "forgot": "forget"}.get(how, "rehearse")
            return f"You {verb} {lore.get(Combo, id).name}."
        case events.DieChanged(dice, place, how):
            die = die_view(lore, dice[place])
            lead = f"You gain the {die.name}, with" if how == "gained" else f"Your {die.name} has"
            return f"{lead} the faces {' '.join(map(str, die.faces))}."
        case events.CardGained(copy) if under_way:
            return f"{lore.get(Card, copy.card).name} joins your deck."
        case events.CardLost(copy):
            return f"{lore.get(Card, copy.card).name} leaves your deck."
        case events.CardChanged(copy, "upgraded"):
            return f"You now have {lore.get(Card, copy.card).name}."
        case events.WineGained(wine):
            return f"You gain a flask of {lore.get(Wine, wine).name}."
        case events.WineGone(wine, drunk):
            return f"You {'drink' if drunk else 'lose'} {lore.get(Wine, wine).name}."
        case events.NoRoomForWine(wine):
            return f"You have no room for {lore.get(Wine, wine).name}."
        case events.Found(kind, id) if under_way:
            idle = id in (run.kit.pouch if kind == "gem" else run.kit.spare)
            hint = f" It does nothing until it is {'socketed' if kind == 'gem' else 'worn'}."
            return f"You gain {_name(run, Ware(kind, id))}.{hint * idle}"
        case events.BoonGained(boon, for_the_run):
            span = "For the run" if for_the_run else "Next fight"
            return f"{span}: {Describer(lore).joined(boon.effect)}."
    return ""


def label(run: RunState, move: Move) -> str:
    def card(place: int) -> str:
        return run.lore.get(Card, run.deck[place - 1].card).name

    def worn_in(slot: int) -> str:
        worn = run.kit.worn[slot - 1]
        return run.lore.get(Gear, worn.gear).name if worn else "nothing"

    match run.stop, move:
        case _, moves.Go(room):
            spot = run.floors[run.floor][room - 1]
            name = "Uncharted" if spot.veiled else run.lore.get(Room, spot.kind).name
            return f"Sail to room {room}: {name}"
        case _, moves.Drink(place):
            return f"Drink {run.lore.get(Wine, run.wines[place - 1]).name}"
        case _, moves.Socket(gem, slot):
            return f"Socket {run.gem(run.kit.pouch[gem - 1]).name} in {worn_in(slot)}"
        case _, moves.Unsocket(slot, gem) if worn := run.kit.worn[slot - 1]:
            return f"Take {run.gem(worn.gems[gem - 1]).name} out of {worn_in(slot)}"
        case _, moves.Wear(gear, slot):
            spare = run.lore.get(Gear, run.kit.spare[gear - 1])
            return f"Wear {spare.name} in place of {worn_in(slot)}"
        case Draft(offers), moves.Take(place):
            return f"Take {offers[place - 1].name}"
        case Treasure(wares), moves.Take(place):
            verb = "Learn" if wares[place - 1].kind == "combo" else "Take"
            return f"{verb} {_name(run, wares[place - 1])}"
        case Shop(wares), moves.Buy(place):
            return f"Buy {_name(run, wares[place - 1])} for {wares[place - 1].price} gold"
        case Shop(_, removal), moves.Remove(place):
            return f"Remove {card(place)} for {removal} gold"
        case _, moves.Upgrade(place):
            return f"Upgrade {card(place)}"
        case _, moves.Rest():
            return f"Rest, to heal {fortune.rest_heals(run)}"
        case Picking(purpose), Pick(place):
            return f"{purpose.title()} {card(place)}"
        case Camp() as camp, moves.Choose(place):
            return choices.services(run, camp)[place - 1].name
        case Question() as question, moves.Choose(place):
            return questions.answers(run, question)[place - 1].label
        case Scene() as scene, moves.Choose(place):
            return choices.options(run, scene)[place - 1].label
    return str(move).capitalize()


def _name(run: RunState, ware: Ware) -> str:
    return run.lore.get(rewards.KINDS[ware.kind], ware.id).name
