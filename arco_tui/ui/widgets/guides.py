"""The ways into a guided game, from wherever the player is."""

from functools import partial

from arco_tui.content.schemas.guides import guides_in
from arco_tui.ui.seen import has_seen, note_seen
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice


def open_course(app: BaseApp, course: str) -> None:
    app.call_later(app.run_action, f"learn({course!r})")


def offer_guide(app: BaseApp, game: str) -> None:
    """Once, and only to a player who wants hints."""
    if not app.settings.hints or has_seen(game) or not (guide := guides_in(app.catalog).get(game)):
        return
    answers = [
        Choice("Play the guided game", partial(open_course, app, game), "two or three minutes"),
        Choice("Not now", note="it is in the help too"),
    ]
    text = f"{guide.text} A guided game teaches it move by move, with nothing at stake."

    def answered(_: None) -> None:
        note_seen(game)
        app.mash_guard.arm()

    app.push_screen(Question(f"{guide.name}: first time here?", text, answers), answered)
    app.mash_guard.arm()


def offer_at_door(app: BaseApp, event: str) -> None:
    """The guide to the game that this event of a run leads to, if it leads to one."""
    for game, guide in guides_in(app.catalog).items():
        if guide.door == event:
            offer_guide(app, game)
