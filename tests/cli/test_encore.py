import shutil
from pathlib import Path

import pytest

from arco_tui.journal import history
from arco_tui.journal.career.store import Store
from arco_tui.journal.folders import runs_folder
from arco_tui.journal.replay import Replay
from tests.cli.test_commands import arco, lines, refused
from tests.journal.career.careers import demo, first_release, voyage

SAVES = Path(__file__).parents[2] / "saves"
WON, WON_IN_1_0_0 = SAVES / "0-the-crowd-roars.arco", SAVES / "1-the-duelist-wins.arco"


@pytest.mark.parametrize("won", [WON, WON_IN_1_0_0])
def test_an_encore_is_a_new_log_that_is_resumed_and_verified_and_the_win_stands(won):
    runs_folder().mkdir(parents=True)
    own = Path(shutil.copy(won, runs_folder()))
    first, *_, left = lines("continue", "--encore", own, input="take 1\n")
    assert (first["view"]["act"], first["view"]["encore"], left["step"]) == (4, 1, 1)
    assert own.read_bytes() == won.read_bytes()
    assert lines("continue") == lines("continue", "--encore") == [left]
    assert arco("verify", left["file"]).stdout == f"{left['file']}: ok, 2 steps\n"
    encore = history.summary(Path(left["file"]))
    assert "encore" in encore.marks
    assert not encore.ranked


def test_a_win_from_elsewhere_sails_on_as_practice(tmp_path):
    result = arco("continue", "--encore", shutil.move(demo("crowd"), tmp_path), "--json")
    assert "not among your records" in result.stderr
    assert "practice" in history.latest().marks


def test_a_win_is_the_players_own_by_whatever_path_it_is_named():
    won = first_release("run-won")
    assert not arco("continue", "--encore", won.parent / "../runs" / won.name, "--json").stderr
    assert history.latest().marks == ("encore",)


def test_a_win_that_was_not_ranked_sails_on_as_practice_and_says_so():
    told = arco("continue", "--encore", demo("crowd", "custom"), "--json").stderr
    assert "That win was not ranked, so this Encore is practice" in told


def test_a_copy_that_was_taken_over_is_not_the_encore(catalog):
    won = first_release("run-won")
    encore = lines("continue", "--encore", won, input="take 1\n")[-1]
    Replay(Path(encore["file"])).take_over(0, catalog).close()
    assert lines("continue", "--encore", won) == [encore]


def test_a_second_encore_of_one_win_is_practice():
    lines("continue", "--encore", WON, input="abandon\n")
    assert "has had its Encore" in arco("continue", "--encore", WON, "--json").stderr


def test_a_win_whose_log_is_gone_is_not_denied():
    Store().add(lambda _: [voyage(0, "won")])
    refused(arco("continue", "--encore", "--json"), 1, "the logs of your wins are gone")


def test_only_a_win_has_an_encore():
    refused(arco("continue", "--encore", "--json"), 1, "you have none yet")
    lost = SAVES / "3-a-greedy-end.arco"
    refused(arco("continue", "--encore", lost, "--json"), 1, "not a run that was won")
    assert not history.summaries()


def test_plain_mode_tells_the_story_once_and_takes_no_input_for_it():
    told = arco("play", "--plain", "--seed", "tale", input="look\n1\n").stdout
    assert told.count("somebody called you second best") == 1
    assert history.latest().floor == 1
