"""The main menu."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from arco_tui.content.catalog import Catalog
from arco_tui.journal import history
from arco_tui.lines.console import Console, Option, ToMenu
from arco_tui.lines.menu import (
    exhibitions,
    library,
    logs,
    mods,
    online,
    training,
    tutorial,
    voyages,
)
from arco_tui.lines.menu.home import Home

Page = Callable[[Home], object]

PLACES: dict[str, Page] = {
    "Continue": voyages.go_on,
    "New run": voyages.new_run,
    "Daily run": voyages.daily_run,
    "Challenges": voyages.challenges,
    "Tutorial": tutorial.contents,
    "Duel": partial(exhibitions.exhibition, game="duel"),
    "Ruins": partial(exhibitions.exhibition, game="ruins"),
    "Tavern": partial(exhibitions.exhibition, game="tavern"),
    "Demos": logs.demos,
    "Career": logs.career,
    "History": logs.history_page,
    "Compendium": library.compendium,
    "Training yard": training.training_yard,
    "Rules": library.rules,
    "Settings": library.settings,
}
AT_HOME: dict[str, Page] = {"Mods": mods.mods}
ON_A_SERVER: dict[str, Page] = {
    "Lobby": online.lobby,
    "Watch others": online.watch,
    "Leaderboards": online.boards,
    "Ratings": online.ratings,
    "Account": online.account,
}


def run(console: Console, catalog: Catalog) -> None:
    """Until the player quits or the input ends."""
    home, console.has_menu = Home(console, catalog), True
    console.say("Arco. Type a choice's number or name. Anywhere, type back, menu or quit.")
    console.say(*console.preferences.problems)
    console.say(*["New here? Type tutorial."] * (not history.latest()))
    if home.hall and home.hall.link.status.dropped_from:
        console.say("Your seat in a match is kept. Type lobby to play on.")
    with suppress(EOFError):
        while True:
            with suppress(ToMenu):
                console.browse("Main menu.", partial(_options, home))


def _options(home: Home) -> Iterator[Option]:
    saved = history.latest_unfinished(game=None)
    notes = {"Continue": logs.in_words(saved) if saved else "no game is unfinished"}
    for name, page in (PLACES | (ON_A_SERVER if home.hall else AT_HOME)).items():
        yield Option(f"{name}: {notes[name]}" if name in notes else name, partial(page, home))
