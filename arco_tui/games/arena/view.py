"""What the player may see of a fight. `viewing.py` fills these in."""

from typing import Literal

from msgspec import Struct

from arco_tui.content.schemas.cards import Height, School
from arco_tui.content.schemas.fighters import Standing
from arco_tui.content.schemas.kit import PLAIN_FACES
from arco_tui.engine.game import Result, View
from arco_tui.engine.modifiers import Sum
from arco_tui.games.arena.state import Die, Posture

Verdict = Literal["lands", "continues", "begins", "stray", "breaks", "unseen"]
"""A stopped hit `breaks` the chain. A card is `unseen` if the hero falls before it is judged."""
Stop = Literal["", "guarded", "evaded"]


class CardView(Struct, frozen=True):
    """A card's face, in a fight or out of one. `text` is short sentences parted by ". ", and
    `brief` is the same in words that fit a card in the hand."""

    id: str
    name: str
    rank: int
    school: School
    rarity: int
    kind: str
    slots: tuple[str, ...]
    height: Height | None
    text: str
    stunt: str
    """The name of the stunt that it counts as, if any."""
    sp: int
    pool: str
    flavour: str
    upgraded: bool
    upgrade: "CardView | None"
    brief: str = ""
    wider_stunt: str = ""
    """The name of another stunt that its own fills in a recipe, as Full Block does Block."""


class Outlook(Struct, frozen=True):
    """What the crowd will really make of a card when it is played in any of the ways in `plays`.
    It is certain unless there are `doubts`."""

    crowd: Verdict
    combo: str
    """The name of the combo that lands."""
    stopped: Stop
    """Whether an enemy stops a hit, which need not be what keeps the card from counting."""
    doubts: tuple[str, ...]
    """The luck that may yet keep it from counting, such as "may be guarded"."""
    finisher: str
    """What the play fires, in words."""
    costs: tuple[str, ...]
    """What the hero loses by it that the card does not print, such as the combo's price."""
    plays: tuple[tuple[tuple[int, ...], int], ...] = ()
    roar: int = 0
    """The damage that the crowd deals for it, before shields."""
    cue: str = ""
    """The name of the card that it brings to the hand."""
    damages: tuple[int, ...] = ()
    """For each of `plays`, what the card's own hits come to before shields; 0 if luck decides."""


