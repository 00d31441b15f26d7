"""What cards, Gems, gear and events are worth to this run, in HP."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import cast

from msgspec.structs import replace

from arco_tui.bots.drafting import EFFECT, Deck, Needs, liking
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import TURNS_A_FIGHT, Usual, odds, words_in, worth
from arco_tui.content.language import tree, words
from arco_tui.content.language.parse import parse
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.statuses import statuses_in
from arco_tui.content.schemas.voyage import Service
from arco_tui.games.arena.state import OwnDie, Repertoire
from arco_tui.run import fortune, outfit, repertoire, smithy
from arco_tui.run.chart import FLOORS
from arco_tui.run.game import Run
from arco_tui.run.scope import RunScope
from arco_tui.run.state import SLOTS
from arco_tui.run.stops import Ware, WareKind

_FLAT = {
    "draft": 4,
    "draft_rare": 10,
    "gem": 17,
    "boss_gem": 45,
    "rare_die": 9,
    "gear": 10,
    "treasure": 17,
    "wine": 5,
    "spill": -5,
    "curse": -13,
    "remove": 8,
    "upgrade": 9,
    "transform": 5,
    "duplicate": 7,
    "sp": 0,
    "upgrade_random": 6,
    "remove_random": 0,
    "fight": -7,
    "bout": -4,
    "elite": -14,
    "shop": 4,
    "camp": 14,
    "event": 4,
    "wander": 4,
}
_ACTS = 3
_SIDE_GAME_WINS = (0.85, 0.62, 0.48)
_RUINS_WOUNDS = 8
_OF_THE_CROWD = {"hype", "roar", "volume", "uproar", "favour", "on_combo", "on_roar", "on_hype"}
_KIT_SAFETY = 1.5
_STRENGTH = 45
"""The HP that a run saves if every card drawn is worth one more damage."""
_WARES = {"card": "card", "gem": "gem", "gear": "gear", "wine": "wine", "combo": "combo"}
_WARES |= {"rare_die": "die"}


class Shopper:
    def __init__(self, run: Run, taste: Taste) -> None:
        self.game, self.run, self.taste = run, run.state, taste
        self.deck = [self.card(copy.card) for copy in run.state.deck]
        self.statuses = statuses_in(run.state.lore)
        self.act = min(_ACTS, self.run.act.number)
        """A later one, of a mod or an Encore, is taken to be like the third."""
        rooms_left = (_ACTS - self.act + 1) * FLOORS - self.run.floor
        self.future = 1.0 if self.run.encore_after else max(0.3, min(1.0, rooms_left / 16))
        """Less and less is left to use a purchase for, except in an Encore, which has no end."""

    def card(self, id: str) -> Card:
        return self.run.lore.get(Card, id)

    def rate(self, deck: Sequence[Card]) -> Deck:
        return Deck(deck, self.run.lore, self.taste, self._needs, self.run.repertoire)

    def gain(self, ids: Sequence[str]) -> float:
        """How much better these cards make the deck."""
        return self._change([*self.deck, *map(self.card, ids)])

    def loss(self, index: int) -> float:
        """How much better the deck is without this card."""
        return self._change(self.deck[:index] + self.deck[index + 1 :])

    def improvement(self, index: int) -> float:
        better = self.card(self.deck[index].upgrade)
        return self._change([*self.deck[:index], better, *self.deck[index + 1 :]])

    def passive(self, effect: str) -> float:
        a_turn = worth(effect, 3, TURNS_A_FIGHT, "", _KIT_SAFETY, self.statuses) / TURNS_A_FIGHT
        a_turn += liking(self.taste, words_in(effect))
        a_turn *= self.rated.fit(effect) if a_turn > 0 else 1
        if words_in(effect) & _OF_THE_CROWD:
            a_turn *= self.taste.crowd
        return 6 * self.future * a_turn

    def knowing(self, combos: Repertoire) -> float:
        """How much better the deck is with this repertoire."""
        deck = Deck(self.deck, self.run.lore, self.taste, self._needs, combos)
        return _STRENGTH * self.future * (deck.strength() - self._strength_now)

    def learning(self, new: str, old: str = "") -> float:
        had = self.run.repertoire
        return self.knowing(replace(had, known=(*(id for id in had.known or () if id != old), new)))

    def rehearsing(self, id: str) -> float:
        return self.knowing(repertoire.raised(self.run, id))

    def die(self, die: OwnDie) -> float:
        """One of the five or so things that a turn has to work with."""
        rare = self.run.lore.all(RareDie).get(die.kind)
        value = fmean(self.face_worths[face] for face in die.faces)
        if rare:
            value += EFFECT * fmean(
                worth(rare.effect, face, statuses=self.statuses) for face in die.faces
            )
            value += 0.6 * (rare.counts - 1) - 0.02 * rare.shatters + 0.15 * len(rare.immune)
        return _STRENGTH * self.future * value / 5 * (1 + self.taste.likes.get("reforge", 0))

    def reforging(self, place: int, side: int) -> float:
        """With the best face that this one could become."""
        old = self.run.dice[place]
        return max(self.die(smithy.with_face(old, side, f)) for f in range(1, 7)) - self.die(old)

    def gear(self, gear: Gear) -> float:
        gems = len(self.run.kit.socketed) + len(self.run.kit.pouch)
        return self.passive(gear.effect) + gear.sockets * (2 + min(6, gems)) * self.future

    def ware(self, ware: Ware) -> float:
        run, lore = self.run, self.run.lore
        if ware.kind == "combo":
            full = len(repertoire.learned(run)) >= repertoire.capacity(run)
            forgettable = [combo.id for combo in repertoire.learned(run)] if full else [""]
            return max(self.learning(ware.id, old) for old in forgettable)
        if ware.kind == "die":
            new = smithy.new_die(lore.get(RareDie, ware.id))
            return self.die(new) - min(map(self.die, run.dice))
        if ware.kind == "service":
            return self.outcome(lore.get(Service, ware.id).effect)
        if ware.kind == "gem" and run.gem(ware.id).boss:
            return self.passive(run.gem(ware.id).effect)
        if ware.kind == "gem":
            worst = min((self.passive(run.gem(id).effect) for id in run.kit.socketed), default=0)
            displaced = 0 if outfit.free_sockets(run) else 0.7 * worst
            return self.passive(lore.get(Gem, ware.id).effect) - displaced
        if ware.kind == "gear":
            gear = lore.get(Gear, ware.id)
            rivals = [
                self.gear(lore.get(Gear, worn.gear)) if worn else 0
                for worn, slot in zip(run.kit.worn, SLOTS, strict=True)
                if slot == gear.kind
            ]
            return self.gear(gear) - min(rivals)
        if ware.kind == "wine":
            drunk = worth(lore.get(Wine, ware.id).effect, statuses=self.statuses)
            return 0.45 * drunk * fortune.has_room_for_wine(run)
        return self.gain([ware.id])

    def hp(self, change: float) -> float:
        """HP counts for more the less of it there is."""
        run = self.run
        after = max(0, min(run.max_hp, run.hp + change))
        share = (run.hp + after) / 2 / run.max_hp
        return (after - run.hp) * (1.7 - 1.3 * share)

    def outcome(self, effect: str) -> float:
        """An event's option."""
        return sum(map(self.step, parse(effect).steps))

    def step(self, step: tree.Step) -> float:
        match step:
            case tree.Action(verb, amount, named):
                return self._action(verb, self.amount(amount), named)
            case tree.When(condition, body, otherwise):
                p = self.odds(condition)
                return p * self.outcome(body) + (1 - p) * self.outcome(otherwise)
            case tree.Repeat(times, body):
                return self.amount(times) * self.outcome(body)
            case tree.Lasting(span, body):
                return self.passive(body) * (1 if span == "this_run" else 0.2)
        return 0

    def _action(self, verb: str, n: int, named: str) -> float:
        if verb in ("heal", "lose_hp"):
            return self.hp(n if verb == "heal" else -n)
        if verb == "gold":
            return self.taste.gold * max(n, -self.run.gold) * self.future
        if verb == "play":
            return self._ruins_risk() * (named == "ruins")
        if kind := _WARES.get(words.VERBS[verb].names):
            return self.ware(Ware(cast(WareKind, kind), named))
        if verb == "rehearse":
            return max((self.rehearsing(c.id) for c in repertoire.rehearsable(self.run)), default=0)
        if verb == "reforge":
            return max(self.reforging(*each) for each in smithy.distinct_sides(self.run))
        if verb == "learn":
            return 7 * self.future * self.taste.crowd
        flat = _FLAT.get(verb, 0) * (n if verb in ("wine", "upgrade_random") else 1)
        return self.hp(flat) if verb in ("fight", "bout", "elite") else flat * self.future

    def _ruins_risk(self) -> float:
        wounds = _RUINS_WOUNDS + 4 * self.act
        return self.hp(-wounds) - 2 * max(0, 2.5 * wounds - self.run.hp)

    def amount(self, amount: tree.Expression | None) -> int:
        return amount.value(_Expected(self.game)) if amount else 1

    def odds(self, condition: tree.Condition) -> float:
        if isinstance(condition, tree.Is) and condition.word in ("won", "lost"):
            wins = _SIDE_GAME_WINS[self.act - 1]
            return wins if (condition.word == "won") == condition.wanted else 1 - wins
        if isinstance(condition, tree.Chance):
            return odds(condition, 3)
        return condition.holds(_Expected(self.game))

    def _change(self, deck: Sequence[Card]) -> float:
        fewer = self.taste.thin * (len(self.deck) - len(deck))
        return self.future * (_STRENGTH * (self._strength(deck) - self._strength_now) + fewer)

    @cached_property
    def rated(self) -> Deck:
        return self.rate(self.deck)

    @cached_property
    def face_worths(self) -> dict[int, float]:
        return {face: self.rated.face_worth(face) for face in range(1, 7)}

    @cached_property
    def _needs(self) -> Needs:
        return Needs.of(self.run, self.deck)

    @cached_property
    def _strength_now(self) -> float:
        return self.rated.strength()

    def _strength(self, deck: Sequence[Card]) -> float:
        return self.rate(deck).strength()


class _Expected(RunScope):
    """The run as it is, with luck and games yet to be played at their usual."""

    def count(self, counter: str) -> int:
        return Usual().count(counter) if counter == "caches" else super().count(counter)

    def roll(self, dice: int, sides: int) -> int:
        return Usual().roll(dice, sides)
