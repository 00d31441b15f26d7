"""How strong and how quick the Duel's computer is, and whether a narrow deck can beat it.

python benchmarks/duel.py [strength | habits | narrow | roster | visits]
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import astuple

from arco_tui.bots import coach
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.duel import DuelCard, duel_rules
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.actions import action
from arco_tui.games.duel.fighter import Fighter, ready_made
from arco_tui.games.duel.moves import numbered
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.duel.view import Option
from arco_tui.games.side import Visitor

GAMES = 500
RANDOM = 0

Player = int | Callable[[Duel, Luck], Move]
"""A level of the computer, `RANDOM` for any legal move, or a way to choose."""


def hint_follower(game: Duel, luck: Luck) -> Move:
    """Most copies beaten less copies lost to, as the screen counts them, and then most damage.
    A pass gives up a card that cannot be played, or else the one with the worst hint."""
    view = game.view(game.seat)
    unseen = view.corners[1 - game.seat].unseen

    def hint(option: Option) -> tuple[int, int]:
        beats, loses = (sum(unseen[id] for id in ids) for ids in (option.beats, option.loses_to))
        return beats - loses, option.damage

    best = max((option for option in view.options if not option.swap), key=hint)
    if not best.cards:
        hints = {option.cards: hint(option) for option in view.options}
        swaps = [option for option in view.options if option.swap]
        best = min(swaps, key=lambda option: hints.get((option.swap,), ()))
    return game.read(best.move)


def tip_follower(game: Duel, luck: Luck) -> Move:
    return coach.advise(game).moves[0]


def thrower(game: Duel, luck: Luck) -> Move:
    """A throw whenever it holds one, and otherwise any play."""
    lore = game.state.lore
    throws = [
        move
        for move, choice in numbered(game.state).items()
        if action(choice.cards, lore).move.kind == "throw"
    ]
    return luck.choice(throws) if throws else game.advise(1, luck)


def play(
    setup: DuelSetup, players: tuple[Player, Player], times: list[float] | None = None
) -> Duel:
    """One game. The computer's thinking times are added to `times`."""
    game = Duel.start(builtin(), setup)
    luck = Luck(setup.seed, "benchmark")
    while not game.result:
        player, start = players[game.seat], time.process_time()
        if callable(player):
            move = player(game, luck)
        elif player == RANDOM:
            move = luck.choice(game.legal_moves())
        else:
            move = game.advise(player, luck)
            if times is not None:
                times.append(time.process_time() - start)
        game.push(move)
    return game


class Bout(NamedTuple):
    won: bool
    health_left_to_foe: int


def bout(
    number: int,
    players: tuple[Player, Player],
    fighters: tuple[Fighter | None, Fighter | None] = (None, None),
    times: list[float] | None = None,
) -> Bout:
    """Game `number`, as the first of the two sees it. They take each seat in turn."""
    side = -1 if number % 2 else 1
    setup = DuelSetup(seed=f"game {number}", levels=(0, 0), fighters=fighters[::side])
    game = play(setup, players[::side], times)
    return Bout(game.result == ("won", "lost")[number % 2], game.view().health[::side][1])


