import pytest


@pytest.fixture(autouse=True)
def full_colour(monkeypatch):
    """Sprites need it."""
    monkeypatch.setenv("COLORTERM", "truecolor")
