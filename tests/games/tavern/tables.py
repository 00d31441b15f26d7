"""Tables laid by hand."""

from arco_tui.games.tavern.cards import DECK
from arco_tui.games.tavern.rules import Tavern


def start(catalog, seed="table", levels=(0, 0), **more):
    return Tavern.start(catalog, Tavern.setup_type(seed=seed, levels=levels, **more))


def laid(catalog, hand, theirs="9C 10C JC QC KC", *, counter=1, suit=None, health=(24, 24), seat=0):
    """`seat` is to move, holding `hand`. `health` is its own and then the other's."""
    game = start(catalog)
    game.state.active = seat
    players = game.state.players[seat], game.state.players[1 - seat]
    for player, cards, points in zip(players, (hand, theirs), health, strict=True):
        player.hand, player.health = cards.split(), points
        player.deck = [card for card in DECK if card not in player.hand]
    players[0].counter, players[0].suit = counter, suit
    return game


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def discard(game, count):
    return play(game, "discard", *(f"pick {n}" for n in range(1, count + 1)), "done")


def moves(game):
    return [str(move) for move in game.legal_moves()]
