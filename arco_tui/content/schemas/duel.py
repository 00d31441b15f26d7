"""Definitions of the Duel."""

from arco_tui.content.schemas.base import Definition

KINDS: tuple[type[Definition], ...] = ()
