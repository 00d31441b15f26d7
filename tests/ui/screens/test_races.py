"""A race and a server's daily on the full screen: the strip, and what is kept secret."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.journal.career.book import Place
from arco_tui.journal.history import Summary, with_secrets
from arco_tui.journal.lobby import Rival
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_daily
from arco_tui.matches import messages as m
from arco_tui.ui.art.words import unstyled, width_of
from arco_tui.ui.screens.career.base import has_replay
from arco_tui.ui.screens.laurels import LaurelRibbon
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.screens.replay.screen import ReplayScreen
from arco_tui.ui.text.rivals import daily_line, race_pages
from arco_tui.ui.widgets.rivals import RivalStrip
from arco_tui.wording.company import race_result
from tests.hosting.test_races import play
from tests.hosting.test_races import racers as racers
from tests.ui.screens.meeting import hall as hall
from tests.ui.screens.meeting import screen_of

SECRET = "until its last racer has ended"
NOW = datetime.now(UTC)


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(RivalStrip, "POLL_SECONDS", 0.05)


def rival(name, act, floor, place=0, **facts):
    run = Summary(
        file=Path(), game="run", hero="a", started=NOW, played=NOW, act=act, floor=floor, **facts
    )
    return Rival(name, not name, run, place)


def resumed(hall, player, log):
    with hall.process_of(player.lobby):
        return Play(Session.resume(log, hall.catalog))


@given(
    st.lists(st.sampled_from(["Bo", "B" * 20, "海" * 10]), min_size=2, max_size=m.MOST_RACERS),
    st.integers(44, 200),
)
def test_every_racer_has_a_turn_with_whole_figures(names, width):
    racers = [
        rival(name, 3, 12, place, hp=(100 + place, 120), score=123_456)
        for place, name in enumerate(names, 1)
    ]
    pages = race_pages(racers, width)
    assert all(width_of(page) <= width for page in pages)
    told = " ".join(map(unstyled, pages))
    for place in range(1, len(names) + 1):
        assert re.search(rf"{place} [B海]\D* 3-12 +♥?{100 + place}\D.*?123", told)


def test_the_daily_counts_those_passed_and_names_the_nearest_first():
    fallen = [("Bo", 1, 2), ("Cy", 1, 4), ("Dee", 1, 5), ("Eve", 2, 1)]
    others = [rival(*each, result="lost") for each in fallen] + [rival("Fox", 3, 9, result="won")]
    ahead = "Past 1 of 5   † Cy here   † Dee 1 floor on   † Eve at 2-1"
    assert unstyled(daily_line([*others, rival("", 1, 4)], 68)) == f"{ahead}   +1 more"
    assert unstyled(daily_line([*others, rival("", 1, 4)], 128)).endswith("Eve at 2-1   ★ Fox won")
    assert "furthest: † Eve at 2-1" in unstyled(daily_line([*others[:-1], rival("", 2, 2)], 68))


async def test_the_strip_follows_the_race_and_shares_its_row(hall, racers):
    ada, bo, cy = racers
    async with screen_of(ada, resumed(hall, ada, ada.log)) as game:
        await game.sees("1st of 3")
        assert game.scene.size.height == 22
        await game.press("q")
        play(hall, bo, None)
        play(hall, cy, "abandon")
        await game.sees("2 racers still at sea")
        assert re.search(r"1st +Bo +1-1 +\d+/\d+ +0", game.text)
        await game.press("q")
        assert re.match(r" 2nd of 3 +1 Bo 1-1 ♥\d+ 0 +│ 2 You 1-0 ♥", game.lines[0])
        hall.come("Dee").ask(m.Watch(ada.id))
        await game.sees("Dee watching")
        await game.sees("2 Cy")  # in her turn
        ribbon = game.screen.query_one(LaurelRibbon)
        ribbon.value, ribbon.display = ["Well done"], True
        await game.sees("LAUREL")
        assert "2nd of 3" not in game.text
        assert game.scene.size.height == 22
        assert "2nd of 3" in (await game.resize((140, 40))).splitlines()[1]


async def test_a_summary_leads_to_no_replay_until_the_last_racer_ends(hall, racers):
    ada, bo, cy = racers
    play(hall, ada, None, "abandon")
    play(hall, bo, "abandon")
    seed = with_secrets(ada.log).seed
    async with screen_of(ada, Open("summary", {"log": ada.log})) as game:
        await game.sees("1st of 3")
        assert not re.search(f"{seed}|Watch the|review", await game.press("down", "r"))
        assert SECRET in await game.press("t")
        assert "and seed" not in await game.press("enter")
        await game.press("escape")
        play(hall, cy, "abandon")
        await game.sees(seed)
        assert "★ You win the race!" in game.lines[0]
        await game.click("Watch the")
        assert isinstance(game.screen, ReplayScreen)


async def test_history_and_the_menu_name_a_race_and_offer_no_replay(hall, racers):
    ada = racers[0]
    async with screen_of(ada) as game:
        assert "Your race ·" in game.text
        play(hall, ada, None, "abandon")
        assert "Race: " in await game.send(Open("history"))
        assert "seed hidden until the race ends" in game.text
        assert not re.search("Watch|Review", await game.press("enter"))
        await game.press("escape")
        for key in "rt":
            assert SECRET in await game.press(key)
        assert SECRET in await game.send(Open("replay", {"log": ada.log}))
        assert not has_replay(Place(ada.log, 0))


async def test_a_race_is_watched_only_live_and_not_by_a_racer(hall, racers):
    ada, bo, _ = racers
    play(hall, ada, None, None)
    watch = Open("watch", {"log": ada.log, "title": "Ada", "account": ada.id})
    async with screen_of(bo) as game:
        assert SECRET in await game.send(watch)
    assert not ada.status.stands
    async with screen_of(hall.come("Dee"), watch) as game:
        live = game.screen.frame
        assert not re.search("move|room|step", game.lines[-1])
        for key in ("left", "up", "[", "home"):
            assert SECRET in await game.press(key)
        assert game.screen.frame == live


async def test_the_daily_shows_who_fell_once_somebody_has(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    with hall.process_of(ada.lobby), start_daily(hall.catalog)[0] as session:
        log = session.file
    async with screen_of(ada, resumed(hall, ada, log)) as game:
        await game.work()
        assert "DAILY" not in game.text
        with hall.process_of(bo.lobby), start_daily(hall.catalog)[0] as session:
            session.play(session.moves()[0])
            session.play("abandon")
        await game.press("enter")
        await game.sees("Past 0 of 1   × Bo here")
        assert re.search(r"Bo +1-1", await game.press("q"))


@pytest.mark.parametrize(
    ("places", "last", "told"),
    [
        ((2, 1, 3), "lost", "Bo wins the race. You came 2nd of 3."),
        ((3, 1, 1), "lost", "Bo and Cy share the win. You came 3rd of 3."),
        ((1, 1, 3), "abandoned", "You share the win with Bo."),
        ((1, 2, 3), None, ""),
    ],
)
def test_a_race_names_its_winner_once_all_have_ended(places, last, told):
    racers = zip(("", "Bo", "Cy"), places, ("lost", "lost", last), strict=True)
    assert race_result([rival(name, 1, 1, n, result=end) for name, n, end in racers]) == told
