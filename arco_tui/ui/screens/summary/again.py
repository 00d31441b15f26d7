"""The ways to play again after a run."""

from functools import partial

from arco_tui.journal import venue
from arco_tui.journal.format import CUSTOM, ENCORE
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_challenge, start_run
from arco_tui.ui.screens.navigation import GoToMenu, Open, Play
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice


def play_again(app: BaseApp, replay: Replay, opened_tier: int = 0) -> Question:
    """A challenge is followed by that challenge, and a custom run by one under the same edicts."""
    setup = replay.header.setup
    edicts = setup.edicts if CUSTOM in replay.marks else ()

    def start(seed: str | None, tier: int) -> None:
        if setup.challenge:
            started = start_challenge(app.catalog, setup.challenge, seed)
        else:
            gently = setup.first_voyage and seed is not None  # or it would be another sea
            started = start_run(
                app.catalog, seed, setup.hero, tier, edicts=edicts, first_voyage=gently
            )
        app.post_message(Play(*started))

    def make_hero() -> None:
        app.post_message(GoToMenu())
        app.post_message(Open("new run"))

    same = "The same challenge" if setup.challenge else "The same hero"
    note = "under the same edicts" * bool(edicts)
    answers = [Choice(f"{same}, a new sea", partial(start, None, setup.tier), note)]
    if opened_tier:
        answers.insert(0, Choice(f"On to tier {opened_tier}", partial(start, None, opened_tier)))
    if not setup.daily and ENCORE not in replay.marks and replay.seed is not None:
        note = note or "practice, not ranked" * (not venue.current.ranks_typed_seeds)
        answers.append(Choice(f"{same} and seed", partial(start, setup.seed, setup.tier), note))
    return Question("Play again", "", [*answers, Choice("A new hero", make_hero)])
