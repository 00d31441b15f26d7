"""What the player may see of a run. `viewing.py` fills these in."""

from msgspec import Struct

from arco_tui.content.schemas.base import Stats
from arco_tui.engine.game import Result, View, tagged
from arco_tui.engine.modifiers import Sum
from arco_tui.games.arena.view import CardView, ComboView, DieView
from arco_tui.run.state import Visit


class HeroView(Struct, frozen=True):
    name: str
    id: str
    """Such as `duelist:warrior:fire`."""
    archetype: str
    callings: tuple[str, str]
    passive: str
    hat: tuple[str, ...]
    weapon: tuple[str, ...]
    stats: Stats


class RuleView(Struct, frozen=True):
    """An edict or a challenge."""

    id: str
    name: str
    text: str
    flavour: str


class SpotView(Struct, frozen=True):
    kind: str
    """`?` until a veiled room is entered."""
    name: str
    text: str
    links: tuple[int, ...]
    nudge: tuple[int, int]
    visited: bool
    open: bool
    """Whether `go` leads there now."""


class BossView(Struct, frozen=True):
    name: str
    text: str
    art: tuple[str, ...]
    enemy: str = ""
    """The id of the chief enemy, whose text and art these are."""


class ItemView(Struct, frozen=True):
    """A Gem, a piece of gear or a wine; or, as a ware, a combo, a rare die or a service."""

    id: str
    kind: str
    """`gem`, `weapon`, `armour`, `wine`, `combo`, `die` or `service`."""
    name: str
    text: str
    flavour: str
    rarity: int
    sockets: int = 0
    note: str = ""
    """What it does in the Ruins or, for wine, when drunk between fights."""
    art: tuple[str, ...] = ()
    boss: bool = False
    """Whether it is a boss Gem."""
    die: DieView | None = None
    """A rare die's faces and rule, which `text` runs together."""


class WornView(Struct, frozen=True):
    slot: str
    gear: ItemView | None
    gems: tuple[ItemView, ...]


class KitView(Struct, frozen=True):
    worn: tuple[WornView, ...]
    spare: tuple[ItemView, ...]
    pouch: tuple[ItemView, ...]
    can_change: bool
    boons: tuple[str, ...]
    sums: tuple[Sum, ...]
    ruins_sums: tuple[Sum, ...]
    boss_gems: tuple[ItemView, ...] = ()


class OfferView(Struct, frozen=True):
    """`completes` is the classic that these cards were gathered for."""

    name: str
    cards: tuple[CardView, ...]
    opens: tuple[str, ...]
    """The combos that the deck could make with it and not without."""
    completes: ComboView | None = None
    pushes_off: tuple[str, ...] = ()
    """The names of the deck's stances whose rung a stance among these cards would take."""


class WareView(Struct, frozen=True):
    kind: str
    name: str
    card: CardView | None
    item: ItemView | None
    opens: tuple[str, ...]
    price: int
    sold: bool
    why_not: str
    fit: str = ""
    """For a Gem, gear, a combo or a die, whether the hero has a free place for it."""
    combo: ComboView | None = None
    """A combo has this as well as its `item`."""


class OptionView(Struct, frozen=True):
    label: str
    text: str
    why_not: str
    cards: tuple[CardView, ...]
    items: tuple[ItemView, ...]
    """With `cards`, the things that the option names."""
    combo: ComboView | None = None
    die: DieView | None = None
    """The combo or the die that an answer is about; a die with a new face as it would then be."""
    place: int = 0
    side: int | None = None
    """Which of the hero's dice that is, and which of its faces, both from 0."""
    roars: int = 0
    """What the combo's `roars` would be once it is rehearsed."""


class StopView(Struct, frozen=True, tag_field="stop", tag=tagged()):
    pass


class DraftView(StopView, frozen=True, tag="draft"):
    """`take N` or `leave`."""

    offers: tuple[OfferView, ...]
    number: int = 0
    of: int = 0
    """Which it is, of the several drafts that open a run. Both are 0 in any other."""

    @property
    def heading(self) -> str:
        return f"Draft {self.number} of {self.of}" if self.of else ""


class TreasureView(StopView, frozen=True, tag="treasure"):
    """`take N` or `leave`."""

    wares: tuple[WareView, ...]


class ShopView(StopView, frozen=True, tag="shop"):
    """`buy N`, `remove N` of the deck, or `leave`."""

    wares: tuple[WareView, ...]
    removal: int | None
    why_not_remove: str


class CampView(StopView, frozen=True, tag="camp"):
    """`rest`, `upgrade N` of the deck, `choose N` of the options, or `leave`."""

    heals: int
    upgradable: tuple[int, ...]
    options: tuple[OptionView, ...] = ()


class SceneView(StopView, frozen=True, tag="scene"):
    """`choose N`; or, once there are no options left, `leave`. A question about the hero's combos
    or dice has no `event`, but a `purpose`: `rehearse`, `forget`, `reforge` (which face), `face`
    (what it becomes) or `replace` (which die)."""

    event: str
    name: str
    text: str
    art: tuple[str, ...]
    options: tuple[OptionView, ...]
    purpose: str = ""
    side: int | None = None
    """For `face`, the one that is being changed, from 0."""
    newcomer: DieView | None = None
    """For `replace`, the die that needs a place."""


class PickingView(StopView, frozen=True, tag="picking"):
    """`pick N` of the deck."""

    purpose: str
    prompt: str
    among: tuple[int, ...]


AnyStopView = DraftView | TreasureView | ShopView | CampView | SceneView | PickingView


class RunView(View, frozen=True):
    """Every `room` and `links` indexes a floor of `chart` from 0, so `go 1` leads to room 0.
    `game` is the hosted game's view, and stays, with its result, until the next room."""

    scene: str
    result: Result | None
    hero: HeroView
    hp: int
    max_hp: int
    gold: int
    score: int
    tier: int
    hardships: tuple[str, ...]
    daily: str
    act: int
    act_name: str
    act_text: str
    floor: int
    room: int
    chart: tuple[tuple[SpotView, ...], ...]
    boss: BossView
    route: tuple[Visit, ...]
    deck: tuple[CardView, ...]
    combos: tuple[ComboView, ...]
    wines: tuple[ItemView, ...]
    flasks: int
    kit: KitView
    stop: AnyStopView | None
    game: View | None
    dice: tuple[DieView, ...] = ()
    repertoire: int = 0
    """The most combos that the hero can know, the classics aside."""
    score_items: tuple[tuple[str, int], ...] = ()
    """The parts of the score, by name."""
    edicts: tuple[RuleView, ...] = ()
    challenge: RuleView | None = None
    encore: int = 0
    """Which act of an Encore this is, from 1."""
