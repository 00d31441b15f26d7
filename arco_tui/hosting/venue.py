"""What makes a server's boards mean something: no ranked run or race can be rehearsed."""

import hmac
import secrets
from datetime import date, timedelta
from pathlib import Path

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import write_whole
from arco_tui.hosting.accounts import Account, Accounts
from arco_tui.hosting.races import Races
from arco_tui.journal.errors import reason
from arco_tui.journal.format import UNRANKED_ON_A_SERVER
from arco_tui.journal.history import summaries, summary
from arco_tui.journal.venue import Venue
from arco_tui.run import seeds

SEED_BYTES = 16
"""A shorter seed could be searched for, from the map that it gives."""
_SECRET, _SECRET_BYTES = "daily_secret", 32


def daily_secret(root: Path) -> bytes:
    """What this server's dailies come from. It is made once, as the server first starts."""
    file = root / _SECRET
    try:
        if not file.exists():
            write_whole(file, secrets.token_hex(_SECRET_BYTES).encode())
        secret = file.read_bytes().strip()
    except OSError as error:
        raise ArcoError(f"the server's {_SECRET} cannot be used: {reason(error)}") from None
    if len(secret) < 2 * _SECRET_BYTES:
        raise ArcoError(f"the server's {_SECRET} is cut short; restore it, or delete it")
    return secret


def opening_time(day: str) -> str:
    """When a day's run stops being a secret."""
    return f"00:00 UTC on {date.fromisoformat(day) + timedelta(days=1)}"


class ServerVenue(Venue):
    unranked = UNRANKED_ON_A_SERVER
    ranks_typed_seeds = False

    def __init__(self, root: Path, account: Account) -> None:
        self._root, self._account, self._races = root, account, Races(Accounts(root))
        self.dailies_expire = not account.guest

    def run_seed(self) -> str:
        return secrets.token_hex(SEED_BYTES)

    def daily_seed(self, day: str) -> str | None:
        if self._account.guest:  # or else anybody could rehearse it as a guest
            return None
        return hmac.digest(daily_secret(self._root), day.encode(), "sha256")[:SEED_BYTES].hex()

    def has_tried(self, day: str) -> bool:
        return self._account.has_tried(day)

    def why_no_practice(self, day: str) -> str:
        if self._account.guest or not self._is_trying(day):
            return ""
        return "Finish your ranked try at today's run before you practise it."

    def hides_seed(self, seed: str, daily: str, may_yet_rank: bool) -> bool:
        return _is_secret(seed, daily) if daily else may_yet_rank or bool(self._races.on(seed))

    def why_withheld(self, seed: str) -> str:
        return "A race is kept secret until its last racer has ended." * bool(self._races.on(seed))

    def why_no_watching(self, log: Path, seed: str, daily: str) -> str:
        if log.parent == self._account.runs:
            return ""
        if race := self._races.on(seed):
            racing = any(racer.account == self._account.id for racer in race.racers)
            live = summary(log).unfinished and not (racing or self._account.guest)
            return "" if live else self.why_withheld(seed)
        if not _is_secret(seed, daily):
            return ""
        if self._account.guest:
            return f"Guests can watch today's run from {opening_time(daily)}."
        if self.has_tried(daily) and not self._is_trying(daily):
            return ""
        return "Finish your own try at today's run before you watch anybody else's."

    def _is_trying(self, day: str) -> bool:
        """Whether the first try can still be played on. A recovered copy stands for it."""
        return any(
            run.daily == day and run.ranked and run.unfinished
            for run in summaries(self._account.runs)
        )


def _is_secret(seed: str, daily: str) -> bool:
    return daily >= seeds.today().isoformat() and seed != seeds.open_daily_seed(daily)
