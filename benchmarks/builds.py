"""The figures that say whether the crowd matters and builds take off. `balance.py` prints them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median, quantiles
from typing import NamedTuple

from arco_tui.bots.trial import Bout, Trial
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import TOP_RANK, Combo

ACTS = (1, 2, 3)


class Goal(NamedTuple):
    what: str
    target: str
    measured: str
    holds: bool


def share(what: str, part: float, low: float = 0, high: float = 100) -> Goal:
    target = f"{low}% or more" if high == 100 else f"{low}–{high}%" if low else f"{high}% at most"
    return Goal(what, target, f"{part:.1%}", low <= 100 * part <= high)


def within(what: str, value: float, low: float, high: float) -> Goal:
    target = f"{low}–{high}" if low else f"{high} at most"
    return Goal(what, target, f"{value:.1f}", low <= value <= high)


def fights(played: Iterable[Trial], *standings: str) -> list[Bout]:
    return [bout for each in played for bout in each.bouts if bout.standing in standings]


def growth(trial: Trial) -> float | None:
    """Damage a turn against the last boss, over the first bout's, if the run got that far."""
    first, last = trial.bouts[0], trial.bouts[-1]
    if (last.act, last.standing) != (ACTS[-1], "boss"):
        return None
    return (last.dealt / last.turns) / (first.dealt / first.turns)


def goals(played: Sequence[Trial]) -> Iterator[Goal]:
    ranks, landings = Counter[int](), Counter[str]()
    for each in played:
        ranks.update(each.ranks)
        landings.update(each.landings)
    every = fights(played, "bout", "elite", "boss")
    crowd = sum(each.crowd_damage for each in played) / sum(bout.dealt for bout in every)
    yield share("Share of damage from roars and combos' effects", crowd, 20, 35)
    hyped = fmean(bout.peak_hype >= 10 for bout in fights(played, "elite", "boss"))
    yield share("Elite and boss fights in which Hype reaches 10", hyped, 35, 65)
    yield share("Plays that are strays", sum(t.strays for t in played) / ranks.total(), 1.5, 6)
    rarest = min(range(1, TOP_RANK + 1), key=ranks.__getitem__)
    yield share(f"Share of plays of the rarest rank ({rarest})", ranks[rarest] / ranks.total(), 1)
    commonest = sum(count for _, count in landings.most_common(6)) / landings.total()
    yield share("Share of landings of the six commonest combos", commonest, high=55)
    classics = [landings[c.id] > 0 for c in builtin().all(Combo).values() if c.classic]
    yield Goal(
        "Classics that land", f"16 of {len(classics)}", str(sum(classics)), sum(classics) >= 16
    )
    if len(grown := [times for each in played if (times := growth(each))]) > 1:
        for name, times, least in (
            ("median", median(grown), 4.5),
            ("top tenth", quantiles(grown, n=10)[-1], 7),
        ):
            what = f"Damage a turn against the last boss, over the first bout's: {name}"
            yield Goal(what, f"{least}×", f"{times:.1f}×", times >= least)
    yield within("Plays a turn", ranks.total() / sum(bout.turns for bout in every), 0, 5)
    for standing, low, high in (("bout", 3, 5), ("boss", 6, 10)):
        met = fights(played, standing)
        yield within(f"Turns a {standing}", fmean(bout.turns for bout in met), low, high)
        costs = [fmean([bout.hp_lost for bout in met if bout.act == act] or [0]) for act in ACTS]
        rises = all(before < after for before, after in pairwise(costs))
        measured = ", ".join(f"{cost:.1f}" for cost in costs)
        yield Goal(f"HP that a {standing} costs", "rises act by act", measured, rises)
