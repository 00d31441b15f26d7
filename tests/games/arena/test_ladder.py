import pytest

from arco_tui.engine.errors import IllegalMove
from arco_tui.games.arena import events
from arco_tui.games.arena.state import Die
from tests.scene import Scene, card, dummy


def playable(scene, id):
    return bool(scene.game.view().hand[scene.hand.index(id)].plays)


def fired(scene):
    return [(each.school, each.severity) for each in scene.happened(events.FinisherFired)]


@pytest.mark.parametrize(
    ("slots", "faces"),
    [
        ("any", [1, 2, 3, 4, 5, 6]),
        ("odd", [1, 3, 5]),
        ("even", [2, 4, 6]),
        ("-4", [1, 2, 3, 4]),
        ("+4", [4, 5, 6]),
        ("6", [6]),
    ],
)
def test_a_slot_takes_its_faces(slots, faces):
    hand = Scene([card(slots=slots)]).game.view().hand
    assert sorted(dice[0] for dice, _ in hand[0].plays) == faces


@pytest.mark.parametrize(
    ("slots", "dice", "ways"),
    [
        ("5|6", [6, 2, 5], {(1, 3), (3, 1)}),
        ("5|6", [6, 6], set()),
        ("odd|+4", [5, 2, 4], {(1, 3), (3, 1)}),
        ("pair", [3, 4, 3], {(1, 3), (3, 1)}),
        ("any|any", [3], set()),
        ("", [], {()}),
    ],
)
def test_two_slots_take_two_dice_in_either_order(slots, dice, ways):
    hand = Scene([card(slots=slots)], dice).game.view().hand
    assert {dice for dice, _ in hand[0].plays} == ways


@pytest.mark.parametrize(
    ("slots", "move", "damage"),
    [("5|6", "play 1 1,2 1", 56), ("5|6", "play 1 2,1 1", 56), ("any|any", "play 1 1, 2 1", 65)],
)
def test_x_is_the_face_in_the_first_slot(slots, move, damage):
    scene = Scene([card("damage|X*10+Y", slots=slots)], [6, 5])
    scene.do(move)
    assert (scene.lost(1), scene.faces()) == (damage, [])


def test_a_turn_starts_with_four_dice_five_cards_and_the_counter_at_one():
    scene = Scene(counter=4)
    scene.do("pass")
    assert (len(scene.faces()), len(scene.hand), scene.fight.counter) == (4, 5, 1)


def test_a_card_may_be_one_rank_above_the_counter():
    two, three = card(rank=2), card(rank=3)
    scene = Scene([two, three])
    assert scene.game.view().hand[1].why_not == "needs rung 2"
    with pytest.raises(IllegalMove, match="needs rung 2"):
        scene.do("play 2 0 1")
    scene.play(two)
    assert scene.fight.counter == 2
    assert playable(scene, three)


def test_a_card_pushes_the_one_on_its_rung_to_the_discards():
    first, second = card(), card()
    scene = Scene([first, second])
    scene.play(first)
    scene.play(second)
    assert [copy.card for copy in scene.fight.ladder] == [second]
    assert [copy.card for copy in scene.fight.discards] == [first]


def test_a_stance_outlasts_the_pass_until_another_pushes_it_off():
    stance = card("might|2, on_turn_start:damage|3", stance=True)
    jab, plain = card("damage|1", rank=2), card()
    other = card(stance=True)
    scene = Scene([stance], draw=[jab, plain, jab, other, jab])
    scene.play(stance)
    scene.do("pass")
    scene.play(jab)
    assert scene.lost(1) == 3 + (1 + 2)
    for id, damage in ((plain, 1 + 2), (other, 1)):
        scene.play(id)
        before = scene.lost(1)
        scene.play(jab)
        assert scene.lost(1) == before + damage
    assert not scene.fight.watches["on_turn_start"]


