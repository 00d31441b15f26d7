from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from arco_tui.ui.art.canvas import Canvas

TEXT = st.text("ab 漢字e\u0301\x1b\n[/]", max_size=30)


@given(st.lists(st.tuples(st.integers(-8, 12), TEXT), max_size=6))
def test_a_row_keeps_its_width_whatever_is_written_over_what(writes):
    canvas = Canvas(12, 1)
    for x, text in writes:
        canvas.part(1, 0, 10).put(x, 0, text)
    row = "".join(canvas.sheet.glyphs[0])
    assert cell_len(row) == 12
    assert "\x1b" not in row
    assert row[0] == row[-1] == " "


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


def test_shares_fill_the_room_and_a_frame_holds_its_inside():
    canvas = Canvas(12, 3)
    assert [(part.left, part.width) for part in canvas.columns(3, None, None, gap=1)] == [
        (0, 3),
        (4, 3),
        (8, 4),
    ]
    canvas.frame("a long title").put(0, 0, "x" * 20)
    assert canvas.lines() == ["╭ a long … ╮", "│xxxxxxxxxx│", "╰──────────╯"]


def test_what_is_tagged_later_lies_on_top():
    canvas = Canvas(4, 1)
    canvas.part(0, 0, 3).tag("under")
    canvas.part(1, 0, 1).tag("over")
    assert [canvas.tag_at(x, 0) for x in range(4)] == ["under", "over", "under", None]
