"""One line about each new thing, the first time that it appears."""

import re
from collections.abc import Iterable

from arco_tui.run.view import DraftView, SceneView, StopView, TreasureView
from arco_tui.ui.art.words import Span
from arco_tui.ui.keys import ACTIONS, Keymap
from arco_tui.ui.seen import has_seen, note_seen
from arco_tui.ui.settings import Settings
from arco_tui.ui.text.glossary import highlighted

HINTS = {
    "map": "Sail one floor at a time towards the boss. {deck} shows your deck, {gear} your gear.",
    "draft": "A lean deck draws its combos more often. {pass} skips a draft that adds little.",
    "shop": "Gold keeps if you leave. Removing a weak card is often the best buy.",
    "camp": "A camp gives one thing only. Rest if you must; all else lasts the whole run.",
    "event": "Every choice states its cost. {inspect} explains what is on offer.",
    "treasure": "Gear works once worn, and a Gem in a socket. On the chart, {gear} changes them.",
    "lesson": "Only classics, and the few combos that you know, can land. {combos} lists them.",
    "boss-gem": "A boss Gem needs no socket and never comes out. Build your deck around it.",
    "classic": "A classic needs no learning: with its cards in your deck, it can land.",
    "reforge": "A new face lasts the whole run. Give your dice the numbers that your cards want.",
    "fight": "Press the key at a card's foot, then {confirm}. {inspect} explains anything.",
    "intent": "Each enemy shows its plan. A ▲ or ▼ guard stops one hit of that height.",
    "targets": "{up}{down} changes the target. The preview shows what the play would do.",
    "rung": "A card may be one rank above your rung at most. Climb, or wind up with {wind_up}.",
    "drop": "A card marked ↓ drops your rung and fires a finisher as strong as the drop.",
    "combo": "A card marked ★ lands a combo: Hype rises, and the crowd roars for that damage.",
    "gift": "A ✓ on the Hype meter is a gift that each turn brings while your Hype stays up.",
    "cue": "A card marked cue begins a classic, and brings its next card to your hand.",
    "enemy-combo": "The pips by its name are its own combo. Guard one of its hits to break it.",
    "heckle": "This enemy heckles a stunt: each card that counts as it costs 1 Hype.",
    "held": "A stance holds the rung marked ↑. You may step over it as you climb.",
    "guard": "A guard stops one hit of its height, and breaks your chain. Go the other way.",
    "two-slots": "Some cards take two dice. {left}{right} tries other pairs; or drag each on.",
    "burn": "A burning die hurts you when you use it. Shield absorbs that.",
    "stun": "A stunned die may fail when played: the die is lost, and the card stays.",
    "freeze": "A frozen die has turned into a 1.",
    "poison": "Poison bites at the start of a turn, past guard and shield, and then weakens by 1.",
    "posture": "Juggled: its guards fail. Grounded: it hits softer. Grappled: no new guards.",
    "reroll": "You may reroll a die: choose it with {left}{right}, then press {reroll}.",
    "wine": "You carry wine. {wine} drinks it, and costs no die.",
    "undo": "{undo} takes a play back, as far as the last roll or draw.",
    "patience": "The crowd tires after this turn: then no more SP, and enemies hit ever harder.",
}


def with_keys(text: str, keymap: Keymap) -> str:
    """Put the key that is bound in place of each {action}."""
    return re.sub(r"\{(\w+)\}", lambda m: keymap.label(m[1]) if m[1] in ACTIONS else m[0], text)


def keyed(text: str, keymap: Keymap) -> list[Span]:
    """The same, with the keys and the game's keywords picked out in colour."""
    words: list[Span] = []
    for n, part in enumerate(re.split(r"(\{\w+\})", text)):
        words += [(with_keys(part, keymap), "key")] if n % 2 else highlighted(part)
    return words


def topics_at(scene: str, stop: StopView | None) -> list[str]:
    """What a place in a run may have a hint about."""
    match stop:
        case TreasureView([first, *_]) if first.combo:
            return ["lesson"]
        case TreasureView([first, *_]) if first.item and first.item.boss:
            return ["boss-gem"]
        case DraftView(offers) if any(offer.completes for offer in offers):
            return [scene, "classic"]
        case SceneView(purpose=purpose) if purpose:
            return [purpose]
    return [scene]


def first_new(topics: Iterable[str], settings: Settings) -> str:
    """The first of these topics that has a hint still to be given, if hints are wanted."""
    wanted = (topic for topic in topics if settings.hints and topic in HINTS)
    return next((topic for topic in wanted if not has_seen(f"hint-{topic}")), "")


def take_hint(topic: str, settings: Settings, keymap: Keymap) -> str:
    """A topic's hint, if it is still to be given. It then counts as given."""
    if not first_new([topic], settings):
        return ""
    note_seen(f"hint-{topic}")
    return with_keys(HINTS[topic], keymap)
