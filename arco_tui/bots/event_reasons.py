"""What an event's option brings and costs, by the steps of its effect that count for most."""

from collections.abc import Iterator

from arco_tui.bots.kit_reasons import main_use
from arco_tui.bots.shopping import Shopper
from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse
from arco_tui.engine.text import counted, listed

_THINGS = {
    "draft": "a draft",
    "draft_rare": "a rare card",
    "gem": "a Gem",
    "boss_gem": "a boss Gem",
    "rare_die": "a rare die",
    "gear": "gear",
    "treasure": "treasure",
    "wine": "wine",
    "spill": "a wine",
    "curse": "a curse",
    "remove": "a card removed",
    "upgrade": "an upgrade",
    "upgrade_random": "a random upgrade",
    "transform": "a new card for a weak one",
    "duplicate": "a copy of your best card",
    "rehearse": "a level for a combo",
    "reforge": "a better die",
    "learn": "a new combo",
    "elite": "an elite fight",
    "fight": "a fight",
    "bout": "a fight",
    "play": "the wounds that the ruins deal",
}
_HOPES = {"won": "{} if you win", "lost": "{} if you lose", "luck": "a chance of {}"}

Term = tuple[float, str, str]
"""What a thing is worth, its name, and what it hangs on: "won", "lost", "luck" or nothing."""


def gains_and_costs(shopper: Shopper, effect: str) -> tuple[str, str]:
    """The two largest of each. Either may be empty."""
    terms: dict[tuple[str, str], float] = {}
    for worth, name, hinge in _terms(shopper, effect):
        terms[name, hinge] = terms.get((name, hinge), 0) + worth
    ranked = sorted(terms, key=lambda term: -abs(terms[term]))
    gains, costs = ([t for t in ranked if terms[t] * sign > 0][:2] for sign in (1, -1))
    return _worded(gains, _HOPES), _worded(costs, dict.fromkeys(_HOPES, "the risk of {}"))


def _worded(terms: list[tuple[str, str]], hedges: dict[str, str]) -> str:
    hinges = sorted({hinge for _, hinge in terms})
    names = {hinge: listed([name for name, own in terms if own == hinge]) for hinge in hinges}
    return " and ".join(hedges.get(hinge, "{}").format(names[hinge]) for hinge in hinges)


def _terms(shopper: Shopper, effect: str) -> Iterator[Term]:
    for step in parse(effect).steps:
        match step:
            case tree.When(condition, body, otherwise):
                odds = shopper.odds(condition)
                for share, branch, holds in ((odds, body, True), (1 - odds, otherwise, False)):
                    for worth, name, hinge in _terms(shopper, branch) if share else ():
                        yield share * worth, name, _hinge(condition, holds) if share < 1 else hinge
            case tree.Repeat(_, body):
                yield from _terms(shopper, body)
            case tree.Lasting(span, body):
                worth, when = shopper.step(step), "the run" if span == "this_run" else "a fight"
                use = main_use(body, shopper.passive) if worth > 0 else ""
                boon = f"a boon that {use}" if use else f"a boon for {when}"
                yield worth, boon if worth > 0 else f"a handicap for {when}", ""
            case tree.Action():
                yield shopper.step(step), _thing(shopper, step), ""


def _hinge(condition: tree.Condition, holds: bool) -> str:
    if not isinstance(condition, tree.Is):
        return "luck"
    return "won" if (condition.word == "won") == (condition.wanted == holds) else "lost"


def _thing(shopper: Shopper, action: tree.Action) -> str:
    run, count = shopper.run, shopper.amount(action.amount)
    about = "" if isinstance(action.amount, tree.Number) else "about "
    match action.verb:
        case "heal":
            return f"{about}{min(count, run.max_hp - run.hp)} HP"
        case "lose_hp":
            return f"{about}{count} of your {run.hp} HP"
        case "gold" if count < 0:
            return f"{min(-count, run.gold)} of your {run.gold} gold"
        case "gold":
            return f"{about}{count} gold"
        case "wine" | "upgrade_random" if count > 1:
            return counted(count, _THINGS[action.verb].removeprefix("a "))
    if action.verb in _THINGS:
        return _THINGS[action.verb]
    named = run.lore.find(words.VERBS[action.verb].names, action.named)
    return named.name if named else f"a {action.verb.replace('_', ' ')}"
