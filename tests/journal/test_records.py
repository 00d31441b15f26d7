from datetime import UTC, datetime
from pathlib import Path

from arco_tui.journal.history import Summary
from arco_tui.journal.records import highest_tier, records


def finished(score, result="lost", **fields):
    now = datetime.now(UTC)
    fields = {"game": "run", "hero": "a", "ranked": True, "started": now, "played": now} | fields
    return Summary(file=Path(f"{score}.arco"), score=score, result=result, **fields)


def test_records_put_a_win_above_any_score():
    runs = [finished(900), finished(5, "won"), finished(70, hero="b")]
    runs += [finished(9999, ranked=False), finished(8888, None)]
    found = [(r.key, r.runs, r.wins, r.best.score) for r in records(runs, "hero")]
    assert found == [("a", 2, 1, 5), ("b", 1, 0, 70)]
    assert [(r.key, r.runs) for r in records(runs, "tier")] == [("0", 3)]


def test_only_a_ranked_win_opens_the_next_tier():
    assert highest_tier([finished(1, tier=4), finished(1, "won", ranked=False)]) == 0
    assert highest_tier([finished(1, "won"), finished(1, "won", tier=2)]) == 3
    assert highest_tier([finished(1, "won", tier=10)]) == 10
