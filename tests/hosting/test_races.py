import pytest

from arco_tui.bots.coach import consult
from arco_tui.cli import hosted
from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import races, storage
from arco_tui.journal.history import summary, with_secrets
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.starting import start_daily
from arco_tui.matches import messages as m


@pytest.fixture
def racers(hall):
    people = hall.meet(*map(hall.come, ("Ada", "Bo", "Cy")), game="race")
    for each in people:
        each.log = each.account.runs / each.news[-1].log
    return people


def play(hall, racer, *moves):
    with hall.process_of(racer.lobby), Session.resume(racer.log, hall.catalog) as session:
        for move in moves:
            session.play(move or session.moves()[0])


def test_racers_share_a_sea_and_see_each_others_floor_hp_and_score(hall, racers):
    ada, bo, cy = racers
    assert len({Replay(each.log).header.setup for each in racers}) == 1
    assert (ada.room, bo.lobby.race_in("otters"), bo.lobby.race_in("other")) == (None, bo.log, None)
    play(hall, bo, None)
    cy.log.unlink()
    hero = Replay(bo.log).game_at(2).view()
    shown = [
        (r.name, r.yours, r.run.floor, r.run.hp, r.run.result) for r in ada.lobby.rivals(ada.log)
    ]
    assert shown == [
        ("Bo", False, 1, (hero.hp, hero.max_hp), None),
        ("Ada", True, 0, (hero.max_hp, hero.max_hp), None),
        ("Cy", False, 0, None, "abandoned"),
    ]
    assert not any(each.run.seed for each in ada.lobby.rivals(ada.log))


def test_racers_who_are_level_share_a_place(hall, racers):
    play(hall, racers[1], None)
    assert [each.place for each in racers[0].lobby.rivals(racers[0].log)] == [1, 2, 2]


def test_a_racer_whose_log_is_damaged_races_on_in_its_copy(hall, racers):
    ada, bo, cy = racers
    for each in (bo, cy):
        play(hall, each, "abandon")
    play(hall, ada, None, None)
    ada.log.write_bytes(ada.log.read_bytes()[:-9] + b"garbled!\n")
    with hall.process_of(bo.lobby):
        assert Replay(bo.log).why_withheld
    with hall.process_of(ada.lobby), Session.recover(ada.log, hall.catalog) as copy:
        assert (Replay(copy.file).seed, summary(copy.file).withheld) == (None, True)
        assert ada.lobby.race_in("otters") == bo.lobby.rivals(bo.log)[0].run.file == copy.file
        copy.play("abandon")
        assert Replay(copy.file).seed


def test_no_listing_shows_the_seed_of_a_race_that_goes_on(hall, racers, capsys):
    ada = racers[0]
    play(hall, ada, None, "abandon")
    seed = with_secrets(ada.log).seed
    with hall.process_of(ada.lobby):
        storage.list_runs(ada.lobby)
        for form in ("json", "plain", "tables"):
            hosted.career(form, ada.lobby)
        [own] = ada.lobby.boards()[0].entries
        assert "last racer" in own.why_no_watching
    printed = capsys.readouterr().out
    assert "abandoned" in printed
    assert seed not in printed + repr(own)


def test_a_ninth_finds_no_seat(hall):
    for number in range(m.MOST_RACERS):
        hall.come(f"Racer {number}").ask(m.Enter("derby"))
    with pytest.raises(ArcoError, match="is taken"):
        hall.come("Late").ask(m.Enter("derby"))


def test_all_is_withheld_until_the_last_racer_ends(hall, racers, capsysbinary):
    ada, bo, cy = racers
    outsider, guest = hall.come("Dee"), hall.come("Passer", guest=True)
    play(hall, ada, None, "abandon")
    play(hall, bo, "abandon")
    with hall.process_of(ada.lobby):
        own = Replay(ada.log)
        assert (own.seed, summary(ada.log).seed) == (None, "")
        assert own.why_withheld == own.why_no_taking_over == own.why_no_review != ""
        with pytest.raises(ArcoError, match="last racer"):
            storage.export_latest(ada.lobby)
    for watcher, log in [(ada, cy.log), (ada, bo.log), (guest, cy.log), (outsider, ada.log)]:
        with hall.process_of(watcher.lobby), pytest.raises(ArcoError, match="last racer"):
            Replay(log)
    with hall.process_of(outsider.lobby):
        assert Replay(cy.log).seed is None
        assert all(each.why_no_watching for each in outsider.lobby.boards()[0].entries)
    with hall.process_of(cy.lobby), Session.resume(cy.log, hall.catalog) as session:
        with pytest.raises(ArcoError, match="in a race"):
            consult(session)
        session.play("abandon")
    with hall.process_of(ada.lobby):
        assert Replay(cy.log).seed
        assert not Replay(ada.log).why_no_taking_over
        storage.export_latest(ada.lobby)
    assert capsysbinary.readouterr().out == ada.log.read_bytes()


def test_a_racer_who_never_comes_back_holds_the_others_only_so_long(hall, racers, monkeypatch):
    ada = racers[0]
    play(hall, ada, "abandon")
    monkeypatch.setattr(races, "LONGEST_HOURS", 0)
    with hall.process_of(ada.lobby):
        assert Replay(ada.log).seed
        assert all(each.run.result for each in ada.lobby.rivals(ada.log))
    with hall.process_of(racers[1].lobby):
        assert not summary(racers[1].log).withheld


def test_the_daily_shows_where_the_others_fell(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    for each in (ada, bo):
        with hall.process_of(each.lobby):
            each.session, _ = start_daily(hall.catalog)
            each.session.play(each.session.moves()[0])
    with hall.process_of(bo.lobby), bo.session:
        assert not ada.lobby.rivals(ada.session.file)
        bo.session.play("abandon")
    with ada.session:
        [rival] = ada.lobby.rivals(ada.session.file)
    assert (rival.name, rival.run.floor, rival.run.seed) == ("Bo", 1, "")
