"""A simulation's figures as text."""

from collections.abc import Iterator
from math import sqrt

from arco_tui.bots.comparison import Comparison
from arco_tui.bots.figures import Figures, Rate
from arco_tui.engine.text import counted, plain


def as_text(found: Figures, *, full: bool) -> Iterator[str]:
    """Without `full`, only the ends of the long tables."""
    yield "Wins, with 95% intervals" + " (interrupted)" * found.interrupted
    yield _rate_row("all", found)
    for title, rates in (
        ("By archetype", found.by_archetype),
        ("By calling", found.by_calling),
        ("By tier", found.by_tier),
    ):
        yield from ("", title, *(_rate_row(name, each) for name, each in rates.items()))
    yield ""
    yield f"Mean score {found.mean_score:.0f}. Turns with no playable card: {found.idle_turns:.1%}."
    yield f"{found.decisions} decisions in {found.cpu_seconds:.1f} CPU seconds."
    yield from ("", f"{'Fights':<62}count  turns  HP lost  deaths")
    for name, each in (found.fights | found.encounters if full else found.fights).items():
        yield f"  {name[:59]:<60}{each.fights:>5}{each.turns:>7}{each.hp_lost:>9}{each.deaths:>8}"
    for title, deaths in (("floor", found.deaths_by_floor), ("enemy", found.deaths_by_enemy)):
        rows = list(deaths.items())[: None if full or title == "floor" else 8]
        if rows:
            yield from ("", f"Deaths by {title}", *(f"  {n:>5}  {name}" for name, n in rows))
    for title, usage in (("Cards", found.cards), ("Gems", found.gems)):
        yield from ("", f"{title:<30}offered  taken  played   lift")
        uses = sorted(usage.items(), key=lambda row: -(row[1].lift or 0) * sqrt(row[1].taken))
        for id, use in uses if full or len(uses) <= 10 else uses[:5] + uses[-5:]:
            lift = "" if use.lift is None else f"{use.lift:+.0%}"
            yield f"  {id[:27]:<28}{use.offered:>7}{use.taken:>7}{use.played:>8}{lift:>7}"


def comparison_as_text(ours: Figures, found: Comparison) -> Iterator[str]:
    theirs, (low, high) = found.figures, found.interval
    yield f"Against {plain(found.bot)}, on the same {counted(found.pairs, 'seed')}"
    yield from (_rate_row("this bot", ours), _rate_row("the other", theirs))
    yield f"  {'difference':<25}{found.difference:>+6.1%}  ({low:+.0%} to {high:+.0%}, paired)"
    yield f"  {'':<14}{'this bot':>10}{'the other':>11}"
    for name, one, other in (
        ("won alone", found.only_ours_won, found.only_theirs_won),
        ("got further", found.ours_further, found.theirs_further),
        ("mean score", round(ours.mean_score), round(theirs.mean_score)),
    ):
        yield f"  {name:<14}{one:>10}{other:>11}"
    if low <= 0 <= high:
        yield "These runs do not show that either wins more often."
    else:
        yield f"{'This bot' if low > 0 else 'The other'} wins more often."


def _rate_row(name: str, each: Rate | Figures) -> str:
    low, high = each.interval
    share = each.wins / max(1, each.runs)
    return f"  {name:<14}{each.wins:>5}/{each.runs:<5}{share:>6.1%}  ({low:.0%} to {high:.0%})"
