"""What an archetype's voyage is about."""

from typing import Annotated

from msgspec import Meta

from arco_tui.content.schemas.base import Definition, Prose


class Story(Definition, frozen=True, kw_only=True):
    """Its id is the archetype's. `{name}` in any part stands for the hero's name."""

    start: Prose = ""
    bosses: Annotated[tuple[Prose, ...], Meta(max_length=9)] = ()
    """Told after each act's boss but the last."""
    won: Prose = ""
    lost: Prose = ""
