"""All that can be learned: the arena in two parts, and each side game."""

from collections.abc import Sequence
from typing import NamedTuple

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.guides import Guide, guides_in
from arco_tui.content.schemas.lessons import Lesson

FIRST, SECOND = "tutorial", "tutorial-2"
"""The ids of the arena's two parts. A guide's is the name of its game."""


class Course(NamedTuple):
    name: str
    about: str
    lessons: Sequence[Lesson | Guide]


def courses(catalog: Catalog) -> dict[str, Course]:
    lessons = sorted(catalog.all(Lesson).values(), key=lambda each: each.number)
    first = [each for each in lessons if not each.advanced]
    second = [each for each in lessons if each.advanced]
    found = {
        FIRST: Course("The arena", "start here", first),
        SECOND: Course("The arena, part two", "combos, stances and hecklers", second),
        **{
            game: Course(each.name, "a side game", [each])
            for game, each in guides_in(catalog).items()
        },
    }
    return {id: course for id, course in found.items() if course.lessons}
