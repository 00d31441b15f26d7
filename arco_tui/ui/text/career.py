"""A career in words, for the screens that tell of it."""

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.career import Laurel
from arco_tui.engine.text import listed
from arco_tui.journal.career.goals import Goal
from arco_tui.journal.career.honours import opens
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.text.captions import act_label

EARNED, UNEARNED = ("★ ", "gold"), ("· ", "faint")


def titled(name: str, title: str) -> str:
    return f"{title} {name}".strip()


def how_far(act: int, floor: int) -> str:
    return act_label(act) + f", floor {floor}" * bool(floor)


def goal_words(goal: Goal, key: str) -> list[Span]:
    return [(f"{key} ", "key"), ("Next goal: ", "accent bold"), (goal.sentence, "")]


def prize_words(laurel: Laurel, lore: Lore) -> Words:
    gains = opens(laurel, lore)
    return [("Opens ", "dim"), (listed(gains), "hype"), (".", "dim")] if gains else ""
