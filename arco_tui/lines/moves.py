"""Every move that a player has, with the words by which it is offered and can be named."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from arco_tui.engine.game import Move, View
from arco_tui.engine.text import listed
from arco_tui.games.arena import moves as arena
from arco_tui.games.arena.labels import die_phrase
from arco_tui.games.arena.state import Fight
from arco_tui.games.arena.view import ArenaView, HandCard, PassView
from arco_tui.games.duel.view import DuelView
from arco_tui.games.moves import Pass
from arco_tui.games.ruins.view import RuinsView
from arco_tui.games.table import AnyTable
from arco_tui.lines import brief_voyage, fight, ruins, voyage
from arco_tui.lines.choices import Choice
from arco_tui.run import moves as run
from arco_tui.run.view import CampView, DraftView, RunView, SceneView, ShopView, TreasureView

_SYNONYMS = {
    "go": ("sail", "enter"),
    "take": ("learn", "choose", "pick"),
    "choose": ("take", "pick"),
    "pick": ("discard", "keep", "exhaust", "choose"),
    "commit": ("play",),
    "leave": ("skip",),
    "move": ("go", "walk"),
    "melee": ("attack", "hit"),
    "use": ("drink",),
}
_SAID_FIRST = {"buy", "take", "learn", "drink", "socket", "wear", "remove", "upgrade", "pick"}
_SAID_FIRST |= {"play", "reroll"}


def choices_in(game: AnyTable, view: View) -> list[Choice]:
    """`game` is the one in play. What cannot be had just now is here too, with its `why_not`."""
    moves = [(move, _plainly(move, game.label(move))) for move in game.legal_moves()]
    match view:
        case ArenaView():
            found = [_in_a_fight(move, choice, view, game.state) for move, choice in moves]
            return [*_likeliest_first(found, view), *_out_of_reach(view)]
        case RunView():
            return [*(_on_the_voyage(*each, view) for each in moves), *_too_dear(view)]
        case RuinsView():
            return ruins.signposted([choice for _, choice in moves], view)
        case DuelView():
            return [_in_a_duel(choice) for _, choice in moves]
    return [choice for _, choice in moves]


def _plainly(move: Move, label: str) -> Choice:
    verb, *details = str(move).split()
    name = re.sub(r" \(.*| for \d+ gold$", "", label) * bool(details)
    first, _, rest = name.partition(" ")
    verbs = (verb, *_SYNONYMS.get(verb, ()))
    if first.lower() in _SAID_FIRST and verb not in ("choose", "commit"):
        name, verbs = rest, (*verbs, first.lower())
    return Choice(label, str(move), name=name, verbs=verbs)


def _in_a_fight(move: Move, choice: Choice, view: ArenaView, state: Fight) -> Choice:
    def aimed(at: int) -> Choice:
        return replace(choice, target=view.enemies[at - 1].title, aim=at)

    match move:
        case arena.Play(place, dice, target):
            held = view.hand[place - 1]
            return replace(
                aimed(target) if held.aimed else choice,
                name=held.card.name,
                verbs=("play",),
                card=fight.card(held.card),
                dice=tuple(die_phrase(state, view.dice[each - 1]) for each in dice),
                brief=held.card.name + _promise(held),
            )
        case arena.Drink(place, target):
            wine = view.wines[place - 1]
            return replace(aimed(target) if wine.aimed else choice, name=wine.name)
        case Pass() if view.on_pass:
            return replace(choice, brief=_passing(view.on_pass))
    if view.choice and choice.move.startswith("pick"):
        card = view.choice.cards[int(choice.move.split()[1]) - 1]
        return replace(choice, card=fight.card(card), brief=card.name)
    return choice


def _promise(held: HandCard) -> str:
    """Only what would change the player's mind, and true of every die and target."""
    if any(each.crowd == "lands" for each in held.outlooks):
        sure = all(each.crowd == "lands" and not each.doubts for each in held.outlooks)
        return ", combo" if sure else ", maybe combo"
    stops = {each.stopped for each in held.outlooks}
    return f", {stops.pop()}" if len(stops) == 1 and "" not in stops else ""


def _passing(outcome: PassView) -> str:
    if outcome.wins or outcome.fatal:
        return f"Pass, and {'die' if outcome.fatal else 'win'}"
    return f"Pass, costs {outcome.incoming}" if outcome.incoming else "Pass, unhurt"


def _likeliest_first(choices: list[Choice], view: ArenaView) -> list[Choice]:
    order = [
        str(arena.Play(n, *play)) for n, held in enumerate(view.hand, 1) for play in held.plays
    ]
    places = {move: place for place, move in enumerate(order)}
    return sorted(choices, key=lambda choice: places.get(choice.move, len(places)))


def _out_of_reach(view: ArenaView) -> Iterator[Choice]:
    for held in view.hand:
        if not held.plays and not view.choice:
            name, why = held.card.name, held.why_not or "It cannot be played now"
            yield Choice(name, name=name, verbs=("play",), card=fight.card(held.card), why_not=why)


def _on_the_voyage(move: Move, choice: Choice, view: RunView) -> Choice:
    match move, view.stop:
        case run.Go(room), _:
            spot = view.chart[view.floor][room - 1]
            ahead = dict.fromkeys(view.chart[view.floor + 1][link].name for link in spot.links)
            brief = spot.name + f", then {listed(list(ahead), 'or')}" * bool(ahead)
            return replace(choice, name=spot.name, brief=brief)
        case run.Take(place), DraftView(offers):
            return replace(choice, brief=brief_voyage.pack(offers[place - 1]))
        case run.Take(place), TreasureView(wares):
            return replace(choice, brief=brief_voyage.prize(wares[place - 1]))
        case run.Choose(place), SceneView(options=options, purpose="") | CampView(
            options=options
        ) if options:
            return replace(choice, brief=voyage.option(options[place - 1]))
        case run.Buy(place), ShopView(wares):
            return replace(choice, brief=f"{choice.name}, {wares[place - 1].price}")
    verb, *places = choice.move.split()
    if verb in ("remove", "upgrade", "pick"):
        return replace(choice, card=fight.card(view.deck[int(places[0]) - 1]), brief=choice.name)
    return choice


def _too_dear(view: RunView) -> Iterator[Choice]:
    for ware in view.stop.wares if isinstance(view.stop, ShopView) else ():
        if ware.why_not:
            yield Choice(ware.name, name=ware.name, verbs=("buy",), why_not=ware.why_not)


def _in_a_duel(choice: Choice) -> Choice:
    """Its moves all read alike, to keep their secret, so only a label tells what one is."""
    label = choice.label
    if label == "Pass" or label.startswith("Pass, and swap "):
        card = label.partition("swap ")[2]
        return replace(choice, name=card, verbs=("swap",) if card else ("pass",))
    name, _, facts = label.partition(": ")
    facts, _, odds = facts.partition(". Beats ")
    brief = f"{name}: {', '.join(facts.split(', ')[:3])}, beats {odds.partition(',')[0]}"
    return replace(choice, name=name, brief=brief)
