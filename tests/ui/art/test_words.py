from hypothesis import given
from hypothesis import strategies as st

from arco_tui.ui.art.words import amounts_glued, shortened, unstyled, width_of, within, wrapped

TEXT = st.text("ab 漢字e\u0301\x1b\n[/]", max_size=30)


@given(TEXT, st.integers(2, 12))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrapped(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(map(unstyled, lines)).count("漢") == text.count("漢")


@given(TEXT, st.integers(1, 12))
def test_shortening_fits_and_says_so(text, width):
    line = shortened(text, width)
    assert width_of(line) <= width
    assert unstyled(line).endswith("…") == (width_of(text) > width)


def test_a_word_is_not_parted_from_its_amount():
    lines = wrapped(amounts_glued("poison 2, burn 1"), 14)
    assert [unstyled(line).split() for line in lines] == [["poison", "2,"], ["burn", "1"]]


def test_text_that_overruns_its_rows_says_so():
    text = ["one", "two three four"]
    assert within(text, 12, 3) == text
    assert [*map(unstyled, within(text, 12, 2))] == ["one", "two three …"]
