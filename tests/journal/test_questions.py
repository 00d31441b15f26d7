"""A run that is asking about its combos or dice: taken back, saved, resumed and forged."""

import pytest

from arco_tui.engine.errors import IllegalMove
from arco_tui.journal.errors import Damaged
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from tests.journal.logs import forge, records, set_down

SMITH = "buy 2"


def at_the_smith():
    session, catalog = set_down("gold|99, gain_die|heavy, shop, bout", shop_stock={})
    session.play(SMITH)
    session.play("choose 1")
    return session, catalog


def test_a_question_is_taken_back_with_its_price_until_it_is_answered():
    session, catalog = set_down("gold|99, shop", shop_stock={})
    with session:
        before = session.game.state
        for back in (["cancel"], ["undo", "undo"]):
            for move in (SMITH, "choose 1", *back):
                session.play(move)
            assert session.game.state == before
        for move in (SMITH, "choose 1", "choose 5"):
            session.play(move)
        assert (session.game.scene, session.can_undo) == ("shop", False)
    assert verify(session.file, [catalog]).replayed == session.step + 1


def test_cancel_is_not_listed_in_an_event_where_a_bot_would_take_it_for_a_way_on():
    with at_the_smith()[0] as session:
        assert session.moves() == [f"choose {n}" for n in range(1, 6)]


@pytest.mark.parametrize("luck", ["gold|1d6", "learn|3", "rare_die|2"])
def test_no_question_is_taken_back_past_a_roll_or_an_offer(luck):
    session, _ = set_down(f"camp, {luck}, reforge")
    with session:
        session.play("leave")
        assert not session.can_undo
        if session.game.scene == "treasure":
            offered = session.game.state.stop
            session.play("take 1")
            session.play("cancel")
            assert session.game.state.stop == offered
        with pytest.raises(IllegalMove):
            session.play("cancel")


@pytest.mark.parametrize("content", ["the same", "without its smith and its die"])
def test_a_run_saved_at_the_smith_goes_on_to_the_shop_and_beyond(content, catalog):
    first, own = at_the_smith()
    first.close()
    catalog = own if content == "the same" else catalog
    with Session.resume(first.file, catalog, sync=False) as session:
        session.play("choose 5")
        assert (session.game.scene, session.game.state.dice[0].faces[-2:]) == ("shop", (6, 6))
        session.play("leave")
        assert session.game.hosted.view().own_dice[0].name == "Heavy Die"
    assert verify(first.file, [own, catalog]).replayed == session.step + 1


def stop(**fields):
    return lambda event: event["stop"].update(fields)


def question(purpose, **fields):
    asked = {"stop": "question", "purpose": purpose, "source": "", **fields}
    return lambda event: event.update(stop=asked)


FORGED = [
    ("run.stopped", question("face", die=7), "names die 8"),
    ("run.stopped", question("face", side=6), "side"),
    ("run.stopped", question("forget", newcomer="x"), "the combo 'x'"),
    ("run.stopped", question("replace", newcomer="x"), "the rare_die 'x'"),
    ("run.stopped", stop(stop="camp", services=["x"]), "the service 'x'"),
    ("run.stopped", stop(wares=[{"kind": "die", "id": "x"}]), "the rare_die 'x'"),
    ("run.repertoire-changed", lambda e: e["repertoire"].update(known=["x"]), "the combo 'x'"),
    ("run.die-changed", lambda e: e["dice"][0].update(kind="x"), "the rare_die 'x'"),
    ("run.die-changed", lambda e: e["dice"][0].update(faces=[7] * 6), "faces"),
    ("run.die-changed", lambda e: e.update(place=7), "names die 8"),
    ("arena.fight-began", lambda e: e["own_dice"][0].update(kind="x"), "the rare_die 'x'"),
    ("arena.rolled", lambda e: e["dice"][0].update(own=8), "names die 8"),
]


@pytest.mark.parametrize(("tag", "change", "cause"), FORGED)
def test_a_forged_die_combo_or_question_is_damage(tag, change, cause):
    session, catalog = at_the_smith()
    with session:
        session.play("choose 1")
        session.play("leave")
    lines = records(session.file)
    events = [event for line in lines for event in line.get("events", ())]
    change([event for event in events if event["event"] == tag][-1])
    with pytest.raises(Damaged, match=cause):
        Session.resume(forge(session.file, lines), catalog)


def test_a_forged_question_with_no_answer_is_damage():
    session, catalog = set_down("reforge", levels=0)
    session.close()
    lines = records(session.file)
    question("rehearse")(lines[-1]["events"][-1])
    with pytest.raises(Damaged, match="make no sense"):
        Session.resume(forge(session.file, lines), catalog)
