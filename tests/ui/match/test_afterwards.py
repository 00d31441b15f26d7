"""A server's match in a player's history."""

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.hosting.storage import list_runs
from arco_tui.journal import history
from arco_tui.journal.reader import Log
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.writer import write_log
from arco_tui.lines.summary import summary
from arco_tui.matches import messages as m
from arco_tui.matches.client import LocalClient
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.text import captions
from tests.ui.driving import driving


@pytest.fixture
def bo(hall, monkeypatch):
    """He has won two duels from seat 1. In the second he committed first, and Ada resigned."""
    ada, bo = hall.pair(game="duel", best_of=3)
    ada.ask(m.Resign())
    bo.play()
    ada.ask(m.Resign())
    monkeypatch.setenv("ARCO_HOME", str(bo.account.home))
    bo.last_game = bo.account.runs / bo.seen.log
    return bo


def test_every_list_gives_the_result_for_the_players_own_seat(bo, capsys):
    log = history.summary(bo.last_game)
    assert (log.result, captions.fate(log)[0]) == ("lost", "★ won")
    assert captions.who(log) == "Duel against Ada"
    told = summary(Replay(bo.last_game), 2)
    assert told[0] == "Arco: Duel match, against Ada, game 2 of 3, rated, won"
    list_runs(bo.lobby)
    assert "duel, against Ada, game 2 of 3, rated, won" in capsys.readouterr().out


def test_a_copy_that_is_cut_short_is_never_continued(bo, catalog):
    log = Log(bo.last_game)
    cut = write_log(bo.account.runs, log.header, log.steps[:-1])
    assert history.latest_unfinished(game=None) is None
    with pytest.raises(ArcoError, match="goes on only there"):
        LocalClient(Session.resume(cut, catalog))


async def test_the_summary_takes_the_players_side_and_the_replay_shows_both_hands(bo, catalog):
    opening = (replay := Replay(bo.last_game)).game_at(0)
    early = opening.read(replay.steps[1].move)
    async with driving(Open("summary", {"log": bo.last_game}), catalog=catalog) as game:
        assert "You win the match in the Duel, 2–0." in game.text
        assert "against Ada · game 2 of 3" in game.text
        assert "Play again" not in game.text
        assert "Ada against Bo, game 2" in await game.send(Open("replay", {"log": bo.last_game}))
        assert game.screen.heading == "Ada vs Bo"
        text = await game.press("home")
        theirs = opening.view(0)
        assert game.scene.view.hand == opening.view(1).hand
        assert f"{opening.name_of(0)} holds {theirs.cards[theirs.hand[0].card].name}," in text
        assert f"Bo: {opening.label(early)[:12]}" in text
        assert "Ada: Resign" in await game.press("right")
        assert "V I C T O R Y" in await game.press("right")
