"""The Duel: both sides choose in secret and reveal together."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, Self

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.duel import (
    AVATARS,
    LARGEST_HAND,
    DuelCard,
    DuelFighter,
    DuelRules,
    duel_rules,
)
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.game import Ended, Event, Game, Move, Result
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import plain, quoted
from arco_tui.games.duel import computer, narrate
from arco_tui.games.duel import events as ev
from arco_tui.games.duel.actions import Action, action, usable
from arco_tui.games.duel.exchange import Exchange
from arco_tui.games.duel.fighter import LONGEST_NAME, Fighter, ready_made, sound_deck
from arco_tui.games.duel.moves import Commit, Early, choices, numbered
from arco_tui.games.duel.rulebook import rulebook
from arco_tui.games.duel.state import Choice, Clash, DuelState, Mark, merged, without
from arco_tui.games.duel.view import DuelView, view_of
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.side import SEATS, SideGame, SideSetup, Visitor, on_health


class DuelSetup(SideSetup, frozen=True, kw_only=True):
    fighters: tuple[Fighter | None, Fighter | None] = (None, None)
    """For a seat with none, the seed picks a ready-made fighter."""
    draw_seven: bool = False
    """Draw seven, and draw again only when all are gone."""
    visit: bool = False
    """Part of a run: shorter, and the hero's stats are taken as they are."""


