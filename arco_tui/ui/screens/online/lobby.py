"""The lobby: the challenges, matches and tables that wait for the player, and who is here."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import OptionList

from arco_tui.engine.text import counted
from arco_tui.journal.games import RUN
from arco_tui.journal.lobby import Entry
from arco_tui.matches import messages as m
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.screens.online.listing import PLAYER, LiveScreen, named
from arco_tui.ui.screens.online.offers import OfferDialog, in_brief
from arco_tui.ui.screens.online.server import enter_by_name, go, hall_of, join, watch_run
from arco_tui.ui.text import captions
from arco_tui.ui.widgets.dialogs import Prompt, Question
from arco_tui.ui.widgets.forms import Field
from arco_tui.ui.widgets.lists import Choice, ChoiceList, Column, OpenEndedList, Table

_RATINGS = [Column(game.title(), -8) for game in m.RATED_GAMES]
COLUMNS = (Column("", 1), PLAYER._replace(width=PLAYER.width + 8), Column("Now", 22), *_RATINGS)
_NEW = ("+ ", "key")
_DOING = {"playing": "playing alone", "waiting": "in a room"}


class Visitor(NamedTuple):
    person: m.Person
    game: Entry | None
    """What they play alone, if they let it be seen."""
    blocked: bool


class People(Table[Visitor]):
    """As an `OpenEndedList` does, it hides its cursor out of focus, and lets up lead out of it."""

    DEFAULT_CSS = "People:blur > .datatable--cursor { background: transparent; text-style: none; }"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "cursor_up" or self.cursor_row > 0


class LobbyScreen(LiveScreen[Visitor]):
    DEFAULT_CSS = """
    LobbyScreen #play { max-width: 104; border: double $stone; }
    LobbyScreen #tables { height: auto; max-height: 7; }
    LobbyScreen.-tall Onlookers { height: 7; }
    LobbyScreen.-tall #tables { max-height: 12; }
    """
    AUTO_FOCUS = "#tables"
    BINDINGS = [bind("up"), bind("down")]

    def __init__(self) -> None:
        super().__init__("Lobby")
        self.hall = hall_of(self.app)
        self.table, self._tables = People(), OpenEndedList(id="tables")
        self._listed: object = None

    def compose_body(self, frame: Widget) -> ComposeResult:
        play = VerticalGroup(self._tables, id="play")
        play.border_title, frame.border_title = "Play", "Who is here"
        return [play, frame]

    def hints(self) -> Sequence[Hint]:
        word = "open"
        if self.table.has_focus and (chosen := self.table.chosen):
            word = "your account" if chosen.person.yours else "challenge, watch or block"
        return [(("up", "down"), "choose"), ("confirm", word), ("back", "back")]

    def on_mount(self) -> None:
        self.app.hall_changed.subscribe(self, lambda _: self.read_again())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self._tables.choices[event.option_index].choose:
            choose()

    def action_up(self) -> None:
        self.set_focus(self._tables)

    def action_down(self) -> None:
        self.set_focus(self.table)

    def identity(self, visitor: Visitor) -> Hashable:
        return visitor.person.id

    def read(self) -> None:
        listing = self.hall.ask(m.ListLobby()).listing
        assert listing
        if self.is_active:
            self.app.tell_missed()
        games, blocked = {each.account: each for each in self.lobby.live()}, self.lobby.blocked()
        visitors = [Visitor(p, games.get(p.id), p.id in blocked) for p in listing.people]
        if visitors != self.table.things:
            self.show(COLUMNS, visitors, _cells)
        if (
            listed := (self.hall.status.challenges, listing.unfinished, listing.tables)
        ) != self._listed:
            self._listed = listed
            _keep_cursor(self._tables, self._choices(*listed))
        self.caption(f"{counted(len(visitors), 'player')} here")

    # The tables

    def _choices(
        self, challenges: Sequence[m.Table], own: Sequence[m.Table], tables: Sequence[m.Table]
    ) -> list[Choice]:
        sit = partial(join, self.app)
        return [
            *(_row(t, ("● ", "hype"), "{} challenges you", self._answer) for t in challenges),
            *(_row(t, ("● ", "warn"), "Play on against {}", sit) for t in own),
            *(_row(t, ("○ ", "good"), "Join {}", sit) for t in tables),
            Choice([_NEW, "Open a table"], self._open_table, "anybody here may join", value=1),
            Choice([_NEW, "Enter a room by name"], self._ask_room, "meet a friend", value=2),
        ]

    def _open_table(self) -> None:
        self.app.push_screen(
            OfferDialog(
                "Open a table", lambda offer: go(self.app, m.OpenTable(offer), "Your table")
            )
        )

    def _ask_room(self) -> None:
        text = "Make up a word and tell it to a friend, or type the one that you were told."
        field = Field(limit=m.LONGEST_ROOM_NAME, placeholder="such as otters")
        self.app.push_screen(Prompt("Enter a room", text, field, partial(enter_by_name, self.app)))

    def _answer(self, challenge: m.Table) -> None:
        def decline(block: bool) -> None:
            self.hall.ask(m.Decline(challenge.room))
            if block:
                self._block(challenge.player, name, True)

        name = challenge.names[0]
        answers = [
            Choice("Accept", partial(join, self.app, challenge)),
            Choice("Decline", partial(decline, False)),
            Choice(f"Decline, and block {name}", partial(decline, True)),
        ]
        text = f"{in_brief(challenge.offer)}."
        self.app.push_screen(Question(f"{name} challenges you", text, answers))

    # The people

    def open(self, visitor: Visitor) -> None:
        person, game, blocked = visitor
        if person.yours:
            self.post_message(Open("account"))
            return
        answers = [
            Choice("Challenge", partial(self._challenge, person), "", person.why_no_challenge)
        ]
        if person.watchable_match:
            answers.append(Choice("Watch the match", partial(go, self.app, m.Watch(person.id))))
        elif game:
            answers.append(
                Choice("Watch", partial(watch_run, self.app, game), "", game.why_no_watching)
            )
        block = partial(self._block, person.id, person.name, not blocked)
        answers.append(Choice("Unblock" if blocked else "Block", block))
        self.app.push_screen(Question(person.name, person.why_no_challenge, answers))

    def _challenge(self, person: m.Person) -> None:
        def send(offer: m.Offer) -> None:
            go(self.app, m.Challenge(person.id, offer), "Your challenge")

        self.app.push_screen(OfferDialog(f"Challenge {person.name}", send))

    def _block(self, id: str, name: str, blocked: bool) -> None:
        self.lobby.block(id, blocked)
        self.read()
        if blocked:
            self.app.say(f"You and {name} can no longer challenge, join, watch or hear each other.")


def _row(table: m.Table, sign: Span, wording: str, then: Callable[[m.Table], None]) -> Choice:
    who = table.names[0] + (f" and {len(table.names) - 1} more" if table.names[1:] else "")
    before, after = wording.split("{}")
    label: Words = [sign, before, (who, "title bold"), after]
    return Choice(label, partial(then, table), in_brief(table.offer), value=table.room)


def _keep_cursor(rows: ChoiceList, choices: Sequence[Choice]) -> None:
    """On the row with the same value, if that is still there."""
    was, values = rows.current.value if rows.current else None, [each.value for each in choices]
    rows.set_choices(choices, values.index(was) if was in values else None)


def _cells(visitor: Visitor) -> list[Words]:
    person = visitor.person
    name = [
        *named(person.name, person.yours),
        (" guest" * (person.guest and not person.yours), "dim"),
    ]
    ratings = [person.ratings.get(game) for game in m.RATED_GAMES]
    figures = [[("-", "faint") if each is None else (str(each), "gold")] for each in ratings]
    return ["", name, [_now(visitor)], *figures]


def _now(visitor: Visitor) -> Span:
    person, entry, blocked = visitor
    if blocked:
        return "blocked", "bad"
    if entry and person.doing == "playing":
        game = entry.game
        if game.game == RUN:
            return f"sailing, floor {captions.reached(game)[0]}", "ink"
        return f"in the {game.game.title()}", "ink"
    if person.doing:
        return _DOING.get(person.doing, person.doing), "ink"
    refusing = person.why_no_challenge and not person.yours
    return ("taking no challenges", "dim") if refusing else ("free", "good")
