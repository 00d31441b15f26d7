"""What the three side games do alike on screen."""

import pytest

from arco_tui.engine.luck import Luck
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.matches.client import LocalClient
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import game_in_play
from arco_tui.ui.screens.match.feed import Feed
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.play import PlayScreen
from arco_tui.ui.screens.transcripts import SceneTranscript
from arco_tui.ui.seen import note_seen
from tests.journal.logs import exhibition, visit
from tests.ui.driving import driving

each_game = pytest.mark.parametrize("name", SIDE_GAMES)


async def check_rules_and_help(game, book):
    await game.press("r", "down")
    for entries in book.chapters.values():
        assert f"{entries[0][0]}: " in await game.press("down")
    assert "rules" in await game.press("r", "?")
    titles = [topic.label for topic in game.screen.topics]
    assert titles == ["Keys", "In brief", "The screen", *book.chapters, "Play the guided game"]
    await game.press("escape")


@each_game
async def test_every_form_has_the_rules_and_asks_for_the_rival_and_the_seed(catalog, name):
    note_seen(name)
    async with driving(Open(name)) as game:
        await check_rules_and_help(game, game.screen.rulebook())
        await game.press("down", "right")
        await game.press("home")
        assert game.screen.focused.id == "start"
        await game.click("Seed")
        await game.type("ash")
        await game.press("enter")
        setup = game.screen.client.session.header.setup
        assert (setup.levels, setup.seed) == ((0, 3), "ash")


@each_game
async def test_a_room_of_a_run_has_rules_and_a_log_and_ends_with_a_verdict(catalog, name):
    note_seen(name)
    async with driving(Play(session := visit(catalog, name))) as game:
        assert "r rules  b log" in game.lines[-1]
        await check_rules_and_help(game, session.game.hosted.rulebook())
        await game.press("b")
        assert "Blow by blow" in game.text
        await game.press("escape")
        with game.app.batch_update():  # only the end is looked at
            while not (result := game.scene.snapshot.result):
                move = session.game.hosted.advise(1, Luck(session.step))
                await game.screen.on_scene_moved(Scene.Moved([move]))
        titles = {"won": ["VICTORY", "ESCAPED"], "lost": ["DEFEAT"], "drawn": ["A DRAW"]}
        text = await game.send()
        assert any(" ".join(title) in text for title in titles[result])
        await game.press("enter")
        assert not isinstance(game.screen, PlayScreen) or game.scene.snapshot.scene != name


@each_game
def test_a_resumed_visit_has_been_told_all_that_it_was(catalog, name):
    with visit(catalog, name) as session:
        transcript = SceneTranscript(session)
        for _ in range(6):
            session.play(game_in_play(session.game).advise(1, Luck(session.step)))
            transcript.add(session.game, session.events)
            list(transcript.told())  # put into words as the step is made, as a scene does
        assert len(transcript.told()) > 6
        assert list(SceneTranscript(session).told()) == list(transcript.told())


@each_game
def test_a_resumed_exhibition_has_been_told_all_that_it_was(catalog, name):
    with exhibition(catalog, name) as session:
        feed = Feed(client := LocalClient(session))
        for _ in range(6):
            client.submit(*feed.take(), session.game.advise(1, Luck(session.step)))
        feed.take()
        (resumed := Feed(LocalClient(session))).take()
        assert len(feed.transcript(0)) > 6
        assert list(resumed.transcript(0)) == list(feed.transcript(0))


async def test_the_summary_names_the_rival_who_won(catalog):
    async with driving() as game:
        for name in SIDE_GAMES:
            with exhibition(catalog, name, levels=(0, 3)) as session:
                while not session.game.result:
                    moves = session.moves()
                    idle = (move for move in moves if move.startswith(("wait", "pass")))
                    session.play(next(idle, moves[-1]))
            await game.send(Open("summary", {"log": session.file}))
            await game.work()
            assert f"{session.game.name_of(1)} wins in the" in game.text
