"""Going on with a run passes over its finished games, and must come out as a whole reading does."""

import pytest

from arco_tui.engine.places import bundled
from arco_tui.journal.errors import Damaged
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session
from tests.journal import logs

ENTRY = b'"run.room-entered"'


def standing(file, **how):
    log = Log(file, **how)
    at = Position.at_end(log)
    return at.game.state, at.step, at.marks, at.events, [step for step, _ in at.earlier], log.damage


@pytest.fixture
def lines(catalog):
    with logs.run(catalog) as session:
        logs.until(session, "arena")
        session.mark("coached")
        logs.wander(session, 400, undos=25)
    found = session.file.read_bytes().splitlines(keepends=True)
    assert sum(ENTRY in line for line in found) >= 3
    return found


def test_a_run_with_undos_and_a_mark_stands_the_same_after_any_step(lines, tmp_path):
    file = tmp_path / "cut.arco"
    for end in range(2, len(lines) + 1, 3):
        file.write_bytes(b"".join(lines[:end]))
        assert standing(file, skim=True) == standing(file)


def test_side_games_are_passed_over_too():
    file = bundled("saves") / "2-three-side-games.arco"
    skimmed, whole = (sum(len(s.events) for s in Log(file, skim=how).steps) for how in (1, 0))
    assert skimmed < whole / 4
    assert standing(file, skim=True) == standing(file)


def test_a_torn_entry_to_a_room_does_not_put_the_last_one_in_the_past(lines, tmp_path):
    file = tmp_path / "torn.arco"
    for at in [at for at, line in enumerate(lines) if ENTRY in line]:
        file.write_bytes(b"".join(lines[: at + 1])[:-20])
        assert standing(file, skim=True) == standing(file)


def test_a_flipped_bit_in_a_past_fight_is_still_found(catalog, lines, tmp_path):
    at = next(at for at, line in enumerate(lines) if b"card-played" in line)
    lines[at] = lines[at].replace(b"card-played", b"card-plaxed")
    (file := tmp_path / "flipped.arco").write_bytes(b"".join(lines))
    with pytest.raises(Damaged) as raised:
        Session.resume(file, catalog)
    assert raised.value.last_step == at - 2
