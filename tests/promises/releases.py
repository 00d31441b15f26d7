"""The folders of what each release stored and offered."""

import gzip
import json
import os
import shutil
from datetime import datetime
from pathlib import Path

import msgspec

from arco_tui.content.catalog import Catalog
from arco_tui.content.kinds import AnyDefinition

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("[0-9]*.*"))
FIRST = HERE / "1.0.0"


def stored(pattern):
    """Every release's files of one kind. There must be some, or a test would pass on nothing."""
    files = [file for release in RELEASES for file in sorted(release.glob(pattern))]
    assert files, pattern
    return files


def label(file):
    return file.relative_to(HERE).as_posix()


def unpacked(log, folder):
    folder.mkdir(parents=True, exist_ok=True)
    copy = folder / log.name.removesuffix(".gz")
    copy.write_bytes(gzip.decompress(log.read_bytes()))
    return copy


def ending_of(log):
    file = log.parents[1] / "states" / log.name.replace(".arco", ".json")
    return json.loads(gzip.decompress(file.read_bytes()))


def restore_server(server, home):
    """As it was on the host's disk: the logs unpacked, and last played in the order of starting."""
    root = shutil.copytree(server, home / "server")
    for packed in list(root.rglob("*.arco.gz")):
        log = unpacked(packed, packed.parent)
        packed.unlink()
        header = json.loads(log.read_bytes().partition(b"\n")[0])
        started = datetime.fromisoformat(header["started"]).timestamp()
        os.utime(log, (started, started))
    return root


def content_of(release, fingerprint):
    """Its built-in content, which the logs made with it know by this fingerprint."""
    key = tuple[str, str]
    definitions, named = msgspec.json.decode(
        gzip.decompress((release / "content.json.gz").read_bytes()),
        type=tuple[list[AnyDefinition], list[tuple[key, list[key]]]],
    )
    return Catalog(definitions, dict(named), fingerprint)
