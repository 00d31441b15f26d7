from itertools import combinations

import pytest

from arco_tui.ui.legacy.glyphs import to_ascii
from arco_tui.ui.legacy.voyage import islands, routes
from tests.ui.legacy.driving import SIZES
from tests.ui.legacy.voyage.harbour import in_port, in_room, run_of


def lookout(game):
    return game.ui.top.theatre.stage.lookout


def test_the_chart_in_port_and_under_way():
    game = in_port()
    game.snapshot("map-port")
    game.press("enter", "enter", "enter", "right").snapshot("map-under-way")


def test_a_digit_or_an_arrow_picks_the_room_that_enter_sails_to():
    assert run_of(in_port().press("3", "enter")).room == 2
    assert run_of(in_port().press("1", "down", "enter")).room == 1


def test_a_click_on_an_island_sails_there():
    game = in_port()
    assert game.lines
    x, y = lookout(game).sea.points[1, 0]
    view = run_of(game.click((x, y + 2)))
    assert (view.floor, view.room) == (1, 0)


def test_a_far_room_can_be_read_about_but_not_sailed_to():
    game = in_port().press(*["right"] * 12)
    assert "King Crab: It walks sideways." in game.text
    assert "one floor at a time" in game.press("enter").text
    assert run_of(game).floor == 0


def test_what_happened_is_told_and_so_is_a_gem_without_a_socket():
    game = in_room("gold|7, gain_wine|grog, gain_gem|pearl, gain_gem|amber")
    for told in (
        "You gain 7 gold.",
        "You gain a flask of Grog.",
        "Amber. It does nothing until it is socketed. g opens your gear.",
    ):
        assert told in " ".join(game.text.split())
    assert "Amber needs a socket: g opens your gear" in game.press("enter").text


def test_gear_that_is_not_worn_says_how_to_wear_it():
    game = in_room("gain_gear|harpoon, gain_gear|gaff")
    assert "Wear it with g, on the chart." in " ".join(game.text.split())
    assert "g gear, 1 spare" in game.lines[-1]


def test_long_news_shifts_the_chart_without_redrawing_it():
    def islands(effect):
        lines = in_room(effect).lines
        signs = [(x, y) for y, line in enumerate(lines) for x, c in enumerate(line) if c in "†▲Ω"]
        return [(x, y - signs[0][1]) for x, y in signs[:12]]

    assert islands("gold|7, gain_wine|grog, gain_gem|pearl, gain_gem|amber") == islands("gold|7")


def test_the_smallest_legend_names_the_uncharted():
    assert "?uncharted" in in_port().text.replace("? ", "?")


def test_the_next_act_is_announced():
    game = in_port().press(*["enter"] * 10)
    assert "Act II: The Deeps. You gain 1 gold." in game.text


def test_the_water_moves_unless_animation_is_off():
    for animation, moves in (("normal", True), ("off", False)):
        game = in_port(animation=animation).press("1")
        before = game.text
        game.wait(1)
        assert (game.text != before) == moves
        assert (game.ui.clock.wait() is not None) == moves


def test_a_second_enter_while_sailing_neither_sails_on_nor_takes_a_reward():
    game = in_port("draft", animation="normal").press("enter").press("enter", "enter", gap=0.1)
    assert (run_of(game).floor, run_of(game).scene) == (1, "draft")


@pytest.mark.parametrize("size", [*SIZES, (100, 30), (200, 60)])
def test_every_island_shows_and_routes_meet_only_at_a_shared_island(size):
    for seed in range(12):
        game = in_port(seed=str(seed), size=size)
        assert game.lines
        sea, bearings = lookout(game).sea, lookout(game).bearings
        for (x, y), (other_x, other_y) in combinations(sea.points.values(), 2):
            assert abs(x - other_x) >= 6 or abs(y - other_y) >= 3
        drawn = [(r, set(routes.cells(r))) for r in sea.routes(bearings, set(sea.points))]
        for (one, cells), (other, others) in combinations(drawn, 2):
            assert {one.start, one.end} & {other.start, other.end} or not cells & others


def test_every_sign_stays_distinct_in_ascii():
    signs = [each.sign for each in islands.EMBLEMS.values()] + ["✓"]
    assert len(set(map(to_ascii, signs))) == len(signs)


@pytest.mark.parametrize("size", SIZES)
def test_without_colour_the_rooms_are_still_told_apart(size):
    game = in_port(size=size).press("enter", "enter")
    game.ui.colour = False
    chart = "\n".join(game.lines[2 : -5 if size == SIZES[0] else -13])
    assert chart.count("✓") == 1
    assert "1" in chart
    assert all(glyph == "?" or to_ascii(glyph) != "?" for glyph in game.text)


def test_square_routes_never_join_into_a_way_that_is_not_there():
    def square(*ways):
        drawn = [routes.Route(routes.AHEAD, (0, a), (8, b), True) for a, b in ways]
        return [route.square for route in routes.untangled(drawn)]

    assert square((4, 2), (4, 6), (10, 10)) == [True] * 3
    assert square((4, 2), (4, 6), (8, 6), (8, 10)) == [False] * 4
