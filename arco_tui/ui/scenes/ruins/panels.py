"""The widgets beside the board: a fighter's card and the roster."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.engine.text import counted
from arco_tui.games.ruins.view import FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import line_art_of
from arco_tui.ui.art.ruins.fighters import SIDE_ROLES, Figure, gauge, paint_likeness, pips, token
from arco_tui.ui.art.words import Words, joined
from arco_tui.ui.scenes.ruins.sums import formula
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.picture import Picture


class FighterCard(NamedTuple):
    fighter: FighterView
    figure: Figure | None
    turn: int
    acting: bool
    harm: int = 0
    price: int = 0
    """The least HP, and the mana, that confirming would cost it."""


class FighterCardPanel(Picture[FighterCard]):
    """Given room, it has the fighter's portrait and dice too."""

    _title: Words = ""

    def show(self, card: FighterCard) -> None:
        fighter, self.value = card.fighter, card
        sign = token(fighter, self.app.look.solid, fighter.number * card.acting)
        if (title := [sign, (f" {fighter.name}", "title")]) != self._title:
            self._title, self.border_title = title, content(title)

    def draw(self, canvas: Canvas, card: FighterCard) -> None:
        fighter, facts = card.fighter, canvas
        canvas.tag(fighter.number)
        if canvas.height > 4:
            portrait, facts = canvas.part(0, 0, None, 6).columns(12, None, gap=2)
            art = fighter.art or line_art_of(self.app.catalog, "ruins_hero", "portrait")
            paint_likeness(portrait, card.figure, art, fighter.side, self.app.look)
            _paint_dice(facts.part(0, 4), canvas.part(0, 7), card)
        _paint_meter(facts, 0, "HP", fighter.hp, fighter.max_hp, "hp", card.harm)
        if fighter.spells:
            _paint_meter(facts, 1, "Mana", fighter.mana, fighter.max_mana, "magic", card.price)
        left = ("●" * min(fighter.actions, 6) + " ", "focus"), counted(fighter.actions, "action")
        doing: Words = left if fighter.actions else [("no actions left", "dim")]
        state = "fallen" if fighter.fallen else "asleep" if fighter.asleep else doing
        facts.text(0, 2, state, cut=True)
        effects = joined([[(f"{each.source} {each.turns}", "magic")] for each in fighter.effects])
        facts.text(0, 3, effects or [(f"speed {fighter.speed}", "dim")], cut=True)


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
