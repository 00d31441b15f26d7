"""Keys and the mouse."""

from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.state import Copy
from tests.scene import card
from tests.ui.arena.fights import BOOT, JAB, SIFT, crowded, fighting, hound, laid_out


async def test_picking_and_playing_by_key():
    async with fighting() as fight:
        await fight.begin()
        assert "First pick a card" in await fight.press("enter")
        assert "You hold 5 cards." in await fight.press("6")
        assert "Crush cannot be played: needs rung 3." in await fight.press("5", "enter")
        await fight.press("1")
        assert "Jab with the 6 at Hound Hound 30→24" in fight.words
        assert fight.health == [70, 30]
        await fight.press("enter", "enter")
        assert (fight.health, fight.faces) == ([70, 24], [2, 4, 5])
        await fight.press("right", "1", "enter")  # the 2 does not fit, so Boot takes the 4
        assert fight.faces == [2, 5]

        await fight.begin(enemies=[hound(), hound("Cur")], passive="rerolls|1")
        await fight.press("1", "left", "down", "enter")
        assert fight.health == [70, 30, 25]
        await fight.press("r")
        assert fight.view.rerolls == 1
        await fight.press("right", "r")
        assert (fight.view.rerolls, fight.faces[::2]) == (0, [2, 6])


async def test_passing_is_forecast_and_asked_about():
    async with fighting() as fight:
        assert "Pass: take 6" in await fight.begin()
        await fight.press("e")
        assert "Pass with 4 dice unused? You 70→64" in fight.words
        await fight.press("escape", "3")
        assert "incoming 6→0" in fight.words
        assert "Pass: unhurt" in await fight.press("enter")
        fight.time += 1
        await fight.press(*"eeeee", gap=0.03)  # a held key
        assert fight.view.turn == 2
        fight.app.settings.confirm_pass = False
        await fight.press("e")
        assert fight.view.turn == 3
        assert "take 6 and FALL" in await fight.begin(hp=5)
        assert "Hero falls on turn 1" in await fight.press("e")


async def test_choices_of_cards():
    async with fighting() as fight:
        await fight.begin()
        await fight.press("w", "1", "escape", "w", "1", "5", "2", "5", "3")
        assert "rung 1→3" in fight.words
        await fight.press("enter")
        assert [held.card.name for held in fight.view.hand] == ["Meteor", "Crush"]
        await fight.press("u")
        assert (len(fight.view.hand), fight.view.counter, fight.view.choice) == (5, 1, None)

        await fight.begin([SIFT, JAB, BOOT])
        assert "First finish this: Sift: discard 1 card" in await fight.press("1", "enter", "e")
        await fight.press("right", "enter", "enter")
        assert [held.card.name for held in fight.view.hand] == ["Jab"]
        assert "it takes 2 cards" in await fight.press("w")

        scene = laid_out([card("recall|1", name="Dig", slots="any")])
        jabs = (Copy(100 + n, JAB) for n in range(11))
        scene.fight.discards = (*jabs, Copy(200, scene.hand[0]))
        await fight.show(scene)
        await fight.press("1", "enter", "left")
        assert "card 12 of 12" in fight.words
        await fight.press("2", "enter")
        assert [held.card.name for held in fight.view.hand] == ["Dig"]


async def test_dialogs(catalog):
    wine = next(iter(catalog.all(Wine).values()))
    async with fighting() as fight:
        await fight.begin(wines=[wine.id], hp=30, passive="might|2")
        await fight.press("v", "enter")
        assert f"Drink {wine.name}"[:30] in fight.words
        assert fight.view.wines
        assert "You have no wine." in await fight.press("enter", "v")

        await fight.begin(passive="might|2")
        before = await fight.press("1")
        assert "Jab hits Hound for 8." in await fight.press("i")
        assert "might 2 = 2 from Passive" in await fight.press(*["down"] * 5)
        assert await fight.press("escape") == before
        assert "Jab ×10" in await fight.press("d")
        assert "☼Punch › ☼Punch" in await fight.press("escape", "c")
        assert "Jab hits Hound for 8." in await fight.press("escape", "enter", "b")
        await fight.press("escape")

        await fight.begin([JAB], dice=(6,), enemies=[hound(hp=5)])
        await fight.press("t")
        await fight.work()
        assert "1. Jab with the 6" in fight.text
        assert "Won on turn 1" in await fight.press("enter", "enter", gap=0.1)


async def test_the_mouse():
    async with fighting() as fight:
        die = fight.die
        await fight.begin()
        assert "Boot: takes [3+]." in await fight.drag(die(1), "Boot")
        await fight.drag(die(2), "Jab")
        assert fight.health == [70, 26]
        await fight.drag(die(2), "Meteor")
        await fight.click(die(2))
        await fight.drag(die(3), "Meteor")
        assert fight.health == [70, 26]
        await fight.drag(die(2), "Meteor")
        assert fight.health == [70, 16]

        await fight.begin(enemies=[hound(), hound("Cur")])
        await fight.drag(die(1), "Jab")
        await fight.click("Cur")
        assert fight.health == [70, 30, 30]
        await fight.click("Cur")
        await fight.drag("Boot", "Hound ")
        assert fight.health == [70, 25, 28]
        await fight.click("Wall")
        await fight.hover("Cur")
        assert "It rolled" in await fight.click("Cur", button=3)
        await fight.press("escape", "escape")
        await fight.click("e pass")
        await fight.click("Enter pass")
        assert fight.view.turn == 2


async def test_any_keys_and_drags_in_any_order():
    luck = Luck("monkey")
    keys = [*"1234567890weru", "left", "right", "up", "down", "tab", "escape"]
    async with fighting(animation="normal") as fight:
        await fight.show(crowded(passive="rerolls|1, keep|1"))
        depths = set()
        for _ in range(5):
            await fight.drag(*((luck.below(80), 11 + luck.below(8)) for _ in range(2)))
            await fight.press(luck.choice(keys), luck.choice(keys), "enter")
            depths.add(len(fight.host.steps))
        assert len(depths) > 1
