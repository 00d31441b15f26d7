from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.run.chart import acts, chart_act, link_floors


class Coins:
    def __init__(self, *throws):
        self.throws = list(throws)

    def chance(self, percent):
        assert percent == 50
        return self.throws.pop(0)


@pytest.mark.parametrize(
    ("rooms", "next_rooms", "throws", "links"),
    [
        (3, 4, (False, True, False), [(0,), (1, 2), (2, 3)]),
        (3, 4, (False, True, True), [(0, 1), (1, 2), (3,)]),
        (4, 3, (True, False, False), [(0, 1), (1,), (2,), (2,)]),
        (3, 1, (False,), [(0,), (0,), (0,)]),
    ],
)
def test_two_floors_are_linked_by_the_pointer(rooms, next_rooms, throws, links):
    coins = Coins(*throws)
    assert link_floors(rooms, next_rooms, coins) == links
    assert not coins.throws


charts = st.builds(
    lambda seed, number: chart_act(builtin(), seed, acts(builtin())[number % len(acts(builtin()))]),
    st.text(max_size=8),
    st.integers(0, 2),
)


@given(charts)
def test_a_chart_has_its_floors_and_a_shop_in_plain_sight(floors):
    assert [len(floor) in (3, 4) for floor in floors] == [True] * 9 + [False]
    for number, kind in ((1, "bout"), (9, "camp"), (10, "boss")):
        assert {(spot.kind, spot.veiled) for spot in floors[number - 1]} == {(kind, False)}
    assert any(spot.kind == "shop" and not spot.veiled for floor in floors for spot in floor)


@given(charts)
def test_no_links_cross_and_no_room_is_a_dead_end_or_out_of_reach(floors):
    for floor, following in pairwise(floors):
        assert all(spot.links for spot in floor)
        links = [to for spot in floor for to in spot.links]
        assert links == sorted(links)
        assert set(links) == set(range(len(following)))


def test_routes_do_not_drift_to_one_side():
    luck, first, last = Luck("drift"), 0, 0
    for _ in range(1500):
        routes = [1] * luck.between(3, 4)
        for _ in range(8):
            size = luck.between(3, 4)
            links = link_floors(len(routes), size, luck)
            routes = [
                sum(r for r, to in zip(routes, links, strict=True) if i in to) for i in range(size)
            ]
        first, last = first + routes[0], last + routes[-1]
    assert 0.9 < first / last < 1.1
