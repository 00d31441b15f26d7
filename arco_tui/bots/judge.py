"""How good a position in a fight is, in HP of the hero's."""

from functools import lru_cache
from math import sqrt
from statistics import fmean

from msgspec.structs import replace

from arco_tui.bots.crowd_worth import CrowdWorth
from arco_tui.bots.price_list import ON_A_FOE
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import ATTRIBUTES, RATES, STANCE_TURNS, status_worth, worth
from arco_tui.content.language import check
from arco_tui.content.language.passives import triggers_of
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.content.schemas.kit import Wine
from arco_tui.content.schemas.statuses import Status, Statuses, statuses_in
from arco_tui.games.arena import crowd, harm, turns
from arco_tui.games.arena.foresight import blind, foresee
from arco_tui.games.arena.intents import intent_view
from arco_tui.games.arena.legal import fitting_dice
from arco_tui.games.arena.plans import WARY_HP, plan
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import HERO, Fight, faces_of

DEATH = -1000.0
VICTORY = 12.0

_HERO_MARKS = {
    "poison": -2.0,
    "freeze": -1.2,
    "burn": -2.5,
    "stun": -1.6,
    "staggered": -12,
    "evade": 4.5,
    "charge": 0.9,
    "enraged": 3,
    "daunted": -1,
    "exposed": -0.7,
    "showing_off": 0.8,
    "blindfold": -0.5,
}
_FOE_MARKS = {"freeze": 1, "burn": 2, "stun": 1.5, "staggered": 6, "daunted": 1, "enraged": -4}
_FOE_MARKS |= {"exposed": 0.4, "charge": -0.5, "evade": -2.5, "combo": -1.5}
_WINE = {"bout": 9.0, "elite": 6.0, "boss": 4.0}
"""What a wine is worth if kept. The harder this fight, the fewer better uses lie ahead."""

Threat = tuple[str, tuple[int, ...], float]
"""An intent's guard, its hits, and what the rest of it costs the hero."""


