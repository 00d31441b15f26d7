"""A player's screen, on a link to a real hall."""

import time
from contextlib import asynccontextmanager

import pytest

from tests.hosting.hall import LocalHall
from tests.ui.driving import driving


@pytest.fixture
def hall(tmp_path, catalog):
    hall = LocalHall(tmp_path / "server", catalog, time.monotonic)
    yield hall
    hall.close()


@asynccontextmanager
async def screen_of(person, first=None):
    person.reads_by_itself = True
    options = {"lobby": person.lobby, "hall": person.link, "catalog": person.club.catalog}
    with person.club.process_of(person.lobby):
        async with driving(first, **options) as game:
            yield game
