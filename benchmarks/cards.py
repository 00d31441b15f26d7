"""What each card is worth in play, whatever a bot thinks of it in a draft.

python benchmarks/cards.py [FIGHTS [SEED [CARD ...]]]

A hero who could be offered the card fights the second act's bouts with a starting deck and four
random cards, once with two copies of it and once without. The figure is the HP saved a fight.
"""

import multiprocessing
import sys
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev

from msgspec.structs import replace

from arco_tui.bots.players import GreedyBot
from arco_tui.content.language.passives import Boon
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Encounter
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy
from arco_tui.run import rewards
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import Hero, every_hero

COPIES, OTHERS, HP = 2, 4, 100


@cache
def voyage(hero: Hero) -> Run:
    return Run.start(builtin(), RunSetup(seed="cards", hero=hero))


@cache
def pool(hero: Hero) -> list[str]:
    return [
        card.id
        for card in (
            *rewards.card_pool(voyage(hero)).goods,
            *rewards.cards_of(voyage(hero), "trick"),
        )
    ]


@cache
def hp_lost(hero: Hero, seed: str, added: tuple[str, ...]) -> int:
    catalog, run, luck = builtin(), voyage(hero).state, Luck(seed)
    bouts = [e for e in catalog.all(Encounter).values() if (e.act, e.standing) == (2, "bout")]
    others = rewards.card_pool(voyage(hero)).draw(voyage(hero), OTHERS, Luck(seed, "deck"))
    ids = [*(copy.card for copy in run.deck), *(card.id for card in others), *added]
    setup = ArenaSetup(
        seed=seed,
        name="Hero",
        hat=hero.hat,
        weapon=hero.weapon,
        hp=HP,
        boons=(*run.boons(), Boon("Trial", f"max_hp|{HP - run.max_hp}")),
        deck=tuple(Copy(uid, id) for uid, id in enumerate(ids, 1)),
        enemies=luck.choice(bouts).enemies,
    )
    arena, bot = Arena(catalog, replace(Arena().state, lore=run.lore)), GreedyBot(seed)
    arena.open(setup)
    while not arena.result:
        arena.push(bot.choose(arena))
    return HP - arena.state.hero.hp


def worth_of(fights: int, seed: str, id: str) -> tuple[str, float, float]:
    """With its standard error."""
    saved = []
    for number in range(fights):
        # Cards share heroes as far as they can, and so share the fights without them.
        heroes = Luck(seed, number).shuffled(every_hero(builtin()))
        hero = next(hero for hero in heroes if id in pool(hero))
        fight = partial(hp_lost, hero, f"{seed} {number}")
        saved.append(fight(()) - fight((id,) * COPIES))
    return id, fmean(saved), stdev(saved) / sqrt(fights)


def measure(fights: int, seed: str, ids: list[str]) -> list[tuple[str, float, float]]:
    ids = ids or sorted({id for hero in every_hero(builtin()) for id in pool(hero)})
    with multiprocessing.Pool() as workers:
        return sorted(workers.map(partial(worth_of, fights, seed), ids), key=lambda row: row[1])


if __name__ == "__main__":
    words = sys.argv[1:]
    for id, saved, error in measure(int(words[0] if words else 60), "".join(words[1:2]), words[2:]):
        card = builtin().get(Card, id)
        print(f"{saved:+6.1f} ±{error:.1f}  {id:28} rank {card.rank}, rarity {card.rarity}")
