"""All that there is to say of one mod, wherever it lies."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from arco_tui.content.loader import installed_mods, stacked, with_its_needs
from arco_tui.content.mod_reports import ModReport
from arco_tui.content.mods import Mod
from arco_tui.content.passed_over import is_content, passed_over
from arco_tui.content.sources import Problem
from arco_tui.content.switches import turned_off


class Verdict(NamedTuple):
    problems: list[Problem]
    """Its own, and those of the mods that it needs."""
    report: ModReport


def check_mod(path: Path) -> Verdict:
    """Mistakes are found with only what it needs, and clashes among all that is turned on."""
    mod, *needed = with_its_needs(path)
    alone = stacked([mod, *needed])
    report, problems = alone.reports[mod], alone.mistakes()
    if not (path.is_dir() or mod.zipped or is_content(path)) and (unread := passed_over(path)):
        report = replace(report, passed_over=(str(unread),))  # as it would be, once installed
    if not problems:
        report = replace(report, clashes=_clashes(mod, needed))
    return Verdict(problems, report)


def _clashes(mod: Mod, needed: list[Mod]) -> tuple[str, ...]:
    own, off = [mod, *needed], turned_off()

    def is_own(other: Mod) -> bool:
        return any(
            other.file == each.file
            or other.path.resolve() == each.path.resolve()
            or other.is_same_mod(each)
            for each in own
        )

    installed = map(Mod, installed_mods())
    others = [each for each in installed if not (each.file in off or is_own(each))]
    if not others:
        return ()

    def by_file(mods: list[Mod]) -> list[Mod]:
        return sorted(mods, key=lambda each: Path(each.file))

    together = stacked(by_file([*own, *others]))
    clashes = list(together.reports[mod].clashes)
    if broken := [each for each, report in together.reports.items() if report.is_broken]:
        without = stacked(by_file([*needed, *others])).reports
        clashes += [
            f"with the installed mods, '{each.name}' is skipped: {together.problems[each][0]}"
            for each in broken
            if each is mod or not without[each].is_broken
        ]
    return tuple(clashes)
