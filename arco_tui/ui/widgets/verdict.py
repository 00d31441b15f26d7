"""The banner that says how a side game ended."""

from textual.widgets import Static

from arco_tui.engine.game import Result
from arco_tui.games.side import Concession, concession_in_words
from arco_tui.matches.seating import Seating
from arco_tui.ui.text.content import paragraphs

LONGEST_SPACED = 24


class Verdict(Static):
    """Hidden until there is a result. Its scene's stylesheet says where it stands."""

    DEFAULT_CSS = """
    Verdict {
        display: none; width: 56; height: 4; background: $panel; border: double $warn;
        text-align: center; text-wrap: nowrap; text-overflow: ellipsis;
        &.-gold { border: double $gold; }
        &.-bad { border: double $bad; }
    }
    """

    def __init__(self, victory: str = "VICTORY") -> None:
        super().__init__()
        self.victory = victory

    def show(
        self, result: Result | None, detail: str, seating: Seating, conceded: Concession | None
    ) -> None:
        """The result speaks for seat 0, and the `detail` is for a game that was played out."""
        self.display = result is not None
        if result is None:
            return
        title, role = "A DRAW" if result == "drawn" else "UNFINISHED", "warn"
        if result in ("won", "lost"):
            winner = int(result == "lost")
            if seating.you is None:
                title, role = f"{seating.names[winner].upper()} WINS", "gold"
            else:
                title, role = (self.victory, "gold") if winner == seating.you else ("DEFEAT", "bad")
            if conceded:
                detail = concession_in_words(seating.called(1 - winner), conceded)
        self.set_class(role == "gold", "-gold").set_class(role == "bad", "-bad")
        if len(title) <= LONGEST_SPACED and title.isascii():
            title = " ".join(title)
        self.update(paragraphs([(f"✦  {title}  ✦", f"{role} bold")], detail), layout=False)
