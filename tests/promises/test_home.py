"""A player's settings, hints, fighters, mods and bots of any release go on working."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.games.duel.saved import saved_fighters
from arco_tui.journal.replay import Replay
from arco_tui.ui.keys import ACTIONS, NEWER, Keymap
from arco_tui.ui.seen import has_seen
from arco_tui.ui.settings import Settings
from tests.promises.releases import label, stored


@pytest.mark.parametrize("file", stored("home/settings*.toml"), ids=label)
def test_settings_load_with_every_choice_and_key(file, home):
    home.mkdir()
    shutil.copy(file, home / "settings.toml")
    settings, written = Settings.load(), tomllib.loads(file.read_text("utf-8"))
    assert settings.problems == []
    assert {action: list(keys) for action, keys in settings.keys.items()} == written.pop("keys")
    assert {name: getattr(settings, name) for name in written} == written


def test_the_keys_of_every_action_added_since_1_0_0_give_way_to_the_players_own():
    file = Path(__file__).parent / "1.0.0/home/settings-with-every-action.toml"
    added = ACTIONS.keys() - tomllib.loads(file.read_text("utf-8"))["keys"].keys()
    assert added == NEWER, "list each new action in arco_tui.ui.keys.NEWER"
    for key in (key for name in added for key in ACTIONS[name].keys):
        assert Keymap({"confirm": [key]}).rival("confirm", key) not in added


@pytest.mark.parametrize("file", stored("home/seen/*"), ids=label)
def test_what_was_explained_stays_seen(file, home):
    assert not has_seen(file.name)
    shutil.copytree(file.parent, home / "seen")
    assert has_seen(file.name)


@pytest.mark.parametrize("file", stored("home/fighters/*"), ids=label)
def test_a_fighter_opens_whole_and_may_still_fight(file, home, catalog):
    (home / "fighters").mkdir(parents=True)
    shutil.copy(file, home / "fighters")
    (saved,) = saved_fighters(catalog)
    written = tomllib.loads(file.read_text("utf-8"))
    del written["version"]
    assert saved.fault == ""
    assert {name: msgspec.to_builtins(getattr(saved.fighter, name)) for name in written} == written


@pytest.mark.parametrize("mod", stored("mods/*"), ids=label)
def test_a_mod_loads_and_a_run_with_it_is_played_to_its_end(mod, home, tmp_path):
    shutil.copytree(mod, home / "mods" / mod.name)
    assert CliRunner().invoke(main, ["content", "check", str(mod)]).exit_code == 0
    words = ["sim", "--runs", "1", "--jobs", "1", "--bot", "random", "--json"]
    said = CliRunner().invoke(main, [*words, "--save", str(tmp_path / "logs")])
    assert (said.stderr, json.loads(said.stdout)["runs"]) == ("", 1)
    (replay,) = map(Replay, (tmp_path / "logs").iterdir())
    assert replay.header.mods == (mod.name,)
    assert replay.result in ("won", "lost")


@pytest.mark.parametrize("bot", stored("first_card.py"), ids=label)
def test_a_bot_plays_a_run_to_its_end(bot):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = subprocess.run(
        [sys.executable, bot],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert re.fullmatch(r"(won|lost) after \d+ steps\n", said.stdout), said.stderr
