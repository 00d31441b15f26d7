"""Which games get a link, with no server."""

import shutil

import pytest
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.races import Races
from arco_tui.hosting.sharing import Sharing
from arco_tui.journal.format import Terms
from arco_tui.journal.history import summary
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_daily
from arco_tui.web import previews
from tests.ssh.club import Club


@pytest.fixture
def club(tmp_path, catalog):
    return Club(tmp_path / "server", catalog)


@pytest.fixture
def ada(club):
    lobby = club.join("Ada")
    lobby.site = "https://arco.test"
    return lobby


def opened(club, link):
    found = Sharing(club.accounts).find(link.rpartition("/")[2])
    return found and found[1].file


def test_a_link_stays_the_same_until_it_is_withdrawn_and_never_comes_back(club, ada):
    log = club.finish(ada, "tavern")
    assert not ada.has_link(log)
    link = ada.share(log)
    assert (ada.share(log, 3), opened(club, link)) == (f"{link}?step=3", log)
    ada.withdraw(log)
    assert not ada.has_link(log)
    assert opened(club, ada.share(log)) == log
    assert not opened(club, link)


def test_a_game_that_was_never_shared_is_not_opened_by_its_token(club, ada):
    link = ada.share(club.finish(ada, "tavern"))
    shutil.rmtree(ada.account.home / "shared")
    assert not opened(club, link)


@pytest.mark.parametrize("id", ["", "0" * 28, "../keys", "é" * 28])
def test_a_made_up_link_opens_nothing(club, ada, id):
    club.finish(ada)
    assert not opened(club, id)
    assert not opened(club, ada.account.id + id[:12])


def test_going_private_closes_every_link_for_as_long_as_it_lasts(club, ada):
    link = ada.share(log := club.finish(ada))
    ada.let_watch(False)
    assert not opened(club, link)
    with pytest.raises(ArcoError, match="private"):
        ada.share(log)
    ada.let_watch(True)
    assert opened(club, link) == log


def test_todays_daily_has_no_link_until_its_day_is_over(club, ada, turn_calendar):
    with club.process_of(ada), start_daily(club.catalog)[0] as session:
        session.play("abandon")
    log = session.file
    with pytest.raises(ArcoError, match="secret until"):
        ada.share(log)
    assert "secret until" in ada.why_kept_back(log)
    assert not Sharing(club.accounts).id_of(ada.account, log)
    turn_calendar(21)
    assert opened(club, Sharing(club.accounts).id_of(ada.account, log)) == log


def test_a_race_has_no_link_until_its_last_racer_has_ended(club, ada, catalog):
    races, names = Races(club.accounts), {ada.account: "Ada", club.join("Ben").account: "Ben"}
    own, other = map(races.log_of, races.begin(catalog, "otters", names, "sea").racers)
    for log, refusal in ((own, "game has ended"), (other, "last racer")):
        with pytest.raises(ArcoError, match=refusal):
            ada.share(own)
        with Session.resume(log, catalog) as session:
            session.play("abandon")
    assert opened(club, ada.share(own)) == own


def test_nobody_shares_as_a_guest_or_for_another_or_with_no_site(club, ada):
    guest, ben = club.join("Gus", guest=True), club.join("Ben")
    guest.site, bens = ada.site, club.finish(ben)
    cases = (guest, club.finish(guest), "guest"), (ada, bens, "your own"), (ben, bens, "no web")
    for lobby, log, refusal in cases:
        with pytest.raises(ArcoError, match=refusal):
            lobby.share(log)


@pytest.mark.parametrize(
    ("players", "result", "title"),
    [
        (("Ada", "Ben"), "lost", "Ben beat Ada in the Tavern"),
        (("Ada", "Ben"), "drawn", "Ada drew with Ben in the Tavern"),
        (None, "lost", "Ada lost in the Tavern"),
        (None, "abandoned", "Ada gave up in the Tavern"),
    ],
)
def test_a_preview_says_who_won_a_side_game(club, ada, players, result, title):
    game = replace(summary(club.finish(ada, "tavern")), result=result, terms=Terms(players=players))
    assert previews.of_game(ada.account, game).title == title
