import pytest

from arco_tui.games.tavern.cards import DECK, spoken
from arco_tui.matches.client import LocalClient
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.art.tavern.cards import index
from arco_tui.ui.screens.match.feed import Feed
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.seen import note_seen
from tests.games.tavern.tables import laid
from tests.journal import logs
from tests.ui.driving import driving


@pytest.fixture
def frames(monkeypatch):
    """The text of every frame that the app would send to its terminal."""
    texts = []

    def record(app, screen, update):
        if update is not None and not app._batch_count:
            texts.append("\n".join(strip.text for strip in screen._compositor.render_strips()))

    monkeypatch.setattr(ArcoApp, "_display", record)
    return texts


def cards_in(frames):
    """Those that have been on show since the last look."""
    seen = {card for card in DECK for frame in frames if index(card)[0] in frame}
    frames.clear()
    return seen


async def test_no_frame_shows_a_hand_to_the_other_player(catalog, frames):
    note_seen("tavern")
    session = logs.tavern(catalog, levels=(0, 0))
    session.position.game, session.position.events = laid(catalog, "2S KD", "QH JH"), ()
    session.position.trail.clear()  # the deal that these hands replace
    async with driving(Play(session), animation="normal") as game:

        async def seen_after(*keys, gap=1.0):
            await game.press(*keys, gap=gap)
            await game.pilot.pause()
            return cards_in(frames)

        assert "Player 1, take the keyboard" in game.text
        assert await seen_after() == set()
        assert await seen_after("enter") == {"2S", "KD"}
        assert await seen_after("enter") <= {"2S", "KD"}
        assert "hand over to player 2" in game.text
        assert await seen_after("enter") <= {"2S", "KD"}
        assert await seen_after("enter", "enter", gap=0.05) == set()
        assert await seen_after("b", "tab", "1", "t", "u", "i", "escape", "escape") == set()
        await game.snapshot("curtain")
        assert await seen_after() == set()

        await game.click("take the keyboard")
        seen = await seen_after()
        assert {"QH", "JH"} <= seen
        assert "KD" not in seen
        await game.press("e", "enter")
        await game.click("hand over")
        assert "Player 1, take the keyboard" in game.text
        await seen_after()
        assert await seen_after("escape", "down", "enter") == set()
        assert "Continue" in game.text


def test_a_resumed_log_names_no_card_of_the_other_hand(catalog):
    with logs.tavern(catalog, levels=(0, 0)) as session:
        hands = [set(session.game.view(seat).hand) for seat in (0, 1)]
        feed = Feed(LocalClient(session))
        feed.take()
        for seat in (0, 1):
            told = " ".join(feed.transcript(seat))
            named = {card for card in DECK if f"the {spoken(card)}" in told}
            assert named <= hands[seat]
            assert named or seat != session.game.seat


async def test_a_guide_is_offered_after_the_curtain_and_a_game_is_abandoned_behind_it(catalog):
    session = logs.exhibition(catalog, "duel", levels=(0, 0))
    async with driving(Play(session)) as game:
        assert "first time here?" not in game.text
        assert "first time here?" in await game.press("enter")
        await game.press("escape", "e", "enter", "enter")
        assert "take the keyboard" in game.text
        await game.press("escape", "5", "enter", "2", "enter")
        assert session.game.result == "abandoned"
        assert not [screen for screen in game.app.screen_stack if hasattr(screen, "client")]
