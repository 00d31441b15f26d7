"""A career as `arco career --json` gives it. docs/career.md lists the keys, which are for good."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from arco_tui.content.catalog import Catalog
from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.collection import collection
from arco_tui.journal.career.figures import figures
from arco_tui.journal.career.goals import nearest_goal
from arco_tui.journal.career.reading import by_table
from arco_tui.journal.career.wall import wall
from arco_tui.journal.folders import runs_folder

FORMAT = 1


class _AsCounted(Career):
    """Each log is where it was when it was counted, so that the career file alone decides all."""

    def place(self, started: datetime, step: int) -> Place:
        return Place(self._logs.get(started), step)

    @cached_property
    def _logs(self) -> dict[datetime, Path]:
        folder = runs_folder()
        return {run.started: folder / run.log for run in self.runs}


def as_data(career: Career, catalog: Catalog, name_log: Callable[[Path], str]) -> dict[str, Any]:
    career = _AsCounted(career.entries)

    def side(*, modded: bool) -> dict[str, Any]:
        told = msgspec.structs.asdict(figures(career, catalog, modded=modded))
        return {**told, "wall": wall(career, catalog, modded=modded).cells}

    goal, worn, things = (
        nearest_goal(career, catalog),
        honours.worn(career, catalog),
        collection(career),
    )
    data = {
        "format": FORMAT,
        **side(modded=False),
        "modded": side(modded=True) if career.has_modded else None,
        "laurels": [_laurel(each) for each in honours.honours(career, catalog)],
        "open": honours.opened(career, catalog),
        "worn": msgspec.structs.asdict(worn),
        "collection": {key: by_table(getattr(things, key)) for key in things.__struct_fields__},
        "goal": {
            "sentence": goal.sentence,
            "hero": str(goal.hero or ""),
            "kit": goal.hero.kit if goal.hero else "",
            "tier": goal.tier,
            "challenge": goal.challenge,
            "laurel": goal.laurel,
        },
    }
    built: dict[str, Any] = msgspec.to_builtins(data, enc_hook=name_log)
    return built


def _laurel(honour: honours.Honour) -> dict[str, Any]:
    laurel = honour.laurel
    return {
        **{key: getattr(laurel, key) for key in ("id", "name", "text", "group")},
        **{key: getattr(honour, key) for key in ("earned", "place", "done", "of")},
        **{key: getattr(laurel, key) for key in ("kit", "title", "style")},
    }
