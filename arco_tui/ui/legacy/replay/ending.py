"""The picture of how a game ended: the arena in glory, or at dusk."""

from math import atan2, hypot
from random import Random
from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Calling, Enemy
from arco_tui.run.view import HeroView, RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.replay.lettering import HEIGHT, lettered
from arco_tui.ui.legacy.stage import Stage
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.voyage.status import paint_figure, paint_status
from arco_tui.ui.legacy.widgets.avatar import Outfit, paint_outfit
from arco_tui.ui.legacy.widgets.piece import Piece
from arco_tui.ui.legacy.widgets.pixels import Pixels, in_halves


class Mood(NamedTuple):
    word: str
    glow: str
    letters: tuple[str, str]
    """Their colour at the top and at the foot."""
    face: str
    falling: str = ""


MOODS = {
    "won": Mood("VICTORY", "gold", ("title", "gold"), "glad", "✦*·•✧"),
    "lost": Mood("DEFEAT", "hp", ("title", "hp"), "down", "·˙'"),
    "drawn": Mood("DRAWN", "guard", ("title", "guard"), "calm"),
    "abandoned": Mood("ABANDONED", "faint", ("ink", "dim"), "hurt"),
    None: Mood("AT SEA", "wave", ("title", "wave"), "calm"),
}

_CUP = (
    "..#########..",
    "###+#######o#",
    "#.#+######o.#",
    "#.#+######o.#",
    ".###+####oo#.",
    "....####o....",
    ".....##o.....",
    ".....##o.....",
    "...######o...",
)
_PLAIN_CUP = (" ._____. ", "(|     |)", " \\_   _/ ", "  _) (_  ", " [_____] ")


class Ending(NamedTuple):
    mood: Mood
    epitaph: str
    hero: HeroView | None = None
    slayer: Enemy | Outfit | None = None


def ending_of(view: RunView, lore: Lore, slain_by: str = "") -> Ending:
    who = f"{view.hero.name} the {view.hero.archetype}"
    where = act_label(view.act) + f", floor {view.floor}" * bool(view.floor)
    epitaph = {
        "won": f"{who} is champion of the arena.",
        "lost": f"{who} fell{f' to {slain_by}' * bool(slain_by)} in {where}.",
        "abandoned": f"{who} turned back in {where}.",
    }.get(view.result or "", f"{who} has reached {where}.")
    standing = [each for each in getattr(view.game, "enemies", ()) if not each.gone]
    standing.sort(key=lambda each: each.name != slain_by)
    slayer = _looks(standing[0].enemy, lore) if standing and view.result == "lost" else None
    return Ending(MOODS[view.result], epitaph, view.hero, slayer)


def _looks(id: str, lore: Lore) -> Enemy | Outfit:
    """A rival has no drawing, but a hat and a weapon like the hero."""
    enemy = lore.get(Enemy, id)
    if not enemy.callings:
        return enemy
    hat, weapon = (lore.get(Calling, each) for each in enemy.callings)
    return Outfit(hat.hat, weapon.weapon, hat.id, weapon.id)


