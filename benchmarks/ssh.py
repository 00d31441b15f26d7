"""Fifty players on one server, each pressing a key a second in a fight. Linux only.

python benchmarks/ssh.py [PLAYERS] [SECONDS]

The clients are asyncssh's, in this process, on the same machine. With animations on, the answer to
a key cannot be told from the next frame, so only every other player, who has them off, is timed.
"""

import asyncio
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path

from arco_tui.content.loader import builtin
from arco_tui.hosting.accounts import Accounts
from arco_tui.journal.starting import start_run
from rig import ARCO, PAINTED, cpu_seconds, megabytes, p99, report

with warnings.catch_warnings(action="ignore"):
    import asyncssh

KEYS = ("2", "1", "\r", "d", "d", "3", "u", "i", "i", "e", "\r")
"""Choosing, playing, undoing, reading and passing."""
IDLE_SECONDS = 5


class Player:
    def __init__(self, accounts: Accounts, number: int, fighting: bool) -> None:
        self.timed = number % 2 == 0
        self.waits: list[float] = []
        self._heard = asyncio.Event()
        account = accounts.create(self.new_key(), f"player {number}")
        if fighting:
            if self.timed:
                (account.home / "settings.toml").write_text('animation = "off"\n')
            with start_run(builtin(), str(number), folder=account.runs)[0] as session:
                session.play(session.moves()[0])
            account.note_playing(session.file)

    def new_key(self) -> bytes:
        self.key = asyncssh.generate_private_key("ssh-ed25519")
        return self.key.public_data

    async def open(self, port: int, stack: AsyncExitStack) -> None:
        options = {"known_hosts": None, "config": None, "agent_path": None}
        link = await asyncssh.connect("127.0.0.1", port, client_keys=[self.key], **options)
        await stack.enter_async_context(link)
        self._process = await link.create_process(
            term_type="xterm-256color", term_size=(80, 24), encoding=None
        )

    async def read(self) -> bytes:
        return await self._process.stdout.read(1 << 16)

    async def write(self, key: str) -> None:
        self._process.stdin.write(key.encode())

    async def connect(self, port: int, stack: AsyncExitStack) -> float:
        started, seen = time.perf_counter(), b""
        await self.open(port, stack)
        while PAINTED not in seen:
            if not (more := await self.read()):
                raise ConnectionError(f"the session ended after {seen[-500:]!r}")
            seen += more
        stack.callback(asyncio.create_task(self._listen()).cancel)
        return time.perf_counter() - started

    async def play(self, seconds: int, delay: float) -> None:
        await asyncio.sleep(delay)
        for _, key in zip(range(seconds), cycle(KEYS)):
            second = asyncio.create_task(asyncio.sleep(1))
            started = time.perf_counter()
            self._heard.clear()
            await self.write(key)
            answer = asyncio.create_task(self._heard.wait())
            await asyncio.wait([answer, second], return_when=asyncio.FIRST_COMPLETED)
            answer.cancel()
            self.waits.append(time.perf_counter() - started)
            await second

    async def _listen(self) -> None:
        while await self.read():
            self._heard.set()


def children(pid: int) -> list[int]:
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
    rows = (map(int, line.split()) for line in table.splitlines())
    return [child for child, parent in rows if parent == pid]


def players_of(server: int) -> list[int]:
    return [player for helper in children(server) for player in children(helper)]


async def load(
    home: Path, port: int, server: int, count: int, seconds: int, kind: type[Player] = Player
) -> dict[str, float]:
    accounts = Accounts(home / "server")
    players = [kind(accounts, number, fighting=True) for number in range(count)]
    figures = {"load_average_before": os.getloadavg()[0]}
    async with AsyncExitStack() as stack:
        await kind(accounts, count, fighting=False).connect(port, stack)
        await asyncio.sleep(3)
        idle = players_of(server)
        used = cpu_seconds(*idle)
        await asyncio.sleep(IDLE_SECONDS)
        figures["idle_menu_cpu_percent"] = 100 * (cpu_seconds(*idle) - used) / IDLE_SECONDS
    async with AsyncExitStack() as stack:
        paints = [await player.connect(port, stack) for player in players]
        late = kind(accounts, count + 1, fighting=False)
        everyone = [server, *players_of(server)]
        used = cpu_seconds(*everyone)
        # Each starts a little later, or all would play a card, or pass, in the same second.
        lag = len(KEYS) / count
        playing = asyncio.gather(*(p.play(seconds, n * lag) for n, p in enumerate(players)))
        await asyncio.sleep((len(KEYS) + seconds) / 2)
        figures["first_paint_under_load_ms"] = 1000 * await late.connect(port, stack)
        await playing
        figures["cores_in_use"] = (cpu_seconds(*everyone) - used) / seconds
        memory = [megabytes(pid, "Pss") for pid in players_of(server)]
    # A key that had no answer within its second changed nothing on screen, or was very slow.
    waits = [wait for player in players if player.timed for wait in player.waits]
    answered = [wait for wait in waits if wait < 0.99]
    return figures | {
        "first_paint_median_ms": 1000 * statistics.median(paints),
        "first_paint_most_ms": 1000 * max(paints),
        "key_median_ms": 1000 * statistics.median(answered),
        "key_p99_ms": 1000 * p99(answered),
        "keys_answered_percent": 100 * len(answered) / len(waits),
        "pss_mean_mb": statistics.mean(memory),
        "pss_most_mb": max(memory),
    }


@contextmanager
def serving(home: Path, web: bool = False) -> Iterator[tuple[int, int]]:
    """The real server on loopback: its port for SSH or for the web, and its process's id."""
    command = [sys.executable, *ARCO, "serve", "--port", "0", *["--web-port", "0"] * web]
    environment = {**os.environ, "ARCO_HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            greetings = [server.stdout.readline() for _ in range(1 + web)]
            yield int(re.findall(r":(\d+)", greetings[-1])[0]), server.pid
        finally:
            server.terminate()


def measure(count: int = 50, seconds: int = 33) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as (port, server):
        return asyncio.run(load(Path(home), port, server, count, seconds))


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:3])))
