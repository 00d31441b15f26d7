"""The coach's key between fights."""

import pytest

from arco_tui.bots.counsel import counsel
from arco_tui.journal.format import COACHED
from tests.ui.voyage.harbour import in_room


async def ask(game):
    await game.press("t")
    await game.work()
    return " ".join(game.text.split())


@pytest.mark.parametrize(
    "effect", ["", "draft", "gold|90, shop", "lose_hp|40, camp", "camp", "event|toll", "remove"]
)
async def test_it_makes_no_move_but_leaves_the_cursor_on_its_choice(effect):
    async with in_room(effect) as game:
        session = game.screen.session
        advice, before = counsel(session.game), session.game.view()
        expected = session.game.clone()
        expected.play(advice.move)
        assert "t tip" in game.lines[-1]
        told = await ask(game)
        assert str(advice) in told and "chosen" not in told
        assert (session.game.view(), COACHED in session.marks) == (before, True)
        await game.press("enter")
        assert session.game.view() == expected.view()


async def test_with_the_deck_open_it_says_which_card():
    async with in_room("lose_hp|40, camp") as game:
        await game.press("down", "enter")
        assert "Coach · Upgrade " in await ask(game)
