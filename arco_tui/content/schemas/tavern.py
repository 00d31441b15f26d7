"""Definitions of the Tavern."""

from typing import Annotated

from msgspec import Meta

from arco_tui.content.schemas.base import Art, Definition

Strength = Annotated[int, Meta(ge=1, le=3)]


class TavernGame(Definition, frozen=True, kw_only=True):
    """How long a game is: `[tavern_game.exhibition]`, and `[tavern_game.visit]` in a run."""

    health: Annotated[int, Meta(ge=1, le=99)]
    deals: Annotated[int, Meta(ge=1, le=99)]
    hand: Annotated[int, Meta(ge=1, le=12)]
    levels: Annotated[tuple[Strength, ...], Meta(min_length=1, max_length=9)] = (2,)
    """The strength of the hero's opponent in each act."""


class Patron(Definition, frozen=True, kw_only=True):
    """A regular, whose seat the computer takes at this strength."""

    level: Strength
    art: Art = ()


KINDS: tuple[type[Definition], ...] = (TavernGame, Patron)
