"""What the play screen tells beside the scene: laurels, and the rules that a run sails under."""

import pytest

from arco_tui.journal.career.book import Career
from arco_tui.journal.games import game_type
from arco_tui.journal.session import Session
from arco_tui.run.hero import parse_hero
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.screens.navigation import Play
from tests.journal import logs
from tests.journal.career.careers import modded
from tests.ui.driving import LARGE, driving

DEED = "Play a card, any card at all, in any fight of any run."
MOD = f"""
[laurel.one]
name = "One!"
text = "{DEED}"
title = "Player"
when = "arena.card-played"

[laurel.other]
name = "Another!"
text = "Play a card."
when = "arena.card-played"
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("mod"), MOD)


def in_a_fight(content):
    """With a move that plays a card, and can be taken back."""
    session = logs.run(content)
    session.play("go 1")
    for move in (move for move in session.moves() if move.startswith("play")):
        trial = session.game.clone()
        if trial.can_take_back(trial.play(move)) and not trial.asking:
            return session, move
    raise AssertionError("every card reveals something")


async def play(game, move):
    game.screen.post_message(Scene.Moved([move]))
    await game.send()
    await game.work()
    return game.text


async def time_passes(game):
    game.screen.query_one(LaurelRibbon)._go_on()
    return await game.send()


async def test_laurels_show_at_once_in_turn_and_only_once(content):
    session, move = in_a_fight(content)
    async with driving(Play(session), catalog=content) as game:
        await play(game, move)
        assert game.lines[0].split() == ["★", "LAUREL", "One!", *DEED.split()]
        assert "Hype" in game.lines[1]
        assert not Career.load().awards
        assert "Opens the title Player" in await time_passes(game)
        assert "Another!" in await time_passes(game)
        assert "LAUREL" not in await time_passes(game)
        assert "LAUREL" not in await play(game, "pass")
        assert Career.load().awards.keys() == {"one", "other"}


async def test_an_undo_takes_one_back_and_it_goes_by_itself(content, monkeypatch):
    session, move = in_a_fight(content)
    async with driving(Play(session), catalog=content, size=LARGE) as game:
        assert f"One!  {DEED}  Opens the title Player" in await play(game, move)
        assert "LAUREL" not in await play(game, "undo")
        monkeypatch.setattr(LaurelRibbon, "SECONDS_A_LINE", 0.3)
        game.screen.post_message(Scene.Moved([move]))
        await game.sees("Another!")


async def test_one_told_before_the_save_is_not_told_again(content):
    session, move = in_a_fight(content)
    session.play(move)
    session.close()
    async with driving(Play(Session.resume(session.file, content)), catalog=content) as game:
        assert "LAUREL" not in game.text + await play(game, "pass")
        assert "one" in Career.load().awards


@pytest.mark.parametrize("inside", [True, False])
async def test_a_run_that_opens_away_from_the_chart_names_its_edicts(catalog, inside):
    rules, hero = game_type("run"), parse_hero(catalog, "duelist:warrior:fire")
    setup = rules.setup_type(seed="ash", hero=hero, edicts=("even_keel",))
    session = Session.create(catalog, rules, setup, sync=False)
    if inside:
        session.play("go 1")
    async with driving(Play(session)) as game:
        told = [notice.message for notice in game.app._notifications]
        assert told.count("This run sails under Even Keel.") == inside
