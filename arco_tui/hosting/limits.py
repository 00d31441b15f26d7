"""What the server allows. docs/hosting.md states each of these."""

from dataclasses import dataclass

from arco_tui.hosting.rates import Rate

MEGABYTE = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Limits:
    sessions: int = 100
    sessions_per_key: int = 3
    login_seconds: float = 30
    idle_seconds: float = 30 * 60
    stored_bytes: int = 100 * MEGABYTE
    columns: int = 400
    rows: int = 150
    unread_seconds: float = 60
    """How long a client may leave what it is sent unread."""
    busy_seconds: float = 30
    """The processor time that a session may use in any one minute."""
    memory_bytes: int = 1000 * MEGABYTE
    waiting: int = 200
    """Connections that have no session yet. Past this, the one that has waited longest goes."""
    rooms: int = 500
    tables: Rate = (30, 60)
    """The rooms that one player opens, for challenges too."""
    challenges: Rate = (10, 10 * 60)
    shouts: Rate = (5, 20)
    """Phrases count too."""
    unfinished_matches: int = 10
    rated_matches: Rate = (200, 24 * 60 * 60)
    """Any more are unrated, and so the server keeps no log of them."""
    claim_seconds: float = 60
    """How long a player may be away before the other can claim the match."""
    match_days: float = 7
    """A match in which nobody has moved for so long is abandoned."""
    clock_seconds: float = 5 * 60
    increment_seconds: float = 5
    new_accounts: Rate = (20, 60 * 60)
    """That the browsers at one address make."""
    link_codes: Rate = (10, 10 * 60)
    """That the browsers at one address try."""
    pages: Rate = (120, 60)
    """Pages, downloads and websockets for one address. Static files do not count."""
    message_bytes: int = 64_000
    """One message from a browser."""
    messages_a_second: int = 500


def span(seconds: float) -> str:
    number, unit = (seconds / 60, "minute") if seconds >= 60 else (seconds, "second")
    return f"{number:g} {unit}{'' if number == 1 else 's'}"
