"""Each of these shows what Textual does unaided. When one fails, its workaround can go."""

import inspect
import re
import selectors
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import pytest
from rich.segment import Segment
from rich.style import Style
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import Binding
from textual.color import Color
from textual.css.stylesheet import Stylesheet
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen
from textual.strip import Strip
from textual.widgets import Static

import arco_tui.ui
from arco_tui.ui import textual_compat


def test_an_app_has_no_public_way_to_its_terminal():
    assert not [name for name in dir(App) if re.match("driver$|write|send", name)]


def parsed(text):
    parser = XTermParser()
    return [*parser.feed(text), *parser.feed("")]


async def test_an_error_in_a_handler_still_ends_the_app_and_prints_its_locals(capsys):
    class Failing(App):
        def on_key(self):
            secret = "the seed"
            raise ValueError(len(secret))

    with suppress(ValueError):
        async with Failing().run_test() as pilot:
            await pilot.press("x")
    assert (pilot.app.return_code, "the seed" in capsys.readouterr().err) == (1, True)


async def test_a_panic_still_ends_the_app_as_if_all_were_well():
    async with App().run_test() as pilot:
        pilot.app.panic("the input thread failed")
    assert not pilot.app.return_code


async def test_a_dialog_is_still_painted_again_and_again_and_the_screen_beneath_laid_out():
    frames, layouts = [], []
    async with App().run_test() as pilot:
        app = pilot.app
        app._display = lambda screen, frame: frames.append(frame)
        await pilot.pause(0.05)
        frames.clear()
        app.screen._screen_resized = layouts.append
        await app.push_screen(ModalScreen())
        await pilot.pause(0.05)
    assert len([*filter(None, frames)]) > 1
    assert layouts == [app.size]


def test_notices_are_still_cleared_from_the_screen_when_there_are_none():
    assert "if " not in inspect.getsource(App.clear_notifications)


def test_a_line_in_one_piece_still_refers_to_itself_until_we_free_it(monkeypatch):
    monkeypatch.setattr(Strip, "divide", textual_compat._divide)
    held, freed = Strip([Segment("ab")]), Strip([Segment("ab")])
    held.divide([2])
    textual_compat.free_painted_lines()
    assert freed.divide([2]) == [freed]
    assert sys.getrefcount(held) == sys.getrefcount(freed) + 1
    assert [each.text for each in freed.divide([1, 2])] == ["a", "b"]


def test_a_dialog_still_fades_every_cell_beneath_it_anew(monkeypatch):
    assert "BackgroundScreen(" in inspect.getsource(ModalScreen.render)
    faded, read = [], Color.from_rich_color
    monkeypatch.setattr(Color, "from_rich_color", lambda each: faded.append(each) or read(each))
    cells = [Segment("x", Style(color="red"))] * 5
    list(BackgroundScreen.process_segments(cells, Color(0, 0, 0, 0.6)))
    assert len(faded) == len(cells)


def test_a_binding_still_needs_the_long_name_of_a_sign_that_has_a_modifier():
    keys = [each.key for each in Binding.make_bindings([Binding("?,alt+?", "x")])]
    assert keys == ["question_mark", "alt+?"]


def test_alt_is_still_lost_from_signs_and_named_keys():
    assert [each.key for each in parsed("\x1b.") + parsed("\x1b\r")] == ["full_stop", "enter"]


@pytest.mark.skipif(sys.platform == "win32", reason="that driver reads no bytes")
def test_the_reader_still_decodes_strictly_by_the_name_that_we_replace():
    from textual.drivers.linux_driver import LinuxDriver

    assert 'getincrementaldecoder("utf-8")()' in inspect.getsource(LinuxDriver.run_input_thread)


@pytest.mark.skipif(sys.platform == "win32", reason="that driver has no selector")
def test_the_reader_still_polls_and_sleeps_through_the_escape_delay():
    from textual.drivers.linux_driver import LinuxDriver

    source = inspect.getsource(LinuxDriver.run_input_thread)
    assert "selectors.SelectSelector()" in source
    assert "process_selector_events(selector.select(0.1))" in source
    assert inspect.getsource(LinuxDriver).count(" Event()") == 1
    assert "self.exit_event = Event()" in inspect.getsource(LinuxDriver)


def test_our_reader_sleeps_until_there_is_a_key_or_it_is_told_to_stop():
    stop, (keyboard, typist) = textual_compat._Stop(), socket.socketpair()
    selector = textual_compat._BriskSelector(stop)
    selector.register(keyboard, selectors.EVENT_READ)
    with keyboard, typist, stop.heard, stop._ring, ThreadPoolExecutor() as threads:
        for _ in range(2):  # it starts again after Ctrl+Z
            typist.send(b"\x1b")
            assert selector.select(0) and keyboard.recv(1)
            assert selector.select(0) == []  # so the parser learns that the Esc came alone
            asleep = threads.submit(selector.select, 0)
            slept = not wait([asleep], timeout=0.02).done
            stop.set()
            assert (slept, asleep.result(10)) == (True, [])
            stop.clear()


async def test_refresh_still_tells_the_screen_only_once_the_widget_is_idle():
    async with App().run_test() as pilot:
        await pilot.app.mount(widget := Static())
        await pilot.pause(0.05)
        widget.refresh()
        assert (widget.message_queue_size, pilot.app.screen.message_queue_size) == (1, 0)
        assert not textual_compat._at_rest(widget)
        await pilot.pause(0.05)
        assert textual_compat._at_rest(widget)


def test_a_cache_on_a_method_still_keeps_a_widgets_painted_lines_alive():
    assert "@lru_cache(1024)\n    def get_inner_outer(\n        cls," in inspect.getsource(
        StylesCache
    )


def test_a_new_theme_is_still_parsed_on_a_spare_stylesheet():
    assert "stylesheet = Stylesheet(variables=" in inspect.getsource(Stylesheet)


def test_the_parser_still_misreads_a_long_phrase_an_old_click_and_a_size_without_pixels():
    assert len(parsed("\x1b[0;;20320:22909:19990:30028:21451:20154u")) > 6
    assert parsed("\x1b[M 11") == []
    with pytest.raises(ZeroDivisionError):
        parsed("\x1b[48;30;100;0;0t\x1b[<35;10;10M")


def test_no_other_module_imports_textuals_private_parts():
    private = re.compile(r"^\s*(from|import) textual\b.*[. ]_\w", re.M)
    files = Path(arco_tui.ui.__file__).parent.rglob("*.py")
    users = [file.name for file in files if private.search(file.read_text("utf-8"))]
    assert users == ["textual_compat.py"]
