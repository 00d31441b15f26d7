import pytest
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.cards import Card
from arco_tui.engine.errors import BadSetup, IllegalMove
from arco_tui.journal import history
from arco_tui.journal.folders import logs_in, runs_folder
from arco_tui.journal.format import COACHED, MODDED
from arco_tui.journal.games import GAMES, game_type
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from arco_tui.run.game import Run
from tests.journal.logs import played, run, tavern, until, wander


def changed(catalog, change, mods=()):
    definitions = filter(None, map(change, catalog))
    return Catalog(definitions, catalog.named, "changed", mods)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_resumes_as_it_was_left_and_verifies(catalog, name):
    if name == "run":
        session = run(catalog)
    else:
        rules = game_type(name)
        setup = rules.setup_type(seed="ash", levels=(0, 1))
        session = Session.create(catalog, rules, setup, sync=False)
    file, states = played(session, 60, undos=30)
    with Session.resume(file, catalog) as resumed:
        assert (resumed.step, resumed.game.state) == (session.step, states[session.step])
        assert (resumed.moves(), resumed.events) == (session.moves(), session.events)
        assert resumed.can_undo == session.can_undo
    assert verify(file, [catalog]).replayed == len(states)


def test_a_refused_move_changes_neither_game_nor_file(catalog):
    with run(catalog) as session:
        before = session.file.read_bytes(), session.game.clone().state
        for text in ("go 9", "", "undo", "cancel"):
            with pytest.raises(IllegalMove):
                session.play(text)
        assert (session.file.read_bytes(), session.game.state) == before


def test_a_refused_setup_leaves_no_file(catalog):
    with pytest.raises(BadSetup):
        run(catalog, tier=99)
    assert logs_in(runs_folder()) == []


def test_undo_survives_a_quit_and_stops_at_the_last_reveal(catalog):
    with tavern(catalog) as session:
        session.play("pass")
        revealed = session.game.state
        for move in ("discard", "pick 1"):
            session.play(move)
        session.mark(COACHED)
    with Session.resume(session.file, catalog) as session:
        session.play("undo")
        session.play(" UNDO ")
        assert (session.game.state, session.can_undo) == (revealed, False)
        assert (session.step, session.marks) == (6, {COACHED})
    assert history.summary(session.file).marks == (COACHED,)


def test_undo_rerolls_nothing(catalog):
    with run(catalog) as session:
        session.play("go 1")
        straight = session.game.clone().play("pass")
        session.play("wind-up")
        session.play("undo")
        assert list(session.play("pass")) == straight


def test_a_prompt_without_its_own_cancel_is_given_one_if_nothing_was_revealed(catalog, monkeypatch):
    rules = game_type("tavern")
    own = rules.legal_moves
    monkeypatch.setattr(rules, "legal_moves", lambda g: [m for m in own(g) if str(m) != "cancel"])
    with tavern(catalog) as session:
        before = session.game.state
        assert "cancel" not in session.moves()
        for move in ("discard", "pick 1", "pick 2"):
            session.play(move)
        assert session.moves().count("cancel") == 1
        session.play("cancel")
        assert (session.game.state, session.can_undo) == (before, False)
        monkeypatch.setattr(rules, "can_take_back", lambda game, events: False)
        session.play("discard")
        assert "cancel" not in session.moves()
    assert Replay(session.file).path == [0, 5]


def test_abandoning_in_mid_fight_ends_the_run_for_good(catalog):
    with run(catalog) as session:
        session.play("go 1")
        session.play("abandon")
        assert (session.game.result, session.game.scene) == ("abandoned", "over")
        assert session.moves() == []
        for text in ("abandon", "undo", "pass"):
            with pytest.raises(IllegalMove):
                session.play(text)
    assert history.summary(session.file).result == "abandoned"
    assert verify(session.file, [catalog]).replayed == 3


def stronger(each):
    return replace(each, name="New", effect="damage|9") if isinstance(each, Card) else each


def deleted(each):
    return None if each.id in ("punch", "kick") and isinstance(each, Card) else each


@pytest.mark.parametrize("change", [stronger, deleted])
def test_a_log_outlives_its_cards(catalog, change):
    with run(catalog) as session:
        states = wander(session, 4)
        until(session, "arena")
    file, step, today = session.file, session.step, changed(catalog, change)
    assert verify(file, [today]).replayed == 0
    with Session.resume(file, today, sync=False) as session:
        assert (session.step, session.can_undo) == (step + 1, False)
        names = {card.name for card in session.game.view().deck}
        assert names == {"New"} if change is stronger else {"Punch", "Kick"} <= names
        states |= wander(session, 5)
    replay = Replay(file)
    assert {step: replay.game_at(step).state for step in states} == states
    assert verify(file, [today]).replayed == session.step - step
    with Session.resume(file, today) as again:
        assert again.step == session.step


def test_a_run_continued_with_a_mod_is_marked_for_good(catalog):
    file, _ = played(run(catalog), 2)
    Session.resume(file, changed(catalog, stronger, mods=["cheats"])).close()
    with Session.resume(file, catalog) as session:
        assert session.marks == {MODDED}
    assert not history.summary(file).ranked


def test_opening_a_finished_log_does_not_write_to_it(catalog):
    with tavern(catalog) as session:
        session.play("abandon")
    before = session.file.read_bytes()
    Session.resume(session.file, changed(catalog, stronger)).close()
    assert session.file.read_bytes() == before


def test_an_unsaved_session_plays_as_a_saved_one_and_leaves_nothing(catalog, home, monkeypatch):
    with run(catalog) as saved:
        setup, file = saved.header.setup, saved.file
        moves = ["go 1", "wind-up", "undo", "pass", "abandon"]
        expected = [saved.play(move) for move in moves]
    monkeypatch.setenv("ARCO_HOME", str(elsewhere := home / "elsewhere"))
    monkeypatch.setattr("arco_tui.journal.session.announce", lambda *_: pytest.fail("announced"))
    with Session.unsaved(Run.start(catalog, setup), setup) as session:
        assert [session.play(move) for move in moves] == expected
    assert file.exists() and not elsewhere.exists()
