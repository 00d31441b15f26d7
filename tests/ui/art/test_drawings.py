"""Scenery from the catalog, and what a mod may do to it."""

import pytest

from arco_tui.content import loader
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look
from arco_tui.ui.art.drawings import line_art_of, paint_drawing, pixels_of
from arco_tui.ui.art.sprites import in_look
from tests.content.test_mods import install


def with_cache(fields):
    return loader.with_mods([install("chest", f"[drawing.ruins_cache]\n{fields}")])


def test_a_mod_replaces_only_the_frames_that_it_gives(catalog):
    modded = with_cache('colours = { Z = "Gold" }\nframes.Small = ["Z.Y"]')
    assert pixels_of(modded, "ruins_cache", "small") == (("gold", None, "#ffd95e"),)
    assert pixels_of(modded, "ruins_cache", "large") == pixels_of(catalog, "ruins_cache", "large")
    assert line_art_of(modded, "ruins_cache", "small") == ("◆◆",)
    assert modded.fingerprint == catalog.fingerprint


@pytest.mark.parametrize("role", ["mauve", "bold", "gold/mauve/3"])
def test_an_unknown_role_is_shown_as_ink(role):
    modded = with_cache(f'colours = {{ Z = "{role}" }}\nframes.small = ["Z"]')
    assert in_look(pixels_of(modded, "ruins_cache", "small"), Look()) == (("#e6dfd0",),)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('frames.small = ["YY", "Y"]', "frames.small: row 2 is 1 wide"),
        ('frames.small = ["Q"]', "frames.small: the palette has no colour for"),
        ("frames.small = []", "frames.small: has no coloured pixel"),
        (f'frames.small = ["{"Y" * 81}"]', "may be at most 80×48"),
        ('line_art.small = ""', "line_art.small: is blank"),
        ('colours = { Y = "ink on red" }', "or a role like"),
        ('frames = "YY"', "frames: must be a table"),
    ],
)
def test_a_mistake_is_named(fields, cause):
    (problem,) = loader.check(install("chest", f"[drawing.ruins_cache]\n{fields}"))
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("solid", "lines"), [(True, ["", " ▄▄▄▄", " ▀▀▀▀"]), (False, ["", "", "  ◆◆"])]
)
def test_a_drawing_stands_in_the_middle_of_the_last_row(catalog, solid, lines):
    paint_drawing(canvas := Canvas(6, 3, solid), catalog, "ruins_cache", "small")
    assert canvas.lines() == lines
