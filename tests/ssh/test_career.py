import json

import pytest

from arco_tui.cli import hosted
from arco_tui.engine import files
from arco_tui.engine.errors import ArcoError
from arco_tui.hosting import storage
from arco_tui.hosting.quota import Quota
from arco_tui.journal.career.store import Store, career_file
from tests.journal.career.careers import counted, first_release


def test_each_account_has_its_own_and_it_shows_no_path_or_seed(club, capsys, tmp_path):
    ada, bob = club.join("Ada"), club.join("Bob")
    with club.process_of(ada):
        first_release("run-won", "20260101-000000-run-abc123.arco")
        club.finish(ada, seed="a-secret", marks=["modded"])
        for form in ("tables", "plain", "json"):
            hosted.career(form, ada)
    printed = capsys.readouterr().out
    data = json.loads(printed.splitlines()[-1])
    assert (data["runs"], data["best_score"]["place"]["log"]) == (2, "abc123")
    assert str(tmp_path) not in printed
    assert "a-secret" not in printed
    with club.process_of(bob):
        assert counted() == []


def test_a_full_account_can_still_delete_a_log_that_was_never_counted(club, monkeypatch):
    with club.process_of(ada := club.join("Ada")):
        file = first_release("run-won", "20260101-000000-run-abc123.arco")
        monkeypatch.setattr(files, "guard", Quota(ada.account, 1000))
        storage.delete(["abc123"], ada)
        assert (file.exists(), len(counted())) == (False, 1)


def test_a_guests_career_goes_with_the_guest(club):
    with club.process_of(guest := club.join("Gus", guest=True)):
        club.finish(guest)
        assert len(counted()) == 1
    club.accounts.leave(guest.account)
    assert list(club.accounts.root.rglob("career*")) == []


def test_a_key_that_joins_another_account_brings_its_career(club, tmp_path):
    ada, bob = club.join("Ada"), club.join("Bob")
    for lobby in (ada, bob):
        with club.process_of(lobby):
            club.finish(lobby).unlink()
    code, theirs = club.accounts.offer_link(ada.account), career_file(bob.account.home)
    theirs.write_bytes((sound := theirs.read_bytes()) + b"my notes")
    with pytest.raises(ArcoError, match=r"^the two accounts' careers cannot be joined"):
        club.accounts.link(b"key 2", code)
    theirs.write_bytes(sound)
    club.accounts.link(b"key 2", code)
    assert len(Store(career_file(ada.account.home)).entries) == 2
