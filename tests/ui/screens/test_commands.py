import re

from msgspec.structs import replace
from textual import events
from textual.command import CommandList

from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.screens.compendium import CompendiumScreen
from tests.ui.driving import driving
from tests.ui.voyage.harbour import WORLD, harbour, in_room, run_of


async def palette(game, query=""):
    await game.press("ctrl+p")
    await game.type(query)
    await game.work()
    return game.text


def offered(game):
    return [option.hit.text for option in game.screen.query_one(CommandList).options]


async def test_on_the_menu_it_offers_places_and_entries_and_none_of_textuals_commands():
    world = [replace(each, name="[b]Grog[/]") if each.id == "grog" else each for each in WORLD]
    async with driving(catalog=harbour(world=world)) as game:
        await palette(game)
        assert "Esc close" in game.text
        assert all(each == "?" or to_ascii(each) != "?" for each in game.text)
        assert {"New run", "History", "Quit", "Help"} <= set(offered(game))
        assert not {"Screenshot", "Theme", "Keys", "Maximize"}.intersection(offered(game))
        assert "catalog" not in vars(game.app)
        await game.press("escape")

        assert "[b]Grog[/]" in await palette(game, "grog")
        assert "─ [b]Grog[/] ─" in await game.press("enter")
        await palette(game, "one-two")
        assert "─ One-Two ─" in await game.press("enter")
        assert [type(each) for each in game.app.screen_stack].count(CompendiumScreen) == 1


async def test_in_a_game_it_runs_the_active_actions_however_fast_one_types():
    async with in_room("draft") as game:
        game.app.settings.keys = {"pass": ["x"]}
        game.app.apply_settings()
        await palette(game)
        assert re.search(r"Pass \(skip\) +x ", game.text)
        assert "New run" not in offered(game)
        assert "Wind up" not in offered(game)
        await game.send(*(events.Key(key, key) for key in "gear"), events.Key("enter", None))
        assert "Gear and Gems" in await game.send()
        assert run_of(game).scene == "draft"
        await palette(game, "main menu")
        assert "Continue" in await game.press("enter")
