"""What stands around the map: the heading, the abilities, the preview and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arco_tui.games.ruins.narrate import WALK, prospect
from arco_tui.games.ruins.rulebook import GOALS
from arco_tui.games.ruins.view import Ability, RuinsView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS, Keymap
from arco_tui.ui.legacy.ruins.aiming import Intent
from arco_tui.ui.legacy.ruins.board import SIDE_ROLES
from arco_tui.ui.legacy.ruins.guide import legend
from arco_tui.ui.legacy.ruins.sums import formula, roll_lines
from arco_tui.ui.legacy.words import Span, Words, joined, width_of, wrapped

_WARNING_TURNS = 3
GOAL_HEIGHT = 7


class Areas(NamedTuple):
    """In a small window `target` and `roll` have no height."""

    heading: Canvas
    board: Canvas
    actor: Canvas
    target: Canvas
    roster: Canvas
    controls: Canvas
    """The tools above the preview or, at the end, the verdict."""
    log: Canvas
    roll: Canvas


def lay_out(canvas: Canvas) -> Areas:
    heading, body = canvas.rows(1, None)
    if canvas.width < 110 or canvas.height < 31:
        upper, controls, log = body.rows(None, 4, min(6, max(3, canvas.height - 19)))
        board, side = upper.columns(None, 30)
        actor, roster = side.rows(6, None)
        nothing = canvas.part(0, 0, 0, 0)
        return Areas(heading, board, actor, nothing, roster, controls, log.inset(1), nothing)
    main, side = body.columns(None, 40 if canvas.width >= 138 else 34)
    board, controls, lower = main.rows(None, 4, min(12, max(7, canvas.height - 31)))
    log, roll = lower.columns(None, None)
    actor, target, roster = side.rows(11, 11, None)
    return Areas(heading, board, actor, target, roster, controls, log, roll)


def flood(view: RuinsView) -> int:
    """How much of the ground to draw under water, in percent."""
    return 100 if view.tide else 15 * max(0, view.turn - view.low_tide + _WARNING_TURNS)


def paint_heading(canvas: Canvas, view: RuinsView, shared: bool) -> None:
    line = canvas.fill("on panel").inset(1)
    spare = view.low_tide - view.turn + 1
    tide: list[Span] = [(f"≈ The tide deals {view.tide} this turn", "bad bold")]
    if not view.tide:
        risen = 8 * view.turn // max(1, view.low_tide)
        tide = [("≈" * risen, "guard"), ("·" * (8 - risen), "faint")]
        tide += [(f" tide in {spare}", "warn bold" if spare <= _WARNING_TURNS else "dim")]
    gems = "◆" * len(view.opened) + "◇" * (len(view.ruin.caches) - len(view.opened))
    haul: Words = [("Gems ", "dim"), (gems, "gold")] if gems and view.mode != "skirmish" else ""
    whose = f"Player {view.seat + 1} to move" if shared and not view.result else ""
    status = joined(
        [
            [(whose, f"{SIDE_ROLES[view.seat]} bold")] if whose else "",
            haul,
            f"Turn {view.turn}",
            tide,
        ],
        "   ",
    )
    name, rest = line.columns(None, min(width_of(status), line.width), gap=1)
    name.text(0, 0, view.ruin.name, "accent bold", cut=True)
    rest.text(0, 0, status, cut=True)


def paint_legend(canvas: Canvas) -> None:
    canvas.fill("on base").text(0, 2, legend(canvas.solid, playing=False), align="centre")


def paint_goal(canvas: Canvas, view: RuinsView) -> None:
    inside = canvas.frame("Goal").inset(1)
    inside.wrap(GOALS[view.mode], "dim", cut=True)


def paint_tools(
    canvas: Canvas,
    abilities: Sequence[Ability],
    chosen: int | None,
    keymap: Keymap,
    pick: Callable[[int], object],
) -> None:
    """A chip for each tool, for as many as fit."""
    canvas.fill("on panel")
    x = y = 0
    for tool, ability in enumerate([None, *abilities][: len(PICKS)]):
        usable = ability is None or ability.usable
        name = ability.name if ability else "Move"
        key = keymap.label(PICKS[tool]) if usable or canvas.solid else "✗"
        words = [
            ("▸" if tool == chosen else " ", "focus"),
            (key, "key" if usable else "faint"),
            (f" {name}", "title" if usable else "faint"),
        ]
        if ability and ability.mana:
            words.append((f" ({ability.mana})", "magic" if usable else "faint"))
        width = width_of(words) + 1
        x, y = (0, y + 1) if x and x + width > canvas.width else (x, y)
        chip = canvas.part(x, y, width, 1)
        chip.fill("on select" if tool == chosen else "").text(0, 0, words, cut=True)
        chip.hot(partial(pick, tool))
        x += width


def paint_preview(canvas: Canvas, view: RuinsView, actor: int, intent: Intent, key: str) -> None:
    """What confirming would do, and under it the dice that decide it or the risk that it runs."""
    line, aim, ability = canvas.fill("on raised").inset(1), intent.aim, intent.ability
    words: list[Span] = [(intent.words, "warn" if ability else "dim")]
    if intent.move:
        words = [(f"{key} ", "key"), (intent.words, "title")]
        words += [(": ", "dim"), (prospect(aim), "focus")] if aim else []
    line.text(0, 0, words, cut=True)
    if intent.wakes:
        names = ", ".join(view.fighter(number).name for number in intent.wakes)
        line.text(0, 1, f"! This wakes {names}", "warn bold", cut=True)
    elif aim and ability and intent.move and ability.attacks:
        me, foe = view.fighter(actor), view.fighter(aim.target)
        hit = formula(me, "hit", view.turn)
        parry, dodge = (formula(foe, each, view.turn) for each in ("parry", "dodge"))
        odds = f"Hit {hit} must beat parry {parry} and dodge {dodge}."
        # The first two sentences of a spell's text are its cost and damage, which stand above.
        more = ability.text.split(". ", 2)[2:] if ability.kind == "cast" else []
        line.text(0, 1, " ".join([*more, odds]), "dim", cut=True)
    elif ability:
        line.text(0, 1, ability.text, "dim", cut=True)


def paint_log(canvas: Canvas, log: Sequence[str], fresh: int) -> None:
    """One action to a line. The last `fresh` are bright."""
    lines: list[tuple[Span, ...]] = []
    start = max(0, len(log) - 12 * canvas.height)
    for index, sentence in enumerate(log[start:], start):
        if WALK.search(sentence):  # the map shows these, and they would crowd out the blows
            continue
        heads = sentence.startswith("Turn ")
        style = "accent" if heads else "ink" if index >= len(log) - fresh else "dim"
        lines += wrapped([(sentence, style)], canvas.width)
    for y, line in enumerate(lines[-canvas.height :]):
        canvas.text(0, y, line, cut=True)


def paint_last_roll(canvas: Canvas, view: RuinsView, key: str) -> None:
    inside, y = canvas.frame("Last roll", foot=f"{key} all rolls").inset(1), 0
    if not view.rolls:
        inside.wrap("Each roll is opened up here, source by source.", "dim")
    for place, line in enumerate(roll_lines(view, view.rolls[-1]) if view.rolls else ()):
        if place:
            inside.text(0, y, line, cut=True)
            y += 1
        else:
            y = inside.wrap(line, cut=True)
