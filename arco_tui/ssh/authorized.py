"""The host's list of keys, in OpenSSH's `authorized_keys` format."""

import codecs
import logging
import re
from pathlib import Path

import asyncssh

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, plain, quoted
from arco_tui.hosting.limits import MEGABYTE
from arco_tui.journal.errors import reason

log = logging.getLogger("arco")

LARGEST = 5 * MEGABYTE
MOST_LOGGED = 20

Entry = tuple[asyncssh.SSHKey, asyncssh.SSHAuthorizedKeys]

_QUOTED = r'"(?:\\"|[^"])*+"'
_ENTRY = re.compile(rf'(?:(?P<options>(?:[^\s"]|{_QUOTED})++)\s+)??(?P<key>[\w@.-]+\s+AAAA\S+)')
_OPTIONS = re.compile(
    "from|expiry-time"  # these count, and the rest are only allowed
    "|command|environment|permitlisten|permitopen|restrict|tunnel"
    "|(no-)?(pty|user-rc|(agent|port|x11)-forwarding|(touch|verify)-required)"
)


class AuthorizedKeys:
    """The file is read each time, so that a change needs no restart; its faults are logged once."""

    def __init__(self, file: Path) -> None:
        self._file, self._name = file, plain(str(file))
        self._text: str | None = None
        self._entries: list[Entry] = []
        self._failure = ""

    def check(self) -> None:
        """Refuse a file that cannot be read, or that is something else altogether."""
        faults = self._parse(self._read())
        if faults and not self._entries:
            raise ArcoError(f"{self._name} is not a list of public keys, one a line: {faults[0]}")
        self._log(faults)

    def accepts(self, key: asyncssh.SSHKey, address: str) -> bool:
        return any(entry.validate(key, address, address) is not None for _, entry in self._now())

    def listed(self) -> list[asyncssh.SSHKey]:
        """Whatever their options say."""
        return [key for key, _ in self._now()]

    def _now(self) -> list[Entry]:
        try:
            text = self._read()
        except ArcoError as error:
            if str(error) != self._failure:
                log.error("%s, so no key is let in", error)
            self._failure = str(error)
            return []
        self._failure = ""
        if text != self._text:
            self._log(self._parse(text))
        return self._entries

    def _read(self) -> str:
        """Not `read_text`, which would refuse every line for one bad byte in a comment."""
        try:
            if self._file.exists() and not self._file.is_file():
                raise ArcoError(f"{self._name} is not a file")
            with self._file.open("rb") as stream:
                data = stream.read(LARGEST + 1)
        except OSError as error:
            raise ArcoError(f"{self._name} cannot be read: {reason(error)}") from None
        if len(data) > LARGEST:
            raise ArcoError(f"{self._name} is larger than {LARGEST:,} bytes")
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if wide else "utf-8", "replace")

    def _parse(self, text: str) -> list[str]:
        """Keep the sound lines, and return what is wrong with the others."""
        self._text, self._entries, faults = text, [], []
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
            line = line.lstrip("\ufeff").strip()  # files joined by `cat` keep their marks
            if line and not line.startswith("#"):
                try:
                    self._entries.append(_entry(line))
                except ArcoError as error:
                    faults.append(f"line {number} {error}")
        return faults

    def _log(self, faults: list[str]) -> None:
        for fault in faults[:MOST_LOGGED]:
            log.warning("%s: %s, and is skipped", self._name, fault)
        if more := len(faults[MOST_LOGGED:]):
            log.warning("%s: %s skipped", self._name, counted(more, "more line"))
        if not self._entries:
            log.warning("%s lists no key, so none is let in", self._name)


def _entry(line: str) -> Entry:
    if not (parts := _ENTRY.match(line)):
        raise ArcoError("holds no public key")
    try:
        key = asyncssh.import_public_key(parts["key"])
    except ValueError:
        raise ArcoError("holds a damaged key, or one of an unknown kind") from None
    # asyncssh passes over an option that it does not know, so `form=` would let in all the world.
    for option in filter(None, re.sub(_QUOTED, "", parts["options"] or "").split(",")):
        name = option.partition("=")[0].lower()
        if name in ("cert-authority", "principals"):
            raise ArcoError("is for certificates, which are not accepted here")
        if not _OPTIONS.fullmatch(name):
            raise ArcoError(f"has the unknown option {quoted(name)}")
    try:
        return key, asyncssh.import_authorized_keys(parts[0])
    except ValueError as error:
        raise ArcoError(f"has a bad option ({plain(str(error))[:100]})") from None
