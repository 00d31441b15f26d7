import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from arco_tui import __version__
from arco_tui.cli import COMMANDS, main
from arco_tui.journal import history
from arco_tui.journal.folders import demo_logs
from arco_tui.journal.session import Session
from tests.journal.logs import forge, played, records, run, tavern
from tests.lines.hearing import symbols

MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


def arco(*words, input=""):
    return CliRunner().invoke(main, list(map(str, words)), input=input)


def lines(*words, input=""):
    result = arco(*words, "--json", input=input)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def refused(result, status, cause):
    assert (result.exit_code, result.stdout) == (status, "")
    assert re.fullmatch(rf"arco: .*{cause}.*\n", result.stderr)


def test_a_run_is_played_left_resumed_listed_shown_and_verified():
    hero = "duelist:warrior:fire"
    *_, left = lines("play", "--seed", " Ash ", "--hero", hero.upper(), input="go 1\npass\n")
    assert lines("continue") == lines("show", left["file"]) == [left]
    assert lines("show", left["file"], "--step", 0)[0]["scene"] == "map"
    lines("continue", left["file"], input="abandon\n")
    ((listed,),) = lines("runs")
    expected = {"file": left["file"], "seed": "ash", "hero": hero, "result": "abandoned"}
    assert listed.items() >= (expected | {"score": 0}).items()
    assert re.search(rf"{hero} +ash +0 +abandoned", arco("runs").stdout)
    summary = arco("show", left["file"]).stdout
    assert all(words in summary for words in (hero, "Abandoned in act 1", "Seed      ash", "Kick"))
    assert arco("verify", left["file"]).stdout == f"{left['file']}: ok, 4 steps\n"
    refused(arco("continue", "--json"), 1, "no unfinished run")