class Tableau(Piece[Ending]):
    """Eight rows or more, the last of them the epitaph."""

    def draw(self, canvas: Canvas, ending: Ending) -> None:
        scene, caption = canvas.rows(None, 1)
        mood, large = ending.mood, scene.height >= 10
        side = 24 if large and scene.width >= 120 else 13
        room = scene.width - 2 * side
        scale = 2 if large and 2 * len(lettered(mood.word)[0]) <= room else 1
        letters = lettered(mood.word, bold=True)
        if scale * len(letters[0]) > room:
            letters = lettered(mood.word)
        left, wall, right = scene.columns(side, None, side)
        if scene.solid:
            _paint_arena(scene, mood, letters, scale, side)
        else:
            rows = in_halves(letters) if scene.height < 10 else in_halves(_doubled(letters, scale))
            top = max(0, (scene.height - 1 - len(rows)) // 2)
            scene.art((scene.width - len(rows[0])) // 2, top, rows, mood.letters[1])
            wall.put(0, scene.height - 1, "_n" * wall.width, "stone")
            if mood.word == "VICTORY":
                _stand(right, _PLAIN_CUP, "gold")
        width = 12 if large else 8
        if ending.hero:
            paint_figure(left.part((side - width + 1) // 2, 0, width), ending.hero, mood.face)
        if isinstance(slayer := ending.slayer, Outfit):
            paint_outfit(right.part((side - width) // 2, 0, width), slayer, "glad", True)
        elif slayer:
            grand = side > 22 and len(slayer.large_art) <= scene.height
            _stand(right, (grand and slayer.large_art) or slayer.art, "ink")
        caption.fill("on sand").inset(1).text(
            0, 0, ending.epitaph, "title", align="centre", cut=True
        )


class OverStage(Stage[RunView]):
    """The last shot of a run's replay."""

    def changed(self, before: RunView | None) -> None:
        self.ending, self.tableau = ending_of(self.view, self.sight.lore), Tableau()

    def paint(self, canvas: Canvas) -> None:
        status, picture = canvas.rows(1, None)
        paint_status(status, self.view, self.ui.run)
        self.tableau.paint(picture, self.ending)


def _doubled(rows: list[str], scale: int) -> list[str]:
    return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]


def _stand(canvas: Canvas, art: tuple[str, ...], style: str) -> None:
    width = max(map(len, art), default=0)
    canvas.art((canvas.width - width) // 2, canvas.height - len(art), art, style)


def _paint_arena(canvas: Canvas, mood: Mood, letters: list[str], scale: int, side: int) -> None:
    pixels, glory = Pixels(canvas), mood.word == "VICTORY"
    width, height, middle = pixels.width, pixels.height, pixels.width // 2
    storeys = max(1, (height - HEIGHT * scale - 4) // 8)
    wall = height - 4 * storeys
    for y in range(height):
        for x in range(width):
            near = max(
                0.0, 1 - hypot((x - middle) / (middle - side / 2), (y - height) / height / 1.6)
            )
            ray = glory and int(atan2(height + 6 - y, x - middle) * 7) % 2
            pixels.rows[y][x] = mix("sky", mood.glow, near * (0.6 if ray else 0.4))
    stone = mix("base", "stone", 0.35)
    for storey in range(storeys):
        inset = side + 4 * (storeys - 1 - storey)
        reach = (middle - inset) // 4 * 4
        pixels.box(middle - reach - 1, wall + 4 * storey, 2 * reach + 2, 4, stone)
        for x in range(middle - reach + 1, middle + reach, 4):
            lit = mix("burn", "gold", x * 7 % 5 / 5) if glory else mix("base", mood.glow, 0.15)
            pixels.box(x, wall + 4 * storey + 1, 2, 3, lit)
    x, y = (width - len(letters[0]) * scale) // 2, max(1, (wall - HEIGHT * scale) // 2)
    pixels.sprite(x + 1, y + 1, letters, {"#": "base"}, scale)
    for down, row in enumerate(letters):
        pixels.sprite(x, y + down * scale, [row], {"#": mix(*mood.letters, down / 5)}, scale)
    if glory:
        cup = {"#": "gold", "+": "title", "o": mix("gold", "burn", 0.7)}
        pixels.sprite(width - (side + len(_CUP[0])) // 2 - 1, height - len(_CUP), _CUP, cup)
    pixels.show()
    scatter = Random(5)
    for _ in range(width * canvas.height // 14 if mood.falling else 0):
        x, y = scatter.randrange(width), scatter.randrange(wall // 2)
        role = scatter.choice(("gold", "hype", "good", "freeze") if glory else ("faint",))
        sky = all(row[x].startswith("sky") for row in pixels.rows[2 * y : 2 * y + 2])
        if sky and (side <= x < width - side or y < canvas.height - 9):
            canvas.put(x, y, scatter.choice(mood.falling), role)
