"""Accounts, commands, closed doors and operations, through the plain mode."""

import asyncio
import re
import stat
import subprocess
import sys

import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.journal.history import summaries
from tests.ssh.hosting import ARCO, Host, asyncssh, new_key, until


def dice(output):
    return re.findall(r"Your dice: .*", output)


async def test_a_key_is_an_account_and_the_login_name_only_a_wish(host):
    ada, bob = new_key(), new_key()
    first = await host.run(ada, "plain", "1\n", name="../../[b]Ada")
    again = await host.run(ada, "plain", name="somebody else")
    other = await host.run(bob, "plain", name="../../[b]Ada")
    assert dice(first.stdout) == dice(again.stdout) != []
    assert not dice(other.stdout)
    assert host.account(ada) != host.account(bob)
    assert host.account(ada).profile.name == "../../[b]Ada"
    assert not list(host.home.parent.rglob("*Ada*"))
    assert str(host.home) not in first.stdout


def test_openssh_plays_plainly_and_exports_the_finished_log(host):
    key = new_key()
    nothing = host.ssh(key, "export")
    assert (nothing.returncode, nothing.stdout) == (1, b"")
    assert b"no finished game" in nothing.stderr
    played = host.ssh(key, "plain", "tavern", input=b"abandon\nyes\n")
    assert played.returncode == 0
    assert b"The Bosun" in played.stdout  # of the host's mod
    (finished,) = summaries(host.account(key).runs)
    host.ssh(key, "plain")
    exported = host.ssh(key, "export")
    assert (exported.returncode, exported.stdout) == (0, finished.file.read_bytes())


def test_without_a_key_one_is_told_how_to_make_one(host):
    refused = host.ssh(None, "plain")
    assert refused.returncode == 255
    assert refused.stderr.count(b"ssh-keygen -t ed25519") == 1


async def test_a_second_key_joins_an_account_with_a_code(host):
    first, second, third = new_key(), new_key(), new_key()
    code = (await host.run(first, "link")).stdout.split()[-1]
    assert "that code is wrong" in (await host.run(second, "link AAAA-AAAA-AAAA")).stderr
    assert (await host.run(second, f"link {code.lower()}")).exit_status == 0
    assert host.account(second) == host.account(first)
    assert (await host.run(third, f"link {code}")).exit_status == 1


async def test_a_new_connection_takes_the_run_over_and_none_is_left_running(host):
    key = new_key()
    async with host.terminal(key, "plain") as stale:
        stale.send("1\r")
        await stale.sees("Your dice")
        async with host.terminal(key, "plain") as fresh:
            await fresh.sees(dice(stale.text)[0].strip())
            assert await stale.status() == 1
            assert "your game has moved there" in stale.text
            fresh.link.abort()
    await until(lambda: not host.processes())
    await until(lambda: host.log.count(key.get_fingerprint()) == 2)


@pytest.mark.parametrize(
    "command", ["sh", "plain; id", "export ../host_key", "scp -t .", "\x1b[2J"]
)
async def test_there_are_no_other_commands(host, command):
    done = await host.run(key := new_key(), command)
    assert (done.exit_status, done.stdout, host.account(key)) == (2, "", None)
    assert "is not a command here" in done.stderr
    assert "\x1b" not in done.stderr + host.log


async def test_the_full_screen_needs_a_terminal(host):
    assert "needs a terminal" in (await host.run(new_key(), None)).stderr
    assert (
        "add 'plain' after the host" in (await host.run(new_key(), None, term_type="dumb")).stdout
    )


async def test_there_is_no_sftp_and_no_forwarding(host):
    async with host.connect(new_key()) as link:
        with pytest.raises(asyncssh.ChannelOpenError):
            await link.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await link.open_connection("127.0.0.1", host.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await link.forward_remote_port("127.0.0.1", 0, "127.0.0.1", host.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await link.forward_remote_path(str(host.home / "in"), str(host.home / "out"))
    assert not (host.home / "in").exists()


async def test_a_private_server_with_guests_and_a_graceful_stop(tmp_path):
    listed, stranger, keys = new_key(), new_key(), tmp_path / "keys"
    keys.write_bytes(b"\xef\xbb\xbf" + listed.export_public_key().replace(b"\n", b"\r\n"))
    with Host(tmp_path, "--authorized-keys", keys) as host:
        refused = await asyncio.to_thread(host.ssh, stranger, "plain")
        assert (refused.returncode, b"is private" in refused.stderr) == (255, True)
        async with host.terminal(listed, "plain") as player:
            player.send("1\r")
            await player.sees("Your dice")
            host.process.terminate()
            assert await player.status() == 1
            assert "The server is stopping. Your game is saved" in player.text
        assert await asyncio.to_thread(host.process.wait, 30) == 0
        fingerprint = host.greeting.split()[-1]
    assert stat.S_IMODE((tmp_path / "server" / "host_key").stat().st_mode) == 0o600
    assert "Traceback" not in host.log

    with Host(tmp_path, "--authorized-keys", keys, "--guests") as host:
        assert host.greeting.split()[-1] == fingerprint
        assert dice((await host.run(listed, "plain")).stdout)[0] in player.text
        for key in (None, stranger):
            visit = await asyncio.to_thread(host.ssh, key, "plain", input=b"1\n")
            assert (visit.returncode, b"You are a guest" in visit.stdout) == (0, True)
        assert list(host.accounts) == [host.account(listed)]


def serve(*flags, home):
    command = [*ARCO, "serve", *flags]
    environment = {"ARCO_HOME": str(home)}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_a_server_that_cannot_start_says_why(host, tmp_path):
    (tmp_path / "keys").write_text("not a key\n")
    for flags, home, cause in [
        (["--port", "0"], host.home, "another server is using"),
        (["--port", "0", "--authorized-keys", tmp_path / "keys"], tmp_path, "not a list of public"),
        (["--port", str(host.port)], tmp_path, "address already in use"),
    ]:
        done = serve(*flags, home=home)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert cause in done.stderr


def test_without_ptys_serve_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "termios", None)
    done = CliRunner().invoke(main, ["serve", "--port", "0"])
    assert (done.exit_code, "needs ptys" in done.stderr) == (1, True)


async def test_a_full_account_refuses_a_move_and_shows_no_path(host):
    await host.run(key := new_key(), "plain")
    with (host.account(key).home / "ballast").open("wb") as ballast:
        ballast.truncate(100_000_000)
    output = (await host.run(key, "plain", "1\n")).stdout
    assert "your 100 MB on this server are full; delete old runs" in output
    assert str(host.home) not in output
