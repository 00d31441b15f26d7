"""The coach's review of a run, as text."""

from collections.abc import Iterator, Sequence

from arco_tui.bots import review as coach
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.journal.replay import Replay
from arco_tui.journal.verify import suspecting
from arco_tui.lines.speech import sentence


def reviewed(replay: Replay, catalog: Catalog) -> tuple[list[coach.Mark], coach.LastStand | None]:
    if refusal := replay.why_no_review:
        raise ArcoError(refusal)
    with suspecting(replay.file, catalog):
        return list(coach.review_all(replay, catalog)), coach.last_stand(replay, catalog)


def review(found: Sequence[coach.Mark], last: coach.LastStand | None) -> Iterator[str]:
    turns, marks = sum(isinstance(each, coach.TurnReview) for each in found), coach.marks(found)
    yield f"{counted(turns, 'turn')} reviewed, and the choices between fights."
    yield from ["The coach found no costly mistake."] * (not marks)
    for mark in marks:
        yield from ("", *_told(mark))
    yield from ("", last.verdict) if last else ()


def in_sentences(found: Sequence[coach.Mark], last: coach.LastStand | None) -> list[str]:
    return [sentence(" ".join(line.split())) for line in review(found, last)]


def _told(mark: coach.Mark) -> list[str]:
    place = f"Act {mark.act}, floor {mark.floor}"
    if not isinstance(mark, coach.TurnReview):
        return [
            f"{place} (step {mark.step}): {mark.verdict}",
            f"  Chosen: {mark.played_words}",
            f"  Coach:  {mark.best_words}",
            f"  {mark.why}",
        ]
    return [
        f"{place}, turn {mark.turn} (step {mark.step}): {mark.verdict}",
        f"  Played: {'; '.join(mark.played_words)}",
        f"  Better: {'; '.join(mark.best_words)}",
        f"  {mark.difference}",
        f"  {mark.why}",
    ]
