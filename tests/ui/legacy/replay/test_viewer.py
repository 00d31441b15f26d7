import pytest
from click.testing import CliRunner

from arco_tui.bots.review import TurnReview
from arco_tui.cli.review import review
from arco_tui.engine.game import ONLOOKER
from arco_tui.journal.format import TAKEN_OVER
from arco_tui.journal.games import SIDE_GAMES, game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_daily, start_run
from arco_tui.ui.legacy.arena.stage import ArenaStage
from arco_tui.ui.legacy.menu import MainMenu
from arco_tui.ui.legacy.options import Options
from arco_tui.ui.legacy.replay.reel import Shot
from arco_tui.ui.legacy.replay.timeline import Scale
from tests.journal import logs
from tests.ui.legacy.driving import SIZES, Driver, shown
from tests.ui.legacy.voyage.harbour import driver, harbour

BROKEN = "cannot be shown"


def watching(file, **options):
    game = Driver("replay", file, **options)
    return game, game.ui.top


def exhibition(catalog, name, levels):
    rules = game_type(name)
    return Session.create(catalog, rules, rules.setup_type(seed="ash", levels=levels), sync=False)


def test_a_whole_run_can_be_stepped_through_to_its_victory(won):
    game, viewer = watching(won)
    scenes = set()
    while viewer.shot != viewer.reel.end:
        game.size = SIZES[viewer.shot.step % 5 == 0]
        assert BROKEN not in game.text
        assert viewer.shot.ending or "Next: " in game.text
        scenes.add(viewer.theatre.scene)
        game.ui.press("right")
    assert {"map", "arena", "draft", "camp"} <= scenes
    assert "is champion of the arena" in game.text


@pytest.mark.parametrize("name", SIDE_GAMES)
@pytest.mark.parametrize("levels", [(0, 1), (0, 0)])
def test_stepping_back_shows_what_stepping_on_did(catalog, name, levels):
    game, viewer = watching(logs.played(exhibition(catalog, name, levels), 14, undos=0.3)[0])
    seen = [(viewer.shot, viewer.theatre.stage.view, viewer.theatre.stage.log)]
    while viewer.shot != viewer.reel.end:
        assert BROKEN not in game.press("right").text
        seen.append((viewer.shot, viewer.theatre.stage.view, viewer.theatre.stage.log))
    assert [shot.step for shot, *_ in seen] == viewer.replay.path
    for wanted in seen[-2::-1]:
        assert ("Next: " if levels[1] else "Player ") in game.press("left").lines[-2]
        assert (viewer.shot, viewer.theatre.stage.view, viewer.theatre.stage.log) == wanted


def test_a_seek_tells_the_fight_so_far_as_live_play_did(catalog):
    live = Driver("play", logs.run(catalog))
    play = live.ui.top
    play.send("go 1")
    play.send("pass")
    game, viewer = watching(play.session.file)
    game.press("end")
    assert viewer.theatre.stage.log == list(play.theatre.stage.log) != []
    live.ui.do_quit()


def test_turns_and_rooms_are_stepped_both_ways(won):
    game, viewer = watching(won)

    def now():
        return viewer.replay.moment_at(viewer.shot.step)

    game.press("]", "]", "pagedown")
    assert (now().room, viewer.replay.moment_at(viewer.shot.step - 1).room) == (3, 2)
    start = now()
    game.press("down")
    assert now().turn == start.turn + 1
    game.press("up")
    assert now() == start
    game.press("[")
    assert now().room == 2
    game.press("home", "left", "up", "[")
    assert viewer.shot == Shot(0)


def test_a_turn_in_the_ruins_is_the_whole_partys(catalog):
    game, viewer = watching(logs.played(exhibition(catalog, "ruins", (0, 1)), 24)[0])
    for turn in (1, 2, 3):
        assert viewer.theatre.stage.view.turn == turn
        game.press("down")


def test_the_last_blow_of_a_fight_is_a_shot_of_its_own(lost):
    game, viewer = watching(lost)
    game.press("end", "left")
    assert viewer.shot == Shot(viewer.replay.last, ending=True)
    assert viewer.theatre.stage.view.result == "lost"
    assert " fell in Act I, floor 1." in game.press("right").text


def test_it_plays_pauses_and_changes_speed(won):
    game, viewer = watching(won)

    def shots_in(seconds):
        shots = {viewer.shot}
        for _ in range(seconds * 50):
            game.wait(0.02)
            shots.add(viewer.shot)
        return len(shots) - 1

    assert shots_in(3) == 0
    game.press("space")
    slow = shots_in(4)
    game.press("+", "+", gap=0)
    assert "4×" in game.text
    assert shots_in(4) >= 3 * slow > 0
    game.press("d", gap=0)
    assert shots_in(2) == 0
    game.press("escape")
    assert shots_in(1) > 0
    game.press("space", gap=0)
    assert shots_in(2) == 0
    assert game.ui.clock.wait() is None


