"""The expert's reasons for its choices between fights."""

from collections.abc import Sequence

from arco_tui.bots import card_reasons
from arco_tui.bots.event_reasons import gains_and_costs
from arco_tui.bots.kit_reasons import main_use
from arco_tui.bots.route_reasons import route_reason
from arco_tui.bots.voyager import Voyager
from arco_tui.bots.worth import worth
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.kit import PLAIN_FACES, Gear, Wine
from arco_tui.content.schemas.voyage import Option, Service
from arco_tui.content.slots import parse_slots
from arco_tui.engine.game import Move
from arco_tui.engine.text import counted
from arco_tui.games.moves import Pick
from arco_tui.run import choices, fortune, moves, outfit, questions, repertoire, rewards, smithy
from arco_tui.run.state import SLOTS
from arco_tui.run.stops import Camp, Draft, Picking, Question, Scene, Shop, Treasure, Ware

_LONGEST_QUOTE = 60
_ACQUIRING = (moves.Take, moves.Buy, moves.Remove)


class Reasoner(Voyager):
    def reason(self, move: Move, rival: Move | None) -> str:
        """Why this move is better than its rival, as a clause or two."""
        run = self.run
        match run.stop, move:
            case _, moves.Go(room) if isinstance(rival, moves.Go):
                return route_reason(self, room - 1, rival.room - 1)
            case Draft(offers), moves.Take(place):
                return self._taking(offers[place - 1].cards)
            case Draft(offers), _ if isinstance(rival, moves.Take):
                offer = offers[rival.offer - 1]
                return self._skipping(self._as_best(offer.name, rival, "on offer"), offer.cards)
            case Treasure(wares), moves.Take(place):
                other = wares[rival.offer - 1] if isinstance(rival, moves.Take) else None
                return self._treasure(wares[place - 1], other)
            case Treasure(wares), _:
                return f"{'each' if wares[1:] else 'it'} would do you more harm than good"
            case Shop(wares) as shop, moves.Buy(place):
                return self._ware(wares[place - 1]) + self._better_value(shop, rival)
            case Shop() as shop, moves.Leave():
                return self._leaving(shop, rival)
            case (_, moves.Remove(place)) | (Picking("remove" | "transform"), Pick(place)):
                return self._removing(place - 1)
            case Picking("duplicate"), Pick(place):
                return self._taking([run.deck[place - 1].card])
            case Picking(), Pick(place):
                return self._upgrading(place - 1)
            case Camp(), moves.Rest() if fortune.rest_heals(run):
                return self._resting()
            case Camp(), moves.Upgrade(place):
                return self._upgrading(place - 1) + self._instead_of_rest(move)
            case Camp() as camp, moves.Choose(place):
                service = choices.services(run, camp)[place - 1]
                return self._service(service) + self._instead_of_rest(move)
            case Question() as question, moves.Choose(place):
                return self._answering(question, questions.answers(run, question)[place - 1])
            case Scene() as scene, moves.Choose(place) if isinstance(rival, moves.Choose):
                options = choices.options(run, scene)
                return self._option(options[place - 1], options[rival.option - 1])
        return "nothing else would help you" if rival else "there is no other way on"

    def _as_best(self, name: str, refused: Move, kind: str) -> str:
        """The name of what is turned down, which stands for several if it is the best of them."""
        alike = [each for each in self.game.legal_moves() if isinstance(each, _ACQUIRING)]
        best = alike[1:] and self.value(refused) >= max(map(self.value, alike))
        return f"even the best {kind}, {name}," if best else name

    # Cards

    def _taking(self, ids: Sequence[str]) -> str:
        cards = [self.card(id) for id in ids]
        return card_reasons.merits(self.rated, self.rate([*self.deck, *cards]), cards)

    def _skipping(self, name: str, ids: tuple[str, ...]) -> str:
        cards = [self.card(id) for id in ids]
        grown = self.rate([*self.deck, *cards])
        worst = min(cards, key=grown.rating)
        faults = card_reasons.faults(grown, worst, card_reasons.called(worst, cards))
        because = f", as {faults}" * bool(faults)
        return f"{name} would water down your deck{because}"

    def _removing(self, index: int) -> str:
        card = self.deck[index]
        faults = card_reasons.faults(self.rated, card) or "your deck will miss it least"
        if self.loss(index) <= 0 or card.only == "never":
            return faults
        return f"{faults}. Without it you draw the rest more often"

    def _upgrading(self, index: int) -> str:
        old, new = self.deck[index], self.card(self.deck[index].upgrade)
        if new.rank != old.rank:
            change = f"it moves to rank {new.rank}"
        elif new.slots != old.slots:
            easier = self.rated.odds_of_playing(new)[0] > self.rated.odds_of_playing(old)[0]
            change = "the dice will fit it more often" if easier else "it will take other dice"
            change = change if new.slots else "it will need no die"
        elif new.text != old.text and len(new.text) <= _LONGEST_QUOTE:
            change = f'it will read "{new.text.rstrip(".")}"'
        else:
            return "no other card gains as much from it"
        return f"{change}, and no other card gains as much"

    # Goods

    def _treasure(self, ware: Ware, rival: Ware | None) -> str:
        if self.ware(ware) <= 0:
            return "it is free, though it does little for you as things stand"
        if rival is None:
            return self._ware(ware)
        close = self.ware(rival) > 0.85 * self.ware(ware)
        verdict = "is nearly as good" if close else "would do less for this deck"
        return f"{self._ware(ware)}. {self._name(rival)} {verdict}"

    def _ware(self, ware: Ware) -> str:
        run, lore = self.run, self.run.lore
        match ware.kind:
            case "combo":
                return self._learning(lore.get(Combo, ware.id))
            case "die":
                return "your cards will do more with it than with your weakest die"
            case "service":
                return self._service(lore.get(Service, ware.id))
            case "wine":
                use = main_use(lore.get(Wine, ware.id).effect, worth) or "may turn a bad fight"
                return f"it {use} when you most need it, and you have a flask free"
            case "gear":
                return self._wearing(lore.get(Gear, ware.id))
            case "gem":
                gem = run.gem(ware.id)
                does = self._does(gem.effect) or "should pay its way over the run"
                if gem.boss:
                    return f"it {does}"
                if outfit.free_sockets(run):
                    return f"it {does}, and you have a socket free"
                return f"it {does}, though it must take another Gem's socket"
        return self._taking([ware.id])

    def _does(self, effect: str) -> str:
        return card_reasons.fed_by(self.rated, effect) or main_use(effect, self.passive)

    def _name(self, ware: Ware) -> str:
        return self.run.lore.get(rewards.KINDS[ware.kind], ware.id).name

    def _purchase(self, shop: Shop, move: Move) -> str:
        return self._name(shop.wares[move.ware - 1]) if isinstance(move, moves.Buy) else "a removal"

    def _better_value(self, shop: Shop, rival: Move | None) -> str:
        if rival is None or isinstance(rival, moves.Leave):
            return ""
        return f". It is better value than {self._purchase(shop, rival)}"

    def _wearing(self, gear: Gear) -> str:
        slots = zip(self.run.kit.worn, SLOTS, strict=True)
        worn = [each for each, slot in slots if slot == gear.kind]
        if not all(worn):
            sockets = f", and it has {counted(gear.sockets, 'socket')}" * bool(gear.sockets)
            return f"it fills an empty slot{sockets}"
        old = min((self.run.lore.get(Gear, each.gear) for each in worn if each), key=self.gear)
        if gear.sockets > old.sockets:
            return f"it has {counted(gear.sockets, 'socket')}, where {old.name} has {old.sockets}"
        does = self._does(gear.effect)
        return f"it {f'{does}, and ' * bool(does)}does more for you than {old.name}"

    def _leaving(self, shop: Shop, rival: Move | None) -> str:
        gold = f"{self.run.gold} gold"
        if rival is None:
            return f"there is nothing left that your {gold} can buy"
        what = self._as_best(self._purchase(shop, rival), rival, "buy")
        if self.value(rival) <= -1:
            return f"{what} would not make you stronger, so keep your {gold}"
        return f"{what} adds too little for its price, and your {gold} will keep for a later shop"

    # Camps, combos and dice

    def _resting(self) -> str:
        run = self.run
        have = f"you have {run.hp} of {run.max_hp} HP"
        if run.floor == len(run.floors) - 1:
            return f"{have} and the boss is next"
        return f"{have}, and {fortune.rest_heals(run)} more are worth more than an upgrade now"

    def _instead_of_rest(self, move: Move) -> str:
        run = self.run
        if not fortune.rest_heals(run) or self.value(move) <= self.value(moves.Rest()):
            return ""
        return f". With {run.hp} of {run.max_hp} HP, rest can wait"

    def _service(self, service: Service) -> str:
        run = self.run
        if service.effect == "rehearse" and (combos := repertoire.rehearsable(run)):
            best = max(combos, key=lambda combo: self.rehearsing(combo.id))
            return self._rehearsing(best, f"the roar for {best.name}")
        if service.effect.endswith("reforge"):
            place, side = max(smithy.distinct_sides(run), key=lambda each: self.reforging(*each))
            return self._reforging(run.dice[place].faces[side])
        return f"it brings {gains_and_costs(self, service.effect)[0] or 'a little'}"

    def _rehearsing(self, combo: Combo, roar: str) -> str:
        now, then = self.run.repertoire, repertoire.raised(self.run, combo.id)
        return (
            f"{roar} goes from ×{now.roars(combo)} to ×{then.roars(combo)}, "
            f"and {self._parts(combo)}"
        )

    def _learning(self, combo: Combo) -> str:
        if combo.id not in repertoire.makeable(self.run):
            return "your deck cannot make it yet, but a later card may complete it"
        return f"you can make it already, and {self._parts(combo)}"

    def _parts(self, combo: Combo) -> str:
        count = card_reasons.parts_in(self.rated, combo)
        return f"{count} of your {len(self.deck)} cards can play a part in it"

    def _reforging(self, old: int, new: int = 0) -> str:
        others = [face for face in PLAIN_FACES if face != old]
        new = new or max(others, key=self.face_worths.__getitem__)
        takers = [
            sum(any(face in slot.faces for slot in parse_slots(c.slots).parts) for c in self.deck)
            for face in (new, old)
        ]
        if self.face_worths[new] <= self.face_worths[old]:
            return f"a {new} in place of a {old} suits this die best"
        if takers[0] > takers[1]:
            return f"{takers[0]} of your cards can use a {new}, against {takers[1]} for a {old}"
        return f"your cards do more with a {new} than with a {old}"

    def _answering(self, question: Question, answer: questions.Answer) -> str:
        if combo := answer.combo:
            if question.purpose == "rehearse":
                return self._rehearsing(combo, "its roar")
            if combo.id == question.newcomer:
                return "each combo that you know does at least as much for this deck"
            if combo.id not in repertoire.makeable(self.run):
                return "your deck cannot make it"
            return "of the combos that you know, it adds least to this deck"
        if answer.die is None or answer.side is None:
            return "it is the die that your cards have least use for"
        if question.purpose == "reforge":
            return self._reforging(answer.die.faces[answer.side])
        old = self.run.dice[question.die].faces[question.side]
        return self._reforging(old, answer.die.faces[answer.side])

    # Events

    def _option(self, option: Option, rival: Option) -> str:
        gains, costs = gains_and_costs(self, option.effect)
        other_gains, other_costs = gains_and_costs(self, rival.effect)
        if self.outcome(option.effect) < 0:
            return f"every choice here costs you, and {costs} hurts least"
        if gains and costs:
            return f"you get {gains}, which is worth {costs}"
        if gains and other_gains and gains != other_gains:
            price = f" at the price of {other_costs}" * bool(other_costs)
            return f"you get {gains}, which beats {other_gains}{price}"
        if gains:
            return f"you get {gains}"
        if other_gains and other_costs:
            return f"the best of the rest gets you {other_gains}, which is not worth {other_costs}"
        return "nothing here would help you now"
