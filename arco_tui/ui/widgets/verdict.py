"""The banner that says how a side game ended."""

from textual.widgets import Static

from arco_tui.engine.game import Result
from arco_tui.ui.text.content import paragraphs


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

    def show(self, result: Result | None, detail: str = "", two_people: bool = False) -> None:
        self.display = result is not None
        if result is None:
            return
        title, role = "A DRAW" if result == "drawn" else "UNFINISHED", "warn"
        if result in ("won", "lost") and two_people:
            title, role = f"PLAYER {1 if result == 'won' else 2} WINS", "gold"
        elif result in ("won", "lost"):
            title, role = (self.victory, "gold") if result == "won" else ("DEFEAT", "bad")
        self.set_class(role == "gold", "-gold").set_class(role == "bad", "-bad")
        self.update(
            paragraphs([(f"✦  {' '.join(title)}  ✦", f"{role} bold")], detail), layout=False
        )