@pytest.mark.parametrize(("held", "highest"), [((), 2), ((2,), 3), ((2, 3), 4), ((3,), 2)])
def test_a_rung_that_a_stance_holds_is_stepped_over(held, highest):
    stances = [card(rank=rank, stance=True) for rank in held]
    scene = Scene(stances, draw=[card(rank=rank) for rank in range(2, 7)], counter=2)
    for id in stances:
        scene.play(id)
    scene.do("pass")
    view = scene.game.view()
    assert (view.held_rungs, view.highest_rank) == (held, highest)
    assert [each.card.rank for each in view.hand if each.plays] == list(range(2, highest + 1))


def test_a_card_says_the_lowest_rung_from_which_the_stances_let_it_be_played():
    stance, high = card(rank=3, stance=True), card(rank=4)
    scene = Scene([stance, high], counter=2)
    scene.play(stance)
    scene.fight.counter = 1
    assert scene.game.view().hand[0].why_not == "needs rung 2"


def test_a_card_shares_a_stances_rung_and_leaves_at_the_pass():
    stance, plain = card(stance=True, name="Crouch"), card()
    scene = Scene([stance, plain])
    scene.play(stance)
    scene.play(plain)
    assert scene.game.view().ladder[0].name == "Crouch"
    scene.do("pass")
    assert [copy.card for copy in scene.fight.ladder] == [stance]
    assert plain in [copy.card for copy in scene.fight.discards]


@pytest.mark.parametrize(("counter", "least"), [(1, 2), (3, 2), (4, 3), (6, 5)])
def test_a_wind_up_takes_at_least_two_cards_and_the_counter_less_one(counter, least):
    scene = Scene([card()] * 7, counter=counter)
    scene.do("wind-up", *(f"pick {place}" for place in range(1, least)))
    with pytest.raises(IllegalMove):
        scene.do("done")
    scene.do(f"pick {least}", "done")
    assert (scene.fight.counter, len(scene.hand)) == (least, 7 - least)


def test_a_wind_up_reaches_six_at_most_and_can_be_cancelled():
    scene = Scene([card()] * 8)
    before = scene.game.view()
    scene.do("wind-up", "pick 2", "cancel")
    assert scene.game.view() == before
    scene.wind_up(*range(1, 9))
    assert scene.fight.counter == 6


def test_blades_deal_the_severity_past_guards_but_not_shield():
    low = card(school="blades", rank=2)
    scene = Scene([low], counter=6)
    scene.give(1, guard_high=1, guard_low=1, shield=1)
    scene.play(low)
    assert (fired(scene), scene.lost(1), scene.foe().guards) == ([("blades", 4)], 3, 2)


def test_stones_heal_the_severity():
    low = card(school="stones")
    scene = Scene([low], counter=5, hp=50)
    scene.play(low)
    assert scene.hero.hp == 54


def test_stars_draw_half_the_severity():
    low = card(school="stars")
    scene = Scene([low], counter=6)
    scene.play(low)
    assert len(scene.hand) == 2


def test_stars_on_a_pass_are_extra_cards_next_turn_only():
    high = card(school="stars", rank=5)
    scene = Scene([high], counter=4, draw=[card()] * 20)
    scene.play(high)
    scene.do("pass")
    assert len(scene.hand) == 7
    scene.do("pass")
    assert len(scene.hand) == 5


def three_intents(**fields):
    tactics = [card(f"damage|{rank}", slots="any", pool="enemy", rank=rank) for rank in (3, 1, 2)]
    return dummy(*tactics, **fields)


def test_bones_knock_out_half_the_severity_lowest_rank_first():
    low = card(school="bones")
    scene = Scene([low], counter=6, enemies=[three_intents()])
    scene.play(low)
    assert [intent.hits for intent in scene.game.view().enemies[0].intents] == [(3,)]


def test_a_boss_keeps_one_intent():
    knock = card("disarm|9")
    scene = Scene([knock], enemies=[three_intents(standing="boss")])
    scene.play(knock)
    scene.do("pass")
    assert scene.lost() == 3


def test_an_enemy_that_lost_its_last_turn_keeps_one_intent():
    knock = card("disarm|9")
    scene = Scene([knock], enemies=[three_intents()], draw=[knock] * 9)
    for lost in (0, 3, 3):
        scene.play(knock)
        scene.do("pass")
        assert scene.lost() == lost


