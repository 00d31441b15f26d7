from itertools import combinations

import pytest

from arco_tui.content.schemas.voyage import Act
from arco_tui.journal.starting import start_run
from arco_tui.run.chart import chart_act
from arco_tui.run.view import SpotView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.chart import routes
from arco_tui.ui.art.chart.emblems import EMBLEMS
from arco_tui.ui.art.chart.islands import paint_island
from arco_tui.ui.art.chart.layout import PORT, ChartLayout, Course
from arco_tui.ui.art.colours import Look
from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.widgets.sea_chart import SeaChart
from tests.ui.driving import LARGE, driving
from tests.ui.voyage.harbour import harbour, in_port, in_room, run_of

KIT = "gold|7, gain_wine|grog, gain_gem|pearl, gain_gem|amber, gain_gear|harpoon, gain_gear|gaff"


@pytest.fixture(scope="module")
def courses():
    world = harbour()
    charts = (chart_act(world, str(seed), world.get(Act, "shallows")) for seed in range(100))
    return [
        Course(tuple(tuple(map(_spot_view, floor)) for floor in chart), PORT) for chart in charts
    ]


def _spot_view(spot):
    return SpotView(spot.kind, spot.kind, "", spot.links, spot.nudge, False, False)


def island(game, place):
    chart = game.screen.query_one(SeaChart)
    x, y = ChartLayout(chart.value.course, *chart.size).points[place]
    return x + chart.region.x, y + chart.region.y


def words(text):
    return " ".join(text.split())


# The chart's own size in windows of 80×24 (in play and in a replay), 140×40 and others.
@pytest.mark.parametrize("size", [(80, 17), (80, 16), (140, 25), (120, 23), (132, 20), (200, 45)])
def test_routes_never_cross_touch_or_run_over_an_island(courses, size):
    for course in courses:
        layout = ChartLayout(course, *size)
        radius, above, below, *_ = layout.scale
        land = {}
        for place, (x, y) in layout.points.items():
            assert radius <= x < size[0] - radius
            assert max(1, above) <= y < size[1] - max(1, below)  # no island is cut
            for row in range(y - layout.large * above, y + layout.large * below + 1):
                for column in range(x - radius + (row < y), x + radius + (row >= y)):
                    assert land.setdefault((column, row), place) == place
        owners = {}
        for start, end in course.links():
            cells = layout.route(start, end)
            for place, (x, y) in ((start, cells[0]), (end, cells[-1])):
                at_x, at_y = layout.points[place]
                assert abs(x - at_x) <= radius + 3
                assert abs(y - at_y) <= 1
            # Any way from the port, and any way to the boss, is a real one.
            owner = "port" if start == PORT else "boss" if end == course.boss else (start, end)
            for cell in cells:
                assert cell not in land
                assert owners.setdefault(cell, owner) == owner
        for (one, to), (other, other_to) in combinations(course.links(), 2):
            if one[0] == other[0]:
                rows = [layout.points[place][1] for place in (one, other, to, other_to)]
                assert (rows[0] - rows[1]) * (rows[2] - rows[3]) >= 0


def test_every_sign_and_kind_of_route_stays_distinct_in_ascii():
    signs = [each.sign for each in EMBLEMS.values()] + ["✓"]
    assert len(set(map(to_ascii, signs))) == len(signs)
    pens = (routes.LOST, routes.AHEAD, routes.SAILED)
    glyphs = [set(map(to_ascii, pen.joints.strip() + pen.slopes)) for pen in pens]
    assert not any(one & other for one, other in combinations(glyphs, 2))


async def test_looking_about_and_sailing_by_key_and_mouse():
    async with in_port() as game:
        assert "?uncharted" in game.text.replace("? ", "?")
        assert "King Crab: It walks sideways." in await game.press(*["right"] * 10)
        assert "one floor at a time" in await game.press("enter")
        assert "Boss: King Crab" in await game.press("i")
        assert "(floor 1, next)" in await game.press("escape", "right", "m")
        assert "(floor 3, ahead)" in await game.hover(island(game, (3, 0)))
        await game.press("1", "down", "enter")
        assert (run_of(game).floor, run_of(game).room) == (1, 1)
        room = next(n for n, spot in enumerate(run_of(game).chart[1]) if spot.open)
        await game.click(island(game, (2, room)))
        assert (run_of(game).floor, run_of(game).room) == (2, room)
        await game.press("enter", "right")
        assert game.text.count("✓") == 2
        await game.snapshot("map")
        assert "Act II: The Deeps. You gain 1 gold." in await game.press("m", *["enter"] * 7)


async def test_the_news_tells_of_idle_kit_and_moves_no_island_against_another():
    async with in_port(KIT) as game:
        size = game.screen.query_one(SeaChart).size
        news = words(await game.press("enter"))
        for told in ("You gain 7 gold.", "You gain a flask of Grog.", "until it is socketed."):
            assert told in news
        assert "g gear, 1 spare" in game.lines[-1]
        assert game.screen.query_one(SeaChart).size == size
    async with in_port("gain_gear|harpoon, gain_gear|gaff, gain_gem|amber") as game:
        assert "Wear it with g, on the chart." in words(await game.press("enter"))
    async with in_room("gain_gem|pearl, gain_gem|amber") as game:
        assert "Amber needs a socket: g opens your gear" in game.text


async def test_the_water_moves_only_in_sight_and_a_mashed_enter_takes_no_reward():
    async with in_port("draft", animation="normal") as game:
        chart, still = game.screen.query_one(SeaChart), await game.press("1")
        assert chart.moving
        chart.next_beat()
        assert await game.send() != still
        await game.press("i")
        assert not chart.moving
        await game.press("escape", "enter")
        await game.press("enter", "enter", gap=0.1)
        assert (run_of(game).floor, run_of(game).scene, chart.moving) == (1, "draft", False)


async def test_the_chart_opens_over_a_room_to_be_looked_at():
    async with in_room("draft", size=LARGE) as game:
        assert "(floor 2, next)" in await game.click("floor 1")
        assert not game.screen.query_one(SeaChart).moving
        assert "you are here" in await game.press("left", "enter")
        assert "Boss: King Crab" in await game.click("It walks sideways")
        assert "Take one pack" in await game.press("escape", "m")
        assert (run_of(game).floor, run_of(game).scene) == (1, "draft")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_in_pixels_each_kind_of_room_has_its_own_island_which_fades(catalog, theme):
    def painted(kind, faded):
        canvas, spot = Canvas(15, 8), SpotView(kind, kind, "", (), (0, 0), False, False)
        paint_island(canvas, (7, 4), spot, catalog, Look(theme), large=True, faded=faded)
        return str(canvas.sheet.inks)

    pictures = [painted(kind, faded) for kind in EMBLEMS for faded in (False, True)]
    assert len(set(pictures)) == len(pictures) - 1  # the boss is never out of reach


async def test_the_story_covers_no_key_and_gives_way_to_the_chart(catalog):
    async with driving(Play(start_run(catalog, "tale")[0])) as game:
        assert "Cassia's story" in await game.press()
        assert "Cassia's story" not in await game.press("right")
    async with driving(Play(session := start_run(catalog, "tale")[0])) as game:
        await game.press("enter")
        assert session.game.scene == "arena"
