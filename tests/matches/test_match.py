from types import SimpleNamespace

import pytest
from msgspec import json

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.duel import events as duel
from arco_tui.games.tavern import events as tavern
from arco_tui.journal.folders import logs_in, runs_folder
from arco_tui.journal.format import Terms, for_seat
from arco_tui.journal.games import SIDE_GAMES
from arco_tui.journal.history import latest_unfinished
from arco_tui.journal.replay import Replay
from arco_tui.journal.session import Session
from arco_tui.journal.verify import verify
from arco_tui.matches import series
from arco_tui.matches.client import LocalClient
from arco_tui.matches.match import MOST_DITHERING, OPENING_SECONDS, Match
from arco_tui.matches.packing import PackedUpdate, packed, unpacked
from arco_tui.matches.update import update_for
from tests.matches.games import Time, at_random, remote, session


def on_the_wire(update):
    return json.encode(packed(update))


def with_other_secrets(event, seat, luck):
    """The event as it might have been, for all that this seat can know."""
    cards = luck.shuffled(["2S", "9H", "KD", "5C"] * 13)
    match event:
        case duel.Keyed(who):
            return duel.Keyed(who, luck.below(99))
        case duel.Drew(who, drawn) if who != seat:
            return duel.Drew(who, ("other",) * len(drawn))
        case duel.Committed(who) if who != seat:
            return duel.Committed(who, duel.Choice(swap="other"))
        case tavern.Shuffled(who):
            return tavern.Shuffled(who, tuple(cards))
        case tavern.Drew(who, drawn) if who != seat:
            return tavern.Drew(who, tuple(cards[: len(drawn)]))
        case tavern.Discarded(who, gone, cause) if who != seat:
            return tavern.Discarded(who, tuple(cards[: len(gone)]), cause)
        case tavern.Picked(who) if who != seat:
            return tavern.Picked(who, (luck.below(9) + 1,))
    return type(event)("another") if type(event).__name__ == "Seeded" else event


def twin_of(played, seat, luck):
    """A session that differs from this one in all that is hidden from the seat."""

    def other(events):
        return [with_other_secrets(event, seat, luck) for event in events]

    game = played.game.imagine(seat, luck)
    trail = [SimpleNamespace(events=other(step.events)) for step in played.position.trail]
    return SimpleNamespace(
        game=game,
        events=other(played.events),
        position=SimpleNamespace(trail=trail),
        moves=lambda: list(map(str, game.legal_moves())),
        **{name: getattr(played, name) for name in ("header", "file", "step", "can_undo")},
    )


@pytest.mark.parametrize("seed", ["ash", "brine"])
@pytest.mark.parametrize("game", SIDE_GAMES)
def test_nothing_sent_to_a_seat_or_a_watcher_depends_on_what_is_hidden_from_it(catalog, game, seed):
    match, seen = remote(catalog, game, f"secret {seed}")
    for number, _ in enumerate(at_random(match, seen, seed, most=12 if game == "ruins" else 40)):
        for seat in (0, 1, ONLOOKER):
            twin = twin_of(match.session, seat, Luck(seed, number))
            assert twin.game.state != match.session.game.state
            assert on_the_wire(update_for(seat, twin)) == on_the_wire(
                update_for(seat, match.session)
            )
            assert b"secret" not in on_the_wire(seen[seat]).replace(b" secret", b"")
            for game_midway in seen[seat].midway.values():
                assert game_midway.masked(seat).state == game_midway.state


@pytest.mark.parametrize("game", SIDE_GAMES)
def test_a_seat_sees_across_the_wire_what_it_would_at_the_table(catalog, game):
    match, seen = remote(catalog, game)
    for _ in at_random(match, seen, most=25):
        for seat, update in seen.items():
            arrived = unpacked(json.decode(on_the_wire(update), type=PackedUpdate))
            assert arrived.game.state == update.game.state
            assert (arrived.events, arrived.moves) == (update.events, update.moves)
            assert bool(update.moves) == (seat in match.movers)
            if (seat, match.movers) != (1, (0, 1)):
                assert arrived.game.view(seat) == match.session.game.view(seat)


@pytest.mark.parametrize("first", [0, 1])
def test_in_a_duel_either_seat_commits_first_and_the_log_verifies(catalog, first):
    match, seen = remote(catalog, "duel")
    opening = dict(seen)
    match.submit(first, opening[first].moves[0], (1, 0))
    assert (seen[first].moves, seen[1 - first].moves) == ((), opening[1 - first].moves)
    assert seen[1 - first].game.view(1 - first).corners[first].committed
    match.submit(1 - first, opening[1 - first].moves[0], (1, 0))  # sent before that news came
    played = [each.cards for each in seen[0].game.view(0).last.sides]
    assert played == [opening[seat].game.view(seat).options[0].cards for seat in (0, 1)]
    list(at_random(match, seen))
    assert verify(match.session.file, [catalog]).replayed == match.session.step + 1
    replay = Replay(match.session.file)
    start = replay.game_at(0)
    assert start.label(start.read(replay.steps[1].move))


