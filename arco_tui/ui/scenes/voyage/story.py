"""A picture, a story and what may be done about it: what events and camps share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from arco_tui.run.view import OptionView
from arco_tui.ui.art.words import Words, spans, wrapped
from arco_tui.ui.keys import bind
from arco_tui.ui.scenes.voyage.picking import PickingScene
from arco_tui.ui.scenes.voyage.room import CHOSEN, S
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.lists import Choice, ChoiceList, TextPane


class Deed(NamedTuple):
    move: str
    """The move that it leads to, or its verb if a card is yet to be picked."""
    label: str
    terms: Words = ""
    """What it costs and gives."""
    why_not: str = ""
    first: Callable[[], object] | None = None
    """What choosing it does, if not simply to send the move."""


def deeds_of(options: Sequence[OptionView]) -> list[Deed]:
    return [
        Deed(f"choose {n}", each.label, each.text and highlighted(each.text), each.why_not)
        for n, each in enumerate(options, 1)
    ]


class DeedList(ChoiceList):
    """Each row has its terms beneath it. They are its choice's `value`."""

    TAP_TWICE = True
    BINDINGS = [bind("left", "cursor_up"), bind("right", "cursor_down")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("page_up", "page_down")  # they turn the story

    def _row(self, index: int) -> Content:
        choice, width = self.choices[index], self._row_width or self.app.size.width - 2
        terms = [(text, "dim" if choice.refusal else own or "ink") for text, own in choice.value]
        lines = (content(["  ", *line]) for line in wrapped(terms, width - 2) if line)
        return Content("\n").join([super()._row(index), *lines])


class StoryScene(PickingScene[S]):
    DEFAULT_CSS = """
    StoryScene #picture { height: 1fr; min-height: 4; }
    StoryScene #story { height: auto; max-height: 5; padding: 0 1; background: $panel; }
    StoryScene DeedList { height: auto; max-height: 12; margin-bottom: 1; }
    .-tall StoryScene #story { max-height: 9; padding: 1; }
    .-tall StoryScene DeedList { max-height: 17; margin: 1 0; }
    """
    BINDINGS = [bind("page_up", "turn_story(-1)"), bind("page_down", "turn_story(1)")]

    picture: Widget
    deeds: Sequence[Deed] = ()

    def furnish(self) -> ComposeResult:
        self._story, self.options = TextPane(id="story"), DeedList(numbered=True)
        self._story.can_focus = False
        yield from (self.picture, self._story, self.options)

    def narrate(self, title: str, story: str, deeds: Sequence[Deed]) -> None:
        self.deeds = deeds
        self._story.show([[(title, "accent bold")], story])
        self._list_deeds()

    def point_at(self, verb: str, index: int) -> None:
        moves = (verb, f"{verb} {index + 1}")
        for n, deed in enumerate(self.deeds):
            if deed.move in moves:
                self._list_deeds(taken=None if self.playable else n)
                self.options.highlighted = n

    def action_turn_story(self, pages: int) -> None:
        self._story.scroll_relative(y=pages * (self._story.size.height - 1), animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        deed = self.deeds[event.option_index]
        if deed.first:
            deed.first()
        else:
            self.send(deed.move)

    def _list_deeds(self, taken: int | None = None) -> None:
        choices = []
        for n, (_, label, terms, why_not, _) in enumerate(self.deeds):
            mark = CHOSEN if n == taken else (f"✗ {why_not}" * bool(why_not), "warn")
            choices.append(Choice([(label, "title")], None, [mark], why_not, spans(terms)))
        self.options.set_choices(choices)
