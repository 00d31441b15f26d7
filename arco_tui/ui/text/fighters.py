"""A fighter's statuses, rules and intents as coloured words, in full and in short."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from arco_tui.games.arena.state import Die
from arco_tui.games.arena.view import FighterView, IntentPart, IntentView, Status
from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.art.words import GLUE, Span, Words, amounts_glued, joined, shortened
from arco_tui.ui.text.glossary import HEIGHTS, highlighted, with_arrows

HAS_RULE: Span = ("✦ inspect its rule", "accent")
MOST_BREVITY = 4

_OWN_COLOUR = {"poison", "burn", "freeze", "stun"}
_GISTS = {
    "power": "dmg",
    "frailty": "hits",
    "venom": "bites",
    "potency": "poison given",
    "bracing": "shield gains",
    "kindling": "burn deals",
    "tempering": "vs burn",
    "bulwark": "keep shield",
    "momentum": "wind-up",
    "footing": "start rung",
    "reach": "skip",
    "finishers": "finishers",
    "severity": "finishers",
    "volume": "roars",
    "rerolls": "rerolls",
    "keep": "keep",
    "favour": "gifts",
    "flourish": "card SP",
    "bravado": "combo SP",
    "patience": "patience",
    **{school: school.title() for school in ("blades", "stones", "stars", "bones")},
}
_SHORT = {
    "guard ": "",
    " its rule": "",
    " next turn": " next",
    "shield": "shld",
    "poison": "psn",
    "freeze": "frz",
    "charge": "chg",
    "exposed": "exp",
    "armour": "arm",
    "might": "mgt",
    "blindfold": "blind",
    "showing off": "showy",
    "staggered": "stagger",
    "Grounded": "Ground",
    "Grappled": "Grapple",
}


def in_full(status: Status) -> str:
    return f"{status.sign} {status.label}" if status.sign else status.label.replace(" in hand", "")


def on_plate(status: Status) -> str:
    """Poison's bite follows an arrow, which in a preview would read as a change."""
    bites = status.bite is not None
    return f"{status.id} {status.amount}→{status.bite}" if bites else in_full(status)


def statuses(fighter: FighterView, worded: Callable[[Status], str] = in_full) -> list[Span]:
    counts = (("high", fighter.guard_high), ("low", fighter.guard_low))
    guards = "".join(f"{HEIGHTS[height]}{count}" for height, count in counts if count)
    found = [
        (guards and f"guard {guards}", "guard bold"),
        (f"shield {fighter.shield}" * bool(fighter.shield), "guard"),
        (fighter.posture.title(), "warn bold"),
        *((worded(each), _colour(each)) for each in fighter.statuses),
    ]
    return [status for status in found if status[0] and not fighter.gone]


def _colour(status: Status) -> str:
    if status.sign:
        return "good" if status.helpful else "bad"
    return status.id if status.id in _OWN_COLOUR else "magic"


def with_ascii_signs(fighter: FighterView) -> FighterView:
    """A sign that has no stand-in gives way to its status's initial."""

    def signed(status: Status) -> Status:
        lost = status.sign and to_ascii(status.sign) == "?" != status.sign
        return replace(status, sign=status.label[:1]) if lost else status

    return replace(fighter, statuses=tuple(map(signed, fighter.statuses)))


def abbreviated(status: Span) -> Span:
    return re.sub("|".join(_SHORT), lambda found: _SHORT[found[0]], status[0]), status[1]


def squeezed(status: Span) -> Span:
    """For the tightest corner: "shield 8" is "shld8"."""
    text = abbreviated(status)[0].replace("✦ inspect", "✦")
    return re.sub(r" (?=[+−×]?\d)|(?<=\d) ", "", text), status[1]


def gist(status: Status) -> str:
    """A phrase as a number and a word or two of its own: "all damage +50%" is "dmg +50%"."""
    if status.sign:
        return status.sign + str(status.amount) * status.label.endswith(f" {status.amount}")
    if status.id not in _GISTS:
        return on_plate(status)
    amount = f"{status.amount:+}{'%' * ('%' in status.label)}".replace("-", "−")
    return f"{_GISTS[status.id]} {amount}" + " next" * status.label.endswith(" next turn")


def rule_words(fighter: FighterView) -> list[list[Span]]:
    """An enemy's rules in full, without its own name before them."""
    rules = fighter.triggers if fighter.who and not fighter.gone else ()
    texts = (with_arrows(rule.removeprefix(f"{fighter.name}: ")) for rule in rules)
    return [[("✦ ", "accent"), *((t, own or "dim") for t, own in highlighted(x))] for x in texts]


def die_words(die: Die) -> Span:
    return (f"[{die.face}{GLUE}{die.mark}]", die.mark) if die.mark else (f"[{die.face}]", "dim")


def intent_words(intent: IntentView, brevity: int = 0) -> list[Span]:
    """Such as "[5] Bite ▼6, poison 2". Each step of brevity gives up more: the name, an unmarked
    die, the riders' long words, and at `MOST_BREVITY` their ends. Hits are always whole."""
    arrow = HEIGHTS[intent.height] if intent.height else ""
    deeds = joined([_part_words(part, arrow, brevity) for part in intent.parts], ", ")
    if arrow and not intent.hits:
        deeds = joined([[(arrow, "bad bold")], deeds], " ")
    name = intent.name + ":" * bool(deeds and not deeds[0][0].startswith(tuple(HEIGHTS.values())))
    die = [die_words(intent.die)] * bool(brevity < 2 or intent.die.mark)
    return joined([die, "" if brevity and deeds else name, deeds], " ")


def _part_words(part: IntentPart, arrow: str, brevity: int) -> Words:
    if part.hits:
        alike = len(part.hits) > 1 and len(set(part.hits)) == 1
        hits = f"{part.hits[0]}×{len(part.hits)}" if alike else "+".join(map(str, part.hits))
        return [(arrow + hits, "bad bold")]
    rider = with_arrows(amounts_glued(part.text.replace("you: ", "")))
    rider = rider.replace("Guard" + GLUE, "guard" + GLUE)
    if brevity < 3:
        return highlighted(rider)
    rider = re.sub(r"shuffle (.+) into your deck", r"+\1", rider).replace(" next turn", " next")
    words = [*map(abbreviated, highlighted(rider))] if "guard" not in rider else highlighted(rider)
    return shortened(words, 8) if brevity == MOST_BREVITY else words