class Judge:
    """Made for one turn of one fight: it remembers what that turn's intents come to."""

    def __init__(self, arena: Arena, taste: Taste) -> None:
        fight = arena.state
        # Where enemies are made bigger, a point of their HP is a smaller part of the way to a win.
        self._scale = sqrt(1 + fight.enemy_hp / 100)
        self.taste = replace(taste, damage=taste.damage / self._scale)
        self._threats: dict[tuple[object, ...], list[Threat]] = {}
        self._wines: dict[str, float] = {}
        self._statuses = statuses_in(fight.lore)
        self._crowd = CrowdWorth(fight)
        self._pace = 12 + sum(fighter.entry_hp for fighter in fight.fighters[1:]) / 12
        self._stalling = taste.stalls and fight.turn < crowd.patience(fight)

    def guess(self, arena: Arena) -> float:
        """The worth of passing here, without playing the pass."""
        fight = arena.state
        if fight.result or fight.passed:
            return self.standing(fight)
        loss, riders = self._incoming(arena)
        finisher = 0.5 * (fight.earned - 1) if fight.plays else 0
        fatal = DEATH / 2 if loss >= fight.hero.hp else 0
        return self.standing(fight) - loss - riders + finisher + fatal

    def after_pass(self, arena: Arena) -> float:
        """The worth of passing here, by a rehearsal of the pass."""
        fight = arena.state
        if fight.result or fight.passed:
            return self.standing(fight)
        ahead, _ = foresee(arena, lambda ring: turns.end_turn(ring, ()))
        # A rehearsal takes it that stunned dice work; half of them will not.
        fizzling = sum(
            worth(fight.card(card).effect, die.face, statuses=self._statuses) / 2
            for who in fight.foes
            for card, index in plan(fight, who)
            if (die := fight.fighters[who].dice[index]).mark == "stun"
        )
        return self.standing(ahead.state) + 0.8 * fizzling

    def wins(self, arena: Arena) -> bool:
        """Whether the fight is won here, or will be by passing."""
        if not (arena.result or arena.state.passed):
            ahead, _ = foresee(arena, lambda ring: turns.end_turn(ring, ()))
            return ahead.state.result == "won"
        return arena.result == "won"

    def standing(self, fight: Fight) -> float:
        """All that lasts beyond this round."""
        hero, taste = fight.hero, self.taste
        foes_hp = sum([fight.fighters[who].hp for who in fight.foes])
        if fight.result == "lost":
            return DEATH - foes_hp
        banked = fight.sp + sum([link.sp for link in fight.chain])
        value = hero.hp + sum([self._wine(fight, id) for id in fight.wines])
        value += taste.gold * (sqrt(banked + 100) + fight.gold)
        if fight.result:
            return value + (-30 if self._stalling else VICTORY)
        value -= 0.5 * max(0, 15 - hero.hp)
        left = min(4.0, foes_hp / self._pace)
        value += taste.repeats * (fight.streak % 4)
        style = self._crowd.hype(fight.hype, left) + self._crowd.chain(fight) * min(1, left)
        stored = taste.damage * (self._scale * _lasting(fight, left) + 0.6 * taste.crowd * style)
        stored -= 1.5 * len(fight.shattered) * left
        for mark, amount in hero.marks.items():
            stored += _HERO_MARKS.get(mark, 0) * amount * min(1, left)
        if hero.statuses:
            stored += taste.damage * self._scale * _borne(fight, HERO, left)
        # What is stored up for later turns must never be worth more than ending the fight.
        to_win = taste.damage * foes_hp
        value += min(stored, 0.5 * stored + 0.2 * to_win, 0.8 * to_win)
        value -= 1.5 * (hero.posture == "grounded")
        for who in fight.foes:
            enemy, poison = fight.fighters[who], fight.mark(who, "poison")
            bites = poison and harm.poison_damage(fight, who) * min(3, (poison + 1) / 2)
            doomed = min(enemy.hp, bites * 0.85)
            if enemy.statuses:  # however sure its fall, it is better felled
                doomed += min(0.85 * (enemy.hp - doomed), ON_A_FOE * _borne(fight, who, left + 1))
            weight = taste.damage * (0.2 if self._stalling and len(fight.foes) == 1 else 1)
            value -= weight * (
                enemy.hp - doomed + 0.6 * enemy.marks.get("shield", 0) * fight.passed
            )
            value -= (
                menace(fight.lore, enemy.enemy, taste.damage) + 1.5 * enemy.guards * fight.passed
            )
            for mark, amount in enemy.marks.items():
                value += _FOE_MARKS.get(mark, 0) * amount * (mark != "staggered" or fight.passed)
        return value

    def promise(self, fight: Fight) -> float:
        """What the cards and dice still in hand might add: a hasty climb up the ladder."""
        if fight.result or fight.passed:
            return 0
        faces = sorted(faces_of(fight.hero.dice))
        cards = sorted([fight.card(copy.card) for copy in fight.hand], key=lambda card: card.rank)
        counter, held, promise = fight.counter, fight.held_rungs(), 0.03 * sum(faces)
        if faces and cards:
            promise += 0.5 * self.taste.damage * self.taste.crowd * self._crowd.chain(fight)
        for card in cards:
            while counter + 1 in held:
                counter += 1
            if card.rank > counter + 1:
                break
            value, places = _best_use(
                card.effect, card.slots, card.stance, tuple(faces), self._statuses
            )
            if value > 0 and not card.only:
                promise += 0.7 * self.taste.damage * self._scale * value
                counter = max(counter, card.rank)
                faces = [face for place, face in enumerate(faces, 1) if place not in places]
        return promise

    def _wine(self, fight: Fight, id: str) -> float:
        if id not in self._wines:
            # One that heals will heal as much on any later day, so it is kept for a time of need.
            wine = fight.lore.get(Wine, id)
            healing = worth(wine.effect) + 1 if wine.works_ashore else 0
            self._wines[id] = max(_WINE[fight.standing], healing)
        return self._wines[id]

    def _incoming(self, arena: Arena) -> tuple[float, float]:
        fight = arena.state
        marks = fight.hero.marks
        stops = {guard: marks.get(guard, 0) for guard in ("guard_high", "guard_low", "evade")}
        loss = riders = 0.0
        for who in fight.foes:
            for guard, hits, rest in self._threats_of(arena, who):
                landed = not hits
                for hit in hits:
                    stop = guard if stops[guard] else "evade"
                    if stops[stop]:
                        stops[stop] -= 1
                    else:
                        loss, landed = loss + hit, True
                riders += rest if landed or rest < 0 else 0
        return max(0, loss - marks.get("shield", 0)), riders

    def _threats_of(self, arena: Arena, who: int) -> list[Threat]:
        fight, enemy = arena.state, arena.state.fighters[who]
        if "poison" in enemy.marks and enemy.hp <= harm.poison_damage(fight, who):
            return []
        key: tuple[object, ...]
        key = (who, enemy.dice, enemy.hand, enemy.posture, enemy.hp <= WARY_HP, *enemy.marks)
        if self._statuses:
            key += (*enemy.statuses.items(), HERO, *fight.hero.statuses.items())
        if key not in self._threats:
            ring, threats = blind(arena)[0], []
            for id, index in plan(fight, who):
                card, die = fight.card(id), enemy.dice[index]
                hits = intent_view(ring, who, card, die).hits
                whole = worth(card.effect, die.face, statuses=self._statuses)
                rest = 0.5 * min(8, max(0, whole - sum(hits)))
                rest -= self.taste.damage * harm.burn_damage(fight, who) * (die.mark == "burn")
                hits = tuple(hit // 2 for hit in hits) if die.mark == "stun" else hits
                threats.append((f"guard_{card.height}", hits, rest))
            self._threats[key] = threats
        return self._threats[key]


def menace(lore: Lore, id: str, hp_weight: float) -> float:
    """What an enemy costs by still standing: some of its usual turn, and all that it leaves."""
    known = lore.derived(_menaces, Enemy, Card, Status)
    if (id, hp_weight) not in known:
        enemy = lore.get(Enemy, id)
        effects = [lore.get(Card, card).effect for card in enemy.deck]
        blows = [abs(worth(effect, 4, statuses=statuses_in(lore))) for effect in effects]
        known[id, hp_weight] = 0.6 * min(25, fmean(blows) * min(enemy.dice, enemy.hand))
        deaths = [step.body for step in triggers_of(enemy.rule) if step.trigger == "on_death"]
        for table, heir in (named for effect in deaths for named in check.named(effect)):
            if table == "enemy":
                cost = hp_weight * lore.get(Enemy, heir).hp + menace(lore, heir, hp_weight)
                known[id, hp_weight] += cost
    return known[id, hp_weight]


@lru_cache(maxsize=65536)
def _best_use(
    effect: str, slots: str, stance: bool, faces: tuple[int, ...], statuses: Statuses
) -> tuple[float, tuple[int, ...]]:
    turns = STANCE_TURNS * stance
    uses = [
        (worth(effect, faces[places[0] - 1] if places else 3, turns, statuses=statuses), places)
        for places in fitting_dice(slots, faces)
    ]
    return max(uses, key=lambda use: use[0], default=(0, ()))


def _menaces(lore: Lore) -> dict[tuple[str, float], float]:
    return {}


def _borne(fight: Fight, who: int, left: float) -> float:
    """What its statuses are worth to a fighter, for the turns that the fight has left."""
    turns, known = round(left, 1), statuses_in(fight.lore)
    return sum(
        status_worth(fight.lore.get(Status, id), borne.stacks, turns, 1, known)
        for id, borne in fight.fighters[who].statuses.items()
    )


def _lasting(fight: Fight, left: float) -> float:
    """Modifiers and triggers gained in this fight, for the turns that it has left."""
    turn, value = fight.turn, 0.0
    for who in (HERO, *fight.foes):
        for attribute, modifiers in fight.fighters[who].modifiers.items():
            for each in modifiers:
                if each.start and (each.end is None or each.end > turn + 1):
                    span = left if each.end is None else min(left, each.end - turn - 1)
                    gain = ATTRIBUTES.get(attribute, 0) * each.amount.flat * span
                    value += gain if who == HERO else -gain
    for trigger, watches in fight.watches.items():
        for watch in watches:
            if watch.start and watch.owner == HERO and watch.limit != "once" and not watch.status:
                rest = 0 if fight.passed else 0.6
                span = left if watch.end is None else min(left, watch.end - turn - 1)
                if span >= 0:
                    rate = min(RATES.get(trigger, 0), 1 if watch.limit else 9)
                    each_time = worth(watch.effect, 2, statuses=statuses_in(fight.lore))
                    value += rate * each_time * (span + rest)
    return value
