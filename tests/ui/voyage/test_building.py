"""The rooms in which a build grows: lessons, boss Gems, rare dice, the smithy and rehearsal."""

import re
from itertools import product

from msgspec.structs import replace

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.kit import Gem, RareDie
from arco_tui.content.schemas.voyage import Scoring, Service, Tuning
from arco_tui.ui.screens.navigation import Open
from tests.ui.driving import LARGE, SMALL, driving
from tests.ui.voyage.harbour import WORLD, harbour, new_run, playing, run_of
from tests.ui.voyage.test_shown import Watching, show
from tests.ui.widgets.hosting import hosting

PLAIN = (1, 2, 3, 4, 5, 6)
DRILLS = [
    Combo(id=f"drill{n}", name=f"Drill {n}", text="Draw 1.", recipe=recipe, sp=10)
    for n, recipe in enumerate(product(("punch", "kick"), repeat=3), 1)
]
GOODS = (
    Gem(id="crown", name="Crown", text="All damage +50%.", effect="power|50", rarity=3, boss=True),
    RareDie(id="lead", name="Lead Die", text="Immune to freeze.", faces=(2, 3, 4, 4, 5, 6)),
    Service(id="tinker", name="Reforge", text="Change a face.", at="camp", effect="reforge"),
    Service(id="smith", name="Smith", text="Change a face.", at="shop", price=5, effect="reforge"),
)


def yard(effect, *more, **numbers):
    world = [replace(each, **numbers) if isinstance(each, Tuning) else each for each in WORLD]
    return harbour(effect, [*world, *GOODS, *more])


def entered(catalog):
    session = new_run(catalog=catalog)
    session.play("go 2")
    return session


def in_yard(effect, *more, **numbers):
    catalog = yard(effect, *more, **numbers)
    return playing(entered(catalog), catalog)


def faces(game):
    return [die.faces for die in run_of(game).dice]


def at(game, row, column):
    """The middle of a face on the smithy's bench."""
    bench = game.scene.query_one("Bench")
    (left, top, *_), _ = next(t for t in bench.canvas.sheet.tags if t[1] == (row, column))
    return bench.region.x + left + 3, bench.region.y + top + 1


async def test_a_lesson_shows_its_recipe_its_roar_and_the_cards_that_make_it():
    async with in_yard("learn|3") as game:
        await game.snapshot("room-lesson")
        for shown in ("☼Kick › ☼Throw", "Roar: Hype ×1", "✓ ☼Kick: Boot ×3", "✗ lacks a step"):
            assert shown in game.text
        assert "A step is met by" in await game.press("i")
        assert "You learn Man Overboard." in await game.press("escape", "enter")


async def test_a_boss_gem_goes_into_a_socket_of_its_own_and_stays():
    async with in_yard("boss_gem|3") as game:
        await game.snapshot("room-boss-gem")
        await game.click("Crown")
        assert re.search(r"Ω Crown +boss", await game.press("g"))
        assert "stays in its own socket" in await game.press("enter")
        assert "Crown: All damage" in await game.hover("All damage %")


async def test_a_face_is_reforged_on_any_of_the_dice_that_are_alike():
    async with in_yard("gain_die|lead, camp, reforge") as game:
        await game.click("Reforge")
        await game.snapshot("room-smithy")
        assert "What will the 2 become?" in await game.press("up", "right", "enter")
        await game.snapshot("room-smithy-face")
        assert "Which face" in await game.press("escape")
        assert "What will the 2 become?" in await game.press("enter"), "the cursor came back"
        assert "Make it a 1" in await game.press("3", "left"), "it steps over the old face"
        await game.press("5", "enter")
        assert faces(game)[1:] == [(1, 3, 4, 5, 5, 6), PLAIN, PLAIN]

        assert "What will the 4 become?" in await game.click(at(game, 0, 3))
        await game.click(at(game, 1, 3))
        assert run_of(game).stop.purpose == "face", "a 4 cannot become a 4"
        await game.click(at(game, 1, 5))
        assert faces(game)[0] == (2, 3, 4, 5, 6, 6)
        assert "average 4.3" in await game.press("d", "shift+tab")


async def test_with_no_plain_die_left_a_rare_one_takes_the_place_chosen():
    async with in_yard("reforge, gain_die|lead, rare_die|1", dice=2) as game:
        assert "Immune to" in await game.press("enter", "enter")
        assert "New: Lead Die" in await game.press("enter")
        assert "Immune to freeze." in await game.press("down", "i")
        await game.press("escape", "up", "enter")
        assert [die.name for die in run_of(game).dice] == ["Lead Die"] * 2


async def test_eight_dice_fit_the_bench():
    async with in_yard("reforge", dice=8) as game:
        assert game.text.count("Plain Die") == 8
        await game.press("up", "6", "enter", "1", "enter")
        assert faces(game)[0] == (1, 1, 2, 3, 4, 5)


