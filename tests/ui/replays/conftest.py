import shutil

import pytest
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.fighters import Archetype, Enemy
from arco_tui.engine.luck import Luck
from arco_tui.journal.folders import runs_folder
from tests.journal import logs


@pytest.fixture(scope="session")
def recorded(catalog, tmp_path_factory):
    """A run lost by only ever passing, and a whole one won against straw men."""
    folder, luck = tmp_path_factory.mktemp("recorded"), Luck("viewer")
    health = {Archetype: 9999, Enemy: 1}
    eased = [
        replace(each, hp=health[type(each)]) if type(each) in health else each for each in catalog
    ]
    with logs.run(catalog, folder=folder) as lost:
        while not lost.game.result:
            lost.play("pass" if "pass" in lost.moves() else lost.moves()[0])
    with logs.run(Catalog(eased, catalog.named, catalog.fingerprint), folder=folder) as won:
        while not won.game.result:
            moves = won.moves()
            keen = [move for move in moves if move.startswith(("play", "go", "leave"))]
            at_door = [move for move in moves if move.startswith("choose")][-1:]  # declines
            won.play(luck.choice(keen or at_door or moves))
    assert (lost.game.result, won.game.result) == ("lost", "won")
    return {"lost": lost.file, "won": won.file}


def _own(file):
    runs_folder().mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(file, runs_folder() / file.name)


@pytest.fixture
def lost(recorded):
    return _own(recorded["lost"])


@pytest.fixture
def won(recorded):
    return _own(recorded["won"])
