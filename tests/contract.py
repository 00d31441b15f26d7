"""What every game promises. A game's tests subclass `Contract` and say how to set it up."""

import msgspec
import pytest

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck

SEEDS = ["ash", "brine", "coral"]


class Contract:
    game_type = None
    seats = (0,)
    most_moves = 5000

    def setup_for(self, catalog, seed):
        raise NotImplementedError

    def play(self, catalog, seed):
        """Play at random, yielding the game and its newest events, the opening's first."""
        game = self.game_type.start(catalog, self.setup_for(catalog, seed))
        luck = Luck(seed, "contract")
        yield game, game.events
        for _ in range(self.most_moves):
            if game.result:
                return
            yield game, game.push(luck.choice(game.legal_moves()))
        raise AssertionError("the game does not end")

    @pytest.mark.parametrize("seed", SEEDS)
    def test_there_is_a_legal_move_until_there_is_a_result(self, catalog, seed):
        for game, _ in self.play(catalog, seed):
            moves = game.legal_moves()
            assert bool(moves) == (game.result is None)
            assert len({str(move) for move in moves}) == len(moves)
            for move in Luck(seed).sample(moves, 2):
                assert game.read(f"  {str(move).upper()} ") == move
                assert game.label(move)

    @pytest.mark.parametrize("seed", SEEDS)
    def test_the_fold_of_the_stored_events_is_the_live_state(self, catalog, seed):
        replay = self.game_type()
        for game, events in self.play(catalog, seed):
            for event in events:
                replay.apply(msgspec.json.decode(msgspec.json.encode(event), type=type(event)))
            assert replay.state == game.state
            assert replay.view(0) == game.view(0)
            assert all(isinstance(replay.tell(event.seen_by(0)), str) for event in events)

    @pytest.mark.parametrize("seed", SEEDS[:1])
    def test_a_clone_plays_the_same_and_leaves_the_game_alone(self, catalog, seed):
        replay = self.game_type()
        for game, events in self.play(catalog, seed):
            for event in events:
                replay.apply(event)
            for move in Luck(seed).sample(game.legal_moves(), 2):
                assert game.clone().push(move) == game.clone().push(move)
            assert game.state == replay.state

    @pytest.mark.parametrize("seed", SEEDS[:2])
    def test_a_view_shows_nothing_that_is_hidden(self, catalog, seed):
        for game, events in self.play(catalog, seed):
            for seat in self.seats:
                assert game.imagine(seat, Luck("other")).view(seat) == game.view(seat)
            for seat in (*self.seats, ONLOOKER):
                shown = msgspec.json.encode([game.view(seat), [e.seen_by(seat) for e in events]])
                assert game.state.seed == "" or f'"{game.state.seed}"'.encode() not in shown

    @pytest.mark.parametrize("seed", SEEDS[:1])
    def test_an_imagined_game_owes_nothing_to_what_is_hidden(self, catalog, seed):
        for game, _ in self.play(catalog, seed):
            twin = game.imagine(game.seat, Luck("twin"))
            assert twin.imagine(game.seat, Luck(1)).state == game.imagine(game.seat, Luck(1)).state

    @pytest.mark.parametrize("text", ["", "nonsense", "play 99 99 99", "pick -1", "\x1b[2J"])
    def test_an_illegal_move_changes_nothing(self, catalog, text):
        game, _ = next(self.play(catalog, SEEDS[0]))
        before = game.clone().state
        with pytest.raises(IllegalMove, match="is not a legal move"):
            game.play(text)
        assert game.state == before
