"""Mods for tests, and a game so small that loading them takes no time."""

import io
import zipfile
from pathlib import Path

from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.content import loader
from arco_tui.content.build import build
from arco_tui.content.schemas.cards import Card
from arco_tui.content.sources import Entry

ZAP = '[card.zap]\neffect = "damage|3"\n'


def shrink_the_game(monkeypatch):
    entries = [
        Entry(Path("game.toml"), "card", "kick", {"effect": "damage|1", "slots": "any"}),
        Entry(Path("game.toml"), "enemy", "kraken", {"hp": 99, "deck": ["kick"]}),
    ]
    game = build(entries, problems := [])
    assert problems == []
    monkeypatch.setattr(loader, "builtin", lambda: game)
    monkeypatch.setattr(loader, "_builtin_entries", lambda: (entries, []))


def put(name, data="", folder=None):
    file = (folder or loader.mods_folder()) / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    return file


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def reports():
    return {mod.file: mod for mod in loader.load_catalog().reports}


def states():
    return {file: mod.state for file, mod in reports().items()}


def card(id):
    return loader.load_catalog().all(Card).get(id)


def content(*words):
    return CliRunner().invoke(main, ["content", *map(str, words)])
