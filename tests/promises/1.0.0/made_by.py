"""How this folder's logs and files were made, with Arco 1.0.0. It is a record: never run it."""

import gzip
import json
import os
import shutil
import string
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import count, product
from pathlib import Path

import asyncssh
import msgspec
from arco_tui.ssh.accounts import Accounts
from arco_tui.ssh.lobby import ServerLobby

import arco_tui
from arco_tui.bots.players import GreedyBot, RandomBot
from arco_tui.content.loader import builtin, with_mods
from arco_tui.content.lore import Lore
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import new_fighter
from arco_tui.journal import session as sessions
from arco_tui.journal.games import SIDE_GAMES, game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import parse_hero
from arco_tui.run.seeds import daily_setup
from arco_tui.ssh.limits import Limits
from arco_tui.ui.keys import ACTIONS
from arco_tui.ui.seen import note_seen
from arco_tui.ui.settings import Settings

assert arco_tui.__version__ == "1.0.0"
HERE, RELEASE, CATALOG = Path(__file__).parent, Path(arco_tui.__file__).parents[1], builtin()
assert not (HERE / "logs").exists()
DAY = datetime(2026, 1, 15, tzinfo=UTC)


class Clock:
    """A day long past, so that no fixture is ever today's daily."""

    minutes = count()

    @classmethod
    def now(cls, zone):
        return DAY + timedelta(minutes=next(cls.minutes))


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


def started(setup, moves=(), game=Run, catalog=CATALOG, **options):
    session = Session.create(catalog, game, setup, sync=False, **options)
    for move in moves:
        session.play(move)
    return session


def wandered(session, moves=100_000):
    bot = RandomBot("wander")
    for _ in range(moves):
        if not session.game.result:
            session.play(bot.choose(session.game))
    return session


def run_setup(seed, hero="duelist:warrior:fire", tier=0):
    return RunSetup(seed=seed, hero=parse_hero(CATALOG, hero), tier=tier)


def places(run, stay):
    """The names of the fixtures that could stop here, after `stay` moves in this scene."""
    state, stages = run.state, [task.stage for task in run.state.queue]
    if run.scene == "arena":
        choice = state.guest_state.choice
        if choice and not choice.can_cancel:
            yield "arena-choice-in-mid-effect"
        elif choice and choice.picked:
            yield f"arena-{choice.purpose}"
        elif not choice and stay >= 5:
            yield "arena-boss" if "act end" in stages else "arena"
    elif run.scene in SIDE_GAMES:
        yield from [run.scene] * (stay >= 3)
    elif run.scene == "map":
        yield from ["map"] * (len(state.route) > 1)
    elif state.stop:
        stop = type(state.stop).__name__.lower().replace("scene", "event")
        if stop != "picking" or "aftermath" in stages:
            yield stop


def make_scenes():
    shortest = {}
    heroes = ["duelist:assassin:fire", "duelist:warrior:ice", "runeforger:assassin:healer"]
    for number in range(30):
        setup = run_setup(f"fixture {number}", heroes[number % 3])
        run, moves, stay = Run.start(CATALOG, setup), [], 0
        fighter, sailor = GreedyBot(setup.seed), RandomBot(setup.seed)
        while not run.result and len(moves) < (250 if number < 6 else 80):
            scene = run.scene
            moves.append(str((fighter if scene == "arena" else sailor).choose(run)))
            run.play(moves[-1])
            stay = stay + 1 if run.scene == scene else 0
            for name in places(run, stay):
                if name not in shortest or len(moves) < len(shortest[name][1]):
                    shortest[name] = setup, moves.copy()
    for name, (setup, moves) in shortest.items():
        keep(f"run-{name}", started(setup, moves))


def won_run():
    demo = Replay(RELEASE / "saves" / "1-the-duelist-wins.arco")
    return started(demo.header.setup, [demo.steps[n].move for n in demo.path[1:]])


