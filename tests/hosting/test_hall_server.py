import asyncio

import pytest
from msgspec import json

from arco_tui.hosting import hall_server
from arco_tui.hosting.hall_server import HallServer
from arco_tui.matches import messages as m
from arco_tui.matches.remote import HallLink, LinkLost


async def test_a_process_that_stops_reading_loses_its_link_and_holds_up_nobody(hall, monkeypatch):
    monkeypatch.setattr(hall_server, "MOST_UNREAD", 1000)
    server = HallServer(hall.hall)
    ends = [server.connect(hall.join(name).account, name) for name in ("Ada", "Bo", "Deaf")]

    def play():
        ada, bo, deaf = map(HallLink, ends)
        for link in (ada, bo):
            link.ask(m.Enter("otters"))
        ada.ask(m.Pick(m.Offer("duel")))
        for number in range(100):
            for link in (ada, bo):
                link.ask(m.Ready())
            if not number:
                ends[2].sendall(json.encode(m.Enter("otters")) + b"\n")
            elif not ada.status.stands and len(ada.ask(m.ListLobby()).listing.people) == 2:
                break
            ada.ask(m.Resign())
        assert 1 < number < 99
        with pytest.raises(LinkLost):
            deaf.ask(m.Leave())

    async with server.running():
        await asyncio.to_thread(play)
    for end in ends:
        end.close()
