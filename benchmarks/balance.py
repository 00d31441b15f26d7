"""The balance tables: the three bots, experts bent on one build, and experts bent on breaking it.

python benchmarks/balance.py [SEED [SCALE]]

SCALE multiplies the number of runs; at 1 this takes about two hours of one core.
"""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import builds
from arco_tui.bots.drafting import liking, marks_of
from arco_tui.bots.figures import Figures, Rate, figures
from arco_tui.bots.sim import Plan, trials
from arco_tui.bots.taste import Taste
from arco_tui.bots.trial import Trial
from arco_tui.bots.worth import words_in
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Gem
from builds import Goal


def liking_all(words: str, bonus: float = 5) -> Mapping[str, float]:
    return dict.fromkeys(words.split(), bonus)


BUILDS = {
    "The crowd": Taste(
        crowd=1.5, likes=liking_all("hype roar volume uproar favour echo on_combo on_roar on_hype")
    ),
    "Finishers": Taste(
        likes=liking_all("finish finishers severity on_finisher climb drop dropping on_wind_up")
    ),
    "Stances": Taste(likes=liking_all("stance stances")),
    "Dice": Taste(likes=liking_all("roll die dice pips split flip reroll rerolls raise reforge")),
    "Poison": Taste(likes=liking_all("poison potency venom fester poisoned foe_poison")),
    "Guards": Taste(likes=liking_all("guard_high guard_low guards evade on_guard")),
    "A thin deck": Taste(thin=7, likes=liking_all("exhaust on_exhaust deck", 2)),
}
BREAKERS = {
    "Stalls for SP and healing": Taste(stalls=True, gold=0.4, likes={"heal": 4, "sp": 4}),
    "Locks enemies out with Bones and stagger": Taste(
        likes={"bones": 3, "stagger": 9, "disarm": 9}
    ),
    "Hides behind guards": Taste(damage=0.25, likes={"guard_high": 5, "guard_low": 5, "evade": 5}),
    "Repeats one combo": Taste(repeats=3, gold=0.4, likes={"kick": 6}),
}
IGNORES_THE_CROWD = Taste(crowd=0)
# An archetype's rate is known to about 9 points either way after its eighth of these.
RUNS, FEWER_RUNS = 800, 200
SEED = "open water"


def play(
    bot: str, runs: float, seed: str, tier: int = 0, taste: Taste | None = None
) -> list[Trial]:
    plan = Plan(runs=max(8, round(runs)), bot=bot, seed=seed, tiers=(tier,), taste=taste)
    return list(trials(builtin(), plan, os.cpu_count() or 1))


def share(rate: Rate | Figures) -> str:
    low, high = rate.interval
    return f"{rate.wins / rate.runs:.1%} ({low:.0%}–{high:.0%})"


def wins(played: Sequence[Trial]) -> float:
    """In points."""
    return 100 * fmean(each.won for each in played)


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def table(*heads: str) -> Iterator[str]:
    yield from ("", row(*heads), row(*["---"] * len(heads)))


def verdict(holds: bool) -> str:
    return "met" if holds else "**missed**"


def widest_gap(found: Figures) -> float:
    rates = [*found.by_archetype.values(), *found.by_calling.values()]
    return max(abs(each.wins / each.runs - found.wins / found.runs) for each in rates)


def win_goals(runs: Mapping[str, list[Trial]]) -> Iterator[Goal]:
    for name, low, high in (
        ("random", 0, 1),
        ("greedy", 10, 30),
        ("expert", 60, 80),
        ("expert at tier 10", 10, 25),
    ):
        what, holds = f"Wins, {name}, of {len(runs[name])}", low <= wins(runs[name]) <= high
        yield Goal(what, f"{low}–{high}%", share(figures(runs[name])), holds)
    expert, deaf = runs["expert"], runs["expert that ignores the crowd"]
    lost = wins(expert[: len(deaf)]) - wins(deaf)
    what = f"Wins lost by an expert that ignores the crowd, in the first {len(deaf)} runs"
    yield Goal(what, "20 points or more", f"{lost:.1f} points", lost >= 20)
    gap = 100 * widest_gap(found := figures(expert))
    what = "The expert's furthest archetype or calling from the mean"
    yield Goal(what, "7 points", f"{gap:.1f} points", gap <= 7)
    yield builds.share("Turns with no playable card", found.idle_turns, high=3)


