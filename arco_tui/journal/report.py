"""The story of a run in figures, for its summary."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from arco_tui.content.schemas.voyage import Room
from arco_tui.engine.game import Event
from arco_tui.games.arena import events as arena
from arco_tui.games.arena.state import CROWD, HERO
from arco_tui.journal.moments import Moment
from arco_tui.journal.replay import Replay
from arco_tui.run import events as run
from arco_tui.run.game import Run
from arco_tui.run.view import RunView

Totals = tuple[tuple[str, int], ...]
"""Sources and their amounts, the largest first."""


class Leg(Struct, frozen=True, kw_only=True):
    """One room of the route, and how the hero left it."""

    step: int
    """The step that entered it."""
    act: int
    floor: int
    kind: str
    name: str
    foes: tuple[str, ...]
    hp: int
    max_hp: int
    sp: int


class Report(Struct, frozen=True, kw_only=True):
    seed: str
    """Empty while it is a server's secret."""
    marks: tuple[str, ...]
    final: RunView
    """The hero, result, score, deck and gear."""
    route: tuple[Leg, ...]
    moments: tuple[Moment, ...]
    """HP and SP after every step that stands."""
    taken: Totals
    dealt: Totals
    best_combo: str
    best_combo_sp: int
    combos: int
    slain_by: str
    biggest_roar: int = 0
    """The most that one roar dealt to one enemy."""


def report(replay: Replay, step: int | None = None) -> Report:
    """Of a run's log, at its end or as it stood after a step."""
    step = replay.last if step is None else step
    game, ledger = replay.game_at(step), Ledger()
    assert isinstance(game, Run)
    moments = [replay.moment_at(each) for each in replay.path_to(step)]
    for before, now in zip([moments[0], *moments], moments, strict=False):
        ledger.read(replay.steps[now.step].events, before.hp)
    entered = {now.room: now.step for now in reversed(moments)}
    left = {now.room: now for now in moments}
    route = tuple(
        Leg(
            step=entered[number],
            act=visit.act,
            floor=visit.floor,
            kind=visit.kind,
            name=game.state.lore.get(Room, visit.kind).name,
            foes=tuple(ledger.foes[number]),
            hp=left[number].hp,
            max_hp=left[number].max_hp,
            sp=left[number].sp,
        )
        for number, visit in enumerate(game.state.route, 1)
    )
    best_sp, best = max(ledger.combos, default=(0, ""))
    return Report(
        seed=replay.seed or "",
        marks=tuple(sorted(replay.marks)),
        final=game.view(),
        route=route,
        moments=tuple(moments),
        taken=tuple((+ledger.taken).most_common()),
        dealt=tuple((+ledger.dealt).most_common()),
        best_combo=best,
        best_combo_sp=best_sp,
        combos=len(ledger.combos),
        slain_by=ledger.last_harm if game.result == "lost" else "",
        biggest_roar=ledger.biggest_roar,
    )


class Ledger:
    """Who harmed whom, added up over the steps that stand."""

    def __init__(self) -> None:
        self.taken: Counter[str] = Counter()
        self.dealt: Counter[str] = Counter()
        self.combos: list[tuple[int, str]] = []
        self.foes: list[list[str]] = [[]]
        self.last_harm = ""
        self.biggest_roar = 0
        self._names: dict[int | None, str] = {}
        self._guest = ""

    def read(self, events: Iterable[Event], hp_before: int) -> None:
        for event in events:
            match event:
                case run.RoomEntered():
                    self.foes.append([])
                case run.GuestArrived(game):
                    self._guest = game
                case run.GuestLeft(hp) if self._guest != "arena":
                    self._harm(f"The {self._guest.title()}", hp_before - hp)
                case run.HpChanged(amount, source):
                    self._harm(source, -amount)
                case arena.Entered(who, name) if who != HERO:
                    self._names[who] = name
                    self.foes[-1].append(name)
                case arena.Hurt(who, amount, _, source, by) if who == HERO:
                    self._harm(self._names.get(by, source), amount)
                case arena.Hurt(_, amount, soaked, source):
                    self.dealt[_titled(source.replace("+", ""))] += amount
                    if source == CROWD:
                        self.biggest_roar = max(self.biggest_roar, amount + soaked)
                case arena.Scored(sp, source, combo=True):
                    self.combos.append((sp, source))

    def _harm(self, source: str, amount: int) -> None:
        if amount > 0:
            self.last_harm = _titled(source) or "Misfortune"
            self.taken[self.last_harm] += amount


def _titled(source: str) -> str:
    return source[:1].upper() + source[1:]
