"""An intent in exact numbers: the printed text, with all that can be known put in."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer, as_one
from arco_tui.content.language.parse import MOST_REPEATS, parse
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.statuses import MOST_STACKS
from arco_tui.games.arena import casting, harm, statuses
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.scope import FightScope
from arco_tui.games.arena.state import HERO, Cast, Die
from arco_tui.games.arena.view import IntentPart, IntentView

# These turn on what the card itself does, so they stay in the text as conditions.
_AFTER_THE_HIT = ("guarded", "killed", "dealt")
_STATUS_VERBS = {"give": statuses.give, "reduce": statuses.reduce, "clear": statuses.reduce}
_MOST_STEPS = 500
"""So that repeats within repeats cannot stall a view."""


def intent_view(ring: Ring, who: int, card: Card, die: Die) -> IntentView:
    cast = casting.cast_of(ring.state, card, who, HERO, (die.face,))
    steps = islice(_Exact(ring, replace(cast, mark=die.mark)).parts(card.effect), _MOST_STEPS)
    parts = _gathered(step for step in steps if step.text)
    return IntentView(
        card=card.id,
        name=card.name,
        kind=card.kind or "setup",
        die=die,
        height=card.height,
        hits=tuple(hit for part in parts for hit in part.hits),
        riders=", ".join(part.text for part in parts if not part.hits),
        text=", ".join(part.text for part in parts),
        parts=parts,
    )


def _gathered(steps: Iterable[IntentPart]) -> tuple[IntentPart, ...]:
    """Hits in a row are one part, and so is a rider that comes several times running."""
    parts: list[IntentPart] = []
    for _, run in groupby(steps, lambda step: "" if step.hits else step.text):
        texts, hits = zip(*((step.text, step.hits) for step in run), strict=True)
        text = (
            f"{texts[0]} ×{len(texts)}" if texts[1:] and len(set(texts)) == 1 else ", ".join(texts)
        )
        if parts and (both := as_one(parts[-1].text, text)):
            parts[-1] = IntentPart(both)
        else:
            parts.append(IntentPart(text, sum(hits, ())))
    return tuple(parts)


class _Exact(Describer):
    def __init__(self, ring: Ring, cast: Cast) -> None:
        super().__init__(ring.state.lore, enemy=True)
        self.scope = FightScope(ring, cast)
        self.hits: list[int] = []
        """Those of the step in hand."""
        self.exposed = ring.state.mark(HERO, "exposed")
        """What the next hit gains, as the card's own steps change it."""

    def parts(self, effect: str, aim: str = "") -> Iterator[IntentPart]:
        """A part for each step that would be carried out, in order."""
        for step in parse(effect).steps:
            match step:
                case tree.When(condition, body, otherwise) if (
                    holds := self._holds(condition)
                ) is not None:
                    yield from self.parts(body if holds else otherwise, aim)
                case tree.Repeat(times, body) if (count := self._value(times)) is not None:
                    for _ in range(min(count, MOST_REPEATS)):
                        yield from self.parts(body, aim)
                case tree.Aim(aimed, body):
                    yield from self.parts(body, aimed)
                case _:
                    self.hits = []
                    yield IntentPart(self.step(step, aim), tuple(self.hits))
                    if isinstance(step, tree.Action) and step.verb in _STATUS_VERBS:
                        self._suppose(step, aim)

    def _suppose(self, action: tree.Action, aim: str) -> None:
        """Go on as if a status had changed, since the card's later hits may depend on it."""
        ring, cast = self.scope.ring.clone(), self.scope.cast
        ring.foresight = self.scope.ring.foresight
        who = cast.actor if aim in ("self", "allies") else HERO
        amount = MOST_STACKS if action.amount is None else self._value(action.amount)
        if amount and amount > 0 and aim != "ally":
            _STATUS_VERBS[action.verb](ring, who, action.named, amount)
            self.scope = FightScope(ring, cast)

    def step(self, step: tree.Step, aim: str) -> str:
        match step:
            case tree.When(condition, body, otherwise) if (
                holds := self._holds(condition)
            ) is not None:
                return self.joined(body if holds else otherwise, aim)
            case tree.When() | tree.Trigger():
                return Describer(self.lore, enemy=True).step(step, aim)
            case tree.Modify(_, amount) if (value := self._value(amount)) is not None:
                step = replace(step, amount=tree.Number(value))
        return super().step(step, aim)

    def action(self, action: tree.Action, aim: str) -> str:
        value = None if action.amount is None else self._value(action.amount)
        if value is None:
            return super().action(action, aim)
        fight, cast, at_hero = self.scope.fight, self.scope.cast, aim not in ("self", "allies")
        if action.verb in ("damage", "divide") and cast.height and at_hero:
            might, armour = fight.attribute(cast.actor, "might"), fight.attribute(HERO, "armour")
            value += self.exposed - fight.mark(HERO, "exposed")
            value, self.exposed = harm.force(fight, cast, HERO, value, might, armour), 0
            self.hits.append(value)
            action = replace(action, verb="damage")
        elif action.verb == "expose" and at_hero:
            self.exposed += value
        return super().action(replace(action, amount=tree.Number(value)), aim)

    def _value(self, amount: tree.Expression) -> int | None:
        for leaf in tree.leaves(amount):
            if isinstance(leaf, tree.Roll) or getattr(leaf, "counter", "") in _AFTER_THE_HIT:
                return None
        return amount.value(self.scope)

    def _holds(self, condition: tree.Condition) -> bool | None:
        if isinstance(condition, tree.Is) and condition.word in _AFTER_THE_HIT:
            return None
        try:
            return condition.holds(self.scope)
        except Unforeseeable:
            return None
