"""What the player has met, taken and won with, for the compendium."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Things, Voyage

Keys = frozenset[tuple[str, str]]
"""Tables and ids: of card, combo, gem, gear, wine, rare_die and enemy; and of archetype,
starting_kit, edict and challenge, which are taken by sailing. No card is an upgrade."""


class Collection(Struct, frozen=True):
    met: Keys
    taken: Keys
    """An enemy is here once it has been beaten."""
    won_with: Keys
    """Held at the end of a won run that was neither practice nor custom; or a laurel, if earned."""

    def mark(self, table: str, id: str) -> Literal["", "met", "taken", "won with"]:
        """The furthest that the player has got with something."""
        if (table, id) in self.won_with:
            return "won with"
        return "taken" if (table, id) in self.taken else "met" if (table, id) in self.met else ""


def collection(career: Career) -> Collection:
    runs = career.runs
    wins = [run for run in runs if run.won and run.mode in ("ranked", "challenge")]
    met, taken = _keys(run.met for run in runs), _keys(run.taken for run in runs)
    sailed, won = _keys(map(_set_out_with, runs)), _keys(map(_set_out_with, wins))
    laurels = _keys([{"laurel": tuple(career.awards)}])
    return Collection(met | sailed, taken | sailed, _keys(run.held for run in wins) | won | laurels)


def _set_out_with(run: Voyage) -> Things:
    chosen = {"archetype": run.archetype, "starting_kit": run.kit, "challenge": run.challenge}
    return {table: (id,) for table, id in chosen.items() if id} | {"edict": run.edicts}


def _keys(things: Iterable[Things]) -> Keys:
    return frozenset((table, id) for each in things for table, ids in each.items() for id in ids)
