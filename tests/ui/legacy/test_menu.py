import subprocess
import sys

import pytest

from arco_tui.journal.folders import runs_folder
from arco_tui.journal.starting import daily, start_daily, start_run
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask
from tests.ui.legacy.driving import Driver, shown
from tests.ui.legacy.voyage.harbour import driver, harbour, run_of


def saved_run(floors=3):
    with start_run(harbour(), "saved")[0] as session:
        for _ in range(floors):
            session.play(session.moves()[0])
    return session.file


def test_a_first_start_offers_the_tutorial_and_a_later_one_a_run():
    game = driver("menu")
    assert "▸ Tutorial" in game.text
    game.ui.colour = False
    game.snapshot("menu")
    note_seen("tutorial")
    assert "▸ New run" in driver("menu").text


def test_continue_describes_the_run_and_resumes_it():
    saved_run()
    game = driver("menu")
    assert "Mara the Deckhand (sailor, cook) · act 1, floor 3" in game.text
    assert run_of(game.press("enter")).floor == 3
    game.press("enter", "escape").click("Main menu")
    assert "floor 4" in game.text


def test_a_file_that_is_no_log_does_not_stand_in_the_way():
    saved_run()
    (runs_folder() / f"z{next(runs_folder().iterdir()).name}").write_bytes(b"\xff\x00 junk")
    assert run_of(driver("menu").press("enter")).floor == 3


@pytest.mark.parametrize("line", [-1, -2])
def test_a_damaged_log_is_offered_up_to_the_damage_and_kept(line):
    file = saved_run()
    lines = file.read_bytes().splitlines(keepends=True)
    lines[line] = lines[line].replace(b"go", b"og")
    file.write_bytes(damaged := b"".join(lines))
    game = driver("menu").press("enter")
    assert f"Play on from step {3 + line}" in game.text
    assert run_of(game.press("enter")).floor == 3 + line
    assert file.read_bytes() == damaged


def test_a_guest_is_never_shown_a_path(home):
    saved_run()
    playing = driver("menu").press("enter")
    game = driver("menu", options={"host_files": False}).press("enter")
    assert "The saved game is open elsewhere" in game.text
    assert home.name not in game.text
    playing.press("ctrl+q")


def test_the_daily_run_says_whether_it_is_ranked_and_can_be_continued():
    game = driver("menu").click("Daily run")
    assert "first try is ranked" in game.text
    assert run_of(game.press("enter", "enter")).daily
    game.press("escape").click("Main menu").click("Daily run")
    assert "Start a practice run" in game.text
    assert run_of(game.press("enter")).floor == 1


def test_a_practice_daily_offered_before_midnight_spends_no_try(catalog, turn_calendar):
    with start_daily(catalog)[0] as session:
        session.play("abandon")
    game = driver("menu").click("Daily run")
    turn_calendar(21)
    assert "a new day's run has begun" in game.click("Start a practice run").text
    assert "Daily run, 2026-03-21" in game.text
    assert not daily(catalog).tried


def test_the_daily_prompt(turn_calendar):
    game = driver("menu").click("Daily run")
    game.ui.colour = False
    game.snapshot("daily")


def test_a_host_adds_entries_and_a_greeting():
    entries = [("Watch", lambda ui: ui.say("Nobody is playing."))]
    game = driver("menu", options={"entries": entries, "player": "[red]ann"})
    assert "Welcome, [red]ann" in game.text
    assert "Nobody is playing." in game.click("Watch").text


def test_a_broken_mod_and_bad_settings_are_reported(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "oops.toml").write_text("[card.x")
    (home / "settings.toml").write_text('theme = "plaid"')
    game = Driver("menu")
    assert "theme" in game.text
    assert "oops" in game.click("New run").text


@pytest.mark.parametrize(
    "label",
    ["Tutorial", "New run", "Duel", "Ruins", "Tavern", "History", "Demos", "Compendium", "Rules"],
)
def test_each_entry_opens_a_page(label):
    game = Driver("menu").click(label)
    assert "EXHIBITIONS" not in game.text


def test_the_arrows_reach_every_entry_and_escape_only_points_at_quit():
    game, seen = driver("menu"), set()
    for _ in range(12):
        seen.add(game.press("down").ui.top.column.current.label)
    assert len(seen) == 12
    assert "▸ Quit" in game.press("escape", "escape").text
    assert not game.press("enter").ui.pages


def test_an_idle_menu_asks_for_no_frames():
    game = driver("menu", animation="normal")
    assert game.lines
    assert game.ui.clock.wait() is None


def test_the_menu_loads_no_content_and_no_game():
    saved_run()
    script = (
        "import sys; from arco_tui.ui.legacy.shell import Shell\n"
        "ui = Shell(); ui.open('menu'); ui.paint(80, 24); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("arco_tui.content.loader", "arco_tui.games.arena", "arco_tui.run", "textual")
    assert "arco_tui.ui.legacy.menu" in loaded
    assert not [name for name in loaded if name.startswith(heavy)]


async def test_from_the_menu_to_the_chart_by_key_in_the_real_app():
    async with driver("menu").piloted() as pilot:
        await pilot.press("right", "right", "enter", "g", "r", "o", "g")
        assert "1 found" in shown(pilot)
        await pilot.press("escape", "escape", "?")
        assert "Everywhere" in shown(pilot)
        await pilot.press("escape", "left", "left", "home", "enter")
        assert "Mara the Deckhand" in shown(pilot)
        await pilot.press("enter")
        assert "The Shallows" in shown(pilot)


def test_what_a_run_needs_is_loaded_bit_by_bit_while_the_menu_waits():
    program = """
import itertools, sys
from arco_tui.ui.legacy.clock import Clock
from arco_tui.ui.legacy.warming import warm_up

clock = Clock(itertools.count().__next__)
warm_up(clock)
while clock.wait() is not None:
    print("arco_tui.ui.legacy.arena.stage" in sys.modules)
    clock.tick()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    loaded = done.stdout.split()
    assert (done.returncode, loaded[:2], loaded[-1]) == (0, ["False", "False"], "True")


def test_a_question_shows_the_whole_of_a_note_that_its_row_cuts():
    game, note = Driver("menu"), "A note that is far too long to stand beside its label in a row."
    game.ui.open(Ask(game.ui, "Which?", "", [Choice("Long", note=note), Choice("Short", note="1")]))
    assert "row." in game.text
    assert "row." not in game.press("down").text