class HandCard(Struct, frozen=True):
    """`crowd` and `combo` say only how its stunt fits the chain. `outlooks` say what will come of
    playing it, the likeliest play's first; there are several if the target or the dice matter."""

    card: CardView
    plays: tuple[tuple[tuple[int, ...], int], ...]
    """Every legal choice of dice and target, counted from 1; the likeliest first."""
    why_not: str
    aimed: bool
    """Whether the target matters."""
    crowd: Literal["lands", "continues", "begins", "stray"]
    combo: str
    drop: str
    """The finisher that it would fire, in words."""
    outlooks: tuple[Outlook, ...] = ()

    def outlook(self, target: int, dice: tuple[int, ...] = ()) -> Outlook | None:
        """That of the play nearest to this one; None if the card cannot be played."""
        if not self.outlooks:
            return None
        nearest = self._nearest(target, dice)
        return next(each for each in self.outlooks if nearest in each.plays)

    def damage(self, target: int, dice: tuple[int, ...] = ()) -> int:
        """What its own hits come to in the play nearest to this one."""
        if not ((outlook := self.outlook(target, dice)) and outlook.damages):
            return 0
        return outlook.damages[outlook.plays.index(self._nearest(target, dice))]

    def _nearest(self, target: int, dice: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
        return max(self.plays, key=lambda play: (play[1] == target, play[0] == dice))


class IntentPart(Struct, frozen=True):
    """Either hits in a row, with the exact damage of each, or one rider, which has no `hits`."""

    text: str
    hits: tuple[int, ...] = ()


class IntentView(Struct, frozen=True):
    """`parts` are its hits and riders in the order in which they happen."""

    card: str
    name: str
    kind: str
    die: Die
    height: Height | None
    hits: tuple[int, ...]
    """The exact damage of each hit, before guards and shield."""
    riders: str
    """All that it does beside those hits."""
    text: str
    parts: tuple[IntentPart, ...] = ()
    combo_step: int = 0
    """The step of its owner's combo that it would be if the hero passed now; 0 if it is none."""


class EnemyComboView(Struct, frozen=True):
    """It lands when `built` reaches `attacks`. `lands` says whether a pass would let it."""

    name: str
    attacks: int
    built: int
    outcome: str
    """What its landing does, such as "Hype −3, 6 damage"."""
    lands: bool


class Status(Struct, frozen=True):
    """`id` is a mark such as "poison", or an attribute; `keyword` the `Keyword` explaining it. One
    that content defines has an id such as "status.soaked", and a `sign` and `text` of its own."""

    id: str
    label: str
    amount: int
    """For an attribute, the net of all its modifiers."""
    keyword: str
    bite: int | None = None
    """The HP that poison will take, where that is not its `amount`."""
    sign: str = ""
    text: str = ""
    helpful: bool = False
    """Whether content calls it good for its bearer."""


class FighterView(Struct, frozen=True):
    who: int
    """0 for the hero; for an enemy, its number as a target."""
    name: str
    title: str
    """Its name, with a letter if another has the same."""
    enemy: str
    standing: Standing | None
    hp: int
    max_hp: int
    gone: bool
    shield: int
    guard_high: int
    guard_low: int
    posture: Posture
    statuses: tuple[Status, ...]
    """Every other mark, might, armour, power, and any attribute that this fight has changed."""
    triggers: tuple[str, ...]
    sums: tuple[Sum, ...]
    dice: tuple[Die, ...]
    hand: tuple[str, ...]
    intents: tuple[IntentView, ...]
    text: str
    art: tuple[str, ...]
    large_art: tuple[str, ...]
    hat: tuple[str, ...]
    weapon: tuple[str, ...]
    """The hero and rivals have no `art`, but these two parts of an avatar."""
    callings: tuple[str, ...] = ()
    """The ids of the callings that those two come from."""
    combo: EnemyComboView | None = None
    heckles: str = ""
    """The name of the stunt whose every play costs 1 Hype."""


class ComboView(Struct, frozen=True):
    """When it lands, the crowd deals the hero's Hype `roars` times over, its `level` included."""

    id: str
    name: str
    recipe: tuple[str, ...]
    text: str
    sp: int
    flavour: str
    makeable: bool
    """Whether the deck has a card for each stunt of the recipe."""
    costs: tuple[str, ...] = ()
    """The parts of its effect that the hero pays, such as "take 5 recoil"."""
    classic: bool = False
    level: int = 0
    """How often it has been rehearsed."""
    roars: int = 0
    cues: bool = False
    """Whether beginning it brings its next card to the hand."""
    volume: int = 0
    """In a fight, the percentage by which a roar at the present target is louder."""


class GiftView(Struct, frozen=True):
    """What a turn that starts with this much Hype brings."""

    hype: int
    text: str
    reached: bool


class DieView(Struct, frozen=True):
    """One of the hero's own dice. `kind` is the id of a rare die, and `text` its rule."""

    name: str
    faces: tuple[int, ...]
    kind: str
    text: str
    flavour: str
    shattered: bool = False

    @property
    def plain(self) -> bool:
        return not self.kind and self.faces == PLAIN_FACES


class Prospect(Struct, frozen=True):
    """A combo that the chain is on its way to."""

    combo: str
    needs: tuple[str, ...]
    makeable: bool
    costs: tuple[str, ...] = ()
    in_hand: bool = False
    """Whether the hand has a card for each stunt that it needs."""
    roars: int = 0


class WineView(Struct, frozen=True):
    id: str
    name: str
    text: str
    aimed: bool


class ChoiceView(Struct, frozen=True):
    """`pick N` counts from 1 in `cards`. Cards from the hand keep their places."""

    purpose: str
    prompt: str
    pile: str
    cards: tuple[CardView, ...]
    picked: tuple[int, ...]
    least: int
    most: int
    can_cancel: bool


class PassView(Struct, frozen=True):
    """What passing now would bring, up to the hero's next move. `then` tells what is certain to
    happen as the next turn starts, and `may` what hangs on its cards and dice. `damage` stops at a
    fatal blow, and `incoming` counts what would follow it too."""

    finisher: str
    damage: int
    """The HP that the hero would lose, poison included."""
    hp: int
    fatal: bool
    rescue: str
    """What would be spent to get the hero up again."""
    odds: tuple[str, ...]
    wastes_dice: bool
    healing: int = 0
    """The HP that the hero would get back. `hp` counts both this and `damage`."""
    wins: bool = False
    then: tuple[str, ...] = ()
    may: tuple[str, ...] = ()
    hype: int = 0
    """The change in Hype."""
    enemy_combos: tuple[str, ...] = ()
    """The names of those that would land."""
    dealt: tuple[tuple[str, int], ...] = ()
    """The title of each enemy that would be hurt, and the damage that it would take."""
    incoming: int = 0


class ArenaView(View, frozen=True):
    standing: Standing
    result: Result | None
    turn: int
    patience: int
    """The last turn before the crowd tires."""
    tired: bool
    hero: FighterView
    heal_cap: int
    enemies: tuple[FighterView, ...]
    aim: int
    dice: tuple[Die, ...]
    rerolls: int
    hand: tuple[HandCard, ...]
    draw: tuple[CardView, ...]
    """By rank and name, not in the order of drawing."""
    discards: tuple[CardView, ...]
    exhausted: tuple[CardView, ...]
    ladder: tuple[CardView | None, ...]
    """Rungs 1 to 6. Where a stance holds a rung, it is the one shown."""
    counter: int
    highest_rank: int
    """The highest rank that may be played now."""
    wind_up: int
    """The fewest cards that a wind-up takes; 0 if the hand has too few."""
    stem: tuple[str, ...]
    """A landed combo's stunts, which may yet grow into a longer one."""
    chain: tuple[str, ...]
    prospects: tuple[Prospect, ...]
    """First those that the hand can finish, the loudest first; then the nearest."""
    openings: tuple[Prospect, ...]
    """The deck's combos that a card in hand begins, in the same order."""
    combos: tuple[ComboView, ...]
    """The combo book: what the hero has learned, and the classics that the deck can make."""
    last_combo: str
    streak: int
    hype: int
    most_hype: int
    sp: int
    purse: int
    gold: int
    wines: tuple[WineView, ...]
    choice: ChoiceView | None
    on_pass: PassView | None
    plays_left: int = 0
    """The turn ends by itself after so many more cards."""
    plays_warning: str = ""
    """That in words, once few are left."""
    gifts: tuple[GiftView, ...] = ()
    held_rungs: tuple[int, ...] = ()
    """Those that a stance holds, which are stepped over."""
    own_dice: tuple[DieView, ...] = ()
    """A rolled die's `own` counts from 1 in these."""


class Preview(View, frozen=True):
    """The outcome of a move, as far as it can be known without a roll or a hidden card."""

    lines: tuple[str, ...]
    odds: tuple[str, ...]
    """What is left to luck or to a choice."""
    hero: FighterView
    enemies: tuple[FighterView, ...]
    """Those who are there now. One whose place is taken shows as fallen."""
    arrivals: tuple[str, ...]
    rescue: str
    counter: int
    finisher: str
    combo: str
    stray: bool
    guarded: Stop
    breaks_chain: bool
    hype: int
    sp_gain: int
    draws: int
    result: Result | None
    on_pass: PassView | None
    outlook: Outlook | None = None
    """Only the play of a card has one."""
    roar: int = 0