@pytest.mark.parametrize("game", ["duel", "ruins", "tavern"])
def test_an_exhibition_is_saved_as_a_run_is(game):
    (first,) = lines("exhibition", game.title(), "--seed", "ash", "--players", 2)
    assert (first["scene"], first["view"]["seat"] in (0, 1)) == (game, True)
    assert lines("continue") == [first]
    assert f"{game.title()} exhibition, unfinished" in arco("show", first["file"]).stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("ply", "did you mean 'play'"),
        ("play --bogus", "--bogus"),
        ("play --json --hero duellist:warrior:fire", "did you mean 'duelist'"),
        ("play --json --hero duelist:fire:fire", "two different callings"),
        ("play --json --tier 11", "tiers run from 0"),
        ("play --json --tier -1", "tiers run from 0"),
        ("play --json --daily --seed x", "its own seed"),
        ("--plain play", "put --plain after the command"),
        ("show x --json --plain", "one of --plain and --json"),
        ("play --json --plain", "one of --plain and --json"),
        ("play --json --seed " + "x" * 999, "characters at most"),
        ("exhibition chess", "chess"),
        ("exhibition duel --json --level 5", "--level"),
        ("exhibition ruins --json --level 4", "the Ruins has no level 4; its levels are 1 to 3"),
        ("exhibition tavern --json --level 4", "the Tavern has no level 4"),
        ("exhibition duel --json --map x.tmx", "only for the Ruins"),
        ("map", "--seed"),
        ("verify", "FILE"),
        ("", "needs a terminal.*--plain or --json"),
        ("play", "needs a terminal"),
        ("exhibition tavern", "needs a terminal"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_usage_gets_one_line_and_changes_nothing(home, command, cause):
    refused(arco(*command.split()), 2, cause)
    assert {kept.name for kept in home.glob("*")} <= {"cache"}


@pytest.mark.parametrize("command", ["continue --json", "replay", "show", "show --json", "verify"])
def test_a_missing_or_foreign_file_is_named_as_such(tmp_path, command):
    file = tmp_path / "odd\x1b[2J.arco" if sys.platform != "win32" else tmp_path / "odd.arco"
    refused(arco(*command.split(), file), 1, r"odd[^\x1b]*\.arco does not exist")
    file.write_text("hello\n")
    refused(arco(*command.split(), file), 1, "is not an Arco log")


def test_damage_is_named_and_the_rest_is_offered(catalog):
    file, _ = played(tavern(catalog), 4)
    good, _ = played(tavern(catalog), 1)
    file.write_bytes(file.read_bytes().replace(b'"step":3', b'"step":9'))
    refused(arco("continue", file, "--json"), 1, "line 5.*--recover to go on from step 2")
    refused(arco("show", file), 1, "line 5.*--step 2")
    refused(arco("show", good, "--step", 2), 2, "no step 2")
    assert lines("show", file, "--step", 2)[0]["step"] == 2
    assert lines("continue", file, "--recover")[0]["step"] == 2
    both = arco("verify", file, good)
    assert (both.exit_code, "line 5" in both.stderr, ": ok" in both.stdout) == (1, True, True)


def test_a_torn_log_is_not_whole(catalog):
    file, _ = played(tavern(catalog), 2)
    os.truncate(file, file.stat().st_size - 9)
    refused(arco("verify", file), 1, "torn line; play can go on from step 1")


def test_a_strangers_words_are_printed_as_text(catalog):
    file, _ = played(run(catalog, seed="seedy"), 3)
    nasty = json.dumps(records(file)).replace("seedy", "[b]\\u001b[2J").replace("Kick", "\\u009bK")
    forge(file, json.loads(nasty))
    (file.parent / "bad.arco").write_text("hello")
    for command in (["show", file], ["runs"], ["continue", file, "--plain"]):
        result = arco(*command, input="deck\n")
        assert result.exit_code == 0
        assert "\ufffd" in result.stdout
        assert all(line.isprintable() for line in result.stdout.split("\n"))


def test_the_map_is_the_one_that_is_played():
    (chart,), (first,) = lines("map", "--seed", "ASH"), lines("play", "--seed", "ash")
    for floor, seen in zip(chart["acts"][0], first["view"]["chart"], strict=True):
        assert [room["links"] for room in floor] == [room["links"] for room in seen]
        assert all(b["kind"] in (a["kind"], "?") for a, b in zip(floor, seen, strict=True))
    assert " 10  1 boss\n" in arco("map", "--seed", "ash").stdout


def test_content_is_listed_without_upgrades():
    (listed,) = lines("content", "list")
    first = ("cards", "combos", "gems", "gear", "enemies", "events", "duel_cards")
    for name in (*first, "boss_gems", "rare_dice", "services"):
        assert {tuple(entry) for entry in listed[name]} == {("id", "name", "text")}
    assert [card["name"] for card in listed["cards"] if card["id"].rstrip("+") == "kick"] == [
        "Kick"
    ]
    printed = arco("content", "list").stdout
    assert printed.count("] (boss): ") == len(listed["boss_gems"]) < len(listed["gems"])
    assert "Pummel [pummel] (classic): " in printed


def test_a_broken_mod_fails_its_check_and_is_skipped_in_play(home):
    assert arco("content", "check").exit_code == 0
    mod = home / "mods" / "mine.toml"
    mod.parent.mkdir(parents=True)
    mod.write_text('[card.zap]\nname = "Zap"\neffect = "damge|3"\n')
    result = arco("content", "check", mod)
    assert (result.exit_code, "card.zap" in result.stderr) == (1, True)
    refused(arco("content", "check", home / "none"), 1, "does not exist")
    result = arco("play", "--json")
    assert (json.loads(result.stdout)["step"], "'mine.toml' was skipped" in result.stderr) == (
        0,
        True,
    )


def test_a_tiled_map_is_printed_and_played(tmp_path):
    rows = ["########", "#......#", "#..#...#", "#......#", "########"]
    cells = ",".join(str(int(cell == "#")) for cell in "".join(rows))
    file = tmp_path / "cave.tmx"
    file.write_text(
        '<map version="1.10" orientation="orthogonal" width="8" height="5" tilewidth="8"'
        ' tileheight="8"><layer id="1" name="Walls" width="8" height="5">'
        f'<data encoding="csv">{cells}</data></layer></map>'
    )
    assert arco("content", "check", file).stdout.split() == rows
    assert lines("exhibition", "ruins", "--map", file)[0]["scene"] == "ruins"


def test_a_crash_leaves_the_save_whole_and_names_its_log(catalog, monkeypatch):
    monkeypatch.setattr(Session, "play", lambda *_: 1 / 0)
    result = arco("exhibition", "tavern", "--json", input="pass\n")
    assert (result.exit_code, "Traceback" in result.stderr) == (1, False)
    assert "ZeroDivisionError" in Path(result.stderr.split("log is ")[1].strip()).read_text()
    Session.resume(history.latest().file, catalog).close()


def test_a_closed_pipe_ends_quietly():
    source, sink = os.pipe()
    os.close(source)
    command = [sys.executable, "-m", "arco_tui", "exhibition", "tavern", "--plain"]
    done = subprocess.run(command, input=b"", stdout=sink, stderr=subprocess.PIPE)
    os.close(sink)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_an_error_and_not_a_crash():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "arco_tui", "runs"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "arco: the output cannot be written: the disk is full\n"


def test_commands_without_a_screen_never_import_textual_or_asyncssh(tmp_path):
    code = """
import sys
from arco_tui.cli import main
from arco_tui.journal.history import latest
for line in sys.argv[1:]:
    try:
        main([str(latest().file) if word == "LOG" else word for word in line.split()])
    except SystemExit as end:
        assert not end.code, line
print([name for name in ("textual", "asyncssh") if name in sys.modules])
"""
    uses = ["--help", "--version", "exhibition tavern --plain", "play --plain", "continue --json"]
    uses += ["runs", "show LOG", "verify LOG", "export LOG copy.arco", "review LOG", "map --seed a"]
    uses += ["content list", "content check", "sim --runs 1 --bot random", "completion bash"]
    uses += ["career", "try --json"]
    assert set(COMMANDS) - {use.split()[0] for use in uses} == {"replay", "serve", "web"}
    command = [sys.executable, "-c", code, *uses, "replay --help", "serve --help"]
    done = subprocess.run(command, input="", cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.endswith("\n[]\n"), done.stderr


def test_version_and_completion():
    assert arco("--version").stdout == f"arco {__version__}\n"
    assert "_ARCO_COMPLETE" in arco("completion", "zsh").stdout
    asked = {
        "_ARCO_COMPLETE": "bash_complete",
        "COMP_WORDS": "arco exhibition t",
        "COMP_CWORD": "2",
    }
    assert CliRunner().invoke(main, env=asked).stdout == "plain,tavern\n"


@pytest.mark.parametrize("name", sorted(COMMANDS.keys() - {"sim", "review", "serve"}))
def test_the_manual_names_each_command_and_flag(name):
    """The bots and the server have pages of their own."""
    manual, result = MANUAL.read_text(encoding="utf-8"), arco(name, "--help")
    assert result.exit_code == 0
    row = "".join(line for line in manual.splitlines() if line.startswith(f"| `arco {name}"))
    flags = set(re.findall(r"^  (--[\w-]+)", result.stdout, re.M))
    assert row
    assert [flag for flag in flags if flag not in row] == []


def install_a_mod(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "kicks.toml").write_text("[card.kick]\nsp = 15")


def test_a_run_takes_up_new_mods_only_with_a_warning(home):
    (begun,) = lines("play")
    install_a_mod(home)
    assert lines("continue", "--no-mods") == [begun]
    assert history.latest().ranked
    assert "counts for no record" in arco("continue", "--json").stderr
    assert history.latest().marks == ("modded",)
    assert arco("continue", "--json").stderr == ""


def test_the_daily_is_played_and_continued_without_mods(home):
    install_a_mod(home)
    (begun,) = lines("play", "--daily")
    assert lines("continue") == [begun]
    assert (history.latest().ranked, history.latest().marks) == (True, ())


def test_a_packed_log_is_copied_only_if_there_is_more_to_play(tmp_path):
    (begun,) = lines("play")
    arco("export", begun["file"], tmp_path / "begun.gz")
    lines("continue", input="abandon\n")
    arco("export", begun["file"], tmp_path / "over.gz")
    (over,) = lines("continue", tmp_path / "over.gz")
    assert (over["game"], over["result"], len(history.summaries())) == ("run", "abandoned", 1)
    said = arco("continue", tmp_path / "begun.gz", "--json").stderr
    assert said == f"arco: play goes on in {history.latest_unfinished().file}\n"


def test_export_makes_no_file_out_of_a_folders_name_or_a_dash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (begun,) = lines("play")
    refused(arco("export", begun["file"], "new/"), 1, "no folder new/")
    refused(arco("export", begun["file"], "-"), 2, "standard output")
    assert [each.name for each in tmp_path.iterdir()] == ["home"]


def test_a_best_of_three_follows_a_result_with_the_next_games_first_line():
    told = lines("exhibition", "tavern", "--best-of", 3, "--players", 2, input="pass\n" * 25)
    end = next(n for n, line in enumerate(told) if line.get("result"))
    assert (told[end]["moves"], told[end + 1]["step"], told[end + 1]["result"]) == ([], 0, None)
    assert told[end + 1]["file"] != told[end]["file"]
    assert "game 2 of 3" in arco("show", told[end + 1]["file"]).stdout


@pytest.mark.parametrize(
    ("command", "told"),
    [("", "^You are a gladiator"), ("show", "^Result: "), ("replay", "^1. Next turn")],
)
def test_plain_commands_speak_in_sentences(command, told):
    words = [command, demo_logs()[3]] if command else []
    result = arco(*words, "--plain", input="rules\n1\n")
    assert result.exit_code == 0 and re.search(told, result.stdout, re.M)
    assert not symbols(result.stdout)
