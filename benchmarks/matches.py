"""Twenty-five Tavern matches on one server, each with a move every PACE seconds. Linux only.

python benchmarks/matches.py [MATCHES] [SECONDS] [PACE]

Both players of each are on the full screen, through asyncssh's clients in this process. They play
their highest card in reach, or pass. A move that gives the other player the turn is timed from its
last key until that player's screen says "Your move". At the end of a deal they wait, as people
must, until the screen has shown their new cards.
"""

import asyncio
import os
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from arco_tui.games.tavern.view import TavernView
from arco_tui.hosting.accounts import Accounts
from arco_tui.journal.replay import Replay
from arco_tui.ui.scenes.tavern.playback import DEAL
from arco_tui.ui.scenes.tavern.selection import Selection
from arco_tui.ui.widgets.mashing import PAUSE
from rig import PAINTED, PATIENCE, cpu_seconds, megabytes, p99, report, scratch
from ssh import players_of, serving

with warnings.catch_warnings(action="ignore"):
    import asyncssh

YOUR_MOVE, DEALT, LEFT = b"Your move", b"deal 1 of", "\x1b[D"
LOOKING = PAUSE + 0.1
"""A key that comes sooner after the screen has changed is taken for mashing."""


class Player:
    def __init__(self, accounts: Accounts, name: str) -> None:
        self._key = asyncssh.generate_private_key("ssh-ed25519")
        home = accounts.create(self._key.public_data, name).home
        (home / "settings.toml").write_text("confirm_pass = false\n")
        self.called = 0.0
        """When the screen first said "Your move", since this was last set to 0."""

    async def enter(self, room: str, port: int, stack: AsyncExitStack) -> None:
        options = {"known_hosts": None, "config": None, "agent_path": None}
        link = await asyncssh.connect("127.0.0.1", port, client_keys=[self._key], **options)
        await stack.enter_async_context(link)
        self._process = await link.create_process(
            f"room {room}", term_type="xterm-256color", term_size=(80, 24), encoding=None
        )

    async def sees(self, text: bytes) -> None:
        await asyncio.wait_for(self._process.stdout.readuntil(text), PATIENCE)

    def press(self, keys: str) -> None:
        self._process.stdin.write(keys.encode())

    async def listen(self) -> None:
        seen = b""
        while more := await self._process.stdout.read(1 << 16):
            seen = seen[1 - len(YOUR_MOVE) :] + more
            if not self.called and YOUR_MOVE in seen:
                self.called = time.perf_counter()


class Match:
    def __init__(self, accounts: Accounts, room: str, pace: int) -> None:
        self.pace = pace
        self._logs, self._room = accounts.root / "matches" / "live", room
        self._players = [Player(accounts, f"{room} {seat}") for seat in "ab"]
        self.waits: list[float] = []
        self.moves = self.lost = 0

    async def meet(self, port: int, stack: AsyncExitStack) -> None:
        first, second = self._players
        earlier = set(self._logs.glob("*/*.arco"))
        await first.enter(self._room, port, stack)
        await first.sees(PAINTED)
        first.press("2\r")
        await second.enter(self._room, port, stack)
        for player in self._players:
            await player.sees(DEALT)
            stack.callback(asyncio.create_task(player.listen()).cancel)
        (log,) = set(self._logs.glob("*/*.arco")) - earlier
        self._replay = Replay(log)
        self._game = self._replay.game_at(0)

    async def play(self, seconds: int, delay: float) -> None:
        await asyncio.sleep(delay)
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            thought = asyncio.create_task(asyncio.sleep(self.pace))
            if not await self._move():
                return
            await asyncio.gather(thought, asyncio.sleep(LOOKING))

    async def _move(self) -> bool:
        """A copy of the game stands in for the players' eyes. False if it cannot go on."""
        (seat,) = self._game.movers
        mover, other = self._players[seat], self._players[1 - seat]
        selection, deal = selected(self._game.view(seat)), self._game.state.deal
        moves = selection.moves() if selection.owed or selection.outcome else ["pass"]
        for move in moves:
            self._game.play(move)
        if self._game.result:  # the log would be taken away
            return False
        mover.press(LEFT.join(" " * selection.owed))
        other.called, started, step = 0.0, time.perf_counter(), self._replay.last + len(moves)
        mover.press("e" if moves == ["pass"] else "\r")
        if self._game.movers != (seat,):
            await until(lambda: bool(other.called))
            self.waits.append((other.called or time.perf_counter()) - started)
        await until(lambda: self._steps_logged() >= step)
        await asyncio.sleep(DEAL * (deal != self._game.state.deal))
        made = self._replay.last == step
        self.moves, self.lost = self.moves + made, self.lost + (not made)
        return made

    def _steps_logged(self) -> int:
        self._replay.follow()
        return self._replay.last


def selected(view: TavernView) -> Selection:
    """As the screen starts it, with any cards that are owed marked from the right."""
    selection = Selection(view)
    for _ in range(selection.owed):
        selection.toggle()
        selection.step(-1)
    return selection


async def until(check: Callable[[], bool]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not check():
                await asyncio.sleep(0.05)


async def load(matches: list[Match], port: int, server: int, seconds: int) -> dict[str, float]:
    figures = {"load_average_before": os.getloadavg()[0]}
    async with AsyncExitStack() as stack:
        for match in matches:
            await match.meet(port, stack)
        await asyncio.sleep(3)  # for the deal to be acted out
        everyone = [server, *players_of(server)]
        used, own, started = cpu_seconds(*everyone), time.process_time(), time.perf_counter()
        lag = matches[0].pace / len(matches)
        await asyncio.gather(*(each.play(seconds, n * lag) for n, each in enumerate(matches)))
        took = time.perf_counter() - started
        cores = (cpu_seconds(*everyone) - used) / took
        memory = [megabytes(pid, "Pss") for pid in players_of(server)]
    waits = [wait for match in matches for wait in match.waits]
    return figures | {
        "paint_median_ms": 1000 * statistics.median(waits),
        "paint_p99_ms": 1000 * p99(waits),
        "moves_timed": len(waits),
        "moves_lost": sum(match.lost for match in matches),
        "moves_a_second_in_a_match": statistics.mean(match.moves for match in matches) / took,
        "cores_in_use": cores,
        "cores_for_the_clients": (time.process_time() - own) / took,
        "pss_mean_mb": statistics.mean(memory),
    }


def measure(count: int = 25, seconds: int = 30, pace: int = 1) -> dict[str, float]:
    with scratch() as home, serving(home) as (port, server):
        accounts = Accounts(home / "server")
        matches = [Match(accounts, f"room-{n}", pace) for n in range(count)]
        return asyncio.run(load(matches, port, server, seconds))


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:4])))
