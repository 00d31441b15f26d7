"""The flags for kits, edicts and challenges."""

import pytest
from click.testing import CliRunner

from arco_tui.cli import main
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.journal import history
from tests.cli.test_commands import arco, lines, refused


def test_a_custom_run_takes_a_seed_a_hero_and_a_tier_and_is_listed_as_what_it_is():
    flags = ["--edict", "jetsam", "--edict", "Even Keel", "--seed", "a", "--hero", "monk"]
    view = lines("play", *flags, "--tier", 3)[0]["view"]
    assert (view["scene"], view["tier"], view["hero"]["archetype"]) == ("map", 3, "Monk")
    assert [edict["id"] for edict in view["edicts"]] == ["even_keel", "jetsam"]
    ((listed,),) = lines("runs")
    assert (listed["edicts"], listed["ranked"]) == (["even_keel", "jetsam"], False)
    assert "unfinished, custom  0      even_keel, jetsam" in arco("runs").stdout


def test_plain_mode_names_a_challenge_and_its_edicts_at_the_start_and_on_asking():
    told = arco("play", "--challenge", "leg_day", "--seed", "a", "--plain", input="hero\n").stdout
    assert told.count("Challenge: Leg Day.") == told.count("Edict: Fresh Legs. Your max") == 2
    assert lines("runs")[0][0].items() >= {"challenge": "leg_day", "seed": "a"}.items()


def test_an_edict_may_be_typed_as_its_name_is_written():
    view = lines("play", "--edict", "Quiet, Please", "--edict", "Hobson's Choice")[0]["view"]
    assert [edict["id"] for edict in view["edicts"]] == ["hobsons_choice", "quiet_please"]


def test_a_kit_implies_its_archetype(catalog):
    kit = next(kit for kit in catalog.all(StartingKit).values() if kit.archetype == "monk")
    view = lines("play", "--kit", kit.id)[0]["view"]
    assert view["hero"]["archetype"] == "Monk"
    assert set(kit.deck) <= {card["id"] for card in view["deck"]}
    refused(arco("play", "--kit", kit.id, "--hero", "wizard", "--json"), 2, "is for the monk")


@pytest.mark.parametrize("command", ["play", "sim"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--edict jetsom", "did you mean 'jetsam'"),
        ("--challenge leg_dy", "did you mean 'leg_day'"),
        ("--edict no_such_edict", "the nearest is '"),
        ("--challenge zzz", "the nearest is '"),
        ("--challenge glass_jaw", "'glass_jaw' is an edict, not a challenge"),
        ("--edict leg_day", "'leg_day' is a challenge, not an edict"),
        ("--kit nothing", "unknown kit 'nothing'"),
        ("--edict glass_jaw --edict fresh_legs", "cannot go together"),
        ("--challenge leg_day --tier 0 --edict jetsam", "leave out --tier and --edict"),
    ],
)
def test_bad_flags_are_refused_and_leave_no_log(command, flags, cause):
    refused(arco(command, *flags.split(), "--json"), 2, cause)
    assert history.summaries() == []


def test_the_daily_takes_no_edict_of_the_players():
    refused(arco("play", "--daily", "--edict", "jetsam", "--json"), 2, "leave out --edict")


@pytest.mark.parametrize(
    ("flags", "edict", "challenge"),
    [
        ("--edict jetsam", "jetsam", ""),
        ("--challenge leg_day", "fresh_legs", "leg_day"),
    ],
)
def test_bots_play_them(tmp_path, flags, edict, challenge):
    lines("sim", "--runs", 1, "--bot", "random", "--save", tmp_path / "bots", *flags.split())
    (run,) = history.summaries(tmp_path / "bots")
    assert (run.edicts[0], run.challenge, run.result) == (edict, challenge, "lost")


def test_the_shell_completes_ids():
    asked = {"_ARCO_COMPLETE": "bash_complete", "COMP_WORDS": "arco play --edict gl"}
    assert CliRunner().invoke(main, env=asked | {"COMP_CWORD": "3"}).stdout == "plain,glass_jaw\n"


def test_they_are_listed():
    (listed,) = lines("content", "list")
    assert listed.keys() >= {"edicts", "challenges", "kits", "laurels"}
    assert "leg_day" in [each["id"] for each in listed["challenges"]]
    assert "  Even Keel [even_keel]: Every die is even" in arco("content", "list").stdout
