"""`arco web`."""

import os
import subprocess

from yarl import URL

from arco_tui.hosting.accounts import Account
from tests.ssh.hosting import ARCO, PATIENCE, ROOT, until
from tests.web.site import browser, in_a_fight


async def test_it_opens_ones_own_game_for_a_browser_that_has_its_key(home, catalog):
    home.mkdir()
    log, opened, opener = in_a_fight(Account(home), catalog).file, home / "opened", home / "opener"
    opener.write_text(f"#!/bin/sh\necho \"$1\" > '{opened}'\n")
    opener.chmod(0o700)
    options = {"env": {**os.environ, "BROWSER": str(opener)}, "cwd": ROOT, "text": True}
    with subprocess.Popen([*ARCO, "web", "--port", "0"], stdout=subprocess.PIPE, **options) as arco:
        try:
            printed = URL(arco.stdout.readline().split()[-1])
            ticket = URL(await until(lambda: opened.exists() and opened.read_text().strip()))
            url = str(printed.origin())
            async with browser(url) as own, browser(url) as stranger:
                assert (await own.get(ticket.path_qs)).status == 200
                for path in ("/", "/?key=guess", ticket.path_qs, f"/log/{log.name}"):
                    assert (await stranger.get(path)).status == 403
                async with browser(url, {"arco-own": "x" * 43}) as forger, forger.tab() as tab:
                    assert "with its key" in (await tab.ending())["message"]
                async with own.tab() as first:
                    await first.sees("turn 1")
                    await first.send("\x1ae")  # Ctrl+Z has no shell to go to
                    await first.sees("turn 2")
                    async with own.tab() as second:
                        assert (await first.ending())["cause"] == "moved"
                        await second.sees("turn 2")
                assert (await own.get(f"/log/{log.name}")).body == log.read_bytes()
                assert (await stranger.get(printed.path_qs)).status == 200
            assert not (home / "server").exists()
        finally:
            arco.terminate()
        assert arco.wait(PATIENCE) == 0
