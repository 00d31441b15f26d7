"""The state of a fight. Piles and tables are replaced rather than changed, so clones share them."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import Card, Combo, Height, School
from arco_tui.content.schemas.fighters import MOST_ENEMIES, Enemy, Standing
from arco_tui.content.schemas.kit import PLAIN_FACES, Faces
from arco_tui.engine.modifiers import Modifier, total
from arco_tui.games.table import Setup, TableState

HERO = 0
NOBODY = -1
LARGEST_DECK = 999
MOST_KNOWN = 99
MOST_REHEARSALS = 999
CROWD = "The crowd"
"""The source of roars and gifts."""

Who = Annotated[int, Meta(ge=HERO, le=MOST_ENEMIES)]
"""The hero, or an enemy by its place from the left."""
Pile = Literal["draw", "hand", "ladder", "discards", "exhausted"]
PILES: tuple[Pile, ...] = ("draw", "hand", "ladder", "discards", "exhausted")
Posture = Literal["", "juggled", "grounded", "grappled"]
DieMark = Literal["", "freeze", "burn", "stun"]

_FACE, _UID = attrgetter("face"), attrgetter("uid")


class Copy(Struct, frozen=True, gc=False, omit_defaults=True):
    """One card of a deck. Those made during a fight have a negative `uid`."""

    uid: int
    card: str
    damage: int = 0
    sp: int = 0
    free: bool = False
    flair: int = 1
    flair_turn: int = 0
    """The turn on which its SP is multiplied by `flair`."""


def uids_of(copies: Iterable[Copy]) -> tuple[int, ...]:
    return tuple(map(_UID, copies))


class Die(Struct, frozen=True, gc=False, omit_defaults=True):
    """`own` says which of the hero's `own_dice` it is, from 1, and is 0 for any that is plain."""

    face: Annotated[int, Meta(ge=1, le=6)]
    mark: DieMark = ""
    own: Annotated[int, Meta(ge=0, le=8)] = 0


class OwnDie(Struct, frozen=True, gc=False, omit_defaults=True):
    """One of the dice that a hero owns."""

    faces: Faces = PLAIN_FACES
    kind: str = ""
    """The id of a rare die."""


