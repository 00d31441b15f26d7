"""The fighters that a player can bring to a Duel."""

from pathlib import Path
from typing import NamedTuple

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.duel import DuelCard, DuelFighter
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import Fighter
from arco_tui.ui.art.duel.figure import Figure
from arco_tui.ui.art.words import GLUE, Words, joined

UNKNOWN = Figure("assassin", colour="frame", shadow=True)


class Entrant(NamedTuple):
    name: str
    fighter: Fighter | None
    about: str
    fault: str = ""
    file: Path | None = None

    @property
    def figure(self) -> Figure:
        return Figure(self.fighter.avatar) if self.fighter else UNKNOWN

    def described(self, catalog: Catalog) -> list[Words]:
        if self.fault:
            return [[(f"{self.fault}. The file is kept.", "bad")]]
        if not self.fighter:
            return [self.about]
        warnings = [[(f"{each}.", "warn")] for each in self.fighter.warnings(catalog)[:1]]
        cards = [(catalog.get(DuelCard, id), n) for id, n in self.fighter.deck.items()]
        deck = [
            [(f"{n} {card.name}".replace(" ", GLUE), "magic" if card.special else "dim")]
            for card, n in cards
        ]
        return [self.about, *warnings, "", joined(deck, [(", ", "dim")])]


def entrants(catalog: Catalog) -> dict[object, Entrant]:
    """By a ready-made fighter's id, or a saved one's file. Anyone's key is empty."""
    ready, own = catalog.all(DuelFighter), saved.saved_fighters(catalog)
    return {
        **{id: Entrant(each.name, Fighter.of(each), each.text) for id, each in ready.items()},
        **{s.file: Entrant(s.name, s.fighter, "One of your own.", s.fault, s.file) for s in own},
        "": Entrant("Anyone", None, "One of the ready-made fighters, as the seed falls."),
    }
