import re
import subprocess
import sys

from arco_tui.content.loader import load_catalog, mods_folder
from arco_tui.engine.places import bundled
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.screens.menu import MenuScreen
from arco_tui.ui.screens.navigation import GoToMenu, Play, Resume
from tests.journal import logs
from tests.ui.driving import driving


async def told_before_and_after_resuming(game, *moves):
    file = game.screen.session.file
    game.scene.post_message(Scene.Moved(moves))
    await game.settle()
    told = list(game.scene.transcript)
    await game.press("escape", "down", "enter")
    assert [type(screen) for screen in game.app.screen_stack[1:]] == [MenuScreen]
    assert "Continue" in game.text
    await game.send(Resume(file))
    return told, list(game.scene.transcript)


async def test_a_resumed_fight_still_has_its_blow_by_blow_less_what_was_undone(catalog):
    moves = ("go 1", "pass", "wind-up", "pick 1", "pick 2", "done", "undo", "cancel", "pass")
    async with driving(Play(start_run(catalog, "resume")[0])) as game:
        told, again = await told_before_and_after_resuming(game, *moves)
    assert again == told
    assert [line for line in told if line.startswith("Turn")] == ["Turn 1.", "Turn 2.", "Turn 3."]


async def test_a_resumed_fight_names_the_fallen_and_not_their_successors(catalog):
    replay = Replay(bundled("saves") / "1-the-duelist-wins.arco")

    def taken_places(step):
        return any(getattr(replay.game_at(step).state.guest_state, "forerunners", ()))

    first = next(filter(taken_places, replay.path))
    async with driving(Play(replay.take_over(first - 1, catalog))) as game:
        both = await told_before_and_after_resuming(game, replay.steps[first].move)
    told, again = ([re.sub(r" \d\b", "", line) for line in each] for each in both)
    assert again == told


def test_resuming_a_fight_loads_no_side_game_no_menu_and_no_toml(catalog):
    load_catalog()
    with logs.run(catalog) as session:
        logs.until(session, "arena")
    script = (
        "import sys, pathlib\n"
        "from arco_tui.ui.app import ArcoApp\n"
        "from arco_tui.content.loader import load_catalog\n"
        "from arco_tui.journal.session import Session\n"
        "from arco_tui.ui.screens.navigation import Play\n"
        "session = Session.resume(pathlib.Path(sys.argv[1]), load_catalog())\n"
        "async def leave(pilot): await pilot.app.settle(); pilot.app.exit()\n"
        "ArcoApp(Play(session)).run(headless=True, auto_pilot=leave)\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, session.file]
    loaded = subprocess.check_output(command, text=True, timeout=60).split()
    needless = ("games.duel", "games.ruins", "games.tavern", "content.build", "ui.screens.menu")
    assert "arco_tui.ui.scenes.arena.scene" in loaded
    assert not [name for name in loaded if name.removeprefix("arco_tui.").startswith(needless)]


async def test_continue_asks_before_new_mods_unrank_a_run(catalog):
    start_run(catalog, "resume")[0].close()
    mods_folder().mkdir()
    (mods_folder() / "kicks.toml").write_text("[card.kick]\nsp = 15")
    async with driving(catalog=load_catalog()) as game:
        for keys, marks in [(["enter"], set()), (["down", "enter"], {"modded"})]:
            assert "counts for no record" in await game.press("enter")
            await game.press(*keys)
            assert game.screen.session.marks == marks
            await game.send(GoToMenu())


async def test_a_damaged_save_is_kept_and_played_on_in_a_copy(catalog):
    file, _ = logs.played(logs.tavern(catalog), 6)
    lines = file.read_bytes().splitlines(keepends=True)
    lines[-3] = lines[-3].replace(b'"', b"'", 1)
    file.write_bytes(damaged := b"".join(lines))
    async with driving() as game:
        assert "A damaged save" in await game.send(Resume(file))
        await game.press("2", "enter")
        assert isinstance(game.screen, MenuScreen)
        await game.send(Resume(file))
        await game.press("enter", "escape")
        assert game.screen.client.session.file != file
        assert 0 < game.screen.client.session.step < 6
    assert file.read_bytes() == damaged