async def test_any_of_more_than_nine_combos_can_be_rehearsed():
    classics = [replace(each, classic=True) for each in DRILLS]
    two = [
        replace(DRILLS[0], id=f"two{n}", name=f"Two {n}", recipe=("kick", n))
        for n in ("kick", "punch")
    ]
    async with in_yard("teach|twokick, teach|twopunch, rehearse", *classics, *two) as game:
        await game.snapshot("room-rehearse")
        assert len(run_of(game).stop.options) == 11
        assert re.search(r"Drill 8 .* cues roar ×2 → ×4", game.text)
        assert "You rehearse Drill 8." in await game.press("end", "enter")


async def test_a_full_repertoire_asks_what_to_forget_and_esc_takes_the_lesson_back():
    async with in_yard("learn|3", repertoire=1) as game:
        assert "1 of 1 known" in await game.press("enter")
        assert re.search(r"Man Overboard .* new: do without", game.text)
        assert "You may learn one combo." in await game.press("escape")
        await game.press("enter")
        await game.click("One-Two")
        assert [combo.name for combo in run_of(game).combos] == ["Man Overboard"]


async def test_a_shop_comes_back_after_a_service_with_the_cursor_where_it_was():
    shop = next(each for each in WORLD if isinstance(each, Tuning))
    stock = {**shop.shop_stock, "combo": 1, "die": 1}
    async with in_yard("shop", shop_stock=stock, prices=dict.fromkeys(stock, (20, 40, 60))) as game:
        await game.snapshot("room-shop-full")
        await game.hover("Lead Die")
        for size in (LARGE, SMALL):  # it is a face at one size, and a sign at the other
            assert "Faces 2 3 4 4 5 6." in await game.resize(size)
        await game.click("Smith")
        assert "Smith: 5 gold" in await game.press("escape")
        assert "Smith: sold" in await game.press("enter", "enter", "enter")
        assert game.scene.ware.name == "Smith"
        await game.click("Learn Man Overboard")
        assert (len(run_of(game).combos), run_of(game).gold) == (2, 5)


async def test_a_pack_says_which_classic_it_completes():
    classic = replace(DRILLS[0], name="Heave Ho", recipe=("throw", "punch"), classic=True)
    async with in_yard("draft", classic, classic_chance=100) as game:
        text = await game.hover("completes a classic")
        for shown in ("the classic Heave Ho", "☼Throw › ☼Punch", "It cues: playing ☼Throw"):
            assert shown in text


async def test_each_new_kind_of_room_has_its_own_hint():
    catalog = yard("learn|3, boss_gem|3, reforge")
    async with playing(new_run(catalog=catalog), catalog) as game:
        game.app.settings.hints = True
        for hint in ("Only classics", "A boss Gem needs no socket", "A new face lasts"):
            await game.press("enter")
            await game.sees(hint)


async def test_a_replay_points_at_the_answer_to_each_question():
    effect = "camp, rehearse, learn|1, rare_die|1"
    catalog = yard(effect, repertoire=1, dice=1)
    moves = [
        "choose 1",
        "choose 3",
        "choose 2",
        "choose 1",
        "take 1",
        "choose 2",
        "take 1",
        "choose 1",
    ]
    async with hosting(Watching(), catalog=catalog) as game:
        with entered(catalog) as session:
            for move in moves:
                scene = await show(game, session.game)
                assert "chosen" not in game.text
                scene.foretell(move)
                assert "✓ chosen" in await game.send(), move
                await game.press("enter")
                session.play(move)
            assert session.game.scene == "map"
        assert game.screen.moves == []


async def test_the_summary_itemises_the_score_and_names_the_build():
    effect = "boss_gem|1, gain_die|lead, rehearse, fight|crab1"
    world = [
        replace(each, hp=8) if each.id == "crab" else each
        for each in yard(effect, score=Scoring(spare_turn=100))
    ]
    catalog = harbour(effect, [each for each in world if each.id != "bout"])
    with entered(catalog) as session:
        session.play("take 1")
        session.play("choose 1")
        while session.game.scene == "arena":
            jabs = [
                m
                for m in session.moves()
                if m.startswith("play") and "Jab" in session.game.label(session.game.read(m))
            ]
            session.play(jabs[0] if jabs else "pass")
        view = session.game.view()
    async with driving(Open("summary", {"log": session.file}), catalog=catalog) as game:
        (_, spectacle), (_, swift) = view.score_items
        assert f"Spectacle {spectacle:,} + Swift wins {swift:,}" in game.text
        assert "biggest roar 3" in game.text  # Hype 1 ×2, and half as much again
        build = await game.press("tab")
        for name in ("Ω Crown", "★ One-Two+", "● Lead Die 234456"):
            assert name in build


async def test_a_fights_bonus_is_news_in_the_next_room():
    catalog = yard("fight|crab1, draft", score=Scoring(spare_turn=100))
    async with playing(entered(catalog), catalog) as game:
        assert "Swift wins: +1100 score." in await game.press("1", "enter", "enter")
