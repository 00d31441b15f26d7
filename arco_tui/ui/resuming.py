"""Going on with a saved game."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from arco_tui.journal.errors import Damaged
from arco_tui.journal.session import Session
from arco_tui.ui.discretion import discreetly
from arco_tui.ui.widgets.choices import Choice
from arco_tui.ui.widgets.popup import Ask

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell


def resume(ui: "Shell", file: Path) -> None:
    """Play on from a log's end or, if it is damaged, offer what comes before the damage."""

    def play(opener: Callable[..., Session]) -> None:
        with discreetly(ui, "saved game"):
            try:
                session = opener(file, ui.catalog)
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
