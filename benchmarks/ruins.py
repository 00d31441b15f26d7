"""How fast and how well the mobs of the Ruins play, and what greed costs a hero."""

from statistics import mean
from time import process_time

from msgspec.structs import replace

from arco_tui.content.grid import grid_of
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.ruins import Lair, Ruin
from arco_tui.engine.luck import Luck
from arco_tui.games.ruins import events
from arco_tui.games.ruins.muster import RuinsSetup, granted
from arco_tui.games.ruins.raiding import raid
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.side import Visitor

MOBS = ("hound", "archer", "cultist", "engine")
HERO = Visitor(
    name="Cassia", hat="warrior", weapon="fire", stats=Stats(2, 2, 2, 2, 2), hp=50, max_hp=70, act=1
)


def maze(size: int) -> Ruin:
    """Pillars and long baffles. Half the mobs are beside the party, and half in the far corner."""

    def wall(x: int, y: int) -> bool:
        baffle = y % 8 == 4 and (x < size - 3 if y % 16 == 4 else x > 2)
        return baffle or (x % 5 == 3 and y % 8 == 1)

    rows = tuple("".join(".#"[wall(x, y)] for x in range(size)) for y in range(size))
    corners = (10, 3), (size, size)
    lairs = tuple(Lair((x - n, y), mob) for n, mob in enumerate(MOBS) for x, y in corners)
    return Ruin(id="maze", rows=rows, start=(1, 1), exit=(size, size), lairs=lairs, peopled=True)


def slowest_mob_turn(size: int) -> float:
    """In milliseconds of CPU, each time with nothing remembered of the map."""
    setup = RuinsSetup(seed="maze", levels=(0, 0), ruin=maze(size))
    game, luck, slowest = Ruins.start(builtin(), setup), Luck("maze"), 0.0
    for mob in game.state.standing(1):
        game.emit(events.Woke(mob.number))
    while game.state.turn <= 3 and not game.result:
        if game.seat == 0:
            game.push(luck.choice(game.legal_moves()))
            continue
        grid_of.cache_clear()
        began = process_time()
        game.push(game.advise(3, luck))
        while game.state.acting and not game.result:
            game.push(game.advise(3, luck))
        slowest = max(slowest, process_time() - began)
    return slowest * 1000


def wins(level: int, rival: int, games: int, mode: str = "skirmish") -> float:
    """The share of games that a level wins. A rival of 0 plays at random."""
    won = 0
    for number in range(games):
        # Each pair of games is one deal, played from both seats. Mobs have only the one.
        seat = number % 2 if mode == "skirmish" else 1
        seed = f"trial {number // 2 if mode == 'skirmish' else number}"
        levels = (rival, level) if seat else (level, rival)
        game = Ruins.start(builtin(), RuinsSetup(seed=seed, levels=levels, mode=mode))
        luck = Luck(number)
        while not game.result:
            game.push(luck.choice(game.legal_moves()))
        won += game.result == ("lost" if seat else "won")
    return won / games


def visits(act: int, caches: int | None, games: int) -> dict[str, float]:
    """A hero with 50 of 70 HP goes for so many caches, or for as many as seems wise."""
    hero = replace(
        HERO,
        act=act,
        modifiers=tuple(granted("Gear", {"melee": f"{act + 1}d4", "parry": str(act - 1)})),
        spells=("firebolt", "blur")[: act - 1],
    )
    ends = []
    for number in range(games):
        game = Ruins.start(builtin(), Ruins.visit(builtin(), f"visit {number}", hero))
        moves = 0
        while not game.result:
            game.push(raid(game.state, game.state.fighter(1), caches))
            moves += 1
        ends.append((game.takings(), moves))
    return {
        "HP lost": round(mean(hero.hp - takings.hp for takings, _ in ends), 1),
        "deaths": round(mean(not takings.hp for takings, _ in ends), 2),
        "caches": round(mean(takings.caches for takings, _ in ends), 1),
        "moves": round(mean(moves for _, moves in ends), 1),
        "most moves": max(moves for _, moves in ends),
    }


def measure(games: int = 100) -> dict[str, object]:
    return {
        **{f"slowest mob turn at {n}×{n}, ms": round(slowest_mob_turn(n), 1) for n in (64, 256)},
        "level 3 mobs against a random party": wins(3, 0, games, "delve"),
        "level 3 against random": wins(3, 0, games),
        "level 3 against level 2": wins(3, 2, games),
        "level 2 against level 1": wins(2, 1, games),
        **{
            f"act {act}, {caches or 'wise'} caches": visits(act, caches, games)
            for act in (1, 2, 3)
            for caches in (1, 2, 3, None)
        },
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure}")