def test_playing_waits_for_animations_and_stops_at_the_end(lost):
    game, viewer = watching(lost, animation="normal")
    game.press("space")
    while viewer.playing:
        was, busy = viewer.shot, game.ui.clock.busy
        game.wait(0.3)
        assert not busy or viewer.shot == was
    assert viewer.shot == viewer.reel.end
    game.press("space")
    assert (viewer.shot, viewer.playing) == (Shot(0), True)


def test_jumping_to_a_step(won):
    game, viewer = watching(won)
    game.press("s").type("99999").press("enter")
    assert f"is not a step from 0 to {viewer.replay.last}" in game.text
    game.press("ctrl+u").type("17").press("enter")
    assert (game.ui.top, viewer.shot) == (viewer, Shot(17))


@pytest.mark.parametrize("size", SIZES)
def test_the_timeline_is_hovered_clicked_and_dragged(won, size):
    game, viewer = watching(won, size=size)
    y = size[1] - 2
    left = game.lines[y].index("●")
    width = 30 if size == SIZES[0] else size[0] - 2
    middle = (left + width // 2, y)
    assert "Act II · floor 6" in game.hover(middle).text
    game.click(middle)
    assert viewer.replay.moment_at(viewer.shot.step).room == 16
    game.ui.mouse_down(*middle)
    for x in range(middle[0] + 1, left + width):
        game.hover((x, y))
    assert viewer.shot == viewer.reel.end


@pytest.mark.parametrize("width", [1, 7, 30, 138])
def test_a_column_leads_to_a_step_that_is_drawn_in_it(recorded, width):
    scale = Scale(Replay(recorded["won"]).moments, width)
    assert len(scale.columns) == width
    for x in range(width):
        assert scale.step_at(scale.x_of(scale.step_at(x))) == scale.step_at(x)


@pytest.mark.parametrize("key", "dmg")
def test_deck_map_and_gear_open_at_any_moment(won, key):
    game, viewer = watching(won)
    for move in ("right", "end"):
        game.press(move, key)
        assert game.text
        assert game.ui.top is not viewer
        assert game.press("escape").ui.top is viewer


def test_taking_over_starts_an_unranked_copy(lost):
    before = lost.read_bytes()
    game, viewer = watching(lost)
    assert "Nothing can be played from here" in game.press("end", "x").text
    game.press("left", "x", "enter")
    menu, play = game.ui.pages
    assert isinstance(menu, MainMenu)
    assert TAKEN_OVER in play.session.marks
    assert play.session.game.state == viewer.replay.game_at(viewer.replay.last - 1).state
    assert lost.read_bytes() == before
    game.ui.do_quit()


def test_the_review_marks_costly_turns_and_offers_to_take_over(lost):
    game, viewer = watching(lost)
    jobs = []
    game.ui.worker = jobs.append
    assert "The coach is reviewing" in game.press("t").text
    while jobs:
        jobs.pop()()()
    marks = viewer.critic.marks
    assert viewer.shot.step == marks[0].step
    for game.size in SIZES:
        assert f"Coach, 1 of {len(marks)}" in game.text
        assert "Better" in game.text
        assert marks[0].best_words[0][:20] in game.text
        assert "▼" in "".join(game.lines[-4:-1])
    assert "Better" not in game.press("t").text
    assert "Better" in game.press("t").text
    assert "Better" not in game.press("escape").text
    assert game.press("n").ui.top.shot.step == marks[1].step
    assert game.press("p", "p").ui.top.shot.step == marks[-1].step
    game.click("try it yourself").press("enter")
    assert game.ui.top.session.step == marks[-1].step
    game.ui.do_quit()


def test_review_snapshot(monkeypatch):
    with start_run(harbour("fight|crab1"), "review")[0] as session:
        session.play(session.moves()[0])
        session.play("pass")
    better = ("Jab with the 6 at King Crab", "Boot with the 4 at King Crab", "Pass")
    slip = TurnReview(1, ("pass",), (), 9, 1, 1, 1, ("Pass",), better, "It deals 11 more damage.")
    monkeypatch.setattr("arco_tui.bots.review.review", lambda *_: iter([slip]))
    driver("replay", session.file).press("t").snapshot("review")


def test_snapshot_of_a_runs_last_shot():
    with start_run(harbour(), "over")[0] as session:
        session.play("abandon")
    game = driver("replay", session.file).press("end")
    game.ui.settings.theme = "16"
    assert game.ui.top.theatre.scene == "over"
    game.snapshot("over")


def test_a_review_stops_with_the_viewer(won, monkeypatch):
    monkeypatch.setattr("arco_tui.ui.legacy.replay.critic.SPELL", -1)
    game, _ = watching(won)
    jobs = []
    game.ui.worker = jobs.append
    game.press("t")
    jobs.pop()()()
    game.press("escape")
    jobs.pop()()()
    assert not jobs


def test_an_unfinished_ranked_daily_is_neither_reviewed_nor_taken_over(catalog):
    file = logs.played(start_daily(catalog)[0], 3)[0]
    game, _ = watching(file)
    assert "keeps quiet until a ranked daily run has ended" in game.press("t").text
    assert "cannot be taken over before it ends" in game.press("x").text
    assert "eview" not in Driver("summary", file).text
    refusal = CliRunner().invoke(review, [str(file)]).exception
    assert "keeps quiet" in str(refusal)


def test_no_ranked_run_is_taken_over_before_it_ends(catalog, lost):
    going_on = logs.played(start_run(catalog, "ranked")[0], 3)[0]
    assert "before it ends" in watching(going_on)[0].press("x").text
    assert "Take over?" in watching(lost)[0].press("x").text


def test_a_damaged_log_opens_as_far_as_it_is_sound(lost):
    lines = lost.read_bytes().splitlines(keepends=True)
    lost.write_bytes(b"".join([*lines[:4], lines[4].replace(b"e", b"a", 1), *lines[5:]]))
    game, _ = watching(lost, size=SIZES[1], options=Options(host_files=False))
    assert "is damaged at line 5" in game.text
    assert "up to step 2" in game.text
    assert lost.name not in game.text
    assert "damaged from here on" in game.press("end").text


def test_a_step_that_folds_but_cannot_be_shown_says_so(lost):
    lines = logs.records(lost)
    events = lines[2]["events"]
    card = next(e for e in events if any("enemy" in d.values() for d in e.get("definitions", ())))
    events.remove(card)
    lines[3]["events"].insert(0, card)
    game, viewer = watching(logs.forge(lost, lines))
    assert not viewer.replay.damage
    assert f"Step 1 {BROKEN}" in game.press("right").text
    assert "Nothing can be played" in game.press("d", "i", "x").text
    assert BROKEN not in game.press("right").text


def test_a_picture_that_breaks_is_a_message(lost, monkeypatch):
    game, viewer = watching(lost)
    game.press("right", "d")
    monkeypatch.setattr(type(game.ui.top), "paint", lambda *_: 1 / 0)
    assert f"That {BROKEN}" in game.text
    assert game.ui.top is viewer
    monkeypatch.setattr(ArenaStage, "paint", lambda *_: 1 / 0)
    assert f"Step 1 {BROKEN}" in game.text


def test_a_watcher_follows_the_game_and_can_look_back(catalog):
    with logs.tavern(catalog) as session:
        game = Driver("watch", session.file, "Ada")
        viewer = game.ui.top

        def play(moves):
            logs.wander(session, moves)
            for _ in range(12):
                game.wait(0.3)

        play(1)
        assert viewer.shot.step == viewer.replay.path[-1] == session.step
        assert "live Ada" in game.text
        game.press("home")
        play(6)
        assert viewer.shot.step == 0
        game.press("end")
        play(8)
        assert viewer.theatre.stage.view == session.game.view(0)
        assert "cannot be taken over" in game.press("x").text
        assert "does not review" in game.press("t").text
        assert "Summary" not in game.press("enter").text


def test_a_watcher_follows_an_undo(catalog):
    with logs.tavern(catalog) as session:
        session.play("discard")
        game = Driver("watch", session.file, "Ada")
        session.play("undo")
        game.wait(1)
        assert game.ui.top.shot == Shot(0)


@pytest.mark.parametrize("name", SIDE_GAMES)
def test_a_watcher_sees_no_secret_of_two_people(catalog, name):
    with exhibition(catalog, name, (0, 0)) as session:
        logs.wander(session, 3)
        game = Driver("watch", session.file, "Ada")
        for _ in range(4):
            assert game.ui.top.theatre.stage.sight.seat == ONLOOKER
            assert BROKEN not in game.text
            assert "Player" not in game.lines[-2]
            game.press("left")


def test_watching_ends_with_the_welcome(catalog):
    with logs.tavern(catalog) as session:
        game = Driver("menu")
        game.ui.open("watch", session.file, "Ada", lambda: session.game.read("begone"))
        game.wait(1)
        assert isinstance(game.ui.top, MainMenu)
        assert "begone" in game.text


def test_snapshot(catalog):
    game, _ = watching(logs.played(logs.tavern(catalog, levels=(0, 0)), 60)[0])
    game.press(*["down"] * 12).snapshot("replay")


async def test_by_key_and_mouse_in_the_real_app(lost):
    game, viewer = watching(lost, size=SIZES[1])
    async with game.piloted() as pilot:
        await pilot.press("right_square_bracket", "right")
        assert f"step 2 of {viewer.replay.last}" in shown(pilot)
        await pilot.click(offset=(138, 38))
        assert "The end." in shown(pilot)
        await pilot.press("t")
        for _ in range(400):
            if viewer.critic.finished:
                break
            await pilot.pause(0.05)
        assert "Coach, 1 of" in shown(pilot)
