"""A room until its game begins: picking the game, choosing a fighter, and waiting for the rest."""

from collections.abc import Sequence
from typing import Literal
from zlib import crc32

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import ContentSwitcher

from arco_tui.content.schemas.duel import AVATARS
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import listed
from arco_tui.games.duel import rulebook as duel
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.ruins import rulebook as ruins
from arco_tui.games.tavern import rulebook as tavern
from arco_tui.journal.folders import runs_folder
from arco_tui.matches import messages as m
from arco_tui.matches.remote import RemoteClient
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.duel.figure import Figure
from arco_tui.ui.art.gathering import Gathering, Seat, paint_gathering
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.closing import close_from
from arco_tui.ui.screens.exhibitions.entrants import UNKNOWN
from arco_tui.ui.screens.navigation import Open, Resume
from arco_tui.ui.screens.online.fighters import FighterForm
from arco_tui.ui.screens.online.listing import Heading
from arco_tui.ui.screens.online.offers import ABOUT, OfferForm, in_brief
from arco_tui.ui.screens.online.server import hall_of, lobby_of
from arco_tui.ui.screens.sharing import copy
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import TextPane
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.rulebook import entry
from arco_tui.ui.widgets.text_block import TextBlock
from arco_tui.wording.company import unseen_challenge

Task = Literal["pick", "fighter", "ready", "wait"]
"""What the room wants of this player."""


class Stage(Picture[Gathering]):
    def draw(self, canvas: Canvas, gathering: Gathering) -> None:
        paint_gathering(canvas, gathering, self.app.catalog)


class RoomScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    RoomScreen {
        Stage { height: 1fr; }
        #banner { height: 3; text-align: center; content-align-vertical: bottom; }
        ContentSwitcher { height: 9; align-horizontal: center; }
        ContentSwitcher > * { height: 100%; max-width: 104; }
        #reading { padding: 0 1; border: round $frame; }
    }
    RoomScreen.-tall #banner { margin-bottom: 1; }
    RoomScreen.-tall ContentSwitcher { height: 11; }
    """
    AUTO_FOCUS = ""
    BINDINGS = [bind("confirm", "ready"), bind("share")]

    def __init__(self, name: str = "", title: str = "") -> None:
        """With no name, it shows the room that the link is in."""
        super().__init__()
        self.hall = hall_of(self.app)
        if name:
            self.hall.ask(m.Enter(name))
        if not (room := self.hall.status.room):
            raise ArcoError("That room has closed.")
        self.room = room
        self._here = True
        """Until the room has closed, or been handed over to its match."""
        self._tried = False
        self._shown: object = None
        self._heading, self._stage = Heading(title or f"Room {room.name}"), Stage()
        self._banner, self._reading = TextBlock(id="banner"), TextPane(id="reading")
        self._offers, self._fighters = OfferForm(id="offers"), FighterForm(id="fighters")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._stage
        yield self._banner
        yield ContentSwitcher(self._offers, self._fighters, self._reading, initial="reading")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        keys: dict[Task, list[Hint]] = {
            "pick": self._offers.hints(),
            "fighter": [(("up", "down"), "choose"), ("confirm", "confirm")],
            "ready": [("confirm", "I am ready")],
            "wait": [(("up", "down"), "scroll")] * bool(self._reading.max_scroll_y),
        }
        return [*keys[self._task_now], ("share", "copy the link"), ("back", "leave the room")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "share":
            return bool(self._link)
        return action != "ready" or self._task_now == "ready"

    def on_mount(self) -> None:
        self.app.hall_changed.subscribe(self, lambda _: self._follow())
        self._follow()

    def on_unmount(self) -> None:
        """However the screen goes: the palette, too, leads to the menu."""
        if self._here:
            self.hall.leave()

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def on_offer_form_picked(self, event: OfferForm.Picked) -> None:
        self.hall.ask(m.Pick(event.offer))
        self.app.mash_guard.arm()

    def on_fighter_form_picked(self, event: FighterForm.Picked) -> None:
        self.action_ready(event.fighter)

    def action_ready(self, fighter: Fighter | None = None) -> None:
        self.hall.ask(m.Ready(fighter))

    def action_share(self) -> None:
        copy(self.app, self._link)
        self.app.say(f"Copied {self._link}")

    @property
    def _link(self) -> str:
        """A challenge is for one player alone, and so has none."""
        lobby = self.app.lobby
        return lobby.room_link(self.room.name) if lobby and not self.room.invited else ""

    # What the hall says

    def _follow(self) -> None:
        if not self._here:
            return
        with self.app.reporting_errors():
            room = self.hall.status.room
            if ending := next((n for n in self.hall.news if not isinstance(n, m.Said)), None):
                self._end(ending)
            elif room and room.phase != "waiting":
                self._hand_over()
            elif room:
                self._take_in(room)

    def _end(self, ending: m.Closed | m.RaceBegan) -> None:
        self._here = False
        self.hall.leave()
        if isinstance(ending, m.Closed):
            self.app.call_later(close_from, self, ending.reason)
        else:
            self.app.post_message(Resume(runs_folder() / ending.log))
            self.app.mash_guard.arm()

    def _hand_over(self) -> None:
        """The match takes the place of this screen, and of any help that covers it."""
        self._here = False
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
        self.app.post_message(Open("match", {"client": RemoteClient(self.hall)}, replace=True))

    def _take_in(self, room: m.RoomStatus) -> None:
        staying = {each.id for each in room.players}
        if gone := [each.name for each in self.room.players if each.id not in staying]:
            self.app.say(f"{listed(gone)} left the room.")
        self.room = room
        self._show()
        nothing_to_choose = room.offer and room.offer.game in ("tavern", "ruins")
        if nothing_to_choose and not self._tried:
            self._tried = True  # after a refusal, it is for the player to try again
            self.action_ready()

    # Showing it

    @property
    def _task_now(self) -> Task:
        room = self.room
        if not room.offer:
            return "wait" if room.seat else "pick"
        if room.players[room.seat].ready:
            return "wait"
        return "fighter" if room.offer.game == "duel" else "ready"

    def _show(self) -> None:
        room, task = self.room, self._task_now
        game = room.offer.game if room.offer else self._offers.game if task == "pick" else ""
        self._heading.corner.show([in_brief(room.offer) if room.offer else ""])
        self._stage.value = Gathering(game, self._seats(game))
        headline = _headline(room, task, self.app.keymap.label("confirm"))
        ssh = lobby_of(self.app).room_command(room.name)
        self._banner.show([[(headline, "title bold")], *_invitation(room, self._link, ssh)])
        if self._shown != (task, room.offer):
            self._shown = task, room.offer
            self._turn_to(task)
            self.query_one(KeyLine).read_keys()

    def _turn_to(self, task: Task) -> None:
        panel: Widget = self._reading
        focus: Widget = self._reading
        if task == "pick":
            panel, focus = self._offers, self._offers.games
        elif task == "fighter":
            panel, focus = self._fighters, self._fighters.fighters
        else:
            self._reading.border_title, text = self._to_read()
            self._reading.show(text)
        self.query_one(ContentSwitcher).current = panel.id
        self.set_focus(focus)

    def _to_read(self) -> tuple[str, Sequence[Words]]:
        match self.room.offer:
            case None:
                return "The games", [entry((game.title(), ABOUT[game])) for game in ABOUT]
            case m.Offer("race"):
                return "A race", [ABOUT["race"], "", "It starts when all who are here are ready."]
            case m.Offer("duel"):
                book = duel.rulebook(self.app.catalog)
            case m.Offer("ruins"):
                book = ruins.rulebook("skirmish")
            case _:
                book = tavern.RULEBOOK
        return f"{book.title}, in brief", book.basics

    def _seats(self, game: str) -> list[Seat]:
        """Until the game is picked, more may have come than it has seats for."""
        room, most = self.room, m.MOST_RACERS if game == "race" else 2
        seats = [self._seat(n, game) for n in range(len(room.players))]
        if room.invited:
            seats.append(Seat([(room.invited, "dim")], ("challenged", "dim"), UNKNOWN, False))
        return seats + [Seat("", ("free", "dim"), UNKNOWN, False)] * (most - len(seats))

    def _seat(self, n: int, game: str) -> Seat:
        room, player = self.room, self.room.players[n]
        name: list[Span] = [(player.name, "accent bold" if n == room.seat else "title")]
        name += [(f" {player.rating}", "gold")] * (player.rating is not None)
        if player.ready:
            state = "ready", "good"
        elif room.offer:
            state = "choosing" if game == "duel" else "not ready", "warn"
        else:
            state = ("here", "dim") if n else ("picking", "warn")
        figure = Figure(AVATARS[crc32(player.id.encode()) % len(AVATARS)])
        if room.offer and game == "duel":
            figure = self._fighters.figure if n == room.seat else UNKNOWN._replace(colour="dim")
        return Seat(name, state, figure)


def _headline(room: m.RoomStatus, task: Task, confirm: str) -> str:
    others = [each for n, each in enumerate(room.players) if n != room.seat]
    if task == "pick":
        return "You came first, so you pick the game."
    if not room.offer:
        return f"{others[0].name} came first, and is picking the game."
    if task != "wait":
        return (
            "Choose your fighter." if task == "fighter" else f"Press {confirm} when you are ready."
        )
    if not others:
        return f"Waiting for {room.invited or 'another player'}."
    slow = [each.name for each in others if not each.ready]
    if room.offer.game == "duel":
        return f"{others[0].name} is choosing a fighter."
    return f"Waiting for {slow[0] if len(slow) == 1 else 'the others'} to be ready."


def _invitation(room: m.RoomStatus, link: str, ssh: str) -> list[Words]:
    if room.invited:
        waits = f"Your challenge waits in {room.invited}'s lobby while you stay here."
        if room.invited_busy:
            return [[(unseen_challenge(room.invited), "warn")], [(waits, "dim")]]
        return [[(waits, "dim")]]
    if len(room.players) >= (m.MOST_RACERS if room.offer and room.offer.game == "race" else 2):
        return [""]
    lead = (
        "Anybody in the lobby may join. Or send: " if room.listed else "Send a friend this line: "
    )
    if not link:
        return [[(lead.rstrip(), "dim")], [(ssh, "focus bold")]]
    return [[(lead.replace("line", "link"), "dim"), (link, "focus bold")], [(f"or: {ssh}", "dim")]]
