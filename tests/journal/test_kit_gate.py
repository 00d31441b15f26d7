import shutil
from pathlib import Path

from msgspec.structs import replace

from arco_tui.journal import housekeeping
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.format import PRACTICE
from arco_tui.journal.starting import start_run
from arco_tui.run.hero import suggested

DUELISTS_WIN = Path(__file__).parents[1] / "promises" / "1.0.0" / "logs" / "run-won.arco.gz"


def is_practice(catalog, archetype, tier=0):
    hero = replace(suggested(catalog, archetype), kit=f"{archetype}_2")
    session, notice = start_run(catalog, "kit", hero, tier)
    with session:
        assert ("practice" in notice) == (PRACTICE in session.marks)
        return PRACTICE in session.marks


def test_a_kit_is_practice_until_earned_and_stays_open_with_its_tier_once_the_log_is_gone(catalog):
    assert is_practice(catalog, "duelist")
    win = Path(shutil.copy(DUELISTS_WIN, runs_folder()))
    assert not is_practice(catalog, "duelist")
    housekeeping.delete(win, catalog)
    assert not is_practice(catalog, "duelist", tier=1)
    assert is_practice(catalog, "duelist", tier=2)
    assert is_practice(catalog, "monk")
