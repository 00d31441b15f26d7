"""The exchange table: two moves meet. Nothing here changes anything, so previews and the computer
use the very function that the rules do."""

from collections.abc import Sequence
from typing import Literal

from arco_tui.content.schemas.duel import DuelRules
from arco_tui.games.duel.actions import Action
from arco_tui.games.duel.state import Clash, Corner, Reason, Showing

Verdict = tuple[Reason, int | None]

NOBODY_HIT: frozenset[Reason] = frozenset({"block", "dodge", "both-dodge", "quiet"})
BOTH_HIT: frozenset[Reason] = frozenset({"armor", "trade"})


class Exchange:
    """Both sequences are by seat."""

    __slots__ = ("actions", "corners", "rules", "startups")

    def __init__(
        self, actions: Sequence[Action], corners: Sequence[Corner], apart: bool, rules: DuelRules
    ) -> None:
        self.actions, self.corners, self.rules = actions, corners, rules
        self.startups = [self._startup(0, apart), self._startup(1, apart)]
        if self._breaks(0) != self._breaks(1):
            seat = 0 if self._breaks(0) else 1
            self.startups[seat] = min(self.startups[seat], self.startups[1 - seat] - 1)

    def _startup(self, seat: int, apart: bool) -> int:
        move = self.actions[seat].move
        head_start = move.ranged if apart and not self.actions[1 - seat].move.approach else 0
        return move.startup - self.corners[seat].advantage - head_start

    def _breaks(self, seat: int) -> bool:
        strung = self.corners[1 - seat].string > 0 and bool(self.actions[1 - seat].cards)
        return self.actions[seat].move.breaker and strung

    def _power(self, seat: int) -> int:
        return self.actions[seat].move.damage + self.corners[seat].marks.get("crowd", 0)

    def _guard(self, seat: int) -> int:
        """A block stands until its owner's next move, so a pass keeps it up."""
        action = self.actions[seat]
        return action.move.soak if action.cards else self.corners[seat].guard

    def _in_time(self, seat: int) -> bool:
        return self.startups[seat] <= self.startups[1 - seat]

    def _dodges(self, seat: int) -> bool:
        move, attack = self.actions[seat].move, self.actions[1 - seat]
        return (
            move.dodges
            and attack.attacks
            and self._in_time(seat)
            and attack.traits.isdisjoint(move.caught_by)
        )

    def verdict(self) -> Verdict:
        """Which row of the table applies, and who has the better of it."""
        dodges = self._dodges(0), self._dodges(1)
        coming = [seat for seat in (0, 1) if self.actions[seat].attacks and not dodges[1 - seat]]
        if len(coming) == 2:
            return self._both_attack()
        if coming:
            return ("counter", coming[0]) if dodges[coming[0]] else self._one_attacks(coming[0])
        if all(dodges):
            return "both-dodge", None
        return ("dodge", dodges.index(True)) if any(dodges) else ("quiet", None)

    def _both_attack(self) -> Verdict:
        one, other = self.actions[0].move, self.actions[1].move
        reason: Reason
        if one.kind != other.kind:
            reason, first = "strike-beats-throw", int(other.kind == "strike")
        elif self.startups[0] != self.startups[1]:
            first = int(self.startups[1] < self.startups[0])
            reason = "breaker" if self._breaks(first) else "faster"
        elif one.disjoint != other.disjoint:
            reason, first = "disjoint", int(other.disjoint)
        else:
            return "trade", None
        if self.actions[1 - first].move.armor >= self.actions[first].hits:
            return "armor", 1 - first
        return reason, first

    def _one_attacks(self, seat: int) -> Verdict:
        target = 1 - seat
        if guard := self._guard(target):
            if self.actions[seat].move.kind == "throw":
                return "throw-beats-block", seat
            if self.actions[target].cards and not self._in_time(target):
                return "slow-block", seat
            return ("block", target) if self._power(seat) <= guard else ("broken-block", seat)
        if self.actions[target].move.dodges:
            return "caught" if self._in_time(target) else "slow-dodge", seat
        return "open", seat

    def clash(self) -> Clash:
        reason, winner = verdict = self.verdict()
        hits = [
            reason in BOTH_HIT or (seat == winner and reason not in NOBODY_HIT) for seat in (0, 1)
        ]
        damage = [self._power(0) * hits[0], self._power(1) * hits[1]]
        if reason == "block" and winner is not None:
            damage[winner] = self.actions[winner].move.riposte
        works = [self._works(0, hits), self._works(1, hits)]
        tallies = [0 if damage[1 - s] else self.corners[s].tally + damage[s] for s in (0, 1)]
        endings = [self._ending(s, tallies[s], works[s] and not hits[1 - s]) for s in (0, 1)]
        goes_on = not (endings[0] or endings[1])

        def showing(seat: int) -> Showing:
            action, hit, struck = self.actions[seat], hits[seat], hits[1 - seat]
            string = 0 if struck or action.move.extender else self.corners[seat].string
            hitstun, advantage = self._frames(seat, verdict, hit, string)
            soaked = self._power(1 - seat) if verdict == ("block", seat) else 0
            return Showing(
                action.move.name,
                action.cards,
                action.move.kind if action.cards else "pass",
                action.move.startup,
                self.startups[seat],
                hitstun,
                action.move.recovery,
                works[seat],
                damage[seat],
                advantage if goes_on else 0,
                self._guard(seat) - soaked if goes_on and not struck else 0,
                string + 1 if goes_on and hit and reason != "trade" and seat == winner else 0,
                tallies[seat] if goes_on else 0,
                endings[seat],
            )

        return Clash(reason, winner, (showing(0), showing(1)))

    def _works(self, seat: int, hits: Sequence[bool]) -> bool:
        action, other = self.actions[seat], self.actions[1 - seat]
        if action.attacks or not action.cards:
            return hits[seat]
        if action.move.kind == "skill" and (self._in_time(seat) or action.move.armor >= other.hits):
            return True
        return not hits[1 - seat]

    def _ending(self, seat: int, tally: int, clean: bool) -> Literal["", "knockdown", "reset"]:
        if clean and self.actions[seat].move.reset:
            return "reset"
        return "knockdown" if tally >= self.rules.knockdown else ""

    def _frames(self, seat: int, verdict: Verdict, hit: bool, string: int) -> tuple[int, int]:
        """The hitstun that this seat inflicts, and the advantage that it is left with."""
        move = self.actions[seat].move
        hitstun = max(0, move.hitstun - self.rules.falloff * string)
        if verdict == ("block", 1 - seat):
            return hitstun // 2, hitstun // 2 - move.recovery
        if verdict == ("dodge", seat):
            return 0, self.actions[1 - seat].move.recovery - move.recovery
        if hit and verdict[1] == seat:
            return hitstun, hitstun - move.recovery
        return 0, 0
