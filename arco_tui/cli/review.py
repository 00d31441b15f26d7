"""`arco review`."""

from pathlib import Path

import click

from arco_tui.cli.common import FILE, catalog, json_option, one_form, plain_option, print_json
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain


@click.command()
@click.argument("file", type=FILE)
@json_option
@plain_option
def review(file: Path, as_json: bool, as_plain: bool = False) -> None:
    """Print the coach's review of a run: its costliest turns and most doubtful choices."""
    from arco_tui.bots import review as coach
    from arco_tui.journal.games import RUN
    from arco_tui.journal.replay import Replay
    from arco_tui.lines import review as told
    from arco_tui.lines.speech import spoken

    one_form(as_plain, as_json)
    replay, content = Replay(file), catalog()
    if replay.damage:
        raise replay.damage
    if replay.header.game != RUN:
        raise ArcoError(f"{plain(str(file))} is a side game, and the coach reviews only runs")
    found, last = told.reviewed(replay, content)
    if as_json:
        turns = [each for each in found if isinstance(each, coach.TurnReview)]
        choices = [each for each in found if not isinstance(each, coach.TurnReview)]
        print_json({"turns": turns, "last_stand": last, "choices": choices})
    elif as_plain:
        click.echo("\n".join(map(spoken, told.in_sentences(found, last))))
    else:
        click.echo("\n".join(map(plain, told.review(found, last))))
