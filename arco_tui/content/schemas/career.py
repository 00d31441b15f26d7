"""What a career earns: laurels, and the styles that they open."""

from typing import Annotated, Literal

from arco_tui.content.schemas.base import Definition, Name, refers


class Laurel(Definition, frozen=True, kw_only=True):
    """Something to achieve in a run, which its `text` states."""

    kit: Annotated[str, refers("starting_kit")] = ""
    title: Name = ""
    style: Annotated[str, refers("style")] = ""
    """With the kit and the title, what earning it opens."""


class Style(Definition, frozen=True, kw_only=True):
    """A look for the player's dice or cards. It changes no rule."""

    of: Literal["dice", "cards"]
