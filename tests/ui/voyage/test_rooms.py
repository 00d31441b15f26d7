from random import Random

from msgspec.structs import replace

from arco_tui.content.schemas.cards import Stunt
from tests.ui.driving import SMALL
from tests.ui.voyage.harbour import (
    WORLD,
    deck_of,
    harbour,
    in_port,
    in_room,
    new_run,
    playing,
    run_of,
)


def key_of(game, name):
    stop = run_of(game).stop
    return str([each.name for each in getattr(stop, "offers", None) or stop.wares].index(name) + 1)


async def test_a_draft():
    async with in_port("teach|man_over, gold|5, draft, draft, draft") as game:
        assert "You gain 5 gold. Take one pack, or none." in await game.press("enter")
        await game.snapshot("room-draft")
        assert "Opens Man Overboard: ☼Kick › ☼Throw" in await game.press(key_of(game, "Brawl"))
        assert "Heave ×2" in game.lines[5]
        await game.press("down")
        assert "Heave ×2" in game.lines[3]
        assert "Upgraded: 8 damage" in await game.press("i")
        told = await game.press("escape", "enter")
        assert "Heave joins your deck ×2. Stomp joins your deck." in told
        await game.press("enter", "enter", gap=0.1)
        assert deck_of(game)[8:] == ["Heave", "Heave", "Stomp"]

        assert "will not be offered again" in await game.click("e skip")
        await game.press("enter", "e", "down", "enter", "e", "e")
        assert (run_of(game).scene, len(deck_of(game))) == ("map", 11)


async def test_a_stance_on_offer_names_those_of_the_deck_that_hold_the_same_rung():
    world = [replace(e, stance=True, rank=4) if e.id == "hook" else e for e in WORLD]
    catalog = harbour("gain|hook, draft", world)
    async with playing(new_run(catalog=catalog), catalog) as game:
        await game.press("enter")
        assert "the same rung as your Hook" in await game.press(key_of(game, "Hook"))
        assert "the same rung" not in await game.press(key_of(game, "Brawl"))


async def test_a_card_helps_the_combos_that_ask_for_a_wider_stunt_than_its_own():
    world = [replace(e, stunt="cross") if e.id.startswith("hook") else e for e in WORLD]
    world.append(Stunt(id="cross", name="Cross", counts_as="punch"))
    catalog = harbour("draft", world)
    async with playing(new_run(catalog=catalog), catalog) as game:
        await game.press("enter")
        assert "Helps to land One-Two" in await game.press(key_of(game, "Hook"))


async def test_a_shop():
    async with in_room("gold|20, shop") as game:
        await game.snapshot("room-shop")
        assert "Comet: needs 10 more gold." in await game.press(key_of(game, "Comet"), "enter")
        assert "You still have 50 gold" in await game.press("e")
        await game.press("enter")
        await game.click("Pearl")
        assert [gem.name for gem in run_of(game).kit.worn[0].gems] == ["Pearl"]
        assert "Pearl: sold." in await game.press("enter")

        assert "gone for good" in await game.press("down", "enter")
        assert "Remove a card: 25 gold" in game.lines[2]
        assert "Leave the shop" in await game.press("escape")
        assert run_of(game).gold == 30
        await game.press("enter", "down", "enter")
        assert (deck_of(game).count("Boot"), run_of(game).gold) == (2, 5)
        assert "once a shop" in await game.press("enter")
        await game.click("Leave the shop")
        assert run_of(game).scene == "map"


async def test_a_camp_heals_what_it_says_and_steers_an_unhurt_hero_to_an_upgrade():
    async with in_room("lose_hp|15, camp, camp, camp") as game:
        await game.snapshot("room-camp")
        assert "from 35 to 50 of 50 HP" in game.text
        assert "You are unhurt" in await game.press("enter")
        assert run_of(game).hp == 50
        assert "It would heal nothing." in await game.press("1", "enter")
        both_sides = await game.press("enter", "2", "enter")
        for shown in ("Now: 2 damage.", "Upgraded: 4 damage.", "Jab+"):
            assert shown in both_sides
        await game.press("escape", "enter", "enter")
        assert deck_of(game).count("Jab+") == 1
        assert "You have done nothing here" in await game.click("Sail on")
        await game.press("2", "enter")
        assert run_of(game).scene == "map"


async def test_treasure_says_whether_it_fits():
    async with in_room("gain_gem|pearl, treasure") as game:
        await game.snapshot("room-treasure")
        assert "all your sockets are full" in game.text
        assert "It is free" in await game.press("e")
        await game.press("enter")
        assert "you can wear it at once" in await game.hover("Gaff")
        assert "2 sockets" in await game.press("i")
        await game.press("escape", "enter")
        assert run_of(game).kit.worn[1].gear.name == "Gaff"


async def test_an_event_from_its_options_to_its_aftermath():
    async with in_port("event|toll, event|toll, transform, duplicate") as game:
        await game.press("enter")
        await game.snapshot("room-event")
        assert "Somebody's grit" in await game.press("i")
        await game.press("escape", "2", "enter")
        assert run_of(game).gold == 30
        aftermath = await game.click("Pay")
        for told in ("The chain sinks.", "You pay 10 gold.", "You gain Pearl."):
            assert told in aftermath

        assert "The Toll: remove a card" in await game.press("enter", "3", "enter")
        assert "Jettison" in await game.press("escape")
        assert "a random card" in await game.press("3", "enter", "enter")
        assert deck_of(game).count("Jab") == 4
        assert "one more" in await game.press("enter")


async def test_random_keys_and_clicks_break_no_room():
    luck = Random(1)
    keys = ["enter"] * 8 + ["up", "down", "left", "right", "tab"] * 2 + list("12390eiu")
    async with in_port("gold|40, draft, shop, camp, event|toll, treasure") as game:
        met = set()
        for size in ((121, 36), SMALL):
            await game.resize(size)
            for _ in range(16):
                if not hasattr(game.screen, "scene"):
                    await game.press("escape")
                elif luck.random() < 0.2:
                    await game.click((luck.randrange(size[0]), luck.randrange(1, size[1] - 1)))
                else:
                    await game.press(luck.choice(keys))
                met.add(run_of(game).scene)
        assert len(met) >= 3


async def test_a_notice_in_a_shop_stands_clear_of_the_details():
    async with in_port("shop") as game:
        game.app.settings.hints = True
        await game.press("enter")
        await game.sees("Gold keeps if you leave.")
        assert "Gold keeps if you leave." in game.lines[1]
        await game.press("e", "down", "enter")
        await game.sees("Sail one floor at a time")
        assert "Sail one floor at a time" in "".join(game.lines[-3:])
