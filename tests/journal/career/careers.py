"""Making careers for tests."""

import gzip
from datetime import UTC, datetime, timedelta

from arco_tui.content.loader import with_mods
from arco_tui.engine.places import bundled
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Award, Voyage
from arco_tui.journal.folders import runs_folder
from tests.journal import logs
from tests.promises.releases import FIRST

DAY_ONE = datetime(2026, 1, 1, tzinfo=UTC)


def voyage(day, result="lost", **facts):
    when = DAY_ONE + timedelta(days=day)
    hero = {"archetype": "duelist", "hat": "warrior", "weapon": "fire", "name": "Cassia"}
    log = {"log": f"{day}.arco", "size": 1, "steps": 100 + day, "mode": "ranked", "season": 2}
    return Voyage(started=when, ended=when, result=result, **hero | log | facts)


def award(laurel, day=0):
    return Award(laurel, DAY_ONE + timedelta(days=day), 1, DAY_ONE + timedelta(days=day))


def first_release(name, to=""):
    """One of 1.0.0's logs, put among the player's."""
    runs_folder().mkdir(parents=True, exist_ok=True)
    file = runs_folder() / (to or f"{name}.arco")
    file.write_bytes(gzip.decompress((FIRST / "logs" / f"{name}.arco.gz").read_bytes()))
    return file


def demo(name, *marks):
    """One of the bundled runs, as if the player had sailed it with these marks."""
    runs_folder().mkdir(parents=True, exist_ok=True)
    source = next(bundled("saves").glob(f"*{name}*"))
    header, *steps = logs.records(source)
    return logs.forge(runs_folder() / source.name, [header | {"marks": marks}, *steps])


def abandoned(catalog, **options):
    with logs.run(catalog, **options) as session:
        session.play("abandon")
    return session.file


def modded(tmp_path, text):
    (tmp_path / "mod.toml").write_text(text)
    catalog = with_mods([tmp_path / "mod.toml"])
    assert not catalog.skipped
    return catalog


def counted():
    career = Career.load()
    assert not career.problem
    return [entry for entry in career.entries if isinstance(entry, Voyage)]
