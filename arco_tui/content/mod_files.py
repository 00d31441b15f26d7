"""The files of a mod, in a folder or in a zip. Those in a zip have paths like `a.zip/b.toml`."""

import os
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from arco_tui.content.passed_over import is_tool_folder
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.files import as_text, read_text

MOST_UNPACKED = 32_000_000
LONGEST_NAME = 500

_ENCRYPTED = 0x1
# What zipfile raises for bytes that make no sense.
_DAMAGED = (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


@contextmanager
def open_files(path: Path) -> Iterator["Folder | Zip"]:
    """An `ArcoError` says what is wrong with a zip, and leaves naming it to the caller."""
    if is_zip(path):
        with _open_zip(path) as archive:
            yield Zip(path, archive)
    else:
        yield Folder(path)


class Folder:
    """A folder with all that is under it, or one file alone."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.listed = sorted(_walk(path)) if path.is_dir() else [path]
        """With any folder that is not entered."""
        self.opened: list[Path] = []

    def read(self, file: Path, largest: int) -> str:
        self.opened.append(Path(os.path.normpath(file)))
        return read_text(file, largest)


class Zip:
    """Read in place: nothing is written, and no name in it leads to a file outside it."""

    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive = path, archive
        self._members = dict(self._files())
        self._by_any_case = {_folded(file): member for file, member in self._members.items()}
        self._unpacked = 0
        self.listed = sorted(self._members)
        self.opened: list[Path] = []

    def read(self, file: Path, largest: int) -> str:
        self.opened.append(Path(os.path.normpath(file)))
        member = self._members.get(file) or self._by_any_case.get(_folded(file))
        if member is None:
            raise ArcoError("is not in the zip")
        if member.flag_bits & _ENCRYPTED:
            raise ArcoError("is locked with a password; zip the mod again without one")
        # zipfile puts no bound on what one read of bzip2 or LZMA unpacks.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ArcoError("is packed in an unusual way; zip the mod again with Deflate")
        self._unpacked += min(member.file_size, largest)
        if self._unpacked > MOST_UNPACKED:
            raise ArcoError(f"takes the zip past {MOST_UNPACKED:,} bytes unpacked")
        try:
            with self._archive.open(member) as stream:
                data = stream.read(largest + 1)
        except _DAMAGED:
            raise ArcoError("is damaged; get the zip again") from None
        return as_text(data, largest)

    def _files(self) -> Iterator[tuple[Path, ZipInfo]]:
        for member in self._archive.infolist():
            if len(member.filename) > LONGEST_NAME:
                raise ArcoError(f"holds a path of more than {LONGEST_NAME} characters")
            name = PureWindowsPath(member.filename)  # which takes either slash
            parts = name.parts[bool(name.anchor) :]
            if ".." in parts:
                raise ArcoError("holds a path that leads out of it; zip the mod's folder itself")
            is_file = parts and not member.filename.endswith(("/", "\\"))
            if is_file and not any(map(is_tool_folder, parts[:-1])):
                yield self.path / "/".join(parts), member


def _open_zip(path: Path) -> ZipFile:
    if path.exists() and not path.is_file():
        raise ArcoError("is not a file")
    try:
        try:  # macOS writes names in UTF-8 without saying so
            return ZipFile(path, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            return ZipFile(path)
    except (FileNotFoundError, PermissionError) as error:
        raise ArcoError(f"cannot be read: {error.strerror}") from None
    except _DAMAGED:
        raise ArcoError("is not a whole zip: it is cut short, damaged or of another kind") from None


def _folded(file: Path) -> str:
    """As the file systems of Windows and macOS find a name, which is where most zips are made."""
    return unicodedata.normalize("NFC", os.path.normpath(str(file).replace("\\", "/"))).casefold()


def _walk(path: Path) -> Iterator[Path]:
    locked: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=locked.append):
        folders[:] = [name for name in folders if not is_tool_folder(name)]
        links = [name for name in folders if Path(folder, name).is_symlink()]
        yield from (Path(folder, name) for name in (*names, *links))
    yield from (Path(error.filename) for error in locked)
