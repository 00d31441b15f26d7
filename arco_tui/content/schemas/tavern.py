"""Definitions of the Tavern."""

from typing import Annotated

from msgspec import Meta

from arco_tui.content.schemas.base import Art, Definition, Strength, StrengthByAct


class TavernGame(Definition, frozen=True, kw_only=True):
    """How long a game is: `[tavern_game.exhibition]`, and `[tavern_game.visit]` in a run."""

    health: Annotated[int, Meta(ge=1, le=99)]
    deals: Annotated[int, Meta(ge=1, le=99)]
    hand: Annotated[int, Meta(ge=1, le=12)]
    levels: StrengthByAct = (2,)
    """The strength of the hero's opponent in each act."""


class Patron(Definition, frozen=True, kw_only=True):
    """A regular, whose seat the computer takes at this strength."""

    level: Strength
    art: Art = ()
