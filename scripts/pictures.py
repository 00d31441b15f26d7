"""Draw the README's pictures from the real game, at moments of the first demo.

python scripts/pictures.py
"""

import asyncio
import os
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from typing import cast

from rich.segment import Segment

from arco_tui.content.loader import builtin
from arco_tui.engine.places import bundled
from arco_tui.games.arena.view import ArenaView
from arco_tui.journal.folders import logs_in
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run.game import Run
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.art.words import cells
from arco_tui.ui.screens.navigation import Play

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (140, 40)
WIDE, TALL = 9, 18
FONT = "DejaVu Sans Mono,Menlo,Consolas,monospace"

# Fonts leave seams between block characters, so these are drawn as (x, y, width, height).
TOP, BOTTOM, LEFT, RIGHT = (0, 0, 1, 0.5), (0, 0.5, 1, 0.5), (0, 0, 0.5, 1), (0.5, 0, 0.5, 1)
BLOCKS = {"█": [(0, 0, 1, 1)], "▀": [TOP], "▄": [BOTTOM], "▌": [LEFT], "▐": [RIGHT]}
BLOCKS |= {"▛": [TOP, LEFT], "▜": [TOP, RIGHT], "▙": [BOTTOM, LEFT], "▟": [BOTTOM, RIGHT]}
BLOCKS |= {"▘": [(0, 0, 0.5, 0.5)], "▝": [(0.5, 0, 0.5, 0.5)]}
BLOCKS |= {"▖": [(0, 0.5, 0.5, 0.5)], "▗": [(0.5, 0.5, 0.5, 0.5)]}


def svg(lines: list[list[Segment]]) -> str:
    papers, inks = [], []
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in Segment.simplify(line):
            inked = style.color or style.bgcolor  # blank space has no ink
            pen, page = (colour.get_truecolor().hex for colour in (inked, style.bgcolor))
            if style.reverse:
                pen, page = page, pen
            glyphs = list(enumerate(cells(text), x))
            papers.append(rect(x, y, len(glyphs), 1, page))
            inks += marks(glyphs, y, pen, bool(style.bold))
            x += len(glyphs)
    size = f"0 0 {SIZE[0] * WIDE} {SIZE[1] * TALL}"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" font-family="{FONT}"'
    opening += ' font-size="15" shape-rendering="crispEdges">'
    return "\n".join([opening, "".join(papers), "".join(inks), "</svg>\n"])


def rect(x: float, y: float, width: float, height: float, fill: str) -> str:
    box = f'x="{x * WIDE:g}" y="{y * TALL:g}" width="{width * WIDE:g}" height="{height * TALL:g}"'
    return f'<rect {box} fill="{fill}"/>'


def marks(glyphs: list[tuple[int, str]], y: int, pen: str, bold: bool) -> Iterator[str]:
    for x, glyph in glyphs:
        for block in BLOCKS.get(glyph, ()):
            yield rect(x + block[0], y + block[1], block[2], block[3], pen)
    for lettered, run in groupby(glyphs, key=lambda each: each[1] not in (" ", *BLOCKS)):
        if lettered:
            places, letters = zip(*run, strict=True)
            at = f'x="{" ".join(str(x * WIDE) for x in places)}" y="{y * TALL + 14}"'
            weight = ' font-weight="bold"' * bold
            yield f'<text {at} fill="{pen}"{weight}>{escape("".join(letters))}</text>'


def combo_in_hand(run: Run) -> str | None:
    """The key of a card that would land a combo, in a lively fight."""
    view = run.hosted.view() if run.hosted else None
    if not isinstance(view, ArenaView) or view.choice or len(view.hand) < 4 or view.hype < 6:
        return None
    lively = sum(enemy.hp > 15 for enemy in view.enemies) > 1 and len(view.dice) > 2
    landing = [n for n, held in enumerate(view.hand, 1) if held.combo and held.plays]
    return str(landing[0]) if lively and landing else None


SUBJECTS: dict[str, Callable[[Run], str | None]] = {
    "fight": combo_in_hand,
    "chart": lambda run: "" if run.scene == "map" and run.state.floor == 1 else None,
    "draft": lambda run: "" if run.scene == "draft" and run.state.floor > 1 else None,
}
"""Each gives the key to press for its picture, or None while it is not the moment."""


async def shoot(name: str, session: Session, key: str) -> None:
    """Textual's own screenshots leave seams in the sprites, and load a font from the web."""
    app = ArcoApp(Play(session))
    app.settings.animation, app.settings.hints = "off", False
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause(1)
        await pilot.press(*key)
        await pilot.pause(1)
        lines = [list(strip) for strip in app.screen._compositor.render_strips()]
    (FOLDER / f"{name}.svg").write_text(svg(lines), "utf-8")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    replay = Replay(min(logs_in(bundled("saves"))))
    for name, subject in SUBJECTS.items():
        moments = ((step, subject(cast(Run, replay.game_at(step)))) for step in replay.path)
        step, key = next((step, key) for step, key in moments if key is not None)
        with replay.take_over(step, builtin()) as session:
            asyncio.run(shoot(name, session, key))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ARCO_HOME=home, COLORTERM="truecolor")
        main()
