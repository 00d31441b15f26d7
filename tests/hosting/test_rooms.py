"""Meeting, watching, and the limits on both."""

import pytest
from msgspec.structs import replace

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.games.duel.fighter import new_fighter
from arco_tui.matches import messages as m


def refused(person, request, reason):
    with pytest.raises(ArcoError, match=reason):
        person.ask(request)


def test_whoever_comes_first_picks_and_play_starts_when_both_are_ready(hall, catalog):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    ada.ask(m.Enter("Otters"))
    bo.ask(m.Enter("otters "))
    refused(bo, m.Pick(m.Offer("tavern")), "whoever comes first")
    refused(bo, m.Ready(), "yet to be picked")
    ada.ask(m.Pick(m.Offer("duel")))
    own = replace(new_fighter(catalog), name="Mine")
    refused(bo, m.Ready(replace(own, deck={})), "'Mine' cannot fight")
    bo.ask(m.Ready(own))
    assert (ada.room.phase, ada.seen) == ("waiting", None)
    ada.ask(m.Ready())
    assert (ada.room.phase, bo.room.seat, bo.seen.terms.players) == ("playing", 1, ("Ada", "Bo"))
    assert ada.seen.game.name_of(1) == "Mine"
    assert "/" not in ada.seen.log
    assert (ada.seen.terms.accounts, ada.seen.terms.room) == (None, "")


@pytest.mark.parametrize("name", ["", "two words", "../up", "x" * 33, "\x1b[2J", "-h"])
def test_a_bad_room_name_is_refused(name):
    with pytest.raises(ArcoError, match="cannot be a room's name"):
        m.room_name(name)


@pytest.mark.parametrize("name", ["выдры", "カワウソ", "ऊदबिलाव", "game-2.b_1"])
def test_a_room_may_be_named_in_any_script(name):
    assert m.room_name(name.upper()) == name


def test_only_open_tables_are_listed(hall):
    ada, bo, cy = map(hall.come, ("Ada", "Bo", "Cy"))
    ada.ask(m.OpenTable(m.Offer("ruins", best_of=3)))
    bo.ask(m.Enter("secret"))
    listing = cy.ask(m.ListLobby()).listing
    assert [(p.name, p.doing) for p in listing.people] == [
        ("Cy", ""),
        ("Ada", "waiting"),
        ("Bo", "waiting"),
    ]
    [table] = listing.tables
    assert (table.names, table.offer) == (("Ada",), m.Offer("ruins", 3))
    cy.ask(m.Enter(table.room))
    assert not bo.ask(m.ListLobby()).listing.tables


def test_a_challenge_waits_for_its_player_alone(hall):
    ada, bo, cy = map(hall.come, ("Ada", "Bo", "Cy"))
    ada.ask(m.Challenge(bo.id, m.Offer("tavern")))
    [challenge] = bo.status.challenges
    assert (challenge.names, ada.room.invited, bo.room, bo.news) == (("Ada",), "Bo", None, [])
    refused(cy, m.Enter(challenge.room), "is taken")
    bo.ask(m.Decline(challenge.room))
    assert (ada.news, ada.room, bo.status.challenges) == ([m.Closed("Bo declines.")], None, ())
    ada.ask(m.Challenge(bo.id, m.Offer("tavern")))
    bo.ask(m.Enter(bo.status.challenges[0].room))
    assert ([each.name for each in ada.room.players], bo.status.challenges) == (["Ada", "Bo"], ())


def test_refusing_challenges_and_blocking(hall):
    ada, bo, cy = map(hall.come, ("Ada", "Bo", "Cy"))
    cy.lobby.let_challenge(False)
    refused(ada, m.Challenge(cy.id, m.Offer()), "Cy is not taking challenges")
    ada.ask(m.Challenge(bo.id, m.Offer()))
    bo.lobby.block(ada.id, True)
    assert bo.lobby.blocked() == {ada.id: "Ada"}
    bo.ask(m.OpenTable(m.Offer()))
    refused(ada, m.Challenge(bo.id, m.Offer()), "Bo is not taking challenges")
    refused(ada, m.Enter(bo.room.name), "is taken")
    refused(ada, m.Watch(bo.id), "private")
    assert not ada.ask(m.ListLobby()).listing.tables
    bo.lobby.block(ada.id, False)
    ada.ask(m.Enter(bo.room.name))


