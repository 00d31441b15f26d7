"""The installed mods: each with its errors and what it overrides, to be turned on or off."""

from collections.abc import Iterator
from functools import partial

from arco_tui.content import switches
from arco_tui.content.loader import load_catalog, mods_folder
from arco_tui.content.mod_reports import ModReport
from arco_tui.lines.console import Option
from arco_tui.lines.menu.home import Home
from arco_tui.lines.speech import sentence


def mods(home: Home) -> None:
    console = home.console

    def read_again() -> None:
        home.catalog = load_catalog()

    def tell(mod: ModReport) -> None:
        console.say(sentence(mod.title), *filter(None, [mod.description]))
        for heading, lines in mod.sections().items():
            console.say(f"{heading}:")
            console.spell(*lines)  # they name files and keys, as the modder has to type them
        on = mod.state == "off"
        if mod.state != "passed over" and console.confirm(f"Turn it {'on' if on else 'off'}?"):
            switches.turn(mod, on=on)
            read_again()

    def options() -> Iterator[Option]:
        yield Option("Read the files again", read_again)
        for mod in sorted(home.catalog.reports, key=lambda mod: (mod.name.casefold(), mod.file)):
            yield Option(f"{mod.name}: {mod.standing}", partial(tell, mod))

    console.spell(f"A mod is a folder or a zip in: {mods_folder()}")
    console.browse("Mods. A run with any counts for no record.", options)
