"""From the conditions that a run has met to the lines that the career gains by them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.career import Laurel
from arco_tui.journal.career.entries import Award, Credit, Entry, pair
from arco_tui.journal.format import Header


def unearned(entries: Iterable[Entry], catalog: Lore) -> list[Laurel]:
    earned = {entry.laurel for entry in entries if isinstance(entry, Award)}
    return [laurel for laurel in catalog.all(Laurel).values() if laurel.id not in earned]


def credits(entries: Iterable[Entry]) -> dict[str, set[str]]:
    keys: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        if isinstance(entry, Credit):
            keys[entry.laurel].add(entry.key)
    return keys


def awards(
    entries: Sequence[Entry],
    catalog: Lore,
    header: Header[Any],
    met: Mapping[str, int],
    now: datetime,
) -> Iterator[Award | Credit]:
    """Nothing that the entries already hold, so a run may be judged any number of times."""
    left, keys = {laurel.id: laurel for laurel in unearned(entries, catalog)}, credits(entries)
    for id, step in met.items():
        if not (laurel := left.get(id)):
            continue
        key = _key(laurel, header)
        if len(keys[id] | {key}) < laurel.runs:
            yield from [Credit(id, key)] * (key not in keys[id])
            continue
        due = [laurel]
        while due:
            for each in due:
                del left[each.id]
                yield Award(each.id, header.started, step, now)
            due = [each for each in left.values() if each.needs and not left.keys() & each.needs]


def _key(laurel: Laurel, header: Header[Any]) -> str:
    hero = header.setup.hero
    keys: dict[str, str] = {
        "run": header.started.isoformat(),
        "archetype": hero.archetype,
        "cell": ":".join((hero.archetype, *pair(hero.hat, hero.weapon))),
        "challenge": header.setup.challenge,
    }
    return keys[laurel.apart]
