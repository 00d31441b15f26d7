"""Starting a run in a new log. Each way also gives a notice for the player, or an empty one."""

from pathlib import Path

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.journal import history
from arco_tui.journal.format import PRACTICE
from arco_tui.journal.records import daily_is_ranked, highest_tier
from arco_tui.journal.session import Session
from arco_tui.run.game import Run
from arco_tui.run.hero import Hero, suggested
from arco_tui.run.seeds import daily_setup, fresh_seed, tidy_seed
from arco_tui.run.state import RunSetup


def chosen_seed(written: str | None) -> str:
    return fresh_seed() if written is None else tidy_seed(written)


def start_run(
    catalog: Catalog,
    seed: str | None = None,
    hero: Hero | None = None,
    tier: int = 0,
    folder: Path | None = None,
) -> tuple[Session, str]:
    """A tier that no win has opened may still be played, as practice."""
    setup = RunSetup(seed=chosen_seed(seed), hero=hero or suggested(catalog), tier=tier)
    early = tier > 0 and tier > highest_tier(history.summaries(folder))
    session = Session.create(catalog, Run, setup, folder=folder, marks=[PRACTICE] * early)
    notice = f"Tier {tier} is not open yet, so this run is practice and counts for no record."
    return session, notice * early


def start_daily(catalog: Catalog) -> tuple[Session, str]:
    setup = daily_setup(catalog)
    again = not daily_is_ranked(history.summaries(), setup.daily)
    session = Session.create(without_mods(catalog), Run, setup, marks=[PRACTICE] * again)
    notice = "You have already tried today's run, so this one is practice and is not ranked."
    return session, notice * again
