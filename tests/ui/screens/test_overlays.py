import re

from msgspec.structs import replace

from arco_tui.journal.starting import start_run
from arco_tui.ui.art.colours import style_of
from arco_tui.ui.text.entries import entries
from arco_tui.ui.widgets.card_picker import CardPicker
from tests.ui.driving import LARGE
from tests.ui.voyage.harbour import SEED, WORLD, harbour, in_room, playing, run_of

KIT = "gain_gem|pearl, gain_gem|amber, gain_wine|tonic, gain_wine|grog, lose_hp|20"


def gems(game):
    return [[gem.name for gem in worn.gems] for worn in run_of(game).kit.worn]


async def test_each_overlay_opens_over_a_room_and_leaves_it_as_it_was():
    async with in_room(f"{KIT}, draft") as game:
        before = await game.press("2")
        for name, key in (("deck", "d"), ("gear", "g"), ("wine", "v")):
            await game.press(key)
            await game.snapshot(f"overlay-{name}")
            assert await game.press(key) == before
        assert "Gear and Gems" in await game.press("d", "v", "g")
        assert await game.press("escape") == before


async def test_a_gem_is_swapped_taken_out_and_put_back():
    async with in_room(KIT) as game:
        assert "In place of ◆ Pearl" in await game.press("g", "enter")
        for expected in (["Amber"], [], ["Amber"]):
            await game.press("enter")
            assert gems(game) == [expected, [], []]
        for text in ("◆ Amber", "empty socket", "1 ◆ Pearl"):
            await game.click(text)
        assert gems(game)[0] == ["Pearl"]

        await game.hover("Max HP")
        for line in ("50  Base", "+3  Pearl", "53  in all"):
            assert line in game.text


async def test_spare_gear_is_worn_in_place_of_the_piece_chosen():
    async with in_room("gain_gear|gaff, gain_gear|harpoon", size=LARGE) as game:
        await game.press("g", "enter", "2", "enter")
        kit = run_of(game).kit
        assert [worn.gear.name for worn in kit.worn[:2]] == ["Oar", "Harpoon"]
        assert [gear.name for gear in kit.spare] == ["Gaff"]
        assert "▸· no armour" in await game.click("no armour")
        assert "nothing that fits" in await game.press("enter")


async def test_wine_is_drunk_between_fights():
    async with in_room(KIT) as game:
        assert "works as the next begins" in await game.press("v", "2")
        await game.press("1", "enter")
        view = run_of(game)
        assert (view.hp, [wine.name for wine in view.wines]) == (38, ["Grog"])
        assert "You drink Tonic. You heal 5 HP." in game.text
        await game.press("v")
        await game.click("Grog")
        assert "Shops sell wine" in await game.press("v", "enter", "right")


async def test_gear_is_only_looked_at_in_a_fight():
    async with in_room("fight|crab1") as game:
        assert "only between rooms" in await game.press("g", "enter")
        await game.press("escape")
        assert game.scene.snapshot.scene == "arena"


async def test_the_combo_book_says_which_cards_make_a_recipe_and_what_it_costs():
    world = [replace(c, effect="lose_hp|5") if c.id == "man_over" else c for c in WORLD]
    catalog = harbour("teach|man_over, rehearse", world)
    session = start_run(catalog, SEED)[0]
    async with playing(session, catalog) as game:
        text = await game.press("enter", "enter", "c", "down")
        assert "2 of 6 known" in text
        assert re.search(r"★ One-Two\+ +☼Punch › ☼Punch +Hype ×2", text)
        await game.snapshot("overlay-combos")
        assert "✓ ☼Kick: Boot ×3" in text
        assert "✗ ☼Throw: none in your deck" in text
        assert "✗ Man Overboard !" in text
        colour = game.screen.get_style_at(*game.find("Costs you: lose 5 HP")).color
        assert colour.get_truecolor() == style_of(game.app.look, "warn", "").color.get_truecolor()
        assert "8 cards" in await game.click("Deck")


async def test_a_large_deck_has_widgets_only_for_the_cards_in_sight(catalog):
    faces = [e.picture for e in entries(catalog) if e.kind == "Cards"][:40]
    async with in_room("gold|1", size=LARGE) as game:
        await game.press("d")
        picker = game.screen.query_one(CardPicker)
        picker.show("40 cards", faces)
        assert "↓ 20 more" in await game.send()
        pool = list(picker.query("CardGrid CardWidget"))
        assert len(pool) == 20
        assert "↑ 20 more" in await game.press("end", "up", "left")
        assert list(picker.query("CardGrid CardWidget")) == pool
        assert [card.value.focused for card in pool].index(True) == 13
        await game.hover(pool[2].region.translate((3, 3)).offset)
        assert picker.card == pool[2].value.card
        assert f"─ {picker.card.name} ─" in await game.press("i")
