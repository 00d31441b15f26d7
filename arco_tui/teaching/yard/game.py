"""A run that is one room long, or two: an event, a fight, or the event and then the fight."""

from collections.abc import Sequence
from typing import Self, get_args

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas import voyage
from arco_tui.content.schemas.fighters import Encounter, Enemy, Standing
from arco_tui.content.schemas.voyage import Act, Room
from arco_tui.engine.game import Event, Move
from arco_tui.games.table import Defined
from arco_tui.run import chart, course, hosting, meetings
from arco_tui.run.events import ActBegan, CardGained, Found, RoomEntered, SetSail, VoyageEnded
from arco_tui.run.game import Run
from arco_tui.run.helm import ABANDONED
from arco_tui.run.state import RunSetup, Task, Visit
from arco_tui.teaching.yard import supplies
from arco_tui.teaching.yard.trial import Trial

_OF_A_VOYAGE = ActBegan | RoomEntered | VoyageEnded


class YardRun(Run):
    """Its result is the fight's. An event is won by living through it."""

    is_voyage = False
    trial = Trial()

    @classmethod
    def of(cls, catalog: Catalog, setup: RunSetup, trial: Trial) -> Self:
        game = cls(catalog)
        game.trial = trial
        game.open(setup)
        return game

    def clone(self) -> Self:
        game = super().clone()
        game.trial, game.opening_hand = self.trial, self.opening_hand
        return game

    def deal(self, setup: RunSetup) -> None:
        course.set_sail(self, setup)
        self.opening_hand = supplies.hand_over(self, self.trial)
        self._go_on()

    def resolve(self, move: Move) -> None:
        super().resolve(move)
        self._go_on()

    def tell_all(self, events: Sequence[Event], seat: int = 0) -> list[str]:
        told, packing = super().tell_all(events, seat), False
        for at, event in enumerate(events):
            packing = isinstance(event, SetSail) or (packing and not isinstance(event, RoomEntered))
            luggage = packing and isinstance(event, CardGained | Found)
            if luggage or event == ABANDONED or isinstance(event, _OF_A_VOYAGE):
                told[at] = ""
        return told

    def _go_on(self) -> None:
        """Wherever a run would come back to its chart."""
        run, trial = self.state, self.trial
        rooms = [self._open_event] * bool(trial.event)
        rooms += [self._open_fight] * bool(trial.enemies or not trial.event)
        course.work(self)
        while self.scene == "map":
            if len(run.route) < len(rooms):
                rooms[len(run.route)]()
                course.work(self)
            else:
                self.emit(VoyageEnded("won"))

    def _open_event(self) -> None:
        event, acts = self.define(voyage.Event, self.trial.event), chart.acts(self.catalog)
        held = meetings.acts_with(event, self.catalog)
        self._enter(next((act for act in acts if act.number in held), acts[0]), "event")
        self.then(Task("effect", event.name, f"event|{event.id}"))

    def _open_fight(self) -> None:
        enemies = self.trial.enemies or sparring_partners(self.catalog)
        act, standing = _strength(self.catalog, enemies)
        self._enter(act, standing)
        self.define_all(Enemy, enemies)
        fight = Encounter(id="training_yard", name="The yard", enemies=enemies, standing=standing)
        self.emit(Defined((fight,)))
        hosting.start_fight(self, fight.id)

    def _enter(self, act: Act, kind: str) -> None:
        if act.id != self.state.act_id:
            course.begin_act(self, act)
        self.define(Room, kind)
        self.emit(RoomEntered(Visit(act.number, len(self.state.route) + 1, 0, kind)))
        self.then(*course.after_room(self.state, kind))


def sparring_partners(catalog: Catalog) -> tuple[str, ...]:
    """The first ordinary bout of the first act."""
    act = chart.acts(catalog)[0].setting
    bouts = (e for e in catalog.all(Encounter).values() if e.act == act and e.standing == "bout")
    return next(bout.enemies for bout in bouts if not bout.early)


def _strength(catalog: Catalog, ids: Sequence[str]) -> tuple[Act, Standing]:
    """A fight has one act and standing: those of a run's fight with just these, or the highest."""
    acts = chart.acts(catalog)
    for encounter in catalog.all(Encounter).values():
        if sorted(encounter.enemies) == sorted(ids):
            for act in acts:
                if meetings.held_in(encounter, act, catalog):
                    return act, encounter.standing

    def own(enemy: Enemy) -> tuple[Act, Standing]:
        fights = meetings.fights_with(enemy, catalog) or [(acts[0], enemy.standing)]
        return min(fights, key=lambda fight: fight[1] != enemy.standing)

    fights = [own(catalog.get(Enemy, id)) for id in ids]
    return max(fights, key=lambda fight: (fight[0].number, get_args(Standing).index(fight[1])))
