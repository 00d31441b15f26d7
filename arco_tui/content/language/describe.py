"""Tree to printed text."""

import re
from collections.abc import Iterable
from itertools import groupby

from arco_tui.content.language import tree, words
from arco_tui.content.language.clauses import condition_clause, trigger_clause
from arco_tui.content.language.figures import filled, formula, rate, times
from arco_tui.content.language.parse import parse, parse_conditions
from arco_tui.content.language.stacks import with_names
from arco_tui.content.lore import Lore
from arco_tui.content.stunts import signed
from arco_tui.engine.text import listed

_ON_YOURSELF = {
    "ground": "you are Grounded",
    "juggle": "you are Juggled",
    "stagger": "you are staggered",
    "daunt": "you are daunted",
    "enrage": "your next attack is doubled",
    "lower": "lower your dice by {n}",
    "give": "gain {n} {it}",
    "reduce": "lose {n} {it}",
    "clear": "lose all {it}",
}
_ON_ITSELF = {"give": "gains {n} {it}", "reduce": "loses {n} {it}", "clear": "loses all {it}"}
_AS_ENEMY = {
    "reduce": "you lose {n} {it}",
    "clear": "you lose all {it}",
    "reflect": "takes {n} damage",
    "lose_hp": "loses {n} HP",
    "slay": "slays you",
    "enrage": "next attack doubled",
    "disarm": "{n} fewer card{s} next turn",
    "lower": "lower your dice by {n}",
    "call_shot": "its next hit juggles you if high, grounds you if low",
    "hold_aloft": "you stay Juggled through your next turn",
    "drop_guards": "loses its guards",
    "drop_shield": "loses its shield",
    "discharge": "loses all charge",
    "reroll": "rerolls its dice",
    "raise": "raises its dice by {n}",
    "summon": "summons {it}",
    "flee": "flees",
    "kindling": "your burning dice cost {n}",
    "power": "its damage {n}%",
    "potency": "its poison {n}",
    "venom": "poison bites you {n}%",
    "volume": "roars against it {n}%",
    "fester": "your poison bites now",
    "bulwark": "keeps up to {bare} shield between turns",
}
_AT_YOU = {
    "gold": "you {gain} gold",
    "hype": "Hype {signed}{n}",
    "break_chain": "your chain breaks",
    "reflect": "you take {n} recoil",
    "lose_hp": "you lose {n} HP",
    "reroll": "rerolls your dice",
    "raise": "raises your dice by {n}",
    "drop_guards": "you lose your guards",
    "drop_shield": "you lose your shield",
    "discharge": "you lose all charge",
}
"""An enemy's verbs when it turns them on the hero."""
_AT_OTHERS = {
    **{verb: f"{verb} {{whom}}" for verb in ("slay", "stagger", "daunt", "juggle", "ground")},
    **{verb: f"{verb} {{whom}}" for verb in ("grapple", "cleanse")},
    "heal": "heal {whom} by {n}",
    "guard_high": "give {whom} {n} high guard{s}",
    "guard_low": "give {whom} {n} low guard{s}",
    "fester": "poison bites {whom} now",
    "unguard": "break all guards on {whom}",
    "strip": "break {n} random guard{s} on {whom}",
    "shatter": "break the shield of {whom}",
    "disarm": "knock out {n} intent{s} of {whom}",
    "lower": "lower the dice of {whom} by {n}",
    "raise": "raise the dice of {whom} by {n}",
    "enrage": "double the next attack of {whom}",
    "reduce": "remove {n} {it} from {whom}",
    "clear": "remove all {it} from {whom}",
}
"""Any other verb is followed by "to" and whoever it is aimed at."""
_SEVERAL = {
    "die": "gain {count} dice showing {n}",
    "create": "add {it} ×{count} to your hand",
    "shuffle_in": "shuffle {it} ×{count} into your deck",
    "summon": "summons {it} ×{count}",
    "duplicate": "copy {count} cards",
    "rehearse": "raise {count} combos one level",
    "reforge": "change {count} faces of your dice",
    **{verb: f"{verb} {{count}} cards" for verb in ("remove", "upgrade", "transform")},
}
_SHARED = (
    (r"(this copy gains .*) for the run, this copy gains (.*)", r"\1 and \2"),
    (r"\b(\d+) high guards?, (\d+ low guards?)", r"\1 high and \2"),
)
_IMPLIED = {("this_turn", "on_turn_end"), ("this_fight", "on_victory")}
"""A span that goes without saying before this trigger."""
_WHICH_FIGHTS = {"next_fight": "the next fight's", "this_run": "every fight's"}
_FULL_HEAL = tree.Action("heal", tree.Count("wounds"))
_NO_LORE = Lore()
_RATE = re.compile(r"(?:, [+−]\d+)? per ")


