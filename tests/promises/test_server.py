"""A real server, started on the folder that an earlier release's server left."""

import json
from hashlib import sha256

import pytest

from arco_tui.hosting.limits import Limits
from arco_tui.hosting.lobby import ServerLobby
from arco_tui.journal.history import summaries, summary
from arco_tui.journal.verify import verify
from tests.promises.releases import label, restore_server, stored
from tests.ssh.hosting import Host, new_key, until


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


def test_finished_runs_stay_on_the_boards_of_their_season(host):
    finished = [
        run for a in host.accounts for run in summaries(a.runs) if run.ranked and run.result
    ]
    boards = ServerLobby(host.accounts, next(iter(host.accounts)), Limits()).boards()
    shown = {(board.season, board.day, e.game.file) for board in boards for e in board.entries}
    best, daily = max(finished, key=lambda run: run.score), next(r for r in finished if r.daily)
    assert {(1, "", best.file), (1, daily.daily, daily.file)} <= shown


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


@pytest.mark.parametrize(
    ("command", "game"),
    [
        ("plain", "run"),
        ("plain new", "run"),
        ("plain daily", "run"),
        ("plain duel", "duel"),
        ("plain ruins", "ruins"),
        ("plain tavern", "tavern"),
    ],
)
async def test_each_plain_command_starts_its_game(host, command, game):
    key = new_key()
    assert (await host.run(key, command)).exit_status == 0
    (started,) = summaries(host.account(key).runs)
    assert (started.game, bool(started.daily)) == (game, "daily" in command)


async def test_the_other_commands_are_kept(host):
    key, other = new_key(), new_key()
    for command, watchable in ("private", False), ("public", True):
        assert (await host.run(key, command)).exit_status == 0
        assert host.account(key).profile.watchable == watchable
    code = (await host.run(key, "link")).stdout.split()[-1]
    assert (await host.run(other, f"link {code}")).exit_status == 0
    assert host.account(other) == host.account(key)
    async with host.terminal(key) as terminal:
        await until(lambda: "\x1b[?1049h" in terminal.output)  # no command opens the full screen
