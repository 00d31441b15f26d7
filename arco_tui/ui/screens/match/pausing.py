"""The menu that Esc opens in a match."""

from collections.abc import Callable
from functools import partial
from math import ceil

from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import listed
from arco_tui.matches import messages as m
from arco_tui.matches.seating import seating_of
from arco_tui.matches.update import Update
from arco_tui.ui.art.words import Words, joined, shortened, unstyled
from arco_tui.ui.screens.holding import if_sure, pause_menu, settings_and_help, waiting_challenges
from arco_tui.ui.screens.match.room import Room
from arco_tui.ui.screens.navigation import GoToMenu
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.lists import Choice
from arco_tui.wording.company import you_first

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
    return pause_menu(app, answers)


class OnlineMenu(Question):
    """The match goes on beneath it, so it follows the room."""

    def __init__(self, room: Room, seen: Update, resign: Act, say: Act | None) -> None:
        self._room, self._seen, self._resign, self._say = room, seen, resign, say
        self._offered_claim = False
        title = "Watching" if seen.seat == ONLOOKER else "The match goes on"
        super().__init__(title, self._news(), self._choices())

    def on_mount(self) -> None:
        self.app.hall_changed.subscribe(self, lambda _: self._follow())
        self.set_interval(1, self._follow)

    def _follow(self) -> None:
        self.revise(self._news(), self._choices())

    def _news(self) -> Words:
        room, status = self._room, self._room.link.status
        ticking = self._seen.seat != ONLOOKER and self._seen.terms.clock and not room.paused
        stands = listed(you_first(status.stands, status.watching_as)) if status.stands else ""
        watchers = f"In the stands: {unstyled(shortened(stands, 120))}." * bool(stands)
        clocks = "The clocks keep running." * bool(ticking)
        return joined([clocks, watchers, waiting_challenges(room.app)], " ")

    def _choices(self) -> list[Choice]:
        room, seen, app = self._room, self._seen, self._room.app
        words = "Cheer" if seen.seat == ONLOOKER else "Say something"
        say = [Choice(words, self._say, action="say")] * bool(self._say)
        if seen.seat == ONLOOKER:
            leave = Choice("Leave the stands", room.go_to_lobby)
            return [Choice("Keep watching"), leave, *say, *settings_and_help(app)]
        return [
            Choice("Keep playing"),
            *self._claiming(),
            _resigning(app, seen, self._resign),
            if_sure(app, "Leave the table", _what_leaving_means(app, seen), room.go_to_lobby),
            *say,
            *settings_and_help(app),
            *blocking(room, seen),
        ]

    def _claiming(self) -> list[Choice]:
        """Its row stays once it has shown, so that Resign never slides under a finger.

        The hall refuses a claim that comes too soon, and says how long is left.
        """
        if (wait := self._room.claim_in) is not None:
            self._offered_claim = True
            note = f"in {ceil(wait)} s" if wait else "you win"
            return [Choice("Claim the match", partial(self._room.link.ask, m.Claim()), note)]
        status = self._room.link.status.room
        why = "They are back" if status and status.phase == "playing" else "It is over"
        return [Choice("Claim the match", None, why.lower(), f"{why}.")] * self._offered_claim


def blocking(room: Room, seen: Update) -> list[Choice]:
    app, name = room.app, seating_of(seen.game, seen.terms).names[1 - seen.seat]
    if not ((lobby := app.lobby) and (other := room.player(name))) or room.has_blocked(other):
        return []

    def block() -> None:
        lobby.block(other.id, True)
        app.hall_changed.publish(None)  # for the menu that offered it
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


def _what_leaving_means(app: BaseApp, seen: Update) -> str:
    clock = ", and your clock runs" * bool(seen.terms.clock)
    kept = f"Your seat is kept{clock}. Come back to it from the lobby."
    claim = "If you stay away too long, the other player may claim the match."
    guest = app.lobby and app.lobby.membership().guest
    return f"{kept} {claim}" + " As a guest, you forfeit it if you disconnect." * bool(guest)
