"""`--no-save` and `--as-bot`."""

from pathlib import Path

import pytest

from arco_tui.journal import history
from arco_tui.journal.career.book import Career
from arco_tui.journal.encore import latest_win
from arco_tui.journal.records import highest_tier, records
from tests.cli.test_commands import arco, lines, refused
from tests.journal.career.careers import first_release
from tests.journal.logs import won


def stored(home):
    """All but the content's cache."""
    files = (file for file in home.rglob("*") if file.is_file() and "cache" not in file.parts)
    return {file: file.read_bytes() for file in files}


@pytest.mark.parametrize(
    "words",
    [
        ["play", "--tier", 5, "--seed", "ash"],
        ["play", "--challenge", "leg_day"],
        ["exhibition", "duel", "--best-of", 3],
    ],
)
def test_an_unsaved_game_leaves_nothing_behind(home, words):
    first, last = lines(*words, "--no-save", "--compact", input="abandon\n")
    assert (first["file"], last["result"], stored(home)) == (None, "abandoned", {})


def test_an_unsaved_run_has_undo():
    *_, fight, _, back = lines("play", "--no-save", "--seed", "ash", input="go 1\nwind-up\nundo\n")
    assert (back["step"], back["view"]) == (3, fight["view"])


def test_a_bots_log_can_be_tried_on_without_saving_but_not_a_ranked_run(home):
    (own,), (bots,) = lines("play"), lines("play", "--daily", "--as-bot")
    before = stored(home)
    *_, last = lines("continue", bots["file"], "--no-save", input="abandon\n")
    assert (last["result"], last["file"]) == ("abandoned", None)
    for more in ([], ["--as-bot"]):
        refused(arco("continue", own["file"], "--json", "--no-save", *more), 1, "lies ahead")
    assert stored(home) == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --compact", "add --json"),
        ("continue --no-save --plain", "add --json"),
        ("exhibition duel --compact --plain", "add --json"),
        ("play --daily --no-save --json", "always saved"),
        ("continue --encore --no-save --json", "new log"),
        ("continue --recover --no-save --json", "new log"),
    ],
)
def test_a_flag_is_refused_where_it_makes_no_sense(home, words, cause):
    refused(arco(*words.split()), 2, cause)
    assert not stored(home)


def test_a_bots_run_counts_for_nothing():
    lines("play", "--as-bot", input="abandon\n")
    (unfinished,) = lines("play", "--as-bot")
    won(Path(unfinished["file"]))
    runs = history.summaries()
    assert {(run.result, run.marks) for run in runs} == {
        (r, ("bot",)) for r in ("won", "abandoned")
    }
    assert (records(runs, "hero"), highest_tier(runs)) == ([], 0)
    arco("career")
    assert not Career.load().runs
    assert latest_win(as_bot=True) == Path(unfinished["file"])


def test_a_bots_encore_leaves_the_player_theirs():
    win = first_release("run-won")
    refused(arco("continue", "--encore", "--as-bot", "--json"), 1, "no bot's run")
    (bots,), (own,) = lines("continue", "--encore", win, "--as-bot"), lines("continue", "--encore")
    marks = [history.summary(Path(line["file"])).marks for line in (bots, own)]
    assert marks == [("encore", "bot"), ("encore",)]
    won(Path(lines("play", "--as-bot", input="abandon\n")[0]["file"]))
    assert latest_win() == win


def test_the_player_and_the_bot_each_continue_their_own():
    refused(arco("continue", "--as-bot", "--json"), 1, "no bot has")
    (bots,) = lines("exhibition", "tavern", "--as-bot")
    refused(arco("continue", "--json"), 1, "add --as-bot")
    (own,) = lines("play")
    assert lines("continue", "--as-bot") == [bots]
    lines("play", "--as-bot")
    assert lines("continue") == [own]


def test_a_bot_does_not_spend_the_dailys_try_and_cannot_give_it_back(turn_calendar):
    lines("play", "--daily", "--as-bot")
    (own,) = lines("play", "--daily")
    assert [run.ranked for run in history.summaries() if str(run.file) == own["file"]] == [True]
    lines("continue", own["file"], "--as-bot")
    assert history.summary(Path(own["file"])).marks == ("bot",)
    assert "already tried" in arco("play", "--daily", "--json").stderr
