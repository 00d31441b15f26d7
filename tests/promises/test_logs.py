"""A log of any release opens whole, verifies, and plays on under today's rules."""

import shutil

import pytest
from msgspec import Struct

from arco_tui.bots.players import GreedyBot
from arco_tui.content.loader import with_mods
from arco_tui.content.lore import Lore
from arco_tui.engine.luck import Luck
from arco_tui.journal import history
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from tests.promises.releases import FIRST, content_of, ending_of, label, stored, unpacked

LOGS = stored("logs/*.arco.gz")
UNFINISHED = [log for log in LOGS if ending_of(log)["scene"] != "over"]
MOST_MOVES = 5000


def differences(old, new, path):
    """Where today's value is not the stored one. A struct may have gained fields."""
    if isinstance(new, Struct) and isinstance(old, dict):
        if old["__class__"] not in [kind.__name__ for kind in type(new).__mro__]:
            yield f"{path} was a {old['__class__']}, and is a {type(new).__name__}"
            return
        for name in sorted(old.keys() - {"__class__"}):
            if hasattr(new, name):
                yield from differences(old[name], getattr(new, name), f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    elif isinstance(new, Lore):
        yield from differences(old, {f"{each.table()}.{each.id}": each for each in new}, path)
    elif isinstance(new, dict) and isinstance(old, dict) and set(map(str, new)) == set(old):
        for key, value in new.items():
            yield from differences(old[str(key)], value, f"{path}[{key}]")
    elif isinstance(new, set | frozenset):
        yield from differences(old, sorted(new), path)
    elif isinstance(new, list | tuple) and isinstance(old, list) and len(old) == len(new):
        for place, value in enumerate(new):
            yield from differences(old[place], value, f"{path}[{place}]")
    elif old != new:
        yield f"{path} was {old!r:.200}, and is {new!r:.200}"


def play_to_the_end(session):
    luck = Luck("on")
    for _ in range(MOST_MOVES):
        session.game.view(session.game.seat)
        if session.game.result:
            return
        events = session.play(luck.choice(session.moves()))
        session.game.tell_all(events)
    raise AssertionError(f"no end after {MOST_MOVES} moves")


def test_the_first_release_left_a_log_in_every_scene():
    scenes = {ending_of(log)["scene"] for log in FIRST.glob("logs/run-*")}
    rooms = {"map", "arena", "draft", "shop", "camp", "event", "treasure", "over"}
    assert scenes == rooms | {"duel", "ruins", "tavern"}


@pytest.mark.parametrize("packed", [False, True], ids=["unpacked", "packed"])
@pytest.mark.parametrize("log", LOGS, ids=label)
def test_a_log_replays_to_the_same_state_and_verifies(log, packed, catalog, tmp_path):
    file, old = log if packed else unpacked(log, tmp_path), ending_of(log)
    replay = Replay(file)
    assert replay.damage is None
    game = replay.game_at(replay.last)
    assert (replay.last, game.scene) == (old["step"], old["scene"])
    assert sorted(replay.marks) == old["marks"]
    assert list(differences(old["setup"], replay.header.setup, "setup")) == []
    assert list(differences(old["state"], game.state, "state")) == []
    listed = history.summary(file)
    assert (listed.problem, listed.step, listed.result) == ("", old["step"], game.result)
    assert verify(file, [catalog]).steps == old["step"] + 1


@pytest.mark.parametrize("log", UNFINISHED, ids=label)
def test_an_unfinished_log_plays_on_to_an_end(log, catalog, tmp_path):
    """With the built-in content alone, so the modded run has lost its mod."""
    file, old = unpacked(log, tmp_path), ending_of(log)
    before = file.read_bytes()
    with Session.resume(file, catalog, sync=False) as session:
        assert session.game.scene == old["scene"]
        play_to_the_end(session)
    assert file.read_bytes().startswith(before)
    assert verify(file, [catalog]).replayed >= session.step - old["step"] > 0


@pytest.mark.parametrize("log", stored("logs/run-arena-choice*"), ids=label)
def test_a_packed_log_plays_on_in_a_copy(log, catalog, tmp_path):
    file = shutil.copy(log, tmp_path / log.name)
    with Session.resume(file, catalog, sync=False) as session:
        assert session.game.asking
        play_to_the_end(session)
    assert file.read_bytes() == log.read_bytes()


@pytest.mark.parametrize("log", stored("logs/run-modded*"), ids=label)
def test_a_modded_run_plays_on_with_its_mod(log, tmp_path):
    modded = with_mods(sorted((log.parents[1] / "mods").iterdir()))
    assert (modded.mods, modded.skipped) == (Replay(log).header.mods, ())
    with Session.resume(unpacked(log, tmp_path), modded, sync=False) as session:
        play_to_the_end(session)
    assert verify(session.file, [modded]).replayed >= session.step - ending_of(log)["step"] > 0


def test_the_first_releases_own_content_plays_under_todays_rules():
    content = content_of(FIRST, "first")
    game, bot = Run.start(content, RunSetup(seed="old", hero=suggested(content))), GreedyBot("old")
    while not game.result:
        game.push(bot.choose(game))
    assert game.state.act.number > 1
