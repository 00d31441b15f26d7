from itertools import repeat
from threading import Event
from types import SimpleNamespace

import pytest

from arco_tui.bots.review import TurnReview
from arco_tui.games.arena.rules import Arena
from arco_tui.journal.format import TAKEN_OVER
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.starting import start_daily, start_run
from arco_tui.ui.screens.frames import Frame
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.replay.controls import Scrubber
from arco_tui.ui.screens.settings import SampleMeter
from arco_tui.ui.widgets.card_picker import CardPicker
from arco_tui.ui.widgets.ending import EndingPicture
from arco_tui.ui.widgets.picture import Picture
from tests.journal import logs
from tests.ui.driving import LARGE, driving
from tests.ui.replays.recordings import RELEASED

BROKEN = "cannot be shown"
REVIEW = "arco_tui.ui.screens.replay.screen.review_all"


def replay(log, **options):
    return Open("replay", {"log": log, **options})


def watch(session):
    return Open("watch", {"log": session.file, "title": "Ada"})


async def until(game, reached):
    for _ in range(500):
        if reached():
            return await game.settle()
        await game.pilot.pause(0.02)
    raise AssertionError(game.text)


async def test_moving_about_by_key_and_mouse(won):
    async with driving(replay(won)) as game:
        viewer = game.screen

        def now():
            return viewer.replay.moment_at(viewer.frame.step)

        before = game.text
        assert await game.press("left", "up", "[", "2", "tab", "e") == before
        await game.press("]", "]", "pagedown")
        assert (now().room, viewer.replay.moment_at(viewer.frame.step - 1).room) == (3, 2)
        start = now()
        await game.press("down")
        assert now().turn == start.turn + 1
        await game.press("up")
        assert now() == start
        assert f"not a step from 0 to {viewer.replay.last}" in await game.press(*"s9999", "enter")
        drafting = next(n for n in range(10, 99) if viewer.replay.moment_at(n).scene == "draft")
        await game.press("ctrl+u", *str(drafting), "enter")
        assert (game.screen, viewer.frame) == (viewer, Frame(drafting))
        for key, place in zip("dmg", ("deck", "map", "gear"), strict=True):
            await game.press(key)
            assert place == game.screen.PLACE
            await game.press("escape")
        for size in (game.app.size, LARGE):
            await game.resize(size)
            bar = viewer.query_one(Scrubber).content_region
            middle = (bar.x + bar.width // 2, bar.bottom - 1)
            assert "Act II · floor 6" in await game.hover(middle)
            await game.click(middle)
            assert now().room == 16
            assert "has conquered the arena" in await game.drag(middle, (size[0] - 1, 3))
        await game.click("«")
        assert viewer.frame.step == viewer.replay.before(viewer.replay.last, "room")
        assert "Which step" in await game.click(f"of {viewer.replay.last}")


async def test_every_scene_is_shown_with_its_next_move():
    async with driving(replay(RELEASED / "run-won.arco.gz")) as game:
        viewer = game.screen
        for scene, step in {now.scene: now.step for now in viewer.replay.moments[::-1]}.items():
            viewer.action_seek(step)
            text = await game.send()
            assert BROKEN not in text and viewer.scene.snapshot.scene == scene
            assert ("The end." if scene == "over" else "Next: ") in text
        await game.press("end")
        await game.snapshot("replay")


@pytest.mark.parametrize("name", SIDE_GAMES)
async def test_a_game_for_two_is_replayed_and_watched(catalog, name):
    with logs.exhibition(catalog, name, levels=(0, 0)) as session:
        logs.wander(session, 3)
        async with driving(replay(session.file)) as game:
            for key in ("right", "right", "left"):
                assert BROKEN not in await game.press(key)
                assert "Player " in game.lines[-2]
            await game.press("r")
            assert len(game.app.screen_stack) == 3, "a key for looking reaches the scene"
            assert BROKEN not in await game.send(watch(session))
            assert BROKEN not in await game.press("left")
            assert "Player" not in game.lines[-2]


async def test_a_seek_tells_the_fight_so_far_as_live_play_did(catalog):
    async with driving(Play(session := logs.run(catalog))) as game:
        for move in ("go 1", "pass"):
            game.scene.send(move)
            await game.settle()
        told = list(game.scene.transcript)
        await game.send(replay(session.file, step=2))
        assert game.scene.transcript == told != []


async def test_it_plays_to_the_end_waiting_for_animations_and_overlays(lost):
    async with driving(replay(lost, step=1), animation="normal") as game:
        viewer = game.screen
        viewer.scene.timeline.clock = lambda: 0
        await game.press("right")
        viewer.action_play_pause()
        await game.pilot.pause(0.3)
        assert viewer.scene.timeline.busy and viewer.frame == Frame(2)
        await game.press("d")
        held = viewer.frame
        viewer.advance()
        assert viewer.frame == held
        assert "16×" in await game.press("escape", *"+++++")
        await until(game, lambda: not viewer.playing)
        assert viewer.frame == viewer.frames.end
        assert "8×" in await game.press("-")
        viewer.action_play_pause()
        assert (viewer.frame, viewer.playing) == (Frame(0), True)


async def test_the_last_blow_is_a_frame_of_its_own_and_can_be_taken_over(lost):
    before = lost.read_bytes()
    async with driving(replay(lost)) as game:
        viewer = game.screen
        assert " fell in Act I, floor 1." in await game.press("end")
        assert "Nothing can be played from here" in await game.press("x")
        await game.press("left")
        assert viewer.frame == Frame(viewer.replay.last, last_blow=True)
        assert viewer.scene.view.result == "lost"
        await game.press("x", "enter")
        session = game.screen.session
        assert TAKEN_OVER in session.marks and lost.read_bytes() == before
        assert session.game.state == viewer.replay.game_at(viewer.replay.last - 1).state


async def test_the_review_marks_costly_turns_and_offers_to_take_over(lost):
    async with driving(replay(lost, review=True)) as game:
        viewer = game.screen
        await game.work()
        marks = viewer.marks
        assert viewer.frame.step == marks[0]
        assert f"Coach, 1 of {len(marks)}" in game.text and "▼" in game.lines[-2]
        assert viewer.mark.best_words[0][:20] in game.text
        assert ["Better" in await game.press(key) for key in ("t", "t", "escape")] == [0, 1, 0]
        await game.press("n")
        assert viewer.frame.step == marks[1]
        await game.press("p", "p")
        await game.click("try it yourself")
        await game.press("enter")
        assert game.screen.session.step == marks[-1]


async def test_a_review_cuts_no_line_can_fail_and_stops_with_the_viewer(lost, monkeypatch):
    better = ("Jab with the six at the very large and very angry King Crab yonder", "Pass")
    slip = TurnReview(1, ("pass",), (), 9, 1, 1, 1, ("Pass",), better, "It deals 11 more damage.")
    begun, stopped = Event(), Event()

    def endless(*_):
        begun.set()
        try:
            for turn in repeat(slip):
                stopped.wait(0.05)
                yield turn
        finally:
            stopped.set()

    async with driving() as game:
        for turns, wanted in (
            ([], "no costly mistake"),
            (None, "cannot follow"),
            ([slip], "yonder"),
        ):
            monkeypatch.setattr(REVIEW, lambda *_, turns=turns: iter(turns))
            await game.send(replay(lost, review=True))
            await game.work()
            await game.sees(wanted)
        monkeypatch.setattr(REVIEW, endless)
        await game.send(replay(lost))
        assert "The coach is reviewing" in await game.press("t")
        await until(game, begun.is_set)  # one that is cancelled sooner never starts
        await game.press("escape")
        await until(game, stopped.is_set)


async def test_no_ranked_run_is_taken_over_nor_a_daily_reviewed_before_it_ends(catalog):
    daily = logs.played(start_daily(catalog)[0], 0)[0]
    async with driving(replay(daily)) as game:
        assert "keeps quiet until a ranked daily run has ended" in await game.press("t")
        assert "cannot be taken over before it ends" in await game.press("x")
        assert "eview" not in await game.send(Open("summary", {"log": daily}))
        await game.send(replay(logs.played(start_run(catalog, "ranked")[0], 0)[0]))
        assert "before it ends" in await game.press("x")


async def test_a_damaged_log_opens_as_far_as_it_is_sound(lost):
    lines = lost.read_bytes().splitlines(keepends=True)
    lost.write_bytes(b"".join([*lines[:4], lines[4].replace(b"e", b"a", 1), *lines[5:]]))
    async with driving(replay(lost), size=LARGE) as game:
        await game.sees("is damaged at line 5")
        assert "up to step 2" in game.text and lost.name not in game.text
        assert "damaged from here on" in await game.press("end")


async def test_a_log_that_breaks_a_view_or_a_picture_is_a_message(lost, monkeypatch):
    async with driving(replay(lost)) as game:
        viewer = game.screen
        with monkeypatch.context() as patch:
            patch.setattr(Arena, "view", lambda *_: 1 / 0)
            assert f"Step 1 {BROKEN}" in await game.press("right")
        assert "Nothing can be played" in await game.press("d", "i", "x")
        assert BROKEN not in await game.press("right")
        await game.press("d")
        with monkeypatch.context() as patch:
            broken = next(each for each in game.screen.query(Picture) if each.is_on_screen)
            patch.setattr(broken, "draw", lambda *_: 1 / 0)
            broken.value = object()
            await game.sees(f"That {BROKEN}")
        assert game.screen is viewer and not viewer.broken
        monkeypatch.setattr(EndingPicture, "draw", lambda *_: 1 / 0)
        await game.press("end")
        await game.sees(f"Step {viewer.replay.last} {BROKEN}")
        assert BROKEN not in await game.press("home")


@pytest.mark.parametrize("step", ["compose", "render_lines"])
async def test_a_log_that_breaks_any_widget_is_a_message(lost, monkeypatch, step):
    async with driving(replay(lost)) as game:
        monkeypatch.setattr(EndingPicture, step, lambda *_: 1 / 0)
        monkeypatch.setattr(CardPicker, step, lambda *_: 1 / 0)
        await game.press("d")
        await game.sees(f"That {BROKEN}")
        await game.press("end")
        await game.sees(f"Step {game.screen.replay.last} {BROKEN}")
        assert BROKEN not in await game.press("home")


async def test_a_log_that_breaks_the_controls_closes_the_viewer(lost, monkeypatch):
    async with driving() as game:
        menu = game.screen
        await game.send(replay(lost))
        monkeypatch.setattr(game.screen, "caption", lambda: 1 / 0)
        await game.press("right")
        await game.sees(f"That {BROKEN}")
        assert game.screen is menu


async def test_with_no_log_on_show_an_error_is_a_crash_and_the_driver_raises_it(monkeypatch):
    monkeypatch.setattr(SampleMeter, "compose", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        async with driving() as game:
            with pytest.raises(ZeroDivisionError):
                await game.press("o")


async def test_a_watcher_follows_the_game_can_look_back_and_leaves_when_asked(catalog):
    lobby = SimpleNamespace(may_watch=lambda log: True)
    with logs.tavern(catalog) as session:
        async with driving(Open("demos"), lobby=lobby) as game:
            await game.send(watch(session))
            viewer = game.screen
            await game.press(*"++++")
            for move, step in (("discard", 1), ("undo", 0)):
                session.play(move)
                await until(game, lambda step=step: viewer.frame == Frame(step))
            assert "live Ada" in game.text
            await game.press("home")
            logs.wander(session, 6)
            await until(game, lambda: viewer.replay.last == session.step)
            assert viewer.frame == Frame(0)
            await game.press("end")
            logs.wander(session, 6)
            await until(game, lambda: viewer.frame.step == session.step)
            assert viewer.scene.view == session.game.view(0)
            assert "cannot be taken over" in await game.press("x")
            assert "does not review" in await game.press("t")
            keys = await game.press("?")
            assert (
                "back or on by a move" in keys and "coach" not in keys and "take over" not in keys
            )
            await game.press("escape", "ctrl+p", *"take")
            await game.work()
            assert "Take over" not in game.text
            menu = await game.press("escape", "enter")
            assert "Stop watching" in menu and "Summary" not in menu
            lobby.may_watch = lambda log: False
            await game.sees("Ada no longer wants to be watched.")
            await game.send(watch(session))
            assert len(game.app.screen_stack) == 2
