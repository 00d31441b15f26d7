"""The hero and the enemies: art, health, conditions and intents."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import FighterView
from arco_tui.ui.legacy.arena.drama import Drama
from arco_tui.ui.legacy.arena.phrases import HAS_RULE, intent_words, rule_words, statuses
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.widgets.avatar import Outfit, avatar_size, paint_outfit
from arco_tui.ui.legacy.words import Span, Words, joined, width_of, wrapped

TALL = 11
"""From this many rows, a fighter stands over its name and health rather than beside them."""
PLATE = 4

_STANDING_ROLES = {"elite": "uncommon", "boss": "rare"}
_HIDES = ("bones", "land", "stones", "blades", "crowd", "stars")
_BONES = (" .-. ", "(x.x)", "=/|\\=")

Line = tuple[Span, ...]


class Figure(NamedTuple):
    now: FighterView
    after: FighterView
    """As the move being previewed would leave it."""
    outfit: Outfit
    aimed: bool = False
    mood: str = "calm"


def paint_fighter(canvas: Canvas, figure: Figure, drama: Drama) -> None:
    spot = (_paint_tall if canvas.height >= TALL else _paint_wide)(canvas, figure, drama)
    for n, cue in enumerate(drama.playing("float", figure.now.who)):
        y = round((spot.height - 1) * 0.7 * (1 - cue.motion.progress))
        text = f" {cue.text} "
        x = spot.left - canvas.left + (spot.width - len(text)) // 2 + 2 * n
        x = max(0, min(x, canvas.width - len(text)))
        canvas.put(x, spot.top - canvas.top + y, text, f"base bold on {cue.role}")


def _paint_wide(canvas: Canvas, figure: Figure, drama: Drama) -> Canvas:
    ground = canvas.height - 2
    plan = canvas.part(0, ground)
    if canvas.width >= 52:  # a lone enemy has its plan beside it
        canvas, plan = canvas.columns(28, None, gap=2)
        plan = plan.part(0, 1)
    _paint_plate(canvas.part(0, 0, None, 1), figure)
    body = canvas.part(0, 1, None, ground - 1)
    width = max(8, _size(figure, body.part(0, 0, canvas.width - 9))[0])
    spot, side = body.columns(min(width, canvas.width - 8), None, gap=1)
    _paint_body(spot, figure, drama)
    lines = _intents(figure, plan.width, plan.height)
    if len(lines) > plan.height == 2:  # the plan matters more than the picture
        plan = canvas.part(0, max(3, canvas.height - len(lines))).fill("on sand")
        side = side.part(0, 0, None, plan.top - side.top)
    _paint_bar(side, figure)
    free = canvas.part(0, ground + len(lines) * (plan.left == canvas.left))
    _paint_statuses(statuses(figure.after), side.part(0, 1), free)
    _paint_intents(plan, lines, figure, drama)
    return spot


def _paint_tall(canvas: Canvas, figure: Figure, drama: Drama) -> Canvas:
    air, plate = canvas.rows(None, PLATE)
    plate = plate.centred(34, PLATE)
    lines = _intents(figure, air.width - 2, max(3, air.height - 9))
    width, height = _size(figure, air.part(0, min(len(lines), air.height - 4)))
    spot = air.part((air.width - width) // 2, air.height - height, width, height)
    _paint_body(spot, figure, drama)
    y = max(0, air.height - height - len(lines) - 1)
    if lines:
        widest = max(map(width_of, lines)) + 2
        bubble = air.part((air.width - widest) // 2, y, widest, min(len(lines), air.height))
        _paint_intents(bubble.fill("on base").inset(1), lines, figure, drama)
    _paint_plate(plate.part(0, 0, None, 1), figure)
    _paint_bar(plate.part(0, 1), figure)
    above = air.part(0, 0, None, y).centred(min(air.width, 60), y)
    beside = air.part((air.width + width) // 2 + 1, y + len(lines))
    marks, below = statuses(figure.after), plate.part(0, 2)
    if _paint_rules(figure.after, above, beside, *[below] * (marks == [HAS_RULE])):
        marks.remove(HAS_RULE)
    _paint_statuses(marks, below.part(1, 0))
    return spot


def _paint_rules(fighter: FighterView, *rooms: Canvas) -> bool:
    """At the foot of the first of these places that holds them whole. False if none does."""
    rules = rule_words(fighter)
    for room in rooms:
        if rules and room.width >= 16:
            lines = [line for rule in rules for line in _hanging(rule, room.width - 2)]
            if len(lines) <= room.height:
                foot = room.part(0, room.height - len(lines))
                note = foot.centred(max(map(width_of, lines)) + 2, len(lines)).fill("on panel")
                for y, line in enumerate(lines):
                    note.text(1, y, line, "dim")
                return True
    return False


def _art(fighter: FighterView, room: Canvas) -> Sequence[str]:
    large = fighter.large_art
    fits = large and len(large) <= room.height and max(map(width_of, large)) <= room.width
    return large if fits else fighter.art


def _size(figure: Figure, room: Canvas) -> tuple[int, int]:
    if art := _art(figure.now, room):
        return max(map(width_of, art)), len(art)
    return avatar_size(room.width, room.height)


def _paint_body(spot: Canvas, figure: Figure, drama: Drama) -> None:
    fighter, who = figure.now, figure.now.who
    falling = drama.now("fall", who)
    if fighter.gone and not drama.awaits("fall", who):
        if fighter.hp <= 0:
            spot.art((spot.width - 5) // 2, spot.height - len(_BONES), _BONES, "faint")
        return
    art, x, y = _art(fighter, spot), 0, 0
    own = _HIDES[sum(map(ord, fighter.enemy)) % len(_HIDES)]
    role = _STANDING_ROLES.get(fighter.standing or "", own)
    flash, act = drama.now("flash", who), drama.now("act", who)
    if act:
        x = round(3 * (1 - abs(2 * act.motion.progress - 1))) * (1 if who == HERO else -1)
    if flash:
        x += (1, -1, 0)[min(2, int(flash.motion.progress * 4))]
    if falling:
        y = int(falling.motion.progress * spot.height)
    elif fighter.posture == "grounded":
        y = 1
    room = spot.part(x, y, spot.width, spot.height) if y else spot.beyond(x)
    tint = mix("bad", "title", flash.motion.progress) + " bold" if flash else ""
    tint = tint or "faint" * figure.after.gone
    if art:
        for down, row in enumerate(art):  # lit from above
            shade = mix("title", role, 0.55 + 0.45 * down / len(art))
            room.art(0, room.height - len(art) + down, [row], tint or f"{shade} bold")
    else:
        mood = "hurt" if flash else "fierce" if act else figure.mood
        paint_outfit(room, figure.outfit, mood, facing_left=who != HERO, tint=tint)


def _paint_plate(row: Canvas, figure: Figure) -> None:
    now, after = figure.now, figure.after
    row.fill("on select" if figure.aimed else "on panel")
    health: Words = [(str(now.hp), "title"), (f"/{now.max_hp}", "dim")]
    if after.hp != now.hp:
        health = [(f"{now.hp}→", "dim"), (str(after.hp), "focus")]
    if now.gone:
        health = [("fled" if now.hp > 0 else "fallen", "faint")]
    name, right = row.part(0, 0, row.width - 1).columns(None, width_of(health), gap=1)
    style = "faint" if now.gone else "focus" if figure.aimed else "title"
    name.text(0, 0, [("▸" if figure.aimed else " ", "focus"), now.title], style, cut=True)
    right.text(0, 0, health)


def _paint_bar(row: Canvas, figure: Figure) -> None:
    now, after = figure.now, figure.after
    if not now.gone:
        role = "good" if now.who == HERO and now.hp * 3 > now.max_hp else "hp"
        row.bar(
            0, 0, row.width, max(now.hp, after.hp), now.max_hp, role, abs(now.hp - after.hp), True
        )


def _paint_statuses(waiting: list[Span], *rooms: Canvas) -> None:
    """As many as fit, each kept whole where it can be, and then a count of the rest."""
    rows = [room.part(0, y, None, 1) for room in rooms for y in range(room.height)]
    for row in rows:
        if row.width < rows[-1].width:  # what is too long waits for a wider row
            waiting.sort(key=lambda status: width_of([status]) > row.width)
            if width_of(waiting[:1]) > row.width:
                continue
        line, waiting = waiting[:1], waiting[1:]
        while waiting and width_of(joined([line, waiting[:1]], "  ")) <= row.width:
            line, waiting = joined([line, waiting[:1]], "  "), waiting[1:]
        if waiting and row is rows[-1]:
            row, more = row.columns(None, 3)
            more.text(0, 0, f"+{len(waiting)}", "dim", align="right")
        row.text(0, 0, line, cut=True)


def _intents(figure: Figure, width: int, rows: int) -> list[Line]:
    """The plan in the fullest form that fits these rows, or else in its shortest."""
    fighter = figure.after
    if fighter.who == HERO or fighter.gone:
        return []
    if any(status.id == "staggered" for status in fighter.statuses):
        return [(("loses its turn", "warn"),)]
    if not fighter.intents:
        return [(("waits", "dim"),)]
    for named in (True, False):
        forms = [intent_words(each, named) for each in fighter.intents]
        lines = [line for form in forms for line in _hanging(form, width)]
        if len(lines) <= rows:
            return lines
    packed: list[Line] = []
    for form in forms:
        if packed and width_of([*packed[-1], "  ", *form]) <= width:
            packed[-1] += (("  ", ""), *form)
        else:
            packed += _hanging(form, width)
    return packed


def _hanging(words: list[Span], width: int) -> list[Line]:
    first, *rest = wrapped(words, width)
    if not rest:
        return [first]
    first, *rest = wrapped(words, width - 1)
    return [first, *(((" ", ""), *line) for line in rest)]


def _paint_intents(room: Canvas, lines: list[Line], figure: Figure, drama: Drama) -> None:
    for y, line in enumerate(lines[: room.height]):
        more = [("…", "dim")] * (y == room.height - 1 < len(lines) - 1)
        room.text(0, y, [*line, *more], cut=True)
    if drama.now("act", figure.now.who):
        room.part(0, 0, None, min(len(lines), room.height)).tint("on select")
