"""Other ways to play a run: edicts, and the challenges that are built from them."""

from arco_tui.content.schemas.base import Definition


class Edict(Definition, frozen=True, kw_only=True):
    """A rule that changes a whole run, stated in its `text`."""


class Challenge(Definition, frozen=True, kw_only=True):
    """A fixed hero, deck and edicts around one idea, which its `text` states."""
