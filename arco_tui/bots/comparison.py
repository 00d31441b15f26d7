"""Two bots on the same seeds, compared run by run."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from arco_tui.bots.figures import Figures, Z, figures
from arco_tui.bots.trial import Trial


class Comparison(Struct, frozen=True):
    """Of the seeds that both have played. `ours` is the bot of `--bot`, and `theirs` this one."""

    bot: str
    pairs: int
    only_ours_won: int
    only_theirs_won: int
    difference: float
    """Our win rate less theirs."""
    interval: tuple[float, float]
    ours_further: int
    theirs_further: int
    figures: Figures


def compare(ours: Sequence[Trial], theirs: Sequence[Trial], bot: str, runs: int) -> Comparison:
    """Both are in the order of their seeds. After an interrupt, either has fewer than `runs`."""
    pairs = list(zip(ours, theirs, strict=False))
    gained = sum(one.won > other.won for one, other in pairs)
    dropped = sum(one.won < other.won for one, other in pairs)
    reached = [((one.won, one.depth), (other.won, other.depth)) for one, other in pairs]
    return Comparison(
        bot=bot,
        pairs=len(pairs),
        only_ours_won=gained,
        only_theirs_won=dropped,
        difference=round((gained - dropped) / max(1, len(pairs)), 4),
        interval=paired_interval(gained, dropped, len(pairs)),
        ours_further=sum(one > other for one, other in reached),
        theirs_further=sum(one < other for one, other in reached),
        figures=figures(theirs, interrupted=len(theirs) < runs),
    )


def paired_interval(gained: int, dropped: int, pairs: int) -> tuple[float, float]:
    """Wald's 95% interval, adjusted for few runs by one more pair won by each side alone."""
    ours, theirs = (gained + 1) / (pairs + 2), (dropped + 1) / (pairs + 2)
    middle = ours - theirs
    spread = Z * sqrt((ours + theirs - middle**2) / (pairs + 2))
    return round(max(-1, middle - spread), 4), round(min(1, middle + spread), 4)
