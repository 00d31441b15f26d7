"""The hero of a run, with health and stats."""

from msgspec.structs import asdict

from arco_tui.content.schemas.sprites import Mood
from arco_tui.run.view import HeroView, RunView
from arco_tui.ui.art.avatar import Outfit
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import Portrait, paint_portrait
from arco_tui.ui.widgets.picture import Picture


def portrait_of(hero: HeroView, mood: Mood = "calm") -> Portrait:
    _, hat, weapon = hero.id.split(":")
    return Portrait(outfit=Outfit(hero.hat, hero.weapon, hat, weapon), mood=mood)


class HeroPanel(Picture[RunView]):
    DEFAULT_CSS = "HeroPanel { height: 9; }"

    def draw(self, canvas: Canvas, view: RunView) -> None:
        figure, facts = canvas.columns(None, min(17, canvas.width - 13), gap=1)
        paint_portrait(figure, portrait_of(view.hero), self.app.catalog, self.app.look)
        facts.text(0, 0, view.hero.archetype, "accent", cut=True)
        facts.part(0, 1, None, 2).wrap("\n".join(view.hero.callings), "dim", cut=True)
        facts.bar(0, 3, facts.width, view.hp, view.max_hp, "hp", slim=True)
        for y, (stat, value) in enumerate(asdict(view.hero.stats).items(), 4):
            facts.text(0, y, stat.title(), "dim")
            facts.text(0, y, str(value), "ink", align="right")
