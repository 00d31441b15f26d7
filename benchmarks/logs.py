"""How quickly logs are saved, resumed, sought in and listed.

python benchmarks/logs.py
"""

import statistics
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.engine.luck import Luck
from arco_tui.journal import history
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_run


def sturdy_catalog() -> Catalog:
    """With heroes so tough that random play reaches the last floor."""
    plain = builtin()
    tough = [replace(each, hp=9999) if isinstance(each, Archetype) else each for each in plain]
    return Catalog(tough, plain.named, plain.fingerprint)


def record(catalog: Catalog, folder: Path, second_thoughts: int = 0) -> tuple[Path, list[float]]:
    """A run up to its last floor, and how long each move took to play and sync."""
    luck, waits = Luck("logs"), []
    with start_run(catalog, "logs", folder=folder)[0] as session:
        while True:
            moves = session.moves()
            move = luck.choice([each for each in moves if each.startswith("play")] or moves)
            ahead = session.game.clone()
            if move != "cancel" and ahead.play(move) and ahead.result:
                return session.file, waits
            started = time.perf_counter()
            session.play(move)
            waits.append(time.perf_counter() - started)
            for _ in range(second_thoughts * session.can_undo * (move != "cancel")):
                session.play("undo")
                session.play(move)


def milliseconds(work: Callable[[], object], tries: int = 3) -> float:
    """The least CPU time of a few tries."""
    times = []
    for _ in range(tries):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times) * 1000


def opening(file: Path, name: str) -> dict[str, float]:
    tracemalloc.start()
    steps = Replay(file).last
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        f"{name}: steps": steps,
        f"{name}: file, MB": file.stat().st_size / 1e6,
        f"{name}: open as a replay, ms": milliseconds(lambda: Replay(file)),
        f"{name}: peak memory, MB": peak / 1e6,
    }


def measure() -> dict[str, float]:
    catalog = sturdy_catalog()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        file, waits = record(catalog, folder / "one")
        replay = Replay(file)
        seeks = [milliseconds(lambda n=n: replay.game_at(n).view(), 1) for n in replay.path]
        (folder / "many").mkdir()
        for number in range(1000):
            (folder / "many" / f"{number}.arco").hardlink_to(file)
        return {
            "play and sync a move, p99, ms": statistics.quantiles(waits, n=100)[-1] * 1000,
            "resume on the last floor, ms": milliseconds(
                lambda: Session.resume(file, catalog).close()
            ),
            "slowest seek, with its view, ms": max(seeks),
            "list 1,000 runs, ms": milliseconds(lambda: history.summaries(folder / "many")),
            **opening(file, "a whole run"),
            **opening(record(catalog, folder / "long", 36)[0], "a much longer log"),
        }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:45}{figure:10.1f}")
