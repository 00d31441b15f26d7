"""`arco review`."""

from pathlib import Path

import click

from arco_tui.cli.common import FILE, catalog, json_option, print_json
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain


@click.command()
@click.argument("file", type=FILE)
@json_option
def review(file: Path, as_json: bool) -> None:
    """Print the coach's review of a run: the turns where most was lost, and better lines."""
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
        turns, last = list(coach.review(replay, content)), coach.last_stand(replay, content)
    if as_json:
        print_json({"turns": turns, "last_stand": last})
        return
    worst, lost = coach.worst(turns), sum(turn.loss for turn in turns)
    lines = [f"{counted(len(turns), 'turn')} reviewed."]
    if turns:
        lines[0] += f" They gave away about {lost / len(turns):.0f} HP each on average."
        lines += ["Damage not dealt and style not scored count as HP too."]
    for turn in worst:
        lines += [
            "",
            f"Act {turn.act}, floor {turn.floor}, turn {turn.turn} (step {turn.step}): "
            f"about {turn.loss:.0f} HP",
            f"  Played: {'; '.join(turn.played_words)}",
            f"  Better: {'; '.join(turn.best_words)}",
            f"  {turn.why}",
        ]
    lines += ["", last.verdict] if last else []
    click.echo("\n".join(map(plain, lines)))
