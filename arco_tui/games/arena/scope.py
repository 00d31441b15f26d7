"""What the effect language's counters and tests mean in a fight."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from arco_tui.content.language.stacks import counted
from arco_tui.content.language.words import SCHOOLS
from arco_tui.content.schemas.cards import Combo, unupgraded
from arco_tui.games.arena.ring import Ring
from arco_tui.games.arena.state import HERO, NOBODY, Cast, Fight, Fighter, faces_of


class FightScope(Struct, frozen=True, gc=False):
    ring: Ring
    cast: Cast

    @property
    def fight(self) -> Fight:
        return self.ring.state

    @property
    def subject(self) -> int:
        """Who tests and `foe_` counters speak of."""
        return self.cast.target if self.cast.aimed == NOBODY else self.cast.aimed

    def count(self, counter: str) -> int:
        if counter == "x":
            return self.cast.x
        if counter in OWN_COUNTERS:
            return OWN_COUNTERS[counter](self.fight, self.cast.actor)
        if counter in FOE_COUNTERS:
            who = self.subject
            return 0 if who == NOBODY else FOE_COUNTERS[counter](self.fight, who)
        foreseen = self.ring.foresight
        unseen = foreseen.draws if foreseen and counter in ("hand", "drawn") else 0
        if counter in TALLIES:
            return self.fight.tally.get(counter, 0) + unseen
        if counter in COUNTERS:
            return COUNTERS[counter](self.fight, self.cast) + unseen
        who = self.subject if counter.startswith("foe_") else self.cast.actor
        return 0 if who == NOBODY else self.fight.stacks(who, counted(counter))

    def test(self, word: str) -> bool:
        if word in FOE_TESTS:
            return self.subject != NOBODY and FOE_TESTS[word](self.fight, self.subject)
        return TESTS[word](self.fight, self.cast)

    def roll(self, dice: int, sides: int) -> int:
        luck = self.ring.luck("effect")
        return sum(luck.die(sides) for _ in range(dice))

    def chance(self, percent: int) -> bool:
        return self.ring.luck("effect").chance(percent)


def amounts_scope(ring: Ring, cast: Cast) -> FightScope:
    """A die that counts double does so in amounts. Conditions go by the face that it shows."""
    if cast.counts != (1, 1):
        cast = replace(cast, x=cast.x * cast.counts[0], y=cast.y * cast.counts[1])
    return FightScope(ring, cast)


def _health(fight: Fight, who: int) -> int:
    return 100 * fight.fighters[who].hp // max(1, fight.attribute(who, "max_hp"))


def _marked(fighter: Fighter, mark: str) -> int:
    """Dice that bear the mark, or will at the next roll."""
    return sum(die.mark == mark for die in fighter.dice) + fighter.marks.get(mark, 0)


def _is_kind(kind: str) -> Callable[[Fight, Cast], bool]:
    return lambda fight, cast: bool(cast.card) and fight.card(cast.card).kind == kind


def _is_school(school: str) -> Callable[[Fight, Cast], bool]:
    return lambda fight, cast: cast.school == school


def _earlier_plays(fight: Fight, cast: Cast) -> list[str]:
    """This turn's plays before the card in question, upgraded or not."""
    plays = fight.plays[:-1] if fight.plays and fight.plays[-1].uid == cast.uid else fight.plays
    return [unupgraded(copy.card) for copy in plays]


def _repeated(fight: Fight, cast: Cast) -> bool:
    plays = _earlier_plays(fight, cast)
    return len(plays) >= 2 and plays[-1] == plays[-2]


TALLIES = frozenset(
    {"played", "attacks", "drawn", "discarded", "combos"}
    | {"finishers", "felled", "upsets", "taken", "spent"}
)

OWN_COUNTERS: dict[str, Callable[[Fight, int], int]] = {
    "hp": lambda fight, who: fight.fighters[who].hp,
    "max_hp": lambda fight, who: fight.attribute(who, "max_hp"),
    "health": _health,
    "wounds": lambda fight, who: fight.attribute(who, "max_hp") - fight.fighters[who].hp,
    "shield": lambda fight, who: fight.mark(who, "shield"),
    "guards": lambda fight, who: fight.fighters[who].guards,
    "poison": lambda fight, who: fight.mark(who, "poison"),
    "charge": lambda fight, who: fight.mark(who, "charge"),
    "dice": lambda fight, who: len(fight.fighters[who].dice),
    "pips": lambda fight, who: sum(faces_of(fight.fighters[who].dice)),
    "foes": lambda fight, who: len(fight.opponents(who)),
    "allies": lambda fight, who: sum(foe != who for foe in fight.foes) if who != HERO else 0,
}

