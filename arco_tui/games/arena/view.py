"""What the player may see of a fight. `viewing.py` fills these in."""

from typing import Literal

from msgspec import Struct

from arco_tui.content.schemas.cards import Height, School
from arco_tui.content.schemas.fighters import Standing
from arco_tui.engine.game import Result, View
from arco_tui.engine.modifiers import Sum
from arco_tui.games.arena.state import Die, Posture


class CardView(Struct, frozen=True):
    """A card's face, in a fight or out of one. `text` is short sentences parted by ". "."""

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


class HandCard(Struct, frozen=True):
    card: CardView
    plays: tuple[tuple[tuple[int, ...], int], ...]
    """Every legal choice of dice and target, counted from 1; the likeliest first."""
    why_not: str
    aimed: bool
    """Whether the target matters."""
    crowd: Literal["lands", "continues", "begins", "stray"]
    combo: str
    """The name of the combo that it would land."""
    drop: str
    """The finisher that it would fire, in words."""


class IntentView(Struct, frozen=True):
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


class Status(Struct, frozen=True):
    """`id` is a mark such as "poison", or an attribute; `keyword` the `Keyword` explaining it."""

    id: str
    label: str
    amount: int
    keyword: str


class FighterView(Struct, frozen=True):
    who: int
    """0 for the hero; for an enemy, its number as a target."""
    name: str
    title: str
    """Its name, with its number if another has the same."""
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
    """Every other mark, and the modifiers gained in this fight."""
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


class ComboView(Struct, frozen=True):
    id: str
    name: str
    recipe: tuple[str, ...]
    text: str
    sp: int
    flavour: str
    makeable: bool
    """Whether the deck has a card for each stunt of the recipe."""


class Prospect(Struct, frozen=True):
    """A combo that the chain is on its way to."""

    combo: str
    needs: tuple[str, ...]
    makeable: bool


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
    """What passing now would bring, up to the next roll."""

    finisher: str
    damage: int
    """The HP that the hero would lose, poison included."""
    hp: int
    fatal: bool
    rescue: str
    """What would be spent to get the hero up again."""
    odds: tuple[str, ...]
    wastes_dice: bool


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
    """Rungs 1 to 6."""
    counter: int
    highest_rank: int
    """The highest rank that may be played now."""
    wind_up: int
    """The fewest cards that a wind-up takes; 0 if the hand has too few."""
    stem: tuple[str, ...]
    """A landed combo's stunts, which may yet grow into a longer one."""
    chain: tuple[str, ...]
    prospects: tuple[Prospect, ...]
    openings: tuple[Prospect, ...]
    """The deck's combos that a card in hand begins, first those that the hand holds whole."""
    combos: tuple[ComboView, ...]
    """The combo book, those that the deck can make first."""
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
    guarded: Literal["", "guarded", "evaded"]
    breaks_chain: bool
    hype: int
    sp_gain: int
    draws: int
    result: Result | None
    on_pass: PassView | None
