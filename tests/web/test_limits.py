"""Private servers, limits and stopping, around a stand-in for the game."""

import asyncio
import json
import sys

import pytest
from yarl import URL

from arco_tui.hosting.sharing import Sharing
from tests.ssh.hosting import new_key, until
from tests.web.site import Site, finished


def stand_in(home, keys="", guests="", **limits):
    command = sys.executable, "-m", "tests.web.stand_in"
    return Site(home, json.dumps(limits), keys, guests, command=command)


async def test_a_private_server_takes_a_browser_only_by_a_listed_keys_code(tmp_path):
    key, keys = new_key(), tmp_path / "keys"
    keys.write_bytes(key.export_public_key())

    async def is_let_in(browser):
        async with browser.tab() as tab:
            await until(lambda: tab.output or tab.said)
            assert tab.output or (await tab.ending())["cause"] == "private"
        assert (await browser.get("/boards")).status == (200 if tab.output else 403)
        return bool(tab.output)

    with stand_in(tmp_path, keys) as site:
        async with site.browser(site.player()[0]) as from_its_public_days:
            assert not await is_let_in(from_its_public_days)
        async with site.browser() as browser:
            assert "This server is private" in (await browser.get("/link")).html
            assert not await is_let_in(browser)
            await browser.enter_code((await site.run(key, "link")).stdout.split()[-1])
            assert await is_let_in(browser)
            keys.write_bytes(new_key().export_public_key())
            assert not await is_let_in(browser)


async def test_guests_and_viewers_are_held_to_the_limits_and_told_of_a_stop(tmp_path, catalog):
    (keys := tmp_path / "keys").write_bytes(new_key().export_public_key())
    with stand_in(tmp_path, keys, "guests", sessions_per_key=2) as site:
        _, owner = site.player()
        path = f"/replay/{Sharing(site.accounts).share(owner, finished(owner, catalog))}"
        async with site.browser() as browser:
            await browser.get("/")
            async with browser.tab() as guest, browser.tab(path, width=999) as viewer:
                await guest.sees("ready")
                await viewer.send("size\n")
                await viewer.sees("size 400x24")
                (account,) = set(site.accounts) - {owner}
                assert account.guest
                assert (await browser.get(f"/log/{finished(account, catalog).name}")).status == 200
                async with browser.tab(path) as third:
                    assert "has 2 sessions open" in (await third.ending())["message"]
                site.process.terminate()
                assert [(await t.ending())["cause"] for t in (guest, viewer)] == ["passing"] * 2
        assert site.process.wait(10) == 0
        assert list(site.accounts) == [owner]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"login_seconds": 1, "idle_seconds": 3, "new_accounts": [1, 60]}
    with stand_in(tmp_path_factory.mktemp("strict"), **limits) as site:
        yield site


@pytest.mark.parametrize("message", ["{", '["stdin", 1]', '["resize", {"width": -1}]', "[[[]]]"])
async def test_a_message_that_makes_no_sense_ends_the_session(strict, message):
    async with strict.browser(strict.player()[0]) as browser, browser.tab() as tab:
        await tab.socket.send_str(message)
        assert "makes no sense" in (await tab.ending())["message"]


async def test_a_message_that_is_too_large_ends_the_session(strict):
    async with strict.browser(strict.player()[0]) as browser, browser.tab() as tab:
        await tab.send("x" * 64_000)
        await tab.ending()
        assert tab.socket.close_code == 1009


async def test_a_resize_reaches_the_game_and_pings_do_not_keep_it_awake(strict):
    async with strict.browser(strict.player()[0]) as browser, browser.tab() as tab:
        await tab.socket.send_json(["resize", {"width": 100, "height": 30}])
        await tab.send("size\n")
        await tab.sees("size 100x30")
        async with asyncio.timeout(20):
            while not any(each[0] == "end" for each in tab.said):
                await tab.socket.send_json(["ping"])
                await asyncio.sleep(0.3)
        assert "3 seconds idle" in (await tab.ending())["message"]


async def test_newcomers_are_counted_by_address_and_play_in_one_tab(strict):
    async with strict.browser() as one, strict.browser() as other:
        await one.get("/")
        await other.get("/")
        async with one.tab() as first:
            await first.sees("ready")
            async with one.tab() as second:
                assert (await first.ending())["cause"] == "moved"
                await second.sees("ready")
                async with other.tab() as refused:
                    assert "1 new player" in (await refused.ending())["message"]


async def test_all_that_textual_serves_client_sends_is_understood(strict):
    async with strict.browser(strict.player()[0]) as browser, browser.tab() as tab:
        for message in (["blur"], ["focus"], ["ping", "123"], ["stdin", "size\n"]):
            await tab.socket.send_json(message)
        await tab.sees("size 80x24")
        assert tab.said == [["pong", "123"]]


async def test_a_tabs_name_replaces_no_other_browsers_session(strict):
    ada, ben = (strict.browser(strict.player()[0]) for _ in range(2))
    async with ada as one, ben as other, one.tab(tab="same") as first:
        await first.sees("ready")
        async with other.tab(tab="same") as second:
            await second.sees("ready")
            await first.send("size\n")
            await first.sees("size 80x24")


UNSENT_FORM = (
    b"POST /link HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nContent-Length: 9\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\n"
)


@pytest.mark.parametrize("start", [b"GET / HT", UNSENT_FORM], ids=["page", "form"])
async def test_a_connection_that_never_ends_its_request_is_closed(strict, start):
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(strict.url).port)
    writer.write(start)
    assert await asyncio.wait_for(reader.read(), 10) == b""
    writer.close()
