"""A client's updates, a step at a time, and what each seat has been told by them."""

from arco_tui.matches.client import MatchClient
from arco_tui.matches.update import Update
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript


class Feed:
    def __init__(self, client: MatchClient) -> None:
        self._updates, self._seats = client.updates, len(client.seats)
        self._told: dict[int, list[Snapshot]] = {}

    def __len__(self) -> int:
        """How many steps are waiting."""
        return len(self._updates) // self._seats

    @property
    def has_an_ending(self) -> bool:
        return any(update.game.result for update in self._updates)

    def take(self) -> list[Update]:
        """The next step, as each seat that is played from here has it."""
        updates = [self._updates.popleft() for _ in range(self._seats)]
        for each in updates:
            if each.story is None:
                self._told[each.seat].append(Snapshot.of(each))
            else:
                self._told[each.seat] = [
                    Snapshot(each.game, step, each.seat) for step in each.story
                ]
        return updates

    def transcript(self, seat: int) -> Transcript:
        return Transcript(self._told[seat])
