from arco_tui.content.schemas.voyage import Keyword
from arco_tui.journal.games import game_type
from arco_tui.journal.session import Session
from arco_tui.ui.screens.navigation import GoToMenu, Play
from arco_tui.ui.seen import note_seen
from arco_tui.wording.rules import CHAPTERS
from tests.ui.driving import LARGE, driving
from tests.ui.voyage.harbour import in_port, in_room


def test_the_rules_name_only_keywords_that_exist(catalog):
    named = {id for chapter in CHAPTERS for id in chapter.keywords.split()}
    assert named <= catalog.all(Keyword).keys()


async def test_help_shows_the_keys_of_the_screen_beneath_as_they_are_bound(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with in_port() as game:
        game.app.settings.keys = {"pass": ("x",), "confirm": ("f5",)}
        game.app.apply_settings()
        assert "F5 " in await game.press("?")
        assert "Ctrl+P" in game.text
        assert " x." in await game.click("A turn")
        assert "Everywhere" not in await game.press("?")
        await game.send(GoToMenu())
        await game.press("?")
        await game.snapshot("help")


async def test_in_a_fight_it_explains_even_the_keys_that_do_nothing_just_now():
    async with in_room("fight|crab1", size=LARGE) as game:
        assert "undo, as far as the last roll or draw" in await game.press("?")
        assert "Drag a die" in game.text


async def test_a_side_game_has_its_own_keys_and_chapters(catalog):
    rules = game_type("duel")
    note_seen("duel")
    session = Session.create(catalog, rules, rules.setup_type(seed="help"))
    async with driving(Play(session), size=LARGE) as game:
        assert "save the fighter" in await game.press("?")
        assert "The screen" in game.text
        assert "Tiers and seeds" not in game.text
