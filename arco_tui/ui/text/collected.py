"""How the compendium marks what the player has met, taken and won with."""

from arco_tui.journal.career.collection import Collection
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.text.entries import Entry
from arco_tui.wording.compendium import marks

_SIGNS: dict[str, Span] = {"met": ("○", "dim"), "taken": ("●", "good"), "won with": ("★", "gold")}


def noted(entry: Entry, collection: Collection) -> Words:
    """Its note, and then its sign or the room for one."""
    mark = collection.mark(*entry.key) if entry.key else ""
    return [f"{entry.note} ", _SIGNS.get(mark, " ")]


def legend(kind: str) -> Words:
    return joined([[_SIGNS[mark], f" {word}"] for mark, word in marks(kind).items()], "  ")
