import subprocess
import sys

from arco_tui.journal.folders import runs_folder
from arco_tui.journal.starting import daily, start_run
from arco_tui.ui.screens.navigation import GoToMenu
from arco_tui.ui.seen import note_seen
from tests.ui.driving import driving
from tests.ui.voyage.harbour import harbour, run_of


def saved_run(floors=3):
    with start_run(harbour(), "saved")[0] as session:
        for _ in range(floors):
            session.play(session.moves()[0])
    return session.file


async def test_a_first_start_offers_the_tutorial_and_the_arrows_reach_every_entry(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with driving(catalog=harbour()) as game:
        assert game.text.count("▸") == 1
        assert "▸Tutorial" in game.text
        await game.snapshot("menu")

        note_seen("tutorial")
        assert "▸New run" in await game.press("o", "escape")
        seen = set()
        for _ in range(15):
            await game.press("down")
            seen.add(game.screen.column.current.label)
        assert len(seen) == 15
        assert "▸Rules" in await game.press("up", "up", "up")
        assert "▸Demos" in await game.press("left")
        assert "Your runs and records." in await game.hover("History")
        assert "▸Quit" in await game.press("escape", "escape")
        assert await game.press("enter") == ""


async def test_each_entry_opens_its_place():
    async with driving() as game:
        for label, kind in {
            "Tutorial": "CoursesDialog",
            "New run": "NewRunScreen",
            "Duel": "DuelSetupScreen",
            "Ruins": "RuinsSetupScreen",
            "Tavern": "TavernSetupScreen",
            "History": "HistoryScreen",
            "Demos": "DemosScreen",
            "Compendium": "CompendiumScreen",
            "Training yard": "YardScreen",
            "Rules": "RulesDialog",
        }.items():
            await game.click(label)
            assert type(game.app.screen_stack[2]).__name__ == kind
            await game.send(GoToMenu())


async def test_continue_describes_the_run_and_resumes_it_past_a_file_that_is_no_log():
    file = saved_run()
    (runs_folder() / f"z{file.name}").write_bytes(b"\xff\x00 junk")
    async with driving(catalog=harbour()) as game:
        assert "Mara the Deckhand (sailor, cook) · act 1, floor 3" in game.text
        await game.press("enter")
        assert run_of(game).floor == 3
        await game.press("enter", "escape")
        assert "floor 4" in await game.click("Main menu")


async def test_a_damaged_log_is_offered_up_to_the_damage_and_kept():
    file = saved_run()
    lines = file.read_bytes().splitlines(keepends=True)
    async with driving(catalog=harbour()) as game:
        for line in (-1, -2):
            lines[line] = lines[line].replace(b"go", b"og")
            file.write_bytes(b"".join(lines))
            assert f"Play on from step {3 + line}" in await game.press("escape", "down", "enter")
            await game.press("escape" if line == -1 else "enter")
        assert run_of(game).floor == 1
    assert file.read_bytes() == b"".join(lines)


async def test_the_daily_run_says_whether_it_is_ranked_and_no_try_is_spent_unasked(turn_calendar):
    async with driving(catalog=harbour()) as game:
        assert "first try is ranked" in await game.click("Daily run")
        await game.press("enter", "enter")
        assert run_of(game).daily
        await game.send(GoToMenu())
        assert "Start a practice run" in await game.click("Daily run")
        await game.press("enter")
        assert run_of(game).floor == 1

        await game.send(GoToMenu())
        await game.click("Daily run")
        turn_calendar(21)
        await game.click("Start a practice run")
        await game.sees("a new day's run has begun")
        assert "Daily run, 2026-03-21" in game.text
    assert not daily(harbour()).tried


async def test_a_broken_mod_and_bad_settings_are_reported(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "oops.toml").write_text("[card.x")
    (home / "settings.toml").write_text('theme = "plaid"')
    async with driving() as game:
        await game.sees("plaid")
        await game.click("New run")
        await game.sees("oops")


def test_the_game_is_loaded_only_once_the_menu_has_been_painted():
    saved_run()
    program = """
import sys
from arco_tui.ui.app import ArcoApp
from arco_tui.ui.screens.menu import MenuScreen

async def noting(screen, load=MenuScreen._load_the_game):
    print(*sys.modules, file=sys.__stdout__)
    await load(screen).wait()
    print(*sys.modules, file=sys.__stdout__)
    screen.app.exit()

MenuScreen._load_the_game = noting
ArcoApp().run(headless=True)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60)
    before, after = map(str.split, output.splitlines())
    heavy = {"arco_tui.content.loader", "arco_tui.games.arena.rules", "arco_tui.run.game"}
    assert heavy.isdisjoint(before)
    assert heavy.issubset(after)
