"""The names that players go by."""

import unicodedata

from arco_tui.journal.lobby import LONGEST_NAME


def display_name(wish: str) -> str:
    """Only what prints, and takes up room when it does."""
    letters = unicodedata.normalize("NFKC", " ".join(wish[:200].split()))
    shown = "".join(c for c in letters if c.isprintable() and not unicodedata.combining(c))
    return shown.strip()[:LONGEST_NAME].strip()
