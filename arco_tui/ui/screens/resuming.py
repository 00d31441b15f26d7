"""Going on with a saved game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.journal.errors import Damaged
from arco_tui.journal.history import mods_would_unrank
from arco_tui.journal.session import Session
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice


def resume(app: BaseApp, file: Path) -> None:
    """Mods never take a run out of the records unasked."""
    go_on = partial(_go_on, app, Session.resume, file)
    if not (app.catalog.mods and mods_would_unrank(file)):
        go_on(app.catalog)
        return
    text = "This run began without mods. If it goes on with yours, it counts for no record."
    answers = [
        Choice("Go on without mods", lambda: go_on(without_mods(app.catalog))),
        Choice("Go on with them", lambda: go_on(app.catalog)),
    ]
    app.push_screen(Question("Mods are installed", text, answers))


def _go_on(
    app: BaseApp, opener: Callable[[Path, Catalog], Session], file: Path, catalog: Catalog
) -> None:
    """Play on from a log's end or, if it is damaged, offer what comes before the damage."""
    try:
        app.post_message(Play(opener(file, catalog)))
    except Damaged as damage:
        text = (
            f"The saved game {damage.cause}.\n\nAll up to step {damage.last_step} is sound. "
            "You can play on from there in a copy, and the damaged file is kept."
        )
        recover = partial(_go_on, app, Session.recover, file, catalog)
        answers = [Choice(f"Play on from step {damage.last_step}", recover), Choice("Not now")]
        app.push_screen(Question("A damaged save", text, answers))
