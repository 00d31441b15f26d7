"""A room on a server by ear: picking the game, playing or watching it, and a rematch."""

from collections.abc import Callable
from pathlib import Path

from arco_tui.content.catalog import Catalog
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import listed
from arco_tui.games.duel.fighter import Fighter, ready_made
from arco_tui.games.duel.saved import saved_fighters
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.session import Session
from arco_tui.lines import plain_mode
from arco_tui.lines.company import GAMES, Dismissed, Hall, offered
from arco_tui.lines.console import Back, Console, ToMenu, command
from arco_tui.lines.conversation import Conversation
from arco_tui.matches import messages as m
from arco_tui.matches.remote import RemoteClient
from arco_tui.wording.company import unseen_challenge


def enter(hall: Hall, catalog: Catalog, name: str) -> None:
    """Go to the room of this name, or on with the race that began there."""
    if run := hall.lobby.race_in(name):
        _race(hall, catalog, run)
    else:
        visit(hall, catalog, m.Enter(name))


def visit(hall: Hall, catalog: Catalog, request: m.Request) -> None:
    """Stay in the room that a request leads to. A refusal of it is raised."""
    try:
        with hall.visiting(request):
            _Visit(hall, catalog).stay()
    except Dismissed as dismissal:
        hall.console.say(dismissal.reason)
        if isinstance(dismissal.news, m.RaceBegan):
            _race(hall, catalog, runs_folder() / dismissal.news.log)
    except ToMenu:
        raise
    except (EOFError, Back):
        pass


def ask_offer(console: Console) -> m.Offer:
    game = console.choose("Which game?", ((name, id) for id, name in GAMES.items()), 0)
    if game == "race":
        return m.Offer(game)
    three = console.choose("How long?", [("One game", False), ("Best of three", True)], 0)
    clock = console.choose("With a clock?", [("No clock", False), ("Yes, a clock", True)], 0)
    return m.Offer(game, 3 if three else 1, clock)


def ask_fighter(console: Console, catalog: Catalog, question: str) -> Fighter | None:
    """None leaves it to chance."""
    own = [each.fighter for each in saved_fighters(catalog) if each.fighter and not each.fault]
    options: list[tuple[str, Fighter | None]] = [(f"{each.name}: your own", each) for each in own]
    options += [("Any ready-made fighter", None)]
    options += [(f"{each.name}: {each.avatar}", each) for each in ready_made(catalog)]
    return console.choose(question, options, 0)


def _race(hall: Hall, catalog: Catalog, run: Path) -> None:
    last, _ = plain_mode.sit(Session.resume(run, catalog), hall.console)
    hall.console.say(*["Saved."] * (not last.game.result))


class _Visit:
    def __init__(self, hall: Hall, catalog: Catalog) -> None:
        self.hall, self.console, self.catalog = hall, hall.console, catalog
        self.fighter: Fighter | None = None

    @property
    def room(self) -> m.RoomStatus:
        self.hall.tell()  # which raises if the hall has said why there is no room
        if not (room := self.hall.room):
            raise Dismissed(m.Closed("The room has closed."))
        return room

    def stay(self) -> None:
        try:
            self._stay()
        except (EOFError, Back):
            room = self.hall.room
            seated = room and room.phase == "playing" and room.seat != ONLOOKER
            if room and seated and not self.hall.lobby.membership().guest:
                way = "go to the lobby" if self.console.has_menu else f"enter the room {room.name}"
                self.console.say(f"Your seat is kept. To play on, {way}.")
            raise

    def _stay(self) -> None:
        self._greet(self.room)
        if not self.hall.link.updates:
            self._get_ready()
        while True:
            self._wait(lambda: bool(self.hall.link.updates))
            Conversation(RemoteClient(self.hall.link), self.console).hold()
            if self.room.seat == ONLOOKER:
                self.console.say("Stay for a rematch, or type quit.")
            else:
                self._ask_for_rematch()

    def _greet(self, room: m.RoomStatus) -> None:
        if room.invited:
            self.console.say(f"You have challenged {room.invited}.")
            self.console.say(*[unseen_challenge(room.invited)] * room.invited_busy)
        elif room.listed and not room.players[1:]:
            self.console.say("Your table is open.")
        elif not room.players[1:]:
            self.console.say(f"You are the first in the room {room.name}.")
            self.console.spell(f"Send a friend: {self.hall.lobby.room_command(room.name)}")
            if link := self.hall.lobby.room_link(room.name):
                self.console.say(f"A friend with a browser can join at {link}")
        else:
            self.console.say(*self.hall.present())
        if room.offer and room.players[1:]:
            self.console.say(f"The game is {offered(room.offer)}.")

    def _get_ready(self) -> None:
        """Whoever picks a game for two, or a fighter, is ready by that."""
        picked = self.room.seat == 0
        if not self.room.offer and not picked:
            self.console.say(f"Waiting for {self.room.players[0].name} to pick the game.")
            self._wait(lambda: bool(self.room.offer) or self.room.seat == 0)
            if offer := self.room.offer:
                self.console.say(f"The game is {offered(offer)}.")
        if not (offer := self.room.offer):
            picked, offer = True, ask_offer(self.console)
            self.hall.link.ask(m.Pick(offer))
        if offer.game == "duel":
            self.fighter = ask_fighter(self.console, self.catalog, "Which fighter?")
        elif offer.game == "race":
            question = "The race starts when all in the room are ready, so wait for your friends."
            self.console.choose(question, [("Ready", True)], 0)
        elif not picked:
            self.console.choose("Are you ready?", [("Ready", True)], 0)
        self.hall.link.ask(m.Ready(self.fighter))
        self._say_if_waiting()

    def _say_if_waiting(self) -> None:
        if not self.hall.link.updates:
            self.console.say(self._awaited())

    def _awaited(self) -> str:
        room = self.room
        if room.seat == ONLOOKER:
            return "Waiting for a rematch."
        late = [p.name for seat, p in enumerate(room.players) if seat != room.seat and not p.ready]
        if not late:
            return (
                f"Waiting for {f'{room.invited} to answer' if room.invited else 'another player'}."
            )
        what = "agree to a rematch" if room.phase == "over" else "be ready"
        return f"Waiting for {listed(late)} to {what}."

    def _wait(self, over: Callable[[], bool]) -> None:
        while not over():
            self.hall.tell()
            if (line := self.console.listen(waiting=True)) is None:
                continue
            if (words := command(line)) in ("back", "leave"):
                raise Back
            if self.hall.obey(words):
                continue
            if self.console.input.ahead:
                self.console.input.keep(line)
            else:
                self.console.say(f"No game is on yet. {self._awaited()} Type who, say or quit.")

    def _ask_for_rematch(self) -> None:
        asked = "Type rematch to play again, or press Enter to leave."
        self.console.say(asked)
        while (words := command(self.console.hear())) not in ("rematch", "yes", "y"):
            if not self.hall.obey(words):
                if words in ("", "no", "n", "back", "leave") or self.console.input.ahead:
                    raise Back
                self.console.say(asked)
        if not self.hall.ask(m.Ready(self.fighter)):
            raise Back
        self._say_if_waiting()
        self._wait(lambda: bool(self.hall.link.updates) or self._rematch_is_off())
        if not self.hall.link.updates:
            raise Back

    def _rematch_is_off(self) -> bool:
        room = self.room
        return room.phase == "over" and not room.players[room.seat].ready
