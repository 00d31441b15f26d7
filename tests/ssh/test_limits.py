"""The real server around a stand-in for the game, which crashes, spins or floods when told to."""

import asyncio
import json
import subprocess
import sys

import pytest

from arco_tui.hosting.terminal import TIDY
from tests.ssh.hosting import asyncssh, new_key, running, unruly, until


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    limits = {"busy_seconds": 0.4, "unread_seconds": 1, "stored_bytes": 50_000}
    with unruly(tmp_path_factory.mktemp("unruly"), **limits) as host:
        yield host


@pytest.mark.parametrize(
    ("order", "message"),
    [("crash", "broke down"), ("gorge", "broke down"), ("spin", "processor time")],
)
async def test_a_session_that_breaks_gets_a_plain_word_and_harms_no_other(host, order, message):
    async with host.terminal(new_key()) as bystander, host.terminal(new_key()) as player:
        await player.sees("ready")
        player.send(f"{order}\n")
        assert await player.status() == 1
        assert message in player.output.split(TIDY)[1]
        assert "Traceback" not in player.output
        assert "secret" not in player.output
        bystander.send("size\n")
        await bystander.sees("size 80x24")
    assert order != "crash" or "a secret of the host's" in host.log


async def test_a_client_that_stops_reading_is_dropped(host):
    async with host.terminal(new_key()) as bystander, host.connect(new_key()) as link:
        stuck = await link.create_process("plain", window=32_768)
        assert await stuck.stdout.readline() == "ready\n"
        stuck.channel.pause_reading()
        stuck.stdin.write("flood\n")
        bystander.send("size\n")
        await bystander.sees("size 80x24")
        await until(lambda: len(host.processes()) == 1)
        stuck.channel.resume_reading()
        assert "read nothing for 1 second" in (await stuck.wait()).stderr


async def test_only_the_terminal_is_taken_from_the_clients_environment(host):
    sent = {"COLORTERM": "24bit", "NO_COLOR": "../x", "ARCO_HOME": "x", "TEXTUAL_DRIVER": "a:b"}
    done = await host.run(key := new_key(), "plain", "environment\n", env=sent)
    home = str(host.account(key).home)
    kept = {"TERM": "xterm", "COLORTERM": "24bit", "ARCO_HOME": home, "HOME": home}
    assert json.loads(done.stdout.splitlines()[1]) == kept


async def test_the_window_follows_the_clients_up_to_a_limit(host):
    async with host.terminal(new_key(), size=(9000, 50)) as player:
        await player.sees("400 columns and 150 rows at most")
        player.send("size\n")
        await player.sees("size 400x50")
        player.process.change_terminal_size(100, 30)
        player.send("size\n")
        await player.sees("size 100x30")


async def test_a_full_account_is_told_so_and_can_still_opt_out(host):
    done = await host.run(key := new_key(), "plain", "store\nstore\n")
    full = "your 0.05 MB on this server are full; delete old runs"
    where = f"in History or with 'ssh -p {host.port} 127.0.0.1 runs'"
    assert done.stdout.splitlines()[1:] == ["stored", f"{full}, {where}"]
    assert (await host.run(key, "private")).exit_status == 0


async def test_a_full_server_says_so_but_lets_a_player_replace_a_stale_link(tmp_path):
    ada, bob = new_key(), new_key()
    with unruly(tmp_path, sessions=2, sessions_per_key=1) as host:
        async with host.terminal(ada) as stale:
            await stale.sees("ready")
            assert "your key has 1 session open" in (await host.run(ada, "export")).stderr
            async with host.terminal(bob) as other:
                await other.sees("ready")
                refused = await host.run(late := new_key(), "plain")
                assert (refused.exit_status, host.account(late)) == (1, None)
                assert "the server is full (2 sessions)" in refused.stderr
                assert (await host.run(ada, "plain")).stdout == "ready\n"


async def test_time_to_log_in_and_idle_time(tmp_path):
    with unruly(tmp_path, login_seconds=1.5, idle_seconds=1) as host:
        reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
        async with host.connect(new_key()) as unused, host.terminal(new_key()) as idle:
            assert await idle.status() == 1
            assert "Closed after 1 second idle. Your game is saved" in idle.text
            await unused.wait_closed()
            with pytest.raises(asyncssh.ChannelOpenError):
                await unused.create_process("plain")
        assert b"You have 1.5 seconds to log in." in await reader.read()
        writer.close()


async def test_no_process_outlives_a_server_that_is_killed(tmp_path):
    with unruly(tmp_path) as host:
        async with host.terminal(new_key()) as player:
            player.send("spin\n")
            await player.sees("ready")
            (pid,) = host.processes()
            host.process.kill()
            await until(lambda: not running(pid))


def test_a_game_that_cannot_be_loaded_stops_the_server_from_starting():
    start = (
        "from arco_tui.hosting.forks import ForkServer\nwith ForkServer(['arco_tui.missing']): pass"
    )
    done = subprocess.run([sys.executable, "-c", start], capture_output=True, text=True)
    assert "the game could not be loaded" in done.stderr
