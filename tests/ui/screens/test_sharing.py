import json
import re

import pytest

from arco_tui.ui.screens.navigation import Open
from tests.ssh.club import Club
from tests.ui.driving import driving


@pytest.fixture
def club(tmp_path, catalog):
    return Club(tmp_path / "server", catalog)


async def test_history_shares_a_link_at_a_step_and_withdraws_it(club):
    lobby = club.join("Ada")
    lobby.site, log = "https://arco.test", club.finish(lobby, "tavern")
    with club.process_of(lobby):
        async with driving(Open("history"), lobby=lobby) as game:
            assert "Download" not in await game.press("a")
            link = re.search(r"https://arco.test/replay/\w+", await game.press("enter"))[0]
            assert game.app.clipboard == link == lobby.share(log)
            await game.press("escape", "r", "end", "a", "2")
            assert f"{link}?step={game.app.screen_stack[-2].frame.step}" in await game.press(
                "enter"
            )
            assert "withdrawn" in await game.press("3", "enter")
            assert not lobby.has_link(log)


async def test_with_no_site_nothing_is_offered(club):
    lobby = club.join("Ada")
    log = club.finish(lobby, "tavern")
    with club.process_of(lobby):
        async with driving(Open("summary", {"log": log}), lobby=lobby) as game:
            assert "hare" not in await game.press("a")


async def test_in_a_browser_the_summary_downloads_the_log(club, monkeypatch):
    lobby, sent = club.join("Ada"), []
    log = club.finish(lobby, "tavern")
    monkeypatch.setenv("TERM_PROGRAM", "arco-web")
    monkeypatch.setattr(
        "arco_tui.ui.widgets.base_app.write_to_terminal", lambda _, s: sent.append(s)
    )
    with club.process_of(lobby):
        async with driving(Open("summary", {"log": log})) as game:
            assert "a share" in game.text
            await game.press("a", "enter")
    assert sent == [f"\x1b]7770;{json.dumps(['download', f'/log/{log.name}'])}\x07"]
