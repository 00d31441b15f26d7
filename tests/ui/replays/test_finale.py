import pytest

from arco_tui.content.schemas.stories import Story
from arco_tui.engine.errors import ArcoError
from arco_tui.journal.career import counting, honours
from arco_tui.journal.career.entries import Outfit
from arco_tui.journal.career.goals import Goal
from arco_tui.journal.career.store import Store, career_file
from arco_tui.journal.encore import start_encore
from arco_tui.journal.starting import start_challenge, start_run
from arco_tui.journal.venue import Venue
from arco_tui.ui.screens.navigation import Open
from tests.journal import logs
from tests.journal.career.careers import abandoned, first_release, voyage
from tests.ui.driving import LARGE, SIZES, SMALL, driving
from tests.ui.replays.recordings import RELEASED


def ended(log):
    return Open("summary", {"log": log, "just_ended": True})


def flowing(game):
    return " ".join(game.text.replace("│", " ").split())


def given_up(session):
    with session:
        session.play("abandon")
    return session.file


@pytest.mark.parametrize("size", SIZES)
async def test_a_win_is_a_tale_and_then_its_earnings_and_a_goal(catalog, size):
    story = catalog.get(Story, "duelist")
    async with driving(ended(first_release("run-won")), size=size) as game:
        assert story.won in flowing(game) and "earned" not in game.text
        assert "Route" in await game.press("s")
        await game.send(ended(game.screen.replay))
        await game.press("enter")
        assert "earned" in await game.press("enter", gap=0.1), "a mashed key passes no page by"
        wanted = ["New on the wall", "Tier 1 is now open.", "Opens the style Bone Dice"]
        assert all(text in flowing(game) for text in [*wanted, "The win stands.", "Main menu"])
        pane = game.screen.query_one("Spoils TextPane")
        await game.press("down")
        assert pane.scroll_y == min(1, pane.max_scroll_y) == (size == SIZES[0])
        await game.press("n")
        assert (game.screen.builder.hero.archetype, game.screen.builder.tier) == ("duelist", 1)


@pytest.mark.usefixtures("true_colour")
async def test_a_window_that_shrinks_round_the_earnings_keeps_them():
    async with driving(ended(first_release("run-won")), size=LARGE) as game:
        await game.press("enter")
        text = await game.resize(SMALL)
        assert "has conquered the arena" in text and "What this run earned" in text


async def test_a_loss_is_told_on_one_page_with_the_heros_title(catalog, lost):
    counting.count(first_release("run-won"), catalog)
    honours.wear(Outfit(title="Champion"), catalog)
    async with driving(ended(lost)) as game:
        await game.work()
        wanted = [catalog.get(Story, "duelist").lost, "Champion Cassia the Duelist fell", "n Next"]
        assert all(text in flowing(game) for text in wanted)
        assert "Encore" not in game.text and await game.press("c") == game.text
        assert "Route" in await game.click("Summary")
        assert "What this run earned" in await game.press("s")
        await game.press("enter", "enter")
        assert game.screen.session.step == 0


async def test_the_longest_story_leaves_room_for_the_rest(lost, monkeypatch):
    monkeypatch.setattr("arco_tui.ui.screens.summary.finale.passage", lambda *_: "[b]sea " * 45)
    async with driving(ended(lost)) as game:
        await game.work()
        assert game.text.count("[b]sea") == 45
        assert "Next goal:" in game.text and "Main menu" in game.lines[-2]


async def test_a_win_in_the_history_sails_on_and_its_encore_is_set_against_the_record(catalog):
    won = first_release("run-won")
    Store().add(
        lambda _: [voyage(0, mode="encore", act=12, floor=3, name="Ulf", rooms={"bout": 1})]
    )
    async with driving(Open("history")) as game:
        assert "Route" in await game.press("s") and "c Encore: sail on" in game.text
        await game.press("c")
        assert game.screen.session.game.view(0).encore == 1
    with start_encore(catalog, won)[0] as session:
        session.play("leave")
        logs.until(session, "map")
        session.play(next(move for move in session.moves() if move.startswith("go")))
        async with driving(Open("replay", {"log": session.file, "step": session.step})) as game:
            assert "Encore Act IV, floor 1 · turn 1" in game.lines[0]
        session.play("abandon")
    async with driving(ended(session.file)) as game:
        assert "This Encore beat no boss" in game.text and game.text.count("floor 1") == 1
        assert "Your record is Act 12, floor 3, by Ulf the Duelist." in game.text
        assert "and seed" not in await game.press("enter")


async def test_other_ways_to_play_say_what_they_count_for_and_are_played_again(catalog):
    async with driving(ended(abandoned(catalog, marks=["practice"]))) as game:
        assert "A practice run counts for no record" in game.text
        custom = given_up(start_run(catalog, edicts=["even_keel"])[0])
        assert "A custom run counts for no record" in await game.send(ended(custom))
        await game.press("enter", "enter")
        assert game.screen.session.header.setup.edicts == ("even_keel",)
        challenge = given_up(start_challenge(catalog, "leg_day")[0])
        assert "A challenge counts for its own record" in await game.send(ended(challenge))
        await game.press("enter", "enter")
        assert game.screen.session.header.setup.challenge == "leg_day"


async def test_the_goal_is_repeated_where_it_is_set_up(catalog):
    async with driving(ended(abandoned(catalog))) as game:
        assert "Your goal: Beat a boss as the" in await game.press("n")


async def test_a_goal_may_be_a_challenge(catalog, monkeypatch):
    goal = Goal("Win the challenge.", challenge="work_experience")
    monkeypatch.setattr("arco_tui.journal.career.ending.nearest_goal", lambda *_: goal)
    async with driving(ended(abandoned(catalog))) as game:
        assert "ten punches" in await game.click("Win the challenge.")


async def test_a_strangers_log_earns_nothing_and_a_damaged_career_is_told(lost):
    async with driving(ended(RELEASED / "run-won.arco.gz")) as game:
        assert "Route" in game.text and "Encore" not in game.text
        assert not career_file().exists()
        career_file().write_text("rot\n")
        assert "Your career is not up to date" in await game.send(ended(lost))


async def test_a_win_has_no_encore_while_its_race_goes_on(won, catalog, monkeypatch):
    monkeypatch.setattr(Venue, "why_withheld", lambda venue, seed: "The race goes on.")
    with pytest.raises(ArcoError, match="race goes on"):
        start_encore(catalog, won)
    async with driving(Open("summary", {"log": won})) as game:
        assert "Encore" not in await game.press("s", "c")
        assert game.screen.replay.file == won
