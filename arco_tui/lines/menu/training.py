"""Choosing what to try in the training yard."""

from collections.abc import Iterator

from arco_tui.content.schemas.base import Definition
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.lines.console import Option
from arco_tui.lines.menu.home import Home
from arco_tui.lines.yard import play_plain
from arco_tui.teaching.yard.visit import Yard
from arco_tui.wording.compendium import search, subjects
from arco_tui.wording.yard import on_trial, things_to_try


def try_entry(home: Home, entry: Definition) -> None:
    yard = Yard(home.catalog, reads_files=not home.hall)
    yard.add(*things_to_try(entry, home.catalog))
    play_plain(yard, home.console)


def training_yard(home: Home) -> None:
    console, yard = home.console, Yard(home.catalog, reads_files=not home.hall)

    def start() -> None:
        yard.again()
        play_plain(yard, console)

    def add() -> None:
        query = console.ask("Type the name of a card, an enemy or anything else in the compendium.")
        found = search(subjects(yard.catalog), query)
        if not (found := [each for each in found if things_to_try(each.definition, yard.catalog)]):
            raise ArcoError(f"nothing that can be tried matches {quoted(query)}")
        found = [each for each in found if each.name.casefold() == query.casefold()] or found
        labelled = ((f"{each.name}: in {each.kind.lower()}", each) for each in found)
        chosen = console.choose("Which one?", labelled) if found[1:] else found[0]
        yard.add(*things_to_try(chosen.definition, yard.catalog))

    def clear() -> None:
        nonlocal yard
        yard = Yard(yard.catalog, reads_files=yard.reads_files)

    def options() -> Iterator[Option]:
        yield Option(f"Start: {on_trial(yard)}", start)
        yield Option("Add something to try", add)
        yield Option("Clear", clear)

    console.browse("Training yard.", options)
