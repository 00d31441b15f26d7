"""What the panel beside the dice says: about the selection, what is pointed at, or the turn."""

from collections.abc import Sequence

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.engine.text import counted
from arco_tui.games.arena.state import CROWD, Die
from arco_tui.games.arena.view import ArenaView, FighterView, PassView
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.keys import Keymap
from arco_tui.ui.scenes.arena import phrases
from arco_tui.ui.scenes.arena.captions import Answer
from arco_tui.ui.scenes.arena.controls import KeyControls
from arco_tui.ui.scenes.arena.hand import MOST_CARDS
from arco_tui.ui.text.glossary import highlighted

_GIFT = f"{CROWD}'s gift"
"""The Hype meter says what these will be."""


def about_selection(fight: KeyControls) -> Answer | None:
    view, selection, preview, key = (
        fight.view,
        fight.selection,
        fight.preview,
        fight.app.keymap.label,
    )
    outcome, blows = [], ""
    if preview:
        outcome = phrases.outcome(view, preview, selection.passing, fight.concealed)
        blows = " ".join(
            phrases.unconcealed(preview.lines[bool(selection.card) :], fight.concealed)
        )
    if picking := fight.picking:
        count = f"Pick {picking.wanting} more" if picking.wanting else f"{key('confirm')} confirms"
        cards = len(picking.choice.cards)
        place = f"card {picking.cursor} of {cards}" * (cards > MOST_CARDS)
        return Answer(picking.choice.prompt, joined([[(count, "focus")], place, outcome]), blows)
    if selection.passing:
        wasted = view.on_pass and view.on_pass.wastes_dice
        asked = f"Pass with {counted(len(view.dice), 'die', 'dice')} unused?" if wasted else "Pass?"
        return Answer([(asked, "warn bold")], outcome or [("You are unhurt", "good")], blows)
    if (move := selection.move) and preview:
        text = held.card.text if (held := selection.held) else ""
        if selection.wine:
            text = view.wines[selection.wine - 1].text
            if not preview.odds:  # which would say the same
                outcome = joined([[(text, "dim")], outcome])
        body = joined([outcome, phrases.healing_limit(view, preview, text), plays_warning(view)])
        return Answer(fight.snapshot.label(move), body, blows, dispensable=bool(selection.card))
    if held := selection.held:
        why = f"Cannot be played: {held.why_not}. " if held.why_not else "It needs a die. "
        return Answer(held.card.name, [(why, "warn"), *highlighted(held.card.text)])
    if selection.dice:
        return _about_die(fight, view.dice[selection.dice[0] - 1])
    return None


def _about_die(fight: KeyControls, die: Die) -> Answer:
    view, key = fight.view, fight.app.keymap.label("reroll")
    own = view.own_dice[die.own - 1] if die.own else None
    heading = f"The {die.face}" + f" ({die.mark})" * bool(die.mark)
    lines: list[Words] = ["Pick a card for it."]
    if reroll := fight.reroll_preview:
        lines = [f"Pick a card, or {key} to reroll it ({view.rerolls} left)."]
        lines += (f"{odds}." for odds in reroll.odds[:1])
    if own:
        heading += f" on your {own.name}"
        lines.append("" if reroll else phrases.die_rule(own))
    return Answer(heading, joined(lines, " "), own.text if own and reroll else "")


def about_pointed(topic: str, view: ArenaView, lore: Lore) -> Answer | None:
    kind, _, number = topic.partition(" ")
    if kind == "card":
        card = view.hand[int(number) - 1].card
        return Answer(card.name, highlighted(card.text))
    return about_rules([each for each in view.enemies if topic == f"fighter {each.who}"], lore)


def about_rules(enemies: Sequence[FighterView], lore: Lore) -> Answer | None:
    rules: list[Words] = []
    for id in dict.fromkeys(each.enemy for each in enemies if not each.gone):
        enemy = lore.get(Enemy, id)
        if rule := enemy.text.removeprefix(enemy.flavour).strip():
            rules.append([(f"✦ {enemy.name}: ", "accent bold"), *highlighted(rule)])
    return Answer("", joined(rules, "\n")) if rules else None


def about_turn(view: ArenaView, keymap: Keymap, concealed: frozenset[str]) -> Answer:
    playable = any(held.plays for held in view.hand)
    heading = "Pick a card, or drag a die onto one" if playable else "Nothing more can be played"
    lines: list[Words] = [plays_warning(view)]
    if view.on_pass:
        passing = _passing(view.on_pass, "ladder" not in concealed)
        lines.append([(keymap.label("pass"), "key"), (" pass: ", "dim"), *passing])
    if view.wind_up and "ladder" not in concealed:
        discard = f" wind up: discard {view.wind_up} or more"
        lines.append([(keymap.label("wind_up"), "key"), (discard, "dim")])
    return Answer(heading, joined(lines, "\n"))


def plays_warning(view: ArenaView) -> list[Span]:
    return [(view.plays_warning, "warn bold")] * bool(view.plays_warning)


def _passing(on_pass: PassView, finishers: bool) -> list[Span]:
    then = " ".join(each for each in on_pass.then if not each.startswith(_GIFT))
    return joined(
        [
            phrases.pass_words(on_pass),
            [(f"finisher: {on_pass.finisher}", "accent")] * bool(finishers and on_pass.finisher),
            *([(each, "dim")] for each in on_pass.odds),
            [(f"then: {then}", "dim")] * bool(then),
            *([(f"possibly: {each}", "dim")] for each in on_pass.may),
        ]
    )