FOE_COUNTERS: dict[str, Callable[[Fight, int], int]] = {
    **{f"foe_{own}": OWN_COUNTERS[own] for own in ("hp", "health", "shield", "guards", "poison")},
    "foe_burning": lambda fight, who: _marked(fight.fighters[who], "burn"),
    "foe_frozen": lambda fight, who: _marked(fight.fighters[who], "freeze"),
    "foe_stunned": lambda fight, who: _marked(fight.fighters[who], "stun"),
}

COUNTERS: dict[str, Callable[[Fight, Cast], int]] = {
    "y": lambda fight, cast: cast.y,
    "drop": lambda fight, cast: cast.drop,
    "rank": lambda fight, cast: fight.card(cast.card).rank if cast.card else 0,
    "turn": lambda fight, cast: fight.turn,
    "hype": lambda fight, cast: fight.hype,
    "sp": lambda fight, cast: fight.sp,
    "gold": lambda fight, cast: fight.gold,
    "dealt": lambda fight, cast: fight.dealt,
    "counter": lambda fight, cast: fight.counter,
    "chain": lambda fight, cast: len(fight.chain),
    "ladder": lambda fight, cast: len(fight.ladder),
    "stances": lambda fight, cast: sum(fight.card(copy.card).stance for copy in fight.ladder),
    "hand": lambda fight, cast: len(fight.hand),
    "discards": lambda fight, cast: len(fight.discards),
    "exhausted": lambda fight, cast: len(fight.exhausted),
    "deck": lambda fight, cast: len(fight.draw + fight.hand + fight.ladder + fight.discards),
}

FOE_TESTS: dict[str, Callable[[Fight, int], bool]] = {
    "juggled": lambda fight, who: fight.fighters[who].posture == "juggled",
    "grounded": lambda fight, who: fight.fighters[who].posture == "grounded",
    "grappled": lambda fight, who: fight.fighters[who].posture == "grappled",
    "upright": lambda fight, who: not fight.fighters[who].posture,
    "staggered": lambda fight, who: bool(fight.mark(who, "staggered")),
    "poisoned": lambda fight, who: bool(fight.mark(who, "poison")),
    "burning": lambda fight, who: bool(_marked(fight.fighters[who], "burn")),
    "frozen": lambda fight, who: bool(_marked(fight.fighters[who], "freeze")),
    "stunned": lambda fight, who: bool(_marked(fight.fighters[who], "stun")),
    "aggressor": lambda fight, who: bool(fight.mark(who, "attacked")),
    "boss": lambda fight, who: fight.is_boss(who),
    "guarded": lambda fight, who: who in fight.blocked,
    "killed": lambda fight, who: fight.fighters[who].hp <= 0 or who in fight.slain,
}

TESTS: dict[str, Callable[[Fight, Cast], bool]] = {
    "odd": lambda fight, cast: cast.x % 2 == 1,
    "even": lambda fight, cast: cast.x > 0 and cast.x % 2 == 0,
    "pair": lambda fight, cast: cast.x == cast.y > 0,
    "burning_die": lambda fight, cast: cast.mark == "burn",
    "frozen_die": lambda fight, cast: cast.mark == "freeze",
    "floored": lambda fight, cast: fight.fighters[cast.actor].posture == "grounded",
    "first": lambda fight, cast: not _earlier_plays(fight, cast),
    "dropping": lambda fight, cast: cast.drop > 0,
    "classic": lambda fight, cast: (
        bool(fight.last_combo) and fight.lore.get(Combo, fight.last_combo).classic
    ),
    "stale": lambda fight, cast: fight.stale,
    "after_combo": lambda fight, cast: fight.after_combo,
    "repeated": _repeated,
    "unhurt": lambda fight, cast: not fight.hurt_last_round,
    "never": lambda fight, cast: False,
    **{kind: _is_kind(kind) for kind in ("attack", "block", "setup")},
    **{school: _is_school(school) for school in SCHOOLS},
}
