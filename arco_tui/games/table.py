"""A game played with content. It logs each definition at first use, then plays by the log's."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from msgspec import Struct

from arco_tui.content.catalog import Catalog
from arco_tui.content.kinds import AnyDefinition
from arco_tui.content.lore import D, Lore
from arco_tui.engine.game import Event, Game, State


class Setup(Struct, frozen=True, kw_only=True):
    """All that is chosen before a game starts. A log's header holds it."""

    seed: str


class TableState(State, kw_only=True):
    lore: Lore = Lore()


class Seeded(Event, frozen=True):
    seed: str

    def fold(self, state: State) -> None:
        state.seed = self.seed

    def seen_by(self, seat: int) -> Event:
        return Seeded("")


class Defined(Event, frozen=True):
    definitions: tuple[AnyDefinition, ...]

    def fold(self, state: TableState) -> None:
        state.lore = state.lore.plus(*self.definitions)


S = TypeVar("S", bound=TableState)
Checks = Mapping[type[Event], Callable[[Any, Any], Iterator[str]]]


class Table(Game[S]):
    """Folding and viewing need no catalog, so a replay passes none."""

    state_type: ClassVar[type[Any]]
    """Called with no arguments, it is the blank state that a log folds into."""
    setup_type: ClassVar[type[Setup]]
    checks: ClassVar[Checks] = {}
    """Given the state and an event just read from a log: what in it would break a later move."""

    def __init__(self, catalog: Catalog | None = None, state: S | None = None) -> None:
        super().__init__(self.state_type() if state is None else state)
        self.catalog = catalog or Catalog.EMPTY

    @classmethod
    def start(cls, catalog: Catalog, setup: Setup) -> Self:
        """A new game. Its `events` are those of the opening."""
        game = cls(catalog)
        game.open(setup)
        return game

    def open(self, setup: Setup) -> list[Event]:
        self.events = []
        self.emit(Seeded(setup.seed))
        self.deal(setup)
        return self.events

    @abstractmethod
    def deal(self, setup: Any) -> None:
        """The rules of the opening. Raises `BadSetup`."""

    def clone(self) -> Self:
        return type(self)(self.catalog, self.state.clone())

    def define(self, kind: type[D], id: str) -> D:
        """A definition. On first use it goes into the log, with all that it names."""
        if id not in self.state.lore.all(kind):
            self._define_missing(kind, (id,))
        return self.state.lore.get(kind, id)

    def define_all(self, kind: type[D], ids: Iterable[str]) -> None:
        known = self.state.lore.all(kind)
        if unknown := [id for id in ids if id not in known]:
            self._define_missing(kind, unknown)

    def define_every(self, kind: type[D]) -> None:
        if not self.catalog.all(kind).keys() <= self.state.lore.all(kind).keys():
            self.emit(Defined(self.state.lore.lacks(self.catalog.all_with_needs(kind))))

    def adopt(self, catalog: Catalog) -> list[Event]:
        """Go on under newer content. What it no longer has stays as the log defined it."""
        self.catalog, self.events = catalog, []
        for old in self.state.lore:
            new = catalog.all(type(old)).get(old.id, old)
            if new != old:
                self.emit(Defined((new,)))
                self._define_missing(type(new), (new.id,))
        return self.events

    def _define_missing(self, kind: type[D], ids: Iterable[str]) -> None:
        if missing := self.state.lore.lacks(self.catalog.with_needs(kind, ids)):
            self.emit(Defined(missing))


AnyTable = Table[Any]
