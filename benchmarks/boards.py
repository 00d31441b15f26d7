"""How long the leaderboards take to open, on a large server and on one ten times the size.

python benchmarks/boards.py [ACCOUNTS]

Each account has 100 finished runs, 30 of them dailies, so every board is full. The logs are hard
links to a few short ones, since the index reads only a log's two ends.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.boards import DAYS, PLACES, BoardIndex
from arco_tui.hosting.limits import Limits
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.journal.format import Header, Step, Tally
from arco_tui.journal.starting import start_run
from arco_tui.journal.writer import write_log
from arco_tui.run.seeds import today
from arco_tui.run.state import RunSetup
from rig import report, scratch

RUNS, VARIANTS, OPENINGS = 100, 20, 21


def samples(folder: Path, header: Header[RunSetup]) -> list[tuple[str, list[Path]]]:
    """For each of an account's runs: its day, if it is a daily, and logs of several scores."""
    days = [str(today() - timedelta(days=n)) for n in range(DAYS)]
    luck, made = Luck("scores"), []
    for day in [*days, *[""] * (RUNS - DAYS)]:
        own = replace(header, setup=replace(header.setup, daily=day))
        ends = [Step(0, tally=Tally("lost", luck.below(9000), 2, 4)) for _ in range(VARIANTS)]
        made.append((day, [write_log(folder, own, [end]) for end in ends]))
    return made


def populate(accounts: Accounts, count: int, folder: Path) -> Account:
    with start_run(builtin(), folder=folder)[0] as session:
        header = session.header
    luck, runs = Luck("players"), samples(folder, header)
    for number in range(count):
        account = accounts.create(b"%d" % number, f"Player {number}")
        account.runs.mkdir()
        for place, (day, logs) in enumerate(runs):
            os.link(luck.choice(logs), account.runs / f"{place}.arco")
            if day:
                account.note_try(day, header.started)
    return account


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(home: Path, count: int) -> dict[str, float]:
    accounts = Accounts(home / f"server-{count}")
    lobby = ServerLobby(accounts, populate(accounts, count, home / f"logs-{count}"), Limits())
    index = BoardIndex(accounts)
    figures = {
        f"{count:,} accounts: build the index, s": seconds(index.check),
        f"{count:,} accounts: check it at start, s": seconds(index.check),
    }

    def open_boards() -> None:
        """As the screen does: it lists them all, and shows the first."""
        assert len(lobby.filled(lobby.board_list()[0]).entries) == min(count, PLACES)

    for name, work in {"open the boards": open_boards, "read every board": lobby.boards}.items():
        times = [seconds(work) for _ in range(OPENINGS)]
        figures[f"{count:,} accounts: {name}, ms"] = 1000 * statistics.median(times)
    return figures


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 1000
    with scratch() as home:
        for count in (size, 10 * size):
            report(measure(home, count))
