"""Definitions of the Tavern."""

from arco_tui.content.schemas.base import Definition

KINDS: tuple[type[Definition], ...] = ()
