"""Each game's ratings. They hold nothing that the logs of finished matches do not."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from openskill.models import PlackettLuce, PlackettLuceRating

from arco_tui.engine.game import Result
from arco_tui.journal.format import for_seat
from arco_tui.journal.history import Summary
from arco_tui.matches import series

_MODEL = PlackettLuce()
_RANKS: dict[Result | None, list[float]] = {"won": [0, 1], "lost": [1, 0], "drawn": [0, 0]}
NEWCOMER, SCALE = 1000, 30


@dataclass
class Record:
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    results: Counter[Result] = field(default_factory=Counter)

    @property
    def rating(self) -> int:
        """A skill that the player is almost sure to have, so one lucky win tops no board."""
        return round(NEWCOMER + SCALE * self.skill.ordinal())


class Ratings:
    def __init__(self) -> None:
        self._records: dict[str, dict[str, Record]] = defaultdict(dict)

    def count(self, last_game: Summary) -> None:
        """Take in a finished match. They must come in the order in which they ended."""
        terms = last_game.terms
        outcome = series.outcome(terms, last_game.result, last_game.forfeited)
        if not (terms.rated and terms.accounts and outcome and outcome in _RANKS):
            return
        records = [self._records[last_game.game].setdefault(id, Record()) for id in terms.accounts]
        teams = _MODEL.rate([[each.skill] for each in records], ranks=_RANKS[outcome])
        for seat, (record, [skill]) in enumerate(zip(records, teams, strict=True)):
            record.skill = skill
            record.results[for_seat(outcome, seat)] += 1

    def of(self, account: str) -> dict[str, int]:
        games = self._records.items()
        return {game: records[account].rating for game, records in games if account in records}

    def board(self, game: str) -> list[tuple[str, Record]]:
        return sorted(self._records[game].items(), key=lambda each: -each[1].rating)
