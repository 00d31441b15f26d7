"""An intent in exact numbers: the printed text, with all that can be known put in."""

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer
from arco_tui.content.language.parse import MOST_REPEATS
from arco_tui.content.schemas.cards import Card
from arco_tui.games.arena import casting, harm
from arco_tui.games.arena.ring import Ring, Unforeseeable
from arco_tui.games.arena.scope import FightScope
from arco_tui.games.arena.state import HERO, Cast, Die
from arco_tui.games.arena.view import IntentView

# These turn on what the card itself does, so they stay in the text as conditions.
_AFTER_THE_HIT = ("guarded", "killed", "dealt")


def intent_view(ring: Ring, who: int, card: Card, die: Die) -> IntentView:
    cast = casting.cast_of(ring.state, card, who, HERO, (die.face,))
    exact = _Exact(ring, replace(cast, mark=die.mark))
    phrases = exact.phrases(card.effect)
    return IntentView(
        card=card.id,
        name=card.name,
        kind=card.kind or "setup",
        die=die,
        height=card.height,
        hits=tuple(exact.hits),
        riders=", ".join(_Exact(ring, exact.scope.cast, riders_only=True).phrases(card.effect)),
        text=", ".join(phrases),
    )


class _Exact(Describer):
    def __init__(self, ring: Ring, cast: Cast, *, riders_only: bool = False) -> None:
        super().__init__(ring.state.lore, enemy=True)
        self.scope = FightScope(ring, cast)
        self.riders_only = riders_only
        self.hits: list[int] = []
        self.repeats = 1

    def step(self, step: tree.Step, aim: str) -> str:
        match step:
            case tree.When(condition, body, otherwise) if (
                holds := self._holds(condition)
            ) is not None:
                return self.joined(body if holds else otherwise, aim)
            case tree.When() | tree.Trigger():
                return Describer(self.lore, enemy=True).step(step, aim)
            case tree.Repeat(times, body) if (count := self._value(times)) is not None:
                count, outer = min(count, MOST_REPEATS), self.repeats
                self.repeats *= max(0, count)
                inner = self.joined(body, aim)
                self.repeats = outer
                return "" if count < 1 or not inner else inner + f" ×{count}" * (count > 1)
            case tree.Modify(_, amount) if (value := self._value(amount)) is not None:
                step = replace(step, amount=tree.Number(value))
        return super().step(step, aim)

    def action(self, action: tree.Action, aim: str) -> str:
        value = None if action.amount is None else self._value(action.amount)
        if value is None:
            return super().action(action, aim)
        fight, cast = self.scope.fight, self.scope.cast
        if action.verb in ("damage", "divide") and cast.height and aim not in ("self", "allies"):
            might, armour = fight.attribute(cast.actor, "might"), fight.attribute(HERO, "armour")
            value = harm.force(fight, cast, HERO, value, might, armour)
            self.hits += [value] * self.repeats
            if self.riders_only:
                return ""
            action = replace(action, verb="damage")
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
