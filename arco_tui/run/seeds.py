"""Seeds: any text is one, and so is each day."""

import unicodedata
from datetime import UTC, date, datetime
from secrets import token_hex

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.luck import Luck
from arco_tui.engine.text import plain
from arco_tui.run.edicts import of_the_day
from arco_tui.run.hero import random_hero
from arco_tui.run.state import RunSetup

LONGEST_SEED = 200


def tidy_seed(text: str) -> str:
    """Letter case and outer spaces make no difference."""
    seed = plain(unicodedata.normalize("NFC", text.strip().casefold()))
    if len(seed) > LONGEST_SEED:
        raise BadSetup(f"a seed may have {LONGEST_SEED} characters at most")
    return seed


def fresh_seed() -> str:
    return token_hex(5)


def today() -> date:
    return datetime.now(UTC).date()


def open_daily_seed(day: str) -> str:
    """The seed of the offline daily, which anybody can work out."""
    return f"daily {day}"


def daily_setup(catalog: Catalog, day: date | None = None, seed: str | None = None) -> RunSetup:
    stamp = (day or today()).isoformat()
    seed = seed or open_daily_seed(stamp)
    built_in = without_mods(catalog)
    hero = random_hero(built_in, Luck(seed, "hero"))
    return RunSetup(seed=seed, hero=hero, daily=stamp, edicts=of_the_day(built_in, stamp))
