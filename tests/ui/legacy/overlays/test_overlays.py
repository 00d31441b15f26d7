import pytest

from arco_tui.content.schemas.voyage import Keyword
from arco_tui.ui.legacy.overlays.entries import entries
from arco_tui.ui.legacy.overlays.rules import CHAPTERS
from arco_tui.ui.legacy.words import unstyled
from tests.ui.legacy.driving import Driver
from tests.ui.legacy.voyage.harbour import driver, in_room, run_of

KIT = "gain_gem|pearl, gain_gem|amber, gain_wine|tonic, gain_wine|grog, lose_hp|20"


def gems(game):
    return [[gem.name for gem in worn.gems] for worn in run_of(game).kit.worn]


@pytest.mark.parametrize(
    ("name", "keys"),
    [("deck", "d"), ("combos", "d tab down"), ("gear", "g"), ("wine", "v"), ("chart", "m")],
)
def test_each_overlay_opens_over_a_room_and_leaves_it_as_it_was(name, keys):
    game = in_room(f"{KIT}, draft").press("2")
    before = game.text
    game.press(*keys.split()).snapshot(f"overlay-{name}")
    assert game.press("escape").text == before
    assert game.press(keys[0], keys[0]).text == before


def test_the_gear_and_the_chart_open_over_a_fight():
    game = in_room("fight|crab1")
    assert "only between rooms" in game.press("g", "enter").text
    assert "Mind the rocks" not in game.press("m").text
    assert "King Crab waits" in game.text
    assert run_of(game.press("enter", "escape")).scene == "arena"


def test_the_combo_book_says_which_cards_make_a_recipe():
    game = in_room("gold|1").press("d", "tab", "down")
    assert "✓ Kick: Boot ×3" in game.text
    assert "✗ Throw: none in your deck" in game.text


def test_a_gem_is_swapped_taken_out_and_put_back():
    game = in_room(KIT).press("g", "enter")
    assert "In place of ◆ Pearl" in game.text
    assert gems(game.press("enter")) == [["Amber"], [], []]
    assert gems(game.press("enter")) == [[], [], []]
    assert gems(game.press("enter")) == [["Amber"], [], []]
    assert gems(game.click("◆ Amber").click("empty socket").click("1 ◆ Pearl"))[0] == ["Pearl"]


def test_spare_gear_is_worn_in_place_of_the_piece_chosen():
    game = in_room("gain_gear|gaff, gain_gear|harpoon").press("g", "enter", "2", "enter")
    kit = run_of(game).kit
    assert [worn.gear.name for worn in kit.worn[:2]] == ["Oar", "Harpoon"]
    assert [gear.name for gear in kit.spare] == ["Gaff"]
    assert "nothing that fits" in game.click("no armour").text


def test_an_attribute_opens_into_its_sum():
    text = in_room(KIT).press("g").hover("Max HP").hover("Max HP").text
    for line in ("50  Base", "+3  Pearl", "53  in all"):
        assert line in text


def test_wine_is_drunk_between_fights():
    game = in_room(KIT).press("v")
    assert "works as the next begins" in game.press("2").text
    view = run_of(game.press("1", "enter"))
    assert (view.hp, [wine.name for wine in view.wines]) == (38, ["Grog"])
    assert "You drink Tonic. You heal 5 HP." in game.text


def test_help_shows_the_keys_that_are_bound():
    game = in_room("draft")
    game.ui.settings.keys = {"pass": ["x"]}
    game.ui.apply_settings()
    assert "x      skip" in game.press("?").text
    assert " x." in game.click("A turn").text


@pytest.mark.parametrize(("name", "key"), [("help", "?"), ("pause", "escape"), ("inspect", "i")])
def test_the_pages_that_open_anywhere(name, key):
    in_room("draft").press(key).snapshot(name)


def test_the_rules_pages():
    driver("rules").snapshot("rules")


def test_the_rules_name_only_keywords_that_exist(catalog):
    named = {id for chapter in CHAPTERS for id in chapter.keywords.split()}
    assert named <= catalog.all(Keyword).keys()


def test_the_compendium_is_searched_as_you_type():
    game = driver("compendium")
    game.snapshot("compendium")
    game.type("BURN")
    assert "3 found" in game.text
    assert "▸ Burn" in game.text
    assert "1 found" in game.click("Wines").text
    assert "None here; 3 under All." in game.press("right").text
    assert "King Crab" in game.press("escape").text
    assert not game.press("escape").ui.pages


def test_every_shipped_entry_can_be_shown(catalog):
    game, listed = Driver("compendium"), entries(catalog)
    page = game.ui.top
    assert len(page.list.items) == len(listed) > 400
    for index, entry in enumerate(listed):
        page.list.move_to(index)
        assert f" {entry.name} ─" in game.lines[2]


def test_the_compendium_tells_a_stunt_from_the_card_of_the_same_name(catalog):
    def explained(shelf, name):
        entry = next(e for e in entries(catalog) if (e.shelf, e.name) == (shelf, name))
        return [unstyled(words) for words in entry.explain()]

    assert "Counts as Upper Block or Block in combos" in explained("Cards", "Parry")
    riposte = explained("Combos", "Riposte")
    assert "A step is met by any card that counts as that stunt, whatever its name." in riposte
    assert any(line.startswith("Block: ") and "Parry" in line for line in riposte)


def test_the_combo_book_of_a_fight_names_the_cards_too():
    assert "✓ Kick: Boot ×3" in in_room("fight|crab1").press("c").press("down").text
