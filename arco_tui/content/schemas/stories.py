"""What an archetype's voyage is about."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Cosmetic
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.engine.text import unknown

Passage = Annotated[str, Meta(max_length=320, extra={"prose": True})]
"""As much as the smallest screen has room for."""


class Story(Cosmetic, frozen=True, kw_only=True):
    """Its id is the archetype's. Any part may be left out."""

    start: Passage = ""
    bosses: Annotated[tuple[Passage, ...], Meta(max_length=9)] = ()
    """Told after each act's boss but the last."""
    won: Passage = ""
    lost: Passage = ""
    encore: Passage = ""

    def faults(self, lore: Lore) -> Iterator[str]:
        if self.id not in lore.all(Archetype):
            yield unknown("archetype", self.id, lore.all(Archetype))