class Duel(SideGame[DuelState]):
    name = "duel"
    state_type = DuelState
    setup_type = DuelSetup

    @classmethod
    def visit(cls, catalog: Catalog, seed: str, visitor: Visitor) -> DuelSetup:
        hero = Fighter(
            name=visitor.name,
            avatar=next((avatar for avatar in AVATARS if avatar == visitor.hat), AVATARS[0]),
            stats=visitor.stats,
            deck=sound_deck(visitor.stats, catalog),
        )
        roster = list(catalog.all(DuelFighter).values())
        rival = Luck(seed, "rival").choice([f for f in roster if visitor.act in f.acts] or roster)
        return DuelSetup(
            seed=seed,
            levels=visitor.levels(duel_rules(catalog).visit_levels),
            fighters=(hero, Fighter.of(rival)),
            visit=True,
        )

    @property
    def seat(self) -> int:
        return 0 if self.result else self.state.seat

    @property
    def rules(self) -> DuelRules:
        return duel_rules(self.state.lore)

    def legal_moves(self) -> list[Commit]:
        return list(numbered(self.state))

    @property
    def movers(self) -> tuple[int, ...]:
        corners = () if self.result else self.state.corners
        return tuple(seat for seat, corner in enumerate(corners) if corner.choice is None)

    def move_of(self, seat: int, text: str) -> Move:
        if seat == self.seat:
            return super().read(text)
        commit = Game.read(self.masked(seat), text)
        assert isinstance(commit, Commit)
        return Early(commit.number)

    def read(self, text: str) -> Move:
        """A log's `early` is understood too."""
        if self.movers == SEATS and not any(self.state.levels):
            for move in numbered(self.state, 1):
                if str(early := Early(move.number)) == text:
                    return early
        return super().read(text)

    def masked(self, seat: int) -> Self:
        game = super().masked(seat)
        game.state.first = int(seat == 1 and seat in self.movers)
        return game

    def next_setup(self, setup: SideSetup, seed: str) -> SideSetup:
        """A fighter that the first seed picked stays for the whole match."""
        return replace(setup, seed=seed, fighters=tuple(c.fighter for c in self.state.corners))

    def refusal(self, words: list[str]) -> str:
        if words[0] != "commit":
            return ""
        return "choices are secret, so each is 'commit' and a number from the list of moves"

    def view(self, seat: int = 0) -> DuelView:
        return view_of(self.state, seat)

    def tell(self, event: Event, seat: int = 0) -> str:
        return narrate.tell(event, self.state)

    def name_of(self, seat: int) -> str:
        return self.state.corners[seat].fighter.name

    def describe(self, seat: int) -> list[str]:
        return narrate.describe(self.view(seat))

    def rulebook(self) -> Rulebook:
        return rulebook(self.state.lore)

    def label(self, move: Move) -> str:
        """For the seat whose move it is alone: it names the secret choice."""
        if isinstance(move, Early):
            return self.masked(1).label(Commit(move.number))
        assert isinstance(move, Commit)
        return narrate.label(numbered(self.state)[move], self.state)

    def computer_move(self, level: int, luck: Luck) -> Move:
        moves = {choice: move for move, choice in numbered(self.state).items()}
        return moves[computer.choose(self.state, list(moves), level, luck)]

    def redeal(self, seat: int, luck: Luck) -> None:
        for other, corner in enumerate(self.state.corners):
            if other != seat:
                unseen = merged(corner.hand, corner.deck)
                corner.hand = tuple(luck.sample(unseen, len(corner.hand)))
                corner.deck = without(unseen, corner.hand)
                corner.key = luck.below(ev.KEYS)
                if corner.choice is not None:
                    corner.choice = luck.choice(choices(self.state, other))

    # The opening

    def deal(self, setup: DuelSetup) -> None:
        rules = self.define(DuelRules, "standard")
        fighters = self._fighters(setup)
        # Whole deck lists in a fixed order: defining a card as it is drawn would show the hand.
        for id in sorted({id for fighter in fighters for id in fighter.deck}):
            self.define(DuelCard, id)
        self.emit(
            ev.Opened(rules.visit_exchanges if setup.visit else rules.exchanges, setup.draw_seven)
        )
        for seat, fighter in enumerate(fighters):
            cards = merged(Counter(fighter.deck).elements())
            resources = tuple(id for id in cards if self._card(id).kind == "resource")
            self.emit(ev.Entered(seat, fighter, without(cards, resources), resources))
            self.emit(ev.Keyed(seat, self.luck(f"key {seat}").below(ev.KEYS)))
        for seat in SEATS:
            self._refill(seat)

    def _fighters(self, setup: DuelSetup) -> list[Fighter]:
        spare = self.luck("fighters").shuffled(ready_made(self.catalog))
        spare.sort(key=lambda fighter: fighter in setup.fighters)
        fighters = []
        for chosen in setup.fighters:
            fighter = chosen or spare.pop(0)
            faults = fighter.faults(self.catalog)
            if setup.visit:
                faults = list(self.rules.deck_faults(fighter.deck, self.catalog))
            if faults:
                raise BadSetup(f"{quoted(fighter.name)} cannot fight: {'; '.join(faults)}")
            fighters.append(replace(fighter, name=plain(fighter.name.strip())[:LONGEST_NAME]))
        if fighters[0].name == fighters[1].name:
            fighters[1] = replace(fighters[1], name=f"{fighters[1].name[: LONGEST_NAME - 3]} II")
        return fighters

    # An exchange

    def resolve(self, move: Move) -> None:
        assert isinstance(move, Commit | Early)
        seat = 1 if isinstance(move, Early) else self.seat
        self.emit(ev.Committed(seat, numbered(self.state, seat)[Commit(move.number)]))
        first, second = (corner.choice for corner in self.state.corners)
        if first is not None and second is not None:
            self._exchange([first, second])

    def _exchange(self, chosen: Sequence[Choice]) -> None:
        state = self.state
        actions = [self._reveal(seat, chosen[seat]) for seat in SEATS]
        clash = Exchange(actions, state.corners, state.apart, self.rules).clash()
        self.emit(ev.Clashed(clash))
        worked = [(seat, actions[seat]) for seat in SEATS if clash.sides[seat].works]

        self._wound(clash, worked)
        if not self._anyone_out():
            for seat in SEATS:
                self._wear_down(seat, actions[seat], clash.sides[seat].guard > 0)
        if self._anyone_out() or state.exchange >= state.exchanges:
            self.emit(Ended(self._outcome()))
            return

        self._part(clash, worked)
        for seat, done in worked:
            self._leave_marks(seat, done)
        for seat in SEATS:
            if chosen[seat].swap:
                self._draw(seat, 1)
            self._refill(seat)
        # These come after the refill, which would otherwise undo them at once.
        for seat, done in worked:
            self._draw(seat, done.move.draw)
        for seat, done in worked:
            self._disrupt(1 - seat, done.move.disrupt)

    def _reveal(self, seat: int, choice: Choice) -> Action:
        self.emit(ev.Revealed(seat, choice))
        if choice.swap:
            self.emit(ev.Discarded(seat, (choice.swap,), "swap"))
        played = action(choice.cards, self.state.lore)
        if played.cost:
            self.emit(ev.Paid(seat, played.cost))
        return played

    def _wound(self, clash: Clash, worked: Sequence[tuple[int, Action]]) -> None:
        for seat, done in worked:
            pool = self.state.corners[seat].pool
            if done.move.heal and pool:
                healed = self.luck(f"health {seat}").sample(pool, done.move.heal)
                self.emit(ev.Healed(seat, tuple(healed)))
        for seat, side in enumerate(clash.sides):
            if side.damage:
                self._hurt(1 - seat, side.damage, "riposte" if clash.reason == "block" else "hit")
        for seat, done in worked:
            if done.move.burn and not self.state.corners[1 - seat].out:
                self._hurt(1 - seat, done.move.burn, "burn")

    def _hurt(
        self, seat: int, damage: int, cause: Literal["hit", "riposte", "poison", "active", "burn"]
    ) -> None:
        corner = self.state.corners[seat]
        drawn = tuple(self.luck(f"health {seat}").sample(corner.health, damage))
        self.emit(
            ev.Burned(seat, drawn) if cause == "burn" else ev.Hurt(seat, damage, drawn, cause)
        )
        if len(drawn) < damage and not corner.out:
            self.emit(ev.KnockedOut(seat))

    def _wear_down(self, seat: int, own: Action, guarded: bool) -> None:
        """Poison and the other side's active move, both left by earlier exchanges."""
        corner, foe = self.state.corners[seat], self.state.corners[1 - seat]
        if poison := corner.marks.get("poison"):
            self.emit(ev.Marked(seat, "poison", poison - 1, gained=False))
            self._hurt(seat, 1, "poison")
        if foe.active:
            card = self._card(foe.active[0])
            self.emit(ev.Lingers(1 - seat, foe.active[1:], begun=False))
            if not (guarded or own.move.soak or own.move.dodges):
                self._hurt(seat, card.damage, "active")

    def _anyone_out(self) -> bool:
        return any(corner.out for corner in self.state.corners)

    def _outcome(self) -> Result:
        return on_health(*(-1 if each.out else len(each.health) for each in self.state.corners))

    def _part(self, clash: Clash, worked: Sequence[tuple[int, Action]]) -> None:
        endings = [side.ending for side in clash.sides]
        for seat, ending in enumerate(endings):
            if ending:
                self.emit(ev.Parted(seat, ending))
        if any(endings):
            for seat in SEATS:
                self.emit(ev.Recalled(seat) if endings[seat] == "reset" else ev.Cleared(seat))
        for seat, done in worked:
            if done.move.retreat and not self.state.apart:
                self.emit(ev.Parted(seat, "retreat"))

    def _leave_marks(self, seat: int, done: Action) -> None:
        move = done.move
        self._mark(1 - seat, "poison", move.poison)
        self._mark(seat, "crowd", move.crowd, most=self.rules.most_crowd)
        self._mark(seat, "stack", move.stack)
        if move.active:
            card = next(id for id in reversed(done.cards) if self._card(id).active)
            self.emit(ev.Lingers(seat, (card,) * self._card(card).active, begun=True))

    def _mark(self, seat: int, mark: Mark, more: int, most: int = 99) -> None:
        if more:
            amount = min(most, self.state.corners[seat].marks.get(mark, 0) + more)
            self.emit(ev.Marked(seat, mark, amount, gained=True))

    # The hand

    def _card(self, id: str) -> DuelCard:
        return self.state.lore.get(DuelCard, id)

    def _refill(self, seat: int) -> None:
        held = len(self.state.corners[seat].hand)
        if not self.state.draw_seven:
            self._draw(seat, self.rules.hand - held)
        elif not held:
            self._draw(seat, LARGEST_HAND)

    def _draw(self, seat: int, count: int) -> None:
        corner = self.state.corners[seat]
        count = min(count, LARGEST_HAND - len(corner.hand))
        while count > 0 and (corner.deck or corner.played or corner.discarded):
            if not corner.deck:
                self.emit(ev.Reshuffled(seat))
                self.emit(ev.Parted(seat, "reshuffle"))
            if stacked := corner.marks.get("stack", 0):
                allowed = usable(corner.fighter.stats, self.state.lore)
                cards = [max(corner.deck, key=lambda id: (id in allowed, self._card(id).damage))]
                self.emit(ev.Marked(seat, "stack", stacked - 1, gained=False))
            else:
                cards = self.luck(f"moves {seat}").sample(corner.deck, count)
            self.emit(ev.Drew(seat, tuple(cards)))
            count -= len(cards)

    def _disrupt(self, seat: int, count: int) -> None:
        hand = self.state.corners[seat].hand
        if (count := min(count, len(hand) - 1)) > 0:
            lost = self.luck(f"disrupt {seat}").sample(hand, count)
            self.emit(ev.Discarded(seat, tuple(lost), "disrupt"))