def test_nobody_can_commit_for_the_other_seat(catalog):
    match, seen = remote(catalog, "duel")
    early = seen[1].moves[0].replace("commit", "early")
    with pytest.raises(IllegalMove):
        match.submit(0, early)
    with session(catalog, "duel", levels=(0, 2)) as alone, pytest.raises(IllegalMove):
        alone.play(early)


def test_a_move_out_of_turn_stale_repeated_or_illegal_is_refused_and_changes_nothing(catalog):
    match, seen = remote(catalog, "tavern")
    [first] = match.movers
    match.submit(first, "discard", (1, 0))
    before = match.session.file.read_bytes(), dict(seen)
    for seat, move, step, reason in [
        (1 - first, "pass", 1, "it is the other player's move"),
        (first, "discard", 0, "comes too late"),
        (first, "pick 1", 0, "comes too late"),
        (first, "play 99", 1, "is not a legal move"),
        (first, "undo", 1, "no undo against a person"),
        (ONLOOKER, "pass", 1, "only a player"),
    ]:
        with pytest.raises(IllegalMove, match=reason):
            match.submit(seat, move, (1, step))
    assert (match.session.file.read_bytes(), seen) == before
    assert not seen[first].can_undo


def test_a_player_cannot_change_their_mind_for_ever(catalog):
    match, seen = remote(catalog, "tavern")
    [seat] = match.movers
    with pytest.raises(IllegalMove, match="changed your mind enough"):
        for _ in range(MOST_DITHERING):
            match.submit(seat, "discard")
            match.submit(seat, "cancel")
    while match.movers == (seat,):
        match.submit(seat, seen[seat].moves[0])


@pytest.mark.parametrize(
    ("results", "outcome"),
    [
        (["won"], None),
        (["won", "won"], "won"),
        (["drawn", "lost"], None),
        (["won", "lost", "lost"], "lost"),
        (["won", "lost", "drawn"], "drawn"),
        (["drawn", "drawn", "won"], "won"),
        (["won", "abandoned"], "abandoned"),
    ],
)
def test_the_best_of_three(results, outcome):
    assert series.outcome(Terms(best_of=3, earlier=tuple(results[:-1])), results[-1]) == outcome


@pytest.mark.parametrize("game", SIDE_GAMES)
def test_a_resignation_is_told_and_verifies(catalog, game):
    match, seen = remote(catalog, game)
    match.concede(0, "resign")
    assert (match.outcome, seen[1].moves) == ("lost", ())
    assert " resigned." in " ".join(seen[1].game.tell_all(seen[1].events, 1))
    assert verify(match.session.file, [catalog]).replayed == 2
    with pytest.raises(IllegalMove, match="over"):
        match.concede(1, "resign")


def test_offline_the_best_of_three_goes_on_after_a_quit(catalog):
    with LocalClient(session(catalog, "tavern", levels=(0, 1), best_of=3)) as client:
        client.resign(0)
        _, ended, dealt = client.updates
    assert (ended.wins, ended.outcome, dealt.number, dealt.step) == ((0, 1), None, 2, 0)
    with LocalClient(Session.resume(latest_unfinished(None).file, catalog)) as client:
        client.resign(0)
        assert (client.updates[-1].wins, client.updates[-1].outcome) == ((0, 2), "lost")
    seeds = {Replay(file).seed for file in logs_in(runs_folder())}
    assert len(seeds) == 2


def test_a_duels_ready_made_fighters_stay_for_the_whole_match(catalog):
    match, seen = remote(catalog, "duel", best_of=3)
    names = set()
    for loser in (0, 1, 0):
        names.add((seen[0].game.name_of(0), seen[0].game.name_of(1)))
        match.concede(loser, "resign")
    assert len(names) == 1


def test_a_clock_runs_only_for_its_mover_and_is_kept_in_the_log(catalog):
    time = Time()
    match, seen = remote(catalog, "tavern", time=time, clock=60_000, increment=2000)
    match.set_paused(False)
    [first] = match.movers
    time.now += OPENING_SECONDS + 15
    match.submit(first, seen[first].moves[0])
    time.now += 20
    assert [match.clocks.of[seat].left(time.now) for seat in (first, 1 - first)] == [47, 40]
    match.close()

    match = Match(Session.resume(match.session.file, catalog), time)
    time.now += 10_000
    match.check_clocks()
    assert [match.clocks.of[seat].left(time.now) for seat in (first, 1 - first)] == [45, 60]
    match.set_paused(False)
    time.now += 61
    with pytest.raises(IllegalMove, match="the game is over"):
        match.submit(1 - first, "pass")
    assert match.session.game.state.conceded == "timeout"
    assert for_seat(match.outcome, first) == "won"


def test_in_a_duel_both_clocks_run_until_each_commits(catalog):
    time = Time()
    match, seen = remote(catalog, "duel", time=time, clock=60_000)
    match.set_paused(False)
    time.now += OPENING_SECONDS + 5
    match.submit(1, seen[1].moves[0])
    time.now += 5
    assert [clock.left(time.now) for clock in match.clocks.of] == [50, 55]
