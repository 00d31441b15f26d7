"""How games ended while a player was away, kept in `missed/` in the account until it is told."""

import time
from contextlib import suppress

from arco_tui.engine.files import write_whole
from arco_tui.games.side import SideGame
from arco_tui.hosting.accounts import Account
from arco_tui.journal.format import for_seat
from arco_tui.matches.match import Match

MOST_TOLD = 4


def note(account: Account, match: Match, seat: int) -> None:
    """Of the game that has just ended. If the disk is full, the match must go on all the same."""
    with suppress(OSError):
        if account.home.is_dir():
            file = account.home / "missed" / f"{time.time_ns()}.txt"
            write_whole(file, _in_words(match, seat).encode())


def take(account: Account) -> list[str]:
    """The latest, oldest first, and only once."""
    told = []
    for file in sorted(account.home.glob("missed/*.txt")):
        with suppress(OSError):
            words = file.read_text("utf-8", "replace")
            file.unlink()
            told.append(words)
    return told[-MOST_TOLD:]


def _in_words(match: Match, seat: int) -> str:
    game, terms = match.session.game, match.terms
    assert isinstance(game, SideGame) and game.result and terms.players
    other = terms.players[1 - seat]
    what = f"your {game.name.title()} match against {other}"
    if not match.outcome:
        what = f"game {len(terms.earlier) + 1} of {what}"
    result = for_seat(match.outcome or game.result, seat)
    if result not in ("won", "lost"):
        return f"While you were away, {what} was {result}."
    if for_seat(game.result, seat) == "lost":
        causes = {"forfeit": f"{other} claimed it", "timeout": "your time ran out"}
    else:
        causes = {"resign": f"{other} resigned", "timeout": f"{other}'s time ran out"}
    cause = causes.get(game.state.conceded or "")
    return f"While you were away, you {result} {what}{f': {cause}' if cause else ''}."
