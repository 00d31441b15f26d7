"""The panel beside the dice. It always answers "what now?"."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from arco_tui.content.schemas.fighters import Enemy
from arco_tui.engine.text import counted
from arco_tui.games.arena.view import FighterView
from arco_tui.ui.legacy.arena import phrases, sidebar
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.words import Span, Words, joined, width_of, wrapped

if TYPE_CHECKING:
    from arco_tui.ui.legacy.arena.stage import ArenaStage


def paint_panel(canvas: Canvas, stage: "ArenaStage", logged: bool) -> None:
    """`logged` says that the log has a place of its own."""
    heading, body = _words(stage) if stage.player else (_prompt(stage), "")
    if stage.drama.frame or not (heading or body or (logged and stage.live)):
        if stage.live and not (stage.drama.frame or any(held.plays for held in stage.view.hand)):
            canvas, last = canvas.rows(None, 1)
            last.text(
                0,
                0,
                ["Nothing to play: ", (stage.ui.keymap.label("pass"), "key"), " passes"],
                "title",
                cut=True,
            )
            last.hot(stage.do_pass)
        sidebar.paint_told(canvas, *stage.told)
        return
    if not (heading or body):
        heading, body = _idle(stage)
    if stage.selection.card and stage.preview and len(wrapped(body, canvas.width)) >= canvas.height:
        heading = ""  # the outcome matters more than its name, which the board shows anyway
    elif stage.preview and isinstance(heading, str) and width_of(heading) > canvas.width:
        heading = heading.rpartition(" at ")[0] or heading  # the outcome names the target
    canvas.text(0, 0, heading, "title", cut=True)
    y = canvas.wrap(body, y=int(bool(heading)), cut=True)
    if stage.preview:
        blows = " ".join(stage.preview.lines[bool(stage.selection.card) :])
        if len(wrapped(blows, canvas.width)) <= canvas.height - y:
            canvas.wrap(blows, "dim", y=y)
        canvas.hot(stage.do_confirm)


def only_health(now: FighterView, after: FighterView) -> FighterView:
    """For the preview of a pass, whose intents and guards should stay on show."""
    return replace(now, hp=after.hp)


def _prompt(stage: "ArenaStage") -> str:
    return stage.view.choice.prompt if stage.view.choice else ""


def _words(stage: "ArenaStage") -> tuple[Words, Words]:
    view, selection, preview = stage.view, stage.selection, stage.preview
    key = stage.ui.keymap.label
    outcome = phrases.outcome(view, preview, selection.passing) if preview else []
    if picking := stage.picking:
        count = f"Pick {picking.wanting} more" if picking.wanting else f"{key('confirm')} confirms"
        cards = len(picking.choice.cards)
        place = f"card {picking.cursor} of {cards}" * (cards > 10)
        return picking.choice.prompt, joined([[(count, "focus")], place, outcome])
    if selection.passing:
        left = counted(len(view.dice), "die", "dice")
        wasted = view.on_pass and view.on_pass.wastes_dice
        return [(f"Pass with {left} unused?" if wasted else "Pass?", "warn bold")], outcome or [
            ("You are unhurt", "good")
        ]
    if (move := selection.move) and preview:
        detail: list[Span] = []
        if selection.wine and not preview.odds:  # which would say the same
            detail = [(view.wines[selection.wine - 1].text, "dim")]
        if (
            (held := selection.held)
            and held.crowd in ("begins", "continues")
            and not preview.guarded
        ):
            detail = [(f"{held.crowd} the chain", "hype")]
        return stage.sight.game.label(move), joined(
            [detail, outcome] if selection.wine else [outcome, detail]
        )
    if held := selection.held:
        why = f"Cannot be played: {held.why_not}." if held.why_not else "It needs a die."
        return held.card.name, [(why + " ", "warn"), *highlighted(held.card.text)]
    if stage.pointer.topic.startswith("card ") and not stage.ui.mouse.carrying:
        card = view.hand[int(stage.pointer.topic[5:]) - 1].card
        return card.name, highlighted(card.text)
    if selection.dice:
        die = view.dice[selection.dice[0] - 1]
        reroll = f", or {key('reroll')} to reroll it ({view.rerolls} left)" * bool(view.rerolls)
        return f"The {die.face}" + f" ({die.mark})" * bool(die.mark), f"Pick a card for it{reroll}."
    pointed = [enemy for enemy in view.enemies if stage.pointer.topic == f"fighter {enemy.who}"]
    if any(rules := _special_rules(stage, pointed)):
        return rules
    if any(stage.counsel.words) or view.turn > 1 or any(view.ladder):
        return stage.counsel.words
    return _special_rules(stage, view.enemies)


def _special_rules(stage: "ArenaStage", enemies: Sequence[FighterView]) -> tuple[Words, Words]:
    rules: list[Words] = []
    for id in dict.fromkeys(each.enemy for each in enemies if not each.gone):
        enemy = stage.sight.lore.get(Enemy, id)
        if rule := enemy.text.removeprefix(enemy.flavour).strip():
            rules.append([(f"✦ {enemy.name}: ", "accent bold"), *highlighted(rule)])
    return "", joined(rules, "\n")


def _idle(stage: "ArenaStage") -> tuple[Words, Words]:
    view, key = stage.view, stage.ui.keymap.label
    playable = any(held.plays for held in view.hand)
    heading = "Pick a card, or drag a die onto one" if playable else "Nothing more can be played"
    if not view.on_pass:
        return heading, ""
    finisher = [(f"finisher: {view.on_pass.finisher}", "accent")] * bool(view.on_pass.finisher)
    odds = [[(each, "dim")] for each in view.on_pass.odds]
    passing = joined([finisher, phrases.pass_words(view.on_pass), *odds])
    wind_up = [("\n" + key("wind_up"), "key"), (f" wind up: discard {view.wind_up} or more", "dim")]
    return heading, [
        (key("pass"), "key"),
        (" pass: ", "dim"),
        *passing,
        *wind_up * bool(view.wind_up),
    ]
