"""How quickly a long career opens, and what its laurels cost a move.

python benchmarks/career.py
"""

import os
import statistics
import time
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.engine.places import bundled
from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.collection import collection
from arco_tui.journal.career.counting import count_in
from arco_tui.journal.career.figures import figures
from arco_tui.journal.career.goals import nearest_goal
from arco_tui.journal.career.store import Store, career_file
from arco_tui.journal.career.tracker import Tracker
from arco_tui.journal.career.wall import wall
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session
from arco_tui.journal.writer import write_log
from arco_tui.run.game import Run
from arco_tui.run.hero import every_hero
from rig import ARCO, SMALL, cpu_ms, p99, report, running, scratch

RUNS, OPENINGS = 1000, 9
READING_THE_MENU = 1.5


def demos() -> list[Path]:
    """The bundled runs, all of which reach act III, as the player's own."""
    logs = map(Log, sorted(bundled("saves").glob("*.arco")))
    return [write_log(runs_folder(), replace(log.header, marks=()), log.steps) for log in logs]


def lengthen() -> None:
    """Repeat the career's runs with every hero, each with a log of its own."""
    runs, heroes, added = Career.load().runs, every_hero(builtin()), []
    for number in range(RUNS - len(runs)):
        run, hero = runs[number % len(runs)], heroes[number % len(heroes)]
        (runs_folder() / f"{number}.arco").hardlink_to(runs_folder() / run.log)
        run = replace(run, archetype=hero.archetype, hat=hero.hat, weapon=hero.weapon)
        started = run.started - timedelta(hours=1 + number)
        added.append(replace(run, started=started, log=f"{number}.arco", met={}, taken={}))
    Store().add(lambda _: added)


def open_career() -> None:
    career, catalog = Career.load(), builtin()
    assert (len(career.runs), career.uncounted) == (RUNS, 0)
    for work_out in (wall, figures, honours.honours, honours.opened, nearest_goal):
        work_out(career, catalog)
    collection(career)


def on_screen(home: Path) -> float:
    """From Enter on the menu to the wall's paint, the first time in a process."""
    with running(home, SMALL, *ARCO) as terminal:
        terminal.watch(READING_THE_MENU)
        for _ in range(2):
            terminal.settle("l")
        return terminal.press("\r", until=b"next page")


def tracking() -> dict[str, float]:
    """A bundled run played again by a player who has no laurel yet."""
    log, waits = Log(bundled("saves") / "0-the-crowd-roars.arco"), []
    with Session.create(builtin(), Run, log.header.setup, sync=False) as session:
        tracker = Tracker(session)
        tracker.catch_up()
        for step in log.steps[1:-1]:
            session.position.fold(step)  # its own events, whatever today's rules would give
            session.listeners[0](step)
            started = time.process_time()
            tracker.earned()
            waits.append(1000 * (time.process_time() - started))
    career_file().unlink()
    unfinished = write_log(runs_folder(), replace(log.header, marks=()), log.steps[:-1])
    with Session.resume(unfinished, builtin()) as session:
        catching_up = cpu_ms(lambda: Tracker(session).catch_up())
    return {
        "ask for laurels after a move, median, ms": statistics.median(waits),
        "ask for laurels after a move, p99, ms": p99(waits),
        "catch up with a run at its last boss, ms": catching_up,
    }


def measure() -> dict[str, float]:
    with scratch() as folder, patch.dict(os.environ, ARCO_HOME=str(folder / "one")):
        found = tracking()
        os.environ["ARCO_HOME"] = str(folder / "long")
        logs = demos()
        found["count in a log, ms"] = cpu_ms(lambda: list(count_in(builtin())), 1) / len(logs)
        lengthen()
        found["open a career of 1,000 runs, ms"] = cpu_ms(open_career)
        openings = [on_screen(folder / "long") for _ in range(OPENINGS)]
        found["open its screen, median, ms"] = statistics.median(openings)
        found["its file, MB"] = career_file().stat().st_size / 1e6
        return found


if __name__ == "__main__":
    report(measure())
