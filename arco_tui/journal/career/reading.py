"""What a log tells a career: the conditions that it meets, and the facts of its run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime

from arco_tui.content.schemas.cards import unupgraded
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.text import plain
from arco_tui.games.arena import events as arena
from arco_tui.games.arena.state import HERO
from arco_tui.journal.career.entries import Peak, Things, Voyage, is_modded, mode_of
from arco_tui.journal.career.judge import Judge
from arco_tui.journal.format import Step, marks_of
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.replay import standing_steps
from arco_tui.journal.report import Ledger
from arco_tui.journal.tally import hp_and_sp, tally
from arco_tui.run import events as run
from arco_tui.run.state import RunState
from arco_tui.run.stops import Draft, Shop, Treasure

_TABLES = {"trick": "card", "die": "rare_die"}


def judged(log: Log, judge: Judge) -> Position:
    """Show the judge every step, and give the position after the last."""
    first = marks_of(log.header)

    def follow(position: Position) -> None:
        judge.follow(log.steps[position.step], position.game.state, (*first, *position.marks))

    return Position(log.header).catch_up(log, follow)


def voyage(log: Log, end: Position, ended: datetime, size: int) -> Voyage:
    """Of a finished run, with all that it met and took."""
    state: RunState = end.game.state
    assert state.result
    setup, hero, last = log.header.setup, state.hero, tally(end.game, ())
    marks = tuple(dict.fromkeys((*marks_of(log.header), *end.marks)))
    seen, ledger = _Seen(), Ledger()
    for number in standing_steps(log.steps):
        seen.read(log.steps[number])
        ledger.read(log.steps[number].events, hp_before=1)  # only the fatal blow is wanted
    held = [*_held(state), *(("wine", id) for id in seen.drunk)]
    return Voyage(
        started=log.header.started,
        ended=ended,
        log=plain(log.file.name),
        size=size,
        steps=end.step,
        mode=mode_of(marks),
        modded=is_modded(marks),
        marks=marks,
        season=log.header.season,
        archetype=hero.archetype,
        hat=hero.hat,
        weapon=hero.weapon,
        name=hero.name,
        kit=hero.kit,
        tier=state.tier,
        daily=state.daily,
        edicts=setup.edicts,
        challenge=setup.challenge,
        result=state.result,
        score=last.score,
        act=last.act,
        floor=last.floor,
        hp=hp_and_sp(state)[0],
        gold=state.gold,
        turns=seen.turns,
        slain_by=ledger.last_harm if state.result == "lost" else "",
        rooms=dict(Counter(visit.kind for visit in state.route)),
        wins=dict(seen.wins),
        biggest_turn=seen.biggest_turn,
        biggest_roar=seen.biggest_roar,
        cards=seen.cards,
        combos=seen.combos,
        held=by_table([*held, *(("combo", id) for id in seen.combos)]),
        met=by_table(seen.met | seen.taken | {*held}),
        taken=by_table(seen.taken | {*held}),
    )


def by_table(things: Iterable[tuple[str, str]]) -> Things:
    tables = defaultdict(list)
    for table, id in sorted(set(things)):
        tables[table].append(id)
    return {table: tuple(ids) for table, ids in tables.items()}


def _held(state: RunState) -> Iterable[tuple[str, str]]:
    yield from state.kit.owned
    yield from (("card", unupgraded(copy.card)) for copy in state.deck)
    yield from (("combo", id) for id in state.repertoire.known or ())
    yield from (("rare_die", die.kind) for die in state.own_dice if die.kind)
    yield from (("wine", id) for id in state.wines)


class _Seen:
    def __init__(self) -> None:
        self.met: set[tuple[str, str]] = set()
        self.taken: set[tuple[str, str]] = set()
        self.drunk: set[str] = set()
        self.cards: dict[str, Peak] = {}
        self.combos: dict[str, Peak] = {}
        self.wins: Counter[str] = Counter()
        self.turns = 0
        self.biggest_turn = self.biggest_roar = self._turn = (0, 0)
        self._enemies: dict[int, str] = {}
        self._guest = ""

    def read(self, step: Step[Event]) -> None:
        for event in step.events:
            if isinstance(event, arena.ArenaEvent):
                self._in_a_fight(event, step.step)
            else:
                self._on_the_way(event)

    def _in_a_fight(self, event: Event, step: int) -> None:
        match event:
            case arena.Hurt(who, amount, soaked) if who != HERO:
                self._turn = self._turn[0] + amount, self._turn[1]
                self.biggest_turn = max(self.biggest_turn, self._turn)
                if event.is_roar:
                    self.biggest_roar = max(self.biggest_roar, (amount + soaked, step))
            case arena.CardPlayed(card=card):
                self.cards |= _once_more(self.cards, unupgraded(card), step)
                self.met.add(("card", unupgraded(card)))
            case arena.TurnBegan():
                self.turns, self._turn = self.turns + 1, (0, step)
            case arena.FightBegan():
                self._turn = 0, step
            case arena.ComboLanded(combo):
                self.combos |= _once_more(self.combos, combo, step)
                self.taken.add(("combo", combo))
            case arena.Entered(who, enemy=enemy) if who != HERO:
                self._enemies[who] = enemy
                self.met.add(("enemy", enemy))
            case arena.Left(who, fled=False) if who in self._enemies:
                self.taken.add(("enemy", self._enemies[who]))
            case arena.Drank(wine):
                self.drunk.add(wine)

    def _on_the_way(self, event: Event) -> None:
        match event:
            case run.GuestArrived(game):
                self._guest = game
            case Ended("won"):
                self.wins[self._guest] += 1
            case run.Stopped(Draft(offers)):
                self.met |= {("card", unupgraded(id)) for offer in offers for id in offer.cards}
            case run.Stopped(Shop(wares) | Treasure(wares)):
                goods = [ware for ware in wares if ware.kind != "service"]
                self.met |= {(_TABLES.get(w.kind, w.kind), unupgraded(w.id)) for w in goods}
            case run.CardGained(copy):
                self.taken.add(("card", unupgraded(copy.card)))
            case run.Found(kind, id):
                self.taken.add((kind, id))
            case run.WineGained(wine):
                self.taken.add(("wine", wine))
            case run.WineGone(wine, drunk=True):
                self.drunk.add(wine)
            case run.DieChanged(dice):
                self.taken |= {("rare_die", die.kind) for die in dice if die.kind}
            case run.RepertoireChanged(repertoire):
                self.taken |= {("combo", id) for id in repertoire.known or ()}


def _once_more(counts: Mapping[str, Peak], id: str, step: int) -> dict[str, Peak]:
    times, first = counts.get(id, (0, step))
    return {id: (times + 1, first)}
