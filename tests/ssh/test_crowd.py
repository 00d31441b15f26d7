"""Many at once, and a server that goes on when things are taken from under it."""

import asyncio
import os
import shutil
import signal

from scripts.burst import burst
from tests.ssh.conftest import MOD
from tests.ssh.hosting import Host, new_key, running, unruly, until

TOO_MANY = b"Too many people are logging in; try again."


async def test_all_of_a_burst_get_in(tmp_path):
    with unruly(tmp_path) as host:
        assert await burst(host.port, 100) == []
        assert len(list(host.accounts)) == 100


async def test_two_hundred_may_be_logging_in_and_then_the_first_is_told_to_go(tmp_path):
    with unruly(tmp_path) as host:
        links = []
        for _ in range(201):
            assert "Too many" not in host.log
            links.append(await asyncio.open_connection("127.0.0.1", host.port))
            assert (await links[-1][0].readline()).startswith(b"SSH-2.0-Arco")
        assert TOO_MANY in await links[0][0].read()
        await until(lambda: "Too many" in host.log)
        assert host.log.count("Too many") == 1
        assert (await host.run(new_key(), "plain")).stdout == "ready\n"
        for _, writer in links:
            writer.close()


async def test_a_new_key_that_comes_many_times_at_once_has_one_account(tmp_path):
    with unruly(tmp_path, sessions_per_key=12) as host:
        async with host.connect(new_key()) as link:
            done = await asyncio.gather(*(link.run("help") for _ in range(12)))
        assert [each.exit_status for each in done] == [0] * 12
        assert len(list(host.accounts)) == 1


async def test_play_goes_on_without_the_temporary_folder_or_the_fork_server(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    (tmp_path / "mods").mkdir()
    (tmp_path / "mods" / "bosun.toml").write_text(MOD)
    ada = new_key()
    with Host(tmp_path) as host:
        shutil.rmtree(temporary)
        async with host.terminal(ada, "plain") as stale, host.terminal(new_key(), "plain") as other:
            await until(lambda: stale.output and other.output)
            orphans = host.processes()
            assert len(orphans) == 2
            os.kill(host.fork_server(), signal.SIGKILL)
            stale.send("1\r")
            await stale.sees("Your dice")

            assert "The Bosun" in (await host.run(new_key(), "plain tavern")).stdout
            assert "Your dice" in (await host.run(ada, "plain")).stdout  # so its log was let go
            assert await stale.status() == 1
            assert "your game has moved there" in stale.text
            other.send("\x04")
            assert await other.status() == 0
        await until(lambda: not any(map(running, orphans)))
    assert host.log.count("the fork server is gone") == 1
    assert "Traceback" not in host.log
