"""Parts of the view as coloured words."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set

from arco_tui.games.arena.view import (
    ArenaView,
    CardView,
    ComboView,
    DieView,
    FighterView,
    HandCard,
    Outlook,
    PassView,
    Preview,
    Prospect,
)
from arco_tui.ui.art.words import Span, Words, joined
from arco_tui.ui.text.fighters import die_words, statuses
from arco_tui.ui.text.glossary import highlighted, stunt_name
from arco_tui.ui.widgets.card import Mark

THEN = [(" › ", "faint")]
CUED = Mark((" on cue ", "cue"), "base bold on stunt")

_HECKLED = "heckled"
_CROWD = {
    "lands": Mark(("★ lands combo", "★ combo", "★"), "hype bold"),
    "continues": Mark(("» continues", "» chain", "»"), "good"),
    "stray": Mark(("stray",), "dim"),
    "breaks": Mark(("✗ breaks chain", "✗ chain", "✗"), "warn"),
}
_SPEAKS_OF = {
    "ladder": re.compile(r"\b(rung|finisher|wind up)\b"),
    "crowd": re.compile(r"^Combo:|\b(Hype|SP|stray|chain|crowd)\b"),
}


def unconcealed(sentences: Iterable[str], concealed: Set[str]) -> list[str]:
    return [s for s in sentences if not any(_SPEAKS_OF[part].search(s) for part in concealed)]


def log_words(sentence: str) -> Words:
    if sentence.startswith("Turn "):
        return [(f"── {sentence.rstrip('.')} ──", "accent")]
    return [(sentence, "hype bold")] if sentence.startswith("Combo") else highlighted(sentence)


def card_marks(
    view: ArenaView, held: HandCard, outlook: Outlook | None, concealed: Set[str]
) -> Iterator[Mark]:
    """What playing it would come to. None of these hides another."""
    if not outlook:
        short = held.why_not.removeprefix("needs ").removesuffix(" fits").removesuffix(" left")
        yield Mark((held.why_not, short, re.sub(r" (?=\d)", "", short), "can't", "✗"), "warn")
        return
    if outlook.crowd == "unseen":
        yield Mark(("you FALL", "FALL"), "bad bold")
    if "crowd" not in concealed:
        yield from _crowd_marks(view, outlook)
    if outlook.stopped:
        yield Mark((outlook.stopped, outlook.stopped, "stop"), "warn")
    if outlook.finisher and "ladder" not in concealed:
        full = f"↓ {outlook.finisher}"
        yield Mark((full, full.replace("damage", "dmg"), "↓ finisher", "↓ drop", "↓"), "accent")
    if costs := ", ".join(unconcealed(outlook.costs, concealed)):
        gist = ["! price"]
        if stance_ended(outlook):
            gist = ["! ends stance", "! stance"]
        elif _HECKLED in outlook.costs:
            gist = ["! heckled", "boo"]
        elif any(cost.startswith("repeat") for cost in outlook.costs):
            gist = ["! repeat"]
        yield Mark((f"! {costs}", costs.replace("take ", ""), *gist, "!"), "warn bold")


def damage_mark(card: CardView, damage: int) -> Mark | None:
    """What its hits will really come to, unless that is just what it says."""
    if not damage or re.findall(r"(\S+) damage", card.text) == [str(damage)]:
        return None
    return Mark((f"deals {damage}", f"hit {damage}", f"→{damage}"), "bad bold")


def _crowd_marks(view: ArenaView, outlook: Outlook) -> Iterator[Mark]:
    harmless = outlook.crowd in ("stray", "breaks") and not _has_something_to_lose(view)
    mark = None if harmless else _CROWD.get(outlook.crowd)
    if (roar := outlook.roar) and outlook.crowd == "lands":
        mark = Mark((f"★ combo, roar {roar}", f"★ roar {roar}", f"★{roar}"), "hype bold")
    elif roar:
        yield Mark((f"roar {roar}", f"){roar}"), "hype bold")
    if mark:
        doubt = "?" * bool(outlook.doubts)
        yield mark._replace(wordings=tuple(each + doubt for each in mark.wordings))
    if outlook.cue:
        yield Mark((f"cues {outlook.cue}", "cues a card", "cue"), "stunt")


def stance_ended(outlook: Outlook) -> bool:
    return any(cost.startswith("ends ") for cost in outlook.costs)


def stunt_words(stunts: Sequence[str]) -> list[Span]:
    return joined([[stunt_name(each)] for each in stunts], THEN)


def price_words(costs: Sequence[str]) -> list[Span]:
    return [(f" ({', '.join(costs)})", "warn")] * bool(costs)


def prospect_words(prospect: Prospect) -> list[Span]:
    lands = [(" lands ", "dim"), (prospect.combo, "ink")]
    return [*stunt_words(prospect.needs), *lands, *price_words(prospect.costs)]


def recipe_words(combo: ComboView, view: ArenaView) -> list[Span]:
    """Its stunts, with those that the chain already holds ticked off."""
    needs = [len(each.needs) for each in view.prospects if each.combo == combo.name]
    done = len(combo.recipe) - min(needs) if needs else 0
    steps = [[("✓" * (n < done), "good"), stunt_name(s)] for n, s in enumerate(combo.recipe)]
    return [*joined(steps, THEN), *price_words(combo.costs)]


def in_book_order(view: ArenaView) -> list[ComboView]:
    """What the hand can make, then what is under way, then the rest; of each, the loudest first."""
    begun = {each.combo for each in view.prospects}
    held = {each.combo for each in (*view.prospects, *view.openings) if each.in_hand}

    def rank(combo: ComboView) -> tuple[int, ...]:
        loudness, waiting = combo.roars * (combo.name in held), combo.name not in begun
        return not combo.makeable, -loudness, waiting, -combo.roars

    return sorted(view.combos, key=rank)


def die_rule(die: DieView) -> list[Span]:
    """Its faces, and its rule if it is rare."""
    return [
        (" ".join(map(str, die.faces)), "title"),
        *highlighted(f". {die.text}" * bool(die.text)),
    ]


def pass_words(on_pass: PassView) -> list[Span]:
    """It says so if luck, or the next turn's cards and dice, may change it."""
    if on_pass.fatal:
        return [(f"take {on_pass.incoming} and FALL", "bad bold reverse")]
    if on_pass.rescue:
        return [(f"take {on_pass.damage} and REVIVE", "warn bold reverse")]
    unsure = bool((on_pass.odds and on_pass.damage) or on_pass.may)
    dealt = sum(damage for _, damage in on_pass.dealt)
    facts = [
        [(f"deal {dealt}", "good bold")] * bool(dealt),
        [(f"take {on_pass.damage}" + "?" * unsure, "bad bold")] * bool(on_pass.damage),
        [(f"heal {on_pass.healing}", "good")] * bool(on_pass.healing),
        [("WIN", "good bold")] * on_pass.wins,
        *([(f"★ {name}", "bad bold")] for name in on_pass.enemy_combos),
        [(f"Hype −{-on_pass.hype}", "warn")] * (on_pass.hype < 0),
    ]
    unhurt = [("unhurt" + " barring luck" * unsure, "good")] * (not any(facts[1:]))
    return joined([*facts, unhurt], ", ")


