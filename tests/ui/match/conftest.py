import time
from contextlib import asynccontextmanager

import pytest

from arco_tui.matches.remote import RemoteClient
from arco_tui.ui.screens.navigation import Open
from tests.hosting.hall import LocalHall
from tests.ui.driving import driving


@pytest.fixture
def hall(tmp_path, catalog):
    hall = LocalHall(tmp_path / "server", catalog, time=time.monotonic)
    yield hall
    hall.close()


@pytest.fixture
def at_the_table(catalog, monkeypatch):
    """The full screen of somebody who is in a match or its stands."""

    @asynccontextmanager
    async def opened(person, **options):
        monkeypatch.setenv("ARCO_HOME", str(person.account.home))
        person.link.receive()
        person.reads_by_itself = True
        first = Open("match", {"client": RemoteClient(person.link)})
        server = {"catalog": catalog, "lobby": person.lobby, "hall": person.link}
        async with driving(first, **server, **options) as game:

            async def hears():
                person.link.receive()
                return await game.send()

            game.hears = hears
            yield game

    return opened
