"""Choosing a kit and edicts for a run, and reading the edicts once it is under way."""

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.content.schemas.kit import RareDie
from arco_tui.journal.format import CUSTOM
from arco_tui.journal.starting import start_run
from arco_tui.run.hero import Hero, suggested
from arco_tui.ui.screens.navigation import Open
from tests.ui.driving import driving
from tests.ui.voyage.customs import customs, win, words_in
from tests.ui.voyage.harbour import deck_of, playing, run_of

STOKER = Hero("deckhand", "cook", "sailor", kit="stoker")


def new_run(**arguments):
    return driving(Open("new run", arguments), catalog=customs())


def setup_of(game):
    return game.screen.session.header.setup


async def test_a_kit_shows_on_the_sheet_says_what_opens_it_and_reaches_the_run():
    async with new_run() as game:
        text = await game.press("down", "down", "down", "right")
        for shown in ("Heave", "Stomp", "Man Overboard: ☼Kick", "It floats.", "Ashore: Win a run."):
            assert shown in text
        assert "practice until you earn the laurel Ashore" in words_in(game, "#about")
        await game.snapshot("new_run-kit")
        await game.click("Set sail, as practice")
        assert setup_of(game).hero.kit == "stoker"
        assert {"Heave", "Stomp"} <= set(deck_of(game))
        assert "Mind the rocks." in game.text


async def test_an_archetype_with_no_kit_has_no_choice_and_drops_the_kit():
    async with new_run(hero=STOKER) as game:
        assert "Stoker" in game.text
        text = await game.press("right")
        assert "Kit" not in text and "practice" not in text
        assert "Standard" in await game.press("left")
        await game.press("enter")
        assert setup_of(game).hero.kit == ""


async def test_it_opens_on_a_given_hero_with_its_earned_kit_and_best_win():
    win(start_run(customs())[0])
    async with new_run(hero=replace(STOKER, name="Sid"), tier=2) as game:
        assert "Best win with this hero: tier 0" in game.text, "either calling may be the hat"
        assert "Sid the Deckhand" in game.text and "practice" not in game.text
        assert "No win with this hero yet" in await game.press("down", "right")
        await game.press("left", "enter")
        setup = setup_of(game)
        assert replace(setup.hero, name="", stats=None) == STOKER
        assert setup.tier == 1, "the highest that is open"


@pytest.mark.parametrize(
    ("sailed", "seed", "first"), [(False, "", True), (False, "x", False), (True, "", False)]
)
async def test_only_the_very_first_run_with_no_seed_is_a_first_voyage(sailed, seed, first):
    if sailed:
        start_run(customs())[0].close()
    async with new_run() as game:
        await game.click("Seed")
        await game.press(*seed, "enter", "enter")
        assert setup_of(game).first_voyage == first


async def test_edicts_are_ticked_a_clash_is_explained_and_the_run_is_custom():
    async with new_run() as game:
        assert "You have 9 HP." in await game.press("up", "up", "enter")
        await game.press("enter", "down", "enter")
        assert "each sets your maximum HP" in words_in(game, "TextPane")
        assert "[✓] Thin Skin" in game.text and "[-] Thick Skin" in game.text
        await game.press("up", "space")
        await game.click("Thick Skin")
        assert "2 edicts: the run is unranked" in await game.click("All Hooks")
        text = await game.press("escape")
        assert "Set sail, unranked" in text and "Hook ×6" in text and "Jab" not in text
        await game.press("enter")
        assert setup_of(game).edicts == ("hooks", "thick")
        assert CUSTOM in game.screen.session.marks and run_of(game).max_hp == 90


async def test_the_chart_names_the_edicts_and_one_key_reads_them_in_play_and_in_a_replay():
    session = start_run(customs(), edicts=["thin", "hooks"])[0]
    async with playing(session, customs()) as game:
        assert "2 edicts: All Hooks, Thin Skin  r read" in game.text
        assert "You have 9 HP." in await game.press("r")
        assert "You have 9 HP." not in await game.press("escape", "enter")
        assert "Basics are Hooks." in await game.click("All Hooks")
    async with driving(Open("replay", {"log": session.file})) as game:
        assert "All Hooks, Thin Skin" in game.text
        assert "You have 9 HP." in await game.press("r")


async def test_a_run_with_no_edicts_has_no_sign_and_nothing_to_read():
    async with playing(start_run(customs())[0], customs()) as game:
        before = game.text
        assert "r read" not in before and await game.press("r") == before


async def test_the_daily_states_its_edicts():
    async with driving(catalog=customs()) as game:
        text = await game.click("Daily run")
        assert "All Hooks: Basics are Hooks." in text and "Thin Skin: You have 9 HP." in text


async def test_every_shipped_kit_shows_whole_in_a_small_window(catalog):
    hero = suggested(catalog)
    async with driving(Open("new run", {"hero": hero})) as game:
        for kit in catalog.all(StartingKit).values():
            assert kit.text in await game.press("down", "down", "down", "right")
            laurel = game.screen.builder.laurel_for(kit.id)
            assert laurel.name in words_in(game, "#about"), game.text
            for each in (laurel, *(catalog.get(RareDie, id) for id in kit.dice)):
                assert f"{each.name}: {each.text}" in words_in(game, "#note"), game.text
            await game.press("up", "up", "up", "right")
