"""Names in any script, from the login to the screen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.hosting.names import display_name
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import width_of
from tests.ssh.hosting import new_key, until

HINDI, THAI = "लक्ष्मी", "น้ำผึ้ง"
PERSIAN, SINHALA = "علی\u200cرضا", "ශ්\u200dරී"
NAMES = [HINDI, THAI, PERSIAN, SINHALA, "Nguyễn", "ကျော်", "བསྒྲུབས", "김민준", "Ada 🎲", "שָׁלוֹם"]
BLANKS = "\u3164\uffa0\u115f\u1160\u2800\u034f\u17b4\u180b\ufe0f\U000e0100\u200d\U0001d159\u3000"


@pytest.mark.parametrize("blank", [*BLANKS, "\u0301", "\u093e", "\u1161", "\u00b4"], ids=ascii)
def test_what_shows_nothing_by_itself_is_no_name(blank):
    assert display_name(blank * 3) == ""
    assert display_name(f"{blank} {blank}Ada") == "Ada"


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_and_drawn_whole(name):
    canvas = Canvas(24, 1)
    canvas.text(0, 0, name)
    assert canvas.lines() == [name]
    assert sorted(display_name(name)) == sorted(name)  # marks may be put in their standard order


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("x" + "\u0316" * 50 + "y", "x" + "\u0316" * 4 + "y"),
        ("A\u200dd\u200ca\ufe0f", "Ada"),
        ("e\u200b\u0301", "é"),
        ("漢" * 20, "漢" * 10),
        ("x" + "漢" * 20, "x" + "漢" * 9),
        ("x" * 19 + "ผึ้ง", "x" * 19 + "ผึ้"),
        ("x" * 19 + "น้ำ", "x" * 19),
        ("x" * 19 + "क्ष", "x" * 19),
        ("x" * 19 + "🇮🇳", "x" * 19),
    ],
)
def test_a_name_is_tidied_and_cut_between_letters(wish, name):
    assert display_name(wish) == name


@given(st.text("".join(NAMES) + BLANKS, max_size=60) | st.text(max_size=60))
def test_any_name_fits_shows_and_stays_as_it_is(wish):
    name = display_name(wish)
    assert bool(name) <= width_of(name) <= 20
    assert display_name(name) == name


@pytest.mark.parametrize(
    ("login", "name"),
    [("Ada🎲", "Ada🎲"), ("علي7", "علي7"), (PERSIAN, PERSIAN), ("\u3164", "Stranger")],
)
def test_any_login_name_gets_in(host, login, name):
    assert host.ssh(key := new_key(), "help", options=["-l", login]).returncode == 0
    assert host.account(key).profile.name == name


@pytest.mark.parametrize("login", [b"Jos\xe9", "x" * 2000], ids=["latin-1", "long"])
def test_a_login_name_that_cannot_be_read_is_named_as_the_cause(host, login):
    refused = host.ssh(new_key(), "help", options=["-l", login])
    assert b"That login name is too long, or is not UTF-8" in refused.stderr


async def test_a_name_with_marks_and_joiners_is_typed_and_shown_over_ssh(host):
    name = f"{SINHALA} {PERSIAN} {THAI}"
    async with host.terminal(key := new_key()) as player:
        await player.click("Account")
        await player.click("Name")
        await player.sees("What others see you as")
        player.send(f"\x15{name}")
        await player.sees(name)
        player.send("\r")
        await until(lambda: host.account(key).profile.name == name)
