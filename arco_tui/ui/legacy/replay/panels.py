"""The parts of a summary: the voyage as a chart, damage by source, the deck and the gear."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from arco_tui.journal.games import RUN
from arco_tui.journal.moments import Moment
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Leg, Report, Totals, report
from arco_tui.journal.seats import people
from arco_tui.run.view import RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.replay.timeline import (
    Scale,
    paint_acts,
    paint_bars,
    paint_health,
    paint_route,
    shade,
)
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.voyage import goods
from arco_tui.ui.legacy.voyage.islands import emblem_of
from arco_tui.ui.legacy.widgets.paragraphs import paint_rule
from arco_tui.ui.legacy.words import Span, Words, joined, width_of

AXIS = 10
"""Columns for the labels at a chart's left."""
NARROWEST = 13


def paint_voyage(canvas: Canvas, scale: Scale) -> None:
    """HP and SP over the route. It needs six rows, and `AXIS` columns more than the scale."""
    tall, top_sp = canvas.height - 2, max(column.last.sp for column in scale.columns)
    hp, sp, route, acts = canvas.rows(None, tall * 2 // 5, 1, 1)
    _label(hp, "HP", "good", scale.most_hp)
    paint_health(hp.part(AXIS, 0), scale)
    _label(sp, "SP", "hype", top_sp)
    paint_bars(
        sp.part(AXIS, 0),
        [column.last.sp / max(1, top_sp) for column in scale.columns],
        [shade("hype", column) for column in scale.columns],
    )
    route.text(0, 0, "Route", "accent bold")
    paint_route(route.part(AXIS, 0), scale)
    paint_acts(acts.part(AXIS, 0), scale)


def paint_match(canvas: Canvas, moments: Sequence[Moment], names: Sequence[str]) -> None:
    """Each side's health through a side game."""
    scale = Scale(moments, canvas.width - AXIS)
    healths = ([now.last.hp for now in scale.columns], [now.last.rival_hp for now in scale.columns])
    parts = canvas.rows(None, None, gap=canvas.height > 6)
    for part, name, role, health in zip(parts, names, ("good", "bad"), healths, strict=True):
        part.text(0, 0, name, f"{role} bold", cut=True)
        part.part(0, 1, AXIS).text(0, 0, f"{health[0]} → {health[-1]}", "dim", cut=True)
        shares = [each / scale.most_hp for each in health]
        paint_bars(part.part(AXIS, 0), shares, [mix(role, "base", 0.25)] * len(shares))


def glance(replay: Replay) -> Callable[[Canvas], None]:
    """Work out a log's story, and give what paints it in brief."""
    if replay.header.game != RUN:
        return partial(paint_match, moments=replay.moments, names=sides(replay))
    told = report(replay)
    scales = lru_cache(maxsize=1)(partial(Scale, told.moments))

    def paint(canvas: Canvas) -> None:
        if canvas.width >= 116:
            canvas, deck = canvas.columns(None, canvas.width * 2 // 5, gap=2)
            paint_deck(deck, told.final)
        paint_voyage(canvas, scales(canvas.width - AXIS))

    return paint


def sides(replay: Replay) -> tuple[str, ...]:
    """What to call each seat of an exhibition."""
    seats = people(replay.game_at(0))
    if seats[1:]:
        return "Player 1", "Player 2"
    return ("Rival", "You") if seats[0] else ("You", "Rival")


def legend(route: Sequence[Leg], width: int) -> list[Span]:
    names = {leg.kind: leg.name for leg in route}
    gap = "  " if sum(len(name) + 4 for name in names.values()) <= width else " "
    return joined([_signed(kind, name.lower()) for kind, name in names.items()], gap)


def leg_words(leg: Leg, before: Leg | None) -> list[Span]:
    foes = ", ".join(dict.fromkeys(leg.foes))
    gained = leg.sp - (before.sp if before else 0)
    return joined(
        [
            f"{act_label(leg.act)}, floor {leg.floor}",
            _signed(leg.kind, foes or leg.name),
            f"{leg.hp}/{leg.max_hp} HP",
            [(f"+{gained:,} SP", "hype")] * bool(gained),
        ]
    )


def paint_totals(canvas: Canvas, title: str, totals: Totals, role: str) -> None:
    paint_rule(canvas, f"{title} {sum(amount for _, amount in totals):,}")
    rows = totals if len(totals) < canvas.height else totals[: canvas.height - 2]
    most = max((amount for _, amount in rows), default=1)
    if rest := totals[len(rows) :]:
        others = f"and {sum(amount for _, amount in rest):,} from {len(rest)} more"
        canvas.text(0, canvas.height - 1, others, "dim", cut=True)
    for y, (source, amount) in enumerate(rows, 1):
        name, figure, bar = canvas.part(0, y, None, 1).columns(16, 4, None, gap=1)
        name.text(0, 0, source, "ink", cut=True)
        figure.text(0, 0, str(amount), "title", align="right", cut=True)
        bar.put(0, 0, "▬" * max(1, round(bar.width * amount / most)), role)
    if not rows:
        canvas.text(0, 1, "None", "dim")


def paint_damage(canvas: Canvas, told: Report) -> None:
    dealt, taken = canvas.columns(None, None, gap=2)
    paint_totals(dealt, "Dealt", told.dealt, "accent")
    paint_totals(taken, "Taken", told.taken, "hp")


def paint_deck(canvas: Canvas, view: RunView) -> None:
    paint_rule(canvas, f"Deck of {len(view.deck)}")
    cards = [goods.name_of(card, count) for card, count in goods.by_rank(view.deck)]
    _paint_in_columns(canvas.part(0, 1), cards)


def paint_gear(canvas: Canvas, view: RunView) -> None:
    paint_rule(canvas, "Gear and Gems")
    lines: list[Words] = []
    for worn in view.kit.worn:
        if worn.gear:
            lines.append(goods.name_of(worn.gear))
            lines += [[("  ", ""), *goods.name_of(gem)] for gem in worn.gems]
    lines += [[*goods.name_of(gem), (" (pouch)", "dim")] for gem in view.kit.pouch]
    _paint_in_columns(canvas.part(0, 1), lines)


def _paint_in_columns(canvas: Canvas, entries: Sequence[Words]) -> None:
    """As many columns as fit, each as wide as its longest entry."""
    x, rest = 0, list(entries)
    while rest:
        column, rest = rest[: canvas.height], rest[canvas.height :]
        end = x + max(map(width_of, column)) + 1
        if rest and end + NARROWEST > canvas.width:
            column[-1], rest = [(f"and {len(rest) + 1} more", "dim")], []
        for y, words in enumerate(column):
            canvas.text(x, y, words, "ink", cut=True)
        x = max(end, min(x + 22, end + (canvas.width - end) // 12))


def _label(canvas: Canvas, name: str, role: str, most: int) -> None:
    axis = canvas.part(0, 0, AXIS - 1)
    axis.text(0, 0, name, f"{role} bold")
    axis.text(3, 0, f"{most:,}", "dim", align="right", cut=True)


def _signed(kind: str, name: str) -> list[Span]:
    sign, role, _ = emblem_of(kind)
    return [(f"{sign} ", role), (name, "")]
