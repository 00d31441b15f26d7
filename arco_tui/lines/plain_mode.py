"""The mode for screen readers and slow links: short sentences and numbered choices."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import shell_path
from arco_tui.journal.career.ending import Ending, ending
from arco_tui.journal.career.entries import is_own
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.lines import career
from arco_tui.lines.company import Hall
from arco_tui.lines.console import Console, ToMenu
from arco_tui.lines.conversation import Conversation
from arco_tui.lines.listening import Input
from arco_tui.lines.replaying import Stepper
from arco_tui.matches.client import LocalClient


def play(session: Session, source: BinaryIO, sink: TextIO) -> None:
    """One match from the command line, which then says what to type next."""
    console = Console(Input(source), sink)
    say_what_next(*sit(session, console), console)


def say_what_next(last: Session, told: Ending | None, console: Console) -> None:
    file = shell_path(str(last.file))
    if last.saved and not last.game.result:
        console.spell(f"Saved. Go on with: arco continue --plain {file}")
    elif told:
        console.spell(f"Start on it with: {career.command_for(told.goal)} --plain")
        if last.game.result == "won":
            again = f"arco continue --encore {file} --plain"
            console.spell(f"Or sail on, in an Encore, with: {again}")


def replay(file: Path, catalog: Catalog, source: BinaryIO, sink: TextIO) -> None:
    """Step through a log from the command line, and play on if the listener takes over."""
    console = Console(Input(source), sink)
    with suppress(EOFError):
        taken = Stepper(Replay(file), console, catalog).hold()
        say_what_next(*sit(taken, console), console)


def sit(session: Session, console: Console) -> tuple[Session, Ending | None]:
    """Play a match that this process keeps, until it ends or the player quits.

    This gives its last game and, after a run of the player's own, what that came to.
    """
    hall = console.company if isinstance(console.company, Hall) else None
    with LocalClient(session) as client, suppress(EOFError, ToMenu):
        if hall:
            hall.run = session.file
            if not session.game.result and hall.standings():
                console.say("Type race to hear how the others on this sea have fared.")
        Conversation(client, console).hold()
    last = client.session or session
    if hall:
        if last.game.result:
            hall.end_run()
        hall.run = None
    return last, look_ahead(last, console)


def look_ahead(session: Session, console: Console) -> Ending | None:
    """After a run of the player's own: what it earned, and what to try next."""
    catalog = session.game.catalog
    if not session.game.result or session.header.game != RUN or not is_own(session.marks):
        return None
    with suppress(ArcoError):  # the ending says what is wrong
        career.bring_up_to_date(catalog, console.say_now)
    told = ending(session.file, catalog)
    console.say(*career.at_the_end(told))
    return told
