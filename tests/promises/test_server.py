"""A real server, started on the folder that an earlier release's server left."""

import json
from hashlib import sha256

import pytest

from arco_tui.journal.history import summaries, summary
from arco_tui.journal.verify import verify
from tests.promises.releases import label, restore_server, stored
from tests.ssh.hosting import Host, new_key


@pytest.fixture(scope="module", params=stored("server"), ids=label)
def host(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("host")
    root = restore_server(request.param, home)
    files = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    with Host(home) as host:
        host.stored = files
        yield host


def players(host):
    """Each stored account's folder, with a new key that opens it as the lost one did."""
    root = host.home / "server"
    ids = {data for file, data in host.stored.items() if file.parent == root / "keys"}
    assert ids
    for id in sorted(ids):
        key = new_key()
        (root / "keys" / sha256(key.public_data).hexdigest()).write_bytes(id)
        yield key, root / "accounts" / id.decode()


async def test_an_account_exports_its_latest_finished_log(host):
    for key, folder in players(host):
        latest = next(run.file for run in summaries(folder / "runs") if run.result)
        exported = await host.run(key, "export")
        assert (exported.exit_status, exported.stderr) == (0, "")
        assert exported.stdout.encode() == host.stored[latest]


async def test_an_account_keeps_its_profile_and_its_daily_tries(host):
    tries = 0
    for key, folder in players(host):
        assert (await host.run(key, "help", name="somebody else")).exit_status == 0
        account, profile = host.account(key), json.loads(host.stored[folder / "profile.json"])
        assert account.profile.name == profile["name"]
        assert account.profile.watchable == profile["watchable"]
        for run in summaries(folder / "runs"):
            if run.daily:
                assert account.is_first_try(run.daily, run.started)
                tries += 1
    assert tries


async def test_an_unfinished_run_goes_on_and_nothing_else_is_touched(host, catalog):
    for key, folder in players(host):
        logs = summaries(folder / "runs")
        (run,) = [run for run in logs if run.unfinished]
        played = await host.run(key, "plain", "pass\nabandon\nyes\n")
        assert played.exit_status == 0, played.stderr
        assert summary(run.file).result
        assert summary(run.file).step >= run.step + 2
        assert len(summaries(folder / "runs")) == len(logs)
        for log in logs:
            assert verify(log.file, [catalog]).steps > log.step
    for file, data in host.stored.items():
        assert file.name == "playing" or file.read_bytes().startswith(data), file
