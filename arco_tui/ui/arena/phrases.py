"""Parts of the view as coloured words."""

from arco_tui.games.arena.state import Die
from arco_tui.games.arena.view import ArenaView, FighterView, IntentView, PassView, Preview
from arco_tui.ui.glossary import HEIGHTS, highlighted, with_arrows
from arco_tui.ui.words import GLUE, Span, Words, amounts_glued, joined

HAS_RULE: Span = ("✦ rule", "accent")

_STATUS_ROLES = {"poison": "poison", "burn": "burn", "freeze": "freeze", "stun": "stun"}
_CROWD = {
    "lands": ("★ lands combo", "hype bold"),
    "continues": ("» continues", "good"),
    "begins": ("", ""),
    "stray": ("stray", "dim"),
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
    hits = "+".join(map(str, intent.hits))
    if len(intent.hits) > 1 and len(set(intent.hits)) == 1:
        hits = f"{intent.hits[0]}×{len(intent.hits)}"
    blow = (HEIGHTS[intent.height] if intent.height else "") + hits
    name = intent.name + ":" * bool(intent.riders and not blow)
    parts: list[Words] = [
        [die_words(intent.die)],
        name if named or not (blow or intent.riders) else "",
        [(blow, "bad bold"), ("," * bool(hits and intent.riders), "")] if blow else "",
        highlighted(_terse(intent.riders)) if intent.riders else "",
    ]
    return joined(parts, " ")


def _terse(riders: str) -> str:
    riders = amounts_glued(riders.replace("you: ", ""))
    return with_arrows(riders).replace("Guard" + GLUE, "guard" + GLUE)


def crowd_note(crowd: str, width: int) -> Span:
    text, style = _CROWD[crowd]
    return text if len(text) <= width else {"lands": "★ combo", "continues": "» chain"}.get(
        crowd, text
    ), style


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