def goals(runs: Mapping[str, list[Trial]]) -> Iterator[str]:
    yield from table("What", "Target", "Measured", "")
    for goal in (*builds.goals(runs["expert"]), *win_goals(runs)):
        yield row(goal.what, goal.target, goal.measured, verdict(goal.holds))
    yield from table("Hero", "Greedy wins", "Expert wins")
    found = [figures(runs[bot]) for bot in ("greedy", "expert")]
    greedy, expert = (each.by_archetype | each.by_calling for each in found)
    yield from (row(f"`{id}`", share(greedy[id]), share(expert[id])) for id in greedy)


def gems(played: Sequence[Trial], taste: Taste) -> str:
    """How many Gems that this taste likes a run took."""
    liked = [gem.id for gem in builtin().all(Gem).values() if liking(taste, words_in(gem.effect))]
    return f"{fmean(sum(f'gem.{id}' in each.taken for id in liked) for each in played):.1f}"


def deck(played: Sequence[Trial], taste: Taste) -> str:
    """The last decks' mean size, and how many of their cards this taste likes."""
    cards = [builtin().get(Card, id) for each in played for id in each.deck]
    liked = sum(liking(taste, marks_of(card)) > 0 for card in cards)
    return f"{liked / len(played):.1f} of {len(cards) / len(played):.1f}"


def bent_on_builds(expert: list[Trial], seed: str) -> Iterator[str]:
    """Each against the expert on the very same seeds and heroes."""
    yield from table("Bent on", "Wins", "Cards", "The expert's", "Gems", "The expert's", "")
    yield row("Nothing", share(figures(expert)), *[""] * 5)
    for name, taste in BUILDS.items():
        bent = play("expert", len(expert), seed, taste=taste)
        held = [count(each, taste) for count in (deck, gems) for each in (bent, expert)]
        yield row(name, share(figures(bent)), *held, verdict(abs(wins(bent) - wins(expert)) <= 15))


def breakers(expert: list[Trial], seed: str) -> Iterator[str]:
    def scores(played: list[Trial]) -> tuple[int, int]:
        return round(fmean(each.score for each in played)), max(each.score for each in played)

    yield from table("Bot", "Wins", "Mean score", "Top score", "")
    yield row("The expert", share(figures(expert)), *scores(expert), "")
    for name, taste in BREAKERS.items():
        bent = play("expert", len(expert), seed, taste=taste)
        holds = wins(bent) <= wins(expert) and scores(bent)[0] < scores(expert)[0]
        yield row(name, share(figures(bent)), *scores(bent), verdict(holds))


def always_or_never(played: list[Trial]) -> Iterator[str]:
    seen = {id: use for id, use in figures(played).cards.items() if use.offered >= 20}
    always = [id for id, use in seen.items() if use.taken == use.offered]
    never = [id for id, use in seen.items() if not use.taken]
    yield ""
    yield f"Of the {len(seen)} cards offered to the expert in 20 runs or more, it always took"
    yield f"{', '.join(always) or 'none'} and never took {', '.join(never) or 'none'}."


def measure(seed: str = SEED, scale: float = 1) -> Iterator[str]:
    many, few = RUNS * scale, FEWER_RUNS * scale
    runs = {
        "random": play("random", many / 2, seed),
        "greedy": play("greedy", many, seed),
        "expert": play("expert", many, seed),
        "expert at tier 10": play("expert", few, seed, tier=10),
        "expert that ignores the crowd": play("expert", few, seed, taste=IGNORES_THE_CROWD),
    }
    yield from goals(runs)
    yield from always_or_never(runs["expert"])
    first = runs["expert"][: len(runs["expert at tier 10"])]
    yield from bent_on_builds(first, seed)
    yield from breakers(first[: max(8, len(first) // 4)], seed)


if __name__ == "__main__":
    for line in measure(*sys.argv[1:2], *map(float, sys.argv[2:3])):
        print(line, flush=True)
