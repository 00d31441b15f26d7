"""Two people on the full screen, through real clients."""

import asyncio

from tests.ssh.hosting import new_key


async def test_two_meet_in_a_room_and_play_on_after_a_link_drops(host):
    key, room = new_key(), "room Screen-Otters"
    async with host.terminal(new_key(), room, name="Ada") as ada:
        await ada.sees(f"ssh -t -p {host.port} 127.0.0.1 room screen-otters")
        async with host.terminal(key, room, name="Bo") as bo:
            await bo.sees("Ada came first")
            await ada.click("1 Duel")
            await ada.click("▸Kenji")
            await bo.click("Brakka")
            await ada.sees("You play Kenji, against Bo")
            await asyncio.sleep(0.4)  # or the key is taken for mashing
            ada.send("\r")
            await bo.sees("Ada has committed")
            bo.link.abort()
        await ada.sees("Bo is away")
        async with host.terminal(key) as bo:
            await bo.sees("Ada has committed")
            await asyncio.sleep(0.4)
            bo.send("\r")
            await ada.sees("2/40")
