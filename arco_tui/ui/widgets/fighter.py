"""A fighter on the sand: its picture, and by its HP its intents and statuses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import FighterView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.portraits import Portrait, Size, paint_portrait
from arco_tui.ui.art.stands import Backdrop, paint_backdrop
from arco_tui.ui.art.words import Span, Words, joined, width_of, wrapped
from arco_tui.ui.text.fighters import (
    HAS_RULE,
    MOST_BREVITY,
    abbreviated,
    initials,
    intent_words,
    rule_words,
    statuses,
)
from arco_tui.ui.widgets.picture import Picture

Line = Sequence[Span]

_PLATE = 36
_SIDE = 20
"""The columns kept free beside a picture, for words, where the panel has so many."""
_BONES = (" .-. ", "(x.x)", "=/|\\=")


class Place(NamedTuple):
    """Where a fighter stands in the ring."""

    backdrop: Backdrop
    left: int
    picture: Size


class Rising(NamedTuple):
    """A number or a word that floats up from a fighter."""

    text: str
    role: str
    progress: float


class Figure(NamedTuple):
    now: FighterView
    after: FighterView
    """As the move being previewed would leave it."""
    portrait: Portrait
    place: Place
    aimed: bool = False
    acting: bool = False
    step: int = 0
    """Columns to the right of its place, in a lunge or a flinch."""
    sunk: float = 0
    """How much of it has gone under the sand: all of it, once it has fallen or fled."""
    rising: tuple[Rising, ...] = ()


class FighterPanel(Picture[Figure]):
    @dataclass
    class Picked(Message):
        """It has been clicked."""

        who: int

    _kept: tuple[object, Canvas] = None, Canvas(0, 0)

    def on_click(self, event: events.Click) -> None:
        if self.value:
            self.post_message(self.Picked(self.value.now.who))

    def draw(self, canvas: Canvas, figure: Figure) -> None:
        backdrop, _, (width, height) = figure.place
        ground, room = canvas.height - backdrop.sand, canvas.width - 1
        x = max(0, min((room - width) // 2, room - width - _SIDE))
        if figure.now.who == HERO:
            x = max(x, min(1, room - width))
        spot = canvas.part(x, ground - height, width, height)
        canvas.copy_from(self._scenery(canvas, spot, figure))
        span = min(room, max(width, _PLATE))
        start = max(0, min(x + (width - span) // 2, room - span))
        _paint_plate(canvas.part(start, ground, span, 1), figure)
        below = canvas.part(start, ground + 1, room - start)
        beside = canvas.part(x + width + 1, 0, room - x - width, ground)
        _paint_words(figure, below, beside)
        for n, (text, role, progress) in enumerate(figure.rising):
            across = min(x + (width - len(text)) // 2 - 1 + 2 * n, canvas.width - len(text) - 2)
            y = spot.top + round((height - 1) * 0.7 * (1 - progress))
            canvas.put(max(0, across), y, f" {text} ", f"base bold on {role}")

    def _scenery(self, canvas: Canvas, spot: Canvas, figure: Figure) -> Canvas:
        """The stands with the fighter before them, kept while only the words change."""
        pose = figure.portrait, figure.step, figure.sunk, figure.now.posture, figure.now.hp <= 0
        wanted = (figure.place, pose, canvas.width, canvas.height, self.app.look)
        if self._kept[0] != wanted:
            self._kept = wanted, (kept := Canvas(canvas.width, canvas.height, canvas.solid))
            paint_backdrop(kept, figure.place.backdrop, figure.place.left)
            self._paint_picture(kept.part(spot.left, spot.top, spot.width, spot.height), figure)
        return self._kept[1]

    def _paint_picture(self, spot: Canvas, figure: Figure) -> None:
        if figure.sunk < 1:
            down = max(int(figure.sunk * spot.height), figure.now.posture == "grounded")
            room = spot.beyond(figure.step).part(0, down, None, spot.height)
            paint_portrait(room, figure.portrait, self.app.catalog, self.app.look)
        elif figure.now.hp <= 0:
            spot.art((spot.width - 5) // 2, spot.height - len(_BONES), _BONES, "dim")


def _paint_plate(row: Canvas, figure: Figure) -> None:
    """Its name and HP, written on the bar of its health."""
    now, after = figure.now, figure.after
    row.fill("on panel" if row.solid or not figure.aimed else "on select")
    health: Words = [(str(now.hp), "title"), (f"/{now.max_hp}", "ink")]
    if now.gone:
        health = [("fled" if now.hp > 0 else "fallen", "dim")]
    elif after.hp != now.hp:
        health = [(f"{now.hp}→", "ink"), (str(after.hp), "title")]
    if row.solid and not now.gone:
        role = "good" if now.who == HERO and now.hp * 3 > now.max_hp else "hp"
        less, more = (-(-hp * row.width // max(1, now.max_hp)) for hp in sorted([now.hp, after.hp]))
        row.part(0, 0, more).tint(f"on {mix('panel', 'focus', 0.45)}")
        kept = min(less, more - (after.hp != now.hp))
        row.part(0, 0, kept).tint(f"on {mix('panel', role, 0.4 if role == 'good' else 0.5)}")
    elif row.width >= 30 and not now.gone:
        row.bar(
            row.width - 19, 0, 10, max(now.hp, after.hp), now.max_hp, "hp", abs(now.hp - after.hp)
        )
    if width_of(now.title) + width_of(health) + 2 > row.width and after.hp == now.hp:
        health = health[:1]
    name, right = row.columns(None, width_of(health), gap=1)
    mark = (
        ("▸", "pip bold on focus")
        if figure.aimed
        else (" " * (width_of(now.title) < name.width), "")
    )
    name.text(0, 0, [mark, now.title], "dim" if now.gone else "title", cut=True)
    right.text(0, 0, health)


def _paint_words(figure: Figure, below: Canvas, beside: Canvas) -> None:
    """Intents go under the HP, or else beside the picture. Statuses take the room that is left."""
    fighter, paper = figure.after, "on select" if figure.acting else ""
    if fighter.who != HERO and not fighter.gone:
        room, lines = _fit_intents(fighter, below, beside)
        if room is below:
            below = _write_down(below, lines, paper)
        else:
            beside = _write_up(beside, lines, paper)
    marks = statuses(fighter)
    rules = [line for rule in rule_words(fighter) for line in _hanging(rule, beside.width)]
    others = [each for each in marks if each != HAS_RULE]
    if (
        rules
        and beside.width >= 16
        and len(rules) + max(0, len(others) - below.height) <= beside.height
    ):
        beside, marks = _write_up(beside, rules), others
    under, over = _fit_statuses(marks, below, beside)
    _write_down(below, under)
    _write_up(beside, over)


def _fit_intents(fighter: FighterView, *rooms: Canvas) -> tuple[Canvas, list[Line]]:
    """In the fullest wording that either room holds; failing that, as much as the larger does."""
    for wording in _intent_wordings(fighter):
        for room in rooms:
            lines = [line for each in wording for line in _hanging(each, room.width)]
            if len(lines) <= room.height and room.width >= 9:
                return room, lines
    room = max(rooms, key=lambda each: each.width * each.height)
    lines = list(wrapped(wording[0], room.width))
    if len(lines) > room.height > 0:
        lines[room.height - 1 :] = [[*lines[room.height - 1], ("…", "dim")]]
    return room, lines


def _intent_wordings(fighter: FighterView) -> Iterator[list[list[Span]]]:
    if any(status.id == "staggered" for status in fighter.statuses):
        yield [[("loses its turn", "warn")]]
    elif not fighter.intents:
        yield [[("waits", "dim")]]
    else:
        for brevity in range(MOST_BREVITY + 1):
            each = [intent_words(intent, brevity) for intent in fighter.intents]
            yield each
            if brevity:
                yield [joined(each, "  " if brevity == 1 else [("; ", "dim")])]


def _fit_statuses(
    marks: list[Span], below: Canvas, beside: Canvas
) -> tuple[list[Line], list[Line]]:
    """Whole if all fit so, and else abbreviated, with a count of any that are still left over."""
    widths = [below.width] * below.height + [beside.width] * beside.height * (beside.width > 2)
    for wording, gap in (marks, "  "), (map(abbreviated, marks), "  "), (map(initials, marks), " "):
        rows: list[Line] = [[] for _ in widths]
        left_over = 0
        for mark in wording:
            fits = (
                n for n, row in enumerate(rows) if width_of(joined([row, [mark]], gap)) <= widths[n]
            )
            if (n := next(fits, None)) is None:
                left_over += 1
            else:
                rows[n] = joined([rows[n], [mark]], gap)
        if not left_over:
            break
    if left_over and rows:
        if width_of(rows[-1]) + 3 > widths[-1]:
            left_over, rows[-1] = left_over + 1, rows[-1][:-2]
        rows[-1] = joined([rows[-1], [(f"+{left_over}", "dim")]], " ")
    return [*filter(None, rows[: below.height])], [*filter(None, rows[below.height :])]


def _hanging(words: list[Span], width: int) -> list[Line]:
    first, *rest = wrapped(words, width)
    if rest:
        first, *rest = wrapped(words, width - 1)
    return [first, *([(" ", ""), *line] for line in rest)]


def _write_down(room: Canvas, lines: Sequence[Line], paper: str = "") -> Canvas:
    """From the top of the room. Returns what is left of it."""
    room.part(0, 0, max(map(width_of, lines), default=0), len(lines)).tint(paper)
    for y, line in enumerate(lines):
        room.text(0, y, line, cut=True)
    return room.part(0, len(lines))


def _write_up(room: Canvas, lines: Sequence[Line], paper: str = "") -> Canvas:
    """At the foot of the room, on a ground that hides the scenery."""
    rest, foot = room.rows(None, len(lines))
    foot.part(0, 0, max(map(width_of, lines), default=0)).fill(paper or "on base")
    _write_down(foot, lines)
    return rest
