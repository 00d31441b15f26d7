"""Cards, the stunts that they count as, and the combos that stunts make."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.language import check, tree, words
from arco_tui.content.language.describe import Describer, describe_only, sentences
from arco_tui.content.language.parse import parse, walk
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Count, Definition, FightEffect, Prose, names, refers
from arco_tui.content.slots import parse_slots

School = Literal["blades", "stones", "stars", "bones"]
Height = Literal["high", "low"]
Rarity = Annotated[int, Meta(ge=1, le=3)]
CardId = Annotated[str, names("card")]
StuntId = Annotated[str, names("stunt")]
ComboId = Annotated[str, refers("combo")]

TOP_RANK = 6
HITTING = frozenset({"damage", "divide"})
_DRAWING = frozenset({"draw", "recall", "flashback", "create", "improvise"})
_DICE_MAKING = frozenset({"roll", "die", "split", "flip"})
_BLOCKING = frozenset({"guard_high", "guard_low", "shield", "evade"})


class Stunt(Definition, frozen=True, kw_only=True):
    counts_as: StuntId = ""
    """A wider stunt that it also fills in a recipe, as Full Block does Block."""
    basic: bool = False
    """Whether every deck starts with it. A classic that begins with one gives no cues."""


class Card(Definition, frozen=True, kw_only=True):
    effect: Annotated[str, Meta(max_length=500, extra={"effect": "own"})] = ""
    slots: Annotated[str, Meta(max_length=20, extra={"slots": True})] = ""
    rank: Annotated[int, Meta(ge=1, le=TOP_RANK)] = 1
    school: School = "blades"
    rarity: Rarity = 1
    stunt: StuntId = ""
    sp: Count = 0
    height: Height | None = None
    """Where it hits. Left out, a card that deals damage hits high and any other is no hit."""
    kind: Literal["attack", "block", "setup", "draw", "combo"] | None = None
    only: Annotated[str, Meta(max_length=200, extra={"only": "fight"})] = ""
    exhausts: bool = False
    stance: bool = False
    pool: Literal["open", "school", "trick", "curse", "token", "enemy"] = "open"
    callings: Annotated[tuple[Annotated[str, names("calling")], ...], Meta(max_length=2)] = ()
    archetype: Annotated[str, refers("archetype")] = ""
    upgrade: CardId = ""
    """In TOML, a table of the fields that change; the loader makes a card `ID+` of it."""
    flavour: Prose = ""

    @property
    def upgraded(self) -> bool:
        return self.id.endswith("+")

    def finished(self, lore: Lore) -> Self:
        verbs = {step.verb for step in walk(self.effect) if isinstance(step, tree.Action)}
        at_once = verbs_at_once(self.effect)
        free_to_loop = not self.slots and self.pool != "enemy"
        card = replace(
            self,
            kind=self.kind or _kind(at_once, verbs),
            height=self.height or ("high" if at_once & HITTING else None),
            exhausts=self.exhausts or (free_to_loop and bool(at_once & (_DRAWING | _DICE_MAKING))),
        )
        return replace(card, text=card._printed(lore))

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from (
            f"effect: {fault}"
            for fault in check.faults(self.effect, "stance" if self.stance else "card")
        )
        slots, read = len(parse_slots(self.slots).parts), set(check.faces_read(self.effect))
        for face, place in [("x", "first"), ("y", "second")][slots:]:
            if face in read:
                yield f"effect: {face.upper()} is the die in the {place} slot, and there is none"
        if self.pool == "enemy" and slots != 1:
            yield "slots: an enemy's card has exactly one slot"
        if len(set(self.callings)) < len(self.callings):
            yield "callings: a pair is two different callings"

    def _printed(self, lore: Lore) -> str:
        phrases = Describer(lore, enemy=self.pool == "enemy").phrases(self.effect)
        if not self.stance:
            for trigger, own in words.OWN_TRIGGERS.items():
                lead = words.TRIGGERS[trigger]
                phrases = [own + p[len(lead) :] if p.startswith(lead) else p for p in phrases]
        stance, exhausts = "stance" * self.stance, "exhausts" * self.exhausts
        return sentences([describe_only(self.only, lore), stance, *phrases, exhausts])


def unupgraded(id: str) -> str:
    """The id, or the name, that a card shares with its upgrade."""
    return id.rstrip("+")


def verbs_at_once(effect: str) -> set[str]:
    """The verbs that take effect on playing, rather than on some later trigger."""
    verbs = set()
    for step in parse(effect).steps:
        if isinstance(step, tree.Action):
            verbs.add(step.verb)
        elif isinstance(step, tree.When):
            verbs |= verbs_at_once(step.body) | verbs_at_once(step.otherwise)
        elif isinstance(step, tree.Aim | tree.Repeat | tree.Unique):
            verbs |= verbs_at_once(step.body)
    return verbs


def _kind(at_once: set[str], verbs: set[str]) -> Literal["attack", "block", "setup", "draw"]:
    if at_once & (HITTING | {"pierce"}):
        return "attack"
    if at_once & _BLOCKING:
        return "block"
    return "draw" if verbs & _DRAWING else "setup"


class Combo(Definition, frozen=True, kw_only=True, cache_hash=True):
    recipe: Annotated[tuple[StuntId, ...], Meta(min_length=2, max_length=6)]
    effect: FightEffect = ""
    sp: Count = 0
    hype_times: Annotated[int, Meta(ge=1, le=9)] = 1
    damage_times: Annotated[int, Meta(ge=1, le=9)] = 1
    """Multiplies the damage of the card that lands it."""
    through_guard: bool = False
    flavour: Prose = ""
    classic: bool = False
    """Whether every hero knows it. Any other combo must be learned."""

    def finished(self, lore: Lore) -> Self:
        phrases = [
            f"its last card deals ×{self.damage_times} damage" * (self.damage_times > 1),
            "lands even if guarded" * self.through_guard,
            *Describer(lore).phrases(self.effect),
            f"multiplies your Hype by {self.hype_times}" * (self.hype_times > 1),
        ]
        return replace(self, text=sentences(phrases) or "Pure style.")

    def faults(self, lore: Lore) -> Iterator[str]:
        for other in lore.all(Combo).values():
            if other.id == self.id:
                break
            if other.recipe == self.recipe:
                yield f"recipe: '{other.id}' has the same one"
