from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from arco_tui.content.grid import FAR, Grid


@st.composite
def two_cells(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 6))
    cell = st.tuples(st.integers(1, width), st.integers(1, height))
    a, b = draw(cell), draw(cell)
    walls = draw(st.sets(cell, max_size=12)) - {a, b}
    xs, ys = range(1, width + 1), range(1, height + 1)
    return Grid(["".join(".#"[(x, y) in walls] for x in xs) for y in ys]), walls, a, b


def touches(a, b, wall):
    """Whether a segment meets a closed square, by clipping it in exact fractions."""
    first, last = Fraction(0), Fraction(1)
    for start, end, middle in zip(a, b, wall, strict=True):
        if start == end:
            if start != middle:
                return False
            continue
        ends = sorted(Fraction(2 * (middle - start) + side, 2 * (end - start)) for side in (-1, 1))
        first, last = max(first, ends[0]), min(last, ends[1])
    return first <= last


@given(two_cells())
def test_sight_is_the_same_both_ways_and_stopped_by_any_wall_it_touches(case):
    grid, walls, a, _ = case
    for b in grid.ground():
        assert grid.sees(a, b) == grid.sees(b, a) == (not any(touches(a, b, w) for w in walls))


@given(two_cells())
def test_no_path_crosses_a_wall_or_its_corner(case):
    grid, walls, a, b = case
    path, steps = grid.path(a, b), grid.distances(b)[a]
    assert len(path) == (0 if steps == FAR else steps)
    assert path == grid.path(a, b, 60)
    assert (b in grid.reach(a, 3)) == (steps <= 3)
    for (x, y), (to_x, to_y) in pairwise([a, *path]):
        assert max(abs(to_x - x), abs(to_y - y)) == 1
        assert not {(to_x, to_y), (x, to_y), (to_x, y)} & walls


def test_a_diagonal_is_one_step_unless_it_cuts_a_corner():
    assert Grid(["..", ".."]).path((1, 1), (2, 2)) == ((2, 2),)
    assert Grid([".#", ".."]).path((1, 1), (2, 2)) == ((1, 2), (2, 2))
    assert Grid([".#", "#."]).path((1, 1), (2, 2)) == ()


def test_a_large_map_counts_steps_as_a_small_one_does():
    cells = [(1, 1), (3, 3), (3, 1), (4, 1), (2, 1)]
    for size in (5, 60):
        grid = Grid([".#".ljust(size, "."), *["." * size] * (size - 1)])
        assert grid.steps_to((1, 1), cells, 3) == [0, 3, FAR, FAR, FAR]
