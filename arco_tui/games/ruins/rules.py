"""The rules of the Ruins."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.grid import Cell
from arco_tui.content.schemas.ruins import RuinsTuning, Spell
from arco_tui.engine.game import Ended, Event, Move, Result
from arco_tui.engine.luck import Luck
from arco_tui.engine.modifiers import Modifier, Sum, active, explain
from arco_tui.games.attributes import granted
from arco_tui.games.ruins import actions, computer, legal, log, narrate, odds
from arco_tui.games.ruins import events as ev
from arco_tui.games.ruins.moves import (
    Action,
    Aimed,
    Cast,
    Leave,
    Melee,
    Search,
    Shoot,
    Use,
    Wait,
    Walk,
)
from arco_tui.games.ruins.muster import Muster, RuinsSetup, gem_of, settled
from arco_tui.games.ruins.rulebook import rulebook
from arco_tui.games.ruins.state import LARGEST_SIZE, Fighter, Roll, RuinsState
from arco_tui.games.ruins.view import RuinsView, view_of
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.side import SideGame, Takings, Visitor


class Ruins(SideGame[RuinsState]):
    name = "ruins"
    state_type = RuinsState
    setup_type = RuinsSetup

    @classmethod
    def visit(cls, catalog: Catalog, seed: str, visitor: Visitor) -> RuinsSetup:
        levels = visitor.levels(catalog.get(RuinsTuning, "standard").run_levels)
        return RuinsSetup(seed=seed, levels=levels, visitor=visitor)

    def takings(self) -> Takings:
        hero = self.state.fighter(1)
        wines = tuple(item.wine for item in hero.items if item.wine and not item.used)
        caches = 0 if hero.fallen else len(self.state.opened)
        return Takings(hp=self.state.hp(hero), wines=wines, caches=caches)

    @property
    def seat(self) -> int:
        return self.state.side

    def deal(self, setup: RuinsSetup) -> None:
        muster = Muster(self.catalog, setup)
        fighters = muster.fighters()
        self.define(RuinsTuning, "standard")
        self.emit(ev.Surveyed(muster.ruin, muster.mode, muster.low_tide()))
        for fighter in fighters:
            for id in fighter.spells:
                self.define(Spell, id)
            self.emit(ev.Entered(fighter))
        self.emit(ev.TurnBegan(1))
        for fighter in self.state.standing(0):
            self._wake(actions.noticing(self.state, 0, fighter.at))
        self._call(0)

    def legal_moves(self) -> list[Action]:
        return [move for each in self.state.actors() for move in legal.moves(self.state, each)]

    def refusal(self, words: list[str]) -> str:
        return legal.refusal_of_words(self.state, words)

    def resolve(self, move: Move) -> None:
        assert isinstance(move, Action)
        me = move.fighter
        if not isinstance(move, Wait):
            self.emit(ev.Acted(me))
        match move:
            case Walk():
                self._walk(me, (move.x, move.y))
                self._wake(actions.noticing(self.state, self.seat, (move.x, move.y)))
            case Melee() | Shoot():
                self._attack(move, None)
            case Cast():
                self._cast(move, self.state.spell(move.spell))
            case Use():
                self._use(move)
            case Search():
                self._wake(actions.hearing(self.state, move.cache))
                self._open(me, move.cache)
            case Leave():
                self._walk(me, self.state.ruin.exit)
                self.emit(ev.Left(me))
        if self._is_over():
            return
        if isinstance(move, Wait) or self.state.value(self.state.fighter(me), "actions") <= 0:
            self.emit(ev.Rested(me))
            self._call(1 - self.seat)

    def view(self, seat: int = 0) -> RuinsView:
        return view_of(self.state)

    def tell(self, event: Event, seat: int = 0) -> str:
        return narrate.tell(self.state, event)

    def tell_all(self, events: Sequence[Event], seat: int = 0) -> list[str]:
        return log.tell_by_action(self.state, events)

    def name_of(self, seat: int) -> str:
        return narrate.party(self.state, seat)

    def describe(self, seat: int) -> list[str]:
        return narrate.describe(self.view(seat))

    def rulebook(self) -> Rulebook:
        return rulebook(self.state.mode)

    def label(self, move: Move) -> str:
        assert isinstance(move, Action)
        return narrate.label(self.state, move)

    def redeal(self, seat: int, luck: Luck) -> None:
        """Nothing in the Ruins is hidden but the seed."""

    def can_take_back(self, events: Sequence[Event]) -> bool:
        return not any(each.reveals or isinstance(each, ev.Rested | ev.Woke) for each in events)

    def computer_move(self, level: int, luck: Luck) -> Move:
        return computer.choose(self.state, level, luck)

    def _walk(self, me: int, to: Cell) -> None:
        fighter = self.state.fighter(me)
        if path := self.state.grid.path(fighter.at, to, self.state.value(fighter, "speed")):
            self.emit(ev.Walked(me, path))

    def _wake(self, sleepers: list[Fighter]) -> None:
        for sleeper in sleepers:
            self.emit(ev.Woke(sleeper.number))

    def _open(self, me: int, cache: int) -> None:
        find = None
        if self.state.mode != "visit":
            find = gem_of(self.define(Spell, self.luck("cache").choice(self.state.tuning.finds)))
        self.emit(ev.Opened(me, cache, find))

    def _use(self, move: Use) -> None:
        self.emit(ev.Used(move.fighter, move.item))
        if spell := actions.spell_of(self.state, move):
            self._cast(move, spell)
        else:
            fighter = self.state.fighter(move.fighter)
            wine = fighter.items[move.item - 1].name
            self._heal(move.fighter, wine, actions.wine_heals(self.state, fighter))

    def _cast(self, move: Cast | Use, spell: Spell) -> None:
        mana = spell.mana if isinstance(move, Cast) else 0
        self.emit(ev.SpellCast(move.fighter, spell.id, move.target, mana))
        if spell.attacks:
            self._attack(move, spell)
            return
        if spell.heals:
            healing = self._roll(odds.strength(self.state, move), "healing", self.luck("spell"))
            self._record(move.fighter, move.target, spell.name, "other", healing)
            self._heal(move.target, spell.name, healing.total)
        self._affect(move.target, spell)

    def _attack(self, move: Aimed, spell: Spell | None) -> None:
        state, luck = self.state, self.luck("attack")
        attacker = state.fighter(move.fighter)
        means = spell.name if spell else "melee" if isinstance(move, Melee) else "ranged"
        for target in actions.blasted(state, state.fighter(move.target), spell):
            hit = explain(attacker.modifiers, "hit", state.turn, luck)
            parry = explain(target.modifiers, "parry", state.turn, luck)
            dodge = explain(target.modifiers, "dodge", state.turn, luck)
            who = attacker.number, target.number, means
            if hit.total > parry.total and hit.total > dodge.total:
                damage = self._roll(odds.strength(state, move), "damage", luck)
                self._record(*who, "hit", hit, parry, dodge, damage)
                taken = min(damage.total, state.hp(target))
                self._hurt(target.number, attacker.name, damage.total)
                if spell:
                    self._heal(attacker.number, spell.name, taken // 2 if spell.drains else 0)
                    self._affect(target.number, spell)
            elif parry.total >= dodge.total:
                self._record(*who, "parried", hit, parry, dodge)
            else:
                self._record(*who, "dodged", hit, parry, dodge)
            if target.asleep and not state.fighter(target.number).fallen:
                self._wake([target])

    def _roll(self, lines: list[Modifier], name: str, luck: Luck) -> Sum:
        rolled = explain(lines, lines[0].attribute if lines else name, self.state.turn, luck)
        return replace(rolled, attribute=name)

    def _record(
        self,
        me: int,
        target: int,
        means: str,
        outcome: Literal["hit", "parried", "dodged", "other"],
        *sums: Sum,
    ) -> None:
        self.emit(ev.Rolled(Roll(self.state.turn, me, target, means, outcome, sums)))

    def _hurt(self, number: int, source: str, amount: int) -> None:
        if amount > 0:
            left = max(0, self.state.hp(self.state.fighter(number)) - amount)
            self.emit(ev.Hurt(number, source, min(amount, LARGEST_SIZE), left))
            if not left:
                self.emit(ev.Fell(number))

    def _heal(self, number: int, source: str, amount: int) -> None:
        if (healed := min(amount, self.state.wounds(self.state.fighter(number)))) > 0:
            self.emit(ev.Healed(number, source, healed))

    def _affect(self, number: int, spell: Spell) -> None:
        target, turn = self.state.fighter(number), self.state.turn
        if spell.gives and not target.fallen and not actions.is_under(self.state, target, spell):
            timed = granted(spell.name, spell.gives, turn, turn + spell.turns)
            self.emit(ev.Affected(number, settled(timed, self.luck("spell"))))

    def _call(self, side: int) -> None:
        """Sides alternate while both have somebody to act. When neither has, the turn ends."""
        while not self._is_over():
            for each in (side, 1 - side):
                if self.state.ready(each):
                    self.emit(ev.Called(each))
                    return
            self._end_turn()
            side = 0

    def _end_turn(self) -> None:
        state = self.state
        for fighter in state.standing(0) + state.standing(1):
            held = state.value(fighter, "mana")
            room = state.value(fighter, "max_mana") - held
            mana = self._each_turn(fighter, "mana_regain") if room > 0 else None
            if regained := max(min(room, mana.total if mana else 0), -held):
                self.emit(ev.Regained(fighter.number, regained))
            hp = self._each_turn(fighter, "hp_regain")
            if hp and (change := hp.total):
                source = max(hp.terms, key=lambda term: (term.value or 0) * change).source
                self._heal(fighter.number, source, change)
                self._hurt(fighter.number, source, -change)
        # The mobs have long since learnt to live with the tide.
        for fighter in state.standing(0) + (state.standing(1) if state.mode == "skirmish" else []):
            self._hurt(fighter.number, "The tide", state.tide)
        if state.standing(0) and state.standing(1):
            self.emit(ev.TurnBegan(state.turn + 1))

    def _each_turn(self, fighter: Fighter, attribute: str) -> Sum | None:
        turn = self.state.turn
        if not (lines := active(fighter.modifiers, attribute, turn)):
            return None
        if not any(line.amount.dice for line in lines):
            return explain(lines, attribute, turn)
        rolled = explain(lines, attribute, turn, self.luck("turn"))
        self._record(fighter.number, fighter.number, "end of turn", "other", rolled)
        return rolled

    def _is_over(self) -> bool:
        state = self.state
        ours, theirs = state.standing(0), state.standing(1)
        result: Result
        if not ours:
            result = "drawn" if not theirs and state.mode == "skirmish" else "lost"
        elif state.left:
            result = "won" if state.opened or state.mode == "visit" else "drawn"
        elif not theirs:
            result = "won"
            # With nobody left to stop them, the raiders take the rest at leisure.
            for cache in state.closed() if state.mode != "skirmish" else ():
                self.emit(ev.Opened(ours[0].number, cache))
        else:
            return False
        self.emit(Ended(result))
        return True
