"""The lines of a career file. They are stored, so fields are only ever added, with defaults."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from arco_tui.engine.game import Result, tagged
from arco_tui.journal import venue
from arco_tui.journal.format import BOT, CHALLENGE, CUSTOM, ENCORE, MODDED, TAKEN_OVER

Time = Annotated[datetime, Meta(tz=True)]
Mode = Literal["ranked", "challenge", "encore", "custom", "practice"]
Things = dict[str, tuple[str, ...]]
"""Ids, by the name of their TOML table."""
Peak = tuple[int, int]
"""An amount, and the step at which to see it."""


class _Entry(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="entry", tag=tagged()):
    pass


class Voyage(_Entry, frozen=True, kw_only=True):
    """The facts of one finished run. It has no seed, which may be a server's secret."""

    started: Time
    """This names the run, since every copy of its log has the same."""
    ended: Time
    log: str
    size: int
    steps: int
    """With its name and its size in bytes, the log's last step."""
    mode: Mode
    modded: bool = False
    marks: tuple[str, ...] = ()
    season: int = 1
    archetype: str
    hat: str
    weapon: str
    name: str = ""
    kit: str = ""
    tier: int = 0
    daily: str = ""
    edicts: tuple[str, ...] = ()
    challenge: str = ""
    result: Result
    score: int = 0
    act: int = 0
    floor: int = 0
    hp: int = 0
    gold: int = 0
    turns: int = 0
    slain_by: str = ""
    rooms: dict[str, int] = {}
    wins: dict[str, int] = {}
    """The fights and side games won, by game."""
    biggest_turn: Peak = (0, 0)
    biggest_roar: Peak = (0, 0)
    cards: dict[str, Peak] = {}
    combos: dict[str, Peak] = {}
    """How often each was played or landed, and when first."""
    held: Things = {}
    """What the hero had at the end, and the wines that it drank."""
    met: Things = {}
    taken: Things = {}
    """Only what no earlier line has. An enemy is taken by being beaten."""

    @property
    def won(self) -> bool:
        return self.result == "won"

    @property
    def callings(self) -> tuple[str, str]:
        return pair(self.hat, self.weapon)


class Award(_Entry, frozen=True):
    """A laurel, earned for good at a step of the run that `started` then."""

    laurel: str
    started: Time
    step: int
    earned: Time


class Credit(_Entry, frozen=True):
    """One of the several runs that a laurel takes. Those with the same `key` count once."""

    laurel: str
    key: str


class Outfit(_Entry, frozen=True):
    """A title, and the ids of two styles. The last such line holds."""

    title: str = ""
    dice: str = ""
    cards: str = ""


Entry = Voyage | Award | Credit | Outfit


def pair(hat: str, weapon: str) -> tuple[str, str]:
    return min(hat, weapon), max(hat, weapon)


def is_own(marks: Collection[str]) -> bool:
    """Whether a run is the player's, rather than a bot's or a copy that was taken over."""
    return BOT not in marks and TAKEN_OVER not in marks


def is_modded(marks: Collection[str]) -> bool:
    """A server's mods are the same for everybody, and so set no run apart."""
    return MODDED in marks and MODDED in venue.current.unranked


def mode_of(marks: Collection[str]) -> Mode:
    """What a run counts for, mods aside."""
    bars = venue.current.unranked.intersection(marks) - {MODDED}
    if not bars:
        return "ranked"
    if bars == {CHALLENGE}:
        return "challenge"
    if bars == {ENCORE}:
        return "encore"
    return "custom" if bars <= {CHALLENGE, CUSTOM, ENCORE} else "practice"
