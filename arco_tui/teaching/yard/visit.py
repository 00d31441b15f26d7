"""A visit to the yard, which is the same on the screen and in the line modes."""

from pathlib import Path
from typing import Self

from arco_tui.content import loader
from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Definition
from arco_tui.engine.errors import ArcoError, BadSetup
from arco_tui.journal.session import Session
from arco_tui.run.seeds import fresh_seed, tidy_seed
from arco_tui.teaching.yard.files import read
from arco_tui.teaching.yard.game import YardRun
from arco_tui.teaching.yard.trial import Trial, check, known_part, run_setup, with_entry


class Yard:
    """Its `session` is the game in play, and each way of starting again replaces it."""

    def __init__(
        self,
        catalog: Catalog,
        trial: Trial | None = None,
        seed: str | None = None,
        *,
        reads_files: bool = True,
    ) -> None:
        """On a server it never `reads_files`, and a reload only starts again."""
        self.seed, self.reads_files = _seed(seed), reads_files
        self.mod: Path | None = None
        self.mistakes: list[str] = []
        """Those that the files had when they were last read."""
        self._wish = trial or Trial()
        self._start(catalog, self._wish)

    @classmethod
    def from_files(cls, trial: Trial, seed: str | None = None, mod: Path | None = None) -> Self:
        """While `mod` is broken, what may be its own is left out of the trial, not refused."""
        catalog, mistakes, broken = read(mod)
        try:
            yard = cls(catalog, known_part(catalog, trial) if mod and broken else trial, seed)
        except BadSetup as error:  # for which a mistake may be the reason
            raise BadSetup("\n".join([str(error), *mistakes])) from None
        yard.mod, yard.mistakes, yard._wish = mod, mistakes, trial
        return yard

    def again(self) -> None:
        self._start(self.catalog, self.trial)

    def reseed(self, seed: str | None = None) -> None:
        self.seed = _seed(seed)
        self.again()

    def add(self, *entries: Definition) -> None:
        trial = self.trial
        for entry in entries:
            trial = with_entry(self.catalog, trial, entry)
        whole = self._wish == self.trial
        self._start(self.catalog, trial)
        if whole:  # or else what a broken mod has kept out would be forgotten
            self._wish = trial

    def reload(self) -> None:
        """Start again with the files as they are now or, if they will not do, as they last were."""
        if self.reads_files:
            self.mistakes = []
            try:
                if self._take_up_files():
                    return
            except ArcoError as error:
                self.mistakes += str(error).splitlines()
        self.again()

    def _take_up_files(self) -> bool:
        loader.refresh_builtin()
        catalog, self.mistakes, broken = read(self.mod)
        in_use = {each.name for each in self.catalog.reports if each.state == "on"}
        if broken and (self.mod or broken & in_use):
            return False
        self._start(catalog, self._wish)
        return True

    def _start(self, catalog: Catalog, trial: Trial) -> None:
        check(catalog, trial)
        setup = run_setup(catalog, trial, self.seed)
        self.session = Session.unsaved(YardRun.of(catalog, setup, trial), setup)
        self.catalog, self.trial = catalog, trial


def _seed(written: str | None) -> str:
    """A fresh one is short enough to type again."""
    return fresh_seed()[:5] if written is None else tidy_seed(written)
