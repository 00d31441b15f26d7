"""What a player's process and the server's hall say to each other: a line of JSON each."""

import re
import unicodedata
from typing import Literal, get_args

from msgspec import Struct

from arco_tui.engine.errors import HallError
from arco_tui.engine.text import quoted
from arco_tui.games.duel.fighter import Fighter
from arco_tui.matches.clocks import Clock
from arco_tui.matches.packing import PackedUpdate

GameName = Literal["duel", "tavern", "ruins", "race"]
GAME_NAMES: tuple[GameName, ...] = get_args(GameName)
RATED_GAMES: tuple[GameName, ...] = ("duel", "tavern", "ruins")

PHRASES = ("Hail!", "Good luck.", "Well struck.", "Ouch.", "Let me think.", "Good game.")
"""All that a player can say."""
SHOUTS = ("Bravo!", "Again! Again!", "Finish it!", "Look out!", "Ooooh!", "Take heart!")
"""All that a watcher can."""

MOST_RACERS = 8
LONGEST_ROOM_NAME = 32


def room_name(written: str) -> str:
    """Letter case makes no difference."""
    name = unicodedata.normalize("NFKC", written.strip()).casefold()
    letters = "".join(each for each in name if not unicodedata.category(each).startswith("M"))
    if len(name) > LONGEST_ROOM_NAME or not re.fullmatch(r"\w[\w.-]*", letters):
        rule = f"one word of up to {LONGEST_ROOM_NAME} letters, digits and hyphens"
        raise HallError(f"{quoted(written)} cannot be a room's name, which is {rule}")
    return name


class Offer(Struct, frozen=True):
    """What a room is for. A race is always one run, with no clock."""

    game: GameName = "duel"
    best_of: Literal[1, 3] = 1
    clock: bool = False


class _Message(Struct, frozen=True, tag=True):
    pass


# From a player. Each is answered by a `Reply`, which follows all the news that it caused.


class Enter(_Message, frozen=True):
    """Make this room, join it, come back to a match in it, or else watch that match."""

    room: str
    program: bool = False
    """A program plays one game with no clock, and never watches."""


class OpenTable(_Message, frozen=True):
    """Make a room that the lobby lists."""

    offer: Offer


class Challenge(_Message, frozen=True):
    """Make a room for one other player, who accepts by entering it."""

    player: str
    offer: Offer


class Decline(_Message, frozen=True):
    room: str


class Pick(_Message, frozen=True):
    """Say what the room is for, as its first comer."""

    offer: Offer


class Ready(_Message, frozen=True):
    """Play starts when all in the room are, and they are two or more. It asks for a rematch too."""

    fighter: Fighter | None = None
    """For a duel. With none, the seed picks a ready-made one."""


class Submit(_Message, frozen=True):
    move: str
    number: int
    step: int


class Resign(_Message, frozen=True):
    pass


class Claim(_Message, frozen=True):
    """Take the match from a player who has been away too long."""


class Say(_Message, frozen=True):
    words: str


class Watch(_Message, frozen=True):
    """Join the stands of a player's match, or of the game that the player has alone."""

    player: str


class Leave(_Message, frozen=True):
    """Leave the room or the stands. A seat in a match is kept."""


class ListLobby(_Message, frozen=True):
    pass


class ListRatings(_Message, frozen=True):
    game: GameName


Request = (
    (Enter | OpenTable | Challenge | Decline | Pick | Ready | Leave)
    | (Submit | Resign | Claim)
    | (Say | Watch | ListLobby | ListRatings)
)


# From the hall.


class Table(Struct, frozen=True):
    """A room as the lobby lists it."""

    room: str
    offer: Offer
    names: tuple[str, ...]
    """Who is at it; in a match of the player's own, the opponent."""
    player: str = ""
    """The id of the first of them."""


class Person(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    yours: bool
    guest: bool
    doing: Literal["", "playing", "waiting", "in a match", "watching"]
    ratings: dict[str, int]
    why_no_challenge: str
    watchable_match: bool


class Listing(Struct, frozen=True):
    people: tuple[Person, ...]
    tables: tuple[Table, ...]
    unfinished: tuple[Table, ...]
    """The player's own matches, to go back to."""
    matches: tuple[Table, ...] = ()
    """Those that the player may watch. `room` is empty, and `player` is one who is present."""


class Rated(Struct, frozen=True):
    """A line of a game's board."""

    place: int
    name: str
    yours: bool
    rating: int
    won: int
    drawn: int
    lost: int


class Reply(_Message, frozen=True):
    refusal: str = ""
    listing: Listing | None = None
    ratings: tuple[Rated, ...] = ()


class Seated(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    rating: int | None
    ready: bool
    away: bool
    clock: Clock | None


class RoomStatus(Struct, frozen=True, kw_only=True):
    name: str
    """Empty for a watcher, as a name is the key to a room."""
    offer: Offer | None
    """None until seat 0 has picked."""
    phase: Literal["waiting", "playing", "over"]
    seat: int
    players: tuple[Seated, ...]
    listed: bool = False
    invited: str = ""
    """The name of the player who has been challenged, and has yet to come."""
    paused: bool = False
    claim_from: float | None = None
    """The moment, by `time.monotonic`, from which this player may claim the match."""
    invited_busy: bool = False
    """Whether the one who has been challenged is in a game, where no challenge is announced."""
    number: int = 1
    """Which game of the match is on."""

    def clocks_start_in(self, now: float) -> float | None:
        """Seconds, or 0 once they have. None if there are none, or they are paused."""
        starts = [p.clock.since for p in self.players if p.clock and p.clock.since is not None]
        return max(0, min(starts) - now) if starts else None


class Status(_Message, frozen=True):
    """Sent whenever any of it changes."""

    room: RoomStatus | None = None
    challenges: tuple[Table, ...] = ()
    stands: tuple[str, ...] = ()
    """Who is watching the game that this player plays or watches."""
    dropped_from: str = ""
    """The room of a match that the player was in when the link dropped."""
    watching_as: str = ""
    """The player's own name, if it is among the `stands`."""


class Said(_Message, frozen=True):
    name: str
    words: str
    shouted: bool
    yours: bool = False


class Closed(_Message, frozen=True):
    """The player is no longer in the room or the stands, through no act of their own."""

    reason: str


class RaceBegan(_Message, frozen=True):
    """The room is no more, and this run is in the player's history, to be continued."""

    log: str


News = Reply | Status | PackedUpdate | Said | Closed | RaceBegan
