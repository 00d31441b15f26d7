"""Making logs for tests, honest and forged."""

import json
import zlib

from arco_tui.content.catalog import Catalog
from arco_tui.content.language import check
from arco_tui.content.schemas.voyage import Tier
from arco_tui.engine.luck import Luck
from arco_tui.journal.games import game_type
from arco_tui.journal.session import Session
from arco_tui.run import course
from arco_tui.run.state import Task
from tests.run.voyage import changed


def tavern(catalog, seed="ash", levels=(0, 1), **options):
    return exhibition(catalog, "tavern", seed, levels, **options)


def exhibition(catalog, name, seed="ash", levels=(0, 1), **options):
    rules = game_type(name)
    setup = rules.setup_type(seed=seed, levels=levels)
    return Session.create(catalog, rules, setup, **{"sync": False, **options})


def run(catalog, seed="ash", tier=0, hero="duelist:warrior:fire", **options):
    from arco_tui.run.hero import parse_hero

    rules = game_type("run")
    setup = rules.setup_type(seed=seed, hero=parse_hero(catalog, hero), tier=tier)
    return Session.create(catalog, rules, setup, **{"sync": False, **options})


def visit(catalog, name):
    """A run that has just walked into the game."""
    session = run(catalog)
    session.game.then(Task("effect", "Test", f"play|{name}, won:gold|2"))
    course.work(session.game)
    return session


def set_down(effect, **numbers):
    """A run that begins with this effect, and the content that makes it so."""
    tier = Tier(id="test", name="Test", number=1, start=effect)
    catalog = changed(**numbers)
    kept = [each for each in catalog if not isinstance(each, Tier)]
    named = catalog.named | {("tier", "test"): list(check.named(effect))}
    catalog = Catalog([*kept, tier], named, "set down")
    return run(catalog, tier=1), catalog


def wander(session, moves, undos=0):
    """Play at random, and return the state after each step so far, by number."""
    luck = Luck("wander", session.step)
    states = {session.step: session.game.clone().state}
    for _ in range(moves):
        if session.game.result:
            break
        undo = session.can_undo and luck.chance(undos)
        session.play("undo" if undo else luck.choice(session.moves()))
        states[session.step] = session.game.clone().state
    return states


def played(session, moves, undos=0):
    """The closed log's file, and its states."""
    with session:
        return session.file, wander(session, moves, undos)


def won(file):
    """Make a finished run's log say that it was won, as far as a list of runs can tell."""
    *lines, last = records(file)
    return forge(file, [*lines, last | {"tally": last["tally"] | {"result": "won"}}])


def records(file):
    lines = [json.loads(line) for line in file.read_bytes().splitlines()]
    return [{key: value for key, value in line.items() if key != "sum"} for line in lines]


def forge(file, lines):
    """Write records, or their JSON, with good checksums, knowing only what the docs say."""
    data, checksum = [], 0
    for line in lines:
        text = line if isinstance(line, str) else json.dumps(line, separators=(",", ":"))
        body = text.encode()[:-1]
        checksum = zlib.crc32(body, checksum)
        data.append(body + b',"sum":"%08x"}\n' % checksum)
    file.write_bytes(b"".join(data))
    return file


def until(session, scene):
    for _ in range(300):
        if session.game.scene == scene:
            return
        wander(session, 1)
    raise AssertionError(f"the game never came to {scene}")