class Describer:
    """Puts effects into words. A subclass may put in the numbers that it knows."""

    def __init__(self, lore: Lore, *, enemy: bool = False) -> None:
        self.lore = lore
        self.enemy = enemy

    def text(self, effect: str) -> str:
        return sentences(self.phrases(effect))

    def phrases(self, effect: str, aim: str = "") -> list[str]:
        phrases: list[str] = []
        damaged = False
        for step, same in groupby(parse(effect).steps):
            told = [phrase for each in same if (phrase := self.step(each, aim))]
            if told[1:] and isinstance(step, tree.Action) and len(set(told)) == 1:
                told = [self._several(step, told[0], str(len(told)), aim)]
            if damaged and isinstance(step, tree.When) and not step.otherwise:
                told = [re.sub(r": (\d+ damage)$", r": another \1", phrase) for phrase in told]
            damaged |= isinstance(step, tree.Action) and step.verb == "damage"
            for phrase in told:
                if phrases and (both := as_one(phrases[-1], phrase)):
                    phrases[-1] = both
                else:
                    phrases.append(phrase)
        return phrases

    def joined(self, effect: str, aim: str = "") -> str:
        return _joined(self.phrases(effect, aim))

    def step(self, step: tree.Step, aim: str) -> str:
        return with_names(self._step(step, aim), self.lore)

    def _step(self, step: tree.Step, aim: str) -> str:
        match step:
            case tree.Action():
                return self.action(step, aim)
            case tree.Modify(attribute, amount):
                whom = self._whom(aim) or "you" * self._at_you(aim)
                phrase = words.ATTRIBUTES[attribute]
                if self.enemy and not whom:
                    phrase = _AS_ENEMY.get(attribute, phrase)
                return filled(phrase + f" for {whom}" * bool(whom), amount, signed=True)
            case tree.When():
                return self._branching(step, aim)
            case tree.Aim(aim, body):
                phrases = self.phrases(body, aim)
                return _sharing(phrases, self._endings(aim)) or _joined(phrases)
            case tree.Repeat():
                return self._repeating(step, aim)
            case tree.Lasting():
                return self._lasting(step, aim)
            case tree.Unique(body):
                return f"{self.joined(body, aim)} (does not stack)"
            case tree.Trigger():
                clause, body = trigger_clause(step, enemy=self.enemy and not self._at_you(aim))
                whom = self._whom(aim) or "you" * self._at_you(aim)
                return _led(f"for {whom}, {clause}" if whom else clause, self.joined(body))

    def action(self, action: tree.Action, aim: str) -> str:
        verb, whom = words.VERBS[action.verb], self._whom(aim)
        if self.enemy and verb.side == "hero" and not self._at_you(aim):
            return ""
        if action == _FULL_HEAL and not whom:
            return "heal fully"
        if self._at_you(aim) and verb.side != "foe":
            yours = f"you {verb.phrase}" if verb.side == "hero" else f"{verb.phrase} to you"
            phrase = _AT_YOU.get(action.verb, verb.phrase if "you" in verb.phrase else yours)
        elif aim == "self" and verb.side == "foe":
            own = "itself" if self.enemy else "yourself"
            on = "to" if action.verb in ("damage", "pierce") else "on"
            phrase = _AT_OTHERS.get(action.verb, f"{verb.phrase} {on} {own}").replace("{whom}", own)
            phrase = (_ON_ITSELF if self.enemy else _ON_YOURSELF).get(action.verb, phrase)
        elif whom and verb.side != "hero" and (aim, verb.side) != ("foe", "foe"):
            to = f"{verb.phrase} to {'all' if aim == 'all' else whom}"
            phrase = _AT_OTHERS.get(action.verb, to).replace("{whom}", whom)
        else:
            phrase = _AS_ENEMY.get(action.verb, verb.phrase) if self.enemy else verb.phrase
        return self._filled(phrase, action)

    def _at_you(self, aim: str) -> bool:
        return self.enemy and aim not in ("", "self", "allies", "ally")

    def _whom(self, aim: str) -> str:
        """Who is aimed at, unless it is the actor or an enemy's one opponent."""
        own = ("", "self") if self.enemy else ("", "self", "allies", "ally")
        return "" if aim in own or self._at_you(aim) else words.AIMS[aim]

    def _endings(self, aim: str) -> list[str]:
        whom = self._whom(aim)
        return [" to all", f" to {whom}", f" {whom}"] if whom else []

    def _filled(self, phrase: str, action: tree.Action) -> str:
        if kind := words.VERBS[action.verb].names:
            named = self.lore.find(kind, action.named)
            name = named.name if named else action.named.replace("_", " ").title()
            name = signed(name) if kind == "stunt" else name
            cursed = action.verb == "gain" and getattr(named, "pool", "") == "curse"
            if getattr(named, "most", 0) == 1 and action.amount == tree.Number(1):
                phrase = re.sub(r"{n} | {n}", "", phrase)  # a status that is only on or off
            phrase = phrase.replace("{it}", "the curse " * cursed + name)
        return phrase if action.amount is None else filled(phrase, action.amount)

    def _branching(self, step: tree.When, aim: str) -> str:
        clause = condition_clause(step.condition)
        then, otherwise = self.joined(step.body, aim), self.joined(step.otherwise, aim)
        if not otherwise:
            return _led(clause, then)
        if not then:
            return _led(f"except {clause}", otherwise)
        if step.condition == tree.Chance(50) and not re.search("[:,]", then + otherwise):
            either = _sharing([then, otherwise], self._endings(aim), "or")
            return f"{either or f'{then} or {otherwise}'} (50/50)"
        if figure := _other_figure(step):
            return f"{otherwise}, or {figure} {clause}"
        drawn = f"{words.TESTS['lost'].no}:"
        if step.condition == tree.Is("won") and otherwise.startswith(drawn):
            return f"{_led(clause, then)}; on a draw:{otherwise.removeprefix(drawn)}"
        return f"{_led(clause, then)}; else{',' * (':' in otherwise)} {otherwise}"

    def _repeating(self, step: tree.Repeat, aim: str) -> str:
        phrases, steps = self.phrases(step.body, aim), parse(step.body).steps
        if not phrases:
            return ""
        count, each = formula(step.times), rate(step.times)
        per = each.per if each and each[:2] == (0, 1) else ""
        if phrases[1:] or ":" in phrases[0]:
            return _led(per or times(count), _joined(phrases))
        if per:
            return f"{phrases[0]}, once {per}"
        if each and each.each == 1:
            return f"{phrases[0]} {times(str(each.base))}, and again {each.per}"
        return self._several(steps[0], phrases[0], count, aim)

    def _several(self, step: tree.Step, phrase: str, count: str, aim: str) -> str:
        if isinstance(step, tree.Action) and step.verb in _SEVERAL and count != "1":
            return self._filled(_SEVERAL[step.verb].replace("{count}", count), step)
        short = count in ("1", "2") and len(phrase.split()) <= 2
        return f"{phrase}{'' if short else ','} {times(count)}"

    def _lasting(self, step: tree.Lasting, aim: str) -> str:
        when = words.SPANS.get(step.span) or f"for {step.turns} more turn{'s' * (step.turns > 1)}"
        phrases, steps = self.phrases(step.body, aim), parse(step.body).steps
        inner = _joined(phrases)
        if not inner or all(_goes_without_saying(step.span, each) for each in steps):
            return inner
        if step.span in _WHICH_FIGHTS and not phrases[1:] and "a fight's start" in inner:
            return inner.replace("a fight's", _WHICH_FIGHTS[step.span], 1)
        if phrases[1:] or ":" in inner:
            return _led(when, inner)
        per = _RATE.search(inner)
        at = per.start() if per else len(inner)
        return f"{inner[:at]} {when}{inner[at:]}"


