"""Parts of the view as coloured words."""

from arco_tui.games.arena.state import Die
from arco_tui.games.arena.view import (
    ArenaView,
    FighterView,
    IntentPart,
    IntentView,
    Outlook,
    PassView,
    Preview,
)
from arco_tui.ui.legacy.glossary import HEIGHTS, highlighted, with_arrows
from arco_tui.ui.legacy.words import GLUE, Span, Words, amounts_glued, joined

HAS_RULE: Span = ("✦ rule", "accent")

_STATUS_ROLES = {"poison": "poison", "burn": "burn", "freeze": "freeze", "stun": "stun"}
_CROWD = {
    "lands": ("★ lands combo", "hype bold"),
    "continues": ("» continues", "good"),
    "begins": ("", ""),
    "stray": ("stray", "dim"),
    "breaks": ("✗ breaks chain", "warn"),
    "unseen": ("you FALL", "bad bold"),
}


def statuses(fighter: FighterView) -> list[Span]:
    guards = "".join(
        f"{HEIGHTS[height]}{count}"
        for height, count in (("high", fighter.guard_high), ("low", fighter.guard_low))
        if count
    )
    found = [
        (guards and f"guard {guards}", "guard bold"),
        (f"shield {fighter.shield}" * bool(fighter.shield), "guard"),
        (fighter.posture.title(), "warn bold"),
        *(
            (each.label.replace(" in hand", ""), _STATUS_ROLES.get(each.id, "magic"))
            for each in fighter.statuses
        ),
        HAS_RULE if fighter.who and fighter.triggers else ("", ""),
    ]
    return [status for status in found if status[0] and not fighter.gone]


def rule_words(fighter: FighterView) -> list[list[Span]]:
    """An enemy's rules in full, without its own name before them."""
    rules = fighter.triggers if fighter.who and not fighter.gone else ()
    texts = (with_arrows(rule.removeprefix(f"{fighter.name}: ")) for rule in rules)
    return [[("✦ ", "accent"), *highlighted(text)] for text in texts]


def die_words(die: Die) -> Span:
    return (f"[{die.face} {die.mark}]", die.mark) if die.mark else (f"[{die.face}]", "dim")


def intent_words(intent: IntentView, named: bool = True) -> list[Span]:
    """Such as "[5] Bite ▼6, poison 2"."""
    arrow = HEIGHTS[intent.height] if intent.height else ""
    deeds = joined([_part_words(part, arrow) for part in intent.parts], ", ")
    if arrow and not intent.hits:
        deeds = joined([[(arrow, "bad bold")], deeds], " ")
    name = intent.name + ":" * bool(deeds and not deeds[0][0].startswith(tuple(HEIGHTS.values())))
    return joined([[die_words(intent.die)], name if named or not deeds else "", deeds], " ")


def _part_words(part: IntentPart, arrow: str) -> Words:
    if not part.hits:
        return highlighted(_terse(part.text))
    alike = len(part.hits) > 1 and len(set(part.hits)) == 1
    hits = f"{part.hits[0]}×{len(part.hits)}" if alike else "+".join(map(str, part.hits))
    return [(arrow + hits, "bad bold")]


def _terse(riders: str) -> str:
    riders = amounts_glued(riders.replace("you: ", ""))
    return with_arrows(riders).replace("Guard" + GLUE, "guard" + GLUE)


def crowd_note(outlook: Outlook, width: int) -> Span:
    text, style = _CROWD[outlook.crowd]
    if outlook.crowd == "lands" and (outlook.costs or outlook.finisher):
        text = "★ at a price" if outlook.costs else "★ and ↓ drop"
    text += "?" * bool(text and outlook.doubts)
    short = {"lands": "★ combo", "continues": "» chain", "breaks": "✗ chain"}
    return text if len(text) <= width else short.get(outlook.crowd, text), style


def refusal_note(why_not: str, width: int) -> Span:
    short = why_not.removeprefix("needs ").removesuffix(" fits").removesuffix(" left")
    fitting = (each for each in (why_not, short, short.replace(" ", "")) if len(each) <= width)
    return next(fitting, short), "warn"


def strays_cost(view: ArenaView) -> bool:
    """With no Hype and no chain there is nothing to lose, and so nothing to warn of."""
    return bool(view.hype or view.chain or view.stem)


def pass_words(on_pass: PassView) -> list[Span]:
    if on_pass.fatal:
        return [(f"take {on_pass.damage} and FALL", "bad bold reverse")]
    if on_pass.rescue:
        return [(f"take {on_pass.damage} and REVIVE", "warn bold reverse")]
    luck = "?" * bool(on_pass.odds and on_pass.damage)
    return [(f"take {on_pass.damage}{luck}", "bad bold") if on_pass.damage else ("unhurt", "good")]


def outcome(view: ArenaView, preview: Preview, passing: bool) -> list[Span]:
    """All that a move would change, the weightiest first."""
    facts: list[Words] = [
        {"won": [("Victory", "good bold")], "lost": [("You FALL", "bad bold reverse")]}.get(
            preview.result or "", []
        ),
        [(f"You go down: {preview.rescue} is spent", "warn bold")] * bool(preview.rescue),
        [(preview.guarded, "warn bold")] * bool(preview.guarded),
    ]
    pairs = zip((*view.enemies, view.hero), (*preview.enemies, preview.hero), strict=True)
    facts += (_change(was, will, passing) for was, will in pairs)
    facts += (f"{name} enters" for name in preview.arrivals)
    facts += [
        [(f"finisher: {preview.finisher}", "accent bold")] * bool(preview.finisher),
        [(f"★ {preview.combo}", "hype bold")] * bool(preview.combo),
        [(", ".join(costs), "warn")] if (costs := preview.combo and _costs(preview)) else "",
        [("chain breaks", "warn")] * preview.breaks_chain,
        [("stray", "warn")] * (preview.stray and strays_cost(view)),
        [(f"Hype {view.hype}→{preview.hype}", "hype")] * (preview.hype != view.hype),
        [(f"{preview.sp_gain:+} SP", "hype")] * bool(preview.sp_gain),
        f"rung {view.counter}→{preview.counter}"
        * (preview.counter != view.counter and not passing),
    ]
    if not passing and view.on_pass and preview.on_pass:
        was, will = view.on_pass.damage, preview.on_pass.damage
        facts.append([(f"incoming {was}→{will}", "good" if will < was else "bad")] * (was != will))
    return joined([*facts, *([(odds, "dim")] for odds in preview.odds)])


def _costs(preview: Preview) -> tuple[str, ...]:
    return preview.outlook.costs if preview.outlook else ()


def _change(was: FighterView, will: FighterView, passing: bool) -> list[Span]:
    had = statuses(was)
    changes: list[Words] = [
        [(f"{was.hp}→{will.hp}", "good bold" if will.hp > was.hp else "bad bold")]
        * (will.hp != was.hp),
        [("falls", "title")] * (will.gone and not was.gone),
    ]
    if not passing and not will.gone:
        changes += ([status] for status in statuses(will) if status not in had)
        if was.who:
            changes += ([die_words(d)] for d in will.dice if d.mark and d not in was.dice)
            kept = [intent.name for intent in will.intents]
            changes += (f"loses {each.name}" for each in was.intents if each.name not in kept)
    told = joined(changes, ", ")
    return [(f"{was.title if was.who else 'You'} ", ""), *told] if told else []
