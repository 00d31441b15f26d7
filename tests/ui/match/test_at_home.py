from arco_tui.journal import history
from arco_tui.journal.format import Terms
from arco_tui.ui.art.tavern.cards import index
from arco_tui.ui.screens.navigation import Open, Resume
from arco_tui.ui.seen import note_seen
from tests.journal import logs
from tests.ui.driving import driving

RESIGN = ("escape", "6", "enter", "2", "enter")


async def test_a_best_of_three_is_resigned_continued_and_played_again(catalog):
    note_seen("tavern")
    async with driving(Open("tavern"), catalog=catalog) as game:
        assert "Best of three" in await game.press("down", "down", "right")
        assert "Game 1 of 3 · 0–0" in await game.press("home", "enter")
        assert "You resigned." in await game.press(*RESIGN)
        await game.press("enter", "escape", "2", "enter")
        assert "game 2 of 3" in game.text
        await game.send(Resume(history.latest_unfinished(game=None).file))
        assert "Game 2 of 3 · 0–1" in game.lines[0]
        assert "wins the match in the Tavern, 2–0." in await game.press(*RESIGN, "enter")
        await game.click("Play again")
        assert game.screen.seen.terms == Terms(best_of=3)


async def test_a_replay_of_two_people_shows_the_hand_across_the_table(catalog):
    with logs.tavern(catalog, levels=(0, 0)) as session:
        other = session.game.view(1 - session.game.seat)
    async with driving(Open("replay", {"log": session.file}), catalog=catalog) as game:
        cards = " ".join(index(held.card)[0] for held in other.cards)
        assert f"{session.game.name_of(other.viewer)} holds {cards}" in game.text
