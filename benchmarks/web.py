"""The page's first paint in a real browser, and fifty players by websocket. Linux only.

python benchmarks/web.py [PLAYERS] [SECONDS]

It needs Chromium and Playwright, as `make test-browser` does. The players are those of ssh.py, with
aiohttp's client in place of asyncssh's. The browser is closed before they begin.
"""

import asyncio
import statistics
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright

from arco_tui.web.front import new_token
from rig import PAINTED, report
from ssh import Player, load, serving

sys.path.append(str(Path(__file__).resolve().parents[1]))
from tests.browser.chromium import DESKTOP, PHONE, launch

LOADS = 5
UNTIL_PAINTED = """async (word) => {
  const { terminal } = await import("/static/main.js");
  const foot = () => terminal.buffer.active.getLine(terminal.rows - 1).translateToString();
  while (!foot().includes(word)) await new Promise((resolve) => terminal.onRender(resolve));
  await new Promise(requestAnimationFrame);
  return performance.now();
}"""
"""Milliseconds from the start of the navigation until the menu's last row has been drawn."""


class BrowserPlayer(Player):
    def new_key(self) -> bytes:
        self.token = new_token()
        return f"browser {self.token}".encode()

    async def open(self, port: int, stack: AsyncExitStack) -> None:
        http = await stack.enter_async_context(aiohttp.ClientSession(cookies={"arco": self.token}))
        opening = http.ws_connect(f"http://127.0.0.1:{port}/?width=80&height=24")
        self._socket = await stack.enter_async_context(opening)

    async def read(self) -> bytes:
        message = await self._socket.receive()
        return message.data if message.type is aiohttp.WSMsgType.BINARY else b""

    async def write(self, key: str) -> None:
        await self._socket.send_json(["stdin", key])


async def first_paints(port: int) -> dict[str, float]:
    """Each load is a newcomer's, with an empty cache."""
    figures = {}
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for name, device in (("desktop", DESKTOP), ("phone", PHONE)):
            times = []
            for _ in range(LOADS):
                page = await browser.new_page(**device)
                await page.goto(f"http://127.0.0.1:{port}/", wait_until="domcontentloaded")
                times.append(await page.evaluate(UNTIL_PAINTED, PAINTED.decode()))
                await page.close()
            figures[f"{name}_page_median_ms"] = statistics.median(times)
            figures[f"{name}_page_most_ms"] = max(times)
    return figures


def measure(count: int = 50, seconds: int = 33) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home, serving(Path(home), web=True) as (port, server):
        pages = asyncio.run(first_paints(port))
        return pages | asyncio.run(load(Path(home), port, server, count, seconds, BrowserPlayer))


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:3])))