def sentences(phrases: Iterable[str]) -> str:
    """Phrases as one printed text. Screens part it again at ". "."""
    text = " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases if phrase)
    return re.sub(r"([!?])\.", r"\1", text)


def describe_only(conditions: str, lore: Lore = _NO_LORE) -> str:
    parts = [with_names(condition_clause(each), lore) for each in parse_conditions(conditions)]
    if parts == ["never"]:
        return "cannot be played"
    return f"only {' and '.join(parts)}" if parts else ""


def _led(lead: str, inner: str) -> str:
    """One colon is enough: a lead before another joins it with a comma."""
    first = re.split("[:;]", inner)[0]
    leads = inner[len(first) :].startswith(":")
    return inner and f"{lead}{',' if leads else ':'} {inner}"


def _joined(phrases: list[str]) -> str:
    """A semicolon shows where a phrase with a lead of its own begins and ends."""
    rates = {f" per {phrase.partition(' per ')[2]}" for phrase in phrases}
    if phrases[1:] and len(rates) == 1 and not any(re.search(r":|, ", each) for each in phrases):
        (per,) = rates
        if phrases[0].endswith(per):
            return _led(per.strip(), ", ".join(each.removesuffix(per) for each in phrases))
    return ("; " if any(":" in phrase for phrase in phrases) else ", ").join(phrases)


def _sharing(phrases: list[str], endings: list[str], last: str = "and") -> str:
    """Several phrases with the ending that they all have said once; or nothing."""
    for ending in endings:
        if phrases[1:] and all(each.endswith(ending) and ":" not in each for each in phrases):
            return listed([each.removesuffix(ending) for each in phrases], last) + ending
    return ""


def as_one(first: str, second: str) -> str:
    """Two phrases in a row as one, if that reads better; or nothing."""
    if ":" not in first + second:
        for pattern, shorter in _SHARED:
            if found := re.fullmatch(pattern, f"{first}, {second}"):
                return found.expand(shorter)
    return ""


def _other_figure(step: tree.When) -> str:
    """Where a condition only changes one verb's figure, that figure."""
    match parse(step.body).steps, parse(step.otherwise).steps:
        case [tree.Action(verb, tree.Number(n), "")], [tree.Action(other, tree.Number(m), "")]:
            if verb == other and min(n, m) > 0 and not isinstance(step.condition, tree.Chance):
                return str(n)
    return ""


def _goes_without_saying(span: str, step: tree.Step) -> bool:
    return isinstance(step, tree.Trigger) and (
        (span, step.trigger) in _IMPLIED or (span, step.limit) == ("this_fight", "once")
    )
