import gc
from datetime import date

import pytest
from hypothesis import settings

from arco_tui.content.loader import builtin

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saves or settings."""
    monkeypatch.setenv("ARCO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def sixteen_colours(monkeypatch):
    """Screens are drawn the same whatever terminal the tests are run from."""
    monkeypatch.setenv("TERM", "xterm")
    for name in ("COLORTERM", "NO_COLOR", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def true_colour(sixteen_colours, monkeypatch):
    """For sprites in place of line art."""
    monkeypatch.setenv("COLORTERM", "truecolor")


def pytest_collection_finish():
    """Textual makes many objects, and each collection would walk through every module as well."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)


@pytest.fixture
def turn_calendar(monkeypatch):
    """Sets the UTC date to a day of March 2026."""

    def turn_to(day):
        monkeypatch.setattr("arco_tui.run.seeds.today", lambda: date(2026, 3, day))

    turn_to(20)
    return turn_to


@pytest.fixture(scope="session")
def catalog():
    return builtin()
