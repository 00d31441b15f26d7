"""Starting an Encore: a new log that begins where a won run's ends."""

from pathlib import Path

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError, BadSetup
from arco_tui.journal import history, venue
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import is_own, mode_of
from arco_tui.journal.career.logs import is_kept_here
from arco_tui.journal.errors import LogError
from arco_tui.journal.format import BOT, ENCORE, MODDED, PRACTICE, marks_of
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.session import Session
from arco_tui.run.encore import setup_after
from arco_tui.run.game import Run
from arco_tui.run.state import RunState


def has_encore(log: history.Summary) -> bool:
    return bool(log.hero) and log.result == "won"


def latest_win(*, as_bot: bool = False) -> Path:
    """A bot's win is the player's last resort, and the player's is none for a bot."""
    wins = list(filter(has_encore, history.summaries()))
    bots, own = ([log for log in wins if (BOT in log.marks) == bot] for bot in (True, False))
    if found := bots if as_bot else own or bots:
        return found[0].file
    if as_bot:
        raise ArcoError("an Encore follows a win, and no bot's run among your logs is one")
    if any(run.won for run in Career.load().runs):
        raise ArcoError("an Encore starts from a win's log, and the logs of your wins are gone")
    raise ArcoError("an Encore follows a win, and you have none yet")


def start_encore(catalog: Catalog, file: Path, *, as_bot: bool = False) -> tuple[Session, str]:
    """The won run's log is only read. If its Encore is under way already, that one goes on."""
    log = Log(file)
    end = Position.at_end(log)
    if log.damage:
        raise log.damage
    if not isinstance(run := end.game.state, RunState) or run.result != "won":
        raise LogError(file, "is not a run that was won, so it can have no Encore")
    if refusal := venue.current.why_withheld(run.seed):
        raise ArcoError(refusal)
    setup = setup_after(run)
    same = setup.seed, str(setup.hero)
    own = (each for each in history.summaries() if is_own(each.marks) and not as_bot)
    tries = [each for each in own if (each.seed, each.hero) == same]
    if going := [each for each in tries if each.unfinished and not each.problem]:
        return Session.resume(going[0].file, catalog), "This run's Encore was under way already."
    marks = {*marks_of(log.header), *end.marks} - {ENCORE, *[MODDED] * bool(catalog.mods)}
    why = ""
    if tries:
        why = "This run has had its Encore"
    elif mode_of(marks) != "ranked":
        why = "That win was not ranked"
    elif not is_kept_here(file) or not venue.current.is_fair(marks):
        why = "That win is not among your records"
    played_as = [BOT] if as_bot else [PRACTICE] * bool(why)
    try:
        session = Session.create(catalog, Run, setup, marks=[ENCORE, *played_as])
    except BadSetup as error:
        raise LogError(
            file, f"cannot sail on with the content that is installed: {error}"
        ) from None
    notice = f"{why}, so this Encore is practice and counts for no record."
    return session, notice * (PRACTICE in played_as)
