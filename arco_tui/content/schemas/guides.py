"""The side games' guided games. In each table the entry `standard` is the one in use."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition, Name, Positive, Stats, names, refers
from arco_tui.content.schemas.duel import Avatar, DuelCardId, Size
from arco_tui.content.schemas.lessons import Task
from arco_tui.content.schemas.ruins import Ruin

Script = Annotated[str, Meta(max_length=60)]
"""One decision, written in its game's own way."""
Caption = Annotated[str, Meta(max_length=200, extra={"prose": True})]


class ScriptedTask(Task, frozen=True, kw_only=True):
    move: Script
    """All that the player may do."""
    replies: Annotated[tuple[Script, ...], Meta(max_length=9)] = ()
    """What the computer then does."""


class Guide(Definition, frozen=True, kw_only=True):
    """Its `text` says what the game is, wherever the guide is offered."""

    door: Annotated[str, refers("event")]
    """The event at which a run offers it."""
    seed: str
    tasks: Annotated[tuple[ScriptedTask, ...], Meta(min_length=1, max_length=20)]
    outro: Caption


class Duellist(Struct, frozen=True):
    name: Name
    avatar: Avatar
    moves: Annotated[tuple[DuelCardId, ...], Meta(min_length=1, max_length=30)]
    """In the order in which they are drawn."""


class DuelGuide(Guide, frozen=True, kw_only=True):
    """A decision is the ids of the cards that are played together, or `pass`."""

    fighters: tuple[Duellist, Duellist]
    stats: Stats
    health: Size
    resource: DuelCardId
    """What all their health is made of."""


class RuinsGuide(Guide, frozen=True, kw_only=True):
    """A decision is a move's text."""

    ruin: Ruin
    stats: Stats
    hp: Positive
    wines: Annotated[tuple[Annotated[str, names("wine")], ...], Meta(max_length=3)] = ()

    def faults(self, lore: Lore) -> Iterator[str]:
        return (f"ruin: {fault}" for fault in self.ruin.faults(lore))


PlayingCards = Annotated[
    tuple[Annotated[str, Meta(pattern=r"^([2-9ajqk]|10)[shdc]\Z")], ...], Meta(max_length=52)
]


class TavernGuide(Guide, frozen=True, kw_only=True):
    """A decision is `play` and a card, `discard` and some cards, or `pass`."""

    game: Annotated[str, names("tavern_game")]
    decks: tuple[PlayingCards, PlayingCards]
    """The top of each seat's deck."""


GUIDES: dict[str, type[Guide]] = {"duel": DuelGuide, "ruins": RuinsGuide, "tavern": TavernGuide}


def guides_in(lore: Lore) -> dict[str, Guide]:
    """By the name of their game."""
    found = {game: lore.all(kind).get("standard") for game, kind in GUIDES.items()}
    return {game: guide for game, guide in found.items() if guide}
