"""Accounts, cookies and sessions, through the real server's websockets."""

from hashlib import sha256

from tests.ssh.hosting import new_key, until
from tests.web.site import PUBLIC, in_a_fight

MOUSE_MOVE, FOCUS, DOWN = "\x1b[<35;10;10M", "\x1b[I", "\x1b[B"


async def test_an_account_is_made_at_first_play_and_kept_by_a_hashed_cookie(site, visit):
    before = list(site.accounts)
    async with visit() as browser:
        for path in ("/", "/watch", "/room/otters", "/boards", "/link"):
            assert (await browser.get(path)).status == 200
        cookie = (await browser.get("/")).cookies["arco"]
        assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
        async with browser.tab() as tab:
            await tab.sees("New run")
            await tab.send(MOUSE_MOVE + FOCUS)
            await tab.socket.send_json(["ping"])
            await until(lambda: ["pong"] in tab.said)
            assert list(site.accounts) == before
            await tab.send(DOWN)
            account = await until(lambda: site.account_of(browser.token))
        assert set(site.accounts) == {*before, account}
        key = site.accounts.root / "keys" / sha256(f"browser {browser.token}".encode()).hexdigest()
        assert key.read_text() == account.id
        files = [key, *account.home.glob("*.json"), site.home / "log.txt"]
        assert not any(browser.token in file.read_text() for file in files)


async def test_a_second_tab_takes_the_fight_over_and_the_first_stays_away(site, visit, catalog):
    token, account = site.player()
    in_a_fight(account, catalog)
    async with visit(token) as browser, browser.tab(tab="first") as first:
        await first.sees("turn 1")
        await first.send("e")
        await first.sees("turn 2")
        async with browser.tab(tab="second") as second:
            assert (await first.ending())["cause"] == "moved"
            await second.sees("turn 2")
            async with browser.tab(tab="first", again="true") as unasked:
                assert (await unasked.ending())["cause"] == "moved"
            async with browser.tab(tab="second", again="true") as after_a_drop:
                await after_a_drop.sees("turn 2")


async def test_a_code_joins_a_browser_and_a_key_in_either_direction(site, visit):
    key = new_key()
    offered = await site.run(key, "link")
    assert f"{PUBLIC}/link" in offered.stderr
    async with visit() as browser:
        assert "That code is wrong" in (await browser.enter_code("AAAA")).html
        code = offered.stdout.split()[-1]
        joined = await browser.enter_code(f" {code.lower()} ", params={"next": "/room/otters"})
        assert joined.url.path == "/room/otters"
        assert site.account_of(browser.token) == site.account(key)

    (_, account), other = site.player(), new_key()
    assert (await site.run(other, f"link {site.accounts.offer_link(account)}")).exit_status == 0
    assert site.account(other) == account


async def test_a_code_leads_on_only_to_a_page_of_the_server(site, visit):
    code = site.accounts.offer_link(site.player()[1])
    async with visit() as browser:
        options = {"params": {"next": "//elsewhere.test/"}, "allow_redirects": False}
        assert (await browser.enter_code(code, **options)).headers["Location"] == "/"


async def test_guessing_codes_is_limited(visit):
    async with visit() as browser:
        answers = [(await browser.enter_code("AAAA")).html for _ in range(11)]
    assert ["may try 10 codes" in each for each in answers] == [False] * 10 + [True]


async def test_a_room_makes_its_account_at_once_but_an_address_makes_only_so_many(site, visit):
    for name in ("one", "two", "three"):
        async with visit() as browser:
            await browser.get("/")
            async with browser.tab(f"/room/{name}") as tab:
                if name != "three":
                    await tab.sees(f"{PUBLIC}/room/{name}")
                else:
                    assert "2 new accounts in 60 minutes" in (await tab.ending())["message"]
            assert bool(site.account_of(browser.token)) == (name != "three")


async def test_the_stands_have_the_menu_behind_them(site, visit):
    async with visit(site.player()[0]) as browser, browser.tab("/watch") as tab:
        await tab.sees("The stands")
        await tab.send("\x1b")
        await tab.sees("New run")


async def test_a_browser_that_keeps_no_cookie_is_told(visit):
    async with visit() as browser, browser.tab() as tab:
        assert "cookie" in (await tab.ending())["message"]
