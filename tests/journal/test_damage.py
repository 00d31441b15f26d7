"""A save cannot be lost: not to a kill, a cut, a bad byte, a full disk or a second process."""

import codecs
import errno
import gzip
import json
import os
import subprocess
import sys

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.journal import history, housekeeping, writer
from arco_tui.journal.errors import Damaged, LogError, NotSaved, OpenElsewhere
from arco_tui.journal.reader import Log
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from tests.journal.logs import played, tavern, wander

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")


@pytest.fixture
def saved(catalog):
    return played(tavern(catalog, levels=(0, 0)), 5)


def line_ends(data):
    return [at for at, byte in enumerate(data) if byte == ord("\n")]


def test_a_killed_game_resumes_at_the_last_step_shown_or_the_one_being_saved(catalog):
    command = [sys.executable, "-m", "arco_tui", "exhibition", "tavern", "--json", "--level", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        for _ in range(6):
            shown = json.loads(game.stdout.readline())
            file = history.latest().file
            with pytest.raises(OpenElsewhere, match="is open elsewhere"):
                Session.resume(file, catalog)
            assert Replay(file).last == shown["step"]
            game.stdin.write(shown["moves"][0].encode() + b"\n")
            game.stdin.flush()
        game.kill()
    with Session.resume(file, catalog) as session:
        assert session.step in (shown["step"], shown["step"] + 1)
    assert Replay(file).position_at(shown["step"]).moves() == shown["moves"]


def test_a_log_cut_at_any_byte_opens_at_its_last_whole_step(saved, tmp_path):
    data, cut = saved[0].read_bytes(), tmp_path / "cut.arco"
    ends = line_ends(data)
    cut.write_bytes(data)
    for size in range(len(data), -1, -1):
        os.truncate(cut, size)
        whole = sum(end <= size for end in ends) - 1
        if whole < 1:
            with pytest.raises(LogError, match=r"cut short|not an Arco log|is empty"):
                Log(cut)
            assert history.summary(cut).problem
        else:
            log = Log(cut)
            assert (len(log.steps), log.damage) == (whole, None)
            assert history.summary(cut).step == whole - 1


def test_play_goes_on_from_a_cut(saved, catalog):
    file, states = saved
    data = file.read_bytes()
    for step, end in enumerate(line_ends(data)[1:-1]):
        for size in (end, end + 1, end + 2, end + 30):
            file.write_bytes(data[:size])
            with Session.resume(file, catalog, sync=False) as session:
                assert session.game.state == states[step]
                wander(session, 1)
            assert verify(file, [catalog]).steps == step + 2


def test_any_changed_byte_is_caught(saved, tmp_path):
    data, changed, luck = saved[0].read_bytes(), tmp_path / "changed.arco", Luck("bytes")
    changed.write_bytes(data)
    with changed.open("r+b", buffering=0) as stream:
        for at, byte in enumerate(data):
            others = set(b'\n\r \x00}"') if byte == ord("\n") else {byte ^ luck.between(1, 255)}
            for other in others - {byte}:
                stream.seek(at)
                stream.write(bytes([other]))
                try:
                    log = Log(changed)
                except LogError:
                    continue
                assert log.damage or (log.torn and at == len(data) - 1), (at, other)
            stream.seek(at)
            stream.write(bytes([byte]))


@pytest.mark.parametrize("order", [(0, 1, 2, 4, 5), (0, 1, 2, 4, 3, 5), (0, 1, 2, 2, 3)])
def test_dropped_swapped_and_repeated_lines_are_caught(saved, order):
    lines = saved[0].read_bytes().splitlines(keepends=True)
    saved[0].write_bytes(b"".join(lines[at] for at in order))
    assert Log(saved[0]).damage.line == 4


def test_damage_is_named_by_line_and_the_run_goes_on_in_a_new_log(saved, catalog):
    file, states = saved
    damaged = file.read_bytes().replace(b'"step":3', b'"step":8')
    file.write_bytes(damaged)
    with pytest.raises(Damaged, match="is damaged at line 5") as caught:
        Session.resume(file, catalog)
    assert caught.value.last_step == 2
    with Session.recover(file, catalog) as session:
        assert session.game.state == states[2]
        assert history.latest_unfinished(game=None).file == session.file
        session.play("abandon")
    assert file.read_bytes() == damaged
    assert history.latest_unfinished(game=None) is None


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r\n")[:-1],
        lambda data: codecs.BOM_UTF8 + data,
        lambda data: data.rstrip(),
        lambda data: data + b"\n\r\n\n",
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data + bytes(5000),
        lambda data: gzip.compress(codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n")),
    ],
    ids=["crlf", "cut crlf", "bom", "no last newline", "blank end", "spaced", "zeros", "gzip"],
)
def test_a_log_as_people_really_save_it_reads_the_same_and_plays_on(saved, catalog, resave):
    file, states = saved
    file.write_bytes(resave(file.read_bytes()))
    assert (history.summary(file).step, history.summary(file).problem) == (5, "")
    with Session.resume(file, catalog) as session:
        assert session.game.state == states[5]
        wander(session, 2)
    assert verify(session.file, [catalog]).steps == 8


@posix
@pytest.mark.parametrize("room", [0, 20])
def test_a_full_disk_refuses_the_move_and_loses_nothing(catalog, room):
    import resource

    with tavern(catalog) as session:
        states, before = wander(session, 3), session.file.read_bytes()
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + room, limits[1]))
        try:
            with pytest.raises(NotSaved, match=r"cannot be written .* nothing has changed"):
                session.play(session.moves()[0])
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert (session.game.state, session.file.read_bytes()) == (states[3], before)
        wander(session, 1)
    assert verify(session.file, [catalog]).steps == 5


def refuse(number):
    def refused(*_, **__):
        raise OSError(number, os.strerror(number))

    return refused


def test_a_move_that_cannot_be_synced_is_not_shown(catalog, monkeypatch):
    with tavern(catalog, sync=True) as session:
        before = session.file.read_bytes()
        monkeypatch.setattr(os, "fsync", refuse(errno.ENOSPC))
        with pytest.raises(NotSaved, match="no space left"):
            session.play("pass")
        assert (session.step, session.file.read_bytes()) == (0, before)
        with pytest.raises(NotSaved, match="no space left"):
            tavern(catalog)
        assert list(session.file.parent.iterdir()) == [session.file]


def test_a_read_only_log_is_named_as_such_and_can_still_be_watched(saved, catalog, monkeypatch):
    monkeypatch.setattr(writer, "FileIO", refuse(errno.EROFS))  # permissions do not bind root
    with pytest.raises(NotSaved, match="read-only"):
        Session.resume(saved[0], catalog)
    assert Replay(saved[0]).last == 5


def test_a_folder_that_cannot_be_made_refuses_the_game(catalog, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(NotSaved, match="cannot be written"):
        tavern(catalog, folder=tmp_path / "file" / "runs")


@posix
def test_a_move_is_not_saved_into_a_deleted_file(catalog):
    with tavern(catalog) as session:
        session.file.unlink()
        with pytest.raises(NotSaved, match="deleted"):
            session.play("pass")


def test_a_log_has_one_writer_until_it_is_closed(catalog):
    with tavern(catalog) as session:
        for intrude in (lambda file: Session.resume(file, catalog), housekeeping.delete):
            with pytest.raises(OpenElsewhere):
                intrude(session.file)
    with pytest.raises(NotSaved, match="closed"):
        session.play("pass")
    Session.resume(session.file, catalog).close()
