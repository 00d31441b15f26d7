"""The part of the hero's story that belongs to a moment. It is no step, and no log holds it."""

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.stories import Story
from arco_tui.run.view import RunView


def passage(catalog: Lore, view: RunView) -> str:
    """There is one on the chart before an act's first room, and one at the run's end."""
    story = catalog.all(Story).get(view.hero.id.partition(":")[0])
    if story is None:
        return ""
    if view.result:
        return "" if view.encore else {"won": story.won, "lost": story.lost}.get(view.result, "")
    if view.scene != "map" or view.floor:
        return ""
    if view.encore:
        return story.encore * (view.encore == 1)
    return next(iter((story.start, *story.bosses)[view.act - 1 :]), "")
