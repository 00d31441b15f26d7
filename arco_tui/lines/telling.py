"""What the people at one keyboard are told of a game, and what they have heard already."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arco_tui.engine.game import ONLOOKER, View
from arco_tui.engine.text import listed
from arco_tui.games.arena.view import ArenaView
from arco_tui.games.ruins.rules import Ruins
from arco_tui.games.ruins.view import RuinsView
from arco_tui.games.rulebook import Explained
from arco_tui.journal.format import for_seat
from arco_tui.lines import brief_voyage, ruins, voyage
from arco_tui.lines.brief_fight import FightTeller, worth_telling
from arco_tui.lines.situation import in_play, situation
from arco_tui.matches.update import Update
from arco_tui.preferences import Preferences
from arco_tui.run.events import Resumed
from arco_tui.run.game import Run
from arco_tui.run.story import passage
from arco_tui.run.view import CampView, RunView, ShopView

_FIRST_FIGHT = "Type hand to hear your cards, or look for everything. Enter repeats the choices."


class Teller:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences, self._fight = preferences, FightTeller()
        self._standing: list[str] = []
        self._news: dict[int, list[str]] = defaultdict(list)
        """What each person has yet to hear."""
        self._known: list[str] = []
        """The situation as last told, so that only what has changed is told again."""
        self._introduced: set[str] = set()
        """The games whose rules have been told, and the passages of the story."""

    def note(self, updates: Sequence[Update]) -> None:
        """One step, as each of the people saw it."""
        for each in updates:
            told = each.game.tell_all(each.events, each.seat)
            if not self._preferences.verbose:
                told = worth_telling(each.events, told)
            self._news[each.seat] += filter(None, told)
            self._fight.note(each.events)
            if Resumed() in each.events:  # two drafts or lessons running may share a heading
                self.forget()

    def forget(self) -> None:
        self._known, self._fight = [], FightTeller()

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
        if game.name == "arena" and not self._preferences.verbose:
            return self._once(game.name, [_FIRST_FIGHT])
        if not isinstance(game, Explained) or seen.seat == ONLOOKER:
            return []
        return self._once(game.name, [*game.rulebook().basics, "Type rules for more, or look."])

    def changes(self, seen: Update, view: View) -> list[str]:
        """All of a new turn or place, and otherwise what is not as it was.

        `view` is that of the game in play.
        """
        if self._preferences.verbose:
            return self._unheard(situation(seen.game, seen.seat))
        if isinstance(view, ArenaView):
            self._known = []
            return self._fight.changes(view, in_play(seen.game).state)
        self._fight = FightTeller()
        if isinstance(view, RunView):
            before, self._standing = self._standing, brief_voyage.standing(view)
            if isinstance(view.stop, ShopView | CampView) and not self._is_known(view):
                before = []
            facts = [each for each in self._standing if each not in before]
            have = [f"You have {listed(facts)}."] * bool(facts)
            return [*have, *self._unheard(list(brief_voyage.describe(view)))]
        if isinstance(view, RuinsView):
            return self._unheard(list(ruins.in_brief(view)))
        return self._unheard(situation(seen.game, seen.seat))

    def outline(self, seen: Update, view: View) -> list[str]:
        """For one who is not to move: the news is enough, but for a first look and a new turn."""
        before = self._known
        lines = self.changes(seen, view)
        if not before or (seen.seat == ONLOOKER and self._known[:1] != before[:1]):
            return lines
        self._known = before
        return []

    def _is_known(self, view: RunView) -> bool:
        return self._known[:1] == [next(brief_voyage.describe(view))]

    def _unheard(self, now: list[str]) -> list[str]:
        before, self._known = self._known, now
        return [line for line in now if now[:1] != before[:1] or line not in before]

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
        yield from voyage.ending(game.view())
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
