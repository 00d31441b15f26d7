import os
from threading import Event

import pytest
from msgspec.structs import replace

from arco_tui.bots.review import LastStand
from arco_tui.journal import venue
from arco_tui.journal.format import COACHED
from arco_tui.journal.records import Laurels, laurels
from arco_tui.journal.replay import Replay
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.ending import BANNERS, NARROWEST, paint_scenery
from arco_tui.ui.art.lettering import lettered
from arco_tui.ui.screens.menu import MenuScreen
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.widgets.charts import VoyageChart
from arco_tui.ui.widgets.timeline import Scale, paint_acts
from tests.journal import logs
from tests.ui.driving import LARGE, driving
from tests.ui.replays.recordings import RELEASED


def summary(log):
    return Open("summary", {"log": log})


async def test_an_abandoned_run_ends_here_and_an_unfinished_one_goes_on(catalog):
    session = logs.run(catalog)
    session.mark(COACHED)
    async with driving(Play(session)) as game:
        await game.press("escape")
        await game.click("Abandon the run")
        await game.press("2", "enter")
        assert "turned back in Act I." in game.text and "What this run earned" in game.text
        assert "seed ash · coached" in game.text
        await game.click("Main menu")
        assert [type(each) for each in game.app.screen_stack[1:]] == [MenuScreen]
        await game.send(summary(file := logs.played(logs.run(catalog), 0)[0]))
        await game.click("Continue")
        assert game.screen.session.file == file


async def test_the_whole_story_is_told_and_any_room_can_be_watched():
    async with driving(summary(RELEASED / "run-won.arco.gz")) as game:
        await game.snapshot("summary")
        assert "now open" not in game.text, "a stranger's win opens nothing"
        told = game.screen.summary.report
        pages = [await game.press("tab") for _ in range(5)]
        deck = f"Deck of {len(told.final.deck)}"
        wanted = ["★ One-Two", told.dealt[0][0], deck, "(pouch)", "Act III"]
        assert all(text in page for text, page in zip(wanted, pages, strict=True))
        await game.press("4")
        await game.click("Deck of")
        assert game.screen.PLACE == "deck"
        assert "Act I, floor 2" in await game.press("escape", "down", "down")
        await game.press("r")
        assert (game.screen.frame.step, game.screen.playing) == (told.route[1].step, False)
        await game.press("escape")
        await game.click((78, game.find("Route")[1]))
        assert game.screen.frame.step == told.route[-1].step
        await game.press("enter")
        assert "conquered" in await game.click("Summary")
        assert len(game.app.screen_stack) == 2
        assert "Space pause" in await game.press("right", "enter")


async def test_only_the_first_win_of_a_tier_opens_the_next(won, lost):
    again = won.with_name("again.arco")
    again.write_bytes(won.read_bytes())
    for second, file in enumerate([lost, won, again]):
        os.utime(file, (second, second))
    assert laurels(again) == laurels(lost) == Laurels()
    async with driving(summary(won)) as game:
        assert "Tier 1 is now open." in await game.press("s")
        await game.press("enter", "enter")
        assert (game.screen.session.header.setup.tier, set(game.screen.session.marks)) == (1, set())


async def test_the_last_turn_is_judged_on_another_thread_and_can_be_tried_again(lost, monkeypatch):
    stand, done = LastStand(True, 2, "This line lives: Duck; Pass."), Event()
    monkeypatch.setattr(
        "arco_tui.ui.screens.summary.run.last_stand", lambda *_: done.wait(20) and stand
    )
    async with driving(summary(lost)) as game:
        assert "looking at the last turn" in game.text
        done.set()
        await game.work()
        text = await game.click("could have been survived")
        assert "1. Duck " in text and "2. Pass " in text
        await game.press("enter")
        assert game.screen.frame.step == 2
        setup = game.screen.replay.header.setup
        assert "practice" not in await game.press("escape", "enter")
        await game.click("The same hero and seed")
        assert game.screen.session.header.setup == setup


async def test_a_seed_is_whole_and_plain_or_else_a_servers_secret(catalog, monkeypatch):
    seed = "[red]x[/] [@click=a]".ljust(32, "z")
    with logs.run(catalog, seed) as session:
        session.play("abandon")
    monkeypatch.setattr(venue.current, "ranks_typed_seeds", False)
    async with driving(Open("history")) as game:
        assert seed in game.text
        assert seed in await game.press("s")
        assert "practice, not ranked" in await game.press("enter")
        monkeypatch.setattr(venue.current, "hides_seed", lambda *_: True)
        assert "seed hidden for now" in await game.press("escape", "escape", "s")
        assert "and seed" not in await game.press("enter")
        assert "seed hidden until" in await game.send(Open("history"))
        assert "Nothing matches" in await game.press("/", "z", "z")


async def test_an_exhibition_names_its_winner_and_can_be_played_again(catalog):
    async with driving(summary(RELEASED / "duel-over.arco.gz")) as game:
        await game.snapshot("summary-exhibition")
        assert "Blow by blow" in await game.click("by knockout")
        session = logs.tavern(catalog, levels=(0, 0))
        text = await game.send(summary(logs.played(session, 2000)[0]))
        assert f"Player {1 + (session.game.result == 'lost')} wins in the Tavern." in text
        await game.press("enter")
        again = game.app.screen_stack[1].client.session.header.setup
        assert again.levels == (0, 0) and again.seed != "ash"


async def test_a_chart_that_breaks_is_a_message(won, monkeypatch):
    monkeypatch.setattr(VoyageChart, "draw", lambda *_: 1 / 0)
    async with driving(Open("history"), size=LARGE) as game:
        await game.sees("This file makes no sense.")
        await game.press("s")
        await game.sees("This log has no summary")
        assert len(game.app.screen_stack) == 2


async def test_a_summary_that_keeps_failing_is_closed_once(won, monkeypatch):
    tries = []
    monkeypatch.setattr(
        "arco_tui.ui.screens.summary.screen.close_from", lambda *_: tries.append(1) or 1 / 0
    )
    async with driving(summary(won)) as game:
        assert game.app.rescued() and game.app.rescued()
        await game.press("tab")
        assert tries == [1]


@pytest.mark.parametrize(
    ("last", "labels"),
    [(6, "Act IV Act V Act VI"), (12, "Act IV V VI VII VIII IX X 11 12")],
)
def test_no_act_of_an_encore_has_its_number_cut(last, labels):
    moment = Replay(RELEASED / "run-won.arco.gz").moments[-1]
    moments = [replace(moment, step=act, room=act, act=act) for act in range(4, last + 1)]
    paint_acts(row := Canvas(68, 1), Scale(moments, 68))
    assert " ".join(row.lines()[0].split()) == labels


@pytest.mark.parametrize("solid", [True, False])
def test_every_banner_fits(catalog, solid):
    assert len(lettered(BANNERS["lost"].word)[0]) <= NARROWEST
    for banner in BANNERS.values():
        assert len(lettered(banner.word)[0]) <= 80 - 2 * 13
        paint_scenery(canvas := Canvas(80, 8, solid), banner, catalog, 13, 13)
        assert {"▀", "█"} & set(canvas.lines()[2])
