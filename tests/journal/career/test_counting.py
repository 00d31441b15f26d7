"""Which runs reach the career file, and what the file survives."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from io import FileIO
from pathlib import Path

import pytest

from arco_tui.journal import housekeeping
from arco_tui.journal.career import honours, store
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.collection import collection
from arco_tui.journal.career.counting import count, count_in
from arco_tui.journal.career.ending import ending
from arco_tui.journal.career.entries import Outfit
from arco_tui.journal.career.figures import figures
from arco_tui.journal.career.store import Store, career_file
from arco_tui.journal.career.wall import wall
from arco_tui.journal.errors import LogError
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.writer import lock
from tests.journal import logs
from tests.journal.career.careers import abandoned, counted, demo, first_release, voyage

FIXTURE = Path(__file__).with_name("format-1.jsonl")
"""Written by the first Arco that had a career, and never to be made again."""


def test_a_run_is_counted_as_it_ends(catalog):
    session = logs.run(catalog)
    logs.wander(session, 5)
    assert (counted(), Career.load().has_sailed) == ([], True)
    logs.played(session, 2000)
    [run] = counted()
    assert (run.result, run.mode, run.steps) == ("lost", "ranked", session.step)
    assert run.slain_by
    assert b"seed" not in career_file().read_bytes()


def test_bots_exhibitions_and_logs_kept_elsewhere_add_nothing(catalog, tmp_path):
    abandoned(catalog, marks=["bot"])
    abandoned(catalog, folder=tmp_path)
    logs.played(logs.tavern(catalog), 2000)
    assert list(count_in(catalog)) == []
    assert (career_file().exists(), Career.load().has_sailed) == (False, False)


def test_no_copy_is_a_second_run(catalog):
    file = first_release("run-lost")
    housekeeping.export(file, file.with_name("packed.arco.gz"))
    housekeeping.export(file, file.with_name("copy.arco"))
    with Replay(file).take_over(5, catalog) as session:
        session.play("abandon")
    file.write_bytes(file.read_bytes().replace(b'{"step":9,', b'{"step":8,'))
    list(count_in(catalog))
    with Session.recover(file, catalog) as session:
        session.play("abandon")
    assert list(count_in(catalog)) == []
    assert [run.result for run in counted()] == ["lost"]


def test_counting_in_keeps_what_it_has_done(catalog):
    for name in ("run-lost", "run-abandoned", "run-won", "run-map"):
        first_release(name)
    counting = count_in(catalog)
    assert [next(counting), next(counting)] == [(0, 3), (1, 3)]
    assert (len(counted()), Career.load().uncounted) == (1, 2)
    assert list(count_in(catalog)) == [(0, 2), (1, 2), (2, 2)]
    assert wall(Career.load(), catalog).won == 1


def test_a_figure_follows_its_log_until_that_is_deleted(catalog):
    file = first_release("run-won")
    count(file, catalog)
    before, biggest = career_file().read_bytes(), figures(Career.load(), catalog).biggest_turn
    replay = Replay(biggest.place.log)
    turn = replay.path[replay.path.index(biggest.place.step) :]
    turn = turn[: turn.index(replay.after(turn[0], "turn")) + 1]
    foes_hp = [sum(f.hp for f in replay.game_at(n).guest.state.fighters[1:]) for n in turn]
    assert 0 < foes_hp[0] - foes_hp[-1] <= biggest.amount
    renamed = file.rename(file.with_name("mine.arco"))
    assert figures(Career.load(), catalog).biggest_turn.place.log == renamed
    housekeeping.delete(renamed)
    assert figures(Career.load(), catalog).biggest_turn.place.log is None
    assert career_file().read_bytes() == before


def test_a_log_is_counted_before_it_is_deleted():
    housekeeping.delete(first_release("run-won"))
    assert [run.result for run in counted()] == ["won"]
    assert Career.load().highest_tier() == 1


def test_the_compendium_knows_what_was_met_taken_and_won_with(catalog):
    count(demo("greedy-end"), catalog)
    things = collection(Career.load())
    assert (things.mark("card", "skull_bash"), things.mark("card", "fleche")) == ("taken", "")
    assert things.mark("enemy", "star_pilgrim") in ("met", "taken")
    assert things.met > things.taken
    count(demo("duelist-wins"), catalog)
    things = collection(Career.load())
    assert things.mark("card", "fleche") == things.mark("combo", "pummel") == "won with"
    assert {table for table, _ in things.won_with} >= {"card", "combo", "gem", "gear", "wine"}
    assert "punch" not in counted()[1].met["card"]


def test_a_write_that_was_cut_short_anywhere_is_made_again(catalog):
    file = first_release("run-lost")
    count(file, catalog)
    whole = career_file().read_bytes()
    assert whole.count(b"\n") > 2
    for end in (0, 5, 18, 19, 60, whole.index(b"\n", 20), len(whole) - 40, len(whole) - 1):
        career_file().write_bytes(whole[:end])
        assert not Career.load().problem
        count(file, catalog)
        assert career_file().read_bytes().rstrip() == whole.rstrip()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.replace(b"Cassia", b"C"), "at line 2"),
        (lambda data: data + b"my notes", "damaged at line 3"),
        (lambda data: b"my notes", "damaged at line 1"),
        (lambda data: data.replace(b'career":1', b'career":2'), "newer format (2)"),
    ],
)
def test_a_file_that_is_not_sound_is_kept_and_stops_no_run(catalog, spoil, message):
    abandoned(catalog)
    career_file().write_bytes(data := spoil(career_file().read_bytes()))
    file = abandoned(catalog)
    assert Replay(file).result == "abandoned"
    assert message in Career.load().problem
    assert message in ending(file, catalog).problem
    with pytest.raises(LogError, match="is kept"):
        housekeeping.delete(file)
    assert (career_file().read_bytes(), file.exists()) == (data, True)
    career_file().unlink()
    list(count_in(catalog))
    assert len(counted()) == 2


def test_a_held_file_costs_no_move(catalog, monkeypatch):
    abandoned(catalog)
    monkeypatch.setattr(store, "PATIENCE", 0)
    with FileIO(career_file(), "r+") as holder:
        lock(holder)
        file = abandoned(catalog)
        assert "another program is holding it" in ending(file, catalog).problem
    assert (ending(file, catalog).problem, len(counted())) == ("", 2)


def test_a_file_resaved_by_an_editor_goes_on(catalog):
    abandoned(catalog)
    resaved = b"\xef\xbb\xbf" + career_file().read_bytes().replace(b"\n", b"\r\n").rstrip()
    career_file().write_bytes(resaved)
    abandoned(catalog)
    assert len(counted()) == 2


def add_days(days):
    own = Store()
    for run in map(voyage, days):
        own.add(lambda entries, run=run: [run] * (run not in entries))


def test_writers_at_once_lose_nothing_and_repeat_nothing():
    """Each opens the file for itself, and so takes the lock just as another process would."""
    with ThreadPoolExecutor() as pool:
        list(pool.map(add_days, [range(60), range(20, 80)]))
    assert sorted(run.steps for run in counted()) == list(range(100, 180))


def test_the_first_format_opens_whole_and_goes_on(catalog, home):
    home.mkdir()
    shutil.copy(FIXTURE, career_file())
    career = Career.load()
    told = figures(career, catalog)
    assert (told.runs, told.wins, told.best_score.amount, told.other_runs) == (4, 3, 63530, 1)
    assert (wall(career, catalog).won, told.killers[0].name) == (3, "Star Pilgrim")
    assert honours.worn(career, catalog) == Outfit("Champion", "dice_bone", "cards_double")
    assert "wizard_2" in honours.opened(career, catalog).kits
    assert {each.laurel.id: each.done for each in honours.honours(career, catalog)}["wall_10"] == 3
    abandoned(catalog)
    assert career_file().read_bytes().startswith(FIXTURE.read_bytes())
    assert len(counted()) == 6