def test_a_pass_fires_the_last_cards_school_and_nothing_without_a_card():
    scene = Scene(counter=4)
    scene.do("pass")
    assert fired(scene) == []
    two, three = card(school="bones", rank=2), card(school="blades", rank=3)
    scene = Scene([two, three])
    scene.play(two)
    scene.play(three)
    scene.do("pass")
    assert fired(scene) == [("blades", 2)]


def test_a_wind_up_that_drops_fires_the_last_cards_school():
    four = card(school="blades", rank=4)
    scene = Scene([four, *[card()] * 3], counter=3)
    scene.play(four)
    scene.wind_up(1, 2, 3)
    assert fired(scene) == [("blades", 1)]


def test_winding_up_just_before_a_pass_gains_nothing():
    two = card(rank=2)
    scene = Scene([two, *[card()] * 5])
    scene.play(two)
    scene.wind_up(1, 2, 3, 4, 5)
    scene.do("pass")
    assert fired(scene) == [("blades", 1)]


def test_wound_up_rungs_count_once_a_card_is_played_from_them():
    one = card(rank=1)
    scene = Scene([*[card()] * 4, one])
    scene.wind_up(1, 2, 3, 4)
    scene.play(one)
    assert fired(scene) == [("blades", 3)]


def test_a_finisher_aims_at_the_enemy_last_targeted_else_the_leftmost():
    poke, low = card("damage|1", rank=3), card()
    scene = Scene([low], counter=3, enemies=[dummy(), dummy()])
    scene.play(low)
    assert (scene.lost(1), scene.lost(2)) == (2, 0)
    scene = Scene([poke, low], counter=3, enemies=[dummy(), dummy()])
    scene.play(poke, target=2)
    scene.play(low)
    assert (scene.lost(1), scene.lost(2)) == (0, 3)


def test_a_play_resolves_in_the_rule_books_order():
    scene = Scene(["punch", "punch"], [3, Die(4, "burn")])
    scene.play("punch", 3)
    scene.fight.counter = 3
    order = [(type(e), getattr(e, "source", "")) for e in scene.play("punch", 4)]
    wanted = [
        (events.Hurt, "Burn"),
        (events.Hurt, "Punch"),
        (events.FinisherFired, ""),
        (events.ComboLanded, ""),
        (events.HypeSet, ""),
        (events.Scored, "Pummel"),
    ]
    assert [each for each in order if each in wanted] == wanted


def test_an_empty_draw_pile_is_refilled_and_the_hand_holds_ten():
    greed = card("draw|20", slots="any")
    scene = Scene([greed], draw=[card()] * 14)
    scene.fight.draw, scene.fight.discards = scene.fight.draw[:3], scene.fight.draw[3:]
    scene.play(greed)
    assert (len(scene.hand), len(scene.fight.draw), scene.fight.discards) == (10, 4, ())


@pytest.mark.parametrize(
    ("effect", "exhausts"), [("draw|1", True), ("roll|1", True), ("juggle", False)]
)
def test_a_slotless_card_that_draws_or_makes_dice_exhausts(effect, exhausts):
    free = card(effect)
    scene = Scene([free])
    scene.play(free)
    scene.do("pass")
    assert [copy.card for copy in scene.fight.exhausted] == [free] * exhausts


def test_a_turn_ends_by_itself_after_forty_plays():
    loop = card("draw|1, die|1", slots="any")
    scene = Scene([loop] * 2, draw=[loop])
    for _ in range(39):
        scene.play(loop)
    assert scene.fight.turn == 1
    scene.play(loop)
    assert scene.fight.turn == 2


def test_cards_that_play_cards_count_towards_the_forty():
    echo = card("play_top|2", slots="any")
    scene = Scene([echo], draw=[echo] * 3)
    scene.play(echo)
    assert len([e for e in scene.happened(events.CardTookEffect) if e.who == 0]) == 39
    assert scene.fight.turn == 2
