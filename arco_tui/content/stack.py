"""Laying mods on the built-in content, one by one, and keeping count of what came of each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from arco_tui.content.build import build, is_cosmetic, overlaid
from arco_tui.content.catalog import Catalog
from arco_tui.content.latecomers import making_way
from arco_tui.content.mod_reports import ModReport, State
from arco_tui.content.mods import Mod, copies_among, in_load_order, needed_by, provider
from arco_tui.content.overrides import Authors
from arco_tui.content.passed_over import PassedOver
from arco_tui.content.sources import Entry, Problem, word
from arco_tui.engine.text import counted, plain

MOST_WARNINGS = 3


class Stack:
    """A mod with any mistake is left out whole. One that is off is checked all the same."""

    def __init__(
        self, base: Catalog, entries: Sequence[Entry], mods: Sequence[Mod], off: Collection[str]
    ) -> None:
        self.problems: dict[Mod, list[Problem]] = {}
        self.reports: dict[Mod, ModReport] = {}
        self._built, self._entries, self._built_in = base, entries, entries
        self._authors, self._off = Authors(entries), off
        self._clashes: dict[Mod, list[str]] = defaultdict(list)
        copies = copies_among(mods)
        self._mods = [mod for mod in mods if not (mod in copies or mod.is_empty)]
        for mod, circle in in_load_order(self._mods):
            self._lay(mod, circle)
        for mod, clashes in self._clashes.items():
            self.reports[mod] = replace(self.reports[mod], clashes=tuple(clashes))
        for mod in mods:
            if mod in copies:
                self.reports[mod] = _report(mod, "passed over", [_as_copy(mod, copies[mod])])
            elif mod.is_empty:
                self.reports[mod] = _report(mod, "passed over", _why_empty(mod))

    def catalog(self, strays: Sequence[PassedOver] = ()) -> Catalog:
        """`strays` are the files among the mods that are none."""
        skipped = [
            f"The mod '{mod.file}' was skipped ({counted(len(problems), 'mistake')}): {problems[0]}"
            for mod, problems in self.problems.items()
            if self.reports[mod].is_broken
        ]
        built, reports = self._built, [*self.reports.values(), *map(_stray_report, strays)]
        return Catalog(built, built.named, built.fingerprint, built.mods, skipped, reports)

    def mistakes(self) -> list[Problem]:
        """For a check, which also finds fault with a mod that has nothing in it."""
        empty = [mod for mod in self.reports if mod.is_empty]
        found = [problem for problems in self.problems.values() for problem in problems]
        return [*found, *(Problem(str(mod.path), "", "holds no content") for mod in empty)]

    def _lay(self, mod: Mod, circle: Sequence[Mod]) -> None:
        added = mod.source.entries
        unmet = list(map(mod.problem, self._unmet(mod, circle)))
        problems = self.problems[mod] = [*mod.problems, *unmet]
        entries = overlaid(making_way(self._entries, added, self._built_in), added)
        beneath, built = entries[: len(entries) - len(added)], self._built
        # Without its needs, all that it takes from them would seem a mistake too.
        if added and mod.fits_arco and not unmet:
            names = built.mods if is_cosmetic(added) else (*built.mods, mod.name)
            built = build(entries, problems, names)
        state: State = "off" if mod.file in self._off else "broken" if problems else "on"
        self.reports[mod] = replace(
            _report(mod, state, mod.source.passed_over),
            errors=tuple(map(str, problems)),
            adds={} if unmet else self._authors.additions(mod),
            overrides=tuple(self._authors.overrides(mod, beneath)),
        )
        if state == "on":
            for other, clash in self._authors.clashes(mod, needed_by(mod, self._mods)):
                self._clashes[mod].append(clash)
                self._clashes[other].append(clash)
            self._authors.note(mod, beneath)
            self._built, self._entries = built, entries

    def _unmet(self, mod: Mod, circle: Sequence[Mod]) -> Iterator[str]:
        if circle:
            yield "its needs go in a circle: " + " needs ".join(f"'{m.name}'" for m in circle)
            return
        for need in mod.needs if mod.fits_arco else ():
            other, needs = provider(need, self._mods), f"needs '{need}'"
            if other is None:
                names = [word(each.name) for each in self._mods if each is not mod]
                near = get_close_matches(word(need.name), names, n=1, cutoff=0.75)
                hint = f"; did you mean '{near[0]}'?" if near else ""
                yield f"{needs}, which is not installed{hint}"
            elif not need.allows(version := other.manifest.version):
                found = f"is {version}" if version else "gives no version"
                yield f"{needs}, and the one that is installed {found}"
            elif self.reports[other].state == "off":
                yield f"{needs}, which is turned off"
            elif self.reports[other].is_broken:
                yield f"{needs}, which was skipped"


def _report(mod: Mod, state: State, passed_over: Sequence[PassedOver]) -> ModReport:
    return ModReport(
        name=mod.name,
        file=mod.file,
        folder=plain(str(mod.path.parent)),
        state=state,
        version=mod.manifest.version,
        author=mod.manifest.author,
        description=mod.manifest.description,
        needs=mod.manifest.needs,
        passed_over=tuple(map(str, passed_over)),
        warnings=() if state == "off" else _warnings(passed_over),
    )


def _stray_report(stray: PassedOver) -> ModReport:
    name = plain(stray.file.name)
    return ModReport(
        name=name,
        file=name,
        folder=plain(str(stray.file.parent)),
        state="passed over",
        passed_over=(str(stray),),
        warnings=_warnings([stray]),
    )


def _warnings(passed_over: Sequence[PassedOver]) -> tuple[str, ...]:
    meant = [each for each in passed_over if each.meant][:MOST_WARNINGS]
    return tuple(plain(f"{each.file} was passed over: {each.reason}") for each in meant)


def _as_copy(copy: Mod, original: Mod) -> PassedOver:
    """A zip beside the folder that it came from is as it should be, unless it is the newer."""
    reason = f"it is the same mod as '{original.file}', which is used in its place"
    if copy.version > original.version:
        return PassedOver(copy.path, f"{reason}, though that is older", meant=True)
    if copy.zipped or copy.has_same_entries(original):
        return PassedOver(copy.path, reason)
    return PassedOver(copy.path, f"{reason}; to load both, change its [mod] name", meant=True)


def _why_empty(mod: Mod) -> list[PassedOver]:
    """With nothing else there, whatever it holds was probably meant to be read."""
    files = mod.source.passed_over
    if files and not any(each.meant for each in files) and files[0].file != mod.path:
        return [replace(each, meant=True) for each in files]
    return files or [PassedOver(mod.path, "it holds no content")]