class Repertoire(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """The combos that a hero knows beside the classics, and those rehearsed, once for each level.

    A hero of 1.0.0 has None for `known`, and knows every combo.
    """

    known: Annotated[tuple[str, ...], Meta(max_length=MOST_KNOWN)] | None = None
    rehearsed: Annotated[tuple[str, ...], Meta(max_length=MOST_REHEARSALS)] = ()

    def knows(self, combo: Combo) -> bool:
        return combo.classic or self.known is None or combo.id in self.known

    def level(self, combo: Combo) -> int:
        return self.rehearsed.count(combo.id)

    def roars(self, combo: Combo) -> int:
        """How many times over its landing deals the hero's Hype."""
        return (len(combo.recipe) - 1) * (1 + self.level(combo))


KNOWS_ALL = Repertoire()


def faces_of(dice: Iterable[Die]) -> tuple[int, ...]:
    return tuple(map(_FACE, dice))


class Link(Struct, frozen=True, gc=False):
    """A card in the chain, with the SP that it has yet to score."""

    stunt: str
    sp: int


class Watch(Struct, frozen=True, omit_defaults=True):
    """A trigger lying in wait while `start <= turn < end`."""

    owner: Who
    source: str
    trigger: str
    effect: str
    start: int = 0
    end: int | None = None
    limit: str = ""
    aimed: int = NOBODY
    status: str = ""
    """The id of the status that its owner must bear for it to fire."""


class Borne(Struct, frozen=True, gc=False):
    """A status on a fighter, with the modifiers that so many stacks of it give."""

    stacks: int
    modifiers: tuple[Modifier, ...] = ()


class Cast(Struct, frozen=True, gc=False, omit_defaults=True):
    """The circumstances of an effect: who does it, to whom, and with what."""

    source: str = ""
    actor: int = HERO
    target: int = NOBODY
    x: int = 0
    y: int = 0
    mark: DieMark = ""
    card: str = ""
    """The card being played, or the one that set off this trigger."""
    uid: int = 0
    school: School | None = None
    height: Height | None = None
    """Set while damage counts as hits."""
    bonus: int = 0
    times: int = 1
    daunted: bool = False
    drop: int = 0
    stance: bool = False
    aimed: int = NOBODY
    window: tuple[int, int | None] | None = None
    depth: int = 0
    counts: tuple[int, int] = (1, 1)
    """What rare dice multiply X and Y by, in amounts."""


class Job(Struct, frozen=True, gc=False, omit_defaults=True):
    """One stage of a move that is still to come."""

    stage: str
    cast: Cast = Cast()
    text: str = ""
    number: int = 0
    uids: tuple[int, ...] = ()


class Choice(Struct, frozen=True):
    purpose: Literal["wind-up", "discard", "exhaust", "recall", "flashback", "keep"]
    source: str
    pile: Pile
    among: tuple[int, ...]
    least: int
    most: int
    picked: tuple[int, ...] = ()
    depth: int = 0
    """How deep in triggers it was asked, so that those which the answer sets off go on counting."""

    @property
    def can_cancel(self) -> bool:
        """The player's own can be. One that an effect asks for is part of that effect."""
        return self.purpose in ("wind-up", "keep")


class ArenaSetup(Setup, frozen=True, kw_only=True):
    name: str
    hat: str
    weapon: str
    hp: int
    boons: tuple[Boon, ...]
    """All the hero's passives, the one that gives maximum HP among them."""
    deck: tuple[Copy, ...]
    enemies: tuple[str, ...]
    standing: Standing = "bout"
    wines: tuple[str, ...] = ()
    gold: int = 0
    enemy_boons: tuple[Boon, ...] = ()
    enemy_hp: int = 0
    """Extra HP for enemies, as a percentage."""
    repertoire: Repertoire = KNOWS_ALL
    own_dice: tuple[OwnDie, ...] = ()
    """The first of the dice that the hero rolls. Any more are plain."""
    opening_hand: tuple[int, ...] = ()
    """The uids of cards that are sure to be in it."""


class Fighter(Struct, gc=False):
    name: str
    enemy: str
    hp: int
    entry_hp: int
    modifiers: dict[str, tuple[Modifier, ...]] = {}
    marks: dict[str, int] = {}
    dice: tuple[Die, ...] = ()
    hand: tuple[str, ...] = ()
    """An enemy's cards, in the random order that its plan tries them."""
    posture: Posture = ""
    posture_until: int = 0
    gone: bool = False
    statuses: dict[str, Borne] = {}
    """By id, each that it has borne in this fight. One that has gone has no stacks."""

    @property
    def guards(self) -> int:
        return self.marks.get("guard_high", 0) + self.marks.get("guard_low", 0)


class Fight(TableState, kw_only=True):
    standing: Standing = "bout"
    hat: str = ""
    weapon: str = ""
    fighters: tuple[Fighter, ...] = ()
    foes: tuple[int, ...] = ()
    """The enemies still standing, from the left."""
    forerunners: tuple[str, ...] = ()
    """For each enemy that has entered, the name of the one whose place it took, if any."""
    wines: tuple[str, ...] = ()
    gold: int = 0
    enemy_hp: int = 0
    enemy_boons: tuple[Boon, ...] = ()
    watches: dict[str, tuple[Watch, ...]] = {}

    turn: int = 0
    passed: bool = False
    aim: int = NOBODY
    tally: dict[str, int] = {}
    """What has happened this turn, by counter."""
    plays: tuple[Copy, ...] = ()
    last_plays: tuple[Copy, ...] = ()
    hurt_last_round: bool = True

    draw: tuple[Copy, ...] = ()
    hand: tuple[Copy, ...] = ()
    ladder: tuple[Copy, ...] = ()
    discards: tuple[Copy, ...] = ()
    exhausted: tuple[Copy, ...] = ()
    created: int = 0

    counter: int = 1
    earned: int = 1
    """The counter, less the rungs that were wound up to and not yet played from."""

    chain: tuple[Link, ...] = ()
    stem: tuple[str, ...] = ()
    """The stunts of a combo that has landed and may yet grow into a longer one."""
    last_combo: str = ""
    streak: int = 0
    strays: int = 0
    after_combo: bool = False
    hype: int = 0
    sp: int = 0

    play_sp: int = 0
    blocked: tuple[int, ...] = ()
    """Who stopped the latest hit of the card at work, and so escapes its riders."""
    slain: tuple[int, ...] = ()
    """The places that it has emptied. Whoever is summoned to one is not its victim."""
    play_guarded: bool = False
    dealt: int = 0

    choice: Choice | None = None
    queue: tuple[Job, ...] = ()
    """What remains of a move that stopped for the choice; the last is next."""

    repertoire: Repertoire = KNOWS_ALL
    landed: tuple[str, ...] = ()
    """Each combo that has landed in this fight, once."""
    own_dice: tuple[OwnDie, ...] = ()
    shattered: tuple[int, ...] = ()
    stale: bool = False
    """Whether the latest combo had landed before in this fight."""

    def clone(self) -> Self:
        fight = super().clone()
        fight.fighters = tuple([each.__copy__() for each in self.fighters])  # type: ignore[attr-defined]
        fight.tally = self.tally.copy()
        return fight

    @property
    def hero(self) -> Fighter:
        return self.fighters[HERO]

    def card(self, id: str) -> Card:
        return self.lore.get(Card, id)

    def pile(self, pile: Pile) -> tuple[Copy, ...]:
        copies: tuple[Copy, ...] = getattr(self, pile)
        return copies

    def attribute(self, who: int, attribute: str) -> int:
        modifiers = self.fighters[who].modifiers
        return total(modifiers[attribute], attribute, self.turn) if attribute in modifiers else 0

    def mark(self, who: int, mark: str) -> int:
        return self.fighters[who].marks.get(mark, 0)

    def stacks(self, who: int, status: str) -> int:
        borne = self.fighters[who].statuses.get(status)
        return borne.stacks if borne else 0

    def stands(self, who: int) -> bool:
        return who == HERO or who in self.foes

    def enemy(self, who: int) -> Enemy:
        return self.lore.get(Enemy, self.fighters[who].enemy)

    def is_boss(self, who: int) -> bool:
        return who != HERO and self.enemy(who).standing == "boss"

    def held_rungs(self) -> list[int]:
        """Those on which a stance sits."""
        cards = self.lore.all(Card)
        return [cards[copy.card].rank for copy in self.ladder if cards[copy.card].stance]

    def opponents(self, who: int) -> tuple[int, ...]:
        return self.foes if who == HERO else (HERO,)

    def default_target(self, who: int = HERO) -> int:
        """For the hero: the enemy last targeted, else the leftmost."""
        if who != HERO:
            return HERO
        return self.aim if self.aim in self.foes else self.foes[0] if self.foes else NOBODY
