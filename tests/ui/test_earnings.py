import pytest

from arco_tui.journal.format import BOT, COACHED, TAKEN_OVER
from arco_tui.ui.text.earnings import why_uncounted


@pytest.mark.parametrize(
    ("marks", "reason"),
    [({TAKEN_OVER, BOT}, "taken over"), ({BOT}, "a bot played"), ({COACHED}, "cannot be read")],
)
def test_a_run_that_the_career_lacks_says_why(marks, reason):
    assert reason in why_uncounted(marks)
