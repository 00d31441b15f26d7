"""What the server allows. docs/hosting.md states each of these."""

from dataclasses import dataclass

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


def span(seconds: float) -> str:
    number, unit = (seconds / 60, "minute") if seconds >= 60 else (seconds, "second")
    return f"{number:g} {unit}{'' if number == 1 else 's'}"
