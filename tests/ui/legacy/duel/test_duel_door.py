import pytest

from arco_tui.games.duel import saved
from arco_tui.ui.legacy.duel.door import DuelDoor
from tests.ui.legacy.driving import SIZES, Driver


def door(size=SIZES[0]):
    return Driver("duel", size=size)


def test_every_choice_reaches_the_game():
    game = door().press("down", "right", "down", "right", "down", "right", "down", "right")
    game.snapshot("duel-door")
    setup = game.click("Fight!").ui.top.session.header.setup
    assert [fighter.name for fighter in setup.fighters] == ["Brakka", "Kenji"]
    assert (setup.levels, setup.draw_seven) == ((0, 3), True)


def test_the_mouse_turns_a_dial_both_ways():
    game = door()
    x, y = game.find("◂ Computer, fair")
    assert "Computer, easy" in game.click((x - 8, y)).text
    assert "Computer, fair" in game.click("Computer, easy").text


@pytest.mark.parametrize("size", SIZES)
def test_a_fighter_is_built_saved_and_fights(catalog, size):
    game = door(size).click("Build a new fighter")
    game.press("enter", "ctrl+u").type("[b]Mo").press("enter", "down", "right", "down", "right")
    assert "All 10 points are spent" in game.text
    assert "Straight needs Strength 2" in game.press("left", "left", "right").text.replace(
        "\n", " "
    )
    game.press("down", "right").click("Suggest a deck").press("tab", "right")
    assert "moves 31/30" in game.text
    game.press("left", "escape", "enter")
    (mine,) = saved.saved_fighters(catalog)
    assert (mine.name, mine.fighter.avatar, mine.fighter.stats.speed) == ("[b]Mo", "fire", 3)
    assert game.click("Fight!").ui.top.session.header.setup.fighters[0] == mine.fighter


def test_the_builder_shows_every_card():
    game = door().click("Copy Kenji").press("tab")
    game.snapshot("duel-builder")
    for game.size in SIZES:
        for card in game.ui.top.cards:
            assert f" {card.name} ─" in game.text
            game.press("down")


def test_an_unfinished_fighter_is_saved_but_cannot_fight(catalog):
    game = door().click("Copy Kenji").click("Empty the deck").press("s", "escape", "home", "enter")
    assert "the deck has 0 moves, not 30" in game.ui.message[0]
    assert isinstance(game.ui.top, DuelDoor)
    game.press("down").click("Edit My Kenji").click("Suggest a deck").press("s")
    assert [each.fault for each in saved.saved_fighters(catalog)] == [""]


def test_the_builder_undoes():
    game = door().click("Copy Kenji").click("Empty the deck")
    assert "moves 0/30" in game.text
    assert "moves 30/30" in game.press("u").text


def test_a_damaged_file_is_named_and_kept_until_deleted():
    file = saved.fighters_folder() / "torn.toml"
    file.parent.mkdir(parents=True)
    file.write_text("name = ")
    game = door()
    assert "torn.toml is not valid TOML" in game.text
    game.press("down", "down", "left", "left").click("Delete torn").press("enter")
    assert file.read_text() == "name = "
    game.click("Delete torn").press("down", "enter")
    assert not file.exists()


@pytest.mark.parametrize("size", SIZES)
def test_a_stat_says_what_it_would_unlock(size):
    game = door(size).click("Build a new fighter").press("down", "down")
    assert "One more point unlocks" in game.text
