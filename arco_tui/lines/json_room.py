"""A room for programs: one game against whoever else comes, in the JSON mode's lines."""

import time
from collections.abc import Callable
from itertools import chain
from typing import BinaryIO

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted
from arco_tui.lines.json_mode import answer, line_of, send, send_error
from arco_tui.lines.talk import lines_or_news
from arco_tui.matches import messages as m
from arco_tui.matches.remote import HallLink, LinkLost, RemoteClient
from arco_tui.matches.update import Update

CLAIM = "claim"


def play(
    link: HallLink,
    name: str,
    game: str,
    source: BinaryIO,
    sink: BinaryIO,
    aside: Callable[[str], None],
) -> None:
    """Until there is a result or the input ends. All that is not a line goes to `aside`."""
    link.ask(m.Enter(name, program=True))
    client, offer = RemoteClient(link), m.Offer(next(n for n in m.GAME_NAMES if n == game))
    seen: Update | None = None
    away = False
    for text in chain([None], lines_or_news(source, link)):
        try:
            if text is not None:
                _obey(client, seen, text, sink)
        except LinkLost:
            raise
        except ArcoError as error:
            send_error(sink, error)
        room = _take_seat(link, offer)
        while client.updates:
            line = line_of(seen := client.updates.popleft())
            line["view"]["viewer"] = seen.seat  # which the Ruins, hiding nothing, leave out
            send(sink, line)
            if seen.outcome:
                return
        if away != (away := room.claim_from is not None):
            aside(_absence(room))


def _obey(client: RemoteClient, seen: Update | None, text: str, sink: BinaryIO) -> None:
    if not seen:
        raise ArcoError("the game has not begun: wait for its first state line")
    if text.lower() == CLAIM:
        client.link.ask(m.Claim())
    else:
        answer(client, seen, text, sink)


def _take_seat(link: HallLink, offer: m.Offer) -> m.RoomStatus:
    """Pick the game and be ready, as soon as each can be done."""
    while room := link.status.room:
        if room.phase == "waiting" and not room.offer and room.seat == 0:
            link.ask(m.Pick(offer))
        elif room.phase == "waiting" and room.offer and not room.players[room.seat].ready:
            link.ask(m.Ready())
        else:
            return room
    reasons = (each.reason for each in link.news if isinstance(each, m.Closed))
    raise ArcoError(next(reasons, "the room has closed"))


def _absence(room: m.RoomStatus) -> str:
    other = room.players[1 - room.seat].name
    if room.claim_from is None:
        return f"{other} is back."
    wait = counted(max(0, round(room.claim_from - time.monotonic())), "second")
    return f"{other} is away. In {wait}, the move '{CLAIM}' wins the match."
