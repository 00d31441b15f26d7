"""The settings, with a sample of the look, and the list of keys."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import OptionList, Select, Static, Switch

from arco_tui.games.ladder import SUITS
from arco_tui.preferences import ENTRIES, PLAIN_ONLY, THEMES, settings_file
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import joined
from arco_tui.ui.keys import ACTIONS, EVERYWHERE, Hint, Keymap, bind, key_label
from arco_tui.ui.screens.rebinding import KeyDialog, rebound
from arco_tui.ui.terminal.keyboards import doubt_about_key
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.dice import DieFace, DieWidget
from arco_tui.ui.widgets.forms import Form, Picker, Row, Toggle
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, OpenEndedList
from arco_tui.ui.widgets.picture import Picture

CHOICES = {name: each.choices for name, each in ENTRIES.items() if name not in PLAIN_ONLY}
_PLACES = {
    EVERYWHERE: "on every screen",
    "hero": "while you make a hero",
    "games": "in the arena and the side games",
    "replay": "in a replay",
    "server": "on a server, in a game that you play or watch",
    **{game: f"in the {game.title()}" for game in ("duel", "ruins", "tavern")},
}
_DICE = DieFace(5), DieFace(3, focused=True), DieFace(6, "burn", "burn")


class SampleMeter(Picture[int]):
    def draw(self, canvas: Canvas, hp: int) -> None:
        canvas.bar(0, 0, 20, hp, 20, "hp", losing=4)
        canvas.text(21, 0, [(f"{hp}→", "dim"), (str(hp - 4), "focus")])


class SettingsScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    SettingsScreen { align-horizontal: center; }
    SettingsScreen #page { max-width: 110; border: round $accent; }
    SettingsScreen Form { width: 3fr; }
    SettingsScreen Row > .label { width: 28; color: $ink; }
    SettingsScreen #keys { border-top: solid $frame; border-title-color: $accent; }
    SettingsScreen OpenEndedList { height: 100%; }
    SettingsScreen #side { width: 2fr; padding: 0 1 0 2; }
    SettingsScreen #about { height: 5; }
    SettingsScreen DieWidget { width: 9; height: 5; }
    SettingsScreen SampleMeter { height: 1; margin-top: 1; }
    SettingsScreen #kept { margin-top: 1; }
    SettingsScreen.-tall #page { padding: 1; }
    """
    BINDINGS = [bind(name, f"into_list('{name}')") for name in ("last", "page_down")]

    def __init__(self) -> None:
        super().__init__()
        self.keys = OpenEndedList()
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        with Horizontal(id="page") as page:
            page.border_title = "Settings"
            with Form():
                yield from (Row(ENTRIES[name].label, self._control(name)) for name in CHOICES)
                with Vertical(id="keys") as keys:
                    keys.border_title = " Keys "
                    yield self.keys
            with Vertical(id="side"):
                yield self._about
                yield HorizontalGroup(*map(DieWidget, _DICE))
                yield SampleMeter(14)
                suits = [[(f"{suit} {name.title()}", name)] for name, suit in SUITS.items()]
                yield Static(content([*joined(suits[:2], "  "), "\n", *joined(suits[2:], "  ")]))
                yield Static(self._where_kept(), id="kept")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        change: Hint = (("left", "right"), "change")
        if self._current not in CHOICES:
            change = ("confirm", "rebind" if self._current else "reset")
        return [(("up", "down"), "choose"), change, ("back", "back")]

    def on_mount(self) -> None:
        self._list_keys()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_select_changed(self, event: Select.Changed) -> None:
        self._change(str(event.select.id), event.value)

    def on_switch_changed(self, event: Switch.Changed) -> None:
        self._change(str(event.switch.id), event.value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if name := self.keys.choices[event.option_index].value:
            self.app.push_screen(KeyDialog(name, partial(self._rebind, name)))
        else:
            self.app.say("Every key is back to its default.")
            self._change("keys", {})

    async def action_into_list(self, action: str) -> None:
        self.set_focus(self.keys)
        await self.keys.run_action(action)

    @property
    def _current(self) -> str:
        """The name of the focused setting or action; empty for the reset."""
        if self.focused is self.keys and self.keys.current:
            return str(self.keys.current.value)
        holders = self.focused.ancestors_with_self if self.focused else ()
        return next((each.id for each in holders if each.id in CHOICES), "")

    def _control(self, name: str) -> Toggle | Picker[str]:
        value = getattr(self.app.settings, name)
        if isinstance(value, bool):
            return Toggle(value, id=name)
        labels = {str(theme): label for theme, label in THEMES.items()}
        options = [(labels.get(each, each.capitalize()), each) for each in map(str, CHOICES[name])]
        return Picker(options, value, id=name)

    def _where_kept(self) -> Content:
        if problems := self.app.settings.problems:
            return content(f"Nothing is saved until this is mended: {problems[0]}", "warn")
        return content("" if self.app.lobby else f"Kept in {settings_file()}", "dim")

    def _list_keys(self) -> None:
        rows = []
        for name, action in ACTIONS.items():
            place = f"{action.scope.title()}: " * (action.scope != EVERYWHERE)
            bound = joined([[(key, "key")] for key in self.app.keymap.labels(name)], " ")
            rows.append(Choice([(place, "dim"), action.label], note=bound, value=name))
        self.keys.set_choices([*rows, Choice("Reset all keys", value="")])

    def _explain(self) -> None:
        if action := ACTIONS.get(name := self._current):
            place = _PLACES.get(action.scope, f"in the {action.scope}")
            about = f"Works {place}. Its default is {', '.join(map(key_label, action.keys))}."
        else:
            about = ENTRIES[name].about if name else "Every action gets its default key back."
        self._about.update(content(about), layout=False)

    def _rebind(self, name: str, key: str) -> None:
        own = rebound(self.app.settings.keys, name, key)
        before, after = self.app.keymap, Keymap(own)
        news = [
            f"“{action.label}” is now on {after.label(other)}."
            for other, action in ACTIONS.items()
            if other != name and after.keys[other] != before.keys[other]
        ]
        if doubt := doubt_about_key(key):
            news.append(f"{key_label(key)} works here, but {doubt}.")
        if news:
            self.app.say(" ".join(news))
        self._change("keys", own)

    def _change(self, name: str, value: object) -> None:
        """It takes effect even if it cannot be saved."""
        if value != getattr(self.app.settings, name):
            setattr(self.app.settings, name, value)
            self.app.apply_settings()
            if name == "keys":
                self._list_keys()
            self.app.settings.save()
