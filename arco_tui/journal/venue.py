"""Where the game is played, which settles what counts and what is kept secret."""

from collections.abc import Collection
from pathlib import Path

from arco_tui.journal.format import UNRANKED


class Venue:
    """A player's own machine. It has no secrets, so its records are on the player's honour."""

    unranked: frozenset[str] = UNRANKED
    """The marks that keep a run out of the records here."""
    ranks_typed_seeds = True
    dailies_expire = False
    """Whether a daily run must end within its day to be ranked."""
    why_no_taking_over = ""
    """Set for somebody who may only watch."""

    def is_fair(self, marks: Collection[str]) -> bool:
        return self.unranked.isdisjoint(marks)

    def run_seed(self) -> str | None:
        """The seed of a new ranked run, if it is not to be an ordinary one."""
        return None

    def daily_seed(self, day: str) -> str | None:
        """The seed of a day's run, if it is not the one that anybody can work out."""
        return None

    def has_tried(self, day: str) -> bool:
        """Whether the day's try is spent, whatever has become of its log."""
        return False

    def why_no_practice(self, day: str) -> str:
        """Why the day's run cannot be started again yet."""
        return ""

    def hides_seed(self, seed: str, daily: str, may_yet_rank: bool) -> bool:
        return False

    def why_withheld(self, seed: str) -> str:
        """Why a log with this seed cannot yet be replayed, exported, taken over or coached."""
        return ""

    def why_no_watching(self, log: Path, seed: str, daily: str) -> str:
        return ""


current = Venue()
"""A server puts its own here, in each player's process."""
