"""The score of a match, which is one game or the best of three."""

from collections.abc import Sequence

from arco_tui.engine.game import Result
from arco_tui.games.side import on_health
from arco_tui.journal.format import Terms


def wins(results: Sequence[Result | None]) -> tuple[int, int]:
    return results.count("won"), results.count("lost")


def outcome(terms: Terms, latest: Result | None, forfeited: bool = False) -> Result | None:
    """The match's result for seat 0, once its latest game has settled it."""
    if latest is None or latest == "abandoned" or forfeited:
        return latest
    results = (*terms.earlier, latest)
    ours, theirs = wins(results)
    still_to_play = terms.best_of - len(results)
    return (
        None if still_to_play and abs(ours - theirs) <= still_to_play else on_health(ours, theirs)
    )
