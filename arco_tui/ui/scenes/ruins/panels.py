"""The widgets beside the board: a fighter's card, the roster and the row of actions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widgets import OptionList

from arco_tui.engine.text import counted
from arco_tui.games.ruins.view import Ability, FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ruins.fighters import SIDE_ROLES, Figure, gauge, paint_likeness, pips, token
from arco_tui.ui.art.words import Words, joined, width_of
from arco_tui.ui.keys import PICKS
from arco_tui.ui.scenes.ruins.sums import formula
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.picture import Picture

_HERO = ("    _n_", "   (o.o) /", "   /[#]\\+", "    / \\")


@dataclass
class FighterChosen(Message):
    number: int


class FighterCard(NamedTuple):
    fighter: FighterView
    figure: Figure | None
    turn: int
    acting: bool
    harm: int = 0
    price: int = 0
    """The least HP, and the mana, that confirming would cost it."""


class FighterPanel(Picture[FighterCard]):
    """Given room, it has the fighter's portrait and dice too."""

    def show(self, card: FighterCard) -> None:
        fighter, self.value = card.fighter, card
        sign = token(fighter, self.app.look.solid, fighter.number * card.acting)
        self.border_title = content([sign, (f" {fighter.name}", "title")])

    def draw(self, canvas: Canvas, card: FighterCard) -> None:
        fighter, facts = card.fighter, canvas
        canvas.tag(fighter.number)
        if canvas.height > 4:
            portrait, facts = canvas.part(0, 0, None, 6).columns(12, None, gap=2)
            paint_likeness(portrait, card.figure, fighter.art or _HERO, fighter.side, self.app.look)
            _paint_dice(facts.part(0, 4), canvas.part(0, 7), card)
        _paint_meter(facts, 0, "HP", fighter.hp, fighter.max_hp, "hp", card.harm)
        if fighter.spells:
            _paint_meter(facts, 1, "Mana", fighter.mana, fighter.max_mana, "magic", card.price)
        doing = ("●" * min(fighter.actions, 6) + " ", "focus"), counted(fighter.actions, "action")
        state = "fallen" if fighter.fallen else "asleep" if fighter.asleep else doing
        facts.text(0, 2, state, cut=True)
        effects = joined([[(f"{each.source} {each.turns}", "magic")] for each in fighter.effects])
        facts.text(0, 3, effects or [(f"speed {fighter.speed}", "dim")], cut=True)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        self.post_message(FighterChosen(event.tag))


def _paint_meter(
    canvas: Canvas, y: int, name: str, value: int, most: int, role: str, losing: int
) -> None:
    figure = f" {value}/{most}".rjust(6)
    meter = pips(max(0, canvas.width - 5 - len(figure)), value, most, role, losing)
    canvas.text(0, y, [(f"{name:<5}", "dim"), *meter, figure], cut=True)


def _paint_dice(beside: Canvas, below: Canvas, card: FighterCard) -> None:
    fighter = card.fighter

    def dice(name: str, attribute: str = "") -> Words:
        return [(f"{name:<7}", "dim"), formula(fighter, attribute or name, card.turn)]

    left, right = below.columns(14, None)
    shot: Words = [*dice("ranged"), (" at ", "dim"), str(fighter.range)] if fighter.range else ""
    power = dice("power", "spell_power") if fighter.spells else ""
    for column, lines in (
        (beside, (dice("parry"), dice("dodge"))),
        (left, (dice("hit"), power)),
        (right, (dice("melee"), shot)),
    ):
        for y, line in enumerate(lines):
            column.text(0, y, line, cut=True)


class Roster(ChoiceList, can_focus=False):
    """Everyone but the fighter who acts. The one under the board's cursor is highlighted."""

    def show(self, fighters: Sequence[FighterView], pointed: int) -> None:
        if (rows := [self._row_of(each) for each in fighters]) != self.choices:
            self.set_choices(rows)
        self.highlighted = next((n for n, row in enumerate(rows) if row.value == pointed), None)

    def _row_of(self, fighter: FighterView) -> Choice:
        if fighter.fallen:
            return Choice([(f"†  {fighter.name}", "faint")], value=fighter.number)
        name = f" {fighter.name}", "ink" if fighter.actions else "dim"
        role = SIDE_ROLES[fighter.side]
        meter = [(gauge(fighter, 1)[0], role)]
        if self.screen.has_class("-wide", "-tall"):
            meter = pips(10, fighter.hp, fighter.max_hp, role)
        label, health = [token(fighter, self.app.look.solid), name], (f" {fighter.hp:>2}", "ink")
        return Choice(label, note=[*meter, health], value=fighter.number)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(FighterChosen(self.choices[event.option_index].value))


class ActionBar(ArcoWidget):
    """Moving and each ability, by its key, for as many as fit."""

    @dataclass
    class Picked(Message):
        tool: int

    chips: reactive[tuple[Words, ...]] = reactive(())

    def show(self, abilities: Sequence[Ability] | None, chosen: int | None) -> None:
        tools = [] if abilities is None else [None, *abilities][: len(PICKS)]
        self.chips = tuple(self._chip(n, each, n == chosen) for n, each in enumerate(tools))
        self.set_class(0 < self.size.width < sum(map(width_of, self.chips)), "-long")

    def _chip(self, tool: int, ability: Ability | None, chosen: bool) -> Words:
        usable = ability is None or ability.usable
        key = self.app.keymap.label(PICKS[tool]) if usable or self.app.look.solid else "✗"
        parts = [
            ("▸" if chosen else " ", "focus"),
            (key, "key"),
            (f" {ability.name if ability else 'Move'}", "title"),
            (f" ({ability.mana}) " if ability and ability.mana else " ", "magic"),
        ]
        paper = " on select" * chosen
        return [(text, (role if usable else "faint") + paper) for text, role in parts]

    def render(self) -> Content:
        lines = [Content()]
        for tool, words in enumerate(self.chips):
            chip = content(words).stylize(Style.from_meta({"tool": tool}))
            if lines[-1] and lines[-1].cell_length + chip.cell_length > self.size.width:
                lines.append(Content())
            lines[-1] += chip
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        if (tool := event.style.meta.get("tool")) is not None:
            self.post_message(self.Picked(tool))
