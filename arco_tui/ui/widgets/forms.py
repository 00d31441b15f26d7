"""Textual's controls, one row high and on keys that the player can rebind, and a form of them."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from textual import events, getters
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Select, Static, Switch

from arco_tui.engine.letters import clusters
from arco_tui.ui.art.words import Words, spans, width_of
from arco_tui.ui.keys import bind
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base_app import BaseApp

T = TypeVar("T", bound=Hashable)


class Picker(Select[T], inherit_bindings=False):
    """Left and right step through its values. A click, Space or the confirm key lists them.

    Like any `Select`, it posts `Changed` as it is mounted too.
    """

    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("confirm", priority=True),
        bind("up", "in_list('cursor_up')", priority=True),
        bind("down", "in_list('cursor_down')", priority=True),
        bind("back", "in_list('dismiss')", priority=True),
        Binding("space", "show_overlay"),
    ]

    app = getters.app(BaseApp)

    def __init__(
        self,
        options: Iterable[tuple[Words, T]],
        value: T | None = None,
        *,
        id: str | None = None,
        confirm_opens: bool = True,
    ) -> None:
        """Unless `confirm_opens`, that key is left to the screen while the list is shut."""
        self._listed, self._confirm_opens = list(options), confirm_opens
        super().__init__(
            [(content(label), each) for label, each in self._listed],
            value=self._listed[0][1] if value is None else value,
            allow_blank=False,
            type_to_search=False,
            id=id,
        )

    def show(self, value: T, options: Iterable[tuple[Words, T]] = ()) -> None:
        """Take this value, and any new options, without posting `Changed`."""
        with self.prevent(Select.Changed):
            if (listed := list(options)) and listed != self._listed:
                self._listed = listed
                self.set_options((content(label), each) for label, each in listed)
                # The same value may have another label.
                self.mutate_reactive(Select.value)  # type: ignore[misc]
            self.value = value

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "show_overlay":
            return "confirm" not in self.app.keymap.actions("space")
        return self.expanded or action == "step" or (action == "confirm" and self._confirm_opens)

    def action_step(self, by: int) -> None:
        values = [each for _, each in self._listed]
        at = next(n for n, each in enumerate(values) if each == self.value)
        self.value = values[(at + by) % len(values)]

    def action_confirm(self) -> None:
        if self.expanded:
            self.query_one(OptionList).action_select()
        else:
            self.action_show_overlay()

    async def action_in_list(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)


class Stepper(Static, can_focus=True):
    """An amount between two arrows. It only asks for a step: its owner shows what came of that."""

    BINDINGS = [bind("left", "step(-1)"), bind("right", "step(1)")]

    @dataclass
    class Stepped(Message):
        stepper: "Stepper"
        by: int

    def __init__(self, words: Words = "", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._words = words

    def show(self, words: Words) -> None:
        if words != self._words:
            self._words = words
            self.refresh()

    def render(self) -> Content:
        gap = " " * (self.size.width - 3 - width_of(self._words))
        return content([("◂ ", "dim"), *spans(self._words), gap, ("▸", "dim")])

    def action_step(self, by: int) -> None:
        self.post_message(self.Stepped(self, by))

    def on_click(self, event: events.Click) -> None:
        if not 3 <= event.x < self.outer_size.width - 3:
            self.action_step(-1 if event.x < 3 else 1)


class Toggle(Switch, inherit_bindings=False):
    """It says "on" or "off", as a bare slider would say little without colour."""

    BINDINGS = [bind(name, "toggle_switch") for name in ("confirm", "left", "right")]

    def __init__(self, value: bool = False, *, id: str | None = None) -> None:
        super().__init__(value, animate=False, id=id)

    def render(self) -> Content:
        return content([("──●", "good"), " on"] if self.value else [("○──", "dim"), " off"])


class Field(Input):
    """A line of any script, up to a limit by `measure`. What is pasted is cut to fit."""

    BINDINGS = [bind("confirm", "submit")]
    MOST_CHARACTERS = 400
    """Whatever the measure, as marks have no width."""

    def __init__(
        self,
        value: str = "",
        limit: int = 40,
        placeholder: str = "",
        *,
        measure: Callable[[str], int] = len,
        id: str | None = None,
    ) -> None:
        super().__init__(value, placeholder, select_on_focus=False, id=id)
        self.cursor_blink = False
        self._limit, self._measure = limit, measure

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """One line does not scroll, and these keys would hide the form's from the key line."""
        return action not in ("scroll_up", "scroll_down")

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and _is_text(character))

    def on_key(self, event: events.Key) -> None:
        """`Input` takes only what Python calls printable, so no joiner and no special space."""
        if event.character and _is_text(event.character) and not event.is_printable:
            event.stop()
            self.replace(event.character, *self.selection)

    def action_cursor_left(self, select: bool = False) -> None:
        """Over a whole letter, with its marks."""
        for _ in clusters(self.value[: self.cursor_position] or " ")[-1]:
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        for _ in self._next_letter:
            super().action_cursor_right(select)

    def action_delete_right(self) -> None:
        for _ in self._next_letter if self.selection.is_empty else " ":
            super().action_delete_right()

    @property
    def _next_letter(self) -> str:
        return clusters(self.value[self.cursor_position :] or " ")[0]

    def replace(self, text: str, start: int, end: int) -> None:
        start, end = sorted((start, end))
        before, after = self.value[:start], self.value[end:]
        room = max(0, self.MOST_CHARACTERS - len(before + after))
        text = "".join(filter(_is_text, text))[:room]
        while text and self._measure(before + text + after) > self._limit:
            text = text[:-1]
        super().replace(text, start, end)


def _is_text(characters: str) -> bool:
    return all(unicodedata.category(each) not in ("Cc", "Cs") for each in characters)


class PushButton(Button, inherit_bindings=False):
    BINDINGS = [bind("confirm", "press")]

    def __init__(self, label: Words, *, id: str | None = None, action: str | None = None) -> None:
        super().__init__(content(label), id=id, action=action, compact=True)
        self.active_effect_duration = 0


class Row(HorizontalGroup):
    """A control and its `.label`, a click on which gives it the focus."""

    DEFAULT_CSS = """
    Row { height: 1; }
    Row > .label { width: 12; padding-left: 1; color: $dim; }
    Row > .label.-focused {
        color: $title; background: $select; text-style: $block-cursor-text-style;
    }
    """

    def __init__(self, label: Words, control: Widget, *, classes: str = "") -> None:
        self.label, self.control = Static(content(label), classes="label"), control
        super().__init__(self.label, control, classes=classes)

    def on_descendant_focus(self) -> None:
        self.label.set_class(self.has_focus_within, "-focused")

    on_descendant_blur = on_descendant_focus

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.label:
            self.control.focus()


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Up and down move the focus among its controls, round from either end to the other."""

    BINDINGS = [bind("up", "move(-1)"), bind("down", "move(1)")]

    def action_move(self, by: int) -> None:
        controls = [each for each in self.screen.focus_chain if self in each.ancestors]
        if (focused := self.screen.focused) in controls:
            control = controls[(controls.index(focused) + by) % len(controls)]
            if isinstance(control, OptionList) and control.option_count:
                control.highlighted = 0 if by > 0 else control.option_count - 1
            self.screen.set_focus(control)
