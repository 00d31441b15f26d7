"""The full screen over SSH."""

import os
import re
import signal
import subprocess

import pytest

from arco_tui.hosting import terminal
from arco_tui.journal.history import summaries
from tests.ssh.hosting import PATIENCE, new_key, picture, read_until, until

QUIT, ESCAPE = "\x11", "\x1b"
LEAVE_SCREEN, SHOW_CURSOR = "\x1b[?1049l", "\x1b[?25h"


def test_openssh_brings_its_own_terminal_and_gets_it_back_tidy(host):
    ours, theirs = os.openpty()
    terminal.resize(ours, 60, 20)
    command = host.openssh(new_key(), options=["-o", "SetEnv=COLORTERM=truecolor"])
    environment = {**os.environ, "TERM": "xterm-256color"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True
    ) as client:
        try:
            read_until(ours, "60×20")
            terminal.resize(ours, 100, 30)
            client.send_signal(signal.SIGWINCH)
            assert b"38;2;" in read_until(ours, "Leaderboards")
            os.write(ours, QUIT.encode())
            goodbye = read_until(ours, "closed").decode(errors="replace")
            assert client.wait(PATIENCE) == 0
        finally:
            client.kill()
            os.close(ours)
            os.close(theirs)
    assert LEAVE_SCREEN in goodbye
    assert SHOW_CURSOR in goodbye


async def test_the_mouse_and_escape_work_in_the_clients_own_colours(host):
    async with host.terminal(new_key(), name="[red]Ada") as player:
        await player.click("Account")
        await player.sees("Others may watch")
        await player.sees("[red]Ada")
        player.send(ESCAPE)
        await until(lambda: "Others may watch" not in player.text)
        assert "38;5;" in player.output
        assert "38;2;" not in player.output


async def test_a_dropped_link_comes_back_to_the_same_fight(host):
    key = new_key()
    fight = await host.run(key, "plain", "1\n")
    enemy = re.findall(r"^(?:\d )?(.+?): \d+ of \d+ HP", fight.stdout, re.M)[1]
    async with host.terminal(key) as player:
        await player.click("Continue")
        await player.sees(enemy)
        player.link.abort()
    await until(lambda: not host.processes())
    async with host.terminal(key) as player:
        await player.sees(enemy)
        player.send(QUIT)
        assert await player.status() == 0
    assert [run.step for run in summaries(host.account(key).runs)] == [1]
    async with host.terminal(key) as player:
        await player.sees("Leaderboards")


async def test_a_watcher_follows_a_game_until_its_player_opts_out(host):
    key = new_key()
    async with (
        host.terminal(key, "plain tavern", name="Juno") as player,
        host.terminal(new_key(), size=(120, 36)) as watcher,
    ):
        await watcher.click("Watch others")
        await watcher.click("Juno")
        await watcher.sees("deal 1 of 12")
        player.send("pass\r")
        await watcher.sees("deal 2 of 12")
        await host.run(key, "private")
        await watcher.sees("no longer wants to be watched")
        assert "deal 2 of 12" not in watcher.text


@pytest.mark.parametrize(("rows", "columns"), [(200, 500), (999_999_999, 999_999_999)])
async def test_a_size_reported_among_the_keys_is_limited_too(host, rows, columns):
    async with host.terminal(new_key()) as player:
        await player.sees("Leaderboards")
        player.output = ""
        # A packet each, but for Esc, which by itself is a key once 25 ms have passed.
        for packet in ("\x1b[", *f"48;{rows};{columns};0;0t"):
            player.send(packet)
        await until(lambda: "\x1b[150;1H" in player.output or player.output.count("\n") >= 149)
        player.send(QUIT)
        assert await player.status() == 0
    lines = picture(player.output.partition(LEAVE_SCREEN)[0]).split("\n")
    assert (max(map(len, lines)), len(lines)) == (400, 150)
