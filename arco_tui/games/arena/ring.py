"""What every rule of the arena works on: the fight, and the agenda of the move under way."""

from msgspec import Struct

from arco_tui.content.catalog import Catalog
from arco_tui.engine.luck import Luck
from arco_tui.games.arena import events
from arco_tui.games.arena.state import ArenaSetup, Choice, Fight, Job
from arco_tui.games.arena.view import IntentView, Verdict
from arco_tui.games.table import Table


class Unforeseeable(Exception):
    """A preview has come to a roll, a hidden card or a choice."""


class Foresight(Struct):
    """What a preview gathers in place of the things that it may not learn."""

    odds: list[str] = []
    draws: int = 0
    intents: dict[tuple[int, int], IntentView] = {}
    """By enemy and die: each as it would be at its moment."""
    verdict: Verdict = "unseen"
    doubts: list[str] = []
    """The luck that could change the verdict."""
    draw_odds: dict[str, str] = {}
    """By card: what it would set off, if it is among the draws."""
    next_turn: "Foresight | None" = None
    """It takes over as the next turn starts. Without one, looking ahead stops there."""
    unrolled: bool = False
    """Whether the turn's dice are still unknown."""
    piles_known: bool = True
    """False if an earlier move drew unseen cards, which leaves it open what each pile holds."""
    enemy_combos: dict[int, str] = {}
    """By enemy: the name of its combo, if that lands."""


class Ring(Table[Fight]):
    state_type = Fight
    setup_type = ArenaSetup

    def __init__(self, catalog: Catalog | None = None, state: Fight | None = None) -> None:
        super().__init__(catalog, state)
        self.agenda: list[Job] = []
        """A stack. It enters the state only when a choice stops the move."""
        self.raised: list[Job] = []
        """The triggers that the current job has set off. They come before all else."""
        self.question: Choice | None = None
        self.depth = 0
        self.triggered = 0
        self.foresight: Foresight | None = None
        self.clinging = False
        """In a preview: the hero keeps 1 HP. More would mislead rules that ask how hurt it is."""

    def then(self, *jobs: Job) -> None:
        """Do these next, in order, ahead of what was waiting."""
        self.agenda += jobs[::-1]

    def ask(self, choice: Choice) -> None:
        if self.foresight is not None:
            raise Unforeseeable
        self.question = choice

    def luck(self, purpose: str) -> Luck:
        if self.foresight is not None:
            raise Unforeseeable
        return super().luck(purpose)

    def turns_luck(self, purpose: str) -> Luck:
        """For what is drawn once at a turn's start. The turn is its count, so it needs no event."""
        return Luck(self.state.seed, purpose, self.state.turn)

    def mark(self, who: int, mark: str, change: int) -> None:
        if change < 0:
            change = max(change, -self.state.mark(who, mark))
        if change:
            self.emit(events.Marked(who, mark, change))

    def spend_mark(self, who: int, mark: str) -> int:
        """Take all of a mark off a fighter, and say how much there was."""
        had = self.state.fighters[who].marks.get(mark, 0)
        if had:
            self.emit(events.Marked(who, mark, -had))
        return had

    def spend_marks(self, who: int, marks: tuple[str, ...]) -> None:
        held = self.state.fighters[who].marks
        for mark in marks:
            if mark in held:
                self.spend_mark(who, mark)
