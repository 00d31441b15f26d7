"""The keys as they are bound, and the rules."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from arco_tui.content.schemas.voyage import Keyword
from arco_tui.ui.legacy.hints import with_keys
from arco_tui.ui.legacy.keys import ACTIONS, EVERYWHERE, PICKS, key_label
from arco_tui.ui.legacy.overlays.rules import CHAPTERS
from arco_tui.ui.legacy.widgets.browser import Browser, Topic
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

_MOUSE = "The mouse works too: click to choose, and right-click to inspect."
_DRAGGING = {"arena": " Drag a die to a card.", "duel": " Drag one card to another to join them."}

_IN_A_FIGHT: Sequence[tuple[Sequence[str], str]] = (
    (PICKS, "pick a card; again, another die"),
    (("left", "right"), "try another die"),
    (("up", "down"), "aim at another enemy"),
    (("confirm",), "play what is picked"),
    (("pass",), "pass: end your turn"),
    (("wind_up",), "wind up: discard to climb the ladder"),
    (("undo",), "undo, as far as the last roll or draw"),
    (("wine",), "drink wine, for no die"),
    (("reroll",), "reroll a die, if you have rerolls"),
    (("inspect",), "explain a card, fighter or number"),
    (("tip",), "ask the coach what to play"),
    (("deck",), "draw pile and discards"),
    (("combos",), "the combo book"),
    (("log",), "the fight so far, blow by blow"),
)
"""The key line has room for a word each, and only for what can be done just now."""


class HelpPage(Browser):
    def __init__(self, ui: "Shell") -> None:
        rules = next(filter(None, (page.own_rules() for page in reversed(ui.pages))), _rules(ui))
        super().__init__(ui, "Help", [Topic("keys", "Keys", _keys(ui)), *rules])


class RulesPage(Browser):
    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui, "Rules", list(_rules(ui)))


def _keys(ui: "Shell") -> list[Words]:
    """First the key line of the page beneath in full, with the rest of that page's own actions."""
    hints: list[tuple[Sequence[str], str]]
    hints = [([keys] if isinstance(keys, str) else keys, label) for keys, label in ui.top.hints()]
    if ui.top.scope == "arena":
        hints = list(_IN_A_FIGHT)
    shown = {action for actions, _ in hints for action in actions}
    here = [(ui.keymap.label(*actions), label) for actions, label in hints if actions]
    here += [row for name, row in _bound(ui, ui.top.scope).items() if name not in shown]
    anywhere = [(ui.keymap.label(*PICKS), "a card or choice"), *_bound(ui, EVERYWHERE).values()]
    change = f"{ui.keymap.label('settings')} opens the settings, where any key can be changed."
    return [
        *_table(here),
        "",
        [(f"{_MOUSE}{_DRAGGING.get(ui.top.scope, '')} {change}", "dim")],
        "",
        [("Everywhere", "accent bold")],
        *_table(anywhere),
    ]


def _bound(ui: "Shell", scope: str) -> dict[str, tuple[str, str]]:
    return {
        name: (" ".join(map(key_label, ui.keymap.keys[name])), action.label)
        for name, action in ACTIONS.items()
        if scope in action.screens and name not in PICKS
    }


def _table(rows: Sequence[tuple[str, str]]) -> list[Words]:
    width = max((len(keys) for keys, _ in rows), default=0)
    return [[(keys, "key"), " " * (width + 2 - len(keys)) + label] for keys, label in rows]


def _rules(ui: "Shell") -> Iterator[Topic]:
    keywords = ui.catalog.all(Keyword)
    for chapter in CHAPTERS:
        paragraphs: list[Words] = [with_keys(chapter.text, ui.keymap)]
        for keyword in (keywords[id] for id in chapter.keywords.split() if id in keywords):
            paragraphs += ["", [(f"{keyword.name}: ", "accent bold"), keyword.text]]
        yield Topic(chapter.title, chapter.title, paragraphs)
