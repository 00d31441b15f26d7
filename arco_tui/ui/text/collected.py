"""How the compendium marks what the player has met, taken and won with."""

from collections.abc import Sequence

from arco_tui.journal.career.collection import Collection
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.text.entries import Entry

_SIGNS: dict[str, Span] = {"met": ("○", "dim"), "taken": ("●", "good"), "won with": ("★", "gold")}
_SAILED = {"taken": "sailed", "won with": "won with"}
_WORDS = {
    "Enemies": {"met": "met", "taken": "beaten"},
    "Keywords": {},
    "Heroes": _SAILED,
    "Kits": _SAILED,
    "Edicts": {"taken": "sailed under", "won with": "won under"},
    "Challenges": {"taken": "tried", "won with": "won"},
    "Laurels": {"won with": "earned"},
}
"""The marks that a kind can have, and its words for them, where those are not the usual ones."""


def noted(entry: Entry, collection: Collection) -> Words:
    """Its note, and then its sign or the room for one."""
    mark = collection.mark(*entry.key) if entry.key else ""
    return [f"{entry.note} ", _SIGNS.get(mark, " ")]


def legend(kind: str) -> Words:
    return joined([[_SIGNS[mark], f" {word}"] for mark, word in _words(kind).items()], "  ")


def progress(kind: str, listed: Sequence[Entry], collection: Collection) -> str:
    """Such as "61 of 240 met". Empty if none of these can be."""
    keys = [each.key for each in listed if each.key]
    if not keys:
        return ""
    marked = sum(bool(collection.mark(*key)) for key in keys)
    return f"{marked} of {len(keys)} {next(iter(_words(kind).values()))}"


def _words(kind: str) -> dict[str, str]:
    return _WORDS.get(kind, {mark: mark for mark in _SIGNS})