def make_other_runs():
    keep("run-just-begun", started(run_setup("begun", tier=10), marks=["practice"]))
    keep("run-won", won := won_run())
    replay = Replay(won.file)
    for name, wanted in (
        ("run-after-a-boss", lambda run: "sail on" in [task.stage for task in run.queue]),
        ("run-second-act", lambda run: run.act.number == 2),
    ):
        step = next(step for step in replay.path if wanted(replay.game_at(step).state))
        keep(name, started(won.header.setup, [each.move for each in replay.steps[1 : step + 1]]))
    keep("run-lost", lost := wandered(started(run_setup("lost"))))
    keep("run-abandoned", started(run_setup("gone"), ["go 1", "abandon"]))
    keep("run-taken-over", wandered(Replay(lost.file).take_over(8, CATALOG), 2))
    keep("run-daily", wandered(started(daily_setup(CATALOG, DAY.date())), 9))
    undone = started(run_setup("undone"), ["go 1", "wind-up", "pick 1", "undo", "cancel"])
    undone.mark("coached")
    undone.play(undone.moves()[0])
    keep("run-undone-and-coached", undone)

    mod = shutil.copytree(RELEASE / "docs/examples/sea_legs", HERE / "mods" / "sea_legs")
    modded = with_mods([mod])
    for number in range(40):
        session = started(run_setup(f"bosun {number}"), catalog=modded)
        fighter, sailor = GreedyBot("bosun"), RandomBot("bosun")
        while not session.game.result and session.step < 100:
            game = session.game
            session.play((fighter if game.scene == "arena" else sailor).choose(game))
            if session.game.scene == "arena" and session.game.state.lore.find("enemy", "bosun"):
                return keep("run-modded", wandered(session, 3))
    raise AssertionError("no run met the mod's enemy")


def make_exhibitions():
    for name in SIDE_GAMES:
        game = game_type(name)
        for kind, level, moves in ("one-player", 1, 6), ("two-players", 0, 7), ("over", 1, 9999):
            setup = game.setup_type(seed=kind, levels=(0, level))
            keep(f"{name}-{kind}", wandered(started(setup, game=game), moves))


def make_home():
    os.environ["ARCO_HOME"] = str(HERE / "home")
    settings = Settings.load()
    keys = map("".join, product(["alt+", "alt+ctrl+"], string.ascii_lowercase + string.digits))
    settings.keys = {action: (next(keys),) for action in ACTIONS}
    settings.save()
    (HERE / "home/settings.toml").rename(HERE / "home/settings-with-every-action.toml")
    settings = Settings.load()
    settings.theme, settings.ascii, settings.animation = "light", True, "fast"
    settings.confirm_pass = settings.hints = False
    settings.keys = {"pass": ("p",), "undo": ("z", "ctrl+z"), "reroll": ("f5",)}
    settings.save()
    for topic in ("tutorial", "duel", "hint-map", "hint-two-slots"):
        note_seen(topic)
    fighter = msgspec.structs.replace(new_fighter(CATALOG), name='Zoë "Ash"', avatar="ice")
    saved.save(fighter)


def make_server():
    accounts = Accounts(HERE / "server")

    def new_key():
        return asyncssh.generate_private_key("ssh-ed25519").public_data

    def join(name):
        lobby = ServerLobby(accounts, accounts.create(new_key(), name), Limits())
        sessions.announce = lobby.note_session
        return lobby, {"folder": lobby.account.runs}

    _, there = join("Ada")
    wandered(started(daily_setup(CATALOG, DAY.date()), **there)).close()
    wandered(started(run_setup("5eed5eed01"), **there)).close()
    wandered(started(run_setup("5eed5eed02"), **there), 4)  # left open, as by a dropped link
    lobby, there = join("Zoë")
    lobby.let_watch(False)
    accounts.link(new_key(), lobby.offer_link())
    tavern = game_type("tavern")
    wandered(started(tavern.setup_type(seed="5eed5eed03"), game=tavern, **there)).close()
    wandered(started(run_setup("5eed5eed04"), **there), 4).close()
    for log in list(accounts.root.rglob("*.arco")):
        pack(log.with_suffix(".arco.gz"), log.read_bytes())
        log.unlink()


def make_content():
    content = [list(CATALOG), [[key, named] for key, named in CATALOG.named.items()]]
    pack(HERE / "content.json.gz", msgspec.json.encode(content))
    shutil.copy(RELEASE / "docs/examples/first_card.py", HERE)


os.environ["ARCO_HOME"], sessions.datetime = tempfile.mkdtemp(), Clock
make_scenes()
make_other_runs()
make_exhibitions()
make_content()
make_server()
make_home()
