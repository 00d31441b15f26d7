"""The facts of a run, and how each folds into it."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.edicts import MOST_EDICTS
from arco_tui.engine.game import Event, tagged
from arco_tui.games.arena.state import Copy, OwnDie, Repertoire
from arco_tui.run.chart import FLOORS, VEILED, Floors
from arco_tui.run.guests import Guest, guest_state_type
from arco_tui.run.hero import Hero
from arco_tui.run.state import Belongings, Kit, RunState, Task, Visit
from arco_tui.run.stops import Scene, Shop, Stop

Queue = Annotated[tuple[Task, ...], Meta(max_length=500)]


class RunEvent(Event, frozen=True, tag=tagged("run.")):
    pass


class SetSail(RunEvent, frozen=True):
    hero: Hero
    tier: int
    daily: str

    def fold(self, run: RunState) -> None:
        run.hero, run.tier, run.daily = self.hero, self.tier, self.daily


class Decreed(RunEvent, frozen=True):
    """How this run differs from an ordinary one, which has no such event."""

    edicts: Annotated[tuple[str, ...], Meta(max_length=MOST_EDICTS)]
    challenge: str
    first_voyage: bool

    def fold(self, run: RunState) -> None:
        run.edict_ids, run.challenge = self.edicts, self.challenge
        run.first_voyage = self.first_voyage


class SailedOn(RunEvent, frozen=True):
    """An Encore begins."""

    carried: Belongings

    def fold(self, run: RunState) -> None:
        had = self.carried
        run.encore_after, run.hp, run.gold, run.wines = had.act, had.hp, had.gold, had.wines
        run.deck, run.last_uid = had.deck, max(copy.uid for copy in had.deck)
        run.kit, run.gained, run.removals = had.kit, had.gained, had.removals
        run.repertoire, run.own_dice = had.repertoire, had.own_dice
        run.score, run.bonuses = had.score, had.bonuses


class ActBegan(RunEvent, frozen=True):
    reveals: ClassVar[bool] = True
    act: str
    floors: Annotated[Floors, Meta(min_length=FLOORS, max_length=FLOORS)]
    boss: str

    def fold(self, run: RunState) -> None:
        run.act_id, run.floors, run.boss = self.act, self.floors, self.boss
        run.floor = run.room = 0

    def seen_by(self, seat: int) -> Event:
        floors = tuple(
            tuple(replace(spot, kind=VEILED) if spot.veiled else spot for spot in floor)
            for floor in self.floors
        )
        return replace(self, floors=floors)


class VoyageEnded(RunEvent, frozen=True):
    """The run's own end, as against that of the game that it was hosting."""

    result: Literal["won", "lost"]

    def fold(self, run: RunState) -> None:
        run.result = self.result


class RoomEntered(RunEvent, frozen=True):
    reveals: ClassVar[bool] = True
    visit: Visit

    def fold(self, run: RunState) -> None:
        run.floor, run.room = self.visit.floor, self.visit.room
        run.route += (self.visit,)
        run.guest, run.guest_state, run.caches = "", None, 0


class Stopped(RunEvent, frozen=True):
    stop: Stop
    queue: Queue

    def fold(self, run: RunState) -> None:
        run.stop, run.queue = self.stop, self.queue
        if isinstance(self.stop, Scene):
            run.met += (self.stop.event,)
        elif isinstance(self.stop, Shop):
            run.shop = self.stop


class Resumed(RunEvent, frozen=True):
    def fold(self, run: RunState) -> None:
        run.stop, run.queue = None, ()


class Chose(RunEvent, frozen=True):
    label: str


class GuestArrived(RunEvent, frozen=True):
    """From here on, every event that is not the run's own is the hosted game's."""

    reveals: ClassVar[bool] = True
    game: Guest
    queue: Queue

    def fold(self, run: RunState) -> None:
        run.guest, run.queue, run.hosting = self.game, self.queue, True
        run.guest_state = guest_state_type(self.game)(lore=run.lore)
        if self.game == "arena":
            run.for_next_fight = ()


class GuestLeft(RunEvent, frozen=True):
    hp: int
    gold: int
    wines: tuple[str, ...]
    caches: int

    def fold(self, run: RunState) -> None:
        run.hosting, run.queue = False, ()
        run.hp, run.gold, run.wines, run.caches = self.hp, self.gold, self.wines, self.caches


class HpChanged(RunEvent, frozen=True):
    amount: int
    source: str

    def fold(self, run: RunState) -> None:
        run.hp += self.amount


class GoldChanged(RunEvent, frozen=True):
    amount: int
    source: str

    def fold(self, run: RunState) -> None:
        run.gold += self.amount


class ScoreRose(RunEvent, frozen=True):
    sp: int
    bonus: str = ""
    """The reason, for all but the SP of fights and events."""

    def fold(self, run: RunState) -> None:
        run.score += self.sp
        if self.bonus:
            run.bonuses = {**run.bonuses, self.bonus: run.bonuses.get(self.bonus, 0) + self.sp}


class RepertoireChanged(RunEvent, frozen=True):
    repertoire: Repertoire
    how: Literal["set", "learned", "forgot", "rehearsed"] = "set"
    combo: str = ""

    def fold(self, run: RunState) -> None:
        run.repertoire = self.repertoire


class DieChanged(RunEvent, frozen=True):
    """`dice` are all the hero's now, and `place` is that of the changed one, from 0."""

    dice: Annotated[tuple[OwnDie, ...], Meta(min_length=1, max_length=8)]
    place: Annotated[int, Meta(ge=0, le=7)]
    how: Literal["gained", "reforged"]

    def fold(self, run: RunState) -> None:
        run.own_dice = self.dice


class CardGained(RunEvent, frozen=True):
    copy: Copy

    def fold(self, run: RunState) -> None:
        run.deck, run.last_uid = (*run.deck, self.copy), self.copy.uid


class CardLost(RunEvent, frozen=True):
    copy: Copy
    paid: bool = False

    def fold(self, run: RunState) -> None:
        run.deck = tuple(copy for copy in run.deck if copy.uid != self.copy.uid)
        run.removals += self.paid


class CardChanged(RunEvent, frozen=True):
    copy: Copy
    how: Literal["upgraded", "grown"]

    def fold(self, run: RunState) -> None:
        run.deck = tuple(self.copy if copy.uid == self.copy.uid else copy for copy in run.deck)


class WineGained(RunEvent, frozen=True):
    wine: str

    def fold(self, run: RunState) -> None:
        run.wines += (self.wine,)


class WineGone(RunEvent, frozen=True):
    wine: str
    drunk: bool

    def fold(self, run: RunState) -> None:
        at = run.wines.index(self.wine)
        run.wines = run.wines[:at] + run.wines[at + 1 :]


class NoRoomForWine(RunEvent, frozen=True):
    wine: str


class Found(RunEvent, frozen=True):
    kind: Literal["gem", "gear"]
    id: str


class KitChanged(RunEvent, frozen=True):
    kit: Kit

    def fold(self, run: RunState) -> None:
        run.kit = self.kit


class BoonGained(RunEvent, frozen=True):
    boon: Boon
    for_the_run: bool

    def fold(self, run: RunState) -> None:
        if self.for_the_run:
            run.gained += (self.boon,)
        else:
            run.for_next_fight += (self.boon,)
