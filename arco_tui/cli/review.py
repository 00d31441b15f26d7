"""`arco review`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from arco_tui.cli.common import FILE, catalog, json_option, print_json
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain

if TYPE_CHECKING:
    from arco_tui.bots.review import Mark


@click.command()
@click.argument("file", type=FILE)
@json_option
def review(file: Path, as_json: bool) -> None:
    """Print the coach's review of a run: its costliest turns and most doubtful choices."""
    from arco_tui.bots import review as coach
    from arco_tui.journal.games import RUN
    from arco_tui.journal.replay import Replay
    from arco_tui.journal.verify import suspecting

    replay, content = Replay(file), catalog()
    if replay.damage:
        raise replay.damage
    if replay.header.game != RUN:
        raise ArcoError(f"{plain(str(file))} is a side game, and the coach reviews only runs")
    if refusal := replay.why_no_review:
        raise ArcoError(refusal)
    with suspecting(file, content):
        found, last = list(coach.review_all(replay, content)), coach.last_stand(replay, content)
    turns = [each for each in found if isinstance(each, coach.TurnReview)]
    if as_json:
        choices = [each for each in found if not isinstance(each, coach.TurnReview)]
        print_json({"turns": turns, "last_stand": last, "choices": choices})
        return
    marks = coach.marks(found)
    lines = [f"{counted(len(turns), 'turn')} reviewed, and the choices between fights."]
    lines += ["The coach found no costly mistake."] * (not marks)
    for mark in marks:
        lines += ["", *_told(mark)]
    lines += ["", last.verdict] if last else []
    click.echo("\n".join(map(plain, lines)))


def _told(mark: "Mark") -> list[str]:
    from arco_tui.bots.review import TurnReview

    place = f"Act {mark.act}, floor {mark.floor}"
    if not isinstance(mark, TurnReview):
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
