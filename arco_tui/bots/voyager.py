"""A bot's choices between games: routes, drafts, purchases, camps, events and gear."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from arco_tui.bots.shopping import Shopper
from arco_tui.bots.taste import Taste
from arco_tui.bots.worth import worth
from arco_tui.content.language import tree
from arco_tui.content.language.parse import walk
from arco_tui.content.schemas.kit import Gear, Wine
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.games.moves import Pick
from arco_tui.run import choices, fortune, moves, outfit, questions
from arco_tui.run.chart import FLOORS
from arco_tui.run.game import Run
from arco_tui.run.stops import Camp, Draft, Picking, Question, Scene, Shop, Treasure

FADING = 0.9
"""How much less a room counts for each floor that it is further off."""


class Voyager(Shopper):
    """With `plans`, it reads the whole chart, plays side games and thins its deck."""

    def __init__(self, imagined: Run, taste: Taste, luck: Luck, *, plans: bool) -> None:
        super().__init__(imagined, taste)
        self.luck, self.plans = luck, plans

    def choose(self) -> Move:
        return max(self.game.legal_moves(), key=self.value)

    def value(self, move: Move) -> float:
        run = self.run
        match run.stop, move:
            case _, moves.Drink(place):
                wine = run.lore.get(Wine, run.wines[place - 1])
                hurt = wine.works_ashore and run.max_hp - run.hp >= worth(wine.effect)
                return 900 if hurt and not run.stop and run.hp < 0.45 * run.max_hp else -900
            case _, moves.Go(room):
                return 100 + (self.route_worth(run.floor, room - 1) if self.plans else self._whim())
            case _, moves.Socket() | moves.Unsocket() | moves.Wear():
                gain = self._outfitting(move)
                return 1000 + gain if gain > 0 else -1000
            case Draft(offers), moves.Take(place):
                return self.gain(offers[place - 1].cards)
            case Treasure(wares), moves.Take(place):
                return 100 + self.ware(wares[place - 1])
            case Shop(wares), moves.Buy(place):
                return self._bargain(self.ware(wares[place - 1]), wares[place - 1].price)
            case Shop(_, removal), moves.Remove(place):
                return self._bargain(self.loss(place - 1), removal or 0) if self.plans else -1
            case _, moves.Rest():
                before_boss = 1.5 if run.floor == FLOORS - 1 else 1
                return before_boss * self.hp(fortune.rest_heals(run))
            case _, moves.Upgrade(place):
                return 3 + self.improvement(place - 1)
            case Camp() as camp, moves.Choose(place):
                return self.outcome(choices.services(run, camp)[place - 1].effect)
            case Question() as question, moves.Choose(place):
                return self._answer(question, questions.answers(run, question)[place - 1])
            case Picking(purpose), Pick(place):
                if purpose == "duplicate":
                    return self.gain([run.deck[place - 1].card])
                return (self.improvement if purpose == "upgrade" else self.loss)(place - 1)
            case Scene() as scene, moves.Choose(place):
                effect = choices.options(run, scene)[place - 1].effect
                return self.outcome(effect) if self.plans or not _is_game(effect) else -900
        return 0

    def _answer(self, question: Question, answer: questions.Answer) -> float:
        if answer.combo and question.purpose == "rehearse":
            return self.rehearsing(answer.combo.id)
        if answer.combo:
            declines = answer.combo.id == question.newcomer
            return 0 if declines else self.learning(question.newcomer, answer.combo.id)
        if answer.side is not None and question.purpose == "reforge":
            return self.reforging(answer.place, answer.side)
        value = self.die(answer.die) if answer.die else 0
        return value if question.purpose == "face" else -value

    def _whim(self) -> float:
        return self.luck.below(10)

    def _bargain(self, value: float, price: int) -> float:
        """Value for money, if it beats keeping the money for a later shop."""
        later = 0.07 * self.future * (self.run.gold < 150)
        return value / max(price, 25) - later if value > 0 else -1

    def room_worth(self, floor: int, room: int) -> float:
        """Both count from 0. A veiled room is worth the same whatever it hides."""
        run = self.run
        health, rich = run.hp / run.max_hp, min(1.0, run.gold / 110)
        spot, ahead = run.floors[floor][room], floor - run.floor
        # The further off a room, the less today's HP and gold say about it.
        well, flush = (health + 0.2 * ahead * 0.6) / (1 + 0.2 * ahead), min(1, rich + ahead / 5)
        values = {
            "bout": 10 * well - 4,
            "elite": 44 * well - 24,
            "shop": 13 * flush - 2,
            "camp": 16 - 8 * well,
            "treasure": 14,
            "ruins": 18 * well - 6,
        }
        return 5 if spot.veiled else values.get(spot.kind, 4)

    @cached_property
    def route_worth(self) -> Callable[[int, int], float]:
        """Of a room and the best way on from it."""

        @cache
        def best_from(floor: int, room: int) -> float:
            onward = (best_from(floor + 1, to) for to in self.run.floors[floor][room].links)
            return self.room_worth(floor, room) + FADING * max(onward, default=0)

        return best_from

    def _outfitting(self, move: moves.Socket | moves.Unsocket | moves.Wear) -> float:
        run, kit = self.run, self.run.kit

        def gems(ids: Sequence[str]) -> list[float]:
            return [self.passive(run.gem(id).effect) + 0.5 for id in ids]

        worn = kit.worn[move.slot - 1]
        match move:
            case moves.Socket(gem):
                return gems(kit.pouch)[gem - 1]
            case moves.Unsocket(_, gem) if worn and not outfit.free_sockets(run):
                best = max([0, *gems(kit.pouch)]) if kit.pouch else gems(worn.gems)[gem - 1]
                return best - gems(worn.gems)[gem - 1]
            case moves.Wear(place):
                old = self.gear(run.lore.get(Gear, worn.gear)) if worn else 0
                return self.gear(run.lore.get(Gear, kit.spare[place - 1])) - old
        return 0


def _is_game(effect: str) -> bool:
    return any(isinstance(step, tree.Action) and step.verb == "play" for step in walk(effect))
