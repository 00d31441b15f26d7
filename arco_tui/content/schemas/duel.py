"""Definitions of the Duel: its cards, its ready-made fighters and its numbers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from operator import le
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import astuple, replace

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import STATS, Definition, Stats, StrengthByAct, names
from arco_tui.engine.text import counted, unknown

Kind = Literal["strike", "throw", "block", "dodge", "modifier", "skill", "resource"]
Trait = Literal["strike", "throw", "anti_air", "sweep", "ranged"]
Avatar = Literal["warrior", "fire", "protector", "healer", "ice", "assassin"]
AVATARS: tuple[Avatar, ...] = get_args(Avatar)
ATTACKS = ("strike", "throw")
LARGEST_HAND = 7

DuelCardId = Annotated[str, names("duel_card")]
Small = Annotated[int, Meta(ge=0, le=99)]
Size = Annotated[int, Meta(ge=1, le=99)]
Word = Annotated[str, Meta(max_length=20)]

_TRAITS = {
    "strike": "strikes",
    "throw": "throws",
    "anti_air": "anti-airs",
    "sweep": "sweeps",
    "ranged": "ranged moves",
}


class DuelCard(Definition, frozen=True, kw_only=True, omit_defaults=True):
    kind: Kind
    special: bool = False
    needs: Stats = Stats()
    cost: Annotated[dict[DuelCardId, Size], Meta(max_length=5)] = {}
    family: Word = ""
    """Such as "punch": what a cancel may name, beside a kind or "special"."""

    startup: Annotated[int, Meta(ge=-9, le=99)] = 0
    hitstun: Small = 0
    recovery: Small = 0
    damage: Small = 0
    soak: Small = 0
    riposte: Small = 0

    aim: Literal["anti_air", "sweep"] | None = None
    dodges: bool = False
    caught_by: Annotated[tuple[Trait, ...], Meta(max_length=5)] = ()
    armor: Small = 0
    ranged: Small = 0
    disjoint: bool = False
    cancel: Word = ""
    approach: bool = False
    retreat: bool = False
    reset: bool = False
    breaker: bool = False
    extender: bool = False

    poison: Small = 0
    heal: Small = 0
    draw: Small = 0
    burn: Small = 0
    stack: Small = 0
    disrupt: Small = 0
    active: Small = 0
    crowd: Small = 0

    favour: Small = 0
    """How much a deck built from stats alone wants it; 0 is never."""
    copies: Size = 3
    """How many such a deck takes."""

    @property
    def frames(self) -> str:
        """Startup, hitstun and recovery, as printed."""
        return f"{self.startup}/{self.hitstun or '-'}/{self.recovery}"

    @property
    def kind_text(self) -> str:
        return f"special {self.kind}" if self.special else self.kind

    def suits(self, stats: Stats) -> bool:
        """Whether these stats meet its needs."""
        return all(map(le, astuple(self.needs), astuple(stats)))

    def unmet(self, stats: Stats) -> list[str]:
        """The needs that these stats fall short of, such as "Magic 2"."""
        rows = zip(STATS, astuple(self.needs), astuple(stats), strict=True)
        return [f"{stat.title()} {need}" for stat, need, has in rows if has < need]

    def price(self, lore: Lore) -> str:
        cards = lore.all(DuelCard)
        return " and ".join(f"{n} {cards[id].name}" for id, n in self.cost.items() if id in cards)

    def properties(self) -> list[str]:
        """What it does beside its frames and damage, each in a few words."""
        aim = (self.aim or "").replace("_", "-")
        but = " and ".join(_TRAITS[trait] for trait in self.caught_by)
        if self.kind == "modifier" and aim:
            other = "sweeps" if self.aim == "anti_air" else "anti-airs"
            aim = f"makes a move {'a sweep' if aim == 'sweep' else aim}; not on {other}"
        phrases = [
            *((getattr(self, name), f"{name} {getattr(self, name)}") for name in EFFECTS),
            (self.soak, f"soaks {self.soak}"),
            (self.riposte, f"riposte {self.riposte}"),
            (self.dodges, f"dodges all but {but}" if but else "dodges all"),
            (self.armor, f"armor {self.armor}"),
            (self.disjoint, "disjoint"),
            (self.ranged, f"ranged {self.ranged}"),
            (aim, aim),
            (self.cancel, f"cancelable {self.cancel}"),
            (self.approach, "approach"),
            (self.retreat, "retreat"),
            (self.breaker, "breaker"),
            (self.extender, "extender"),
            (self.reset, "reset"),
        ]
        return [phrase for present, phrase in phrases if present]

    def finished(self, lore: Lore) -> Self:
        if self.kind == "resource":
            return replace(
                self, text="Resource. One point of health; once drawn, pays for specials."
            )
        needs = ", ".join(self.unmet(Stats()))
        family = f" ({self.family})" if self.family else ""
        parts = [
            f"{self.kind_text}{family} {self.frames}",
            f"{self.damage} damage" if self.damage else "",
            "; ".join(self.properties()),
            f"costs {self.price(lore)}" if self.cost else "",
            f"needs {needs}" if needs else "",
        ]
        return replace(self, text=" ".join(f"{p[0].upper()}{p[1:]}." for p in parts if p))

    def faults(self, lore: Lore) -> Iterator[str]:
        cards = lore.all(DuelCard)
        for id in self.cost:
            if id in cards and cards[id].kind != "resource":
                yield f"cost: {id} is not a resource"
        if self.cost and not self.special:
            yield "cost: only a special has one; add special = true"
        if self.kind in ATTACKS and not self.damage:
            yield f"damage: a {self.kind} needs some"
        if (self.kind == "block") != bool(self.soak):
            yield "soak: every block has it, and nothing else"
        if self.riposte and self.kind != "block":
            yield "riposte: only a block has one"
        if (self.kind == "dodge" or self.caught_by) and not self.dodges:
            yield "dodges: must be true for a dodge, and wherever caught_by is given"
        if (self.cancel or self.active) and self.kind not in ATTACKS:
            yield f"{'cancel' if self.cancel else 'active'}: only a strike or a throw has it"
        types = {"special", *ATTACKS, *(card.family for card in cards.values())}
        if self.cancel and self.cancel not in types:
            yield f"cancel: {unknown('type', self.cancel, types - {''})}"


EFFECTS = ("poison", "heal", "draw", "burn", "stack", "disrupt", "active", "crowd")
"""The fields that act when an attack hits, or when any other move comes out."""


class DuelRules(Definition, frozen=True, kw_only=True):
    """The Duel's numbers. The entry `standard` is the one in use."""

    points: Size
    moves: Size
    resources: Size
    special_copies: Size
    hand: Annotated[int, Meta(ge=1, le=LARGEST_HAND)]
    exchanges: Size
    knockdown: Size
    falloff: Small
    """The hitstun lost for each earlier hit of a string."""
    most_crowd: Small
    sound_specials: Small
    """How many specials a deck built from stats alone takes."""
    visit_exchanges: Size
    visit_levels: StrengthByAct
    """The computer's strength in each act of a run."""

    def most_copies(self, card: DuelCard) -> int:
        if card.special:
            return self.special_copies
        return self.resources if card.kind == "resource" else self.moves

    def point_faults(self, stats: Stats) -> Iterator[str]:
        if (spent := sum(astuple(stats))) != self.points:
            yield f"the stats add up to {spent} points, not {self.points}"

    def deck_faults(self, deck: Mapping[str, int], lore: Lore) -> Iterator[str]:
        cards, held = lore.all(DuelCard), Counter[bool]()
        if strange := [id for id in deck if id not in cards]:
            yield from (unknown("card", id, cards) for id in strange[:3])
            return
        for id, count in deck.items():
            held[cards[id].kind == "resource"] += count
            if cards[id].special and count > self.special_copies:
                most = self.special_copies
                yield f"the deck has {count} of the special {cards[id].name}; {most} is the most"
        if held[False] != self.moves:
            yield f"the deck has {counted(held[False], 'move')}, not {self.moves}"
        if held[True] != self.resources:
            yield f"the deck has {counted(held[True], 'resource')}, not {self.resources}"


class DuelFighter(Definition, frozen=True, kw_only=True):
    """A ready-made fighter. Its `text` says how it plays."""

    avatar: Avatar
    stats: Stats
    deck: dict[DuelCardId, Size]
    acts: tuple[Size, ...] = ()
    """The acts of a run in which it may be met."""

    def faults(self, lore: Lore) -> Iterator[str]:
        rules = lore.all(DuelRules).get("standard")
        if rules and self.deck.keys() <= lore.all(DuelCard).keys():
            yield from (f"stats: {fault}" for fault in rules.point_faults(self.stats))
            yield from (f"deck: {fault}" for fault in rules.deck_faults(self.deck, lore))


def duel_rules(lore: Lore) -> DuelRules:
    return lore.get(DuelRules, "standard")
