"""Going on with a saved game."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.journal.errors import Damaged
from arco_tui.journal.history import mods_would_unrank
from arco_tui.journal.session import Session
from arco_tui.ui.legacy.discretion import discreetly
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


def resume(ui: "Shell", file: Path) -> None:
    """Mods never take a run out of the records unasked. On a server they do not at all."""
    if not (ui.catalog.mods and mods_would_unrank(file)):
        _go_on(ui, file, ui.catalog)
        return
    text = "This run began without mods. If it goes on with yours, it counts for no record."
    answers = [
        Choice("Go on without mods", lambda: _go_on(ui, file, without_mods(ui.catalog))),
        Choice("Go on with them", lambda: _go_on(ui, file, ui.catalog)),
    ]
    ui.open(Ask(ui, "Mods are installed", text, answers))


def _go_on(ui: "Shell", file: Path, catalog: Catalog) -> None:
    """Play on from a log's end or, if it is damaged, offer what comes before the damage."""

    def play(opener: Callable[..., Session]) -> None:
        with discreetly(ui, "saved game"):
            try:
                session = opener(file, catalog)
            except Damaged as damage:
                offer(damage)
                return
        ui.open("play", session)

    def offer(damage: Damaged) -> None:
        text = (
            f"The saved game {damage.cause}.\n\nAll up to step {damage.last_step} is sound. "
            "You can play on from there in a copy, and the damaged file is kept."
        )
        onward = Choice(f"Play on from step {damage.last_step}", lambda: play(Session.recover))
        ui.open(Ask(ui, "A damaged save", text, [onward, Choice("Not now")]))

    play(Session.resume)
