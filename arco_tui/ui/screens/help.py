"""The keys as they are bound, and the rules."""

from collections.abc import Iterable, Iterator, Sequence

from arco_tui.content.schemas.voyage import Keyword
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import ACTIONS, EVERYWHERE, PICKS, Keymap
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.text.hints import with_keys
from arco_tui.ui.widgets.base import ArcoScreen, Dialog
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import Topic, TopicBrowser
from arco_tui.wording.rules import CHAPTERS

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

_IN_A_REPLAY: Sequence[tuple[Sequence[str], str]] = (
    (("play_pause",), "play or pause"),
    (("slower", "faster"), "play slower or faster"),
    (("left", "right"), "back or on by a move"),
    (("up", "down"), "back or on by a turn"),
    (("room_back", "room_on"), "back or on by a room"),
    (("first", "last"), "to the start or the end"),
    (("jump",), "jump to a step by its number"),
    (("tip",), "ask for the coach's review"),
    (("mark_back", "mark_on"), "to its previous or next mark"),
    (("take_over",), "take over from here, in a copy"),
    (("deck", "map", "gear"), "the deck, map or gear of that moment"),
    (("inspect",), "explain a card, fighter or number"),
    (("confirm",), "list what can be done"),
)


class HelpDialog(TopicBrowser):
    """It is made before it is pushed, while the screen that it explains is still on top."""

    def __init__(self) -> None:
        app = self.app
        own = (each.own_rules() for each in app.screen_stack[::-1] if hasattr(each, "own_rules"))
        rules = next(filter(None, own), _rules(app))
        super().__init__("Help", [Topic("keys", "Keys", _keys(app)), *rules])


class RulesDialog(TopicBrowser):
    def __init__(self) -> None:
        super().__init__("Rules", list(_rules(self.app)))


def _keys(app: BaseApp) -> list[Words]:
    """First the screen's key line in full, with the rest of that screen's own actions."""
    screen, keymap = app.screen, app.keymap
    scene = screen.scene if isinstance(screen, GameScreen) else None
    game = scene.snapshot.scene if scene and scene.playable else ""
    active = {each.binding.id for each in screen.active_bindings.values() if each.binding.show}
    written = screen.hints() if isinstance(screen, ArcoScreen | Dialog) else ()
    hints = [([names] if isinstance(names, str) else names, label) for names, label in written]
    if scene and not scene.playable:
        hints = [*_IN_A_REPLAY]
    hints = [*_IN_A_FIGHT] if game == "arena" else [h for h in hints if active.intersection(h[0])]
    shown = {name for names, _ in hints for name in names}
    anywhere = [name for name, action in ACTIONS.items() if action.scope == EVERYWHERE]
    always = {n: each for n, each in ACTIONS.items() if each.scope not in ("server", "yard")}
    of_game = {name for name, each in always.items() if game in each.screens}
    own = [name for name in ACTIONS if name in active | of_game]
    here = [(keymap.label(*names), label) for names, label in hints]
    here += _rows(keymap, (name for name in own if name not in {*shown, *anywhere}))
    rest = [(keymap.label(*PICKS), "a card or choice"), *_rows(keymap, anywhere)]
    advice = _MOUSE + _DRAGGING.get(game, "")
    advice += f" Press {keymap.label('settings')} for the settings, where any key can be changed."
    if not keymap.actions("ctrl+p"):
        advice += " Ctrl+P opens the command palette, which finds any action by name."
    return [
        *_table(here),
        "",
        [(advice, "dim")],
        "",
        [("Everywhere", "accent bold")],
        *_table(rest),
    ]


def _rows(keymap: Keymap, names: Iterable[str]) -> list[tuple[str, str]]:
    return [
        (" ".join(keymap.labels(name)), ACTIONS[name].label) for name in names if name not in PICKS
    ]


def _table(rows: Sequence[tuple[str, str]]) -> list[Words]:
    width = max((len(keys) for keys, _ in rows), default=0)
    return [[(keys, "key"), " " * (width + 2 - len(keys)) + label] for keys, label in rows]


def _rules(app: BaseApp) -> Iterator[Topic]:
    keywords = app.catalog.all(Keyword)
    for chapter in CHAPTERS:
        paragraphs: list[Words] = [with_keys(chapter.text, app.keymap)]
        for keyword in (keywords[id] for id in chapter.keywords.split() if id in keywords):
            paragraphs += ["", [(f"{keyword.name}: ", "accent bold"), keyword.text]]
        yield Topic(chapter.title, chapter.title, paragraphs)
