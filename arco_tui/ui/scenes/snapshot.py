"""What a scene is given: all that one seat may know of a game after one step, and no more."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Self, cast, overload

from arco_tui.content.lore import Lore
from arco_tui.engine.game import Event, Move, Result
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.view import Preview
from arco_tui.games.rulebook import Explained, Rulebook
from arco_tui.games.side import Concession, SideGame
from arco_tui.games.table import AnyTable
from arco_tui.matches.seating import Seating, seating_of
from arco_tui.matches.update import Update
from arco_tui.run.view import RunView


class Snapshot:
    def __init__(
        self,
        game: AnyTable,
        step: Sequence[Event] = (),
        seat: int = 0,
        since: Sequence[Event] = (),
        can_undo: bool = False,
        seating: Seating | None = None,
    ) -> None:
        """`step` led here, and is empty after an undo, a seek or a resume.

        For a step of the past, `since` is the arrivals since, which decide who was who.
        """
        self._outer, self._step, self._since = game, step, since
        self._game = game_in_play(game)
        self.seat, self.can_undo = seat, can_undo
        self.seating = seating or seating_of(self._game)
        self.open_hands = False
        """Whether the other player's cards may be shown too, as in a replay of two people."""
        self._midway: dict[int, AnyTable] | None = None

    @classmethod
    def of(cls, update: Update, animated: bool = True) -> Self:
        """A match's. Unless it is `animated`, the step that led here is left out."""
        game, seat = update.game, update.seat
        seating = seating_of(game, update.terms, seat)
        snapshot = cls(game, update.events * animated, seat, (), update.can_undo, seating)
        snapshot._midway = update.midway if animated else {}
        return snapshot

    @property
    def scene(self) -> str:
        return self._game.scene if self._game.name == "run" else self._game.name

    @property
    def in_run(self) -> bool:
        return self._outer.name == "run"

    @property
    def result(self) -> Result | None:
        """Of the game on show, which may be one that a run is hosting."""
        return self._game.result

    @property
    def conceded(self) -> Concession | None:
        return self._game.state.conceded if isinstance(self._game, SideGame) else None

    @property
    def lore(self) -> Lore:
        """The definitions that the game has used."""
        return cast(Lore, self._outer.state.lore)

    @property
    def place(self) -> tuple[int, int] | None:
        """A run's act and floor, without the cost of its whole view."""
        return (self._outer.state.act.number, self._outer.state.floor) if self.in_run else None

    @property
    def in_encore(self) -> bool:
        return self.in_run and bool(self._outer.state.act.encore)

    @cached_property
    def view(self) -> Any:
        """Of the game on show."""
        return self._game.view(self.seat)

    @cached_property
    def other_view(self) -> Any:
        """From across the table, if hands are open."""
        return self._game.view(1 - self.seat) if self.open_hands else None

    @cached_property
    def run(self) -> RunView:
        """The run's own view. An exhibition has none."""
        return cast(
            RunView, self.view if self._game is self._outer else self._outer.view(self.seat)
        )

    @cached_property
    def events(self) -> list[Event]:
        return [event.seen_by(self.seat) for event in self._step]

    @cached_property
    def sentences(self) -> list[str]:
        """One for each event, empty where there is nothing to tell."""
        return self._outer.tell_all([*self.events, *self._since], self.seat)[: len(self.events)]

    @property
    def told(self) -> list[str]:
        return list(filter(None, self.sentences))

    @cached_property
    def moves(self) -> list[str]:
        """The text of each legal move, if it is this seat's turn."""
        if self.result or self._game.seat != self.seat:
            return []
        return [str(move) for move in self._outer.legal_moves()]

    def views_midway(self, earlier: "Snapshot") -> dict[int, Any]:
        """This seat's view at each of a side game's `pauses` in the step.

        It is empty if the step did not follow on `earlier`.
        """
        if self._midway is not None:
            return {count: game.view(self.seat) for count, game in self._midway.items()}
        game, views = earlier._outer.clone(), {}
        counts = cast(SideGame[Any], self._game).pauses(self._step)
        try:
            for count, event in enumerate(self._step, 1):
                game.apply(event)
                if count in counts:
                    views[count] = game_in_play(game).view(self.seat)
        except (LookupError, ValueError):
            return {}
        return views if game_in_play(game).view(self.seat) == self.view else {}

    def read(self, move: str) -> Move:
        """If it is not legal, an `IllegalMove` says why."""
        return self._outer.read(move)

    def label(self, move: Move | str) -> str:
        return self._outer.label(self.read(move) if isinstance(move, str) else move)

    def preview(self, move: Move) -> Preview:
        return cast(Arena, self._game).preview(move)

    def preview_wind_up(self, places: Sequence[int]) -> Preview:
        return cast(Arena, self._game).preview_wind_up(places)

    def rulebook(self) -> Rulebook:
        return cast(Explained, self._game).rulebook()


class Transcript(Sequence[str]):
    """What a seat has been told, put into words only if a scene shows it."""

    def __init__(self, snapshots: Iterable[Snapshot]) -> None:
        self._snapshots = tuple(snapshots)

    @cached_property
    def _sentences(self) -> list[str]:
        return [sentence for snapshot in self._snapshots for sentence in snapshot.told]

    def __len__(self) -> int:
        return len(self._sentences)

    @overload
    def __getitem__(self, at: int) -> str: ...

    @overload
    def __getitem__(self, at: slice) -> list[str]: ...

    def __getitem__(self, at: int | slice) -> str | list[str]:
        return self._sentences[at]


def game_in_play(game: AnyTable) -> AnyTable:
    """The one that a run is hosting, or else the game itself."""
    return getattr(game, "hosted", None) or game


def at_hosted_end(before: AnyTable, step: Sequence[Event]) -> tuple[AnyTable, int] | None:
    """If this step ended a hosted game: the run at that moment, and how many events led there."""
    if game_in_play(before) is before:
        return None
    game = before.clone()
    for count, event in enumerate(step, 1):
        game.apply(event)
        if (hosted := game_in_play(game)) is not game and hosted.result:
            return game, count
    return None
