"""Shared replays, the boards' page and downloads, on the real server."""

import re

from arco_tui.hosting.boards import BoardIndex
from arco_tui.hosting.sharing import Sharing
from arco_tui.hosting.storage import id_of_file
from tests.ssh.hosting import new_key
from tests.web.site import PUBLIC, finished, in_a_fight

NAME = '<img src=x>"&'


async def test_a_link_from_ssh_opens_for_anyone_until_it_is_withdrawn(site, visit, catalog):
    key = new_key()
    name = id_of_file(finished(site.accounts.create(key.public_data, NAME), catalog))
    assert "share [NAME" in (await site.run(key, "help")).stdout
    link = (await site.run(key, f"share {name} 1")).stdout.strip()
    path, before = re.fullmatch(rf"{PUBLIC}(/replay/\w+)\?step=1", link)[1], list(site.accounts)
    async with visit() as browser:
        page = await browser.get(path)
        assert re.search(r'og:title" content="\w+ the \w+ gave up in act 1, floor 1', page.html)
        assert "<img" not in page.html
        assert "&lt;img src=x&gt;" in page.html
        async with browser.tab(path, step=1) as tab:
            await tab.sees("Next: Abandon")
            await tab.send("x")
            await tab.sees("can only be watched")
            await tab.send("\x10Main menu\r")  # by the palette: it must not lead into the game
            assert await tab.ending() == {"cause": "", "message": ""}
            assert "New run" not in tab.output.decode()
        assert (browser.token, list(site.accounts)) == ("", before)

        assert (await site.run(key, f"withdraw {name}")).exit_status == 0
        assert (await browser.get(path)).status == 404
        async with browser.tab(path) as tab:
            assert "withdrawn" in (await tab.ending())["message"]


async def test_the_boards_are_plain_html_with_links_to_what_is_open(site, visit, catalog):
    _, account = site.player(NAME)
    log = finished(account, catalog)
    BoardIndex(site.accounts).refresh(account)
    async with visit() as browser:
        page = (await browser.get("/boards")).html
        assert "<script" not in page
        assert "<img" not in page
        (path,) = re.findall(rf"/replay/{account.id}\w+", page)
        assert (await browser.get(path)).status == 200
        Sharing(site.accounts).withdraw(account, log)
        page = (await browser.get("/boards", params={"day": "x", "season": "9" * 30})).html
        assert "&lt;img src=x&gt;" in page
        assert account.id not in page


async def test_a_player_downloads_only_their_own_finished_logs(site, visit, catalog):
    token, account = site.player()
    log, unfinished = finished(account, catalog), in_a_fight(account, catalog).file
    async with visit(token) as owner, visit(site.player()[0]) as other, visit() as nobody:
        own = await owner.get(f"/log/{log.name}")
        assert (own.body, own.headers["Content-Disposition"]) == (log.read_bytes(), "attachment")
        assert (await owner.get(f"/log/{unfinished.name}")).status == 403
        assert (await owner.get("/log/..%2Fprofile.json")).status == 404
        for browser in (other, nobody):
            assert (await browser.get(f"/log/{log.name}")).status == 404
