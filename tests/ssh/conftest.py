import io
import sys

import pytest

from arco_tui.cli import hosted
from arco_tui.ssh.commands import Programs
from tests.ssh.club import Club
from tests.ssh.hosting import Host

MOD = '[patron.mother_vetch]\nname = "The Bosun"\nlevel = 2\n'


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """One server, with a mod of the host's, for all the tests that leave it as it was."""
    home = tmp_path_factory.mktemp("host")
    (home / "mods").mkdir()
    (home / "mods" / "bosun.toml").write_text(MOD)
    with Host(home) as host:
        yield host


@pytest.fixture
def club(tmp_path, catalog):
    return Club(tmp_path / "server", catalog)


@pytest.fixture
def command(club, monkeypatch, capsysbinary):
    def run(lobby, words, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        with club.process_of(lobby):
            Programs(hosted.screen, hosted.plain).named(words)(lobby)
        return capsysbinary.readouterr().out.decode()

    return run
