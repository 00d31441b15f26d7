from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_run
from tests.ui.driving import Driver


def test_a_resumed_fight_still_has_its_blow_by_blow_less_what_was_undone(catalog):
    session = start_run(catalog, "resume")[0]
    game = Driver("play", session)
    for move in ("go 1", "pass", "wind-up", "pick 1", "pick 2", "done", "undo", "cancel", "pass"):
        game.ui.top.send(move)
    told = game.ui.top.theatre.stage.log
    session.close()
    resumed = Driver("play", Session.resume(session.file, catalog))
    assert resumed.ui.top.theatre.stage.log == told
    assert [line for line in told if line.startswith("Turn")] == ["Turn 1.", "Turn 2.", "Turn 3."]
    resumed.ui.do_quit()
