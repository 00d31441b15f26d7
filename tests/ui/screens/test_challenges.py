import pytest

from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.journal.career.store import Store
from arco_tui.journal.format import CHALLENGE, ENCORE
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_challenge, start_run
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from arco_tui.ui.screens.navigation import Open
from tests.journal.career.careers import voyage
from tests.ui.driving import driving
from tests.ui.voyage.customs import customs, win, words_in
from tests.ui.voyage.harbour import deck_of


def challenges(**arguments):
    return driving(Open("challenges", arguments), catalog=customs())


async def test_it_shows_the_chosen_one_and_one_key_starts_it():
    async with challenges() as game:
        assert "The idea of Dead Calm." in game.text and "Edicts" not in game.text
        text = await game.press("down")
        for shown in ("Ivo the Pilot", "Thin Skin: You have 9 HP.", "Stomp ×3", "Cork Die"):
            assert shown in text
        await game.snapshot("challenges")
        assert "It floats." in await game.press("i", "down", "down")
        await game.press("escape", "enter")
        assert CHALLENGE in game.screen.session.marks and deck_of(game) == ["Stomp"] * 3
        assert "Challenge: Full Gale · Edict: Thin Skin" in game.text
        assert "The idea of Full Gale." in await game.press("r")


async def test_a_click_only_chooses_and_the_button_starts_what_was_clicked():
    async with challenges(challenge="gale") as game:
        assert "The idea of Dead Calm." in await game.click("Dead Calm")
        await game.hover("Full Gale")
        await game.click("Take it on")
        assert game.screen.session.header.setup.challenge == "calm"


@pytest.mark.parametrize(("asked", "shown"), [("", "Full Gale"), ("calm", "Dead Calm")])
async def test_a_win_is_marked_and_it_opens_on_the_one_asked_for_or_the_first_unwon(asked, shown):
    win(start_challenge(customs(), "calm")[0])
    async with challenges(challenge=asked) as game:
        assert "★ Dead Calm" in game.text and "★ 1 of 2 won" in game.text
        assert f"The idea of {shown}." in game.text


async def test_one_that_was_lost_is_marked_as_tried():
    Store().add(lambda _: [voyage(0, mode="challenge", challenge="calm")])
    async with challenges() as game:
        assert "× Dead Calm" in game.text and "No win in 1 try" in game.text
        assert "Not tried yet" in await game.press("down")


async def test_every_shipped_challenge_shows_whole_in_a_small_window(catalog):
    async with driving(Open("challenges")) as game:
        for each in catalog.all(Challenge).values():
            facts = words_in(game, "#facts")
            assert each.text in facts and each.flavour in facts, game.text
            for id in each.edicts:
                assert catalog.get(Edict, id).text in words_in(game, "#decrees"), game.text
            for card, _ in game.screen.query_one("HeroSheet").deck:
                assert card.name in words_in(game, "#note"), game.text
            await game.press("down")


async def test_the_history_says_what_sets_a_run_apart():
    start_challenge(customs(), "gale")[0].close()
    start_run(customs(), edicts=["thin", "hooks"])[0].close()
    setup = RunSetup(seed="again", hero=suggested(customs()))
    Session.create(customs(), Run, setup, marks=[ENCORE]).close()
    async with driving(Open("history")) as game:
        for sought, row, said in (
            ("gale", "Challenge: Gale", "The challenge Gale, under Thin."),
            ("hooks", "Custom: Deckhand", "A custom run, under Hooks and Thin."),
            ("encore", "Encore: Deckhand", "An Encore: a won run that sailed on."),
        ):
            text = await game.press("/", *sought)
            assert row in text and said in text and "1 run" in text
            await game.press("escape")