def outcome(view: ArenaView, preview: Preview, passing: bool, concealed: Set[str]) -> list[Span]:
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
    if "ladder" not in concealed:
        facts.append([(f"finisher: {preview.finisher}", "accent bold")] * bool(preview.finisher))
    if "crowd" not in concealed:
        facts += _for_the_crowd(view, preview)
    if "ladder" not in concealed and preview.counter != view.counter and not passing:
        facts.append(f"rung {view.counter}→{preview.counter}")
    if not passing and view.on_pass and preview.on_pass:
        was, will = view.on_pass.incoming, preview.on_pass.incoming
        facts.append([(f"incoming {was}→{will}", "good" if will < was else "bad")] * (was != will))
        stopped = set(view.on_pass.enemy_combos) - set(preview.on_pass.enemy_combos)
        facts += ([(f"stops {name}", "good bold")] for name in sorted(stopped))
    if passing and view.on_pass:
        facts.append([(f"incoming {view.on_pass.incoming}", "bad")] * view.on_pass.fatal)
        facts += ([(f"★ {name} lands", "bad bold")] for name in view.on_pass.enemy_combos)
    return joined([*facts, *([(odds, "dim")] for odds in preview.odds)])


def healing_limit(view: ArenaView, preview: Preview, text: str) -> list[Span]:
    """For a move with this text, if it heals and leaves the hero with no more to get back."""
    heals = preview.hero.hp > view.hero.hp or re.search(r"\b[Hh]eal\b", text)
    if heals and view.heal_cap <= preview.hero.hp < view.hero.max_hp:
        return [("heals only what this fight took", "warn")]
    return []


def _for_the_crowd(view: ArenaView, preview: Preview) -> list[Words]:
    outlook = preview.outlook
    doubt = "?" * bool(outlook and outlook.doubts)
    costs = ", ".join(c for c in outlook.costs if "Hype" not in c) if outlook else ""
    building = outlook.crowd if outlook and outlook.crowd in ("begins", "continues") else ""
    return [
        [(f"★ {preview.combo}{doubt}", "hype bold")] * bool(preview.combo),
        [(f"roar {preview.roar}{doubt}", "hype bold")] * bool(preview.roar),
        [(costs, "warn")] * bool(costs),
        [(f"cues {outlook.cue}", "stunt")] if outlook and outlook.cue else "",
        [(f"{building} the chain{doubt}", "hype")] * bool(building),
        [("chain breaks", "warn")] * preview.breaks_chain,
        [("stray", "warn")] * (preview.stray and _has_something_to_lose(view)),
        [(f"Hype {view.hype}→{preview.hype}", "hype")] * (preview.hype != view.hype),
        *(
            [(f"{'loses' if gift.reached else 'earns'} gift: {gift.text}", "gold")]
            for gift in view.gifts
            if gift.reached != (preview.hype >= gift.hype)
        ),
        [(f"{preview.sp_gain:+} SP", "hype")] * bool(preview.sp_gain),
    ]


def _has_something_to_lose(view: ArenaView) -> bool:
    return bool(view.hype or view.chain or view.stem)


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
    name = (was.title if was.who else "You") + ":" * (not any(changes[:2]))
    return [(f"{name} ", ""), *told] if told else []
