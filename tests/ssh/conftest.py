import pytest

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
