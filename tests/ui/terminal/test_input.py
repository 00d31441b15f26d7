"""From a terminal's bytes, through Textual's parser, to keys as settings name them."""

from itertools import combinations
from string import ascii_letters, ascii_lowercase, digits, punctuation

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

from arco_tui.ui import textual_compat
from arco_tui.ui.keys import from_textual, read_key
from arco_tui.ui.settings import Settings
from arco_tui.ui.terminal.abilities import shows_unicode
from arco_tui.ui.terminal.decoder import TerminalDecoder
from arco_tui.ui.terminal.keyboards import doubt_about_key, readings, why_not_key
from tests.ui.arena.fights import fighting


@pytest.fixture(autouse=True, scope="module")
def as_launched():
    before = dict(ANSI_SEQUENCES_KEYS)
    textual_compat.keep_alt()
    yield
    ANSI_SEQUENCES_KEYS.clear()
    ANSI_SEQUENCES_KEYS.update(before)


def heard(*reads):
    decoder, parser = TerminalDecoder(), XTermParser()
    texts = filter(None, [decoder.decode(data) for data in reads])
    return [event for text in [*texts, ""] for event in parser.feed(text)]


def meanings(data):
    keys = [event for event in heard(data) if isinstance(event, events.Key)]
    return [readings(from_textual(each.key, each.character), each.character) for each in keys]


def in_two(data):
    return [(data[:at], data[at:]) for at in range(2, len(data))]


@pytest.mark.parametrize(
    ("click", "place"),
    [
        (b"\x1b[M \x9f1\x1b[M#\x9f1", (126, 16)),
        (b"\x1b[M \xc3\xa9\x1b[M#\xc3\xa9", (162, 136)),  # its bytes spell "é"
        (b"\x1b[32;127;17M\x1b[35;127;17M", (126, 16)),
    ],
)
def test_an_old_style_click_is_a_click_and_never_a_key(click, place):
    for reads in [(click,), *(pair for pair in in_two(click) if not pair[0].endswith(b"\x1b"))]:
        found = [(type(each), each.screen_offset) for each in heard(*reads)]
        assert found == [(events.MouseDown, place), (events.MouseUp, place)]


def test_a_click_past_the_last_column_that_a_byte_can_count_is_nothing():
    assert heard(b"\x1b[M \x001") == []


def test_an_input_methods_phrase_arrives_whole():
    phrase = b"\x1b[0;;20320:22909:19990:30028:21451:20154u"
    for reads in in_two(phrase):
        assert "".join(each.character for each in heard(*reads)) == "你好世界友人"


def test_a_size_without_pixels_leaves_the_mouse_in_cells():
    size, move = heard(b"\x1b[48;30;100;0;0t\x1b[<35;10;10M")
    assert (size.size, move.screen_offset) == ((100, 30), (9, 9))


def test_a_huge_size_without_pixels_is_still_a_size_and_never_keys():
    (size,) = heard(b"\x1b[48;999999999;999999999;0;0t")
    assert size.size == (65_535, 65_535)


@given(st.lists(st.sampled_from([b"", b"0", b"48", b"55296", b"99999999", b"9" * 40]), max_size=5))
def test_no_report_of_numbers_breaks_the_parser(numbers):
    for end in b"ut":
        report = b"\x1b[%s%c" % (b";".join(numbers), end)
        assert isinstance(heard(report, b"\x1b[<35;10;10M")[-1], events.MouseMove)


@pytest.mark.parametrize(
    ("sent", "key"),
    [
        *zip("вВδג", "dddd", strict=True),
        *zip("&é\"'(-è_çà", "1234567890", strict=True),
        ("\x1b[1081;5u", "ctrl+q"),
        ("\x1b[1074;;1074u", "d"),
        ("\x1b[115;2;83u", "S"),
        ("\x1b[47;5u", "ctrl+/"),
    ],
)
def test_a_key_of_another_layout_stands_for_the_one_in_its_place(sent, key):
    (found,) = meanings(sent.encode())
    assert key in found


def test_every_key_that_settings_take_without_a_word_can_be_sent_by_a_plain_terminal():
    plain = [bytes([code]) for code in range(128) if code != 27]
    sent = [*plain, *(b"\x1b" + each for each in plain), b"\x1b", b"\x1b[Z"]
    can_fire = {key for data in sent for found in meanings(data)[:1] for key in found}
    holds = [held for size in range(4) for held in combinations(("alt", "ctrl", "shift"), size)]
    names = [*ascii_letters, *digits, *punctuation, "enter", "tab", "space", "backspace", "escape"]
    written = {read_key("+".join([*held, name])) for held in holds for name in names}
    taken = {key for key in written if not (why_not_key(key) or doubt_about_key(key))}
    assert {"S", "ctrl+/", "alt+.", "ctrl+h", *(f"alt+{c}" for c in ascii_lowercase)} <= taken
    assert taken - can_fire == set()


def test_settings_say_why_a_key_cannot_fire(home):
    home.mkdir()
    keys = 'undo = "shift+s"\npass = "shift+1"\nwine = "ctrl+i"\ntip = "Ctrl+Alt+X"'
    (home / "settings.toml").write_text(f"[keys]\n{keys}")
    settings = Settings.load()
    assert settings.keys == {"undo": ("S",), "wine": ("ctrl+i",), "tip": ("alt+ctrl+x",)}
    ((problem,), (doubt,)) = settings.problems, settings.doubts
    assert "'shift+1' cannot be told from the sign that it types" in problem
    assert "'ctrl+i', is sent as Tab by most terminals" in doubt


@pytest.mark.parametrize(
    ("variables", "unicode"),
    [
        ({}, True),
        ({"LANG": "de_DE.utf8@euro"}, True),
        ({"LANG": "ru_RU.KOI8-R", "LC_CTYPE": "C.UTF-8"}, False),
        ({"LANG": "ru_RU.KOI8-R", "LC_ALL": "C.UTF-8"}, True),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, False),
    ],
)
def test_a_locale_that_is_not_utf8_calls_for_ascii(variables, unicode, monkeypatch):
    monkeypatch.setattr("os.environ", variables)
    monkeypatch.setattr("sys.__stderr__", None)
    assert shows_unicode() == unicode


@pytest.mark.parametrize(("read", "hp"), [(b"\r", 24), (b"\x1b\r", 30), (b"\x1b2\r", 25)])
async def test_esc_counts_when_it_comes_in_one_read_with_the_next_key(read, hp):
    async with fighting() as fight:
        await fight.begin()
        await fight.press("1")
        fight.time += 1
        await fight.send(*heard(read))
        assert fight.health[1] == hp
