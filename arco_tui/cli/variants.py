"""The flags that `play` and `sim` share for kits, edicts and challenges."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from arco_tui.cli.common import Misuse
from arco_tui.engine.text import unknown

if TYPE_CHECKING:
    from arco_tui.content.catalog import Catalog
    from arco_tui.run.hero import Hero

F = TypeVar("F", bound=Callable[..., None])

CHALLENGE_IS_FIXED = "a challenge has its own hero, tier and edicts"


class ContentId(click.types.StringParamType):
    """The id of an entry in a table, which may be typed as its name is written."""

    name = "id"

    def __init__(self, table: str) -> None:
        self.table = table

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from arco_tui.content.sources import word

        return re.sub("['’]|,(?=_)", "", word(value))

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from arco_tui.content.kinds import KINDS
        from arco_tui.content.loader import load_catalog

        entries = load_catalog().all(KINDS[self.table]).values()
        return [CompletionItem(e.id, help=e.name) for e in entries if e.id.startswith(incomplete)]


def variant_options(command: F) -> F:
    kit = "A starting kit, which implies its archetype."
    edict = "A rule for the whole run, which is then unranked. Repeat for several."
    challenge = "A fixed hero, deck and edicts. 'arco content list' has the ids."
    for option in (
        click.option("--challenge", type=ContentId("challenge"), help=challenge),
        click.option("--edict", "edicts", type=ContentId("edict"), multiple=True, help=edict),
        click.option("--kit", type=ContentId("starting_kit"), help=kit),
    ):
        command = option(command)
    return command


def refuse_beside(what: str, **flags: object) -> None:
    """Given each flag's value, which is None or () if it was left out."""
    if given := [f"--{flag}" for flag, value in flags.items() if value not in (None, ())]:
        raise Misuse(f"{what}; leave out {' and '.join(given)}")


def chosen_hero(content: "Catalog", hero: str | None, kit: str | None) -> "Hero | None":
    from msgspec.structs import replace

    from arco_tui.content.schemas.fighters import StartingKit
    from arco_tui.run.hero import parse_hero

    if kit is None:
        return None if hero is None else parse_hero(content, hero)
    if kit not in (kits := content.all(StartingKit)):
        raise Misuse(unknown("kit", kit, kits))
    archetype = kits[kit].archetype
    chosen = parse_hero(content, archetype if hero is None else hero)
    if chosen.archetype != archetype:
        raise Misuse(f"the kit '{kit}' is for the {archetype}, not the {chosen.archetype}")
    return replace(chosen, kit=kit)
