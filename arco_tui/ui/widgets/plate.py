"""A fighter's words: the plate with its name and HP, and by that its intents and statuses."""

from collections.abc import Iterator, Sequence

from arco_tui.games.arena.state import HERO
from arco_tui.games.arena.view import FighterView, IntentView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.words import GLUE, Span, Words, joined, shortened, width_of, wrapped
from arco_tui.ui.text.fighters import (
    HAS_RULE,
    MOST_BREVITY,
    abbreviated,
    gist,
    intent_words,
    on_plate,
    rule_words,
    squeezed,
    statuses,
)
from arco_tui.ui.text.glossary import stunt_name

Line = Sequence[Span]

_WIDE = 16
"""The columns that sentences need."""
_MOST_COVERED = 3
"""The rows of a picture that statuses may hide."""


def paint_plate(
    row: Canvas, now: FighterView, after: FighterView, aimed: bool, worn: str = ""
) -> None:
    """Its name and HP, written on the bar of its health. A `worn` title shows if it fits."""
    row.fill("on panel" if row.solid or not aimed else "on select")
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
    pips = combo_pips(after)
    letter = now.title.removeprefix(now.name)
    tight = width_of([now.name, letter, *pips, *health]) + 3 > row.width
    if tight and after.hp == now.hp and not now.gone:
        health = [health[0], ("hp", "ink")]
    health = joined([pips, health], " ")
    name, right = row.columns(None, width_of(health), gap=1)
    spare = name.width - width_of([now.name, letter])
    mark = ("▸", "pip bold on focus") if aimed else (" " * (spare > 0), "")
    barred = 12 * (not row.solid and row.width >= 30)
    honour = [(f"{worn} ", "ink italic")] * bool(worn and width_of(worn) + 2 + barred <= spare)
    title = [*shortened([mark, *honour, now.name], name.width - len(letter)), (letter, "")]
    name.text(0, 0, [(text, own or "title") for text, own in title], cut=True)
    if now.gone:
        name.tint("dim")
    right.text(0, 0, health)


def combo_pips(fighter: FighterView) -> list[Span]:
    """One for each attack that its own combo takes, filled as they get through."""
    if not (combo := fighter.combo) or fighter.gone:
        return []
    return [("●" * combo.built, "gold bold"), ("○" * (combo.attacks - combo.built), "title")]


def paint_words(
    fighter: FighterView, acting: bool, below: Canvas, beside: Canvas, above: Canvas
) -> None:
    """Intents go under the HP, or else beside the picture. Statuses take the room that is left.

    `above` is all that is over the plate: the picture, and `beside` it."""
    paper = "on select" if acting else ""
    if fighter.who != HERO and not fighter.gone:
        room, lines = _fit_intents(fighter, below, beside)
        if room is below:
            below = _write_down(below, lines, paper)
        else:
            beside = _write_up(beside, lines, paper)
    marks, gists = statuses(fighter, on_plate), statuses(fighter, gist)
    if fighter.heckles and not fighter.gone:
        heckles = (f"heckles {stunt_name(fighter.heckles)[0]}", "warn")
        marks, gists = [heckles, *marks], [("heckles", "warn"), *gists]
    rules = [line for rule in rule_words(fighter) for line in _hanging(rule, beside.width)]
    needed = len(rules) + max(0, len(marks) - below.height)
    if rules and beside.width >= _WIDE and needed <= beside.height:
        beside = _write_up(beside, rules)
    elif rules:
        marks, gists = [*marks, HAS_RULE], [*gists, HAS_RULE]
    across = above.part(0, 0, None, beside.height).rows(None, min(_MOST_COVERED, beside.height))[1]
    _paint_statuses(marks, gists, below, beside, across)


def _fit_intents(fighter: FighterView, *rooms: Canvas) -> tuple[Canvas, list[Line]]:
    """In the fullest wording that either room holds; failing that, as much as the larger does.

    A word or so to a line is hard to read, so a briefer wording comes before that."""
    ragged = None
    for wording in _intent_wordings(fighter):
        for room in rooms:
            lines = [line for each in wording for line in _hanging(each, room.width)]
            if len(lines) <= room.height and room.width >= 9:
                if room.width >= _WIDE or len(lines) <= 2 * max(1, len(fighter.intents)):
                    return room, lines
                ragged = ragged or (room, lines)
    if ragged:
        return ragged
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
            each = [_intent(fighter, intent, brevity) for intent in fighter.intents]
            yield each
            if brevity:
                yield [joined(each, "  " if brevity == 1 else [("; ", "dim")])]


def _intent(fighter: FighterView, intent: IntentView, brevity: int) -> list[Span]:
    """With a pip if it would build its owner's combo, and a star if it would land it."""
    words, combo = intent_words(intent, brevity), fighter.combo
    if combo and combo.lands and intent.combo_step == combo.attacks:
        return [*words, (" ", ""), ("★" + f"{GLUE}{combo.name}" * (brevity < 2), "bad bold")]
    return [*words, *[(f"{GLUE}●", "gold")] * bool(intent.combo_step and brevity < 2)]


def _paint_statuses(
    marks: list[Span], gists: list[Span], below: Canvas, beside: Canvas, across: Canvas
) -> None:
    """Whole if all fit so, else abbreviated, and else over the foot of the picture too."""
    short, shortest = [*map(abbreviated, gists)], [*map(squeezed, gists)]
    tries = [(marks, "  ", beside), (short, "  ", beside), (shortest, " ", beside)]
    if across.width * across.height > beside.width * beside.height:
        tries += [(short, "  ", across), (shortest, " ", across)]
    for wording, gap, room in tries:
        widths = [below.width] * below.height + [room.width] * room.height * (room.width > 2)
        rows, left_over = _packed(wording, gap, widths)
        if not left_over:
            break
    if left_over and rows:
        if width_of(rows[-1]) + 3 > widths[-1]:
            left_over, rows[-1] = left_over + 1, rows[-1][:-2]
        rows[-1] = joined([rows[-1], [(f"+{left_over}", "dim")]], " ")
    _write_down(below, [*filter(None, rows[: below.height])])
    over = [*filter(None, rows[below.height :])]
    if room is across:  # as far from the picture as they go
        room = room.part(room.width - max(map(width_of, over), default=0), 0)
    _write_up(room, over)


def _packed(marks: list[Span], gap: str, widths: list[int]) -> tuple[list[Line], int]:
    """Each in the first row that has room for it, and a count of those for which none has."""
    rows: list[Line] = [[] for _ in widths]
    left_over = 0
    for mark in marks:
        fits = (
            n for n, row in enumerate(rows) if width_of(joined([row, [mark]], gap)) <= widths[n]
        )
        if (n := next(fits, None)) is None:
            left_over += 1
        else:
            rows[n] = joined([rows[n], [mark]], gap)
    return rows, left_over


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
