"""The tutorial's fights."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from arco_tui.content.schemas.base import Definition, Positive, Prose
from arco_tui.content.schemas.cards import CardId, ComboId
from arco_tui.content.schemas.fighters import CallingId, Lineup
from arco_tui.content.schemas.kit import Faces


class Task(Struct, frozen=True):
    """In its words, `{pass}` stands for the key bound to that action."""

    goal: Annotated[str, Meta(max_length=66, extra={"prose": True})]
    text: Prose
    until: str = ""
    """The arena event that completes it, such as "combo-landed". The last lasts until victory."""
    card: CardId = ""
    """The card that this event must be about. Then it counts only after the earlier tasks."""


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
    combos: Annotated[tuple[ComboId, ...], Meta(max_length=12)] | None = None
    """Those that the recruit knows beside the classics. Left out, that is all of them."""
    rehearsed: Annotated[tuple[ComboId, ...], Meta(max_length=12)] = ()
    dice: Annotated[tuple[Faces, ...], Meta(max_length=4)] = ()
    """The faces of the recruit's first dice."""
    advanced: bool = False
    """Whether it belongs to the second part, which is offered at the end of the first."""
    outro: Annotated[tuple[Prose, ...], Meta(max_length=6)] = ()
    """Paragraphs to read if it is the last of its part."""
