"""Starting a run in a new log. Each way also gives a notice for the player, or an empty one."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from msgspec import Struct

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import without_mods
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Edict
from arco_tui.engine.errors import ArcoError, BadSetup
from arco_tui.engine.text import counted
from arco_tui.journal import history, venue
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.honours import laurel_for_kit, opened
from arco_tui.journal.errors import LogError
from arco_tui.journal.format import BOT, CHALLENGE, CUSTOM, LATE, PRACTICE, SEASON
from arco_tui.journal.records import daily_is_ranked
from arco_tui.journal.session import Session
from arco_tui.run import seeds
from arco_tui.run.edicts import challenge_setup, checked
from arco_tui.run.game import Run
from arco_tui.run.hero import Hero, suggested
from arco_tui.run.seeds import daily_setup, fresh_seed, tidy_seed
from arco_tui.run.state import RunSetup


def chosen_seed(written: str | None) -> str:
    return fresh_seed() if written is None else tidy_seed(written)


def start_run(
    catalog: Catalog,
    seed: str | None = None,
    hero: Hero | None = None,
    tier: int = 0,
    folder: Path | None = None,
    *,
    edicts: Iterable[str] = (),
    first_voyage: bool = False,
    as_bot: bool = False,
    save: bool = True,
) -> tuple[Session, str]:
    """What cannot be ranked may still be played, as practice. Edicts make it a custom run."""
    hero = hero or suggested(catalog)
    decreed = checked(catalog, edicts)
    if decreed or as_bot or not save:  # it counts for nothing, so no tier or kit is closed to it
        setup = RunSetup(
            seed=chosen_seed(seed), hero=hero, tier=tier, edicts=decreed, first_voyage=first_voyage
        )
        marks = [CUSTOM] * bool(decreed) + [BOT] * as_bot
        session = Session.create(catalog, Run, setup, folder=folder, marks=marks, save=save)
        return session, "A custom run is not ranked." * bool(decreed)
    why = ""
    if seed is None:
        seed = venue.current.run_seed()
    elif not venue.current.ranks_typed_seeds:
        why = "This server ranks only the seeds that it chooses"
    if tier > 0 and tier > Career.load().highest_tier(logs=history.summaries(folder)):
        why = f"Tier {tier} is not open yet"
    if laurel := _laurel_lacking(catalog, hero.kit):
        why = f"This kit opens with the laurel {laurel.name}"
    setup = RunSetup(seed=chosen_seed(seed), hero=hero, tier=tier, first_voyage=first_voyage)
    session = Session.create(catalog, Run, setup, folder=folder, marks=[PRACTICE] * bool(why))
    return session, why and f"{why}, so this run is practice and counts for no record."


def start_challenge(
    catalog: Catalog,
    id: str,
    seed: str | None = None,
    folder: Path | None = None,
    *,
    as_bot: bool = False,
    save: bool = True,
) -> tuple[Session, str]:
    setup = challenge_setup(catalog, id, chosen_seed(seed))
    marks = [CHALLENGE] + [BOT] * as_bot
    session = Session.create(catalog, Run, setup, folder=folder, marks=marks, save=save)
    return session, "A challenge is not ranked."


class Daily(Struct, frozen=True):
    """What to tell a player before a day's run starts. It has no seed, which may be a secret."""

    day: date
    hero: Hero
    tried: bool
    unfinished: Path | None
    """A try to go on with; the first, if that is unfinished."""
    why_no_start: str
    deadline: str
    """A sentence that says by when a ranked try must end, if there is such a time."""
    edicts: tuple[Edict, ...] = ()

    @property
    def terms(self) -> str:
        if self.why_no_start:
            return f"Your ranked try is under way. {self.deadline}".strip()
        if self.tried:
            return "You have had today's ranked try; any other is practice."
        return f"This first try is ranked, and the coach keeps quiet. {self.deadline}".strip()


def daily(catalog: Catalog, day: date | None = None) -> Daily:
    day = day or seeds.today()
    stamp, runs, here = day.isoformat(), history.summaries(), venue.current
    tries = [run for run in runs if run.is_try and run.daily == stamp]
    going = [run for run in tries if run.unfinished and not run.problem]
    left = datetime.combine(day + timedelta(days=1), time(), UTC) - datetime.now(UTC)
    hours, minutes = divmod(max(0, left // timedelta(minutes=1)), 60)
    within = f"{counted(hours, 'hour')} and " * bool(hours) + counted(minutes, "minute")
    setup = _daily_setup(catalog, day)
    return Daily(
        day=day,
        hero=setup.hero,
        tried=here.has_tried(stamp) or not daily_is_ranked(runs, stamp),
        unfinished=min(going, key=lambda run: run.started).file if going else None,
        why_no_start=here.why_no_practice(stamp),
        deadline=f"To be ranked it must end by midnight UTC, in {within}." * here.dailies_expire,
        edicts=tuple(without_mods(catalog).get(Edict, id) for id in setup.edicts),
    )


def start_daily(
    catalog: Catalog, day: date | None = None, *, as_bot: bool = False
) -> tuple[Session, str]:
    """Give the `day` that the player was shown, so that midnight never spends the next try."""
    offer = daily(catalog, day)
    if offer.day > seeds.today():
        raise BadSetup(f"the daily run of {offer.day} has not begun")
    if offer.why_no_start:
        raise ArcoError(offer.why_no_start)
    why = "You have already tried today's run" * offer.tried
    if offer.day < seeds.today():
        why = f"The day of {offer.day} is over"
    setup = _daily_setup(catalog, offer.day)
    if as_bot:
        return Session.create(without_mods(catalog), Run, setup, marks=[BOT]), ""
    session = Session.create(without_mods(catalog), Run, setup, marks=[PRACTICE] * bool(why))
    return session, f"{why}, so this one is practice and is not ranked." if why else offer.deadline


def late_notice(session: Session) -> str:
    """What to say to a player who goes on with a run that has missed its day or its season."""
    if LATE not in session.marks or not venue.current.is_fair(session.marks):
        return ""
    season, day = session.header.season, session.header.setup.daily
    began = f"in season {season}" if season != SEASON else f"as the daily run of {day}"
    return f"This run began {began}, which is over, so it is not ranked."


def _laurel_lacking(catalog: Catalog, kit: str) -> Laurel | None:
    """An older log may yet earn it, so those are counted in before the kit is called practice."""
    if not kit or kit in opened(Career.load(), catalog).kits:
        return None
    from arco_tui.journal.career.counting import count_in  # which imports every game

    with suppress(LogError):  # the career's own screens say what is wrong
        list(count_in(catalog))
    return None if kit in opened(Career.load(), catalog).kits else laurel_for_kit(catalog, kit)


def _daily_setup(catalog: Catalog, day: date) -> RunSetup:
    return daily_setup(catalog, day, venue.current.daily_seed(day.isoformat()))
