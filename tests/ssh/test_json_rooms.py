"""Programs in rooms, through real clients."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from tests.ssh.hosting import PATIENCE, Host, new_key


class Program:
    def __init__(self, process):
        self.process, self.state = process, None

    async def line(self):
        line = json.loads(await asyncio.wait_for(self.process.stdout.readline(), PATIENCE))
        self.state = self.state if "step" not in line else line
        return line

    async def aside(self):
        return await asyncio.wait_for(self.process.stderr.readline(), PATIENCE)

    def send(self, text):
        self.process.stdin.write(f"{text}\n")


@asynccontextmanager
async def in_room(host, key, words, name="ada"):
    async with host.connect(key, name) as link:
        yield Program(await link.create_process(f"json room {words}"))


@asynccontextmanager
async def pair(host, keys, room, game):
    async with in_room(host, keys[0], f"{room} {game}") as first:
        first.send("hello")
        assert "has not begun" in (await first.line())["error"]
        async with in_room(host, keys[1], f"{room.upper()} ruins", "bo") as second:
            await both(first, second)
            yield first, second


async def both(*programs):
    return [await each.line() for each in programs]


async def step(*programs):
    mover = next(each for each in reversed(programs) if each.state["moves"])
    mover.send(mover.state["moves"][0])
    return await both(*programs)


@pytest.mark.parametrize("game", ["duel", "tavern"])
async def test_two_programs_play_a_game_and_each_can_export_it(host, game):
    keys = new_key(), new_key()
    async with pair(host, keys, f"whole-{game}", game) as (first, second):
        assert [each.state["view"]["viewer"] for each in (first, second)] == [0, 1]
        assert (await host.run(keys[0], "export")).exit_status == 1
        number = 0
        while not first.state["result"]:
            number += 1
            for line in await step(first, second):
                assert (line["game"], line["step"]) == (game, number)
        assert second.state["result"] == first.state["result"]
        assert "/" not in first.state["file"]
        assert (await first.process.wait(timeout=PATIENCE)).exit_status == 0
    for key in keys:
        assert len((await host.run(key, "export")).stdout.splitlines()) == number + 2


async def test_a_refused_move_is_an_error_line_for_its_sender_alone(host):
    async with pair(host, (new_key(), new_key()), "turns", "tavern") as programs:
        waiting, mover = sorted(programs, key=lambda each: len(each.state["moves"]))
        assert waiting.state["moves"] == []
        waiting.send("pass")
        assert "the other player's move" in (await waiting.line())["error"]
        waiting.send("preview pass")
        assert "the other player's move" in (await waiting.line())["error"]
        mover.send("preview pass")
        assert (await mover.line())["preview"]["outcome"] == mover.state["view"]["passing"]
        mover.send("undo")
        assert "no undo" in (await mover.line())["error"]
        third = await host.run(new_key(), "json room turns")
        assert (third.exit_status, third.stdout) == (1, "")
        assert "is taken" in third.stderr
        assert [line["step"] for line in await step(*programs)] == [1, 1]


async def test_a_match_outlives_a_dropped_link_and_a_killed_server(tmp_path):
    keys = new_key(), new_key()
    with Host(tmp_path / "host") as host:
        async with pair(host, keys, "otters", "tavern") as (first, second):
            before, _ = await step(first, second)
            second.process.close()
            assert "bo is away" in await first.aside()
            async with in_room(host, keys[1], "otters") as second:
                assert (await second.line())["step"] == 1
                assert "bo is back" in await first.aside()
                host.process.kill()
    with Host(tmp_path / "host", "--claim-seconds", 0.01) as host:
        async with in_room(host, keys[0], "otters") as first:
            assert await first.line() == before
            await first.aside()
            await asyncio.sleep(0.1)  # after a restart the wait is three times as long
            first.send("claim")
            assert (await first.line())["result"] == "won"
