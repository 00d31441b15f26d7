"""What every page of the menu is given, and the ways from a page into a game."""

from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from msgspec.structs import asdict

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import listed
from arco_tui.journal.encore import start_encore
from arco_tui.journal.errors import Damaged
from arco_tui.journal.games import RUN
from arco_tui.journal.history import mods_would_unrank
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import late_notice
from arco_tui.lines import plain_mode
from arco_tui.lines.company import Hall
from arco_tui.lines.console import Back, Console, ToMenu
from arco_tui.lines.replaying import Stepper


@dataclass
class Home:
    console: Console
    catalog: Catalog

    @property
    def hall(self) -> Hall | None:
        """On a server."""
        return self.console.company if isinstance(self.console.company, Hall) else None

    def play(self, session: Session, notice: str = "") -> NoReturn:
        """Every game ends at the main menu."""
        self.console.say(*filter(None, [notice]))
        with session.suspecting_log():
            last, _ = plain_mode.sit(session, self.console)
        self.console.say(*["Saved."] * (last.saved and not last.game.result))
        won = last.header.game == RUN and last.game.result == "won"
        if won and self.console.confirm("Sail on, in an Encore?"):
            self.play(*start_encore(self.catalog, last.file))
        raise ToMenu

    def resume(self, file: Path) -> NoReturn:
        catalog = self.catalog
        if catalog.mods and mods_would_unrank(file):
            asked = "This run began without mods, and with yours it counts for no record."
            if self.console.confirm(f"{asked} Go on without them?"):
                catalog = without_mods(catalog)
        try:
            session = Session.resume(file, catalog)
        except Damaged as damage:
            if damage.last_step < 0:
                raise
            offer = f"Play on from step {damage.last_step}, in a copy?"
            if not self.console.confirm(f"The saved game {damage.cause}. {offer}"):
                raise Back from None
            session = Session.recover(file, catalog)
        self.play(session, late_notice(session))

    def replay(self, file: Path) -> NoReturn:
        self.play(Stepper(Replay(file), self.console, self.catalog).hold())

    def ask_path(self, question: str) -> Path:
        if not (typed := self.console.ask(question).strip("'\"")):
            raise Back
        try:
            return Path(typed).expanduser()
        except RuntimeError:
            raise ArcoError("there is no such home folder") from None

    def ask_stats(self, points: int) -> Stats:
        typed = self.console.ask(
            f"Type {len(STATS)} numbers that add up to {points}: {listed(STATS)}."
        )
        if not (words := typed.replace(",", " ").split()):
            raise Back
        if len(words) != len(STATS) or not all(each.isdecimal() for each in words):
            raise ArcoError(f"that is not {len(STATS)} whole numbers with spaces between them")
        if (total := sum(map(int, words))) != points:
            raise ArcoError(f"those add up to {total}, and not to {points}")
        return Stats(*map(int, words))


def stats_in_words(stats: Stats) -> str:
    return ", ".join(f"{stat} {points}" for stat, points in asdict(stats).items())
