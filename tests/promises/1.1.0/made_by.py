"""How this folder's logs and files were made, with Arco 1.1.0. It is a record: never run it."""

import gzip
import json
import os
import shutil
import tempfile
from pathlib import Path

import msgspec

import arco_tui
from arco_tui.bots.players import GreedyBot, RandomBot
from arco_tui.content.loader import builtin, with_mods
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.journal.career.store import career_file
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_challenge, start_run
from arco_tui.matches import messages as m
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import parse_hero
from tests.hosting.hall import LocalHall
from tests.matches import games

assert arco_tui.__version__ == "1.1.0"
HERE, RELEASE, CATALOG = Path(__file__).parent, Path(arco_tui.__file__).parents[1], builtin()
assert not (HERE / "logs").exists()
HERO = parse_hero(CATALOG, "druid:protector:healer")


def pack(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(data, mtime=0))


def data(value):
    """With every field, also those that a log leaves out."""
    if isinstance(value, msgspec.Struct):
        fields = {name: data(getattr(value, name)) for name in value.__struct_fields__}
        return {"__class__": type(value).__name__, **fields}
    if isinstance(value, Lore):
        return {f"{each.table()}.{each.id}": data(each) for each in value}
    if isinstance(value, dict):
        return {str(key): data(each) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    return list(map(data, value)) if isinstance(value, list | tuple) else value


def keep(name, session):
    session.close()
    pack(HERE / "logs" / f"{name}.arco.gz", session.file.read_bytes())
    ending = {
        "step": session.step,
        "scene": session.game.scene,
        "marks": sorted(session.marks),
        "setup": data(session.header.setup),
        "state": data(session.game.state),
    }
    pack(HERE / "states" / f"{name}.json.gz", json.dumps(ending).encode())


def until(session, reached, bot=GreedyBot):
    player = bot("fixture")
    while not (session.game.result or reached(session)):
        session.play(player.choose(session.game))
    return session


def make_logs():
    second_act = until(start_run(CATALOG, "p1", HERO)[0], lambda s: s.game.state.act.number > 1)
    keep("run-second-act", until(second_act, lambda s: s.game.scene == "arena"))
    custom = start_run(CATALOG, "custom", HERO, edicts=["even_keel"])[0]
    keep("run-custom", until(custom, lambda s: s.step > 8))
    challenge = start_challenge(CATALOG, next(iter(CATALOG.all(Challenge))), "challenge")[0]
    keep("run-challenge", until(challenge, lambda s: s.step > 8))

    mod = shutil.copytree(RELEASE / "docs/examples/sea_legs", HERE / "mods" / "sea_legs")
    modded = with_mods([mod])
    for number in range(200):
        session = Session.create(modded, Run, RunSetup(seed=f"wet {number}", hero=HERO), sync=False)
        until(session, lambda s: s.step > 150 or s.game.state.lore.find("status", "soaked"))
        if session.game.state.lore.find("status", "soaked") and not session.game.result:
            keep("run-modded", session)
            break
    else:
        raise AssertionError("no run met the mod's status")

    match, seen = games.remote(CATALOG, "duel", best_of=3, clock=60_000)
    match.submit(1, seen[1].moves[0])
    first = match.session
    match.concede(0, "resign")
    keep("duel-resigned", first)
    match.submit(1, seen[1].moves[0])
    keep("duel-second-game", match.session)


def make_career():
    os.environ["ARCO_HOME"] = home = tempfile.mkdtemp()
    until(start_run(CATALOG, "career", HERO)[0], lambda s: False, RandomBot).close()
    (HERE / "career").mkdir()
    shutil.copy(career_file(Path(home)), HERE / "career")


def make_hall():
    club = LocalHall(HERE / "hall", CATALOG)
    ada, bo = club.pair(game="duel", room="done")
    ada.ask(m.Resign())
    club.meet(ada, bo, game="race", room="derby")
    club.meet(ada, bo, best_of=3, clock=True)
    next(each for each in (ada, bo) if each.seen.moves).play()
    ada.lobby.block(club.come("Cy").id, True)
    club.close()
    shutil.rmtree(club.accounts.root / "online")
    for log in [each for each in HERE.rglob("*.arco") if each.parent.name != "shared"]:
        pack(log.with_suffix(".arco.gz"), log.read_bytes())
        log.unlink()


os.environ["ARCO_HOME"] = tempfile.mkdtemp()
make_logs()
make_career()
make_hall()
