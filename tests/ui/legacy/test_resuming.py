import re
import subprocess
import sys

import pytest

from arco_tui.content.loader import load_catalog, mods_folder
from arco_tui.engine.places import bundled
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_run
from arco_tui.ui.legacy.menu import MainMenu
from arco_tui.ui.legacy.options import Options
from tests.journal import logs
from tests.ui.legacy.driving import Driver


def test_a_resumed_fight_still_has_its_blow_by_blow_less_what_was_undone(catalog):
    session = start_run(catalog, "resume")[0]
    game = Driver("play", session)
    for move in ("go 1", "pass", "wind-up", "pick 1", "pick 2", "done", "undo", "cancel", "pass"):
        game.ui.top.send(move)
    told = list(game.ui.top.theatre.stage.log)
    session.close()
    resumed = Driver("play", Session.resume(session.file, catalog))
    assert list(resumed.ui.top.theatre.stage.log) == told
    assert [line for line in told if line.startswith("Turn")] == ["Turn 1.", "Turn 2.", "Turn 3."]
    resumed.ui.do_quit()


def test_the_menu_beneath_a_resumed_game_is_made_when_the_game_is_left(catalog):
    game = Driver()
    game.ui.keep_place("menu")
    game.ui.open("play", logs.run(catalog))
    game.press("escape", "down", "enter")
    assert [type(page) for page in game.ui.pages] == [MainMenu]
    assert "Continue" in game.text


def test_resuming_a_fight_loads_no_side_game_no_menu_and_no_toml(catalog):
    load_catalog()
    with logs.run(catalog) as session:
        logs.until(session, "arena")
    script = (
        "import sys, pathlib; from arco_tui.ui.legacy.shell import Shell\n"
        "from arco_tui.journal.session import Session\n"
        "ui = Shell(); ui.keep_place('menu')\n"
        "ui.open('play', Session.resume(pathlib.Path(sys.argv[1]), ui.catalog))\n"
        "ui.paint(80, 24); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, session.file]
    loaded = subprocess.check_output(command, text=True).split()
    needless = ("games.duel", "games.ruins", "games.tavern", "bots", "content.build", "ui.menu")
    assert "arco_tui.ui.legacy.arena.stage" in loaded
    assert not [name for name in loaded if name.removeprefix("arco_tui.").startswith(needless)]


@pytest.mark.parametrize(("keys", "marks"), [(["enter"], set()), (["down", "enter"], {"modded"})])
def test_continue_asks_before_new_mods_unrank_a_run(catalog, keys, marks):
    start_run(catalog, "resume")[0].close()
    mods_folder().mkdir()
    (mods_folder() / "kicks.toml").write_text("[card.kick]\nsp = 15")
    game = Driver("menu", options=Options(catalog=load_catalog())).press("enter")
    assert "counts for no record" in game.text
    assert game.press(*keys).ui.top.session.marks == marks
    game.ui.do_quit()


def test_a_resumed_fight_names_the_fallen_and_not_their_successors(catalog):
    replay = Replay(bundled("saves") / "1-the-duelist-wins.arco")

    def taken_places(step):
        return any(getattr(replay.game_at(step).state.guest_state, "forerunners", ()))

    first = next(filter(taken_places, replay.path))
    with replay.take_over(first - 1, catalog) as session:
        game = Driver("play", session)
        game.ui.top.send(replay.steps[first].move)
        told = list(game.ui.top.theatre.stage.log)
    resumed = Driver("play", Session.resume(session.file, catalog))
    unnumbered = [
        [re.sub(r" \d\b", "", line) for line in log]
        for log in (told, list(resumed.ui.top.theatre.stage.log))
    ]
    assert unnumbered[0] == unnumbered[1]
    resumed.ui.do_quit()
