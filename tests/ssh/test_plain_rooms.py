"""The plain mode in a room, through real clients."""

import asyncio

from tests.ssh.hosting import PATIENCE, new_key

PASSES = "pass\n" * 30


async def hears(process, words):
    return await asyncio.wait_for(process.stdout.readuntil(words), PATIENCE)


async def test_a_dropped_player_comes_back_and_a_piped_script_waits_its_turn(host):
    key = new_key()
    async with host.connect(key) as link:
        ada = await link.create_process("plain room herons")
        ada.stdin.write("tavern\n\n\n")
        await hears(ada, "Waiting for another player.")
        script = asyncio.create_task(host.run(new_key(), "plain room HERONS", "\n" + PASSES, "bo"))
        await hears(ada, "The Tavern, deal 1")
        link.abort()
    back = await host.run(key, "plain", PASSES)
    for heard in (back.stdout, (await script).stdout):
        assert "Your move." in heard and "Type rematch" in heard
