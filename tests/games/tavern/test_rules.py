import re

import msgspec
import pytest

from arco_tui.content.schemas.base import Stats
from arco_tui.engine.errors import BadSetup, IllegalMove
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.side import Visitor
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern.cards import DECK
from arco_tui.games.tavern.narrate import describe
from arco_tui.games.tavern.rules import Tavern
from tests.games.tavern.tables import discard, laid, moves, play, start


def at_random(catalog, seed):
    game, luck = start(catalog, seed), Luck(seed)
    yield game, game.events
    while not game.result:
        yield game, game.push(luck.choice(game.legal_moves()))


@pytest.mark.parametrize("seat", [0, 1])
def test_at_counter_six_the_two_of_spades_deals_four(catalog, seat):
    game = laid(catalog, "2S KH", counter=6, seat=seat)
    game.play("play 2S")
    view = game.view(seat)
    assert (view.counter[seat], view.health[1 - seat], view.health[seat]) == (2, 20, 24)


def test_a_deal_begins_with_six_cards_each_and_a_draw_for_the_first_player(catalog):
    game = start(catalog)
    view = game.view(game.seat)
    assert [view.players[seat].hand for seat in (game.seat, 1 - game.seat)] == [7, 6]
    assert (view.health, view.counter, view.deals) == ((24, 24), (1, 1), 12)


def test_the_first_player_is_random_and_then_alternates(catalog):
    assert {start(catalog, str(seed)).seat for seed in range(12)} == {0, 1}
    game, firsts = start(catalog), []
    while not game.result:
        firsts.append(game.seat)
        play(game, "pass", "pass")
    assert firsts == [firsts[0], 1 - firsts[0]] * 6
    assert game.result == "drawn"


def test_a_card_may_be_at_most_one_above_the_counter(catalog):
    game = laid(catalog, "5D AS 4H KC", counter=3)
    assert moves(game) == ["play AS", "play 4H", "discard", "pass"]


def test_a_card_pushes_out_the_one_of_its_rank(catalog):
    game = laid(catalog, "2S 2H")
    play(game, "play 2S", "pass", "play 2H")
    assert game.view().players[0].board == ("2H",)
    assert game.state.players[0].discards == ["2S"]


@pytest.mark.parametrize(("counter", "least"), [(1, 2), (3, 2), (4, 3), (6, 5)])
def test_a_discard_is_at_least_two_and_the_counter_less_one(catalog, counter, least):
    game = laid(catalog, "8S 9S 10S JS QS KS", counter=counter)
    play(game, "discard", *(f"pick {n}" for n in range(1, least)))
    assert "done" not in moves(game)
    game.play(f"pick {least}")
    assert moves(game) == ["done", *(f"pick {n}" for n in range(least + 1, 7)), "cancel"]
    game.play("done")
    assert game.view().counter[0] == least


def test_a_cancelled_discard_costs_nothing(catalog):
    game = laid(catalog, "8S 9S 10S")
    before = game.clone().state
    play(game, "discard", "pick 2", "cancel")
    assert game.state == before


def test_a_discard_that_drops_the_counter_fires_the_last_suit(catalog):
    game = laid(catalog, "8H 9H 10H", counter=4, suit="S")
    discard(game, 3)
    assert game.view().health == (24, 23)


def test_nothing_fires_before_a_card_is_played_in_this_deal(catalog):
    game = laid(catalog, "AS")
    play(game, "play AS", "pass", "pass")
    assert game.state.deal == 2
    discard(game, 6)
    assert not any(isinstance(e, ev.FinisherFired) for e in play(game, "pass", "pass"))


@pytest.mark.parametrize(("health", "healed"), [(10, 15), (22, 24)])
def test_hearts_heal_to_the_starting_health_at_most(catalog, health, healed):
    game = laid(catalog, "AH", counter=6, health=(health, 24))
    game.play("play AH")
    assert game.view().health == (healed, 24)


@pytest.mark.parametrize(("counter", "drawn"), [(2, 0), (3, 1), (6, 2), (7, 3)])
def test_diamonds_draw_half_the_drop(catalog, counter, drawn):
    game = laid(catalog, "AD", counter=counter)
    game.play("play AD")
    assert len(game.view().hand) == drawn


def test_clubs_make_the_other_seat_discard_cards_of_its_own_choice(catalog):
    game = laid(catalog, "AC", "9C 10C JC", counter=6)
    game.play("play AC")
    assert (game.seat, moves(game)) == (1, ["pick 1", "pick 2", "pick 3"])
    play(game, "pick 2", "cancel", "pick 3", "pick 1")
    assert moves(game) == ["done", "cancel"]
    game.play("done")
    assert (game.seat, game.view(1).hand, game.view().counter) == (1, ("10C", "AS"), (1, 1))


def test_clubs_take_a_small_hand_without_asking(catalog):
    game = laid(catalog, "AC", "9C 10C", counter=7)
    game.play("play AC")
    assert not game.asking
    assert game.view(1).hand == ("AS",)


def test_a_pass_fires_and_then_discards_the_hand_and_the_other_plays_on(catalog):
    game = laid(catalog, "KS", counter=5, suit="D")
    game.play("pass")
    assert (game.view().hand, game.view().players[0].discards) == ((), 3)
    game.play("play AS")
    assert game.seat == 1


def test_an_empty_deck_gives_no_card(catalog):
    game = laid(catalog, "AD", counter=7)
    game.state.players[0].deck.clear()
    play(game, "play AD", "pass")
    assert (game.seat, moves(game)) == (0, ["pass"])


@pytest.mark.parametrize(("seat", "result"), [(0, "won"), (1, "lost")])
def test_whoever_reaches_no_health_loses_at_once(catalog, seat, result):
    game = laid(catalog, "AS", counter=6, health=(1, 3), seat=seat)
    assert "and the game" in game.label(game.read("play AS"))
    game.play("play AS")
    assert (game.result, min(game.view().health)) == (result, 0)


