"""The laurels of a career, what they have opened, and what of that the player wears."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.career import Laurel, Style
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.engine import files
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.journal.career.awarding import credits
from arco_tui.journal.career.book import Career, Place
from arco_tui.journal.career.entries import Entry, Outfit
from arco_tui.journal.career.store import Store
from arco_tui.journal.format import seal


class Honour(Struct, frozen=True):
    """One laurel, and how the player stands with it."""

    laurel: Laurel
    earned: datetime | None
    place: Place | None
    done: int
    of: int
    """With `done`, the runs or the other laurels that it takes. Most take one."""
    opens: tuple[str, ...]
    """Phrases such as "the title Crowd-Pleaser"."""


class Opened(Struct, frozen=True):
    """A kit or a style that no laurel opens is open from the start."""

    kits: tuple[str, ...]
    titles: tuple[str, ...]
    dice: tuple[str, ...]
    cards: tuple[str, ...]


def honours(career: Career, catalog: Lore) -> list[Honour]:
    """Every installed laurel, in the content's order."""
    keys, found = credits(career.entries), []
    for id, laurel in catalog.all(Laurel).items():
        of, gains = len(laurel.needs) or laurel.runs, opens(laurel, catalog)
        if award := career.awards.get(id):
            place = career.place(award.started, award.step)
            found.append(Honour(laurel, award.earned, place, of, of, gains))
        else:
            done = len(career.awards.keys() & laurel.needs) or len(keys[id])
            found.append(Honour(laurel, None, None, done, of, gains))
    return found


def opens(laurel: Laurel, catalog: Lore) -> tuple[str, ...]:
    gains = [f"the kit {catalog.get(StartingKit, laurel.kit).name}"] if laurel.kit else []
    gains += [f"the title {laurel.title}"] if laurel.title else []
    gains += [f"the style {catalog.get(Style, laurel.style).name}"] if laurel.style else []
    return tuple(gains)


def opened(career: Career, catalog: Lore) -> Opened:
    laurels = catalog.all(Laurel).values()
    earned = [laurel for laurel in laurels if laurel.id in career.awards]
    shut_kits = {each.kit for each in laurels} - {each.kit for each in earned}
    shut_styles = {each.style for each in laurels} - {each.style for each in earned}
    styles = [style for style in catalog.all(Style).values() if style.id not in shut_styles]
    return Opened(
        kits=tuple(id for id in catalog.all(StartingKit) if id not in shut_kits),
        titles=tuple(dict.fromkeys(laurel.title for laurel in earned if laurel.title)),
        dice=tuple(style.id for style in styles if style.of == "dice"),
        cards=tuple(style.id for style in styles if style.of == "cards"),
    )


def laurel_for_kit(catalog: Lore, kit: str) -> Laurel | None:
    return next((each for each in catalog.all(Laurel).values() if kit and each.kit == kit), None)


def laurel_for_style(catalog: Lore, style: str) -> Laurel | None:
    laurels = catalog.all(Laurel).values()
    return next((each for each in laurels if style and each.style == style), None)


def worn(career: Career, catalog: Lore) -> Outfit:
    """What the player chose, less anything whose mod has gone. Empty stands for the plain look."""
    chosen = next((e for e in reversed(career.entries) if isinstance(e, Outfit)), Outfit())
    return Outfit(
        *(each if each in among else "" for each, among in _parts(chosen, career, catalog))
    )


def wear(outfit: Outfit, catalog: Lore) -> None:
    """Keep the player's choice. Raises `ArcoError` if it is not earned, or cannot be saved."""

    def addition(entries: Iterable[Entry]) -> list[Entry]:
        career = Career(list(entries))
        for each, among in _parts(outfit, career, catalog):
            if each and each not in among:
                raise ArcoError(f"you have not earned {quoted(each)}")
        if outfit == worn(career, catalog):
            return []
        files.guard(len(seal(outfit, 0)[0]))
        return [outfit]

    Store().add(addition)


def _parts(outfit: Outfit, career: Career, catalog: Lore) -> list[tuple[str, tuple[str, ...]]]:
    own = opened(career, catalog)
    return [(outfit.title, own.titles), (outfit.dice, own.dice), (outfit.cards, own.cards)]
