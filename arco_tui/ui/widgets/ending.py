"""The picture of how a game ended, with the hero and whoever won."""

from typing import NamedTuple

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.fighters import Enemy
from arco_tui.run.view import RunView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ending import BANNERS, NARROWEST, Banner, paint_scenery
from arco_tui.ui.art.portraits import Portrait, paint_portrait, sprite_of
from arco_tui.ui.art.words import GLUE, Words, joined
from arco_tui.ui.text.captions import act_label
from arco_tui.ui.text.entries import enemy_portrait
from arco_tui.ui.widgets.hero import portrait_of
from arco_tui.ui.widgets.picture import Picture


class Ending(NamedTuple):
    banner: Banner
    epitaph: str
    hero: Portrait | None = None
    slayer: Portrait | None = None


class EndingPicture(Picture[Ending]):
    """Eight rows or more, the last of them the epitaph."""

    def draw(self, canvas: Canvas, ending: Ending) -> None:
        scene, caption = canvas.rows(None, 1)
        side = other = 28 if scene.height >= 10 and scene.width >= 120 else 13
        if ending.slayer:
            most = scene.width - side - NARROWEST - 2
            sprite = sprite_of(ending.slayer, self.app.catalog, most, scene.height)
            other = max(side, len(sprite[0]) + 2) if sprite else side
        paint_scenery(scene, ending.banner, self.app.catalog, side, other)
        left, _, right = scene.columns(side, None, other)
        for place, who in ((left, ending.hero), (right, ending.slayer)):
            if who:
                paint_portrait(place, who, self.app.catalog, self.app.look)
        caption = caption.fill("on sand").inset(1)
        caption.text(0, 0, ending.epitaph, "title", align="centre", cut=True)


def tally(view: RunView) -> Words:
    """The score's parts, unless it is all of one."""
    parts = [
        [(f"{name} ".replace(" ", GLUE), "dim"), (f"{points:,}", "hype")]
        for name, points in view.score_items
    ]
    return joined(parts, [(f" +{GLUE}", "dim")]) if parts[1:] else ""


def ending_of(view: RunView, lore: Lore, slain_by: str = "") -> Ending:
    hero, banner = view.hero, BANNERS[view.result]
    who = f"{hero.name} the {hero.archetype}"
    where = act_label(view.act) + f", floor {view.floor}" * bool(view.floor)
    epitaph = {
        "won": f"{who} has conquered the arena.",
        "lost": f"{who} fell{f' to {slain_by}' * bool(slain_by)} in {where}.",
        "abandoned": f"{who} turned back in {where}.",
    }.get(view.result or "", f"{who} has reached {where}.")
    standing = [each for each in getattr(view.game, "enemies", ()) if not each.gone]
    standing.sort(key=lambda each: each.name != slain_by)
    slayer = None
    if standing and view.result == "lost":
        slayer = enemy_portrait(lore.get(Enemy, standing[0].enemy), lore, "glad")
    return Ending(banner, epitaph, portrait_of(hero, banner.face), slayer)