@pytest.mark.parametrize("game", ["duel", "tavern"])
def test_a_third_comer_watches_by_name_and_sees_neither_hand(hall, game):
    ada, bo = hall.pair(game=game)
    cy = hall.come("Cy")
    cy.ask(m.Enter("otters"))
    assert (cy.room.seat, cy.room.name, ada.status.stands) == (ONLOOKER, "", ("Cy",))
    assert not cy.seen.game.view(cy.seen.seat).hand
    for request in (m.Submit("pass", 1, 0), m.Resign(), m.Ready(), m.Claim()):
        refused(cy, request, "only a player")
    cy.ask(m.Say(m.SHOUTS[0]))
    bo.ask(m.Say(m.PHRASES[0]))
    assert ada.news == [m.Said("Cy", m.SHOUTS[0], True), m.Said("Bo", m.PHRASES[0], False)]
    refused(bo, m.Say("free chat"), "not one of the things")
    bo.lobby.let_watch(False)
    hall.wait(1)
    assert (cy.room, ada.status.stands) == (None, ())


def test_the_stands_of_a_run(hall):
    ada, bo, cy = map(hall.come, ("Ada", "Bo", "Cy"))
    for watcher in (bo, cy):
        watcher.ask(m.Watch(ada.id))
    assert ada.status.stands == cy.status.stands == ("Bo", "Cy")
    times, seconds = hall.limits.shouts
    for _ in range(times):
        bo.ask(m.Say(m.SHOUTS[1]))
    refused(bo, m.Say(m.SHOUTS[1]), "the limit is 5 calls in 20 seconds")
    hall.wait(seconds)
    bo.ask(m.Say(m.SHOUTS[1]))
    assert ada.news == cy.news == [m.Said("Bo", m.SHOUTS[1], True)] * (times + 1)
    bo.drop()
    assert ada.status.stands == ("Cy",)
    ada.ask(m.Say(m.PHRASES[0]))
    assert cy.news[-1] == m.Said("Ada", m.PHRASES[0], False)
    cy.drop()
    refused(ada, m.Say(m.PHRASES[0]), "nobody to hear")


def test_tables_and_challenges_have_limits_that_outlast_a_connection(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    for _ in range(hall.limits.challenges[0]):
        ada.ask(m.Challenge(bo.id, m.Offer()))
    assert len(bo.status.challenges) == 1
    ada.drop()
    refused(ada.again(), m.Challenge(bo.id, m.Offer()), "10 challenges in 10 minutes")
    for _ in range(hall.limits.tables[0]):
        bo.ask(m.OpenTable(m.Offer()))
    refused(bo, m.Enter("another"), "30 tables in 1 minute")


def test_a_program_plays_one_game_with_no_clock_and_never_watches(hall):
    ada, bot, late = map(hall.come, ("Ada", "Bot", "Late"))
    ada.ask(m.Enter("otters"))
    ada.ask(m.Pick(m.Offer("tavern", best_of=3, clock=True)))
    bot.ask(m.Enter("otters", program=True))
    for each in (ada, bot):
        each.ask(m.Ready())
    assert (bot.seen.terms.best_of, bot.seen.terms.clock) == (1, 0)
    refused(late, m.Enter("otters", program=True), "is taken")
    bot.ask(m.Resign())
    late.ask(m.Enter("otters", program=True))  # the name is free once the match is over
    assert (late.room.phase, ada.room.phase) == ("waiting", "over")


def test_the_lobby_lists_the_matches_that_may_be_watched_without_their_rooms(hall):
    (ada, bo), cy = hall.pair(), hall.come("Cy")
    ada.drop()
    match = m.Table("", m.Offer("tavern"), ("Ada", "Bo"), bo.id)
    assert cy.ask(m.ListLobby()).listing.matches == (match,)
    assert bo.ask(m.ListLobby()).listing.matches == ()
    bo.lobby.let_watch(False)
    assert cy.ask(m.ListLobby()).listing.matches == ()
