"""Definitions of the Ruins."""

from arco_tui.content.schemas.base import Definition

KINDS: tuple[type[Definition], ...] = ()
