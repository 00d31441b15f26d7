"""The compendium, the rules and the settings."""

from collections.abc import Iterator, Sequence
from functools import partial

from arco_tui.content.schemas.voyage import Keyword
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.collection import collection
from arco_tui.lines.aloud import aloud
from arco_tui.lines.console import Option
from arco_tui.lines.menu import pages, training
from arco_tui.lines.menu.home import Home
from arco_tui.preferences import ENTRIES, THEMES
from arco_tui.wording.compendium import KINDS, Subject, marks, progress, search, subjects
from arco_tui.wording.rules import CHAPTERS, Chapter

_HEARD_HERE = ("verbose", "shouts")


def compendium(home: Home) -> None:
    console, everything = home.console, subjects(home.catalog)
    earned = collection(Career.load())

    last: Subject | None = None

    def read(subject: Subject) -> None:
        nonlocal last
        console.say(*pages.page(subject, home.catalog))
        console.say(*["Type try to take an entry to the training yard."] * (not last))
        last = subject

    def try_last() -> None:
        if not last:
            raise ArcoError("choose an entry first")
        training.try_entry(home, last.definition)

    try_it = Option("Try: the last entry, in the training yard", try_last)

    def browse(title: str, found: Sequence[Subject]) -> None:
        def option(each: Subject) -> Option:
            mark = marks(each.kind).get(earned.mark(*each.key), "") if each.key else ""
            kind = each.kind.lower() * (title != each.kind)
            notes = ", ".join(filter(None, [kind and f"in {kind}", mark]))
            return Option(each.name + f": {notes}" * bool(notes), partial(read, each))

        console.browse(f"{title}.", lambda: [*map(option, found), try_it])

    def look_for() -> None:
        query = console.ask("Type a name, or words such as burn, rare or warrior.")
        if not (found := search(everything, query)):
            raise ArcoError(f"nothing matches {quoted(query)}")
        if found[0].name.casefold() == query.casefold() or not found[1:]:
            read(found[0])
        else:
            browse(f"{len(found)} found", found)

    options = [Option("Search", look_for)]
    for kind in KINDS:
        found = [each for each in everything if each.kind == kind]
        count = progress(kind, found, earned) or len(found)
        options.append(Option(f"{kind}: {count}", partial(browse, kind, found)))
    console.browse("Compendium.", lambda: [*options, try_it])


def rules(home: Home) -> None:
    def read(chapter: Chapter) -> None:
        keywords = home.catalog.all(Keyword)
        terms = (keywords[id] for id in chapter.keywords.split() if id in keywords)
        home.console.say(*aloud(chapter.text), *(f"{each.name}: {each.text}" for each in terms))

    home.console.browse("Rules.", lambda: (Option(c.title, partial(read, c)) for c in CHAPTERS))


def settings(home: Home) -> None:
    console = home.console

    def change(name: str) -> None:
        entry, value = ENTRIES[name], getattr(console.preferences, name)
        console.say(*[entry.about] * (name in _HEARD_HERE))
        if isinstance(value, bool):
            console.prefer(name, not value)
        else:
            console.prefer(name, console.choose("Which?", ((_said(c), c) for c in entry.choices)))

    def options() -> Iterator[Option]:
        for name in sorted(
            ENTRIES, key=lambda name: (name != _HEARD_HERE[0], name not in _HEARD_HERE)
        ):
            value = _said(getattr(console.preferences, name))
            where = ", for the full screen" * (name not in _HEARD_HERE)
            yield Option(f"{ENTRIES[name].label}: {value}{where}", partial(change, name))

    console.browse("Settings.", options)


def _said(value: str | bool) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return next((label for theme, label in THEMES.items() if theme == value), value)
