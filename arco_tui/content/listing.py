"""The catalog as lists, one for each table."""

from arco_tui.content.catalog import Catalog
from arco_tui.content.kinds import KINDS
from arco_tui.content.schemas.base import Definition
from arco_tui.content.sources import TACTIC, word
from arco_tui.content.tiled import find_map, map_ids
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.text import unknown

_IRREGULAR = {
    "gear": "gear",
    "rare_die": "rare_dice",
    "starting_kit": "kits",
    "duel_rules": "duel_rules",
}
_FIRST = ("card", "combo", "gem", "gear", "enemy", "event", "duel_card", "wine", "spell", "keyword")


def _plural(table: str) -> str:
    if table in _IRREGULAR:
        return _IRREGULAR[table]
    return f"{table[:-1]}ies" if table.endswith("y") else table + "e" * table.endswith("s") + "s"


LISTS = {_plural(table): table for table in (*_FIRST, *KINDS, TACTIC)}
"""Each list's name, and the TOML table that it lists."""


def list_named(name: str) -> str:
    """From its own name, or its table's."""
    for each, table in LISTS.items():
        if word(name) in (each, table):
            return each
    raise BadSetup(unknown("table", name, LISTS, however_far=True))


def entries_of(catalog: Catalog, table: str) -> list[Definition]:
    """Upgrades are not listed apart, and the enemies' cards are tactics."""
    if table == "ruin":
        return [find_map(catalog, id) for id in map_ids(catalog)]
    return [
        each
        for each in catalog.all(KINDS["card" if table == TACTIC else table]).values()
        if not each.id.endswith("+") and (getattr(each, "pool", "") == "enemy") == (table == TACTIC)
    ]
