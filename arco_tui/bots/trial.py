"""One run played by a bot, and the record kept of it."""

from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import cast

from msgspec import Struct

from arco_tui.bots.players import Bot
from arco_tui.content.catalog import Catalog
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card, Combo, unupgraded
from arco_tui.engine.game import Event
from arco_tui.games.arena import events as arena
from arco_tui.games.arena import legal
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import HERO, Fight
from arco_tui.journal.format import BOT
from arco_tui.journal.session import Session
from arco_tui.run import events
from arco_tui.run.chart import FLOORS
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.state import RunState
from arco_tui.run.stops import Draft, Shop, Treasure

MOST_DECISIONS = 20_000
"""A mod can make a fight that nobody wins. A run that takes so long is given up as lost."""


class Bout(Struct, frozen=True):
    act: int
    standing: str
    enemies: str
    turns: int
    hp_lost: int
    won: bool
    dealt: int = 0
    peak_hype: int = 0


class Trial(Struct):
    setup: RunSetup
    won: bool = False
    score: int = 0
    act: int = 1
    floor: int = 0
    facing: str = ""
    """The enemies that the latest fight began with; or the side game, in one of those."""
    decisions: int = 0
    cpu_seconds: float = 0
    turns: int = 0
    idle_turns: int = 0
    """Turns that began with no playable card."""
    bouts: list[Bout] = []
    offered: set[str] = set()
    """Cards and Gems, as `card.ID` and `gem.ID`."""
    taken: dict[str, int] = {}
    """How deep into the run, in rooms, each was first taken."""
    played: dict[str, int] = {}
    dealt: int = 0
    """The damage that enemies have taken in the latest fight."""
    peak_hype: int = 0
    crowd_damage: int = 0
    """From roars and combos' effects, over the whole run."""
    strays: int = 0
    ranks: dict[int, int] = {}
    """Plays, by the card's rank."""
    landings: dict[str, int] = {}
    deck: tuple[str, ...] = ()
    """As the run ended."""
    given_up: bool = False
    """Whether it was stopped at a limit on its moves, and so counts as lost."""

    @property
    def depth(self) -> int:
        return (self.act - 1) * FLOORS + self.floor


def play_out(
    catalog: Catalog,
    setup: RunSetup,
    bot: Bot,
    save: Path | None = None,
    most_in_a_room: int = MOST_DECISIONS,
) -> Trial:
    started, trial = process_time(), Trial(setup)
    arrivals: dict[int, int] = {}

    def goes_on(game: Run) -> bool:
        in_room = trial.decisions - arrivals.setdefault(len(game.state.route), trial.decisions)
        return not game.result and trial.decisions < MOST_DECISIONS and in_room < most_in_a_room

    if save:
        with Session.create(catalog, Run, setup, folder=save, marks=[BOT], sync=False) as session:
            while goes_on(game := cast(Run, session.game)):
                happened = session.play(bot.choose(game))
                _note(trial, cast(Run, session.game), happened)
    else:
        game = Run.start(catalog, setup)
        while goes_on(game):
            _note(trial, game, game.push(bot.choose(game)))
    run = game.state
    trial.won, trial.score = run.result == "won", run.score
    trial.given_up = not run.result
    trial.act, trial.floor = run.act.number, run.floor
    trial.deck = tuple(copy.card for copy in run.deck)
    trial.cpu_seconds = process_time() - started
    return trial


def _note(trial: Trial, game: Run, happened: Sequence[Event]) -> None:
    trial.decisions += 1
    for event in happened:
        if type(event) in _NOTED:
            _note_event(trial, game, event)


_NOTED = {arena.CardPlayed, arena.TurnBegan, arena.Hurt, arena.HypeSet}
_NOTED |= {arena.Strayed, arena.ComboLanded}
_NOTED |= {events.GuestArrived, events.GuestLeft, events.Stopped, events.CardGained, events.Found}


def _note_event(trial: Trial, game: Run, event: Event) -> None:
    run = game.state
    match event:
        case arena.CardPlayed(card=card):
            key = f"card.{unupgraded(card)}"
            trial.played[key] = trial.played.get(key, 0) + 1
            rank = run.lore.get(Card, card).rank
            trial.ranks[rank] = trial.ranks.get(rank, 0) + 1
        case arena.Hurt(who, amount, _, source, _, hit) if who != HERO:
            trial.dealt += amount
            if event.is_roar or (not hit and source in run.lore.derived(_combo_names, Combo)):
                trial.crowd_damage += amount
        case arena.HypeSet(hype):
            trial.peak_hype = max(trial.peak_hype, hype)
        case arena.Strayed():
            trial.strays += 1
        case arena.ComboLanded(combo):
            trial.landings[combo] = trial.landings.get(combo, 0) + 1
        case arena.TurnBegan(turn) if isinstance(fight := game.hosted, Arena):
            if turn == fight.state.turn:
                trial.turns += 1
                trial.idle_turns += not legal.plays(fight)
        case events.GuestArrived(guest):
            foes = run.guest_state.fighters[1:] if isinstance(run.guest_state, Fight) else ()
            trial.facing = ", ".join(foe.name for foe in foes) or guest.title()
            trial.dealt = trial.peak_hype = 0
        case events.GuestLeft() if isinstance(run.guest_state, Fight) and run.guest_result:
            trial.bouts.append(_bout(run, run.guest_state, trial))
        case events.Stopped(Draft(offers)):
            trial.offered.update(f"card.{id}" for offer in offers for id in offer.cards)
        case events.Stopped(Shop(wares) | Treasure(wares)):
            kinds = {"card": "card", "trick": "card", "gem": "gem"}
            trial.offered.update(f"{kinds[w.kind]}.{w.id}" for w in wares if w.kind in kinds)
        case events.CardGained(copy):
            trial.taken.setdefault(f"card.{copy.card}", len(run.route))
        case events.Found("gem", id):
            trial.taken.setdefault(f"gem.{id}", len(run.route))


def _combo_names(lore: Lore) -> set[str]:
    return {combo.name for combo in lore.all(Combo).values()}


def _bout(run: RunState, fight: Fight, trial: Trial) -> Bout:
    lost, won = fight.hero.entry_hp - fight.hero.hp, fight.result == "won"
    where = run.route[-1].act, fight.standing, trial.facing
    return Bout(*where, fight.turn, lost, won, trial.dealt, trial.peak_hype)
