"""The fighters beside the map: a card for one, and a roster of the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from arco_tui.engine.text import counted
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.ruins.aiming import Intent
from arco_tui.ui.legacy.ruins.board import SIDE_ROLES, paint_pips, token
from arco_tui.ui.legacy.ruins.sums import formula
from arco_tui.ui.legacy.words import Words, joined

_HERO = ("    _n_", "   (o.o) /", "   /[#]\\+", "    / \\")


def paint_fighter(
    canvas: Canvas, view: RuinsView, fighter: FighterView, actor: int, cost: Intent | None = None
) -> None:
    """A card. Given room, it has the fighter's portrait and dice too."""
    acting, aim = fighter.number == actor, cost.aim if cost and cost.move else None
    title = [token(fighter, canvas.solid, actor), (f" {fighter.name}", "title")]
    frame = canvas.frame(title, "focus" if acting else "frame", line="heavy" if acting else "round")
    inside = frame.inset(1)
    if inside.height > 4:
        art, top = inside.part(0, 0, None, 4).columns(13, None)
        art.art(0, 0, fighter.art or _HERO, "ink" if fighter.asleep else SIDE_ROLES[fighter.side])
        _paint_dice(inside.part(0, 5), view, fighter)
    else:
        top = inside
    harm = aim.least if aim and aim.target == fighter.number and aim.chance is not None else 0
    price = cost.ability.mana if cost and cost.ability and cost.move and acting else 0
    _paint_meter(top, 0, "HP", fighter.hp, fighter.max_hp, "hp", harm)
    if fighter.spells:
        _paint_meter(top, 1, "Mana", fighter.mana, fighter.max_mana, "magic", price)
    doing = ("●" * min(fighter.actions, 6) + " ", "focus"), counted(fighter.actions, "action")
    top.text(0, 2, "fallen" if fighter.fallen else "asleep" if fighter.asleep else doing, cut=True)
    effects = joined([[(f"{each.source} {each.turns}", "magic")] for each in fighter.effects])
    top.text(0, 3, effects or [(f"speed {fighter.speed}", "dim")], cut=True)


def _paint_meter(
    canvas: Canvas, y: int, name: str, value: int, most: int, role: str, losing: int
) -> None:
    figure = f"{value}/{most}".rjust(5)
    canvas.put(0, y, name, "dim")
    paint_pips(canvas.part(5, y, canvas.width - 6 - len(figure), 1), value, most, role, losing)
    canvas.text(0, y, figure, align="right", cut=True)


def _paint_dice(canvas: Canvas, view: RuinsView, fighter: FighterView) -> None:
    def dice(attribute: str) -> str:
        return formula(fighter, attribute, view.turn)

    attack = [("hit", dice("hit")), ("melee", dice("melee"))]
    attack += [("ranged", dice("ranged"))] * bool(fighter.range)
    attack += [("power", dice("spell_power"))] * bool(fighter.spells)
    guard = [("parry", dice("parry")), ("dodge", dice("dodge"))]
    guard += [("range", str(fighter.range))] * bool(fighter.range)
    for column, rows in zip(canvas.columns(None, 14, gap=1), (attack, guard), strict=True):
        for y, (name, value) in enumerate(rows):
            column.text(0, y, [(f"{name:<7}", "dim"), value], cut=True)


def paint_roster(
    canvas: Canvas,
    fighters: Sequence[FighterView],
    pointed: int,
    choose: Callable[[FighterView], object],
) -> None:
    inside = canvas.frame(
        foot=f"+{more}" if (more := len(fighters) - canvas.height + 2) > 0 else ""
    )
    for y, each in enumerate(fighters[: inside.height]):
        row = inside.part(0, y, None, 1)
        row.hot(partial(choose, each))
        if each.number == pointed:
            row.fill("on raised").put(0, 0, "▸", "focus")
        name, meter, figure = row.inset(1).columns(None, 4 if row.width < 34 else 10, 3, gap=1)
        if each.fallen:
            name.text(0, 0, f"†  {each.name}", "faint", cut=True)
            continue
        label: Words = [token(each, canvas.solid), " ", each.name]
        name.text(0, 0, label, "ink" if each.actions else "dim", cut=True)
        paint_pips(meter, each.hp, each.max_hp, SIDE_ROLES[each.side])
        figure.text(0, 0, str(each.hp), align="right", cut=True)
