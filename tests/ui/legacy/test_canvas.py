import ast
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

import arco_tui.ui.legacy
from arco_tui.ui.legacy import theme
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glyphs import ascii_row, to_ascii
from arco_tui.ui.legacy.theme import THEMES, Look, mix, style_of
from arco_tui.ui.legacy.widgets.piece import Piece
from arco_tui.ui.legacy.words import unstyled, width_of, wrapped

TEXT = st.text("ab 漢字e\u0301\x1b\n[/]", max_size=30)
ROLES = [*theme._ROLES, *theme._SCENERY]


@given(st.lists(st.tuples(st.integers(-8, 12), TEXT), max_size=6))
def test_a_row_keeps_its_width_whatever_is_written_over_what(writes):
    canvas = Canvas(12, 1)
    for x, text in writes:
        canvas.part(1, 0, 10).put(x, 0, text)
    row = "".join(canvas.sheet.glyphs[0])
    assert cell_len(row) == 12
    assert "\x1b" not in row
    assert row[0] == row[-1] == " "


@given(TEXT, st.integers(2, 12))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrapped(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(map(unstyled, lines)).count("漢") == text.count("漢")


def test_markup_is_only_text():
    canvas = Canvas(20, 1)
    canvas.text(0, 0, "[b]x[/] [@click=a]")
    assert canvas.lines() == ["[b]x[/] [@click=a]"]


def test_text_that_does_not_fit_is_reported_unless_it_may_be_cut():
    canvas = Canvas(6, 1)
    canvas.text(0, 0, "gladiator", cut=True)
    assert (canvas.lines(), canvas.sheet.clipped) == (["gladi…"], [])
    canvas.text(0, 0, "gladiator")
    canvas.text(0, 1, "below")
    canvas.wrap("two lines")
    assert canvas.sheet.clipped == ["gladiator", "below", "two lines"]


def test_a_bar_shows_the_last_point_and_the_smallest_loss():
    canvas = Canvas(10, 2)
    canvas.bar(0, 0, 10, 1, 100, "hp")
    canvas.bar(0, 1, 10, 100, 100, "hp", losing=1)
    assert canvas.lines() == ["█░░░░░░░░░", "█████████▒"]


def test_a_piece_is_drawn_again_only_for_a_new_value_or_size():
    drawn = []

    class Label(Piece):
        def draw(self, canvas, value):
            drawn.append(value)
            canvas.text(0, 0, value)

    label = Label()
    for value, width in [("a", 3), ("a", 3), ("b", 3), ("b", 4)]:
        label.paint(canvas := Canvas(width, 1), value)
        assert canvas.lines() == [value]
    assert drawn == ["a", "b", "b"]


def test_every_glyph_of_the_screens_has_an_ascii_stand_in():
    trees = (
        ast.parse(f.read_text("utf-8"))
        for f in Path(arco_tui.ui.legacy.__file__).parent.rglob("*.py")
    )
    texts = (n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant))
    glyphs = {
        glyph
        for text in texts
        if isinstance(text, str)
        for glyph in text
        if glyph.isprintable() and cell_len(glyph)
    }
    assert {glyph for glyph in glyphs if to_ascii(glyph) == "?"} == {"?"}


def test_ascii_keeps_the_meaning_of_at_most():
    assert "".join(ascii_row(list("[≤4] HP ≤ 10 Flèche"))) == "[4-] HP <=10 Fleche"


@pytest.mark.parametrize("name", THEMES)
def test_no_colour_means_none_at_all(name):
    for role in ROLES:
        style = style_of(Look(name, colour=False), f"{role} bold", mix(role, "base", 0.2))
        assert (style.color, style.bgcolor) == (None, None)
    assert style_of(Look(name, colour=False), "", "select").reverse


def test_sixteen_colours_are_the_terminals_own():
    assert all(style_of(Look("16"), role, "base").color.is_system_defined for role in ROLES)


@pytest.mark.parametrize("name", ["dark", "light", "contrast"])
@pytest.mark.parametrize("act", [1, 2, 3])
def test_text_stands_out_from_its_paper(name, act):
    def luminance(colour):
        parts = [part / 255 for part in colour.get_truecolor()]
        r, g, b = (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    for ink in ("ink", "dim", "focus", "key", "good", "bad", "warn", "gold", "hype", "guard"):
        for paper in ("base", "panel", "raised"):
            style = style_of(Look(name, act), ink, paper)
            darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
            assert lighter / darker >= (6 if name == "contrast" else 4.5), (ink, paper)
