"""Reading the content from disk, again and again, while somebody is editing it."""

from pathlib import Path
from typing import NamedTuple

from arco_tui.content import loader
from arco_tui.content.catalog import Catalog
from arco_tui.content.mod_reports import ModReport
from arco_tui.content.mods import Mod
from arco_tui.content.switches import turned_off


class Reading(NamedTuple):
    catalog: Catalog
    mistakes: list[str]
    broken: set[str]
    """The names of the mods that were left out for those."""


def read(mod: Path | None) -> Reading:
    """All that is installed and, over that, this mod with those that it needs."""
    if mod is None:
        catalog = loader.load_catalog()
        return _reading(catalog, [each for each in catalog.reports if each.state != "off"])
    tried, off = loader.with_its_needs(mod), turned_off()
    installed = [Mod(path) for path in loader.installed_mods() if path.name not in off]
    others = [each for each in installed if not any(_stands_for(own, each) for own in tried)]
    stack = loader.stacked([*others, *tried])
    reading = _reading(stack.catalog(), [stack.reports[each] for each in tried])
    if tried[0].is_empty:
        nothing = f"{tried[0].file}: holds no content"
        return Reading(reading.catalog, [nothing, *reading.mistakes], {tried[0].name})
    return reading


def _stands_for(own: Mod, installed: Mod) -> bool:
    return own.name == installed.name or own.is_same_mod(installed)


def _reading(catalog: Catalog, reports: list[ModReport]) -> Reading:
    mistakes = [line for each in reports for line in each.shortened(each.errors + each.warnings)]
    return Reading(catalog, mistakes, {each.name for each in reports if each.is_broken})
