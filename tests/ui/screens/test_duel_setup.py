from arco_tui.games.duel import saved
from arco_tui.ui.screens.exhibitions.duel import DuelSetupScreen
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.seen import note_seen
from tests.ui.driving import driving


def setting_up():
    note_seen("duel")
    return driving(Open("duel"))


async def test_every_choice_reaches_the_game():
    async with setting_up() as game:
        assert "Only a fighter of your own" in await game.click("Delete Kenji")
        await game.press("home", "down", "right", "down", "right", "down")
        assert "─ Anyone ─" in game.text
        await game.click("???")
        await game.press("down", "right")
        await game.snapshot("duel-setup")
        await game.click("Fight!")
        setup = game.screen.client.session.header.setup
        assert [fighter.name for fighter in setup.fighters] == ["Brakka", "Kenji"]
        assert (setup.levels, setup.draw_seven) == ((0, 3), True)


async def test_a_fighter_is_built_saved_and_fights(catalog):
    async with setting_up() as game:
        await game.click("Build a new fighter")
        assert "A fighter needs a name." in await game.press("ctrl+u", "escape", "enter")
        await game.type("[b]Mo")
        assert "One more point unlocks" in await game.press("enter", "right", "down")
        assert "All 10 points are spent" in await game.press("right")
        assert "Straight needs Strength 2" in await game.press("left", "down", "right")
        await game.click("Suggest a deck")
        assert "moves 31/30" in await game.press("tab", "right")
        assert "moves 30/30" in await game.click((game.lines[2].index("◂", 30), 2))
        await game.press("escape", "enter")
        (mine,) = saved.saved_fighters(catalog)
        assert (mine.name, mine.fighter.avatar, mine.fighter.stats.speed) == ("[b]Mo", "fire", 3)
        assert "Edit [b]Mo" in game.text
        await game.click("Fight!")
        assert game.screen.client.session.header.setup.fighters[0] == mine.fighter


async def test_an_unfinished_fighter_is_saved_but_cannot_fight(catalog):
    async with setting_up() as game:
        await game.click("Copy Kenji")
        await game.press("tab")
        await game.snapshot("duel-builder")
        assert f"─ {game.screen.cards[-1].name} ─" in await game.press("end")
        assert "moves 0/30" in await game.click("Empty the deck")
        assert "moves 30/30" in await game.press("u")
        text = await game.press("enter", "s", "escape", "home", "enter")
        assert "the deck has 0 moves, not 30" in text
        assert isinstance(game.screen, DuelSetupScreen)
        await game.click("Edit My Kenji")
        await game.click("Suggest a deck")
        await game.press("s")
        assert [each.fault for each in saved.saved_fighters(catalog)] == [""]


async def test_a_damaged_file_is_named_and_kept_until_deleted():
    file = saved.fighters_folder() / "torn.toml"
    file.parent.mkdir(parents=True)
    file.write_text("name = ")
    async with setting_up() as game:
        await game.sees("torn.toml is not valid TOML")
        await game.press("down", "down", "left", "left")
        await game.click("Delete torn")
        await game.press("enter")
        assert file.read_text() == "name = "
        await game.click("Delete torn")
        assert "Delete Kenji" in await game.press("down", "enter")
        assert not file.exists()
