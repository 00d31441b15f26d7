"""A real browser, and the game's page in it as a person would use it."""

import asyncio
import os
import shutil
from pathlib import Path

PATIENCE = 30
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

_ROWS = """async () => {
  const { terminal } = await import("/static/main.js");
  const row = (_, y) =>
    terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols);
  return Array.from({ length: terminal.rows }, row);
}"""


async def launch(playwright):
    names = os.environ.get("ARCO_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or name it in $ARCO_CHROMIUM"
    return await playwright.chromium.launch(executable_path=program, args=_QUIET)


class Game:
    def __init__(self, page):
        self.page, self.complaints, self.requests = page, [], []
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))

    @classmethod
    async def open(cls, context, url):
        game = cls(await context.new_page())
        await game.page.goto(url)
        return game

    async def rows(self):
        return await self.page.evaluate(_ROWS)

    async def text(self):
        return "\n".join(await self.rows())

    async def sees(self, text):
        """The first cell of that text, once it is there."""
        for _ in range(PATIENCE * 20):
            for y, row in enumerate(await self.rows()):
                if text in row:
                    return row.index(text), y
            await asyncio.sleep(0.05)
        raise AssertionError(f"{text!r} never came:\n{await self.text()}")

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def point(self, place):
        """The middle of a cell, or of the first cell of some text."""
        x, y = await self.sees(place) if isinstance(place, str) else place
        rows, box = await self.rows(), await self.page.locator(".xterm-screen").bounding_box()
        width, height = box["width"] / len(rows[0]), box["height"] / len(rows)
        return {"x": box["x"] + (x + 0.5) * width, "y": box["y"] + (y + 0.5) * height}

    async def tap(self, place):
        await self.point(place)
        await asyncio.sleep(0.35)  # a tap at once on a new screen is taken for mashing
        await self.page.touchscreen.tap(**await self.point(place))

    async def slide(self, start, end, rest=0, steps=8):
        """One finger, which may rest before it moves."""
        start, end = await self.point(start), await self.point(end)
        finger = await self.page.context.new_cdp_session(self.page)

        async def touch(kind, *points):
            await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        await touch("touchStart", start)
        await asyncio.sleep(rest)
        for step in range(1, steps + 1):
            here = {axis: start[axis] + (end[axis] - start[axis]) * step / steps for axis in "xy"}
            await touch("touchMove", here)
        await touch("touchEnd")
        await finger.detach()

    async def photograph(self, name):
        if folder := os.environ.get("ARCO_SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder, f"{name}.png"), scale="css")
