"""What Windows does differently, acted out on any system."""

import errno
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arco_tui import cli
from arco_tui.engine import text
from arco_tui.lines import plain_mode
from tests.journal.logs import tavern


class ClosedPipe(io.FileIO):
    def write(self, data):
        if data and Path(self.name).stat().st_ino == os.fstat(self.fileno()).st_ino:
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().write(data)


class System:
    """`sys` with another platform, for one module alone."""

    def __init__(self, platform):
        self.platform = platform

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.fixture
def arco(monkeypatch, tmp_path):
    def arco(line, platform="win32", closed=None):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as end:
            patch.setattr(cli, "sys", System(platform))
            patch.setattr(sys, "stdin", None)
            if closed:
                patch.setattr(sys, closed, io.TextIOWrapper(ClosedPipe(tmp_path / "pipe", "w")))
            cli.main(line.split())
        return end.value.code

    return arco


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "runs --help",
        "runs",
        "runs --json",
        "exhibition tavern --plain",
        "exhibition tavern --json",
    ],
)
def test_a_closed_pipe_ends_quietly(arco, capsys, line):
    assert (arco(line, closed="stdout"), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize("line", ["verify missing.arco", "show missing.arco"])
def test_a_failure_keeps_its_status_when_nobody_reads_the_message(arco, home, line):
    assert arco(line, closed="stderr") == 1
    assert not list(home.rglob("crash-*"))


@pytest.mark.parametrize(("platform", "file"), [("linux", None), ("win32", "what?.arco")])
def test_any_other_invalid_argument_is_reported(arco, monkeypatch, capsys, platform, file):
    def fail(*args, **options):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr("arco_tui.journal.history.summaries", fail)
    assert arco("runs", platform) == 1
    assert "crash log" in capsys.readouterr().err


@pytest.mark.parametrize(("platform", "mark"), [("win32", '"'), ("linux", "'")])
def test_a_suggested_command_is_quoted_for_the_system(
    monkeypatch, catalog, tmp_path, platform, mark
):
    monkeypatch.setattr(text, "sys", System(platform))
    with tavern(catalog, folder=tmp_path / "Ann & Bo") as session:
        plain_mode.play(session, io.BytesIO(), said := io.StringIO())
    assert said.getvalue().endswith(f"arco continue --plain {mark}{session.file}{mark}\n")


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(("system", "folder"), [("Windows_NT", "Scripts"), ("", "bin")])
def test_make_looks_for_programs_where_the_system_s_venv_has_them(system, folder):
    command = ["make", "--dry-run", "--always-make", f"OS={system}", "play", "test", "lint"]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert set(re.findall(r"\.venv/(\w+)/", said)) == {folder}
