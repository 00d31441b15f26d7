"""What the people at one keyboard are told of a game, and what they have heard already."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arco_tui.engine.game import ONLOOKER
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.rulebook import Explained
from arco_tui.journal.format import for_seat
from arco_tui.lines import voyage
from arco_tui.lines.situation import in_play, situation
from arco_tui.matches.update import Update
from arco_tui.run.events import Resumed
from arco_tui.run.game import Run
from arco_tui.run.story import passage


class Teller:
    def __init__(self) -> None:
        self._news: dict[int, list[str]] = defaultdict(list)
        """What each person has yet to hear."""
        self._known: list[str] = []
        """The situation as last told, so that only what has changed is told again."""
        self._introduced: set[str] = set()
        """The games whose rules have been told, and the passages of the story."""

    def note(self, updates: Sequence[Update]) -> None:
        """One step, as each of the people saw it."""
        for each in updates:
            self._news[each.seat] += filter(None, each.game.tell_all(each.events, each.seat))
            if Resumed() in each.events:  # two drafts or lessons running may share a heading
                self.forget()

    def forget(self) -> None:
        self._known = []

    def news(self, seen: Update) -> list[str]:
        """With nothing hidden, or nothing left to hide, two players hear it together."""
        told = self._news.pop(seen.seat, [])
        if isinstance(seen.game, Ruins) or seen.game.result:
            self._news.clear()
        game = seen.game
        if isinstance(game, Run) and game.is_voyage and game.scene in ("map", "over"):
            told += self._once(story := passage(game.catalog, game.view()), [story] * bool(story))
        return told

    def introduction(self, seen: Update) -> list[str]:
        game = in_play(seen.game)
        if not isinstance(game, Explained) or seen.seat == ONLOOKER:
            return []
        return self._once(game.name, [*game.rulebook().basics, "Type rules for more."])

    def changes(self, seen: Update) -> list[str]:
        """All of a new turn or place, and otherwise what is not as it was."""
        now, before = situation(seen.game, seen.seat), self._known
        self._known = now
        return [line for line in now if now[:1] != before[:1] or line not in before]

    def outline(self, seen: Update) -> list[str]:
        """For one who is not to move: the news is enough, but for a first look and a new turn."""
        new_turn = situation(seen.game, seen.seat)[:1] != self._known[:1]
        wanted = not self._known or (new_turn and seen.seat == ONLOOKER)
        return self.changes(seen) if wanted else []

    def _once(self, what: str, lines: list[str]) -> list[str]:
        fresh = what not in self._introduced
        self._introduced.add(what)
        return lines if fresh else []


def name_of(seen: Update, seat: int) -> str:
    return seen.terms.players[seat] if seen.terms.players else f"Player {seat + 1}"


def opening(seen: Update) -> Iterator[str]:
    """Which game of a match this is, and what it calls the players."""
    if seen.terms.best_of > 1:
        yield f"Game {seen.number} of at most {seen.terms.best_of}."
    if seen.terms.players and isinstance(seen.game, Explained):
        for seat, name in enumerate(seen.terms.players):
            if (called := seen.game.name_of(seat)) != name:
                yield f"{'You play' if seat == seen.seat else f'{name} plays'} as {called}."


def ending(seen: Update, own: int | None) -> Iterator[str]:
    """`own` is the seat that is called "you", if there is one."""
    game = seen.game
    if isinstance(game, Run) and not game.is_voyage:
        return
    if isinstance(game, Run):
        view = game.view()
        yield f"The run is {view.result} in act {view.act}, with a score of {view.score}."
        yield from voyage.score(view) if view.score_items[1:] else ()
        return

    def verdict(what: str, result: str) -> str:
        if result not in ("won", "lost"):
            return f"The {what} is {result}."
        if own is None:
            return f"The {what} is over. {name_of(seen, int(result == 'lost'))} has won."
        return (
            f"The {what} is over. You have {for_seat('won' if result == 'won' else 'lost', own)}."
        )

    yield verdict("game", game.result or "")
    if seen.terms.best_of > 1:
        first, second = seen.wins[::-1] if own == 1 else seen.wins
        if own is None:
            yield f"Games won: {name_of(seen, 0)}, {first}; {name_of(seen, 1)}, {second}."
        else:
            yield f"You have won {first} and lost {second}."
        yield from [verdict("match", seen.outcome)] if seen.outcome else ()
