import pytest

from tests.content.mods.making import shrink_the_game


@pytest.fixture
def small_game(monkeypatch):
    shrink_the_game(monkeypatch)
