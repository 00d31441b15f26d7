"""Matches, ratings, races and careers, as an earlier release left them."""

import shutil

import pytest

from arco_tui.journal.career.book import Career
from arco_tui.journal.history import summaries
from arco_tui.matches import messages as m
from tests.hosting.hall import LocalHall
from tests.promises.releases import label, restore_server, stored


@pytest.mark.parametrize("folder", stored("hall"), ids=label)
def test_a_servers_matches_play_on_and_its_ratings_and_races_stand(folder, tmp_path, catalog):
    club = LocalHall(restore_server(folder, tmp_path), catalog)
    accounts = {each.profile.name: each for each in club.accounts}
    ada, bo = (club.connect(accounts[name]) for name in ("Ada", "Bo"))
    assert [(row.name, row.won) for row in ada.ask(m.ListRatings("duel")).ratings] == [
        ("Bo", 1),
        ("Ada", 0),
    ]
    assert list(ada.lobby.blocked().values()) == ["Cy"]
    [race] = [run for run in summaries(ada.account.runs) if "race" in run.marks]
    assert {rival.name for rival in ada.lobby.rivals(race.file)} == {"Ada", "Bo"}
    for each in (ada, bo):
        each.ask(m.Enter("otters"))
    assert (ada.seen.step, ada.seen.terms.best_of) == (1, 3)
    next(each for each in (ada, bo) if each.seen.moves).play()
    for _ in range(2):
        bo.ask(m.Resign())
    assert ada.seen.outcome == "won"
    club.close()


@pytest.mark.parametrize("folder", stored("career"), ids=label)
def test_a_career_opens_whole(folder, home):
    shutil.copytree(folder, home)
    career = Career.load()
    assert (career.problem, len(career.runs)) == ("", 1)
    assert not career.runs[0].won
