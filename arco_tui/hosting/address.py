"""Where players reach the server with `ssh`, for the lines that they pass on."""

import re
from typing import NamedTuple, Self
from urllib.parse import urlsplit

SSH_PORT = 22


class Address(NamedTuple):
    host: str = ""
    port: int = 0

    @classmethod
    def read(cls, written: str) -> Self:
        """HOST or HOST:PORT. Players will paste it into a shell, so it has no other signs."""
        if not re.fullmatch(
            r"(\w[\w.-]*|\[[\da-fA-F:.]+\])(:[1-9]\d*)?", written := written.strip()
        ):
            raise ValueError("give HOST or HOST:PORT, such as example.org:2222 or [2001:db8::1]")
        parts = urlsplit(f"//{written}")
        return cls(parts.hostname or "", parts.port or 0)

    @property
    def for_ssh(self) -> str:
        """Such as "-p 2222 example.org"."""
        return f"-p {self.port} " * (self.port not in (0, SSH_PORT)) + (self.host or "HOST")