def strength() -> Iterator[tuple[str, float]]:
    for level, other in [(1, RANDOM), (2, RANDOM), (3, RANDOM), (2, 1), (3, 2)]:
        times: list[float] = []
        won = sum(bout(number, (level, other), times=times).won for number in range(GAMES))
        yield f"level {level} beats {other or 'random play'}, %", 100 * won / GAMES
        if other == RANDOM:
            yield f"level {level} move, mean ms", 1000 * sum(times) / len(times)
            yield (
                f"level {level} move, 99th percentile ms",
                1000 * sorted(times)[-len(times) // 100],
            )


def habits() -> Iterator[tuple[str, float]]:
    """Levels 3 and 4 in the same games, none of which level 4 was tuned on."""
    rivals: list[tuple[str, Player, int]] = [
        ("the hint-follower", hint_follower, GAMES),
        ("the tip-follower", tip_follower, 300),
        ("level 2", 2, 200),
        ("the thrower", thrower, 200),
        ("random play", RANDOM, 100),
    ]
    times: list[float] = []
    for name, rival, games in rivals:
        for level in (3, 4):
            timed = times if level == 4 and callable(rival) else None  # else it has both sides'
            won = sum(bout(number, (level, rival), times=timed).won for number in range(games))
            yield f"level {level} beats {name}, % of {games}", 100 * won / games
    times.sort()
    yield "level 4 move, 99th percentile ms", 1000 * times[-len(times) // 100]
    yield "level 4 move, slowest ms", 1000 * times[-1]


def narrow_fighters() -> Iterator[Fighter]:
    """Every deck of one or two different moves that ten points can play: pairs split evenly, or
    with as many of a special as are allowed."""
    rules = duel_rules(builtin())
    moves = [card for card in builtin().all(DuelCard).values() if card.kind != "resource"]
    for cards in [*((card,) for card in moves), *combinations(moves, 2)]:
        *rest, main = sorted(cards, key=lambda card: not card.special)
        needs = [max(column) for column in zip(*(astuple(c.needs) for c in cards), strict=True)]
        if main.special or sum(needs) > rules.points or not any(c.damage for c in cards):
            continue
        needs[0] += rules.points - sum(needs)
        deck = {c.id: rules.special_copies if c.special else rules.moves // 2 for c in rest}
        deck[main.id] = rules.moves - sum(deck.values())
        deck[next((id for card in cards for id in card.cost), "super")] = rules.resources
        yield Fighter(name=" + ".join(c.name for c in cards), stats=Stats(*needs), deck=deck)


def narrow() -> Iterator[tuple[str, float]]:
    """Level 3 plays both sides. Each round keeps the decks that did best, and the
    last few are measured in fresh games."""
    fighters = {fighter.name: fighter for fighter in narrow_fighters()}
    yield "narrow decks", len(fighters)
    names, lead, played = list(fighters), Counter[str](), 0
    for games, keep in [(1, 200), (3, 40), (10, 5)]:
        for name in names:
            for number in range(played, played + games):
                won, left = bout(number, (3, 3), (fighters[name], None))
                lead[name] += 30 * won - left
        names, played = sorted(names, key=lead.__getitem__, reverse=True)[:keep], played + games
    for name in names:
        fresh = range(played, played + 100)
        yield f"{name} wins, %", sum(bout(n, (3, 3), (fighters[name], None)).won for n in fresh)


def roster() -> Iterator[tuple[str, float]]:
    for fighter in ready_made(builtin()):
        won = sum(bout(number, (3, 3), (fighter, None)).won for number in range(100))
        yield f"{fighter.name} beats the other ready-made fighters, %", won


def visits() -> Iterator[tuple[str, float]]:
    """Each archetype in turn, played at level 3."""
    heroes = list(builtin().all(Archetype).values())
    for act in (1, 2, 3):
        games = []
        for number in range(160):
            stats = heroes[number % len(heroes)].stats
            hero = Visitor(name="Hero", hat="", weapon="", stats=stats, hp=1, max_hp=1, act=act)
            visit = Duel.visit(builtin(), f"visit {number}", hero)
            setup = DuelSetup(seed=visit.seed, levels=(0, 0), fighters=visit.fighters, visit=True)
            games.append(play(setup, (3, visit.levels[1])))
        yield f"act {act} visits won, %", 100 * sum(g.result == "won" for g in games) / len(games)
        yield f"act {act} visits, mean moves", sum(g.state.exchange for g in games) / len(games)


TRIALS: dict[str, Callable[[], Iterator[tuple[str, float]]]] = {
    trial.__name__: trial for trial in (strength, habits, narrow, roster, visits)
}


def measure(trial: str = "strength") -> dict[str, float]:
    return dict(TRIALS[trial]())


if __name__ == "__main__":
    for trial in sys.argv[1:] or ["strength"]:
        for figure, value in TRIALS[trial]():
            print(f"{value:8.1f}  {figure}", flush=True)
