import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.browser.chromium import DESKTOP, Game, launch
from tests.web.site import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest_asyncio.fixture(loop_scope="session")
async def browse(chromium):
    """Opens an address in a browser of its own. No script may fail, or ask another host."""
    opened = []

    async def open(url, token="", device=DESKTOP):
        context = await chromium.new_context(**device)
        if token:
            await context.add_cookies(
                [{"name": "arco", "value": token, "domain": "127.0.0.1", "path": "/"}]
            )
        opened.append((url, await Game.open(context, url)))
        return opened[-1][1]

    yield open
    for url, game in opened:
        await game.page.context.close()
        assert [each for each in game.complaints if "WebSocket connection" not in each] == []
        assert {each.split("/")[2] for each in game.requests} == {url.split("/")[2]}
