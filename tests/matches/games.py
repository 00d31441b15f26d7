"""Matches between two people, and a clock that a test turns by hand."""

from arco_tui.engine.luck import Luck
from arco_tui.journal.format import Terms
from arco_tui.journal.games import game_type
from arco_tui.journal.session import Session
from arco_tui.matches.match import Match


class Time:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


def session(catalog, game, seed="ash", levels=(0, 0), **terms):
    rules = game_type(game)
    setup = rules.setup_type(seed=seed, levels=levels)
    return Session.create(catalog, rules, setup, sync=False, terms=Terms(**terms))


def remote(catalog, game, seed="ash", time=None, **terms):
    """A match as a server holds it, and the latest update of each seat."""
    played = session(catalog, game, seed, players=("Ada", "Bo"), **terms)
    match, seen = Match(played, time or Time()), {}
    for seat in (0, 1, -1):
        match.subscribe(seat, lambda update: seen.update({update.seat: update}))
    return match, seen


def at_random(match, seen, seed="any", most=10_000):
    """Play on, yielding after each move."""
    luck = Luck(seed, "moves")
    for _ in range(most):
        if match.outcome:
            return
        seat = luck.choice(match.movers)
        match.submit(seat, luck.choice(seen[seat].moves), (seen[seat].number, seen[seat].step))
        yield seat
