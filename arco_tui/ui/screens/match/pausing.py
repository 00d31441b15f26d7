"""The menu that Esc opens in a match."""

from collections.abc import Callable
from functools import partial
from math import ceil

from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import listed
from arco_tui.matches import messages as m
from arco_tui.matches.seating import seating_of
from arco_tui.matches.update import Update
from arco_tui.ui.art.words import shortened, unstyled
from arco_tui.ui.screens.holding import if_sure, settings_and_help
from arco_tui.ui.screens.match.room import Room
from arco_tui.ui.screens.navigation import GoToMenu
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice

Act = Callable[[], object]


def offline(app: BaseApp, seen: Update, resign: Act, abandon: Act) -> Question:
    what = "match" if seen.terms.best_of > 1 else "game"
    warning = f"The {what} ends here with no winner, and cannot be continued."
    answers = [
        Choice("Keep playing"),
        Choice("Main menu", partial(app.post_message, GoToMenu()), "saved"),
        *settings_and_help(app),
        if_sure(app, f"Abandon the {what}", warning, abandon),
        _resigning(app, seen, resign),
        Choice("Quit", app.exit, "saved"),
    ]
    return Question("Paused", "", answers)


def online(room: Room, seen: Update, resign: Act) -> Question:
    app, stands = room.app, room.link.status.stands
    watchers = f"In the stands: {unstyled(shortened(listed(stands), 120))}." if stands else ""
    if seen.seat == ONLOOKER:
        leave = Choice("Leave the stands", room.go_to_lobby)
        return Question(
            "Watching", watchers, [Choice("Keep watching"), leave, *settings_and_help(app)]
        )
    answers = [
        Choice("Keep playing"),
        *_claiming(room),
        _resigning(app, seen, resign),
        if_sure(app, "Leave the table", _what_leaving_means(app, seen), room.go_to_lobby),
        *settings_and_help(app),
        *blocking(room, seen),
    ]
    ticking = seen.terms.clock and not room.paused
    text = "The clocks keep running. " * bool(ticking) + watchers
    return Question("The match goes on", text, answers)


def blocking(room: Room, seen: Update) -> list[Choice]:
    app, name = room.app, seating_of(seen.game, seen.terms).names[1 - seen.seat]
    if not ((lobby := app.lobby) and (other := room.player(name))) or other.id in lobby.blocked():
        return []

    def block() -> None:
        lobby.block(other.id, True)
        app.say(f"{name} is blocked. You can undo that in the lobby.")

    text = "Neither of you can then challenge, join, watch or hear the other."
    text += " This match goes on." * (not seen.outcome)
    question = partial(Question, f"Block {name}?", text, [Choice("No"), Choice("Block", block)])
    return [Choice(f"Block {name}", lambda: app.push_screen(question()))]


def _resigning(app: BaseApp, seen: Update, resign: Act) -> Choice:
    seating = seating_of(seen.game, seen.terms, seen.seat)
    loses = "You lose" if seating.you is not None else f"{seating.names[seen.seat]} loses"
    if seen.terms.best_of == 1:
        return if_sure(app, "Resign", f"{loses} the game.", resign)
    return if_sure(app, "Resign this game", f"{loses} game {seen.number} of the three.", resign)


def _claiming(room: Room) -> list[Choice]:
    """The hall refuses one that comes too soon, and says how long is left."""
    if (wait := room.claim_in) is None:
        return []
    note = f"in {ceil(wait)} s" if wait else "you win"
    return [Choice("Claim the match", partial(room.link.ask, m.Claim()), note)]


def _what_leaving_means(app: BaseApp, seen: Update) -> str:
    clock = ", and your clock runs" * bool(seen.terms.clock)
    kept = f"Your seat is kept{clock}. Come back to it from the lobby."
    claim = "If you stay away too long, the other player may claim the match."
    guest = app.lobby and app.lobby.membership().guest
    return f"{kept} {claim}" + " As a guest, you forfeit it if you disconnect." * bool(guest)
