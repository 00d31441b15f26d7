"""The tutorial's fights."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from arco_tui.content.schemas.base import Definition, Positive, Prose
from arco_tui.content.schemas.cards import CardId
from arco_tui.content.schemas.fighters import CallingId, Lineup


class Task(Struct, frozen=True):
    """In its words, `{pass}` stands for the key bound to that action."""

    goal: Annotated[str, Meta(max_length=66, extra={"prose": True})]
    text: Prose
    until: str = ""
    """The arena event that completes it, such as "combo-landed". The last lasts until victory."""


class Lesson(Definition, frozen=True, kw_only=True):
    number: Positive
    intro: Annotated[tuple[Prose, ...], Meta(max_length=12)]
    """Paragraphs to read before the fight."""
    seed: str
    hp: Positive
    callings: tuple[CallingId, CallingId]
    deck: Annotated[tuple[CardId, ...], Meta(min_length=1, max_length=30)]
    enemies: Lineup
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1, max_length=12)]
    conceals: tuple[Literal["ladder", "crowd"], ...] = ()
    """The parts of the fight that are kept out of sight, because a later lesson teaches them."""