def test_after_the_last_deal_more_health_wins(catalog):
    game = laid(catalog, "KS", health=(5, 6))
    game.state.deal = 12
    play(game, "pass", "pass")
    assert game.result == "lost"


@pytest.mark.parametrize(("act", "level"), [(1, 1), (3, 3), (9, 3)])
def test_a_visit_is_three_deals_at_twelve_health(catalog, act, level):
    hero = Visitor(name="Cassia", hat="", weapon="", stats=Stats(), hp=9, max_hp=9, act=act)
    game = Tavern.start(catalog, Tavern.visit(catalog, "door", hero))
    view = game.view()
    assert (view.full_health, view.deals, view.players[0].name) == (12, 3, "Cassia")
    assert (game.state.levels, game.seat) == ((0, level), 0)


def test_an_unknown_game_is_named(catalog):
    with pytest.raises(BadSetup, match="did you mean 'visit'"):
        start(catalog, game="vist")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play 9H", "needs a counter of 8"),
        ("play 2C", "you do not hold the 2 of clubs"),
        ("play 1X", "is not a card"),
        ("discard", "needs 4 cards, and you hold 2"),
        ("pick 1", "no cards are being picked"),
    ],
)
def test_a_refusal_says_why(catalog, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        laid(catalog, "9H 2S", counter=5).play(text)


@pytest.mark.parametrize("seed", "abcd")
def test_each_player_always_has_all_52_cards(catalog, seed):
    for game, _ in at_random(catalog, seed):
        for each in game.state.players:
            cards = [*each.deck, *each.hand, *each.board.values(), *each.discards]
            assert sorted(cards) == sorted(DECK)


@pytest.mark.parametrize("seed", "abcd")
def test_each_preview_is_what_then_happens(catalog, seed):
    for game, _ in at_random(catalog, seed):
        if game.result or game.asking:
            continue
        seat, view = game.seat, game.view(game.seat)
        offers = [([f"play {c.card}"], c.outcome) for c in view.cards if c.outcome]
        offers += [(["pass"], view.passing)]
        for outcome in view.discarding:
            picks = [f"pick {n + 1}" for n in range(outcome.counter)]
            offers.append((["discard", *picks, "done"], outcome))
        for line, outcome in offers:
            after = game.clone()
            events, fired = play(after, *line), outcome.finisher
            assert after.view().counter[seat] == outcome.counter
            promised = [ev.FinisherFired(seat, fired.suit, fired.severity)] if fired else []
            assert [e for e in events if isinstance(e, ev.FinisherFired)] == promised
            change = sum(e.amount for e in events if isinstance(e, ev.Hurt | ev.Healed))
            assert change == (fired.size if fired and fired.suit in "SH" else 0)


@pytest.mark.parametrize("seed", "ab")
def test_nobody_is_shown_a_card_or_a_pick_that_is_not_theirs(catalog, seed):
    a_card = re.compile(r'"((?:[2-9AJQK]|10)[SHDC])"')
    for game, events in at_random(catalog, seed):
        for seat in (0, 1, ONLOOKER):
            others = [e for e in events if getattr(e, "seat", None) != seat]
            hidden = [
                e.seen_by(seat) for e in others if not isinstance(e, ev.Played | ev.PushedOut)
            ]
            assert not a_card.search(msgspec.json.encode(hidden).decode())
            assert not any(e.places for e in hidden if isinstance(e, ev.Picked))
            allowed = {card for each in game.state.players for card in each.board.values()}
            allowed |= set(game.state.players[seat].hand) if seat != ONLOOKER else set()
            assert set(a_card.findall(msgspec.json.encode(game.view(seat)).decode())) == allowed


def test_the_json_view_has_its_fixed_keys(catalog):
    view = msgspec.to_builtins(laid(catalog, "2S 10H KD", counter=3, seat=1).view(1))
    fixed = {key: list(view[key]) for key in ("health", "counter", "hand")}
    assert fixed == {"health": [24, 24], "counter": [1, 3], "hand": ["2S", "10H", "KD"]}
    assert view["seat"] == 1


def test_the_table_and_a_move_in_sentences(catalog):
    game = laid(catalog, "QH 2S", counter=6, suit="D")
    assert describe(game.view(0)) == [
        "The Tavern, deal 1 of 12.",
        "Player 2: health 24 of 24, counter 1, 5 cards in hand.",
        "Player 1 (you): health 24 of 24, counter 6, 2 cards in hand, last suit diamonds.",
        "Your hand: 2 of spades, queen of hearts.",
    ]
    told = [game.tell(event.seen_by(0), 0) for event in game.play("play 2S")]
    assert list(filter(None, told)) == [
        "Player 1 plays the 2 of spades.",
        "Player 1 drops 4: a spades finisher.",
        "Player 2 takes 4 damage, down to 20.",
    ]


def test_each_kind_of_discard_is_told_in_its_own_words(catalog):
    game = laid(catalog, "AC 9D", "2S KD QD JD 9H", counter=5)
    moves = ("play AC", "pick 1", "pick 2", "done", "discard", "pick 1", "pick 2", "done", "pass")
    told = [game.tell(event) for move in moves for event in game.play(move)]
    assert [line for line in told if "discard" in line or "lose" in line] == [
        "Player 2 loses 2 cards to clubs.",
        "Player 2 discards 2: counter 2.",
    ]


def test_cards_to_pick_are_offered_by_rank(catalog):
    game = laid(catalog, "KD 2S 9H")
    game.play("discard")
    assert [str(move) for move in game.legal_moves()] == ["pick 2", "pick 3", "pick 1", "cancel"]
