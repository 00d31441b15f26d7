"""Saved games for the benchmarks to open."""

import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.engine.luck import Luck
from arco_tui.games.table import AnyTable
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested


def sturdy(catalog: Catalog) -> Catalog:
    """With heroes so tough that careless play reaches the last floor."""
    tough = [replace(each, hp=9999) if isinstance(each, Archetype) else each for each in catalog]
    return Catalog(tough, catalog.named, catalog.fingerprint)


def careless_move(game: AnyTable, luck: Luck) -> str:
    """Any card if one can be played, else any move onwards."""
    moves = [text for text in map(str, game.legal_moves()) if text != "cancel"]
    return luck.choice([each for each in moves if each.startswith("play")] or moves)


def whole_runs() -> Iterator[tuple[str, list[str]]]:
    """Seeds, and the careless moves that win them. The Ruins' tide drowns even the sturdy."""
    catalog = sturdy(builtin())
    for seed in map(str, range(100)):
        game = Run.start(catalog, RunSetup(seed=seed, hero=suggested(catalog)))
        luck, moves = Luck(seed), []
        while not game.result:
            moves.append(careless_move(game, luck))
            game.play(moves[-1])
        if game.result == "won":
            yield seed, moves


def in_a_fight(folder: Path, seed: str) -> Path:
    with start_run(builtin(), seed, folder=folder)[0] as session:
        while session.game.scene != "arena":
            session.play(session.moves()[0])
        return session.file


def on_the_last_floor(folder: Path, second_thoughts: int = 0) -> tuple[Path, list[float]]:
    """A run one move from its end, and the milliseconds that each took to play and sync."""
    (seed, moves), waits = next(whole_runs()), []
    with start_run(sturdy(builtin()), seed, folder=folder)[0] as session:
        for move in moves[:-1]:
            started = time.perf_counter()
            session.play(move)
            waits.append(1000 * (time.perf_counter() - started))
            for _ in range(second_thoughts * session.can_undo):
                session.play("undo")
                session.play(move)
        return session.file, waits


def before_the_last_boss(folder: Path) -> Path:
    """On the chart, with as large a deck as a run gets."""
    file = on_the_last_floor(folder)[0]
    step = max(now.step for now in Replay(file).moments if now.scene == "map")
    header_and_steps = file.read_bytes().splitlines(keepends=True)[: step + 2]
    file.write_bytes(b"".join(header_and_steps))
    return file
